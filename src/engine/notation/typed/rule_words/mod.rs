//! A rule that is said in words, such as `reroll ones` or `best 3`. It is refused, with its notation as the fix.
//!
//! Languages order such words differently, so a phrase is read as a bag: a verb, an end of the dice, and numbers.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::vocabulary::{self, WORDS};
use crate::engine::notation::{Comparison, Edge, Error, ErrorKind, Span};

const MOST_PIECES: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Keep,
    Drop,
    Reroll,
    Explode,
    Count,
    Target,
    Under,
    Over,
}

#[derive(Default)]
struct Phrase {
    verb: Option<Verb>,
    /// The verb is also an everyday word, as in `take 10` or `hit 2`.
    is_everyday: bool,
    is_high: Option<bool>,
    numbers: Vec<i64>,
    has_digits: bool,
    /// A number is in the plural, as in `count ones`, and so stands for one face.
    has_plural: bool,
    has_link: bool,
    comparison: Option<Comparison>,
    /// It is the first thing after the dice.
    opens_label: bool,
    /// No plain word follows it.
    ends: bool,
}

enum Notation {
    /// It goes on the last dice.
    Modifier(String),
    /// It goes at the end of the formula.
    Comparison(String),
    /// It stands among the words.
    Words(String),
}

/// Looks at what comes next in a label that starts at `label_start`.
pub fn refuse(cursor: &mut Cursor, label_start: usize, opens_label: bool) -> Result<(), Error> {
    let text = cursor.text;
    let (phrase, span) = cursor.peeking(|cursor| Phrase::read(cursor, opens_label));
    let dice = last_dice(cursor, label_start);
    let Some(notations) = phrase.notations(dice) else { return Ok(()) };
    let roll_end = Span::new(0, label_start).of(text).trim_end_matches([' ', ',', ':']).len();
    let has_comma = Span::new(span.end, text.len()).of(text).starts_with(',');
    let rest = Span::new(span.start, span.end + usize::from(has_comma)).removed(text);
    let insert = |at: usize, piece: &str| Span::new(at, at).replaced(&rest, piece);
    let mut error = ErrorKind::RuleInWords.at(span);
    error.fixes.extend(notations.iter().map(|notation| match (notation, dice) {
        (Notation::Modifier(modifier), Some(dice)) => insert(dice.end, modifier),
        (Notation::Modifier(piece) | Notation::Comparison(piece), _) => insert(roll_end, piece),
        (Notation::Words(words), _) => span.replaced(text, words),
    }));
    Err(error.or_label(text, label_start))
}

#[derive(Clone, Copy)]
struct Dice {
    count: i64,
    sides: i64,
    /// Where its sides end.
    end: usize,
}

/// The last plain dice before the label.
fn last_dice(cursor: &mut Cursor, label_start: usize) -> Option<Dice> {
    cursor.peeking(|cursor| {
        cursor.at = 0;
        let mut found = None;
        while !cursor.is_done() && cursor.peek(0).span.start < label_start {
            let dice = cursor.attempt(|cursor| {
                let count = cursor.number().unwrap_or(1);
                Some(Dice { count, sides: cursor.plain_die()?, end: cursor.last().span.end })
            });
            found = dice.or(found);
            cursor.take(usize::from(dice.is_none()));
        }
        found
    })
}

/// Reads the longest phrase of `lists` that comes next. Its words may be joined by hyphens.
pub fn eat_phrase(cursor: &mut Cursor, lists: &[&[&str]]) -> bool {
    let first = cursor.word();
    let phrases = lists.iter().copied().flatten().filter(|phrase| phrase.split(' ').next() == Some(&first));
    let eat = |cursor: &mut Cursor, (index, word): (usize, &str)| {
        _ = index > 0 && cursor.eat('-');
        cursor.eat_word(&[word])
    };
    let end = |phrase: &&str| {
        cursor.peeking(|cursor| phrase.split(' ').enumerate().all(|word| eat(cursor, word)).then_some(cursor.at))
    };
    phrases.filter_map(end).max().map(|end| cursor.at = end).is_some()
}

impl Phrase {
    fn read(cursor: &mut Cursor, opens_label: bool) -> (Self, Span) {
        let mut phrase = Self { opens_label, ..Self::default() };
        let start = cursor.peek(0).span;
        let mut end = cursor.at;
        for index in 0..MOST_PIECES {
            if phrase.take_piece(cursor) || (index > 0 && eat_phrase(cursor, &[&WORDS.rule_tails])) {
                end = cursor.at;
            } else if index > 0 && (eat_phrase(cursor, &[&WORDS.rule_links, &WORDS.and]) || cursor.eat(':')) {
                phrase.has_link = true;
            } else if !eat_phrase(cursor, &[&WORDS.articles, &WORDS.the]) {
                break;
            }
        }
        cursor.at = end;
        phrase.ends = !matches!(cursor.kind(), Kind::Letter(_)) && cursor.touching(0) != Some(Kind::Symbol('-'))
            || vocabulary::is_keyword(&cursor.word());
        (phrase, start.to(cursor.last().span))
    }

