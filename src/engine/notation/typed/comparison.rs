//! Decides whether a comparison, or a `t`, counts dice or checks the total.

use crate::engine::notation::{Comparison, Condition, Error, ErrorKind, Expr, ExprKind, Span, Tally, validate};

/// Where a modifier stands, which matters to `t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Touching,
    Spaced,
    AfterNumber,
}

/// What was read within one pair of brackets, or outside all of them.
#[derive(Debug, Default)]
pub struct Level {
    pub start: usize,
    pub end: usize,
    pub comparison: Option<(Condition, Span)>,
    /// The highest face and the count of the latest dice.
    pub top_face: Option<i64>,
    pub last_count: Option<u32>,
    /// Some dice had a space after their count, as in `2 d6`.
    pub spaces_dice: bool,
    drafts: Vec<Draft>,
}

/// A pool's modifiers whose meaning depends on what follows them.
#[derive(Debug, Default)]
pub struct Draft {
    /// Where the pool starts in the text.
    id: usize,
    pub first_reroll_is_bare: bool,
    success: Option<(Condition, Span)>,
    /// Set if the success was spelled `t`.
    target: Option<Placement>,
    pub double: Option<(Condition, Span)>,
    pub failure: Option<(Condition, Span)>,
}

impl Draft {
    /// Returns whether the pool had a count already.
    pub fn count(&mut self, success: Condition, span: Span, target: Option<Placement>) -> bool {
        self.target = target;
        self.success.replace((success, span)).is_some()
    }

    /// The success so far.
    pub fn success(&self) -> Option<Condition> {
        self.success.map(|(success, _)| success)
    }

    /// What a bare number after `ds` stands for. After Dice Maiden's `tl4`, it is that number or less.
    pub fn bare_double(&self, double: Condition) -> Condition {
        let counts_low = self.target.is_some() && self.success().is_some_and(Condition::rolls_under);
        if counts_low { Condition::new(Comparison::AtMost, double.target) } else { double }
    }

    /// Takes back a count that was settled earlier, so that more modifiers can refine it.
    pub fn reopen(&mut self, tally: Tally, span: Span) {
        self.success = Some((tally.success, span));
        self.double = tally.double.map(|double| (double, span));
        self.failure = tally.failure.map(|failure| (failure, span));
    }

    fn refinement(&self) -> Option<Span> {
        self.double.or(self.failure).map(|(_, span)| span)
    }
}

impl Level {
    pub fn starting_at(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn draft(&mut self, id: usize) -> &mut Draft {
        let index = self.drafts.iter().position(|draft| draft.id == id).unwrap_or_else(|| {
            self.drafts.push(Draft { id, ..Draft::default() });
            self.drafts.len() - 1
        });
        &mut self.drafts[index]
    }

    /// Puts the counts into `expr`, and returns the check on its total. `target` is that of a `vs`.
    pub fn settle(
        mut self,
        expr: &mut Expr,
        target: Option<(i64, Span)>,
        text: &str,
    ) -> Result<Option<Condition>, Error> {
        let mut checks = Vec::new();
        if let Some((condition, span)) = self.comparison {
            if self.comparison_counts(expr, condition)? {
                self.draft(expr.span.start).count(condition, span, None);
            } else {
                checks.push((condition, span));
            }
        }
        let pools = expr.pools();
        let counted = self.drafts.iter().filter(|draft| draft.success.is_some()).count();
        let has_summed_dice = pools.iter().filter(|pool| pool.tally.is_none()).count() > counted;
        let has_other_dice = pools.len() > 1;
        for draft in &self.drafts {
            let Some((success, span)) = draft.success else {
                draft.refinement().map_or(Ok(()), |span| Err(ErrorKind::CountWithoutTarget.at(span)))?;
                continue;
            };
            let Some(pool) = expr.find_pool(&|_, span| span.start == draft.id) else { continue };
            validate::shape(pool, Span::new(draft.id, span.end))?;
            let refuse = |kind: ErrorKind| {
                let start = Span::new(0, span.start).of(text).trim_end().len();
                let check = if success.comparison == Comparison::AtMost { "<=" } else { "vs" };
                kind.at(span).or_try(text, Span::new(start, span.end), &format!(" {check} {}", success.target))
            };
            if let Some(placement) = draft.target {
                let single = !pool.keeps_several() && draft.refinement().is_none();
                let ends_level = span.end == self.end
                    || Span::new(span.end, self.end).of(text).chars().all(|c| c.is_alphanumeric() || c == ' ');
                if single && !has_other_dice && ends_level {
                    checks.push((success, span));
                    continue;
                }
                let follows_sum = has_summed_dice && (single || placement == Placement::Spaced);
                if placement == Placement::AfterNumber || follows_sum || (single && !has_other_dice) {
                    return Err(refuse(ErrorKind::TargetAfterSum));
                }
            }
            if !pool.can_pass_and_fail(success).0 {
                return Err(refuse(ErrorKind::UnreachableCount));
            }
            let condition = |part: Option<(Condition, Span)>| part.map(|(condition, _)| condition);
            if pool
                .tally
                .replace(Tally { success, double: condition(draft.double), failure: condition(draft.failure) })
                .is_some()
            {
                return Err(ErrorKind::RepeatedModifier.at(span));
            }
        }
        checks.extend(target.map(|(target, span)| (Condition::new(Comparison::AtLeast, target), span)));
        match checks[..] {
            [_, (_, span), ..] => Err(ErrorKind::TwoChecks.at(span)),
            _ => Ok(checks.first().map(|&(check, _)| check)),
        }
    }

    fn comparison_counts(&mut self, expr: &Expr, condition: Condition) -> Result<bool, Error> {
        // Brackets, as in `(3d6)<=5`, ask for the total.
        let pool = match &expr.kind {
            ExprKind::Pool(pool) if expr.span.start == self.start => pool,
            _ => return Ok(false),
        };
        validate::shape(pool, expr.span)?;
        let draft = self.draft(expr.span.start);
        let is_range = matches!(condition.comparison, Comparison::UpTo(_));
        Ok(!is_range && draft.success.is_none() && (draft.refinement().is_some() || pool.would_count(condition)))
    }
}
