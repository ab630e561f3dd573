//! What a macro is: a number, a rider or a roll.

use super::names::{Names, Saved};
use super::staged::{Form, Rules, Strike};
use super::typed::Misread;
use super::{Command, Part, Recipe};
use crate::engine::notation::typed::{self, clauses};

#[derive(Clone, Debug)]
pub enum Meaning {
    Number(i64),
    Rider,
    Roll(Command),
}

impl Meaning {
    /// Refuses a macro that could not be used. It must be the first of its name among `names`.
    pub fn of<'s>(saved: Saved<'s>, names: &Names<'s>) -> Result<Self, Misread<'s>> {
        let within = |error| Misread { within: Some(saved), error };
        typed::check_length(saved.text).map_err(within)?;
        if !saved.is_released {
            typed::refuse_wishes(saved.text, names).map_err(within)?;
        }
        if clauses::is_rider(saved.text) {
            // An attack has room for all that a rider can add.
            let attack = Command::read("attack +0 1d6").map_err(within)?;
            return attack.try_rider(saved, names).map(|()| Self::Rider);
        }
        let command = Command::read_with(saved.name, names)?;
        if let [Part { recipe, .. }] = &command.parts[..]
            && let Some(number) =
                recipe.formula().filter(|formula| formula.check.is_none()).and_then(|formula| formula.expr.constant())
        {
            return Ok(Self::Number(number));
        }
        Ok(Self::Roll(command.require_dice(saved.name)?))
    }
}

impl Command {
    /// The one attack that a roll to hit followed by a roll of damage stands for.
    pub fn as_attack(&self) -> Option<Recipe> {
        let [to_hit @ Part { repeat: 1, .. }, damage @ Part { repeat: 1, .. }] = &self.parts[..] else { return None };
        if self.is_told() {
            return None;
        }
        let is_damage = !Strike::has_deciding_d20(&damage.recipe) && !damage.recipe.counts_successes();
        let formula = damage.recipe.formula().filter(|formula| formula.check.is_none() && is_damage)?;
        let strike = Strike::new(to_hit.recipe.clone(), formula.expr.clone(), Rules::default()).ok()?;
        Strike::has_deciding_d20(&to_hit.recipe).then(|| Form::Strike(strike.into()).into())
    }
}
