//! Collects a sheet's entries under names that can be typed, and the notes on what was left out.

use std::collections::HashMap;

use unicode_normalization::char::is_combining_mark;

use super::{Entry, Format, Group, MOST_ENTRIES, Sheet, Skipped};
use crate::engine::command::{Command, NAME_CHARS, cut_name, is_free_name, key};
use crate::engine::notation::typed::clauses;

const MOST_NOTES: usize = 60;

#[derive(Default)]
pub struct Builder {
    entries: Vec<Entry>,
    places: HashMap<String, usize>,
    skipped: Vec<Skipped>,
    without_room: usize,
}

impl Builder {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn value_of(&self, name: &str) -> Option<&str> {
        self.places.get(&key(name)).map(|&place| self.entries[place].value.as_str())
    }

    /// `name` must be free. One that is already there keeps its value.
    pub fn add(&mut self, group: Group, name: &str, value: String) {
        if self.entries.len() >= MOST_ENTRIES {
            self.without_room += 1;
        } else if self.value_of(name).is_none() {
            self.places.insert(key(name), self.entries.len());
            self.entries.push(Entry { name: name.to_owned(), value, group });
        }
    }

    pub fn number(&mut self, name: &str, number: i64) {
        // `-1` would be a rider, which changes any roll that has its name among the words.
        self.add(Group::Other, name, if number < 0 { format!("({number})") } else { number.to_string() });
    }

    /// Adds a weapon, a spell or a lore under the nearest name that is free, and returns that name.
    pub fn add_titled(&mut self, group: Group, title: &str, value: String) -> Option<String> {
        const SUFFIXES: [&str; 10] = ["", " ii", " iii", " iv", " v", " vi", " vii", " viii", " ix", " roll"];
        if Command::read(&value).is_err() {
            self.note(Skipped::NotUnderstood { names: vec![brief(title)], text: brief(&value) });
            return None;
        }
        let title = brief(title).to_lowercase();
        // A `+1` is in the numbers already.
        let words: Vec<_> =
            title.split_whitespace().filter(|word| !word.trim_start_matches('(').starts_with('+')).collect();
        let whole = plain_words(&words.join(" "));
        let stem = cut_name(&whole, NAME_CHARS - " viii".len());
        // An entry called `attack` would hide that keyword from all the others.
        let is_usable = |name: &String| is_free_name(name) && !clauses::opens(name);
        let stems = [stem.clone(), format!("{stem} roll"), cut_name(&format!("my {stem}"), NAME_CHARS - " viii".len())];
        let free = stems.into_iter().find(is_usable).filter(|_| !stem.is_empty()).and_then(|stem| {
            let mut names = SUFFIXES.iter().map(|suffix| format!("{stem}{suffix}"));
            names.find(|name| {
                self.value_of(name).is_none_or(|taken| taken == value)
                    && name.chars().count() <= NAME_CHARS
                    && is_usable(name)
            })
        });
        match &free {
            Some(name) => self.add(group, name, value),
            None => self.note(Skipped::Name { name: title }),
        }
        free
    }

    pub fn note(&mut self, skipped: Skipped) {
        let Some(new) = self.skipped.iter_mut().try_fold(skipped, |new, old| old.absorb(new)) else { return };
        if self.skipped.len() < MOST_NOTES {
            self.skipped.push(new);
        } else {
            self.without_room += 1;
        }
    }

    pub fn finish(mut self, name: &str, format: Format) -> Sheet {
        if self.without_room > 0 {
            self.skipped.push(Skipped::More { count: self.without_room });
        }
        let name = Some(cut_name(&brief(name), NAME_CHARS)).filter(|name| !key(name).is_empty());
        Sheet { name, format, entries: self.entries, skipped: self.skipped }
    }
}

/// The start of something from a file, on one line.
pub fn brief(text: &str) -> String {
    const MOST_CHARS: usize = 60;
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let mut line = words.flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
    let mut start: String = line.by_ref().take(MOST_CHARS).collect();
    start.extend(line.next().map(|_| '…'));
    start
}

/// Without the signs that a name cannot hold: `Dagger (offhand)` gives `Dagger offhand`.
pub fn plain_words(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-'’".contains(c) || is_combining_mark(c);
    let words = text.split(|c| !is_plain(c)).map(|word| word.trim_matches(['-', '_', '\'', '’']));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
