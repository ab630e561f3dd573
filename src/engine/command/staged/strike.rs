//! A test, and the damage that follows from it.

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

use super::attack::Attack;
use crate::engine::command::Recipe;
use crate::engine::notation::typed::clauses::Opener;
use crate::engine::notation::{Case, Comparison, Cost, ErrorKind, Expr, ExprKind, Share, Span, limits};
use crate::engine::odds::{Budget, Figure};
use crate::engine::roll::{Mark, Outcome, Role, RollError, Source, Step, Throw};

#[derive(Clone, Debug)]
pub struct Strike {
    pub test: Recipe,
    /// The same test for each target after the first, as each can hold dice of its own.
    other_tests: Vec<Recipe>,
    pub damage: Recipe,
    pub rules: Rules,
    pub(super) kind: Kind,
}

/// What is said of a strike beside its two rolls.
#[derive(Clone, Debug)]
pub struct Rules {
    pub opener: Option<Opener>,
    pub critical_from: i64,
    /// More damage on a critical. Its dice are not doubled.
    pub on_critical: Option<Expr>,
    pub targets: u32,
    /// A target that saves takes half, rather than nothing.
    pub halves: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// With the damage of a critical.
    Attack(Box<Attack>, Recipe),
    Save,
    /// Any other roll. Each outcome that passes deals the damage, as many times as its game says.
    Roll,
}

impl Default for Rules {
    fn default() -> Self {
        Self { opener: None, critical_from: 20, on_critical: None, targets: 1, halves: true }
    }
}

impl Rules {
    pub fn speaks_of_criticals(&self) -> bool {
        self.critical_from != 20 || self.on_critical.is_some()
    }
}

impl Strike {
    pub fn new(test: Recipe, damage: Expr, rules: Rules) -> Result<Self, ErrorKind> {
        let attack = test.formula().and_then(|formula| Attack::new(formula, rules.critical_from));
        let kind = match (rules.opener, attack) {
            (Some(Opener::Save), _) if test.check().is_some_and(|check| check.comparison == Comparison::AtLeast) => {
                Kind::Save
            }
            (Some(Opener::Save), _) => return Err(ErrorKind::SaveWithoutTarget),
            (_, Some(attack)) => Kind::Attack(attack.into(), Recipe::of_expression(critical(&damage, &rules))?),
            (_, None) if test.formula().is_none() || test.check().is_some() => Kind::Roll,
            (_, None) => return Err(ErrorKind::NothingToHit),
        };
        let other_tests = (1..rules.targets.min(limits::TARGETS)).map(|_| test.clone()).collect();
        let strike = Self { test, other_tests, damage: Recipe::of_expression(damage)?, rules, kind };
        let most = strike.largest_damage().bounds().and_then(|bounds| bounds.high).unwrap_or(0);
        let refusals = [
            (strike.rules.speaks_of_criticals() && strike.attack().is_none(), ErrorKind::NotAnAttack),
            (!(2..=20).contains(&strike.rules.critical_from), ErrorKind::CriticalRange),
            (!(1..=limits::TARGETS).contains(&strike.rules.targets), ErrorKind::TooManyTargets),
            (strike.cost().dice > limits::DICE_IN_ROLL, ErrorKind::TooManyDice),
            (most > limits::VALUE / i64::from(limits::TARGETS), ErrorKind::TooLarge),
        ];
        refusals.into_iter().find(|(refused, _)| *refused).map_or(Ok(strike), |(_, kind)| Err(kind))
    }

    /// Whether a d20 decides the attack that this formula would make.
    pub fn has_deciding_d20(test: &Recipe) -> bool {
        test.formula().is_some_and(|formula| Attack::new(formula, 20).is_some())
    }

    pub(super) fn attack(&self) -> Option<&Attack> {
        if let Kind::Attack(attack, _) = &self.kind { Some(attack) } else { None }
    }

