//! Like dice that a game throws together.

use std::ops::Range;

use super::formula::{ALIKE, Formula, Slots};
use crate::engine::roll::{Look, Mark};
use crate::engine::wording::Phrase;

#[derive(Debug)]
pub struct Pool {
    pub name: Option<Phrase>,
    pub look: Look,
    pub count: Formula,
    pub faces: Faces,
    pub reroll: Option<Formula>,
    pub explode: Option<Formula>,
    /// The throws of an exploding die add up into one face.
    pub compounds: bool,
    pub drop_lowest: Option<Formula>,
    pub drop_highest: Option<Formula>,
    pub rank: Option<Formula>,
    /// The index of a tally, and what each die gives it.
    pub feeds: Vec<(usize, Formula)>,
    /// `None` strikes the die out. The first that holds wins.
    pub marks: Vec<(Option<Mark>, Formula)>,
    pub shown: Option<Formula>,
    /// Its place in the file, in bytes.
    pub at: usize,
}

#[derive(Debug)]
pub enum Faces {
    Sides(Formula),
    Fate,
    Numbers(Vec<i64>),
    Symbols(Vec<String>),
}

/// What follows a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Stop,
    /// The same die is thrown again, and both faces count.
    Explode,
    /// The same die is thrown again in place of this face.
    Reroll,
}

/// How many dice are thrown, and which of them count once they are sorted from the lowest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub count: usize,
    pub kept: Range<usize>,
}

impl Faces {
    /// Empty unless its faces bear symbols.
    pub fn symbols(&self) -> &[String] {
        if let Self::Symbols(symbols) = self { symbols } else { &[] }
    }

    /// What `face` is for each side, where the file lists them.
    pub fn listed(&self) -> Option<Vec<i64>> {
        match self {
            Self::Sides(_) => None,
            Self::Fate => Some(vec![-1, 0, 1]),
            Self::Numbers(numbers) => Some(numbers.clone()),
            Self::Symbols(symbols) => {
                let first_like = |face| symbols.iter().take_while(|other| *other != face).count() as i64 + 1;
                Some(symbols.iter().map(first_like).collect())
            }
        }
    }
}

impl Size {
    pub fn new([count, lowest, highest]: [i64; 3]) -> Self {
        let [count, lowest, highest] = [count, lowest, highest].map(|number| usize::try_from(number).unwrap_or(0));
        let start = lowest.min(count);
        Self { count, kept: start..count.saturating_sub(highest).max(start) }
    }

    pub fn drops(&self) -> bool {
        self.kept.len() < self.count
    }
}

impl Pool {
    /// The formulas that [`Size::new`] takes the values of.
    pub fn sizing(&self) -> [Option<&Formula>; 3] {
        [Some(&self.count), self.drop_lowest.as_ref(), self.drop_highest.as_ref()]
    }

    pub fn size_reads(&self) -> Slots {
        self.sizing().into_iter().flatten().fold(0, |reads, formula| reads | formula.reads)
    }

    /// Whether each throw of a die goes into the tallies by itself.
    pub fn feeds_each_throw(&self) -> bool {
        self.explode.is_some() && !self.compounds
    }

    pub fn counts_alike(&self) -> bool {
        self.formulas().any(|formula| formula.depends_on(ALIKE))
    }

    /// Those that bear on the result.
    pub fn rules(&self) -> impl Iterator<Item = &Formula> {
        let sides = if let Faces::Sides(sides) = &self.faces { Some(sides) } else { None };
        let others = [sides, self.reroll.as_ref(), self.explode.as_ref(), self.rank.as_ref()];
        self.sizing().into_iter().chain(others).flatten().chain(self.feeds.iter().map(|(_, formula)| formula))
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.rules().chain(self.marks.iter().map(|(_, formula)| formula)).chain(&self.shown)
    }
}
