//! What one roll throws and how it is read. This is the one place that tells notation from a game.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use super::follow::{HOLDING, Hold};
use super::staged::{Form, Staged};
use crate::engine::games::{Definition, Game};
use crate::engine::notation::{Bounds, Comparison, Condition, Cost, ErrorKind, Expr, ExprKind, Formula, limits};
use crate::engine::odds::{self, Budget, Chances, Figure, Shape, Summary, Table, Totals, Versus};
use crate::engine::roll::{self, Holding, Item, Outcome, RollError, Roller, Source, Throw};

#[derive(Clone, Debug)]
pub struct Recipe {
    pub(super) kind: Kind,
    /// Of one roll.
    pub cost: Cost,
    /// The dice that stay from an earlier throw. A staged recipe has them in its stages.
    pub(super) hold: Option<Arc<Hold>>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Formula(Formula),
    Game(Game),
    Staged(Arc<Staged>),
}

impl From<Game> for Recipe {
    fn from(game: Game) -> Self {
        Self { cost: game.cost(), kind: Kind::Game(game), hold: None }
    }
}

impl From<Form> for Recipe {
    fn from(form: Form) -> Self {
        let staged = Staged::from(form);
        Self { cost: staged.cost(), kind: Kind::Staged(staged.into()), hold: None }
    }
}

/// Making and changing.
impl Recipe {
    pub(super) fn of_formula(formula: Formula) -> Result<Self, ErrorKind> {
        Ok(Self { cost: formula.cost().map_err(|error| error.kind)?, kind: Kind::Formula(formula), hold: None })
    }

    pub(super) fn of_expression(expr: Expr) -> Result<Self, ErrorKind> {
        Self::of_formula(Formula { expr, check: None })
    }

    /// With its [test](Self::test) changed by `edit`. `None` if that fails, or the test is no formula.
    pub(super) fn edited(&self, edit: impl FnOnce(&mut Expr) -> Option<()>) -> Option<Self> {
        let mut formula = self.test().formula()?.clone();
        edit(&mut formula.expr)?;
        self.with_test(Self::of_formula(formula).ok()?).ok()
    }

    pub(super) fn with_bonus(&self, bonus: i64) -> Result<Self, ErrorKind> {
        match &self.kind {
            Kind::Formula(Formula { expr, check }) => {
                Self::of_formula(Formula { expr: expr.clone().plus(bonus), check: *check })
            }
            Kind::Game(game) => game.with_bonus(bonus).map(Self::from),
            Kind::Staged(staged) => {
                self.with_test(staged.test().ok_or(ErrorKind::Unexpected)?.test().with_bonus(bonus)?)
            }
        }
    }

    pub(super) fn with_target(&self, target: i64) -> Result<Self, ErrorKind> {
        match &self.kind {
            Kind::Formula(Formula { check: Some(_), .. }) => Err(ErrorKind::TwoChecks),
            Kind::Formula(_) if target.unsigned_abs() > limits::VALUE.unsigned_abs() => Err(ErrorKind::TooLarge),
            Kind::Formula(Formula { expr, .. }) => {
                let check = Some(Condition::new(Comparison::AtLeast, target));
                Self::of_formula(Formula { expr: expr.clone(), check })
            }
            Kind::Game(game) => game.with_difficulty(target).map(Self::from),
            Kind::Staged(staged) => {
                self.with_test(staged.test().ok_or(ErrorKind::TwoChecks)?.test().with_target(target)?)
            }
        }
    }
}

/// Rolling and describing.
impl Recipe {
    pub fn roll(&self, source: &mut dyn Source) -> Result<Throw, RollError> {
        let Some(hold) = &self.hold else { return self.roll_every_die(source) };
        let mut holding = Holding::new(&hold.dice, source);
        let throw = self.roll_every_die(&mut holding)?;
        Ok(holding.mark(throw))
    }

    fn roll_every_die(&self, source: &mut dyn Source) -> Result<Throw, RollError> {
        match &self.kind {
            Kind::Formula(formula) => roll::throw(formula, source),
            Kind::Game(game) => game.roll(source),
            Kind::Staged(staged) => staged.roll(source),
        }
    }

