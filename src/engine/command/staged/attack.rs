//! How the kept d20 of an attack decides it: a 1 misses, a critical always hits, and any other face needs the total.

use dashu_ratio::RBig;

use crate::engine::notation::{Amount, Comparison, Condition, Die, Expr, ExprKind, Formula, Keep, Piece, Pool, Span};
use crate::engine::odds::{self, Budget};
use crate::engine::roll::{Fate, Outcome, Throw};

#[derive(Clone, Debug)]
pub struct Attack {
    /// The place of the d20 among the terms of the roll.
    place: usize,
    /// The place of the d20's group in a throw.
    group: usize,
    pub armour: Option<i64>,
    critical_from: i64,
}

impl Attack {
    pub const OUTCOMES: [Outcome; 3] = [Outcome::CRITICAL, Outcome::HIT, Outcome::MISS];

    /// `None` unless the formula adds one kept d20 to the rest, and a high total is what passes.
    pub fn new(formula: &Formula, critical_from: i64) -> Option<Self> {
        let armour = match formula.check {
            None => None,
            Some(Condition { comparison: Comparison::AtLeast, target }) => Some(target),
            Some(Condition { comparison: Comparison::Greater, target }) => Some(target + 1),
            Some(_) => return None,
        };
        let terms = formula.expr.clone().into_terms();
        let place = terms.iter().position(|term| matches!(&term.kind, ExprKind::Pool(pool) if keeps_one_d20(pool)))?;
        let earlier = terms[..place].iter().flat_map(Expr::pieces);
        let group = earlier.filter(|piece| matches!(piece, Piece::Pool(_))).count();
        Some(Self { place, group, armour, critical_from })
    }

    /// With no armour class, whatever is not critical counts as a hit, so that its damage is rolled.
    pub fn judge(&self, to_hit: &Throw) -> Outcome {
        let dice = to_hit.groups.get(self.group).map_or(&[][..], |group| &to_hit.dice[group.dice.clone()]);
        let natural = dice.iter().find(|die| die.fate == Fate::Kept).map_or(0, |die| die.shown);
        match self.armour {
            _ if natural >= self.critical_from => Outcome::CRITICAL,
            Some(armour) if natural == 1 || to_hit.total < armour => Outcome::MISS,
            _ => Outcome::HIT,
        }
    }

    /// The exact chance of each of the [outcomes](Self::OUTCOMES) that [`judge`](Self::judge) gives.
    ///
    /// `to_hit` has the terms of the formula that this was made from, though some dice may since have become numbers.
    pub fn chances(&self, to_hit: &Expr, budget: &Budget) -> Option<[RBig; 3]> {
        let mut terms = to_hit.clone().into_terms();
        let naturals = odds::table(&terms.remove(self.place), budget)?;
        let bonus = Expr::sum(terms, Span::default());
        let mut critical = RBig::ZERO;
        let mut hit = RBig::ZERO;
        for (natural, ways) in naturals.rows() {
            let ways = RBig::from(ways);
            match self.armour {
                _ if natural >= self.critical_from => critical += ways,
                None => hit += ways,
                Some(_) if natural == 1 => {}
                Some(armour) => {
                    let enough = Condition::new(Comparison::AtLeast, armour - natural);
                    hit += ways * odds::chance_of(&bonus, enough, budget)?.into_exact()?;
                }
            }
        }
        let [critical, hit] = [critical, hit].map(|ways| ways / naturals.denominator());
        let miss = RBig::ONE - &critical - &hit;
        Some([critical, hit, miss])
    }
}

/// A reroll is allowed, as it leaves the face and the value the same.
fn keeps_one_d20(pool: &Pool) -> bool {
    let Amount::Fixed(count) = pool.count else { return false };
    let changes_values =
        pool.explode.is_some() || pool.floor.is_some() || pool.ceiling.is_some() || pool.tally.is_some();
    matches!(pool.die, Die::Sides(Amount::Fixed(20)))
        && !changes_values
        && Keep::ranks(&pool.keeps, count as usize).len() == 1
}
