//! Holds the solver to the roller, which is driven through every sequence of faces.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use dashu_ratio::RBig;

use super::{SMALL_POOLS, exact, fraction, game, try_game};
use crate::engine::games::{Game, catalog};
use crate::engine::odds::Budget;
use crate::engine::roll::Faces;
use crate::engine::roll::{Outcome, Seeded};

const MOST_ROLLS: usize = 20_000;
/// Of one game, once one of its rolls has been listed.
const ENOUGH_ROLLS: usize = 5_000;
/// A roll is followed no further once it is this unlikely, or nearly so and long. Only dice that explode get there.
const RAREST: u64 = 1_000_000;
const LONG: usize = 6;

/// Each result, with how many rolls give it at each odds against. It is `None` for rolls that went on for too long.
type Census = BTreeMap<(Option<(i64, Option<String>)>, u64), u64>;

/// `None` if there are more than `most` rolls.
fn every_roll(game: &Game, most: usize) -> Option<Census> {
    let mut census = Census::new();
    let mut listed = 0;
    let mut unfinished = VecDeque::from([(1, Vec::new())]);
    while let Some((one_in, faces)) = unfinished.pop_front() {
        let mut script = Faces::new(&faces);
        let result = game.trial(&mut script).ok();
        match script.wanted.filter(|_| one_in < if faces.len() < LONG { RAREST } else { RAREST / 10 }) {
            Some(sides) => {
                unfinished.extend((1..=sides).map(|face| (one_in * u64::from(sides), [&faces[..], &[face]].concat())));
            }
            None => {
                let key = |outcome: Outcome| outcome.key.to_string();
                *census.entry((result.map(|(total, outcome)| (total, outcome.map(key))), one_in)).or_default() += 1;
                listed += 1;
            }
        }
        if listed + unfinished.len() > most {
            return None;
        }
    }
    Some(census)
}

/// Returns how many rolls there were, or `None` if there are more than `most`.
///
/// Every figure must be exact. It must equal what was counted, give or take the rolls that went on for too long.
pub fn assert_odds_match_roller(game: &Game, most: usize) -> Option<usize> {
    let census = every_roll(game, most)?;
    let mut totals = BTreeMap::new();
    let mut outcomes = BTreeMap::new();
    let mut unfinished = RBig::ZERO;
    for ((result, one_in), count) in &census {
        let chance = fraction(*count, *one_in);
        let Some((total, outcome)) = result else {
            unfinished += chance;
            continue;
        };
        *totals.entry(*total).or_insert(RBig::ZERO) += &chance;
        if let Some(outcome) = outcome {
            *outcomes.entry(outcome.clone()).or_insert(RBig::ZERO) += chance;
        }
    }
    assert!(unfinished < fraction(1_u8, 100_u8), "{game}");
    let agrees = |counted: &RBig, solved: RBig| *counted <= solved && solved <= counted + &unfinished;
    let budget = Budget::unlimited();
    let mut below = RBig::ZERO;
    for (&total, counted) in &totals {
        let chances = game.chances(total, &budget).unwrap();
        below += counted;
        assert!(agrees(counted, exact(Some(chances.exactly))), "{game} = {total}");
        assert!(agrees(&below, exact(Some(chances.at_most))), "{game} <= {total}");
    }
    for (outcome, chance) in game.outcomes(&budget) {
        let counted = outcomes.remove(&*outcome.key).unwrap_or(RBig::ZERO);
        assert!(agrees(&counted, exact(chance)), "{game}: {outcome:?}");
    }
    assert_eq!(outcomes, BTreeMap::new(), "{game} has outcomes that it does not list");
    Some(census.values().sum::<u64>() as usize)
}

/// About how many rolls there are, from the dice of one of them.
fn size(game: &Game) -> u64 {
    let dice = game.roll(&mut Seeded::new(1)).unwrap().dice;
    dice.iter().fold(1, |rolls: u64, die| rolls.saturating_mul(die.draw.sides.into()))
}

#[test]
fn every_game_agrees_with_every_roll_of_its_roller() {
    let mut unlisted = Vec::new();
    for definition in catalog::all().filter(|definition| !definition.is_shorthand()) {
        let texts = definition.about.examples.iter().chain(definition.cases.iter().map(|case| &case.roll));
        let texts: BTreeSet<_> = texts.filter_map(|text| Some(try_game(text, &[])?.to_string())).collect();
        let mut games: Vec<_> = texts.iter().map(|text| game(text)).collect();
        games.sort_by_cached_key(size);
        let mut listed = 0;
        for game in games.iter().filter(|game| size(game) <= MOST_ROLLS as u64) {
            let most = if listed == 0 { MOST_ROLLS } else { ENOUGH_ROLLS.saturating_sub(listed) };
            listed += assert_odds_match_roller(game, most).unwrap_or(0);
        }
        unlisted.extend((listed == 0).then(|| definition.about.key.clone()));
    }
    assert!(unlisted.is_empty(), "{unlisted:?} need an example or a case with fewer dice");
}

#[test]
fn small_pools_agree_with_every_roll_of_the_roller() {
    for text in SMALL_POOLS {
        assert!(assert_odds_match_roller(&game(text), MOST_ROLLS).is_some(), "{text} is not small");
    }
}
