//! Fixes for an argument that stands among the words after a game's roll, or has no word of its own.

use super::given::Given;
use super::label::cardinal;
use super::setting::{Form, Setting};
use crate::engine::notation::typed::{Cursor, WORDS};
use crate::engine::notation::{Edge, Error, Span, fold};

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

/// An argument among those words.
struct Found {
    place: Span,
    /// Each way to spell what it may be.
    spellings: Vec<String>,
    /// It is said so fully, as in `with two bonus dice`, that it cannot be a label.
    is_sure: bool,
}

impl Label<'_> {
    /// The place of the first argument that is said in everyday words.
    pub fn spelled_argument(&self) -> Option<Span> {
        self.arguments().find(|found| found.is_sure).map(|found| found.place)
    }

    /// Offers the first argument among the words in its own place, or each setting that a first number could be.
    pub fn mend(&self, mut error: Error) -> Error {
        if let Some(Found { place, spellings, .. }) = self.arguments().next() {
            error.fixes.splice(..0, spellings.iter().map(|argument| self.moved(place, argument)));
        }
        error
    }

    fn arguments(&self) -> impl Iterator<Item = Found> {
        let mut cursor = Cursor::new(self.text, self.span);
        std::iter::from_fn(move || {
            while !cursor.is_done() {
                if let Some(found) = cursor.attempt(|cursor| self.argument(cursor)) {
                    return Some(found);
                }
                if !cursor.eat_word(&[&cursor.word()]) {
                    cursor.take(1);
                }
            }
            None
        })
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
        Span::new(end, end).replaced(&place.with_marks(self.text).removed(self.text), &format!(" {argument}"))
    }

    /// Reads `with 2 penalty dice` and its kin.
    fn argument(&self, cursor: &mut Cursor) -> Option<Found> {
        let start = cursor.rest().start;
        // To French, the `d` of `d10` would be a filler.
        cursor.peeking(Cursor::plain_die).is_none().then_some(())?;
        if let Some(argument) = cursor.attempt(|cursor| self.asked(cursor)) {
            return Some(Found {
                place: Span::new(start, cursor.read_end()),
                spellings: vec![argument],
                is_sure: true,
            });
        }
        cursor.eat_word(&WORDS.with);
        cursor.eat_word(&WORDS.fillers);
        let (spellings, is_sure) = if let Some(step) = cursor.attempt(|cursor| self.step(cursor)) {
            (vec![step], true)
        } else {
            let number = count(cursor);
            let before = number.or_else(|| cursor.attempt(double));
            match cursor.attempt(|cursor| self.named(cursor, before)) {
                Some((argument, is_sure)) => (vec![argument], is_sure),
                None if cursor.peeking(goes_on_counting) => return None,
                None => (self.unnamed(number.filter(|_| start == self.span.start)?), false),
            }
        };
        Some(Found { place: Span::new(start, cursor.read_end()), spellings, is_sure })
    }

    /// Reads one of the `asks` of a setting that was not given. A single word must be the whole label.
    fn asked(&self, cursor: &mut Cursor) -> Option<String> {
        let label = || fold(self.span.of(self.text).trim_matches(|c: char| !c.is_alphanumeric()));
        let mut eat = |phrase: &String| (phrase.contains(' ') || *phrase == label()) && cursor.eat_words(phrase);
        let mut open = self.settings.iter().zip(self.given.values).filter(|(_, given)| given.is_none());
        open.find(|(setting, _)| setting.asks.iter().any(&mut eat))?.0.text(1)
    }

    /// Reads `2 harder` or `erschwert um 2`, in a game that takes a signed number.
    fn step(&self, cursor: &mut Cursor) -> Option<String> {
        let setting = self.settings.iter().find(|setting| setting.is_signed())?;
        let size = |cursor: &mut Cursor| {
            cursor.eat_word(&WORDS.by);
            cardinal(cursor)
        };
        let before = cursor.attempt(size);
        let word = cursor.word();
        let is_own = self.settings.iter().any(|setting| setting.words.contains(&word));
        let sign = if cursor.eat_word(&WORDS.harder) { -1 } else { cursor.eat_word(&WORDS.easier).then_some(1)? };
        setting.text(sign * before.or_else(|| size(cursor)).filter(|_| !is_own)?)
    }

    /// Also tells whether a number before it, or a word for dice, makes sure that it is an argument.
    fn named(&self, cursor: &mut Cursor, before: Option<i64>) -> Option<(String, bool)> {
        for setting in self.settings {
            if let Some((_, value)) = setting.named.iter().find(|(phrase, _)| cursor.eat_words(phrase)) {
                return Some((setting.text(*value)?, false));
            }
        }
        let mut has_noun = cursor.eat_word(&WORDS.dice_nouns);
        if has_noun && cursor.eat_word(&WORDS.fillers) {
            cursor.eat('\'');
        }
        let word = cursor.word();
        let is_slip = |known: &String| known.len() > 4 && strsim::osa_distance(known, &word) == 1;
        // German joins them, as in `Hungerwürfel`.
        let is_compound = |known: &String| {
            known.len() > 2
                && word.strip_prefix(known.as_str()).is_some_and(|end| end.len() > 4 && WORDS.dice_nouns.contains(&end))
        };
        let setting = self.settings.iter().find(|setting| {
            let is_difficulty = setting.form == Form::Difficulty && cursor.eat_word(&WORDS.difficulties);
            is_difficulty
                || setting.words.iter().any(|phrase| phrase.len() > 1 && cursor.eat_words(phrase))
                || (setting.words.iter().any(|known| is_slip(known) || is_compound(known)) && cursor.eat_word(&[&word]))
        })?;
        has_noun |= setting.words.iter().any(is_compound);
        cursor.eat_word(&WORDS.dice_nouns);
        cursor.eat(':');
        let ends_spelled = cursor.peeking(|cursor| cursor.spelled_number().is_some() && cursor.is_done());
        let number =
            before.or_else(|| if setting.is_die() { cursor.plain_die() } else { None }).or_else(|| count(cursor));
        let is_sure = has_noun || before.is_some() || ends_spelled;
        let number = number.or(setting.alone).or((setting.adds_up || setting.form == Form::Flag).then_some(1))?;
        Some((setting.text(number)?, is_sure && setting.allows(number)))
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

/// Reads the `green 1` of `2 green 1 yellow`. A fix of the first number would leave the others in a label.
fn goes_on_counting(cursor: &mut Cursor) -> bool {
    let word = cursor.word();
    let is_plain = word.len() > 2 && !WORDS.difficulties.contains(&word.as_str());
    is_plain && cursor.eat_word(&[&word]) && cardinal(cursor).is_some() && !cursor.word().is_empty()
}

fn count(cursor: &mut Cursor) -> Option<i64> {
    cardinal(cursor).or_else(|| cursor.spelled_number())
}

/// Reads the `a double` of `with a double edge`.
fn double(cursor: &mut Cursor) -> Option<i64> {
    cursor.eat_word(&WORDS.one);
    cursor.eat_word(&WORDS.doubling).then_some(2)
}