    pub fn lacks_armour(&self) -> bool {
        self.attack().is_some_and(|attack| attack.armour.is_none())
    }

    pub(super) fn critical_damage(&self) -> Option<&Recipe> {
        if let Kind::Attack(_, critical) = &self.kind { Some(critical) } else { None }
    }

    /// One for each target.
    pub fn tests(&self) -> impl Iterator<Item = &Recipe> {
        [&self.test].into_iter().chain(&self.other_tests)
    }

    /// Its damage, and then that of a critical.
    pub fn damages(&self) -> impl Iterator<Item = &Recipe> {
        [&self.damage].into_iter().chain(self.critical_damage())
    }

    /// `change` is given its tests and then its damages, and may change only the dice that they hold.
    pub fn with_each_roll(&self, mut change: impl FnMut(&Recipe) -> Recipe) -> Self {
        let mut strike = self.clone();
        let critical = if let Kind::Attack(_, critical) = &mut strike.kind { Some(critical) } else { None };
        let tests = [&mut strike.test].into_iter().chain(&mut strike.other_tests);
        tests.chain([&mut strike.damage]).chain(critical).for_each(|roll| *roll = change(roll));
        strike
    }

    fn largest_damage(&self) -> &Recipe {
        self.critical_damage().unwrap_or(&self.damage)
    }

    pub(super) fn cost(&self) -> Cost {
        self.tests().fold(self.largest_damage().cost, |cost, test| cost.plus(test.cost))
    }

    /// What one target takes after this outcome of the test. With nothing to pass, that is all of it.
    fn share(&self, outcome: Option<Outcome>) -> Share {
        match (&self.kind, outcome) {
            (Kind::Save, Some(outcome)) if outcome.passes() => Share { whole: 0, halves: self.rules.halves.into() },
            (Kind::Save, _) | (_, None) => Share::WHOLE,
            (_, Some(outcome)) => {
                let own = self.test.game().and_then(|game| game.damage_on(outcome));
                Share::times(own.unwrap_or(outcome.passes().into()))
            }
        }
    }

    /// The tests come first. Damage that nobody takes is not drawn.
    pub(super) fn roll(&self, source: &mut dyn Source) -> Result<Throw, RollError> {
        let mut steps: Vec<_> = self.tests().map(|test| self.roll_test(test, source)).collect::<Result<_, _>>()?;
        let outcomes: Vec<_> = steps.iter().map(|step| step.throw.outcome).collect();
        let shares: Vec<_> = outcomes.iter().map(|&outcome| self.share(outcome)).collect();
        let outcome = outcomes[0].filter(|_| self.has_outcomes());
        if self.lacks_armour() {
            steps[0].throw.outcome = None;
        }
        let damage = match self.critical_damage().filter(|_| outcomes[0] == Some(Outcome::CRITICAL)) {
            _ if shares.iter().all(|&share| share == Share::NONE) => return Ok(Throw::of_steps(0, outcome, steps)),
            Some(critical) => Step::new(Role::CriticalDamage, critical.roll(source)?),
            None => Step::new(Role::Damage, self.damage.roll(source)?),
        };
        let dealt: Vec<_> = shares.iter().map(|share| share.of(damage.throw.total.into()) as i64).collect();
        if let Kind::Save = self.kind {
            steps.iter_mut().zip(&dealt).for_each(|(step, &dealt)| step.taken = Some(dealt));
        }
        steps.push(damage);
        Ok(Throw::of_steps(dealt.iter().sum(), outcome, steps))
    }

    fn roll_test(&self, test: &Recipe, source: &mut dyn Source) -> Result<Step, RollError> {
        let mut throw = test.roll(source)?;
        match &self.kind {
            Kind::Attack(attack, _) => throw.outcome = Some(attack.judge(&throw)),
            // Saves have no criticals.
            Kind::Save => throw.unmark(&[Mark::Best, Mark::Worst]),
            Kind::Roll => {}
        }
        Ok(Step::new(self.role(), throw))
    }

