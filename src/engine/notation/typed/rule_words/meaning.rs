//! The notation that a rule in words may stand for.

use super::phrase::{Phrase, Verb};
use crate::engine::notation::{Comparison, Edge};

pub enum Notation {
    /// It goes on the last dice.
    Modifier(String),
    /// It goes at the end of the formula.
    Ending(String),
    /// It scales the whole formula.
    Factor(String),
    Repeats(i64),
    /// The formula is rolled twice, and this keep chooses between the totals.
    OfTwo(&'static str),
    /// It stands among the words.
    Words(String),
}

#[derive(Clone, Copy)]
pub struct Dice {
    pub count: i64,
    pub sides: i64,
    /// Where its sides end.
    pub end: usize,
    /// No modifier touches it.
    pub is_plain: bool,
}

impl Phrase {
    /// What it may stand for, which can be nothing that we have notation for. `None` if it is only a label.
    pub fn notations(&self, dice: Option<Dice>) -> Option<Vec<Notation>> {
        let number = self.numbers.first().copied();
        let is_whole = self.ends || (self.opens_label && self.has_digits && !self.is_everyday);
        let is_counted = self.comparison.is_some();
        let is_one_die = dice.is_some_and(|dice| dice.count == 1);
        let follows_dice = self.opens_label && dice.is_some();
        // Hardly anybody adds up two d20.
        let is_d20_pair = matches!(dice, Some(Dice { count: 2, sides: 20, is_plain: true, .. }));
        is_whole.then_some(())?;
        Some(match (self.verb, self.is_high, number) {
            (None, Some(_), None) if !self.opens_label && !is_d20_pair => return None,
            // `mayor` is Spanish for the highest, but not in `talk to mayor 2`.
            (None, Some(_), Some(_)) if is_one_die && !self.opens_label && !self.has_link => return None,
            // No modifier keeps or drops dice by their value.
            (Some(Verb::Keep | Verb::Drop), None, Some(_)) if is_counted || self.has_plural => Vec::new(),
            (None | Some(Verb::Keep | Verb::Drop), Some(is_high), _) => self.keeps(is_high, dice),
            // One die has nothing to keep from, and `guarda 2` is the second guard.
            (Some(verb @ (Verb::Keep | Verb::Drop)), None, Some(_)) if !self.is_everyday && !is_one_die => {
                vec![self.keep(verb == Verb::Keep, dice)]
            }
            (Some(Verb::Reroll), Some(_), _) => Vec::new(),
            (Some(Verb::Reroll), None, Some(_)) => vec![Notation::Modifier(self.reroll())],
            (Some(Verb::Explode), ..) if self.is_everyday && !(self.opens_label && number.is_some()) => return None,
            (Some(Verb::Explode), None, None) => vec![Notation::Modifier("!".to_owned())],
            (Some(Verb::Explode), None, Some(_)) => {
                let from = self.numbers.iter().min()?;
                vec![Notation::Modifier(format!("e{}{from}", self.sign()))]
            }
            (Some(Verb::Count), ..) if is_one_die && !self.ends => return None,
            (Some(Verb::Count), None, Some(number)) if !self.is_everyday || is_counted || self.has_link => {
                self.targets(number, dice)
            }
            (Some(Verb::Target), None, Some(number)) if !self.is_everyday || follows_dice => self.targets(number, dice),
            (None, None, Some(number)) if self.has_plus => self.targets(number, dice),
            (None, None, Some(number)) if (is_counted || self.is_top_faces(dice)) && self.opens_label => {
                self.targets(number, dice)
            }
            (Some(Verb::Compare(sign)), None, Some(number)) => vec![Notation::Ending(format!("{sign}{number}"))],
            (Some(Verb::Add(sign)), None, Some(number)) if follows_dice => {
                vec![Notation::Ending(format!("{sign}{number}"))]
            }
            (Some(Verb::Times), None, Some(count @ 2..)) if self.verb_follows_number => vec![Notation::Repeats(count)],
            (Some(Verb::Times), None, Some(number)) if follows_dice => {
                vec![Notation::Factor(format!("*{number}")), Notation::Repeats(number)]
            }
            (Some(Verb::Divide), None, Some(number)) => vec![Notation::Factor(format!("/{number}"))],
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

    /// `best of two` may be about two totals, and `roll twice, take the higher` is.
    fn keeps(&self, is_high: bool, dice: Option<Dice>) -> Vec<Notation> {
        let one_die = self.keep(is_high, dice);
        let of_two = Notation::OfTwo(if is_high == (self.verb == Some(Verb::Drop)) { "kl1" } else { "kh1" });
        match dice {
            None | Some(Dice { sides: 20, .. }) => vec![one_die],
            _ if self.is_rolled_twice => vec![of_two],
            Some(Dice { count: 1, .. }) if self.numbers == [2] && self.has_link => vec![of_two],
            Some(Dice { count: 2, .. }) if self.numbers == [2] && self.has_link => vec![of_two, one_die],
            _ => vec![one_die],
        }
    }

    fn keep(&self, is_high: bool, dice: Option<Dice>) -> Notation {
        let drops = self.verb == Some(Verb::Drop);
        // The number of `best of two` is that of the dice, of which one is kept.
        let counts_dice = |count: &i64| dice.is_some_and(|dice| *count == dice.count.max(2));
        let count = self.numbers.first().copied().filter(|count| !counts_dice(count));
        // One d20 has nothing to keep from, so its roller means to roll it twice.
        if matches!(dice, Some(Dice { count: 1, sides: 20, .. })) && count.is_none() {
            let edge = if is_high == drops { Edge::Disadvantage } else { Edge::Advantage };
            return Notation::Words(edge.word().to_owned());
        }
        let space = if dice.is_some() { "" } else { " " };
        let verb = if drops { 'd' } else { 'k' };
        let end = if is_high { 'h' } else { 'l' };
        Notation::Modifier(format!("{space}{verb}{end}{}", count.unwrap_or(1)))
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
            Some(other) => (format!("cs{other}{number}"), Notation::Ending(format!("{other}{number}"))),
        };
        let can_count = dice.is_some_and(|dice| dice.count > 1 && number <= dice.sides);
        let can_check = !can_count || self.verb != Some(Verb::Count);
        can_count.then_some(Notation::Modifier(count)).into_iter().chain(can_check.then_some(check)).collect()
    }
}
