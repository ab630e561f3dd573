//! Changes to a tree. The caller checks the limits again afterwards.

use super::tree::{Amount, Die, Expr, ExprKind, Pool, Span};

impl Expr {
    /// The operands, leaving out those that compute a count or sides.
    pub fn operands_mut(&mut self) -> Vec<&mut Self> {
        match &mut self.kind {
            // A pattern is a value of its own, whose dice take no advantage and no late modifier.
            ExprKind::Number(_) | ExprKind::Pool(_) | ExprKind::Pattern(..) | ExprKind::Damage(_) => Vec::new(),
            ExprKind::Negate(inner) | ExprKind::Abs(inner) | ExprKind::Check(inner, _) => vec![inner],
            ExprKind::Product(left, right) | ExprKind::Quotient(left, right, _) => vec![left, right],
            ExprKind::Sum(all) | ExprKind::Min(all) | ExprKind::Max(all) | ExprKind::Group(all, _) => {
                all.iter_mut().collect()
            }
        }
    }

    /// The first pool that passes `test`, which also gets its span.
    pub(super) fn find_pool(&mut self, test: &dyn Fn(&Pool, Span) -> bool) -> Option<&mut Pool> {
        if !matches!(self.kind, ExprKind::Pool(_)) {
            return self.operands_mut().into_iter().find_map(|operand| operand.find_pool(test));
        }
        match &mut self.kind {
            ExprKind::Pool(pool) if test(pool, self.span) => Some(pool),
            _ => None,
        }
    }

    /// Makes every node point at `span`, for a tree that was read from another text.
    pub fn move_to(&mut self, span: Span) {
        self.span = span;
        if let ExprKind::Pool(pool) = &mut self.kind {
            if let Amount::Rolled(count) = &mut pool.count {
                count.move_to(span);
            }
            if let Die::Sides(Amount::Rolled(sides)) = &mut pool.die {
                sides.move_to(span);
            }
        }
        if let ExprKind::Pattern(_, dice) = &mut self.kind {
            dice.move_to(span);
        }
        for operand in self.operands_mut() {
            operand.move_to(span);
        }
    }

    /// The terms of a sum, to which more can be added. Anything else is a single term.
    pub fn into_terms(self) -> Vec<Self> {
        match self.kind {
            ExprKind::Sum(terms) if self.note.is_none() => terms,
            _ => vec![self],
        }
    }

    #[must_use]
    pub fn plus(self, bonus: i64) -> Self {
        let span = self.span;
        let size = Self::new(ExprKind::Number(bonus.saturating_abs()), span);
        let mut terms = self.into_terms();
        terms.push(if bonus < 0 { Self::new(ExprKind::Negate(Box::new(size)), span) } else { size });
        Self::new(ExprKind::Sum(terms), span)
    }

    /// Rolls twice, as a critical hit does, the dice that were written after the byte `start`.
    pub fn double_dice_after(&mut self, start: usize) {
        self.double_dice_where(&|span| span.end > start);
    }

    pub fn double_dice(&mut self) {
        self.double_dice_where(&|_| true);
    }

    fn double_dice_where(&mut self, is_meant: &dyn Fn(Span) -> bool) {
        match &mut self.kind {
            ExprKind::Pool(_) if !is_meant(self.span) => {}
            ExprKind::Pool(pool) => match &mut pool.count {
                Amount::Fixed(count) if pool.keeps.is_empty() => *count = count.saturating_mul(2),
                // Twice as many dice in one pool would change which are kept.
                _ => {
                    let once = Self::new(self.kind.clone(), self.span);
                    self.kind = ExprKind::Sum(vec![once.clone(), once]);
                }
            },
            // The dice of a check decide whether there is damage, and are no part of it.
            ExprKind::Check(..) => {}
            _ => self.operands_mut().into_iter().for_each(|operand| operand.double_dice_where(is_meant)),
        }
    }
}
