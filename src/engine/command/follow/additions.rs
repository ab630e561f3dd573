//! The recipes that come of adding to a roll, or to its damage.

use crate::engine::command::recipe::{Kind, Recipe};
use crate::engine::command::staged::{Form, Rules, Strike};
use crate::engine::notation::{Expr, ExprKind, Span, canonical};

/// With a number added to the total of its test, or `count` dice of so many `sides`.
pub fn with_more(recipe: &Recipe, count: i64, sides: Option<u32>) -> Option<Recipe> {
    match (&recipe.test().kind, sides) {
        _ if count == 0 => None,
        (_, None) => recipe.with_bonus(count).ok(),
        (Kind::Game(game), Some(sides)) => recipe.with_test(game.with_bonus_dice(count, sides.into())?.into()).ok(),
        (_, Some(sides)) => {
            let dice = canonical::read(&format!("{}d{sides}", count.abs())).ok()?.expr;
            let term = if count < 0 { Expr::new(ExprKind::Negate(dice.into()), Span::default()) } else { dice };
            recipe.edited(|expr| {
                *expr = joined(expr, &term);
                Some(())
            })
        }
    }
}

/// A roll that had no damage becomes an attack, as if it had been typed with it.
pub fn with_damage(recipe: &Recipe, more: &Expr) -> Option<Recipe> {
    let strike = match recipe.form() {
        Some(Form::Strike(strike)) => {
            Strike::new(strike.test.clone(), joined(&strike.damage.formula()?.expr, more), strike.rules.clone())
        }
        _ => Strike::new(recipe.clone(), more.clone(), Rules::default()),
    };
    Some(Form::Strike(strike.ok()?.into()).into())
}

fn joined(first: &Expr, second: &Expr) -> Expr {
    Expr::sum([first, second].into_iter().cloned().flat_map(Expr::into_terms).collect(), first.span)
}
