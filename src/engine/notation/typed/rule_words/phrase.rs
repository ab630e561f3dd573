//! Languages order the words of a rule differently, so a phrase is read as a bag: a verb, an end of the dice, and numbers.

use crate::engine::notation::typed::cursor::Cursor;
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::typed::vocabulary::{self, WORDS};
use crate::engine::notation::{Comparison, Span};

const MOST_PIECES: usize = 10;
/// The 2 of `vs goblin 2` tells one goblin from another, but few fights have eight.
const LEAST_DISTANT_TARGET: i64 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    Keep,
    Drop,
    Reroll,
    Explode,
    Count,
    Target,
    Compare(Comparison),
    /// With its sign.
    Add(char),
    Times,
    Divide,
}

#[derive(Default)]
pub struct Phrase {
    pub verb: Option<Verb>,
    /// The verb is also an everyday word, as in `take 10` or `hit 2`.
    pub is_everyday: bool,
    /// As in `3 times`, unlike `times 3`.
    pub verb_follows_number: bool,
    /// As in `roll twice and take the higher`.
    pub is_rolled_twice: bool,
    pub is_high: Option<bool>,
    pub numbers: Vec<i64>,
    pub has_digits: bool,
    /// A number is in the plural, as in `count ones`, and so stands for one face.
    pub has_plural: bool,
    /// A number is written as in `4+`.
    pub has_plus: bool,
    pub has_link: bool,
    pub comparison: Option<Comparison>,
    /// It is the first thing after the dice.
    pub opens_label: bool,
    /// No plain word follows it.
    pub ends: bool,
}

impl Phrase {
    pub fn read(cursor: &mut Cursor, opens_label: bool) -> (Self, Span) {
        let mut phrase = Self { opens_label, ..Self::default() };
        let start = cursor.peek(0).span;
        if let Some(target) = cursor.attempt(distant_target) {
            phrase.verb = Some(Verb::Target);
            phrase.numbers.push(target);
        } else {
            phrase.take_pieces(cursor);
        }
        let before_word = matches!(cursor.kind(), Kind::Letter(_)) || cursor.touching(0) == Some(Kind::Symbol('-'));
        let before_rule = phrase.verb.is_some() && cursor.peeking(verb).is_some_and(|(_, is_everyday)| !is_everyday);
        phrase.ends = !before_word || before_rule || vocabulary::is_keyword(&cursor.word());
        (phrase, start.to(cursor.last().span))
    }

    fn take_pieces(&mut self, cursor: &mut Cursor) {
        let mut end = cursor.at;
        for index in 0..MOST_PIECES {
            if self.take_piece(cursor) || (index > 0 && cursor.eat_phrase(&[&WORDS.rule_tails])) {
                end = cursor.at;
            } else if index > 0 && (cursor.eat_phrase(&[&WORDS.rule_links, &WORDS.and]) || cursor.eat(':')) {
                self.has_link = true;
            } else if !cursor.eat_phrase(&[&WORDS.articles, &WORDS.the]) {
                break;
            }
        }
        cursor.at = end;
    }

    fn take_piece(&mut self, cursor: &mut Cursor) -> bool {
        if let Kind::Compare(comparison) = cursor.kind()
            && self.verb.is_some()
        {
            cursor.take(1);
            self.comparison = Some(comparison);
            return true;
        }
        self.take_number(cursor) || self.take_bound(cursor) || self.take_verb(cursor) || self.take_end(cursor)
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
        let is_plural = cursor.peeking(|cursor| cursor.number().is_some() && plural_ending(cursor));
        let is_plain = !cursor.at_dice() && (is_plural || !cursor.is_ordinal(0));
        let Some(number) = cursor.attempt(|cursor| cursor.number().filter(|_| is_plain)) else { return false };
        self.numbers.push(number);
        self.has_digits = true;
        if !cursor.at_gap() {
            self.has_plural |= plural_ending(cursor);
            cursor.attempt(|cursor| (cursor.eat('-') && WORDS.again.contains(&cursor.word().as_str())).then_some(()));
            if cursor.touching(1).is_none() && cursor.eat('+') {
                self.has_plus = true;
                self.comparison = Some(Comparison::AtLeast);
            }
        }
        true
    }

    /// Reads the `more` of `5 or more`, or the `below` of `reroll below 3`.
    fn take_bound(&mut self, cursor: &mut Cursor) -> bool {
        let bounds: [(&[&[&str]], Comparison); 2] = match (self.numbers.is_empty(), self.verb) {
            (false, _) => [(&[&WORDS.or_more], Comparison::AtLeast), (&[&WORDS.or_less], Comparison::AtMost)],
            (true, Some(_)) => {
                [(&[&WORDS.over], Comparison::Greater), (&[&WORDS.under, &WORDS.less_than], Comparison::Less)]
            }
            (true, None) => return false,
        };
        let found = bounds.into_iter().find(|(lists, _)| cursor.eat_phrase(lists));
        found.map(|(_, comparison)| self.comparison = Some(comparison)).is_some()
    }

