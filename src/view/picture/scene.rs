//! Chooses what a picture shows: every die where there is room, or else a tally, or else the first dice.

use std::collections::BTreeMap;

use super::die::{self, Die, Pairs};
use crate::app::Roll;
use crate::engine::command::Part;
use crate::view::Locale;

/// Four rows of the smallest dice that can be read on a phone.
pub const MOST_DICE: usize = 40;
const MOST_TALLIED: usize = 30;
/// With the count of the others, these fill two rows.
const FIRST_DICE: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scene {
    /// The dice of each throw that has any.
    Throws(Vec<Vec<Die>>),
    /// Each face, and how many dice show it.
    Tally(Vec<(Die, usize)>),
    /// The first dice, and how many are not shown.
    First { dice: Vec<Die>, others: usize },
}

impl Scene {
    pub fn of(locale: Locale, roll: &Roll) -> Option<Self> {
        // The number on a word die, or a card's place, would only mislead.
        if roll.command.parts.iter().any(Part::has_word_faces) {
            return None;
        }
        let throws =
            |pairs| roll.each_throw().map(move |(part, throw)| die::of_throw(locale, &part.recipe, throw, pairs));
        let rolled = roll.each_throw().flat_map(|(_, throw)| &throw.dice);
        match rolled.map(|die| 1 + usize::from(die.units.is_some())).sum() {
            0 => None,
            1..=MOST_DICE => Some(Self::Throws(throws(Pairs::Apart).filter(|dice| !dice.is_empty()).collect())),
            _ => {
                let dice: Vec<_> = throws(Pairs::AsOne).flatten().collect();
                Some(tally(&dice).unwrap_or_else(|| first(&dice)))
            }
        }
    }
}

fn tally(dice: &[Die]) -> Option<Scene> {
    let mut counts = BTreeMap::new();
    for &die in dice {
        *counts.entry(die).or_default() += 1;
        if counts.len() > MOST_TALLIED {
            return None;
        }
    }
    Some(Scene::Tally(counts.into_iter().collect()))
}

/// A natural 20 or 1 is shown however late it came, and a die that counts goes before one that does not.
fn first(dice: &[Die]) -> Scene {
    let mut places: Vec<_> = (0..dice.len()).collect();
    let mut naturals = Vec::new();
    for (place, die) in dice.iter().enumerate().filter(|(_, die)| die.verdict.is_natural()) {
        if naturals.iter().all(|&known: &usize| dice[known].verdict != die.verdict) {
            naturals.push(place);
        }
    }
    places.sort_by_key(|place| (!naturals.contains(place), dice[*place].verdict.is_left_out()));
    places.truncate(FIRST_DICE);
    places.sort_unstable();
    Scene::First { others: dice.len() - places.len(), dice: places.into_iter().map(|place| dice[place]).collect() }
}
