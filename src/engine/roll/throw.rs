//! The result of one roll, be it of notation or of a game.

use std::ops::Range;

use super::look::Look;
use super::outcome::{Outcome, Tone};
use super::step::{Role, Step};
use crate::engine::wording::{Key, Phrase, Symbols};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Throw {
    pub total: i64,
    pub outcome: Option<Outcome>,
    /// Every die, in the order drawn. A die's place in this list is its id.
    pub dice: Vec<DieRoll>,
    /// The dice that are written together, in the order in which they are written.
    pub groups: Vec<Group>,
    pub details: Vec<Detail>,
    /// The throws that it is made of, if it has stages.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DieRoll {
    pub kind: DieKind,
    pub draw: Draw,
    /// The second draw of a `d00` or a `dd66`.
    pub units: Option<Draw>,
    /// The number on the face.
    pub shown: i64,
    /// What the face bears in place of that number.
    pub symbols: Option<Symbols>,
    /// What it counts as after compounding, penetration, floor and ceiling.
    pub value: i64,
    pub fate: Fate,
    pub exploded: bool,
    pub mark: Mark,
    /// It stayed from the roll that this one follows, and was not drawn again.
    pub is_held: bool,
}

/// One face, from 1 to `sides`, before any mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub sides: u32,
    pub face: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DieKind {
    /// Known by its number of sides.
    Plain,
    Fate,
    /// Its faces were listed, as in `d{2,4,8}`.
    Custom,
    /// A tens die and a units die, from 1 to 100.
    Percentile,
    /// Two dice that are read as digits, as in `dd66`.
    Digits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Dropped,
    Rerolled,
    /// Added by `!!` into the next die that is kept or dropped.
    Merged,
}

/// What a face means to the player. Only a die that is kept has a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    /// It stands out under a game's rules.
    Strong,
    Success,
    DoubleSuccess,
    /// It takes a success away.
    Failure,
    /// It may set off something bad, such as a panic.
    Danger,
    /// The best face of a d20: its 20, or its 1 where low is good.
    Best,
    Worst,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// What a game calls these dice, such as a vampire's hunger dice.
    pub name: Option<Phrase>,
    pub look: Look,
    /// The ids of the dice that gave this group its count or its sides.
    pub setup: Range<usize>,
    pub dice: Range<usize>,
}

/// A fact beside the total and the outcome, such as the number of raises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub key: Key,
    /// `{0}` stands for the first of the numbers, and `{+0}` for it with its sign.
    pub text: Phrase,
    pub numbers: Vec<i64>,
}

impl DieRoll {
    /// A numbered die that counts as it fell.
    pub fn plain(draw: Draw) -> Self {
        Self {
            kind: DieKind::Plain,
            draw,
            units: None,
            shown: draw.face.into(),
            symbols: None,
            value: draw.face.into(),
            fate: Fate::Kept,
            exploded: false,
            mark: Mark::None,
            is_held: false,
        }
    }

    /// In the order drawn.
    pub fn draws(&self) -> impl Iterator<Item = Draw> {
        [self.draw].into_iter().chain(self.units)
    }

    /// Whether the next in the list is another throw of this same die.
    pub fn goes_on(&self) -> bool {
        self.exploded || self.fate == Fate::Rerolled
    }

    /// The face as players read it.
    pub fn face(&self) -> String {
        match (self.symbols, self.kind, self.units) {
            (Some(symbols), ..) => symbols.to_string(),
            (_, DieKind::Fate, _) => ["−", "0", "+"][(self.draw.face as usize + 2) % 3].to_owned(),
            (_, DieKind::Percentile, Some(units)) => format!("{}0+{}", self.draw.face % 10, units.face % 10),
            _ => self.shown.to_string(),
        }
    }
}

impl Throw {
    /// Every new draw in order, with whether it counts towards the total.
    pub fn draws(&self) -> Vec<(Draw, bool)> {
        let mut draws = Vec::with_capacity(self.dice.len());
        let mut chain_is_kept = true;
        for die in self.dice.iter().rev() {
            if matches!(die.fate, Fate::Kept | Fate::Dropped) {
                chain_is_kept = die.fate == Fate::Kept;
            }
            let kept = chain_is_kept && die.fate != Fate::Rerolled;
            if !die.is_held {
                draws.extend(die.units.into_iter().chain([die.draw]).map(|draw| (draw, kept)));
            }
        }
        draws.reverse();
        draws
    }

    pub fn unmark(&mut self, marks: &[Mark]) {
        self.dice.iter_mut().filter(|die| marks.contains(&die.mark)).for_each(|die| die.mark = Mark::None);
    }

    /// The d20 that the roll keeps, or that its first stage does, if that is just one.
    pub fn lone_d20(&self) -> Option<&DieRoll> {
        if let Some(first) = self.steps.first() {
            return first.throw.lone_d20().filter(|_| first.role != Role::Save);
        }
        let dice = self.groups.iter().flat_map(|group| &self.dice[group.dice.clone()]);
        let mut d20s = dice.filter(|die| die.draw.sides == 20 && die.fate == Fate::Kept);
        d20s.next().filter(|_| d20s.next().is_none())
    }

    /// A natural 20 or 1 on a [lone d20](Self::lone_d20), and what it means.
    pub fn natural(&self) -> Option<(i64, Tone)> {
        let die = self.lone_d20()?;
        match die.mark {
            Mark::Best => Some((die.shown, Tone::Triumph)),
            Mark::Worst => Some((die.shown, Tone::Disaster)),
            _ => None,
        }
    }
}
