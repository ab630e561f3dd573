//! Names for the tables of a file that holds several.

use std::collections::HashSet;

use crate::engine::command::{Command, NAME_CHARS, cut_name, is_free_name, key};
use crate::engine::notation::ErrorKind;

/// Gives each table a name that can be rolled, as near to its title as is free.
pub struct Namer<'s> {
    /// The name that was given to the whole file.
    pub set: &'s str,
    /// The keys that are in use.
    pub taken: HashSet<String>,
}

impl Namer<'_> {
    /// `place` is the table's among those of the file, from 1.
    pub fn name(&mut self, title: &str, place: usize) -> String {
        let title = plain(title);
        let within_set = format!("{} {title}", self.set).trim_end().to_owned();
        let numbered = |stem: &str, number: usize| cut_name(stem, NAME_CHARS - " 9999".len()) + &format!(" {number}");
        let wished = [cut_name(&title, NAME_CHARS), cut_name(&within_set, NAME_CHARS), numbered(&within_set, place)];
        let last_resort = (place..).map(|number| numbered("table", number));
        let mut names = wished.into_iter().skip(if title.is_empty() { 2 } else { 0 }).chain(last_resort);
        names.find(|name| means_nothing(name) && self.taken.insert(key(name))).unwrap_or_default()
    }
}

/// Nobody chose these names, so none may hide a keyword such as `attack`, though a macro's may.
fn means_nothing(name: &str) -> bool {
    is_free_name(name) && Command::read(name).is_err_and(|error| error.kind == ErrorKind::UnknownWord)
}

/// The words of a title, without its punctuation.
fn plain(title: &str) -> String {
    let is_mark = |c: char| "-'’".contains(c);
    let is_in_word = |c: char| c.is_alphanumeric() || is_mark(c) || unicode_normalization::char::is_combining_mark(c);
    let words = title.split(|c| !is_in_word(c)).map(|word| word.trim_matches(is_mark));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_kept_where_it_can_be_rolled_and_is_free() {
        let mut namer = Namer { set: "wilds", taken: ["loot".to_owned()].into() };
        let long = "The things that are found in the pockets of a thief";
        let titles = ["Short-Term Madness", "Gems (rare), cut", "Loot", "loot", "Attack", "100 names", "", "?", long];
        let names: Vec<_> = titles.iter().zip(1..).map(|(title, place)| namer.name(title, place)).collect();
        let wanted = [
            "Short-Term Madness",
            "Gems rare cut",
            "wilds Loot",
            "wilds loot 4",
            "wilds Attack",
            "wilds 100 names",
            "wilds 7",
            "wilds 8",
            "The things that are found in the pockets",
        ];
        assert_eq!(names, wanted);
        assert_eq!(Namer { set: "attack", taken: HashSet::new() }.name("", 3), "table 3");
    }
}
