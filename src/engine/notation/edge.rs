//! Advantage and disadvantage, and what they do to a d20.

use super::tree::{Amount, Comparison, Condition, Die, Expr, Keep, Pool, Reroll};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Advantage,
    Disadvantage,
    /// Both were asked for.
    Cancelled,
}

impl Edge {
    /// The words that ask for it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Advantage => "advantage",
            Self::Disadvantage => "disadvantage",
            Self::Cancelled => "advantage disadvantage",
        }
    }

    #[must_use]
    pub fn and(self, other: Option<Self>) -> Self {
        if other.is_none_or(|other| other == self) { self } else { Self::Cancelled }
    }

    /// Changes the first d20 of `expr`, and returns the edge that it then has. `None` if there is no such die.
    pub fn apply(self, expr: &mut Expr) -> Option<Self> {
        let pool = expr.find_pool(&|pool, _| self.on(pool).is_some())?;
        let edge = self.on(pool)?;
        pool.count = Amount::Fixed(match (edge, &pool.count) {
            (Self::Cancelled, _) => 1,
            (Self::Advantage, Amount::Fixed(3)) => 3,
            _ => 2,
        });
        pool.keeps = match edge {
            Self::Advantage => vec![Keep::Highest(1)],
            Self::Disadvantage => vec![Keep::Lowest(1)],
            Self::Cancelled => Vec::new(),
        };
        Some(edge)
    }

    /// The edge that these dice would have, given the one that their keep already spells.
    fn on(self, pool: &Pool) -> Option<Self> {
        if !matches!(pool.die, Die::Sides(Amount::Fixed(20))) || pool.tally.is_some() {
            return None;
        }
        match (&pool.count, &pool.keeps[..]) {
            (Amount::Fixed(1 | 2), []) => Some(self),
            (Amount::Fixed(2 | 3), [Keep::Highest(1)]) => Some(self.and(Some(Self::Advantage))),
            (Amount::Fixed(2), [Keep::Lowest(1)]) => Some(self.and(Some(Self::Disadvantage))),
            _ => None,
        }
    }
}

impl Expr {
    /// Gives a third die to the first d20, if it has advantage. `None` if there is no d20.
    pub fn add_third_d20(&mut self) -> Option<()> {
        let pool = self.find_pool(&|pool, _| Edge::Advantage.on(pool).is_some())?;
        if pool.keeps == [Keep::Highest(1)] {
            pool.count = Amount::Fixed(3);
        }
        Some(())
    }

    /// Has the first d20 reroll a 1, once. `None` if there is no such die, or it has a reroll already.
    pub fn reroll_natural_1(&mut self) -> Option<()> {
        let pool = self.find_pool(&|pool, _| Edge::Advantage.on(pool).is_some())?;
        let ones = Reroll { on: vec![Condition::new(Comparison::AtMost, 1)], until_clear: false };
        (*pool.reroll.get_or_insert(ones.clone()) == ones).then_some(())
    }
}
