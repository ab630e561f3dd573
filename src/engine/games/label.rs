//! Keeps an argument that is misplaced, misspelt or another game's from passing for a label.

use super::setting::{Form, Setting};
use crate::engine::notation::Span;
use crate::engine::notation::typed::{Cursor, WORDS};

const ORDINAL_ENDINGS: [&str; 9] = ["st", "nd", "rd", "th", "e", "er", "re", "ere", "eme"];
/// A shorter word is one slip away from too many ordinary ones.
const LONG_WORD: usize = 5;

/// The first part of `label` that looks like an argument.
pub fn stray_argument(text: &str, label: Span, settings: &[Setting]) -> Option<Span> {
    let words = words(Cursor::new(text, label));
    let first = words.first().filter(|word| word.is_nearly_argument(settings));
    let numbered = || words.iter().find(|word| word.is_argument(settings));
    let unnumbered = || (1..words.len()).find(|&at| is_unnumbered_argument(&words, at, settings)).map(|at| &words[at]);
    first
        .or_else(numbered)
        .or_else(unnumbered)
        .map(|word| word.place)
        .or_else(|| lone_argument(Cursor::new(text, label), settings))
}

/// A setting's word with no number is an everyday word, but not in `with penalty`, `bonus die` or a last `malus`.
fn is_unnumbered_argument(words: &[Word], at: usize, settings: &[Setting]) -> bool {
    let word = &words[at].folded;
    let Some(setting) = settings.iter().find(|setting| word.len() > 2 && setting.words.contains(word)) else {
        return false;
    };
    let follows_with = words[at.saturating_sub(2)..at].iter().any(|word| WORDS.with.contains(&word.folded.as_str()));
    match words.get(at + 1) {
        Some(next) => WORDS.dice_nouns.contains(&next.folded.as_str()),
        None => follows_with || (setting.adds_up && setting.form == Form::Number),
    }
}

/// The first flag or named value, which is an argument with no number beside it.
fn lone_argument(mut cursor: Cursor, settings: &[Setting]) -> Option<Span> {
    let flags = settings.iter().filter(|setting| setting.form == Form::Flag || setting.alone.is_some());
    let flags = flags.flat_map(|setting| &setting.words);
    let named = settings.iter().flat_map(|setting| &setting.named).map(|(phrase, _)| phrase);
    let phrases: Vec<_> = flags.chain(named).filter(|phrase| phrase.len() > 1).collect();
    while !cursor.is_done() {
        let place = cursor.chunk();
        if phrases.iter().any(|phrase| cursor.eat_words(phrase)) {
            return Some(place);
        }
        if !cursor.eat_word(&[&cursor.word()]) {
            cursor.take(1);
        }
    }
    None
}

/// Reads a number, unless it begins a word such as `2nd`.
pub fn cardinal(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|cursor| {
        cursor.number().filter(|_| cursor.at_gap() || !ORDINAL_ENDINGS.contains(&cursor.word().as_str()))
    })
}

struct Word {
    folded: String,
    /// Starts at the number before it, if there is one.
    place: Span,
    after_number: bool,
    before_number: bool,
}

/// Symbols and the digits of ordinals are passed over, so `9-again` and `hunger: 2` hold words beside numbers.
fn words(mut cursor: Cursor) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut number_before = None;
    while !cursor.is_done() {
        let place = cursor.chunk();
        let folded = cursor.word();
        if let Some(word) = words.last_mut() {
            word.before_number |= cursor.peeking(Cursor::plain_die).is_some();
        }
        if cardinal(&mut cursor).is_some() {
            number_before = Some(place);
            if let Some(word) = words.last_mut() {
                word.before_number = true;
            }
        } else if cursor.eat_word(&[&folded]) {
            let (place, after_number) = number_before.take().map_or((place, false), |number| (number, true));
            words.push(Word { folded, place, after_number, before_number: false });
        } else {
            cursor.take(1);
        }
    }
    words
}

impl Word {
    fn is_argument(&self, settings: &[Setting]) -> bool {
        let word = self.folded.as_str();
        let takes_number = |setting: &Setting| setting.form != Form::Flag && setting.words.contains(&self.folded);
        (self.before_number && WORDS.difficulties.contains(&word))
            || ((self.after_number || self.before_number) && settings.iter().any(takes_number))
    }

    /// The first word of a label stands where an argument could, so it is held to more.
    fn is_nearly_argument(&self, settings: &[Setting]) -> bool {
        let known = || settings.iter().flat_map(|setting| &setting.words).map(String::as_str);
        let is_initials = self.folded.chars().all(|letter| known().any(|word| word.chars().eq([letter])));
        let is_slip = known().any(|word| word.len() >= LONG_WORD && strsim::osa_distance(word, &self.folded) <= 1);
        // Two letters, such as the Portuguese `na`, are too often an everyday word.
        let is_known = self.folded.len() > 2 && known().any(|word| word == self.folded);
        self.after_number
            || is_initials
            || is_known
            || (self.before_number && (is_slip || self.folded.chars().count() == 1))
    }
}
