//! Labels that name a rule. They change nothing, since the dice may follow the rule already.

use super::{Typed, spelled};
use crate::engine::notation::typed::hint::{Doubt, Hint};
use crate::engine::notation::typed::vocabulary::WORDS;
use crate::engine::notation::{
    Amount, Comparison, Condition, Die, Edge, Expr, ExprKind, Pool, Reroll, Rounding, Span, fold,
};

/// Dice Maiden reads these after dice, as it does `c` after a count. None has a notation here.
const FLAGS: [&str; 6] = ["i", "gb", "gbs", "mnm", "fudge", "alien"];

/// Changes a formula as a rule would. `None` if the rule does not fit its dice, or they follow it already.
type Rule = fn(Expr) -> Option<Expr>;

pub fn of_label(typed: Typed, label: &str) -> Option<Hint> {
    let folded = fold(label);
    let hint = |about: &str| Hint { doubt: Doubt::OnlyLabel, about: about.to_owned(), others: Vec::new() };
    let cancels_ones = label == "c" && typed.expr.pools().iter().any(|pool| pool.tally.is_some());
    if cancels_ones || FLAGS.contains(&label) {
        return Some(hint(label));
    }
    let rules: [(&[&str], Rule); 9] = [
        (&WORDS.half, halved),
        (&WORDS.halving, halved),
        (&WORDS.critical_hits, critical),
        (&WORDS.doubling, doubled),
        (&WORDS.critical, critical),
        (&WORDS.lucky, lucky),
        (&WORDS.elven_accuracy, elven),
        (&WORDS.great_weapon, great_weapon),
        (&WORDS.reliable_talent, reliable),
    ];
    let (name, other) = rules.iter().find_map(|(names, rule)| {
        let name = names.iter().find(|name| ends_with_rule(&folded, name))?;
        Some((name, rule(typed.expr.clone())?))
    })?;
    let words: Vec<_> = label.split(' ').collect();
    let as_typed = words[words.len().saturating_sub(name.split(' ').count())..].join(" ");
    let piece = spelled(&typed.with_expr(other));
    // The word goes, or it would raise the same doubt about the other reading.
    let start = typed.span.end + Span::new(typed.span.end, typed.text.len()).of(typed.text).find(&as_typed)?;
    let text = Span::new(start, start + as_typed.len()).removed(typed.text);
    Some(hint(&as_typed).or_try(&text, typed.span, &piece))
}

/// `half-orc` and `lucky shot` name no rule, and `save for half` one that is yet to apply.
fn ends_with_rule(label: &str, name: &str) -> bool {
    let Some(before) = label.strip_suffix(name) else { return false };
    let previous = before.split_whitespace().next_back().unwrap_or_default();
    let is_moot = WORDS.pending_rules.contains(&previous) || WORDS.negations.contains(&previous);
    (before.is_empty() || before.ends_with(' ')) && !is_moot
}

fn is_d20(pool: &Pool, _: Span) -> bool {
    matches!(pool.die, Die::Sides(Amount::Fixed(20 | 100)))
}

/// A sum of dice that has not been scaled.
fn damage(expr: Expr) -> Option<Expr> {
    let is_term = |term: &Expr| matches!(term.kind, ExprKind::Pool(_)) || term.constant().is_some();
    let is_damage = |pool: &&Pool| !is_d20(pool, expr.span) && pool.tally.is_none();
    (expr.clone().into_terms().iter().all(is_term) && expr.pools().iter().all(is_damage)).then_some(expr)
}

fn scaled(expr: Expr, scale: fn(Box<Expr>, Box<Expr>) -> ExprKind) -> Option<Expr> {
    let two = Expr::new(ExprKind::Number(2), Span::default());
    Some(Expr::new(scale(damage(expr)?.into(), two.into()), Span::default()))
}

fn halved(expr: Expr) -> Option<Expr> {
    scaled(expr, |dice, two| ExprKind::Quotient(dice, two, Rounding::Down))
}

fn doubled(expr: Expr) -> Option<Expr> {
    scaled(expr, ExprKind::Product)
}

fn critical(expr: Expr) -> Option<Expr> {
    let mut expr = damage(expr)?;
    expr.double_dice();
    Some(expr)
}

fn lucky(mut expr: Expr) -> Option<Expr> {
    expr.pools().iter().all(|pool| pool.reroll.is_none()).then_some(())?;
    expr.reroll_natural_1().map(|()| expr)
}

fn elven(mut expr: Expr) -> Option<Expr> {
    expr.find_pool(&|pool, span| is_d20(pool, span) && !matches!(pool.count, Amount::Fixed(3)))?;
    Edge::Advantage.apply(&mut expr)?;
    expr.add_third_d20().map(|()| expr)
}

fn great_weapon(expr: Expr) -> Option<Expr> {
    let mut expr = damage(expr).filter(|expr| expr.pools().iter().all(|pool| pool.is_plain()))?;
    let on = vec![Condition::new(Comparison::AtMost, 2)];
    expr.find_pool(&|_, _| true)?.reroll = Some(Reroll { on, until_clear: false });
    Some(expr)
}

fn reliable(mut expr: Expr) -> Option<Expr> {
    expr.find_pool(&|pool, span| is_d20(pool, span) && pool.floor.is_none())?.floor = Some(10);
    Some(expr)
}