    /// The total and the outcome that [`roll`](Self::roll) would give, for a simulation that keeps no dice.
    #[inline]
    pub fn trial(&self, roller: &mut Roller, source: &mut impl Source) -> Result<(i64, Option<Outcome>), RollError> {
        match &self.kind {
            Kind::Formula(formula) if self.hold.is_none() => {
                let total = roller.total(&formula.expr, source)?;
                Ok((total, formula.check.map(|check| Outcome::of_check(check, total))))
            }
            Kind::Game(game) if self.hold.is_none() => game.trial(source),
            _ => self.roll(source).map(|throw| (throw.total, throw.outcome)),
        }
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Kind::Formula(formula) = &self.kind { Some(formula) } else { None }
    }

    /// How a throw of this recipe is written out.
    pub fn layout<'t>(&'t self, throw: &'t Throw) -> Vec<Item<'t>> {
        match &self.kind {
            Kind::Formula(formula) => roll::formula_layout(&formula.expr, throw),
            Kind::Game(game) => game.layout(throw),
            Kind::Staged(_) => self.layout_of_steps(throw),
        }
    }

    /// The game whose words name this roll, its total and its outcomes.
    pub fn game(&self) -> Option<&Arc<Definition>> {
        match &self.kind {
            Kind::Formula(_) => None,
            Kind::Game(game) => Some(game.definition()),
            Kind::Staged(staged) => staged.test()?.game(),
        }
    }

    /// Whether the total is a plain number of successes.
    pub fn counts_successes(&self) -> bool {
        match &self.kind {
            Kind::Formula(formula) => matches!(&formula.expr.kind, ExprKind::Pool(pool) if pool.tally.is_some()),
            Kind::Game(_) | Kind::Staged(_) => false,
        }
    }

    /// The totals that pass, where the outcome is no more than that.
    pub fn check(&self) -> Option<Condition> {
        match &self.kind {
            Kind::Formula(formula) => formula.check,
            Kind::Game(_) | Kind::Staged(_) => None,
        }
    }

    /// The canonical text, spelled as people usually do, and without its held dice.
    pub fn usual(&self) -> String {
        self.text(Spelling::Usual)
    }

    pub(super) fn text(&self, spelling: Spelling) -> String {
        match &self.kind {
            Kind::Formula(formula) => spelling.of_formula(formula),
            Kind::Game(game) if spelling == Spelling::Usual => game.usual(),
            Kind::Game(game) => game.to_string(),
            Kind::Staged(staged) => staged.text(spelling),
        }
    }

    /// The canonical text without its [`check`](Self::check), which has no bearing on the total.
    pub fn without_check(&self) -> String {
        match &self.kind {
            Kind::Formula(formula) if self.hold.is_none() => formula.expr.to_string(),
            _ => self.to_string(),
        }
    }

    /// Whether a low total is the lucky one.
    pub fn rolls_under(&self) -> bool {
        match &self.kind {
            Kind::Formula(formula) => formula.check.is_some_and(Condition::rolls_under),
            Kind::Game(game) => game.rolls_under(),
            Kind::Staged(_) => false,
        }
    }

    /// The sum of the plain numbers that are added to the dice.
    pub fn flat_bonus(&self) -> i64 {
        match &self.kind {
            Kind::Formula(formula) => formula.expr.flat_bonus(),
            Kind::Game(game) => game.flat_bonus(),
            Kind::Staged(staged) => staged.test().map_or(0, Self::flat_bonus),
        }
    }

    /// The lowest and highest totals, where they are known without working out the odds.
    pub fn bounds(&self) -> Option<Bounds> {
        match &self.kind {
            Kind::Formula(formula) => Some(formula.expr.bounds()),
            Kind::Game(_) | Kind::Staged(_) => None,
        }
    }
}

/// Odds. `None` is a figure that was too costly.
impl Recipe {
    pub fn chances(&self, total: i64, budget: &Budget) -> Option<Chances> {
        match &self.kind {
            Kind::Game(game) => game.chances(total, budget),
            Kind::Formula(_) | Kind::Staged(_) => odds::chances(self.expression(budget)?, total, budget),
        }
    }

