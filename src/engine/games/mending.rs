//! Fixes for an argument that stands among the words after a game's roll, or has no word of its own.

use super::given::Given;
use super::label::{cardinal, eat_phrase};
use super::setting::{Form, Setting};
use crate::engine::notation::typed::{Cursor, WORDS};
use crate::engine::notation::{Edge, Error, Span};

/// What games call their own kinds of advantage and disadvantage.
const BOONS: [&str; 7] = ["adv", "bonus", "boon", "edge", "fortune", "favoured", "accuracy"];
const BANES: [&str; 6] = ["dis", "penalty", "bane", "trouble", "misfortune", "ill"];

/// The words that follow a game's arguments.
pub struct Label<'t> {
    pub text: &'t str,
    pub span: Span,
    pub settings: &'t [Setting],
    pub given: &'t Given,
}

impl Label<'_> {
    /// Offers the first argument among the words in its own place, or each setting that a first number could be.
    pub fn mend(&self, mut error: Error) -> Error {
        let mut cursor = Cursor::new(self.text, self.span);
        let mut found = None;
        while found.is_none() && !cursor.is_done() {
            found = cursor.attempt(|cursor| self.argument(cursor));
            let word = cursor.word();
            if !cursor.eat_word(&[&word]) {
                cursor.take(1);
            }
        }
        let Some((place, arguments)) = found else { return error };
        error.fixes.splice(..0, arguments.iter().map(|argument| self.moved(place, argument)));
        error
    }

    /// Offers what the game has in place of the advantage word at `place`.
    pub fn mend_edge(&self, mut error: Error, edge: Edge, place: Span) -> Error {
        let names: &[&str] = if edge == Edge::Disadvantage { &BANES } else { &BOONS };
        let is_like = |setting: &&Setting| setting.words.iter().any(|word| names.contains(&word.as_str()));
        let like = self.settings.iter().filter(is_like).filter(|_| edge != Edge::Cancelled);
        let earlier = Span::new(self.span.start, place.start).of(self.text).trim();
        let is_all = WORDS.fillers.contains(&earlier.to_lowercase().as_str());
        let place = if is_all { Span::new(self.span.start, place.end) } else { place };
        error.fixes.extend(like.filter_map(|setting| Some(self.moved(place, &setting.text(1)?))));
        error
    }

    /// The text with `argument` after the others, in place of the words at `place`.
    fn moved(&self, place: Span, argument: &str) -> String {
        let end = Span::new(0, self.span.start).of(self.text).trim_end().len();
        Span::new(end, end).replaced(&place.removed(self.text), &format!(" {argument}"))
    }

    /// Reads `with 2 penalty dice` and its kin, and spells each argument that it may be.
    fn argument(&self, cursor: &mut Cursor) -> Option<(Span, Vec<String>)> {
        let start = cursor.rest().start;
        cursor.eat_word(&WORDS.with);
        cursor.eat_word(&WORDS.fillers);
        let before = cardinal(cursor).or_else(|| cursor.spelled_number());
        let arguments = match cursor.attempt(|cursor| self.named(cursor, before)) {
            Some(argument) => vec![argument],
            None => self.unnamed(before.filter(|_| start == self.span.start)?),
        };
        Some((Span::new(start, cursor.read_end()), arguments))
    }

    fn named(&self, cursor: &mut Cursor, before: Option<i64>) -> Option<String> {
        for setting in self.settings {
            if let Some((_, value)) = setting.named.iter().find(|(phrase, _)| eat_phrase(cursor, phrase)) {
                return setting.text(*value);
            }
        }
        if cursor.eat_word(&WORDS.dice_nouns) {
            cursor.eat_word(&WORDS.fillers);
        }
        let word = cursor.word();
        let is_slip = |known: &String| known.len() > 4 && strsim::osa_distance(known, &word) == 1;
        let setting = self.settings.iter().find(|setting| {
            let is_difficulty = setting.form == Form::Difficulty && cursor.eat_word(&WORDS.difficulties);
            is_difficulty
                || setting.words.iter().any(|phrase| phrase.len() > 1 && eat_phrase(cursor, phrase))
                || (setting.words.iter().any(is_slip) && cursor.eat_word(&[&word]))
        })?;
        cursor.eat_word(&WORDS.dice_nouns);
        cursor.eat(':');
        let number = before.or_else(|| cardinal(cursor)).or_else(|| cursor.spelled_number());
        setting.text(number.or(setting.alone).or((setting.adds_up || setting.form == Form::Flag).then_some(1))?)
    }

    /// The first setting and the difficulty are the likeliest. A name with `_` is for follow-ups, and is never typed.
    fn unnamed(&self, number: i64) -> Vec<String> {
        let is_open = |&(index, setting): &(usize, &Setting)| {
            let takes_number = !matches!(setting.form, Form::Lead | Form::Flag | Form::Word) && !setting.is_die();
            takes_number && self.given.values[index].is_none() && !setting.name.contains('_') && setting.allows(number)
        };
        let mut open: Vec<_> = self.settings.iter().enumerate().filter(is_open).map(|(_, setting)| setting).collect();
        if let Some((_, later)) = open.split_first_mut() {
            later.sort_by_key(|setting| setting.form != Form::Difficulty);
        }
        open.into_iter().filter_map(|setting| setting.text(number)).collect()
    }
}
