//! A simulation: how its counts and its mean compare with what was expected.

mod sheet;

pub use self::sheet::write_csv;
use super::card::dotted;
use super::chart::{Counts, Settling};
use super::markup::length;
use super::text::{bold, phrases, small, text};
use super::{Action, Card, File, Locale, ShortDice, Text, dice, frequencies, hints, rich, roll, t};
use crate::app::{Count, Refusal, Row, Simulation};

const LISTED_TRIALS: u64 = 20;
/// The first view names this many counts.
const MOST_FEATURED: usize = 2;

/// The first view, with a chart and the trials as CSV.
pub fn illustrated(locale: Locale, simulation: &Simulation, file_limit: u64) -> Result<Card, Refusal> {
    let mut card = summary(locale, simulation);
    if simulation.frequencies.trials <= LISTED_TRIALS {
        let totals = simulation.trials().map(|throw| Ok(throw?.total.to_string()));
        let totals = totals.collect::<Result<Vec<_>, Refusal>>()?.join(", ");
        card.lines.extend((length(&totals) <= 120).then(|| t!(locale, "simulate-totals", totals = totals)));
    }
    let counts = counts(locale, simulation);
    card.lines.extend(featured(simulation, &counts).map(|named| named.line(locale)));
    card.lines.extend(counts.iter().any(Named::is_unusual).then(|| small(t!(locale, "usual-range"))));

    let mut bytes = Vec::new();
    card.lines.extend(write_csv(locale, simulation, &mut bytes, file_limit)?.map(small));
    card.files.push(File { name: "simulation.png".to_owned(), bytes: chart(locale, simulation)? });
    card.files.push(File { name: "trials.csv".to_owned(), bytes });
    let Some(dice) = ShortDice::of(&simulation.part.recipe, ShortDice::ROOM) else {
        card.attach_whole(&whole(locale, simulation)?, locale);
        return Ok(card);
    };
    let trials = simulation.frequencies.trials as u32;
    Ok(card
        .with_button(t!(locale, "button-run-again"), Action::SimulateAgain { trials, dice: dice.clone() })
        .with_button(t!(locale, "button-counts"), Action::SimulationCounts { trials, seed: simulation.seed, dice }))
}

/// With every count, and every trial where they are few.
pub fn whole(locale: Locale, simulation: &Simulation) -> Result<Card, Refusal> {
    let Simulation { part, frequencies, .. } = simulation;
    let mut card = summary(locale, simulation);
    card.lines.push(t!(locale, "simulate-sum", sum = locale.integer(frequencies.sum)));
    card.lines.extend(outcomes(locale, simulation).map(|named| named.line(locale)));
    if frequencies.trials <= LISTED_TRIALS {
        card.lines.gap();
        for throw in simulation.trials() {
            let throw = throw?;
            let dice = Some(dice::dice(locale, &part.recipe, &throw)).filter(|dice| dice.length() <= 90);
            card.lines.push(text![bold(roll::result(locale, &part.recipe, &throw)), " ", dice]);
        }
    }
    card.lines.push(small(t!(locale, "usual-range")));
    card.lines.push(frequencies::table(locale, "column-total", &frequencies.rows()));
    Ok(card)
}

fn summary(locale: Locale, simulation: &Simulation) -> Card {
    let Simulation { part, frequencies, .. } = simulation;
    let mut card = Card {
        header: dotted([Some(t!(locale, "simulate-title", n = frequencies.trials)), part.label.clone()]),
        footer: t!(locale, "simulate-footer", seed = simulation.seed.to_string()),
        ..Card::titled(verdict(locale, simulation))
    };
    let repeats = (part.repeat > 1).then(|| t!(locale, "each-of-repeats", n = part.repeat));
    card.lines.push(phrases![dice::reading(locale, part), repeats]);
    card.lines.extend(hints::lines(locale, part));
    card.lines.push(frequencies::means(locale, frequencies));
    card
}

