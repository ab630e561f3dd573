//! What every roll gives, a [`Throw`], and how a formula is rolled into one.

mod held;
mod layout;
mod look;
mod marks;
mod odometer;
mod outcome;
mod roller;
mod source;
mod step;
#[cfg(test)]
mod tests;
mod throw;

pub use held::{Held, HeldDie, Holding};
pub use layout::{Item, formula_layout};
pub use look::{Colour, Look};
pub use odometer::Odometer;
pub use outcome::{Outcome, Tone};
pub use roller::Roller;
pub use source::{Faces, Limited, RollError, Scripted, Seeded, Source, System, face_from_words, random_bytes};
pub use step::{Role, Step};
pub use throw::{Detail, DieKind, DieRoll, Draw, Fate, Group, Mark, Throw};

use super::notation::{Expr, Formula};

/// The total and the dice of an expression, with nothing yet judged.
pub fn roll(expr: &Expr, source: &mut (impl Source + ?Sized)) -> Result<Throw, RollError> {
    let mut roller = Roller::default();
    roller.total(expr, source)?;
    Ok(roller.into_throw())
}

/// Rolls a formula, and judges its total and each of its dice.
pub fn throw(formula: &Formula, source: &mut (impl Source + ?Sized)) -> Result<Throw, RollError> {
    let mut throw = roll(&formula.expr, source)?;
    throw.outcome = formula.check.map(|check| Outcome::of_check(check, throw.total));
    marks::apply(formula, &mut throw);
    Ok(throw)
}
