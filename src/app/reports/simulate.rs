//! Many seeded trials of one roll. They are not game rolls, and are not logged.

use crate::app::{Allowance, Count, Denial, Frequencies, Refusal, Subject};
use crate::engine::command::Part;
use crate::engine::odds::{Budget, Figure};
use crate::engine::roll::{Outcome, RollError, Roller, Seeded, Throw, random_bytes};

pub struct Simulation {
    pub part: Part,
    pub seed: u32,
    pub frequencies: Frequencies,
    pub outcomes: Vec<(Outcome, Count)>,
    /// The mean after so many trials: after each of the first, and then ever more rarely, up to the last.
    pub running_mean: Vec<(u64, f64)>,
}

impl Simulation {
    pub const MOST_TRIALS: u32 = 1_000_000;
    pub const MOST_DRAWS: u32 = 20_000_000;
    const TRIALS_BETWEEN_REPORTS: u32 = 1_024;

    /// Draws a seed if there is none. `progress` hears how many trials are done.
    pub fn run(
        Subject(part): Subject,
        trials: i64,
        seed: Option<u32>,
        allowance: Allowance,
        mut progress: impl FnMut(u32),
    ) -> Result<Self, Refusal> {
        if part.oracle.is_some() {
            return Err(crate::app::TableDenial::NotNumbers.into());
        }
        let trials = u32::try_from(trials)
            .ok()
            .filter(|trials| (1..=Self::MOST_TRIALS).contains(trials))
            .ok_or(Denial::Trials)?;
        let most = (f64::from(Self::MOST_DRAWS) / part.recipe.cost.draws.max(1.0) + 1e-6) as u32;
        if trials > most {
            return Err(Denial::TrialDraws { most }.into());
        }
        // Writing out the trials costs more than rolling them.
        let mut gauge = allowance.gauge();
        gauge.spend((f64::from(trials) * (1_000.0 + 200.0 * part.recipe.cost.draws)) as u64)?;
        let seed = seed.map_or_else(|| random_bytes().map(u32::from_be_bytes), Ok)?;
        let chances = allowance.odds(Budget::stats(), |budget| part.recipe.outcomes(budget))?;
        let mut outcomes: Vec<_> = chances.into_iter().map(|(outcome, chance)| (outcome, 0, chance)).collect();
        let mut dice = Seeded::new(seed);
        let mut roller = Roller::default();
        let mut totals = Vec::with_capacity(trials as usize);
        for trial in 0..trials {
            let (total, outcome) = part.recipe.trial(&mut roller, &mut dice)?;
            totals.push(total);
            if let Some((_, count, _)) = outcomes.iter_mut().find(|(known, ..)| Some(*known) == outcome) {
                *count += 1;
            }
            if trial % Self::TRIALS_BETWEEN_REPORTS == 0 {
                progress(trial);
                gauge.spend(0)?;
            }
        }
        let counted = |(outcome, observed, chance): (_, _, Option<Figure>)| {
            (outcome, Count::new(observed, trials.into(), chance.as_ref().map(Figure::to_f64)))
        };
        Ok(Self {
            outcomes: outcomes.into_iter().map(counted).collect(),
            running_mean: running_mean(&totals),
            frequencies: Frequencies::new(&part.recipe, totals, allowance)?,
            part,
            seed,
        })
    }

    /// Every kind of success together, where there are several kinds.
    pub fn passes(&self) -> Option<Count> {
        let passing: Vec<_> = self.outcomes.iter().filter(|(outcome, _)| outcome.passes()).collect();
        let observed = passing.iter().map(|(_, count)| count.observed).sum();
        let expected: Option<f64> = passing.iter().map(|(_, count)| Some(count.expected?.mean)).sum();
        let trials = self.frequencies.trials;
        (passing.len() > 1).then(|| Count::new(observed, trials, expected.map(|mean| mean / trials as f64)))
    }

    /// The same trials again, one at a time, with their dice.
    pub fn trials(&self) -> impl Iterator<Item = Result<Throw, RollError>> {
        let mut dice = Seeded::new(self.seed);
        (0..self.frequencies.trials).map(move |_| self.part.recipe.roll(&mut dice))
    }
}

/// Each point is about 3% further on than the last, which is even on a logarithmic axis.
fn running_mean(totals: &[i64]) -> Vec<(u64, f64)> {
    let mut points = Vec::new();
    let mut sum = 0;
    let mut done = 0;
    while done < totals.len() {
        let next = (done + 1 + done / 32).min(totals.len());
        sum += totals[done..next].iter().map(|&total| i128::from(total)).sum::<i128>();
        done = next;
        points.push((done as u64, sum as f64 / done as f64));
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_running_mean_follows_the_trials_in_the_order_rolled() {
        let subject = Subject::read("2d6").unwrap();
        let simulation = Simulation::run(subject, 5_000, Some(42), Allowance::Unlimited, drop).unwrap();
        let totals: Vec<_> = simulation.trials().map(|throw| throw.unwrap().total).collect();
        for &(trials, mean) in &simulation.running_mean {
            assert_eq!(mean, totals[..trials as usize].iter().sum::<i64>() as f64 / trials as f64);
        }
        let counts: Vec<_> = simulation.running_mean.iter().map(|point| point.0).collect();
        assert!(counts.starts_with(&[1, 2, 3]) && counts.ends_with(&[5_000]) && counts.len() < 250, "{counts:?}");
    }
}
