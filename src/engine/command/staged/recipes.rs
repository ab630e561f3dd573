//! What a recipe says of its stages. A formula or a game's roll has just one.

use super::{Form, Opposed, Strike};
use crate::engine::command::recipe::{Kind, Recipe};
use crate::engine::notation::{ErrorKind, Expr, ExprKind, fold};
use crate::engine::roll::{self, DieRoll, Item, Role, Scripted, Step, Throw};

impl Recipe {
    pub(in crate::engine::command) fn form(&self) -> Option<&Form> {
        if let Kind::Staged(staged) = &self.kind { Some(&staged.form) } else { None }
    }

    /// The formula or game's roll that is made first.
    pub fn test(&self) -> &Self {
        let Kind::Staged(staged) = &self.kind else { return self };
        staged.test().map_or(self, Self::test)
    }

    /// A staged recipe keeps the dice that it holds.
    pub(in crate::engine::command) fn with_test(&self, test: Self) -> Result<Self, ErrorKind> {
        let changed = match self.form() {
            Some(Form::Opposed(opposed)) => Opposed::new(test, opposed.rival.clone())?.into(),
            Some(Form::Strike(strike)) => {
                let damage = strike.damage.formula().ok_or(ErrorKind::NoDamage)?.expr.clone();
                Form::Strike(Strike::new(strike.test.with_test(test)?, damage, strike.rules.clone())?.into()).into()
            }
            Some(Form::Round(_)) | None => return Ok(test),
        };
        let held = self.held();
        Ok(if held.is_empty() { changed } else { changed.holding(&mut held.into_iter()) })
    }

    /// Whether the total is damage, which adds up over several rolls.
    pub fn deals_damage(&self) -> bool {
        matches!(self.form(), Some(Form::Strike(_) | Form::Round(_)))
    }

    pub(in crate::engine::command) fn is_opposed(&self) -> bool {
        match self.form() {
            Some(Form::Strike(strike)) => strike.test.is_opposed(),
            form => matches!(form, Some(Form::Opposed(_))),
        }
    }

    /// What the test that leads to the damage is, as the words for its outcomes depend on it.
    pub fn first_role(&self) -> Option<Role> {
        if let Some(Form::Strike(strike)) = self.form() { Some(strike.role()) } else { None }
    }

    /// Whether it has an attack with no armour class, whose damage is rolled whatever the d20 shows.
    pub fn lacks_armour(&self) -> bool {
        match self.form() {
            Some(Form::Strike(strike)) => strike.lacks_armour(),
            Some(Form::Round(strikes)) => strikes.iter().any(|(_, strike)| strike.lacks_armour()),
            _ => false,
        }
    }

    /// With this armour class for each attack that has none.
    pub fn against(&self, armour: i64) -> Result<Self, ErrorKind> {
        match self.form() {
            _ if !self.lacks_armour() => Ok(self.clone()),
            Some(Form::Round(strikes)) => {
                let strikes = strikes.iter().map(|(repeat, strike)| Ok((*repeat, strike.against(armour)?)));
                Ok(Form::Round(strikes.collect::<Result<_, ErrorKind>>()?).into())
            }
            _ => self.with_target(armour),
        }
    }

    /// Each step of a throw of this recipe, with the recipe that it was rolled by.
    pub fn steps<'t>(&'t self, throw: &'t Throw) -> Vec<(&'t Self, &'t Step)> {
        let Kind::Staged(staged) = &self.kind else { return Vec::new() };
        match &staged.form {
            Form::Round(strikes) => super::each(strikes).zip(&throw.steps).collect(),
            _ => throw.steps.iter().filter_map(|step| Some((staged.recipe_of(step.role)?, step))).collect(),
        }
    }

    pub(in crate::engine::command) fn layout_of_steps<'t>(&'t self, throw: &'t Throw) -> Vec<Item<'t>> {
        let items = self.steps(throw).into_iter().flat_map(|(recipe, step)| {
            let joint = match step.role {
                Role::Rival => " vs ",
                Role::Damage | Role::CriticalDamage => " ⟩ ",
                Role::Own | Role::ToHit | Role::Save => ", ",
            };
            [Item::Symbol(joint)].into_iter().chain(recipe.layout(&step.throw))
        });
        items.skip(1).collect()
    }

    /// The total of a formula's throw by its notes, such as types of damage.
    pub fn by_note(&self, throw: &Throw) -> Vec<(Option<&str>, i64)> {
        let Some(formula) = self.formula() else { return Vec::new() };
        let terms = match &formula.expr.kind {
            ExprKind::Sum(terms) if formula.expr.note.is_none() => &terms[..],
            _ => std::slice::from_ref(&formula.expr),
        };
        let draws: Vec<_> = throw.dice.iter().flat_map(DieRoll::draws).collect();
        let mut script = Scripted::new(&draws);
        let mut totals: Vec<(Option<&str>, i64)> = Vec::new();
        for (index, term) in terms.iter().enumerate() {
            let value = roll::roll(term, &mut script).map_or(0, |rolled| rolled.total);
            let note = note_of(terms, index);
            match totals.iter_mut().find(|(known, _)| known.map(fold) == note.map(fold)) {
                Some((_, total)) => *total += value,
                None => totals.push((note, value)),
            }
        }
        totals
    }
}

/// A note covers the dice before it and their numbers: all of `1d8+4[fire]` is fire, and so is all of `1d8[fire]+4`.
fn note_of(terms: &[Expr], index: usize) -> Option<&str> {
    let has_dice = |term: &Expr| !term.pools().is_empty();
    let start = terms[..=index].iter().rposition(has_dice).unwrap_or(0);
    let end = terms[index + 1..].iter().position(has_dice).map_or(terms.len(), |more| index + 1 + more);
    note(&terms[index]).or_else(|| terms[start..end].iter().find_map(note))
}

fn note(term: &Expr) -> Option<&str> {
    match &term.kind {
        ExprKind::Negate(inner) if term.note.is_none() => note(inner),
        _ => term.note.as_deref(),
    }
}
