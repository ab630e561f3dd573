//! The lines for one roll of a command, with all its repeats.

use dashu_ratio::RBig;

use super::result::{amount, natural_sign, naturals, result, totals};
use super::{SHORT_LABEL, odds, steps};
use crate::app::PartOdds;
use crate::engine::command::Part;
use crate::engine::odds::{Chances, Figure};
use crate::engine::roll::{Role, Throw};
use crate::view::card::dotted;
use crate::view::markup::{length, shorten};
use crate::view::text::{bold, heading, joined, large, phrases, small, text, typed};
use crate::view::{Lines, Locale, Text, dice, hints, rich, t};

/// About what a line holds on a phone, beside a thumbnail. We break lines between phrases, before Discord does within.
const LINE_WIDTH: usize = 28;
const LARGE_LINE_WIDTH: usize = 17;

/// How much of a roll is written out, from the most to the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    Dice,
    Odds,
    Totals,
    Sums,
}

pub struct Section<'r> {
    pub locale: Locale,
    pub part: &'r Part,
    pub throws: &'r [Throw],
    pub odds: &'r PartOdds,
    pub depth: Depth,
}

impl Section<'_> {
    /// For a roll that has the card to itself. `word` has the last say on its first line.
    pub fn write_large_heading(&self, lines: &mut Lines, word: impl Fn(String) -> String) {
        let whole = word(self.result());
        match self.throws {
            [throw @ Throw { outcome: Some(outcome), .. }]
                if length(&whole) > LARGE_LINE_WIDTH
                    && let Some(amount) = amount(self.locale, &self.part.recipe, throw) =>
            {
                lines.push(large(word(amount)));
                lines.push(heading(dice::outcome(self.locale, &self.part.recipe, *outcome)));
            }
            _ => lines.push(large(whole)),
        }
        lines.extend(naturals(self.locale, self.throws.iter()).into_iter().map(heading));
    }

    /// For one roll among several.
    pub fn write_heading(&self, lines: &mut Lines, label: Option<&str>) {
        lines.push(heading(phrases![label.map(|label| self.label(label)), self.result()]));
        lines.extend(naturals(self.locale, self.throws.iter()).into_iter().map(bold));
    }

    pub fn label(&self, label: &str) -> Text {
        if self.depth == Depth::Dice { typed(label) } else { typed(&shorten(label, SHORT_LABEL)) }
    }

    pub fn write_body(&self, lines: &mut Lines) {
        lines.extend(dice::game_title(self.locale, &self.part.recipe).map(small));
        match self.throws {
            [_] if self.depth == Depth::Sums => {}
            [throw] => {
                self.write_dice(lines, throw);
                self.write_odds(lines, throw);
            }
            _ => self.write_repeats(lines),
        }
        lines.extend(hints::lines(self.locale, self.part));
    }

    fn result(&self) -> String {
        let passes = |throw: &&Throw| throw.outcome.is_some_and(|outcome| outcome.passes());
        match self.throws {
            [throw] => result(self.locale, &self.part.recipe, throw),
            all if self.odds.outcomes.iter().any(|(outcome, _)| outcome.passes()) => {
                let id =
                    if self.part.recipe.first_role() == Some(Role::ToHit) { "repeats-hit" } else { "repeats-passed" };
                t!(self.locale, id, n = all.iter().filter(passes).count(), all = all.len())
            }
            all if self.depth == Depth::Sums => t!(self.locale, "many-rolls", n = all.len()),
            all => totals(self.locale, all.iter(), natural_sign),
        }
    }

    fn chances(&self, index: usize) -> Option<&Chances> {
        self.odds.chances.get(index)?.as_ref()
    }

    fn write_dice(&self, lines: &mut Lines, throw: &Throw) {
        let Self { locale, part, .. } = *self;
        let reading = dice::notation(locale, part);
        match (self.depth == Depth::Dice).then(|| dice::dice(locale, &part.recipe, throw)) {
            dice if !throw.steps.is_empty() => {
                lines.push(small(reading));
                steps::write(locale, lines, &part.recipe, throw, dice.is_some());
            }
            Some(dice) if length(&reading.plain()) + length(&dice.plain()) < LINE_WIDTH - 2 => {
                lines.push(rich!(locale, "read-as", reading = reading, dice = dice));
            }
            dice => lines.extend([reading].into_iter().chain(dice)),
        }
        let details = joined(dice::details(locale, throw).into_iter().chain(self.margin(throw)), " · ");
        lines.extend((!details.is_empty()).then_some(details));
    }

    /// How far the total is from the nearest one that passes, or from the last that would have.
    fn margin(&self, throw: &Throw) -> Option<String> {
        let passing = self.part.recipe.check()?.range();
        let margin = passing.start().abs_diff(throw.total).min(passing.end().abs_diff(throw.total));
        Some(t!(self.locale, if throw.outcome?.passes() { "check-passed" } else { "check-failed" }, margin = margin))
    }

    /// The figure that a player most wants is in bold, and the others are in small print.
    fn write_odds(&self, lines: &mut Lines, throw: &Throw) {
        let Self { locale, part, odds, .. } = *self;
        // A follow-up that threw no die of this roll left nothing to chance.
        if !throw.dice.is_empty() && throw.dice.iter().all(|die| die.is_held) {
            return;
        }
        let to_pass = odds::to_pass(locale, &part.recipe, odds);
        let has_lead = to_pass.is_some();
        lines.extend(to_pass);
        lines
            .extend(throw.outcome.and_then(|outcome| odds::of_outcome(locale, &part.recipe, outcome, odds)).map(small));
        match self.chances(0) {
            // Its new dice could not change its damage.
            Some(chances)
                if part.recipe.deals_damage() && part.recipe.held_count() > 0 && chances.exactly.ends().0.is_one() =>
            {
                return;
            }
            // Nobody needs the chance of dealing at least nothing.
            Some(_) if part.recipe.deals_damage() && throw.total == 0 => {}
            Some(chances) => {
                let as_good = |style| odds::as_good(locale, &part.recipe, throw.total, chances, style);
                lines.push(if has_lead { small(as_good(Text::from)) } else { as_good(bold) });
                lines.push(small(odds::exactly(locale, throw.total, locale.chance_with_fraction(&chances.exactly))));
            }
            None => lines.push(small(t!(locale, "odds-too-costly"))),
        }
        lines.extend(odds::average(locale, odds).map(small));
    }

    fn write_repeats(&self, lines: &mut Lines) {
        let Self { locale, part, throws, odds, depth } = *self;
        if depth < Depth::Sums {
            lines.push(text![throws.len().to_string(), " × ", dice::notation(locale, part)]);
        }
        if depth <= Depth::Odds {
            throws.iter().enumerate().for_each(|(index, throw)| self.write_repeat(lines, throw, self.chances(index)));
        } else if depth == Depth::Totals {
            lines.push(dotted(throws.iter().map(|throw| Some(locale.integer(throw.total)))));
        }
        lines.extend(self.sum());
        lines.extend(
            odds::to_pass(locale, &part.recipe, odds).map(|chance| rich!(locale, "chance-each", chance = chance)),
        );
        lines.extend(self.outcome_counts().map(small));
        lines.extend(odds::average(locale, odds).map(small));
        if (0..throws.len()).any(|index| self.chances(index).is_none()) {
            lines.push(small(t!(locale, "odds-too-costly")));
        }
    }

    fn write_repeat(&self, lines: &mut Lines, throw: &Throw, chances: Option<&Chances>) {
        let Self { locale, part: Part { recipe, .. }, .. } = *self;
        if !throw.steps.is_empty() {
            lines.push(bold(result(locale, recipe, throw)));
            return steps::write(locale, lines, recipe, throw, self.depth == Depth::Dice);
        }
        let dice = (self.depth == Depth::Dice).then(|| text![" ", dice::dice(locale, recipe, throw)]);
        let outcome = throw.outcome.map(|outcome| dice::outcome(locale, recipe, outcome));
        let details = joined(dice::details(locale, throw), " · ");
        lines.push(phrases![text![bold(locale.integer(throw.total)), dice], outcome, details]);
        lines.extend(chances.map(|chances| {
            let exactly = odds::exactly(locale, throw.total, locale.chance(&chances.exactly));
            small(phrases![exactly, odds::as_good(locale, recipe, throw.total, chances, Text::from)])
        }));
    }

    /// Damage and ability scores add up. Checks do not, and a lone d20 is a check even with no target.
    fn sum(&self) -> Option<String> {
        let is_check = |throw: &Throw| throw.outcome.is_some() || throw.lone_d20().is_some();
        // The damage of attacks is added up at the end of the card.
        if self.part.recipe.deals_damage() || self.throws.iter().any(is_check) {
            return None;
        }
        let sum: i128 = self.throws.iter().map(|throw| i128::from(throw.total)).sum();
        let mean = Figure::Exact(RBig::from_parts(sum.into(), self.throws.len().into()));
        Some(t!(self.locale, "sum-and-mean", sum = self.locale.integer(sum), mean = self.locale.figure(&mean)))
    }

    /// How often each outcome came, where there are more of them than passing and failing.
    fn outcome_counts(&self) -> impl Iterator<Item = String> {
        let Self { locale, part, throws, odds, .. } = *self;
        odds.outcomes.iter().filter(move |_| odds.outcomes.len() > 2).filter_map(move |(outcome, chance)| {
            let n = throws.iter().filter(|throw| throw.outcome == Some(*outcome)).count();
            let chance = locale.chance(chance.as_ref().filter(|_| n > 0)?);
            let outcome = dice::outcome_name(locale, &part.recipe, *outcome);
            Some(t!(locale, "outcome-count", outcome = outcome, n = n, chance = chance))
        })
    }
}
