//! Labels that name a rule. They change nothing, since the dice may follow the rule already.

use super::{Typed, spelled};
use crate::engine::notation::typed::cursor::Cursor;
use crate::engine::notation::typed::hint::{Doubt, Hint};
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::typed::vocabulary::{self, WORDS};
use crate::engine::notation::{
    Amount, Comparison, Condition, Die, Edge, Expr, ExprKind, Keep, Pool, Reroll, Rounding, Span, fold,
};

/// Dice Maiden reads these after dice, as it does `c` after a count. None has a notation here.
const FLAGS: [&str; 6] = ["i", "gb", "gbs", "mnm", "fudge", "alien"];

/// Changes a formula as a rule would. `None` if the rule does not fit its dice, or they follow it already.
type Rule = fn(Expr) -> Option<Expr>;

pub fn of_label(typed: Typed, label: &str) -> Option<Hint> {
    let cancels_ones = label == "c" && typed.expr.pools().iter().any(|pool| pool.tally.is_some());
    if cancels_ones || FLAGS.contains(&label) {
        return Some(Doubt::OnlyLabel.at(label, Span::all(label)));
    }
    let words = Cursor::new(typed.text, Span::new(typed.span.end, typed.text.len()));
    at_some_word(words, |cursor| rule_here(typed, label, cursor))
}

/// For the `words` after a macro's name or among an attack's clauses. No text is at hand for another reading.
pub fn of_later_label(text: &str, words: Span, label: &str) -> Option<Hint> {
    let known = rules().map(|(names, _)| names);
    let lists: Vec<_> = known.into_iter().chain([&WORDS.unread_rules[..]]).collect();
    let name = at_some_word(Cursor::new(text, words), |cursor| named(cursor, &lists, label, ends_label))?;
    Some(Doubt::OnlyLabel.at(text, name))
}

/// The first thing that `find` gives where a word of a label starts.
fn at_some_word<T>(mut cursor: Cursor, find: impl Fn(&mut Cursor) -> Option<T>) -> Option<T> {
    let mut previous = String::new();
    while !matches!(cursor.kind(), Kind::End | Kind::Symbol(';' | '#')) {
        // `save for half` names a rule that is yet to apply.
        let is_moot = [&WORDS.pending_rules, &WORDS.negations].iter().any(|list| list.contains(&previous.as_str()));
        let starts_word = cursor.touching(0).is_none() || cursor.last().kind == Kind::Symbol('(');
        if starts_word
            && !is_moot
            && let Some(found) = find(&mut cursor)
        {
            return Some(found);
        }
        previous = cursor.word();
        cursor.take(cursor.word_length().max(1));
    }
    None
}

/// The place of the phrase of `lists` that comes next, if `is_last` holds for what follows it in `label`.
fn named(cursor: &mut Cursor, lists: &[&[&str]], label: &str, is_last: fn(&str) -> bool) -> Option<Span> {
    let start = cursor.peek(0).span;
    let name = cursor.peeking(|cursor| cursor.eat_phrase(lists).then(|| start.to(cursor.last().span)))?;
    let (_, rest) = label.rsplit_once(name.of(cursor.text))?;
    is_last(rest).then_some(name)
}

/// The hint about a rule that is named at the cursor, within `label`.
fn rule_here(typed: Typed, label: &str, cursor: &mut Cursor) -> Option<Hint> {
    let mut named = |names: &[&str], is_last| named(cursor, &[names], label, is_last);
    let is_plain = typed.expr.pools().iter().all(|pool| pool.is_plain());
    if let Some(name) = named(&WORDS.unread_rules, ends_label).filter(|_| is_plain) {
        return Some(Doubt::OnlyLabel.at(typed.text, name));
    }
    let (name, other) = match named(&WORDS.plain_edges, |_| true) {
        Some(phrase) => (phrase, with_edge_of(phrase.of(typed.text), typed.expr.clone())?),
        None => {
            rules().iter().find_map(|(names, rule)| Some((named(names, ends_label)?, rule(typed.expr.clone())?)))?
        }
    };
    // The words go, or they would raise the same doubt about the other reading.
    let text = name.with_marks(typed.text).removed(typed.text);
    Some(Doubt::OnlyLabel.at(typed.text, name).or_try(&text, typed.span, &spelled(&typed.with_expr(other))))
}

fn rules() -> [(&'static [&'static str], Rule); 12] {
    [
        (&WORDS.half, halved),
        (&WORDS.halving, halved),
        (&WORDS.critical_hits, critical),
        (&WORDS.doubling, doubled),
        (&WORDS.critical, critical),
        (&WORDS.maximised, maximised),
        (&WORDS.lucky, lucky),
        (&WORDS.elven_accuracy, elven),
        (&WORDS.third_die, third_die),
        (&WORDS.great_weapon, great_weapon),
        (&WORDS.reliable_talent, reliable),
        (&WORDS.rounding_up, rounded_up),
    ]
}

/// Whether the `rest` of a label says only what is dealt, as in `half fire damage`. `half-orc` and `lucky shot` say more.
fn ends_label(rest: &str) -> bool {
    let lists = [
        &WORDS.damage,
        &WORDS.damage_types,
        &WORDS.damage_links,
        &WORDS.dice_nouns,
        &WORDS.rounding_up,
        &WORDS.rounding_down,
    ];
    let mut cursor = Cursor::new(rest, Span::all(rest));
    while !cursor.is_done() {
        if !cursor.eat_phrase(&lists.map(Vec::as_slice)) && cursor.take(1).of(rest).contains(char::is_alphanumeric) {
            return false;
        }
    }
    true
}

/// `take advantage of` is prose, but its roller may have the advantage too. The French `je dis` is never a rule.
fn with_edge_of(phrase: &str, mut expr: Expr) -> Option<Expr> {
    let edge = fold(phrase).split([' ', '\'']).filter(|word| *word != "dis").find_map(vocabulary::edge)?;
    expr.pools().iter().all(|pool| pool.keeps.is_empty()).then_some(())?;
    edge.apply(&mut expr).map(|_| expr)
}

pub(super) fn is_d20(pool: &Pool, _: Span) -> bool {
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

fn rounded_up(expr: Expr) -> Option<Expr> {
    let ExprKind::Quotient(dividend, divisor, Rounding::Down) = expr.kind else { return None };
    Some(Expr::new(ExprKind::Quotient(dividend, divisor, Rounding::Up), Span::default()))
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

/// What is left of `elven advantage` once its second word has acted.
fn third_die(expr: Expr) -> Option<Expr> {
    expr.pools().iter().any(|pool| pool.keeps == [Keep::Highest(1)]).then(|| elven(expr.clone()))?
}

fn maximised(expr: Expr) -> Option<Expr> {
    let mut expr = damage(expr).filter(|expr| expr.pools().iter().all(|pool| pool.is_plain()))?;
    while let Some(pool) = expr.find_pool(&|pool, _| pool.floor.is_none()) {
        pool.floor = Some(pool.top_face());
    }
    Some(expr)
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
