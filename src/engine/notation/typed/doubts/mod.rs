//! Finds where a formula is probably not what was meant. Dice alone in parentheses are taken as they are.

mod dice;
mod label;
mod note;
mod signs;

pub use self::label::{of_label, of_later_label};
pub use self::note::of_note;
pub use self::signs::of_signs;
use super::hint::{Doubt, Hint};
use crate::engine::notation::{
    Amount, Comparison, Condition, Die, Expr, ExprKind, Formula, Keep, Pool, Span, Tally, fold,
};

/// A formula, and the place that it was read from. Its check is left out if that stands among the words.
#[derive(Clone, Copy)]
pub struct Typed<'t> {
    pub expr: &'t Expr,
    pub check: Option<Condition>,
    pub text: &'t str,
    pub span: Span,
}

/// Some dice, as they were typed.
struct Dice<'t> {
    pool: &'t Pool,
    span: Span,
    /// Folded, and up to the next dice, as a modifier may follow a bonus.
    spelling: String,
    /// The same, as it was typed.
    typed: &'t str,
}

/// The first doubt about what the dice of a formula do.
pub fn of_dice(typed: Typed) -> Option<Hint> {
    let is_plain = |pool: &&Pool| pool.is_plain() && dice::digits(pool).is_none();
    if typed.check.is_none() && typed.expr.pools().iter().all(is_plain) {
        return idle_group_keep(typed);
    }
    let all = typed.dice();
    keep_across_terms(typed, &all)
        .or_else(|| of_lone_pool(typed, &all))
        .or_else(|| of_modifiers(typed, &all))
        .or_else(|| counted(typed, &all))
        .or_else(|| idle_group_keep(typed))
}

impl<'t> Typed<'t> {
    fn hint(self, doubt: Doubt, others: impl IntoIterator<Item = Formula>) -> Hint {
        let or_try = |hint: Hint, other: Formula| hint.or_try(self.text, self.span, &spelled(&other));
        others.into_iter().fold(doubt.at(self.text, self.span), or_try)
    }

    fn with_expr(self, expr: Expr) -> Formula {
        Formula { expr, check: self.check }
    }

    /// Leaves out those that a saved name stands for, and those in parentheses of their own.
    fn dice(self) -> Vec<Dice<'t>> {
        let mut pools = Vec::new();
        collect_pools(self.expr, &mut pools);
        let starts: Vec<_> = pools.iter().map(|(_, span)| span.start).collect();
        let dice = pools.into_iter().filter_map(|(pool, span)| {
            let end = starts.iter().copied().find(|&start| start >= span.end).unwrap_or(self.span.end);
            let typed = Span::new(span.start, end).of(self.text);
            let spelling = fold(typed);
            let is_typed = fold(span.of(self.text)).contains(|c: char| c.is_ascii_digit() || c == '%');
            let before = Span::new(0, span.start).of(self.text).trim_end();
            let is_opened = before.strip_suffix('(').is_some_and(|before| !before.ends_with(char::is_alphabetic));
            let is_closed = spelling.split_once(')').is_some_and(|(inside, _)| !inside.contains(['+', '-', '*', '/']));
            (is_typed && !(is_opened && is_closed)).then_some(Dice { pool, span, spelling, typed })
        });
        dice.collect()
    }
}

fn collect_pools<'e>(expr: &'e Expr, pools: &mut Vec<(&'e Pool, Span)>) {
    match &expr.kind {
        ExprKind::Pool(pool) => pools.push((pool, expr.span)),
        _ => expr.children().into_iter().for_each(|child| collect_pools(child, pools)),
    }
}

/// As people write it, unless that would lose a note.
fn spelled(formula: &Formula) -> String {
    let noted = format!("{formula:#}");
    if noted.contains('[') { noted } else { formula.usual() }
}

fn replace_dice(expr: &mut Expr, place: Span, other: &Expr) {
    if matches!(expr.kind, ExprKind::Pool(_)) && expr.span == place {
        expr.kind = other.kind.clone();
    } else {
        expr.operands_mut().into_iter().for_each(|operand| replace_dice(operand, place, other));
    }
}

fn of_pool(pool: Pool) -> Expr {
    Expr::new(ExprKind::Pool(Box::new(pool)), Span::default())
}

/// Each other reading changes all the dice that have the first doubt.
fn of_modifiers(typed: Typed, all: &[Dice]) -> Option<Hint> {
    let doubted: Vec<_> = all.iter().filter_map(|dice| Some((dice.span, dice::doubt(dice)?))).collect();
    let (_, (doubt, first_others)) = doubted.first()?;
    let other = |index: usize| {
        let mut expr = typed.expr.clone();
        for (place, (_, others)) in doubted.iter().filter(|(_, (own, _))| own == doubt) {
            others.get(index).into_iter().for_each(|other| replace_dice(&mut expr, *place, other));
        }
        typed.with_expr(expr)
    };
    Some(typed.hint(*doubt, (0..first_others.len()).map(other)))
}

/// The keep of `2d6+2d8 k2` drops none of its own dice, and stands apart from them. Either suggests that it is for all.
fn keep_across_terms(typed: Typed, all: &[Dice]) -> Option<Hint> {
    let last = all.last()?;
    let is_apart = [" k", " dl", " dh"].iter().any(|keep| last.spelling.contains(keep));
    let doubt =
        if dice::keeps_all(last.pool) { Doubt::KeepDropsNothing } else { is_apart.then_some(Doubt::KeepOnLastDice)? };
    let other = with_keep_on_d20(typed).or_else(|| with_shared_keep(typed))?;
    Some(doubt.at(typed.text, typed.span).or_try(typed.text, typed.span, &other))
}

