//! The chances of rows, of cards, and of a tally of faces.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::{Answer, Oracle, Row};
use crate::engine::command::Part;
use crate::engine::notation::{Comparison, Condition};
use crate::engine::odds::{self, Budget, Figure};

/// For more rows than this, the whole distribution costs less than a question for each.
const FEW_ROWS: usize = 4;

impl Oracle {
    /// The totals that bring up a row. The first and last rows also take what falls beyond the table.
    pub fn totals_of(&self, from: i64, to: i64) -> RangeInclusive<i64> {
        let Some((low, high)) = self.ends else { return from..=to };
        (if from <= low { i64::MIN } else { from })..=(if to >= high { i64::MAX } else { to })
    }
}

impl Part {
    /// The chance of each of these rows on one throw. `None` is a figure that was too costly.
    pub fn row_chances(&self, rows: impl Iterator<Item = (i64, i64)>, budget: &Budget) -> Vec<Option<Figure>> {
        let Some(oracle) = &self.oracle else { return Vec::new() };
        let rows: Vec<_> = rows.map(|(from, to)| oracle.totals_of(from, to)).collect();
        let whole = (rows.len() > FEW_ROWS).then(|| self.recipe.table(budget)).flatten();
        let Some(whole) = whole.filter(|whole| whole.beyond().is_zero()) else {
            return rows.into_iter().map(|totals| self.chance_of(totals, budget)).collect();
        };
        let mut totals = Vec::new();
        let mut ways_below = vec![UBig::ZERO];
        for (total, ways) in whole.rows() {
            ways_below.push(&ways_below[totals.len()] + ways);
            totals.push(total);
        }
        let chance = |row: RangeInclusive<i64>| {
            let start = totals.partition_point(|total| total < row.start());
            let end = totals.partition_point(|total| total <= row.end()).max(start);
            Some(Figure::ratio(&ways_below[end] - &ways_below[start], whole.denominator()))
        };
        rows.into_iter().map(chance).collect()
    }

    /// Every row of its table or word die, with its chance on one throw.
    pub fn rows_with_chances(&self, budget: &Budget) -> Option<Vec<(Row, Option<Figure>)>> {
        let rows = &self.oracle.as_ref()?.table.as_ref()?.rows;
        Some(rows.iter().cloned().zip(self.row_chances(rows.iter().map(|row| (row.from, row.to)), budget)).collect())
    }

    fn chance_of(&self, totals: RangeInclusive<i64>, budget: &Budget) -> Option<Figure> {
        let condition = match totals.into_inner() {
            (i64::MIN, i64::MAX) => return Some(Figure::ratio(1, &UBig::ONE)),
            (i64::MIN, to) => Condition::new(Comparison::AtMost, to),
            (from, i64::MAX) => Condition::new(Comparison::AtLeast, from),
            (from, to) if from == to => Condition::new(Comparison::Equal, from),
            (from, to) => Condition::new(Comparison::UpTo(to), from),
        };
        odds::chance_of(self.recipe.expression(budget)?, condition, budget)
    }

    /// For each throw, the chance of each of its answers.
    pub fn answer_chances(&self, budget: &Budget) -> Vec<Vec<Option<Figure>>> {
        let Some(oracle) = &self.oracle else { return Vec::new() };
        let rows = oracle.answers.iter().flatten().filter(|answer| answer.share.is_none());
        let mut of_rows = self.row_chances(rows.map(|answer| (answer.from, answer.to)), budget).into_iter();
        let mut chance = |answer: &Answer| match answer.share {
            Some((copies, cards)) => (cards > 0).then(|| Figure::ratio(copies, &cards.into())),
            None => of_rows.next().flatten(),
        };
        oracle.answers.iter().map(|answers| answers.iter().map(&mut chance).collect()).collect()
    }
}

/// The chance that a die of so many `sides` gives these answers, in any order.
pub fn tally_chance<'a>(answers: impl Iterator<Item = &'a Answer>, sides: usize) -> Figure {
    let mut seen: Vec<i64> = Vec::new();
    let mut ways = UBig::ONE;
    for answer in answers {
        seen.push(answer.from);
        // The multinomial coefficient is whole after each step.
        let alike = seen.iter().filter(|&&from| from == answer.from).count();
        ways = ways * seen.len() / alike * (answer.to.abs_diff(answer.from) + 1);
    }
    Figure::ratio(ways, &UBig::from(sides.max(1)).pow(seen.len()))
}
