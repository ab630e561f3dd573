//! How lucky one total is.

use std::collections::HashMap;

use crate::audit::statistics::Sides;
use crate::engine::command::Recipe;
use crate::engine::odds::{Budget, Chances, Figure};

/// A total, and the chance of one at least as extreme.
#[derive(Clone, Debug)]
pub struct Rarity {
    pub notation: String,
    pub total: i64,
    /// The chance is of this total or more, rather than of this total or less.
    pub high: bool,
    pub chance: Figure,
    /// The chance as a float, for ranking.
    pub(super) tail: f64,
}

pub struct Score {
    /// The chance of a worse total, plus half the chance of this one.
    pub mid_chance: f64,
    pub sum_of_cubes: f64,
    pub sides: Option<Sides>,
    pub rarity: Rarity,
}

impl Score {
    pub fn is_certain(&self) -> bool {
        self.rarity.chance.ends().0.is_one()
    }

    pub fn side(&self) -> i64 {
        side(self.mid_chance)
    }
}

/// The scores of one notation's totals, each worked out once.
#[derive(Default)]
pub struct Scores {
    /// By position in the command, and total.
    totals: HashMap<(usize, i64), Option<Score>>,
    sides: HashMap<usize, Option<Sides>>,
}

impl Scores {
    pub fn has(&self, position: usize, total: i64) -> bool {
        self.totals.contains_key(&(position, total))
    }

    /// `None` if the odds are too costly.
    pub fn get(&mut self, position: usize, recipe: &Recipe, total: i64, budget: &Budget) -> Option<&Score> {
        let score = self.totals.entry((position, total)).or_insert_with(|| {
            let chances = recipe.chances(total, budget)?;
            Some(Score {
                mid_chance: if recipe.rolls_under() { 1.0 - mid_chance(&chances) } else { mid_chance(&chances) },
                sum_of_cubes: recipe.sum_of_cubes(budget)?,
                sides: *self.sides.entry(position).or_insert_with(|| sides(recipe, budget)),
                rarity: rarity(recipe, total, chances),
            })
        });
        score.as_ref()
    }
}

fn mid_chance(chances: &Chances) -> f64 {
    (1.0 - chances.at_least.to_f64() + chances.at_most.to_f64()) / 2.0
}

/// 1 above a half, −1 below it, and 0 within rounding error of it.
fn side(mid_chance: f64) -> i64 {
    let lead = mid_chance - 0.5;
    if lead.abs() < 1e-9 { 0 } else { lead.signum() as i64 }
}

fn rarity(recipe: &Recipe, total: i64, Chances { at_least, at_most, .. }: Chances) -> Rarity {
    let high = at_least.to_f64() < at_most.to_f64();
    let chance = if high { at_least } else { at_most };
    // A chance that depends on held dice would mislead beside the notation alone, so it is never shown.
    let tail = if recipe.held_count() > 0 { 1.0 } else { chance.to_f64() };
    Rarity { notation: recipe.usual(), total, high, tail, chance }
}

/// Every total above the median scores over a half and every total below it under, so only the median is in doubt.
fn sides(recipe: &Recipe, budget: &Budget) -> Option<Sides> {
    let median = recipe.chances(recipe.summary(budget).median?, budget)?;
    let share = |wanted| if side(mid_chance(&median)) == wanted { median.exactly.to_f64() } else { 0.0 };
    let high = 1.0 - median.at_most.to_f64() + share(1);
    let low = 1.0 - median.at_least.to_f64() + share(-1);
    Some(if recipe.rolls_under() { Sides { good: low, poor: high } } else { Sides { good: high, poor: low } })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Subject;
    use crate::engine::command::Command;
    use crate::engine::roll::{Draw, Seeded};

    #[test]
    fn rerolling_the_lowest_die_is_neither_lucky_nor_unlucky_on_average() {
        for (text, seed) in [("4d6dl1", 1), ("2d20kh1 vs 15", 2), ("v5 6 h2", 3), ("sets(5d6)", 4)] {
            let command = Command::read(text).unwrap();
            let throws = command.roll(&mut Seeded::new(seed)).unwrap();
            let dice = &throws[0][0].dice;
            let lowest = (0..dice.len()).min_by_key(|&id| dice[id].shown).unwrap();
            let next = command.follow(&throws, &format!("reroll {}", lowest + 1).parse().unwrap()).unwrap();
            let sides = dice[lowest].draw.sides;
            let score = |face| {
                let total = next.replay(&[Draw { sides, face }]).unwrap()[0][0].total;
                Scores::default().get(0, &next.parts[0].recipe, total, &Budget::stats()).unwrap().mid_chance
            };
            let mean = (1..=sides).map(score).sum::<f64>() / f64::from(sides);
            assert!((mean - 0.5).abs() < 1e-12, "{text}: {mean}");
        }
    }

    #[test]
    fn the_chances_of_a_good_and_a_poor_roll_are_those_of_the_totals_that_score_so() {
        let budget = Budget::stats();
        for text in ["1d20", "2d6", "2d20kh1", "1d1", "3d10>=10", "2d20kl1 <= 12", "blades 2"] {
            let recipe = Subject::read(text).unwrap().0.recipe;
            let mut scores = Scores::default();
            let mut by_side = [0.0; 3];
            for (total, chance) in recipe.shape(&budget).unwrap().bins {
                by_side[(scores.get(0, &recipe, total, &budget).unwrap().side() + 1) as usize] += chance;
            }
            let Sides { good, poor } = sides(&recipe, &budget).unwrap();
            assert!((good - by_side[2]).abs() < 1e-12 && (poor - by_side[0]).abs() < 1e-12, "{text}: {by_side:?}");
        }
    }
}