    /// Further on in a label, `high` and `low` are everyday words unless they follow a verb.
    fn take_end(&mut self, cursor: &mut Cursor) -> bool {
        let is_prompted = self.verb.is_some() || self.opens_label;
        let ends = [(&WORDS.high, &WORDS.highest, true), (&WORDS.low, &WORDS.lowest, false)];
        let found = ends.into_iter().find(|(plain, prompted, _)| {
            cursor.eat_phrase(&[plain]) || (is_prompted && cursor.eat_phrase(&[prompted]))
        });
        found.map(|(.., is_high)| self.is_high = Some(is_high)).is_some()
    }

    fn take_verb(&mut self, cursor: &mut Cursor) -> bool {
        if self.verb.is_some() {
            return false;
        }
        if cursor.eat_phrase(&[&WORDS.twice]) {
            self.verb = cursor.attempt(choice_after_twice);
            self.is_rolled_twice = self.verb.is_some();
            if !self.is_rolled_twice {
                self.numbers.insert(0, 2);
                self.verb = Some(Verb::Times);
            }
        } else if let Some(count) = vocabulary::joined_repeats(&cursor.word()) {
            cursor.take_word();
            self.numbers.insert(0, count);
            self.verb = Some(Verb::Times);
        } else if let Some((verb, is_everyday)) = verb(cursor) {
            self.verb = Some(verb);
            self.is_everyday = is_everyday;
        }
        self.verb_follows_number = !self.numbers.is_empty();
        self.verb.is_some()
    }
}

/// Reads a verb, and tells whether it is also an everyday word.
fn verb(cursor: &mut Cursor) -> Option<(Verb, bool)> {
    let verbs: [(&[&[&str]], Verb, bool); 18] = [
        (&[&WORDS.keep, &WORDS.keep_hints], Verb::Keep, false),
        (&[&WORDS.drop, &WORDS.drop_hints], Verb::Drop, false),
        (&[&WORDS.reroll_hints], Verb::Reroll, false),
        (&[&WORDS.explode], Verb::Explode, false),
        (&[&WORDS.counting], Verb::Count, false),
        (&[&WORDS.other_targets], Verb::Target, false),
        (&[&WORDS.under], Verb::Compare(Comparison::AtMost), false),
        (&[&WORDS.less_than], Verb::Compare(Comparison::Less), false),
        (&[&WORDS.dividing], Verb::Divide, false),
        (&[&WORDS.over], Verb::Compare(Comparison::Greater), true),
        (&[&WORDS.keeping], Verb::Keep, true),
        (&[&WORDS.dropping], Verb::Drop, true),
        (&[&WORDS.successes], Verb::Count, true),
        (&[&WORDS.goals], Verb::Target, true),
        (&[&WORDS.again], Verb::Explode, true),
        (&[&WORDS.adding], Verb::Add('+'), true),
        (&[&WORDS.subtracting], Verb::Add('-'), true),
        (&[&WORDS.times], Verb::Times, true),
    ];
    verbs.into_iter().find(|(lists, ..)| cursor.eat_phrase(lists)).map(|(_, verb, is_everyday)| (verb, is_everyday))
}

/// Reads the `and take` of `roll twice and take the higher`.
fn choice_after_twice(cursor: &mut Cursor) -> Option<Verb> {
    _ = cursor.eat(',') || cursor.eat_word(&WORDS.and);
    verb(cursor).map(|(verb, _)| verb).filter(|verb| matches!(verb, Verb::Keep | Verb::Drop))
}

/// Reads the `s` of `1s` or `1's`.
fn plural_ending(cursor: &mut Cursor) -> bool {
    let read = |cursor: &mut Cursor| {
        cursor.eat('\'');
        (!cursor.at_gap() && cursor.eat_word(&WORDS.plural_endings)).then_some(())
    };
    cursor.attempt(read).is_some()
}

/// Reads `dc fifteen`, `DC of 15` or `vs passive perception 14`, whose number is too far away to be read as a target.
fn distant_target(cursor: &mut Cursor) -> Option<i64> {
    const MOST_WORDS_BETWEEN: usize = 2;
    (cursor.eat_word(&WORDS.check) || cursor.eat_word(&WORDS.armour)).then_some(())?;
    for _ in 0..=MOST_WORDS_BETWEEN {
        let word = cursor.word();
        // In `vs Will DC 21`, the target is read further on.
        if word.is_empty() || WORDS.check_kinds.contains(&word.as_str()) {
            break;
        }
        cursor.take_word();
        if let Some(place) = WORDS.tens_to_twenty.iter().position(|spelled| *spelled == word) {
            return Some(10 + place as i64);
        }
    }
    let is_plain = cursor.at_gap() && !cursor.at_dice() && !cursor.is_ordinal(0);
    cursor.number().filter(|&number| is_plain && number >= LEAST_DISTANT_TARGET)
}