/// The count of an outcome or of a total.
struct Named {
    name: Text,
    count: Count,
}

impl Named {
    fn is_unusual(&self) -> bool {
        self.count.is_unusual()
    }

    fn line(&self, locale: Locale) -> Text {
        let mark = frequencies::mark(self.count);
        let seen = rich!(locale, "simulate-count", name = self.name.clone(), n = self.count.observed);
        let expected = self.count.expected.map(|expected| match mark {
            Some(_) => t!(locale, "simulate-usually", low = expected.usual.0, high = expected.usual.1),
            None => t!(locale, "expected", mean = frequencies::expected(locale, expected, Locale::decimal)),
        });
        phrases![text![seen, mark.map(|mark| format!("\u{a0}{mark}"))], expected]
    }
}

fn outcomes(locale: Locale, simulation: &Simulation) -> impl Iterator<Item = Named> {
    let passes = simulation.passes().map(|count| Named { name: bold(t!(locale, "simulate-passes")), count });
    let each = simulation.outcomes.iter().map(move |&(outcome, count)| Named {
        name: dice::outcome(locale, &simulation.part.recipe, outcome).into(),
        count,
    });
    passes.into_iter().chain(each)
}

/// The outcomes, and then the totals.
fn counts(locale: Locale, simulation: &Simulation) -> Vec<Named> {
    let total = |Row { values, count }| Named {
        name: rich!(locale, "simulate-total", total = frequencies::run(&values)),
        count,
    };
    outcomes(locale, simulation).chain(simulation.frequencies.rows().into_iter().map(total)).collect()
}

fn verdict(locale: Locale, simulation: &Simulation) -> String {
    let mut known = counts(locale, simulation);
    known.retain(|named| named.count.expected.is_some());
    match known.iter().filter(|named| named.is_unusual()).count() {
        _ if known.is_empty() => t!(locale, "odds-too-costly"),
        0 => t!(locale, "simulate-all-usual"),
        n => t!(locale, "simulate-some-unusual", n = n, all = known.len()),
    }
}

/// The counts outside their usual range, and then the successes, or else the total that was expected most.
fn featured<'c>(simulation: &Simulation, counts: &'c [Named]) -> impl Iterator<Item = &'c Named> {
    let expected = |named: &Named| named.count.expected.map_or(0.0, |expected| expected.mean);
    let likeliest = counts.iter().max_by(|first, second| expected(first).total_cmp(&expected(second)));
    // A handful of totals is listed in full.
    let likeliest = likeliest.filter(|_| simulation.frequencies.trials > LISTED_TRIALS);
    let lead = if simulation.outcomes.is_empty() { likeliest } else { counts.first() };
    let unusual = counts.iter().filter(|named| named.is_unusual());
    unusual.chain(lead.filter(|named| !named.is_unusual())).take(MOST_FEATURED)
}

/// The counts, and under them the mean as it settles.
pub fn chart(locale: Locale, simulation: &Simulation) -> Result<Vec<u8>, Refusal> {
    let trials = t!(locale, "simulate-title", n = simulation.frequencies.trials);
    let panel =
        frequencies::panel(format!("{} · {trials}", simulation.part.recipe.usual()), &simulation.frequencies.rows());
    let chart = Counts {
        unusual_name: Some(t!(locale, "chart-unusual")),
        settling: settling(locale, simulation),
        ..frequencies::chart(locale, "chart-total", vec![panel])
    };
    Ok(chart.png(locale.style())?)
}

fn settling(locale: Locale, Simulation { frequencies, running_mean, .. }: &Simulation) -> Option<Settling> {
    let expected = frequencies.expected_mean.as_ref().filter(|_| frequencies.trials > 1)?;
    Some(Settling {
        title: t!(locale, "chart-settling"),
        means: running_mean.clone(),
        expected: expected.to_f64(),
        caption: locale.figure(expected),
        deviation: frequencies.expected_deviation()?,
    })
}