/// Spells `2d20+1d4 kh1` with the keep on its d20s, as the other dice are a bonus to them.
fn with_keep_on_d20(typed: Typed) -> Option<String> {
    let is_d20 = |pool: &Pool| matches!(pool.die, Die::Sides(Amount::Fixed(20)));
    let mut expr = typed.expr.clone();
    let keeps = std::mem::take(&mut expr.find_pool(&|pool, _| !pool.keeps.is_empty() && !is_d20(pool))?.keeps);
    let is_open = |pool: &Pool, _| is_d20(pool) && pool.keeps.is_empty() && matches!(pool.count, Amount::Fixed(2..));
    expr.find_pool(&is_open)?.keeps = keeps;
    Some(spelled(&typed.with_expr(expr)))
}

/// The keep of `{1d6, 1d8}kh2` leaves every member.
fn idle_group_keep(typed: Typed) -> Option<Hint> {
    fn has_one(expr: &Expr) -> bool {
        let is_idle = matches!(&expr.kind, ExprKind::Group(members, keeps)
            if !keeps.is_empty() && Keep::ranks(keeps, members.len()).len() == members.len());
        is_idle || expr.children().into_iter().any(has_one)
    }
    // Most rolls are spared the walk.
    let has_group = typed.span.of(typed.text).contains(['{', '(']);
    (has_group && has_one(typed.expr)).then(|| Doubt::KeepDropsNothing.at(typed.text, typed.span))
}

/// Spells a sum with the keep of its last dice given to them all. `None` unless those alone have one.
pub fn with_shared_keep(typed: Typed) -> Option<String> {
    let ExprKind::Sum(terms) = &typed.expr.kind else { return None };
    let (mut dice, numbers): (Vec<_>, Vec<_>) = terms.iter().cloned().partition(|term| term.constant().is_none());
    let ExprKind::Pool(pool) = &mut dice.last_mut()?.kind else { return None };
    let keeps: String = std::mem::take(&mut pool.keeps).iter().map(ToString::to_string).collect();
    let has_no_keep = |term: &Expr| matches!(&term.kind, ExprKind::Pool(pool) if pool.keeps.is_empty());
    if dice.len() < 2 || keeps.is_empty() || !dice.iter().all(has_no_keep) {
        return None;
    }
    let mixed = format!("({}){keeps}", spelled(&Formula { expr: Expr::sum(dice, typed.span), check: None }));
    // A zero holds the place of the dice, so that the rest prints with its signs.
    let rest = [Expr::new(ExprKind::Number(0), typed.span)].into_iter().chain(numbers).collect();
    Some(spelled(&typed.with_expr(Expr::sum(rest, typed.span))).replacen('0', &mixed, 1))
}

/// The dice of a formula that has nothing else.
fn lone<'d, 't>(typed: Typed, all: &'d [Dice<'t>]) -> Option<&'d Dice<'t>> {
    all.first().filter(|_| matches!(typed.expr.kind, ExprKind::Pool(_)))
}

/// A comparison straight after several dice that checks their total, where it looks like a count.
fn of_lone_pool(typed: Typed, all: &[Dice]) -> Option<Hint> {
    let (Dice { pool, spelling, .. }, check) = (lone(typed, all)?, typed.check?);
    let counting = |tally| Formula { expr: of_pool(Pool { tally: Some(tally), ..(*pool).clone() }), check: None };
    if let Some(tally) = pool.tally {
        let comes_first = spelling.find(['<', '>'])? < spelling.find('t').filter(|_| !spelling.contains("cs"))?;
        let doubled = Tally { success: check, double: Some(tally.success), ..tally };
        let is_on_dice = comes_first && pool.can_pass_and_fail(check) == (true, true);
        return is_on_dice.then(|| typed.hint(Doubt::TwoTargets, [counting(doubled)]));
    }
    let bounds = typed.expr.bounds();
    let (low, high) = (bounds.low.unwrap_or(i64::MIN), bounds.high.unwrap_or(i64::MAX));
    let passing = check.range();
    let always_passes = passing.contains(&low) && passing.contains(&high);
    let is_certain = always_passes || *passing.end() < low || *passing.start() > high;
    let success = Condition::new(Comparison::Equal, check.target);
    let is_face = pool.can_pass_and_fail(success).0;
    let has_many = matches!(pool.count, Amount::Fixed(4..)) && pool.keeps.is_empty();
    let doubt = match check.comparison {
        _ if !pool.keeps_several() => return None,
        Comparison::Greater if has_many && is_face => Doubt::Strict,
        _ => is_certain.then_some(Doubt::CertainCheck)?,
    };
    Some(typed.hint(doubt, is_face.then(|| counting(Tally { success, double: None, failure: None }))))
}

/// `t` and `cs` ask for a count outright, but a bare comparison does not.
fn counted(typed: Typed, all: &[Dice]) -> Option<Hint> {
    let Dice { pool, spelling, .. } = lone(typed, all).filter(|_| typed.check.is_none())?;
    let Tally { success, double: None, failure: None } = pool.tally? else { return None };
    let is_few = matches!(pool.count, Amount::Fixed(2 | 3)) && !matches!(pool.die, Die::Custom(_));
    let summed = Formula { expr: of_pool(Pool { tally: None, ..(*pool).clone() }), check: Some(success) };
    (is_few && !dice::names_count(spelling)).then(|| typed.hint(Doubt::Counted, [summed]))
}
