//! The part of the parser that reads a level: a sum, and the comparison or range that follows it.

use super::Parser;
use crate::engine::notation::typed::comparison::Level;
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::typed::modifiers::{self, Modifier};
use crate::engine::notation::typed::target::{between, computed_target, range};
use crate::engine::notation::{Comparison, Condition, Error, ErrorKind, Expr, ExprKind, Span, limits};

impl Parser<'_, '_> {
    /// Reads a sum and its comparison. What that means is left to [`Level::settle`].
    pub fn open_level(&mut self) -> Result<(Expr, Level), Error> {
        let outer = std::mem::replace(&mut self.level, Level::starting_at(self.cursor.peek(0).span.start));
        let start = self.cursor.peek(0).span;
        let first = self.product()?;
        let sum = self.sum(vec![first], start)?;
        self.end_level(sum, outer)
    }

    /// As [`open_level`](Self::open_level), for what follows the `name` of a macro whose expression is `head`.
    pub fn continue_level(&mut self, head: Expr, name: Span) -> Result<(Expr, Level), Error> {
        let outer = std::mem::replace(&mut self.level, Level::starting_at(name.start));
        let head = self.adopt(head, name)?;
        // A factor scales the whole macro, whereas a term joins its sum.
        let terms = self.more_factors(head, name)?.into_terms();
        let sum = self.sum(terms, name)?;
        self.end_level(sum, outer)
    }

    fn end_level(&mut self, mut expr: Expr, outer: Level) -> Result<(Expr, Level), Error> {
        if let Some(range) = between(self.cursor)? {
            self.level.comparison = Some(range);
        } else if let Some(target) = self.target_after_brackets(&expr) {
            self.level.comparison = Some(target);
        } else if let Kind::Compare(comparison) = self.cursor.kind() {
            let span = self.cursor.take(1);
            match expr.constant().filter(|_| self.cursor.at_dice()) {
                Some(first) => expr = self.bounded(Condition::new(comparison, first), expr.span.to(span))?,
                None => self.compared(&mut expr, comparison, span)?,
            }
        }
        self.level.end = self.cursor.last().span.end;
        Ok((expr, std::mem::replace(&mut self.level, outer)))
    }

    /// Reads the `t17` of `(1d20+7) t17`, which checks the total, as anything after brackets does.
    fn target_after_brackets(&mut self, expr: &Expr) -> Option<(Condition, Span)> {
        let is_bracketed = self.cursor.last().kind == Kind::Symbol(')') && expr.span.start > self.level.start;
        self.cursor.attempt(|cursor| match is_bracketed.then(|| modifiers::next(cursor, false))? {
            Ok(Some((Modifier::Target(target), span))) => Some((target, span)),
            _ => None,
        })
    }

    /// Reads on from a comparison's sign, which is at `span`.
    fn compared(&mut self, expr: &mut Expr, comparison: Comparison, span: Span) -> Result<(), Error> {
        if self.cursor.at_dice() && self.cursor.touching(1).is_some() && !self.drops_dice(1) {
            return Err(ErrorKind::CheckTarget.at(self.cursor.chunk()));
        }
        let mut target = self.cursor.signed_number(ErrorKind::CheckTarget.at(span))?;
        // The `+2` of `5d10>=8+2` could as well be two more successes.
        if !matches!(&expr.kind, ExprKind::Pool(pool) if pool.keeps_several()) {
            target = self.cursor.more_arithmetic(target);
        }
        self.level.comparison = Some((Condition::new(comparison, target), span.to(self.cursor.last().span)));
        self.late_modifiers(std::slice::from_mut(expr), true)?;
        match self.cursor.kind() {
            Kind::Symbol('+' | '-' | '*' | '/') => Err(ErrorKind::CheckTarget.at(span.to(self.cursor.chunk()))),
            _ => Ok(()),
        }
    }

    /// Reads the `3d6<=13` of `8<=3d6<=13`. `lower` is what came before it, at `start`.
    fn bounded(&mut self, lower: Condition, start: Span) -> Result<Expr, Error> {
        let dice = self.cursor.chunk();
        let first = self.product()?;
        let expr = self.sum(vec![first], dice)?;
        let margin = |kind| match kind {
            Kind::Compare(Comparison::AtMost) => Ok(0),
            Kind::Compare(Comparison::Less) => Ok(1),
            _ => Err(ErrorKind::CheckTarget.at(dice)),
        };
        let first = lower.target.saturating_add(margin(Kind::Compare(lower.comparison))?);
        let below = margin(self.cursor.kind())?;
        let sign = self.cursor.take(1);
        let last = self.cursor.signed_number(ErrorKind::CheckTarget.at(sign))?;
        let last = self.cursor.more_arithmetic(last) - below;
        self.level.comparison = Some(range(first, last, start.to(self.cursor.last().span))?);
        Ok(expr)
    }

    /// Whether `d1` comes `ahead` tokens from here, which nobody means as a die.
    pub fn drops_dice(&self, ahead: usize) -> bool {
        self.cursor.peek(ahead).kind == Kind::Letter('d') && self.cursor.peek(ahead + 1).kind == Kind::Number(1)
    }

    /// Reads what brackets hold, where a check is worth 1 or 0.
    pub(super) fn inner_level(&mut self) -> Result<Expr, Error> {
        self.depth += 1;
        if self.depth > limits::DEPTH {
            return Err(ErrorKind::TooDeep.at(self.cursor.last().span));
        }
        let (mut expr, level) = self.open_level()?;
        let target = computed_target(self.cursor)?;
        let check = level.settle(&mut expr, target, self.cursor.text)?;
        self.depth -= 1;
        let span = expr.span.to(self.cursor.last().span);
        Ok(match check {
            Some(check) => Expr::new(ExprKind::Check(Box::new(expr), check), span),
            None => expr,
        })
    }
}