    pub(super) fn role(&self) -> Role {
        if let Kind::Save = self.kind { Role::Save } else { Role::ToHit }
    }

    fn has_outcomes(&self) -> bool {
        !self.lacks_armour() && self.rules.targets == 1
    }

    pub(super) fn outcomes(&self, budget: &Budget) -> Vec<(Outcome, Option<Figure>)> {
        if self.has_outcomes() { self.outcomes_of_test(budget) } else { Vec::new() }
    }

    fn outcomes_of_test(&self, budget: &Budget) -> Vec<(Outcome, Option<Figure>)> {
        let Some(attack) = self.attack() else { return self.test.outcomes(budget) };
        let chances = self.test.expression(budget).and_then(|to_hit| attack.chances(to_hit, budget));
        let chances = chances.map_or([None, None, None], |all| all.map(|own| Some(Figure::Exact(own))));
        Attack::OUTCOMES.into_iter().zip(chances).collect()
    }

    /// `None` unless the odds of the test are exact.
    pub(super) fn totals(&self, budget: &Budget) -> Option<Expr> {
        let exact = |(outcome, chance): (Outcome, Option<Figure>)| Some((Some(outcome), chance?.into_exact()?));
        let mut outcomes: Vec<_> = self.outcomes_of_test(budget).into_iter().map(exact).collect::<Option<_>>()?;
        if outcomes.is_empty() {
            outcomes.push((None, RBig::ONE));
        }
        let case = |chance, share, recipe: &Recipe| {
            let dice = match share {
                Share::NONE => Expr::new(ExprKind::Number(0), Span::default()),
                _ => recipe.expression(budget)?.clone(),
            };
            Some(Case { chance, dice, share })
        };
        let mut cases: Vec<_> = match &self.kind {
            Kind::Save => {
                let saves = self.saves(budget)?.into_iter();
                saves.map(|(chance, share)| case(chance, share, &self.damage)).collect::<Option<_>>()?
            }
            _ => {
                let dice = |outcome| self.critical_damage().filter(|_| outcome == Some(Outcome::CRITICAL));
                let each = |(outcome, chance)| case(chance, self.share(outcome), dice(outcome).unwrap_or(&self.damage));
                outcomes.into_iter().map(each).collect::<Option<_>>()?
            }
        };
        cases.retain(|case| !case.chance.is_zero());
        Some(Expr::new(ExprKind::Damage(cases), Span::default()))
    }

    /// For each number of targets who save, its chance and what all of them take together.
    fn saves(&self, budget: &Budget) -> Option<Vec<(RBig, Share)>> {
        let mut ways = vec![UBig::ONE];
        let mut all_ways = UBig::ONE;
        for test in self.tests() {
            let (saving, all) = test.chance_to_pass(budget)?.into_exact()?.into_parts();
            let saving = saving.unsigned_abs();
            let failing = &all - &saving;
            let mut next = vec![UBig::ZERO; ways.len() + 1];
            for (saved, ways) in ways.iter().enumerate() {
                next[saved] += ways * &failing;
                next[saved + 1] += ways * &saving;
            }
            ways = next;
            all_ways *= all;
        }
        let Rules { targets, halves, .. } = self.rules;
        let share = |saved| Share { whole: targets - saved, halves: if halves { saved } else { 0 } };
        let chances = ways.into_iter().map(|ways| RBig::from_parts(ways.into(), all_ways.clone()));
        Some(chances.zip((0..=targets).map(share)).collect())
    }
}

/// The dice twice, the numbers once, and then what only a critical adds.
fn critical(damage: &Expr, rules: &Rules) -> Expr {
    let mut doubled = damage.clone();
    doubled.double_dice();
    let terms =
        doubled.into_terms().into_iter().chain(rules.on_critical.clone().into_iter().flat_map(Expr::into_terms));
    Expr::sum(terms.collect(), damage.span)
}