    fn take_piece(&mut self, cursor: &mut Cursor) -> bool {
        if let Kind::Compare(comparison) = cursor.kind()
            && self.verb.is_some()
        {
            cursor.take(1);
            self.comparison = Some(comparison);
            return true;
        }
        self.take_number(cursor) || self.take_bound(cursor) || self.take_end(cursor) || self.take_verb(cursor)
    }

    /// Reads `3`, `three`, `1s`, `ones` or `5+`.
    fn take_number(&mut self, cursor: &mut Cursor) -> bool {
        let word = cursor.word();
        let face = || WORDS.faces.iter().position(|face| *face == word).map(|place| place as i64 % 10 + 1);
        if let Some(number) = vocabulary::spelled_number(&word).or_else(face) {
            cursor.take_word();
            self.has_plural |= face().is_some();
            self.numbers.push(number);
            return true;
        }
        let is_plain = !cursor.at_dice() && !cursor.is_ordinal(0);
        let Some(number) = cursor.attempt(|cursor| cursor.number().filter(|_| is_plain)) else { return false };
        self.numbers.push(number);
        self.has_digits = true;
        if !cursor.at_gap() {
            cursor.eat('\'');
            self.has_plural |= cursor.eat_word(&["s"]);
            cursor.attempt(|cursor| (cursor.eat('-') && WORDS.again.contains(&cursor.word().as_str())).then_some(()));
            if cursor.touching(1).is_none() && cursor.eat('+') {
                self.comparison = Some(Comparison::AtLeast);
            }
        }
        true
    }

    /// Reads the `more` of `5 or more`, or the `below` of `reroll below 3`.
    fn take_bound(&mut self, cursor: &mut Cursor) -> bool {
        let bounds = match (self.numbers.is_empty(), self.verb) {
            (false, _) => [(&WORDS.or_more, Comparison::AtLeast), (&WORDS.or_less, Comparison::AtMost)],
            (true, Some(_)) => [(&WORDS.over, Comparison::Greater), (&WORDS.under, Comparison::Less)],
            (true, None) => return false,
        };
        let found = bounds.into_iter().find(|(words, _)| eat_phrase(cursor, &[words]));
        found.map(|(_, comparison)| self.comparison = Some(comparison)).is_some()
    }

    /// Alone, `high` and `low` are everyday words.
    fn take_end(&mut self, cursor: &mut Cursor) -> bool {
        let ends = [(&WORDS.high, &WORDS.highest, true), (&WORDS.low, &WORDS.lowest, false)];
        let found = ends.into_iter().find(|(plain, after_verb, _)| {
            eat_phrase(cursor, &[plain]) || (self.verb.is_some() && eat_phrase(cursor, &[after_verb]))
        });
        found.map(|(.., is_high)| self.is_high = Some(is_high)).is_some()
    }

    fn take_verb(&mut self, cursor: &mut Cursor) -> bool {
        let verbs: [(&[&[&str]], Verb, bool); 13] = [
            (&[&WORDS.keep, &WORDS.keep_hints], Verb::Keep, false),
            (&[&WORDS.drop, &WORDS.drop_hints], Verb::Drop, false),
            (&[&WORDS.reroll_hints], Verb::Reroll, false),
            (&[&WORDS.explode], Verb::Explode, false),
            (&[&WORDS.counting], Verb::Count, false),
            (&[&WORDS.other_targets], Verb::Target, false),
            (&[&WORDS.under], Verb::Under, false),
            (&[&WORDS.over], Verb::Over, true),
            (&[&WORDS.keeping], Verb::Keep, true),
            (&[&WORDS.dropping], Verb::Drop, true),
            (&[&WORDS.successes], Verb::Count, true),
            (&[&WORDS.goals], Verb::Target, true),
            (&[&WORDS.again], Verb::Explode, true),
        ];
        let found = verbs.into_iter().find(|(lists, ..)| self.verb.is_none() && eat_phrase(cursor, lists));
        found.map(|(_, verb, is_everyday)| (self.verb, self.is_everyday) = (Some(verb), is_everyday)).is_some()
    }

