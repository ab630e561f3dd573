//! The part of the parser that reads groups, and the spellings that stand for one.

use super::Parser;
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::typed::modifiers::{self, Modifier};
use crate::engine::notation::{Amount, Error, ErrorKind, Explosion, Expr, ExprKind, Keep, Pool, Span, limits};

impl Parser<'_, '_> {
    pub fn group(&mut self) -> Result<Expr, Error> {
        let opener = self.cursor.take(1);
        let is_repeated = self.cursor.peek(1).kind == Kind::Symbol('#');
        let mut members = Vec::new();
        while members.is_empty() || self.cursor.eat(',') {
            members.extend(self.repeated_member()?);
        }
        self.close(opener, '}')?;
        self.level.top_face = None;
        // Roll20 would count the dice of a lone member.
        if members.len() == 1 && matches!(self.cursor.kind(), Kind::Compare(_)) {
            return Err(ErrorKind::ModifierWithoutDice.at(self.cursor.chunk()));
        }
        if members.len() == 1 && !is_repeated && self.at_keep() {
            return self.keep_among_dice(members.remove(0), opener);
        }
        self.kept(members, opener)
    }

    /// Whether the coming brackets hold a list, as in Avrae's `(1d8, 1d6)kh1`.
    pub fn at_list(&mut self) -> bool {
        self.cursor.peeking(|cursor| {
            let mut depth = 0;
            loop {
                match cursor.kind() {
                    Kind::Symbol('(' | '{') => depth += 1,
                    Kind::Symbol(')' | '}') => depth -= 1,
                    Kind::Symbol(',') if depth == 1 => return true,
                    _ => {}
                }
                if depth == 0 || cursor.is_done() {
                    return false;
                }
                cursor.take(1);
            }
        })
    }

    pub fn list_as_group(&mut self) -> Result<Expr, Error> {
        let opener = self.cursor.take(1);
        let mut members = vec![self.inner_level()?];
        let mut decimal = None;
        while self.cursor.eat(',') && self.cursor.kind() != Kind::Symbol(')') {
            if matches!(self.cursor.touching(0), Some(Kind::Number(_))) && !self.cursor.at_dice() {
                decimal.get_or_insert(self.cursor.last().span.to(self.cursor.peek(0).span));
            }
            members.push(self.inner_level()?);
        }
        self.close(opener, ')')?;
        self.level.top_face = None;
        // With no keep to show that it is a list, `(1d6*1,5)` is a decimal as much of Europe writes it.
        match decimal.filter(|_| !self.at_keep()) {
            Some(decimal) => Err(ErrorKind::Decimal.at(decimal)),
            None => self.kept(members, opener),
        }
    }

    fn at_keep(&mut self) -> bool {
        self.cursor.peeking(|cursor| matches!(modifiers::next(cursor, false), Ok(Some((Modifier::Keep(_), _)))))
    }

    /// The group of these `members`, with the keeps that come next.
    fn kept(&mut self, members: Vec<Expr>, opener: Span) -> Result<Expr, Error> {
        let keeps = self.keeps(members.len())?;
        Ok(Expr::new(ExprKind::Group(members, keeps), opener.to(self.cursor.last().span)))
    }

    /// Reads the keeps of Roll20's `{4d6}kh1` and `{4d6+3d8}kh4`, which choose among the dice of the one member.
    fn keep_among_dice(&mut self, mut member: Expr, opener: Span) -> Result<Expr, Error> {
        match &mut member.kind {
            ExprKind::Pool(pool) if pool.tally.is_none() => {
                pool.keeps.extend(self.keeps(usize::MAX)?);
                Ok(Expr { span: member.span.to(self.cursor.last().span), ..member })
            }
            _ => self.group_of_dice(member, opener),
        }
    }

    /// Reads `4d6kh3` or `6#4d6kh3`.
    fn repeated_member(&mut self) -> Result<Vec<Expr>, Error> {
        let start = self.cursor.peek(0).span;
        let Some(count) = self.cursor.attempt(|cursor| cursor.number().filter(|_| cursor.eat('#'))) else {
            return Ok(vec![self.inner_level()?]);
        };
        let count = u32::try_from(count).ok().filter(|count| (1..=limits::REPEATS).contains(count));
        let count = count.ok_or(ErrorKind::RepeatCount.at(start))?;
        let member = self.inner_level()?;
        if member.pools().is_empty() {
            return Err(ErrorKind::NoDice.at(start.to(member.span)));
        }
        self.copies(member, count, start)
    }

    /// Reads the keeps of `(2d6+2d8)kh2`, where each die becomes a member of a group.
    pub fn mixed_keep(&mut self, inner: Expr, opener: Span) -> Result<Expr, Error> {
        if self.cursor.at_gap() || !self.at_keep() { Ok(inner) } else { self.group_of_dice(inner, opener) }
    }

    fn group_of_dice(&mut self, inner: Expr, opener: Span) -> Result<Expr, Error> {
        let mut members = Vec::new();
        for term in inner.into_terms() {
            let (die, count) = one_die(&term).ok_or(ErrorKind::MixedKeep.at(term.span))?;
            members.extend(self.copies(die, count, term.span)?);
        }
        self.kept(members, opener)
    }

    fn keeps(&mut self, members: usize) -> Result<Vec<Keep>, Error> {
        let mut keeps = Vec::new();
        while let Some((modifier, span)) = modifiers::next(self.cursor, false)? {
            match modifier {
                Modifier::Keep(keep) if members > 1 => keeps.push(keep),
                // A sort changes no total, and a group is shown as it was typed.
                Modifier::Sort(_) => {}
                _ => return Err(ErrorKind::ModifierWithoutDice.at(span)),
            }
        }
        Ok(keeps)
    }

    /// Copies within copies would grow without bound, so their text is counted before they are made.
    fn copies(&mut self, member: Expr, count: u32, place: Span) -> Result<Vec<Expr>, Error> {
        self.copied_bytes += count as usize * (member.to_string().len() + ", ".len());
        if count == 0 || self.copied_bytes > limits::CANONICAL_BYTES {
            return Err(if count == 0 { ErrorKind::ZeroDice } else { ErrorKind::GroupTooLarge }.at(place));
        }
        Ok(vec![member; count as usize])
    }
}

/// One die of a pool whose dice are each a single value, and how many there are.
fn one_die(term: &Expr) -> Option<(Expr, u32)> {
    let ExprKind::Pool(pool) = &term.kind else { return None };
    let Amount::Fixed(count) = pool.count else { return None };
    let adds_dice = pool.explode.is_some_and(|explode| explode.kind != Explosion::Compound);
    let is_simple = !adds_dice && pool.keeps.is_empty() && pool.tally.is_none() && term.children().is_empty();
    let die = ExprKind::Pool(Box::new(Pool { count: Amount::Fixed(1), ..(**pool).clone() }));
    is_simple.then(|| (Expr { kind: die, ..term.clone() }, count))
}
