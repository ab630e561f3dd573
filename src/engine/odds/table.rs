//! The exact table of an expression.

use std::sync::Arc;

use dashu_int::UBig;

use super::budget::{Budget, Meter, OverBudget};
use super::cache;
use super::distribution::{Distribution, total_ways};
use super::engine::Plan;
use super::interval::Interval;
use crate::engine::notation::Expr;

/// A table with no highest total goes on until less than one roll in this many lies beyond it.
const FAR: u64 = 1_000_000_000;

/// The ways to make each total, out of one denominator.
#[derive(Clone, Debug)]
pub struct Table {
    distribution: Arc<Distribution>,
    len: usize,
    beyond: UBig,
}

impl Table {
    /// For plain dice, the number of all their combinations.
    pub fn denominator(&self) -> &UBig {
        &self.distribution.denominator
    }

    /// Each possible total, ascending, with its ways.
    pub fn rows(&self) -> impl Iterator<Item = (i64, UBig)> {
        self.distribution.rows[..self.len].iter().cloned()
    }

    #[allow(clippy::len_without_is_empty, reason = "every roll has a total")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The ways above the last row, which are none unless there is no highest total.
    pub fn beyond(&self) -> UBig {
        self.beyond.clone()
    }

    /// The table of a distribution that is known as deeply as it needs to be.
    pub(super) fn of(distribution: Arc<Distribution>) -> Self {
        let negligible = if distribution.loose.is_empty() { UBig::ZERO } else { &distribution.denominator / FAR };
        Self::known_part(distribution).trimmed(&negligible)
    }

    /// All the rows that no loose ways can change.
    fn known_part(distribution: Arc<Distribution>) -> Self {
        let first_unknown = distribution.loose.iter().map(|loose| loose.totals.low).min().unwrap_or(i64::MAX);
        let len = distribution.rows.partition_point(|row| row.0 < first_unknown);
        let beyond = total_ways(&distribution.rows[len..]) + distribution.loose_ways();
        Self { distribution, len, beyond }
    }

    /// Drops the last rows for as long as what lies beyond stays within `negligible`.
    fn trimmed(mut self, negligible: &UBig) -> Self {
        while self.len > 1 && &self.beyond + &self.distribution.rows[self.len - 1].1 <= *negligible {
            self.len -= 1;
            self.beyond += &self.distribution.rows[self.len].1;
        }
        self
    }
}

/// `None` if the table is too costly, or has no exact form, as when there is no lowest total.
pub fn table(expr: &Expr, budget: &Budget) -> Option<Table> {
    let table = deep_enough(expr, &budget.meter_with_reserve());
    table.inspect_err(|_| budget.note_shortfall()).ok().flatten()
}

/// The table as `table` works it out, but with no cache and no budget, and with explosions followed until they are
/// rarer than one in two to the power `depth`. It is for benchmarks.
#[cfg(any(test, feature = "internals"))]
pub fn fresh_table(expr: &Expr, depth: u32) -> Option<Table> {
    let budget = Budget::unlimited();
    let distribution =
        super::engine::Engine { plan: Plan { depth, ..Plan::EXACT }, meter: &budget.meter() }.evaluate(expr);
    Some(Table::known_part(Arc::new(distribution.ok()?)))
}

fn deep_enough(expr: &Expr, meter: &Meter) -> Result<Option<Table>, OverBudget> {
    let bounds = Interval::of(expr);
    if !bounds.has_low() {
        return Ok(None);
    }
    let mut earlier_doubts = Vec::new();
    for plan in Plan::EXACT.deepening() {
        let distribution = cache::distribution(expr, plan, meter)?;
        if distribution.loose.is_empty() {
            return Ok(Some(Table::known_part(distribution)));
        }
        let doubts: Vec<_> = distribution.loose.iter().map(|loose| loose.totals.low).collect();
        if doubts == earlier_doubts {
            return Ok(None);
        }
        earlier_doubts = doubts;
        meter.spend(2.0 * distribution.pass_cost())?;
        let table = Table::known_part(distribution);
        let negligible = table.denominator() / FAR;
        if !bounds.has_high() && table.beyond <= negligible {
            return Ok(Some(table.trimmed(&negligible)));
        }
    }
    Err(OverBudget)
}