    /// What it may stand for, which can be nothing that we have notation for. `None` if it is only a label.
    fn notations(&self, dice: Option<Dice>) -> Option<Vec<Notation>> {
        let number = self.numbers.first().copied();
        let is_whole = self.ends || (self.opens_label && self.has_digits && !self.is_everyday);
        let is_counted = self.comparison.is_some();
        is_whole.then_some(())?;
        Some(match (self.verb, self.is_high, number) {
            (None, Some(_), None) if !self.opens_label => return None,
            // No modifier keeps or drops dice by their value.
            (Some(Verb::Keep | Verb::Drop), None, Some(_)) if is_counted || self.has_plural => Vec::new(),
            (None | Some(Verb::Keep | Verb::Drop), Some(is_high), _) => vec![self.keep(is_high, dice)],
            (Some(verb @ (Verb::Keep | Verb::Drop)), None, Some(_)) if !self.is_everyday => {
                vec![self.keep(verb == Verb::Keep, dice)]
            }
            (Some(Verb::Reroll), Some(_), _) => Vec::new(),
            (Some(Verb::Reroll), None, Some(_)) => vec![Notation::Modifier(self.reroll())],
            (Some(Verb::Explode), ..) if self.is_everyday && !(self.opens_label && self.has_digits) => return None,
            (Some(Verb::Explode), None, None) => vec![Notation::Modifier("!".to_owned())],
            (Some(Verb::Explode), None, Some(_)) => {
                let from = self.numbers.iter().min()?;
                vec![Notation::Modifier(format!("e{}{from}", self.sign()))]
            }
            (Some(Verb::Count), None, Some(number)) if !self.is_everyday || is_counted || self.has_link => {
                self.targets(number, dice)
            }
            (Some(Verb::Target), None, Some(number)) if !self.is_everyday || (self.opens_label && dice.is_some()) => {
                self.targets(number, dice)
            }
            (None, None, Some(number)) if (is_counted || self.is_top_faces(dice)) && self.opens_label => {
                self.targets(number, dice)
            }
            (Some(Verb::Under), None, Some(number)) => vec![Notation::Comparison(format!("<={number}"))],
            (Some(Verb::Over), None, Some(number)) => vec![Notation::Comparison(format!(">{number}"))],
            _ => return None,
        })
    }

    /// Whether it lists the highest faces of the dice, as `5 or 6` does.
    fn is_top_faces(&self, dice: Option<Dice>) -> bool {
        let is_run =
            self.numbers.len() > 1 && self.numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        is_run && self.numbers.last().copied() == dice.map(|dice| dice.sides)
    }

    fn sign(&self) -> String {
        self.comparison.map(|comparison| comparison.to_string()).unwrap_or_default()
    }

    fn keep(&self, is_high: bool, dice: Option<Dice>) -> Notation {
        let count = self.numbers.first().unwrap_or(&1);
        let drops = self.verb == Some(Verb::Drop);
        // One d20 has nothing to keep from, so its roller means to roll it twice.
        if matches!(dice, Some(Dice { count: 1, sides: 20, .. })) && self.numbers.is_empty() {
            let edge = if is_high == drops { Edge::Disadvantage } else { Edge::Advantage };
            return Notation::Words(edge.word().to_owned());
        }
        let space = if dice.is_some() { "" } else { " " };
        Notation::Modifier(format!(
            "{space}{}{}{count}",
            if drops { 'd' } else { 'k' },
            if is_high { 'h' } else { 'l' }
        ))
    }

    fn reroll(&self) -> String {
        match self.numbers[..] {
            [number] if number == 1 || self.comparison.is_some() => format!("r{}{number}", self.sign()),
            [1, 2] => "r2".to_owned(),
            _ => self.numbers.iter().map(|face| format!("r={face}")).collect(),
        }
    }

    /// A count comes first, where the dice allow one.
    fn targets(&self, number: i64, dice: Option<Dice>) -> Vec<Notation> {
        let is_one_face = self.has_plural && self.numbers.len() == 1;
        let (count, check) = match self.comparison.or(is_one_face.then_some(Comparison::Equal)) {
            None | Some(Comparison::AtLeast) => (format!("t{number}"), Notation::Words(format!("vs {number}"))),
            Some(other) => (format!("cs{other}{number}"), Notation::Comparison(format!("{other}{number}"))),
        };
        let can_count = dice.is_some_and(|dice| dice.count > 1 && number <= dice.sides);
        let can_check = !can_count || self.verb != Some(Verb::Count);
        can_count.then_some(Notation::Modifier(count)).into_iter().chain(can_check.then_some(check)).collect()
    }
}