    /// Each outcome, the best first, with its chance. Empty for a roll that has none.
    pub fn outcomes(&self, budget: &Budget) -> Vec<(Outcome, Option<Figure>)> {
        match &self.kind {
            Kind::Formula(Formula { check: None, .. }) => Vec::new(),
            Kind::Formula(Formula { check: Some(check), .. }) => {
                let success = self.expression(budget).and_then(|expr| odds::chance_of(expr, *check, budget));
                let failure = success.as_ref().map(Figure::complement);
                vec![(Outcome::SUCCESS, success), (Outcome::FAILURE, failure)]
            }
            Kind::Game(game) => game.outcomes(budget),
            Kind::Staged(staged) => staged.outcomes(budget),
        }
    }

    /// Every kind of success together. It is also `None` where there is nothing to pass.
    pub fn chance_to_pass(&self, budget: &Budget) -> Option<Figure> {
        Self::passing(&self.outcomes(budget))
    }

    /// As [`chance_to_pass`](Self::chance_to_pass), from outcomes that are worked out already.
    pub fn passing(outcomes: &[(Outcome, Option<Figure>)]) -> Option<Figure> {
        let passing = outcomes.iter().filter(|(outcome, _)| outcome.passes());
        passing.map(|(_, chance)| chance.clone()).reduce(|sum, chance| Some(sum?.plus(&chance?)))?
    }

    pub fn mean(&self, budget: &Budget) -> Option<Figure> {
        match self.totals(budget)? {
            Totals::Expr(expr) => odds::mean(expr, budget),
            Totals::Solved(solved) => solved.mean(budget),
        }
    }

    pub fn summary(&self, budget: &Budget) -> Summary {
        match self.totals(budget) {
            Some(Totals::Expr(expr)) => odds::summary(expr, budget),
            Some(Totals::Solved(solved)) => solved.summary(budget),
            None => Summary::default(),
        }
    }

    pub fn table(&self, budget: &Budget) -> Option<Table> {
        match self.totals(budget)? {
            Totals::Expr(expr) => odds::table(expr, budget),
            Totals::Solved(solved) => solved.table(),
        }
    }

    pub fn shape(&self, budget: &Budget) -> Option<Shape> {
        match self.totals(budget)? {
            Totals::Expr(expr) => odds::shape(expr, budget),
            Totals::Solved(solved) => solved.shape(budget),
        }
    }

    pub fn sum_of_cubes(&self, budget: &Budget) -> Option<f64> {
        match self.totals(budget)? {
            Totals::Expr(expr) => odds::sum_of_cubes(expr, budget),
            Totals::Solved(solved) => solved.shape(budget).map(|shape| shape.sum_of_cubes()),
        }
    }

    pub fn versus(&self, rival: &Self, budget: &Budget) -> Option<Versus> {
        odds::versus(&self.totals(budget)?, &rival.totals(budget)?, budget)
    }

    fn totals(&self, budget: &Budget) -> Option<Totals<'_>> {
        match &self.kind {
            Kind::Game(game) => game.totals(budget).map(Totals::Solved),
            Kind::Formula(_) | Kind::Staged(_) => self.expression(budget).map(Totals::Expr),
        }
    }

    /// An expression with the same odds as the total. A game has none.
    pub fn expression(&self, budget: &Budget) -> Option<&Expr> {
        match &self.kind {
            Kind::Formula(Formula { expr, .. }) => {
                self.hold.as_ref().map_or(Some(expr), |hold| hold.twin(expr, budget))
            }
            Kind::Game(_) => None,
            Kind::Staged(staged) => staged.totals(budget),
        }
    }
}

/// The ways in which a recipe is written. Each reads back as the same roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Canonical,
    WithNotes,
    Usual,
}

impl Spelling {
    pub fn of_formula(self, formula: &Formula) -> String {
        match self {
            Self::Canonical => formula.to_string(),
            Self::WithNotes => format!("{formula:#}"),
            Self::Usual => formula.usual(),
        }
    }

    pub fn of_expression(self, expr: &Expr) -> String {
        self.of_formula(&Formula { expr: expr.clone(), check: None })
    }
}

/// Canonical text. The alternate form, `{:#}`, is typed text, which has the notes and no held dice.
impl Display for Recipe {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if f.alternate() {
            return f.write_str(&self.text(Spelling::WithNotes));
        }
        f.write_str(&self.text(Spelling::Canonical))?;
        let held = self.held_text();
        if held.is_empty() { Ok(()) } else { write!(f, "{HOLDING}{held}") }
    }
}
