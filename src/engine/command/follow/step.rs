//! What a player does about a roll, as text. Proofs hold that text, so it must read the same for ever.
//!
//! ```text
//! move = [ roll ": " ] step
//! step = "add " sign number [ "d" number ] | "damage " sum | name { " " number }
//! ```

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::{MOST_DICE, Unfollowable};
use crate::engine::notation::typed::{self, clauses};
use crate::engine::notation::{Expr, canonical};

/// A step, and the roll that takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// Its place among the command's rolls, from 0. A lone roll needs none.
    pub roll: Option<usize>,
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A number, or so many dice with these sides. It is negative for what is taken away.
    Add { count: i32, sides: Option<u32> },
    /// More damage, or the first for a roll that had none.
    Damage(Damage),
    /// `reroll`, or a game's own. For one that has choices, the number that was chosen stands as its only place.
    Named { name: String, places: Places },
}

#[derive(Clone, Debug)]
pub struct Damage(pub(super) Expr);

impl PartialEq for Damage {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_string() == other.0.to_string()
    }
}

impl Eq for Damage {}

/// Some of a throw's dice: a bit for each place in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(pub u128);

const _: () = assert!(MOST_DICE <= u128::BITS as usize);

impl Places {
    pub fn ids(self) -> impl Iterator<Item = usize> {
        (0..u128::BITS as usize).filter(move |&id| self.has(id))
    }

    pub fn has(self, id: usize) -> bool {
        self.0 >> id & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The one place, counted from 1 as it is written.
    pub fn only_number(self) -> Option<usize> {
        self.ids().next().filter(|_| self.count() == 1).map(|id| id + 1)
    }

    pub fn of_number(number: usize) -> Self {
        Self::default().toggled(number - 1)
    }

    #[must_use]
    pub fn toggled(self, id: usize) -> Self {
        Self(self.0 ^ 1 << id)
    }
}

impl FromIterator<usize> for Places {
    fn from_iter<I: IntoIterator<Item = usize>>(ids: I) -> Self {
        Self(ids.into_iter().fold(0, |bits, id| bits | 1 << id))
    }
}

impl Step {
    pub const REROLL: &str = "reroll";
    pub const ADD: &str = "add";
    pub const DAMAGE: &str = "damage";

    pub fn named(name: &str, places: Places) -> Self {
        Self::Named { name: name.to_owned(), places }
    }

    /// From canonical text, or from what a player would type as the damage of an attack.
    pub fn damage(text: &str) -> Result<Self, Unfollowable> {
        typed::check_length(text).map_err(|_| Unfollowable::NotDamage)?;
        let stored = canonical::read(text).ok().filter(|formula| formula.check.is_none());
        let expr = stored.map(|formula| formula.expr).or_else(|| clauses::lone_damage(text));
        expr.map(|expr| Self::Damage(Damage(expr))).ok_or(Unfollowable::NotDamage)
    }

    fn addition(term: &str) -> Option<Self> {
        let Some((count, sides)) = term.split_once('d') else {
            return Some(Self::Add { count: term.parse().ok()?, sides: None });
        };
        let count =
            if count.ends_with(|c: char| c.is_ascii_digit()) { count.parse() } else { format!("{count}1").parse() };
        let sides = sides.parse().ok().filter(|_| !sides.starts_with('+'))?;
        Some(Self::Add { count: count.ok()?, sides: Some(sides) })
    }
}

impl FromStr for Step {
    type Err = Unfollowable;

    fn from_str(text: &str) -> Result<Self, Unfollowable> {
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        if first.eq_ignore_ascii_case(Self::DAMAGE) {
            return Self::damage(rest);
        }
        let text = text.to_lowercase();
        let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let id = |place: &&str| match place.parse() {
            Ok(place @ 1..=MOST_DICE) => Ok(place - 1),
            Ok(place) => Err(Unfollowable::NotThisDie(place)),
            Err(_) => Err(Unfollowable::Unreadable),
        };
        match &words[..] {
            [Self::ADD, term] => Self::addition(term).ok_or(Unfollowable::Unreadable),
            [] | [Self::ADD, ..] => Err(Unfollowable::Unreadable),
            [name, places @ ..] => Ok(Self::named(name, places.iter().map(id).collect::<Result<_, _>>()?)),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Add { count, sides: None } => write!(f, "add {count:+}"),
            Self::Add { count, sides: Some(sides) } => write!(f, "add {count:+}d{sides}"),
            Self::Damage(damage) => write!(f, "damage {}", damage.0),
            Self::Named { name, places } => {
                f.write_str(name)?;
                places.ids().try_for_each(|id| write!(f, " {}", id + 1))
            }
        }
    }
}

impl FromStr for Move {
    type Err = Unfollowable;

    fn from_str(text: &str) -> Result<Self, Unfollowable> {
        let numbered =
            text.split_once(':').and_then(|(number, step)| Some((number.trim().parse::<usize>().ok()?, step)));
        let Some((number, step)) = numbered else { return Ok(Self { roll: None, step: text.parse()? }) };
        Ok(Self { roll: Some(number.checked_sub(1).ok_or(Unfollowable::Unreadable)?), step: step.parse()? })
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.roll.iter().try_for_each(|place| write!(f, "{}: ", place.saturating_add(1)))?;
        self.step.fmt(f)
    }
}
