//! Puts numbers in place of a formula's held dice, so that its odds are worked out as for any other.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use crate::engine::notation::{Amount, Case, Die, Explosion, Expr, ExprKind, Pool, Share, Span};
use crate::engine::odds::Budget;
use crate::engine::roll::{self, Held, HeldDie, Holding, Odometer, Seeded};

/// Where no formula has the same odds, up to this many falls of the new dice are tried one by one.
const MOST_FALLS: u32 = 50_000;
/// What trying one die costs, in a budget's units.
const TRYING: u64 = 150;

/// The tree keeps its shape down to the pools. `None` if it is too costly.
pub fn of(expr: &Expr, held: &[HeldDie], budget: &Budget) -> Option<Expr> {
    let mut twin = expr.clone();
    Walk { rest: held, budget }.settle(&mut twin)?;
    Some(twin)
}

struct Walk<'w> {
    /// The dice that have not been reached, in the order rolled.
    rest: &'w [HeldDie],
    budget: &'w Budget,
}

impl<'w> Walk<'w> {
    fn settle(&mut self, expr: &mut Expr) -> Option<()> {
        *expr = match &expr.kind {
            _ if self.rest.is_empty() => return Some(()),
            ExprKind::Pool(pool) => match fixed_count(pool) {
                Some(count) if self.rest.iter().take(count).all(Option::is_none) => {
                    self.take(count);
                    return Some(());
                }
                Some(count) if has_separate_dice(pool) => self.die_by_die(pool, count)?,
                _ => self.try_every_fall(expr)?,
            },
            ExprKind::Pattern(..) => self.try_every_fall(expr)?,
            _ => return expr.operands_mut().into_iter().try_for_each(|operand| self.settle(operand)),
        };
        Some(())
    }

    fn take(&mut self, count: usize) -> &'w [HeldDie] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn die_by_die(&mut self, pool: &Pool, count: usize) -> Option<Expr> {
        let dice = |count: usize| {
            let dice = Pool { count: Amount::Fixed(count as u32), keeps: Vec::new(), ..pool.clone() };
            node(ExprKind::Pool(dice.into()))
        };
        let worth = |faces: &Vec<u32>| {
            let held = Held::of([(0, Some(faces.clone()))]);
            // No face is drawn from the source, as the only die is held.
            roll::roll(&dice(1), &mut Holding::new(&held, &mut Seeded::new(0))).ok().map(|throw| throw.total)
        };
        let worths: Vec<_> = self.take(count).iter().flatten().map(worth).collect::<Option<_>>()?;
        let thrown = count - worths.len();
        if pool.keeps.is_empty() {
            let terms = [number(worths.iter().sum())].into_iter().chain((thrown > 0).then(|| dice(thrown)));
            return Some(Expr::sum(terms.collect(), Span::default()));
        }
        let members = worths.into_iter().map(number).chain(std::iter::repeat_n(dice(1), thrown));
        Some(node(ExprKind::Group(members.collect(), pool.keeps.clone())))
    }

    fn try_every_fall(&mut self, expr: &Expr) -> Option<Expr> {
        let held = Held::of(self.rest.iter().map(|die| (0, die.clone())));
        let mut odometer = Odometer::new(MOST_FALLS);
        let mut falls = BTreeMap::<(i64, u64), u64>::new();
        let dice = loop {
            let mut holding = Holding::new(&held, &mut odometer);
            let total = roll::roll(expr, &mut holding).ok()?.total;
            // This is the same each time, as the dice that set a count are always held.
            let dice = holding.dice_begun();
            self.budget.spend(TRYING * dice as u64).ok()?;
            *falls.entry((total, odometer.one_in())).or_default() += 1;
            if !odometer.advance() {
                break dice;
            }
        };
        self.take(dice);
        // A case is never worth less than 0, so they count from the lowest total.
        let lowest = falls.keys().next()?.0;
        let case = |((total, one_in), count): ((i64, u64), u64)| Case {
            chance: RBig::from_parts(count.into(), one_in.into()),
            dice: number(total - lowest),
            share: Share::WHOLE,
        };
        let cases = node(ExprKind::Damage(falls.into_iter().map(case).collect()));
        Some(node(ExprKind::Sum(vec![cases, number(lowest)])))
    }
}

/// `None` if other dice set its count or its sides.
fn fixed_count(pool: &Pool) -> Option<usize> {
    match (&pool.count, &pool.die) {
        (Amount::Rolled(_), _) | (_, Die::Sides(Amount::Rolled(_))) => None,
        (Amount::Fixed(count), _) => Some(*count as usize),
    }
}

/// Whether each die comes to one number, which is all that the pool adds or keeps by.
fn has_separate_dice(pool: &Pool) -> bool {
    let stays_one_die = pool.explode.is_none_or(|explode| explode.kind == Explosion::Compound);
    pool.keeps.is_empty() || (stays_one_die && pool.tally.is_none())
}

fn node(kind: ExprKind) -> Expr {
    Expr::new(kind, Span::default())
}

fn number(value: i64) -> Expr {
    let size = node(ExprKind::Number(value.abs()));
    if value < 0 { node(ExprKind::Negate(size.into())) } else { size }
}
