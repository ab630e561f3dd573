//! All that `/stats` says of a roll, and of a second one to compare it with.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::Combinations;
use super::builds::{AgainstArmour, by_armour};
use crate::app::{Allowance, Denial, Refusal, TableDenial};
use crate::engine::command::oracle::Row;
use crate::engine::command::{Command, Part};
use crate::engine::games::Shelf;
use crate::engine::odds::{Budget, Chances, Figure, Shape, Summary, Table, Versus};
use crate::engine::roll::Outcome;

/// One roll whose distribution is asked for.
#[derive(Clone, Debug)]
pub struct Subject(pub Part);

impl Subject {
    pub fn of(command: Command) -> Result<Self, Denial> {
        command.into_one().map(Self).ok_or(Denial::OneRollOnly)
    }

    /// Whether it rolls on a table that only the caller may read.
    pub fn is_personal(&self) -> bool {
        let table = self.0.oracle.as_ref().and_then(|oracle| oracle.table.as_ref());
        table.is_some_and(|table| table.heading.is_personal)
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        Self::read_among(text, &[])
    }

    pub fn read_among(text: &str, added: &Shelf) -> Result<Self, Refusal> {
        Ok(Self::of(Command::read_among(text, added).map_err(Refusal::notation(text))?)?)
    }
}

/// What sums up one roll's distribution.
pub struct Overview {
    pub part: Part,
    /// `None` where there is nothing to pass, or it was too costly.
    pub chance_to_pass: Option<Figure>,
    pub summary: Summary,
    pub shape: Option<Shape>,
    /// A foe's hit points, and the chance of dealing at least that.
    pub to_drop: Option<(i64, Option<Figure>)>,
    /// Where this roll or its rival has an attack with no armour class.
    pub by_armour: Option<Vec<AgainstArmour>>,
}

/// Both rolls of a comparison face the same one.
#[derive(Clone, Copy)]
struct Foe {
    hit_points: Option<i64>,
    has_any_armour: bool,
}

pub struct Stats {
    pub main: Overview,
    pub table: Option<Table>,
    pub outcomes: Vec<(Outcome, Option<Figure>)>,
    /// The chance of a most likely total.
    pub chance_of_mode: Option<Figure>,
    pub combinations: Option<Combinations>,
    /// A total that was rolled or asked about.
    pub marked: Option<(i64, Option<Chances>)>,
    /// The outcome that was rolled.
    pub rolled: Option<Outcome>,
    pub rival: Option<(Overview, Option<Versus>)>,
    /// For a table or a word die, each row with its chance.
    pub rows: Option<Vec<(Row, Option<Figure>)>>,
}

impl Stats {
    pub fn new(
        Subject(part): Subject,
        total: Option<i64>,
        rival: Option<Subject>,
        allowance: Allowance,
    ) -> Result<Self, Refusal> {
        let parts = || [&part].into_iter().chain(rival.as_ref().map(|rival| &rival.0));
        if rival.is_some() && parts().any(|part| part.oracle.is_some()) {
            return Err(TableDenial::NotNumbers.into());
        }
        let foe = Foe {
            hit_points: parts().find_map(|part| Some(part.hit_points?.0)),
            has_any_armour: parts().any(|part| part.recipe.lacks_armour())
                && parts().all(|part| part.recipe.deals_damage()),
        };
        let rival = match rival {
            Some(Subject(rival)) => {
                let versus = allowance.odds(Budget::stats(), |budget| part.recipe.versus(&rival.recipe, budget))?;
                let overview = allowance.odds(Budget::card(), |budget| {
                    let chance_to_pass = rival.recipe.chance_to_pass(budget);
                    Overview::new(rival, chance_to_pass, foe, budget)
                })?;
                Some((overview, versus))
            }
            None => None,
        };
        let stats = allowance.odds(Budget::stats(), |budget| {
            // What was asked for comes first, so that it has the most of the budget.
            let marked = total.map(|total| (total, part.recipe.chances(total, budget)));
            let outcomes = part.recipe.outcomes(budget);
            let chance_to_pass = part.recipe.chance_to_pass(budget);
            let rows = part.rows_with_chances(budget);
            let table = part.recipe.table(budget);
            let combinations = Combinations::of(&part.recipe);
            let main = Overview::new(part, chance_to_pass, foe, budget);
            let mode = main.summary.modes.as_ref().map(|modes| modes.last);
            let chance_of_mode = mode.and_then(|mode| Some(main.part.recipe.chances(mode, budget)?.exactly));
            Self { main, table, outcomes, chance_of_mode, combinations, marked, rolled: None, rival, rows }
        })?;
        // Each row is still to be written out.
        allowance.gauge().spend(3_000 * stats.table.as_ref().map_or(0, Table::len) as u64)?;
        Ok(stats)
    }

    /// The totals that are left without the lowest and the highest tenth of all rolls, and their chance.
    pub fn usual_totals(&self) -> Option<(RangeInclusive<i64>, Figure)> {
        let table = self.table.as_ref()?;
        let all = table.denominator();
        let tenth = all / 10_u8;
        let enough = all - &tenth;
        let mut passed = UBig::ZERO;
        let mut start = None;
        for (total, ways) in table.rows() {
            let reached = &passed + ways;
            if reached > tenth {
                let (low, below) = start.get_or_insert((total, passed));
                if reached >= enough {
                    return Some((*low..=total, Figure::ratio(reached - &*below, all)));
                }
            }
            passed = reached;
        }
        None
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Overview> {
        [&self.main].into_iter().chain(self.rival.as_ref().map(|(rival, _)| rival))
    }

    /// The two chances to pass, where both rolls have one. Attacks are compared by their damage instead.
    pub fn rival_checks(&self) -> Option<[&Figure; 2]> {
        let (rival, _) = self.rival.as_ref().filter(|_| !self.rolls().any(|roll| roll.part.recipe.deals_damage()))?;
        Some([self.main.chance_to_pass.as_ref()?, rival.chance_to_pass.as_ref()?])
    }
}

/// `None` where two enclosures overlap, so that neither is known to be larger.
pub fn compare(first: &Figure, second: &Figure) -> Option<Ordering> {
    match (first, second) {
        (Figure::Exact(first), Figure::Exact(second)) => Some(first.cmp(second)),
        _ if first.ends().0 > second.ends().1 => Some(Ordering::Greater),
        _ if first.ends().1 < second.ends().0 => Some(Ordering::Less),
        _ => None,
    }
}

impl Overview {
    fn new(part: Part, chance_to_pass: Option<Figure>, foe: Foe, budget: &Budget) -> Self {
        let recipe = &part.recipe;
        let at_least = |points| recipe.chances(points, budget).map(|chances| chances.at_least);
        Self {
            by_armour: foe.has_any_armour.then(|| by_armour(recipe, foe.hit_points, budget)).flatten(),
            to_drop: foe.hit_points.map(|points| (points, at_least(points))),
            chance_to_pass,
            summary: recipe.summary(budget),
            shape: recipe.shape(budget),
            part,
        }
    }
}
