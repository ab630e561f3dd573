//! The dice of a throw, each as all that is needed to draw it.

use std::fmt::{self, Display, Formatter};

use super::palette::{WHITE, lettering};
use super::shape::Shape;
use super::verdict::Verdict;
use super::{looks, signs};
use crate::engine::command::Recipe;
use crate::engine::roll::{Colour, DieKind, DieRoll, Fate, Item, Look, Mark, Throw};
use crate::engine::wording::{Inline, Symbols};
use crate::view::Locale;

const TENS: [&str; 10] = ["00", "10", "20", "30", "40", "50", "60", "70", "80", "90"];
const FATE_SIGNS: [&str; 3] = ["−", "○", "+"];

/// What a game calls a die, cut short if need be.
type Name = Inline<47>;

/// The order of the fields is the order of a tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die {
    pub name: Option<Name>,
    /// `None` for a Fate die.
    pub sides: Option<u32>,
    pub face: Face,
    pub verdict: Verdict,
    pub exploded: bool,
    pub shape: Shape,
    pub hue: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Pips(u32),
    Number(i64),
    /// A game's signs, or digits such as `00`.
    Printed(Symbols),
    /// One digit of a long number, in its place among `length` digits.
    Digit {
        digit: u8,
        place: u8,
        length: u8,
    },
}

impl Display for Face {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Pips(count) => count.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Printed(text) => text.fmt(f),
            Self::Digit { digit, .. } => digit.fmt(f),
        }
    }
}

/// How to draw a roll that takes two dice, such as tens and units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairs {
    Apart,
    AsOne,
}

/// In the order in which the card writes them.
pub fn of_throw(locale: Locale, recipe: &Recipe, throw: &Throw, pairs: Pairs) -> Vec<Die> {
    let mut dice = Vec::with_capacity(throw.dice.len());
    for item in recipe.layout(throw) {
        let Item::Dice { name, look, setup, chains } = item else { continue };
        let name = name.map(|name| Name::new(name.get(locale.tag())));
        let mut push = |roll: &DieRoll, fate, is_counted| {
            let die = Die::new(roll, fate, look, name, is_counted);
            match die.halves(roll).filter(|_| pairs == Pairs::Apart) {
                Some(halves) => dice.extend(halves),
                None => dice.push(die),
            }
        };
        setup.iter().for_each(|roll| push(roll, roll.fate, false));
        let is_success = |roll: &DieRoll| matches!(roll.mark, Mark::Success | Mark::DoubleSuccess | Mark::Failure);
        let is_counted =
            look.counts_successes || recipe.counts_successes() || chains.iter().copied().flatten().any(is_success);
        for chain in chains {
            let Some(last) = chain.last() else { continue };
            for roll in chain {
                // A die that was added into another shares its fate.
                let is_merged = roll.fate == Fate::Merged;
                push(roll, if is_merged { last.fate } else { roll.fate }, is_counted && !is_merged);
            }
        }
    }
    dice
}

fn can_be_drawn(symbols: &str) -> bool {
    symbols.parse::<i64>().is_ok() || symbols.chars().all(|sign| signs::ON_FACES.contains(sign))
}

impl Die {
    fn new(roll: &DieRoll, fate: Fate, look: Look, name: Option<Name>, is_counted: bool) -> Self {
        let sides = match (roll.kind, roll.units) {
            (DieKind::Digits, Some(units)) => 10 * roll.draw.sides + units.sides,
            (DieKind::Percentile, _) => 100,
            _ => roll.draw.sides,
        };
        let shape = match roll.kind {
            DieKind::Fate => Shape::D6,
            DieKind::Plain => Shape::of(sides),
            DieKind::Custom if (-9..=99).contains(&roll.shown) => Shape::of(sides),
            DieKind::Custom | DieKind::Percentile | DieKind::Digits => Shape::Plain,
        };
        let face = match (roll.symbols, roll.kind) {
            (Some(symbols), _) if can_be_drawn(&symbols) => Face::Printed(symbols),
            (Some(_), _) => Face::Number(roll.shown),
            (_, DieKind::Fate) => Face::Printed(Symbols::new(FATE_SIGNS[(roll.draw.face as usize + 2) % 3])),
            (_, DieKind::Plain) if sides == 6 => Face::Pips(roll.draw.face),
            _ => Face::Number(roll.shown),
        };
        let verdict = match (fate, roll.mark) {
            (Fate::Dropped, _) => Verdict::Dropped,
            (Fate::Rerolled, _) => Verdict::Rerolled,
            (_, Mark::Strong) => Verdict::Strong,
            (_, Mark::Success) => Verdict::Success,
            (_, Mark::DoubleSuccess) => Verdict::DoubleSuccess,
            (_, Mark::Failure) => Verdict::Failure,
            (_, Mark::Best) => Verdict::Best,
            (_, Mark::Worst) => Verdict::Worst,
            (_, Mark::Danger) => Verdict::Danger,
            (_, Mark::None) if is_counted => Verdict::Idle,
            (_, Mark::None) => Verdict::None,
        };
        let hue = match verdict {
            Verdict::Best => Colour::Gold,
            Verdict::Worst => Colour::Red,
            _ => looks::hue(look, shape),
        };
        let sides = Some(sides).filter(|_| roll.kind != DieKind::Fate);
        Self { name, sides, face, verdict, exploded: roll.exploded, shape, hue }
    }

    /// Whether it is the tens or the units of a larger die.
    pub fn is_half(self) -> bool {
        self.shape != Shape::Plain && self.sides.is_some_and(|sides| Shape::of(sides) == Shape::Plain)
    }

    /// Dice that make this one when laid over each other, where the lightest pixel shows.
    ///
    /// A million faces are too many to keep, so a long number is made of dice that each bear one of its digits.
    pub fn layers(self) -> Vec<Self> {
        match self.face {
            Face::Number(number @ 101..=9_999_999) if lettering(self.hue) == WHITE => {
                let digits = number.to_string();
                let length = digits.len() as u8;
                let layer = |(place, digit)| Self { face: Face::Digit { digit: digit - b'0', place, length }, ..self };
                (0..).zip(digits.bytes()).map(layer).collect()
            }
            _ => vec![self],
        }
    }

    /// The tens die and the units die. Only the second wears the badges, so that a success is seen once.
    fn halves(self, roll: &DieRoll) -> Option<[Self; 2]> {
        let draws = [roll.draw, roll.units?];
        let [tens, units] = draws.map(|draw| {
            let face = match (roll.kind, draw.sides) {
                (DieKind::Percentile, _) => Face::Number((draw.face % 10).into()),
                (_, 6) => Face::Pips(draw.face),
                _ => Face::Number(draw.face.into()),
            };
            Self { face, shape: Shape::of(draw.sides), ..self }
        });
        let is_percentile = roll.kind == DieKind::Percentile;
        let face =
            if is_percentile { Face::Printed(Symbols::new(TENS[roll.draw.face as usize % 10])) } else { tens.face };
        let is_shared = self.verdict.is_left_out() || self.verdict == Verdict::Idle;
        let verdict = if is_shared { self.verdict } else { Verdict::None };
        Some([
            Self { face, verdict, exploded: false, hue: Colour::Violet, ..tens },
            Self { hue: Colour::Ivory, ..units },
        ])
    }
}
