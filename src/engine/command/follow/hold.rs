//! A recipe with some of its dice held.

use std::sync::{Arc, OnceLock};

use super::twin;
use crate::engine::command::recipe::{Kind, Recipe};
use crate::engine::command::staged::{Form, Opposed};
use crate::engine::notation::Expr;
use crate::engine::odds::Budget;
use crate::engine::roll::Held;

#[derive(Debug)]
pub struct Hold {
    pub dice: Held,
    twin: OnceLock<Expr>,
}

impl Hold {
    /// An expression with the odds that `expr` has once these dice are held.
    pub fn twin(&self, expr: &Expr, budget: &Budget) -> Option<&Expr> {
        if let Some(known) = self.twin.get() {
            return Some(known);
        }
        let twin = twin::of(expr, self.dice.pool(0), budget)?;
        Some(self.twin.get_or_init(|| twin))
    }
}

impl Recipe {
    /// The formulas and games' rolls that it is made of, in the order rolled. Those of its damage come last.
    pub(super) fn stages(&self) -> Vec<&Self> {
        match self.form() {
            Some(Form::Opposed(opposed)) => vec![&opposed.own, &opposed.rival],
            Some(Form::Strike(strike)) => strike.tests().chain(strike.damages()).flat_map(Self::stages).collect(),
            Some(Form::Round(_)) | None => vec![self],
        }
    }

    /// The last of its stages: its damage, and then that of a critical. A throw has one of them at most.
    pub(super) fn damages(&self) -> Vec<&Self> {
        if let Some(Form::Strike(strike)) = self.form() { strike.damages().collect() } else { Vec::new() }
    }

    /// The dice that each of its stages holds, up to the last stage that has any.
    pub(in crate::engine::command) fn held(&self) -> Vec<Held> {
        let dice = |stage: &Self| stage.hold.as_ref().map(|hold| hold.dice.clone()).unwrap_or_default();
        let mut held: Vec<_> = self.stages().into_iter().map(dice).collect();
        while held.pop_if(|dice| dice.count() == 0).is_some() {}
        held
    }

    /// Each stage takes the next of `held`, in place of any dice that it had.
    pub(in crate::engine::command) fn holding(&self, held: &mut dyn Iterator<Item = Held>) -> Self {
        match self.form() {
            Some(Form::Opposed(opposed)) => {
                Opposed { own: opposed.own.holding(held), rival: opposed.rival.holding(held) }.into()
            }
            Some(Form::Strike(strike)) => Form::Strike(strike.with_each_roll(|roll| roll.holding(held)).into()).into(),
            Some(Form::Round(_)) | None => {
                let dice = held.next().unwrap_or_default();
                let kind = match &self.kind {
                    Kind::Game(game) => Kind::Game(game.holding(dice.clone())),
                    other => other.clone(),
                };
                let hold = (dice.count() > 0).then(|| Arc::new(Hold { dice, twin: OnceLock::new() }));
                Self { kind, cost: self.cost, hold }
            }
        }
    }

    /// The canonical text of its held dice, with `/` between the stages. It is empty if there are none.
    pub(in crate::engine::command) fn held_text(&self) -> String {
        self.held().iter().map(Held::to_string).collect::<Vec<_>>().join("/")
    }

    /// `None` unless `text` is exactly what some held dice of this recipe print as.
    pub(in crate::engine::command) fn holding_text(&self, text: &str) -> Option<Self> {
        let held = self.holding(&mut text.split('/').map(|stage| Held::read(stage).unwrap_or_default()));
        (!text.is_empty() && held.held_text() == text).then_some(held)
    }

    /// How many dice stay from the roll that it follows.
    pub fn held_count(&self) -> usize {
        let counts: Vec<_> = self.held().iter().map(Held::count).collect();
        let tests = self.stages().len() - self.damages().len();
        // A critical holds the dice of the plain damage too.
        counts.iter().take(tests).sum::<usize>() + counts.iter().skip(tests).max().unwrap_or(&0)
    }
}
