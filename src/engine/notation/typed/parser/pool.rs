//! The part of the parser that reads dice and attaches their modifiers.

use super::Parser;
use crate::engine::notation::typed::borrowed::ExtraDice;
use crate::engine::notation::typed::comparison::Placement;
use crate::engine::notation::typed::cursor::DIE_LETTERS;
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::typed::modifiers::{self, Modifier};
use crate::engine::notation::typed::phrases;
use crate::engine::notation::typed::vocabulary::is_keyword;
use crate::engine::notation::{Amount, Comparison, Die, Error, ErrorKind, Expr, ExprKind, Pool, Reroll, Span, fold};

impl Parser<'_, '_> {
    /// Whether a die letter comes next, rather than a word that begins with one.
    pub fn at_die_letter(&self) -> bool {
        let cursor = &*self.cursor;
        let digits = cursor.at_letters("dd") && matches!(cursor.touching(2), Some(Kind::Number(11..=99)));
        let after_number =
            cursor.at > 0 && cursor.at_gap() && matches!(cursor.last().kind, Kind::Number(_) | Kind::Symbol(')'));
        let lone = matches!(cursor.kind(), Kind::Letter(letter) if DIE_LETTERS.contains(&letter))
            && cursor.word_length() == 1
            && cursor.touching(1) != Some(Kind::Symbol('\''));
        let fate = cursor.at_letters("df") && !is_keyword(&cursor.word());
        // `1d20+5 dd15` is a French check, and `1d20+5 w/ advantage` has no die in it.
        if after_number { cursor.die_at(0) || fate } else { lone || fate || digits }
    }

    /// In `4d6+2 d1`, the `d1` drops a die; in `1d20+2 d6`, the `2 d6` is two dice.
    pub fn count_is_followed_by_die(&mut self, count: Span) -> Result<bool, Error> {
        if !self.at_die_letter() {
            return Ok(false);
        }
        let cursor = &*self.cursor;
        let earlier = self.level.last_count.unwrap_or(0);
        let may_drop = cursor.at_gap() && cursor.kind() == Kind::Letter('d');
        match cursor.touching(1) {
            Some(Kind::Number(1)) if may_drop && earlier > 1 => Ok(false),
            Some(Kind::Number(dropped @ (2 | 3))) if may_drop && i64::from(earlier) > dropped => {
                let text = cursor.text;
                let letter = cursor.peek(0).span;
                let error = ErrorKind::AmbiguousDrop.at(count.to(cursor.span_of(2)));
                Err(error.or_try(text, letter, "dl").or_try(text, Span::new(count.end, letter.start), ""))
            }
            // Those who space out their dice do so throughout.
            Some(Kind::Number(_)) if may_drop && earlier > 0 && !self.level.spaces_dice && !cursor.last().spaced => {
                let text = cursor.text;
                let letter = cursor.peek(0).span;
                let error = ErrorKind::MissingPlus.at(cursor.span_of(2));
                Err(error.or_try(text, letter, "+ d").or_try(text, Span::new(count.end, letter.start), ""))
            }
            _ => Ok(true),
        }
    }

    /// Reads from the die letter on.
    pub fn pool(&mut self, count: Amount, start: Span) -> Result<Expr, Error> {
        self.level.spaces_dice |= self.cursor.at_gap() && self.cursor.peek(0).span != start;
        let die = self.die(start)?;
        self.modified(count, die, start)
    }

    /// Reads `three d6`, `3 dés à 6 faces` and their kin, if that comes next.
    pub fn dice_in_words(&mut self) -> Option<Result<Expr, Error>> {
        let start = self.cursor.peek(0).span;
        if let Some(count) = phrases::spelled_count(self.cursor) {
            return Some(self.pool(Amount::Fixed(modifiers::saturate(count)), start));
        }
        let (count, sides) = phrases::dice(self.cursor, start.start == self.level.start)?;
        let [count, sides] = [count, sides].map(|number| Amount::Fixed(modifiers::saturate(number)));
        Some(self.modified(count, Die::Sides(sides), start))
    }

    fn modified(&mut self, count: Amount, die: Die, start: Span) -> Result<Expr, Error> {
        let mut pool = Pool::plain(count, die);
        self.remember(&pool);
        let note = self.pool_modifiers(&mut pool, start.start)?;
        Ok(Expr { kind: ExprKind::Pool(Box::new(pool)), span: start.to(self.cursor.last().span), note })
    }

    /// What follows may mean one thing or another, depending on the latest dice.
    fn remember(&mut self, pool: &Pool) {
        self.level.top_face = Some(pool.top_face());
        self.level.last_count = Some(if let Amount::Fixed(count) = pool.count { count } else { u32::MAX });
    }

    /// Reads the modifiers that follow dice, and returns the note among them.
    fn pool_modifiers(&mut self, pool: &mut Pool, id: usize) -> Result<Option<String>, Error> {
        let mut note = None;
        let mut extra = ExtraDice::default();
        loop {
            let placement = if self.cursor.at_gap() { Placement::Spaced } else { Placement::Touching };
            match modifiers::next(self.cursor, pool.has_negative_faces())? {
                Some((modifier, span)) => self.modify(pool, id, modifier, span, placement)?,
                None if self.cursor.kind() == Kind::Note && note.is_none() => note = self.note()?,
                None if extra.read(self.cursor) => {}
                None => return extra.apply(pool).map(|()| note),
            }
        }
    }

    /// Puts `head`, which was read from a macro, in the place of its `name`, and reads the modifiers that follow it.
    pub fn adopt(&mut self, mut head: Expr, name: Span) -> Result<Expr, Error> {
        // Pools are told apart by where they start, and only the last can take more modifiers.
        let elsewhere = if name.start < name.end { name.end } else { self.cursor.rest().end };
        head.move_to(Span::new(elsewhere, elsewhere));
        head.span = name;
        if let Some(Expr { kind: ExprKind::Pool(pool), span, .. }) = last_dice(&mut head) {
            *span = name;
            self.remember(pool);
            if let Some(tally) = pool.tally.take() {
                self.level.draft(name.start).reopen(tally, name);
            }
        }
        let note = match &mut head.kind {
            ExprKind::Pool(pool) => self.pool_modifiers(pool, name.start)?,
            _ if self.cursor.kind() == Kind::Note => self.note()?,
            _ => None,
        };
        let last_term = match &mut head.kind {
            ExprKind::Sum(terms) => terms.last_mut(),
            _ => Some(&mut head),
        };
        if let Some(term) = last_term.filter(|_| note.is_some()) {
            term.note = note;
        }
        self.late_modifiers(std::slice::from_mut(&mut head), false)?;
        Ok(head)
    }

    fn die(&mut self, start: Span) -> Result<Die, Error> {
        let letter = self.cursor.take(1);
        let token = self.cursor.peek(0);
        let die = match token.kind {
            Kind::Number(0) if fold(token.span.of(self.cursor.text)) == "00" => Die::Percentile,
            Kind::Number(sides) => Die::Sides(Amount::Fixed(modifiers::saturate(sides))),
            Kind::Symbol('%') => Die::Sides(Amount::Fixed(100)),
            Kind::Letter('f') => return Ok(self.fate_die()),
            Kind::Letter('d') => return self.digits_die(start),
            Kind::Symbol('(') => return Ok(Die::Sides(Amount::Rolled(Box::new(self.bracketed()?)))),
            Kind::Symbol('{') => return self.custom_die(),
            Kind::Symbol('-') if matches!(self.cursor.touching(1), Some(Kind::Number(_))) => {
                return Err(ErrorKind::ZeroSides.at(start.to(self.cursor.span_of(2))));
            }
            Kind::Decimal => return Err(self.decimal()),
            _ => {
                let after = Span::new(letter.end, letter.end);
                return Err(ErrorKind::MissingSides.at(start.to(letter)).or_try(self.cursor.text, after, "6"));
            }
        };
        self.cursor.take(1);
        Ok(die)
    }

    /// `dF.2` is the usual Fate die, with two faces of each sign. `dF.1` has one of each, and four blanks.
    fn fate_die(&mut self) -> Die {
        self.cursor.take(1);
        let variant = self.cursor.touching(0).map_or("", |_| self.cursor.peek(0).span.of(self.cursor.text));
        if matches!(variant, ".1" | ".2") {
            self.cursor.take(1);
        }
        if variant == ".1" { Die::Custom(vec![-1, 0, 0, 0, 0, 1]) } else { Die::Fate }
    }

    fn digits_die(&mut self, start: Span) -> Result<Die, Error> {
        self.cursor.take(1);
        let die = self.cursor.number().map(modifiers::saturate).and_then(Die::digits);
        die.ok_or_else(|| ErrorKind::DigitsDie.at(start.to(self.cursor.last().span)))
    }

    fn custom_die(&mut self) -> Result<Die, Error> {
        let opener = self.cursor.take(1);
        let mut faces = Vec::new();
        while faces.is_empty() || self.cursor.eat(',') {
            faces.push(self.cursor.signed_number(ErrorKind::MissingNumber.at(self.cursor.last().span))?);
        }
        self.close(opener, '}')?;
        Ok(Die::Custom(faces))
    }

    /// Reads modifiers that stand after a number or a comparison, and gives them to the last dice of `terms`.
    pub fn late_modifiers(&mut self, terms: &mut [Expr], after_comparison: bool) -> Result<(), Error> {
        // A `!` after a bonus is more likely a cheer than an explosion.
        while after_comparison || self.cursor.kind() != Kind::Symbol('!') {
            let Some((modifier, span)) = modifiers::next(self.cursor, false)? else { break };
            match terms.iter_mut().rev().find_map(last_dice) {
                Some(Expr { kind: ExprKind::Pool(pool), span: dice, .. }) => {
                    let placement = if after_comparison { Placement::Spaced } else { Placement::AfterNumber };
                    self.modify(pool, dice.start, modifier, span, placement)?;
                }
                _ => return Err(ErrorKind::ModifierWithoutDice.at(span)),
            }
        }
        Ok(())
    }

    /// `id` is where the pool starts in the text.
    fn modify(
        &mut self,
        pool: &mut Pool,
        id: usize,
        modifier: Modifier,
        span: Span,
        placement: Placement,
    ) -> Result<(), Error> {
        let repeated = match modifier {
            Modifier::Reroll { on, bare, until_clear } => {
                let reroll = pool.reroll.get_or_insert(Reroll { on: Vec::new(), until_clear });
                let draft = self.level.draft(id);
                draft.first_reroll_is_bare |= bare && reroll.on.is_empty();
                reroll.on.push(on);
                // Several bare numbers in a row name exact faces.
                let several = reroll.on.len() > 1;
                for (index, is_bare) in [(0, draft.first_reroll_is_bare), (reroll.on.len() - 1, bare)] {
                    if several && is_bare {
                        reroll.on[index].comparison = Comparison::Equal;
                    }
                }
                reroll.until_clear != until_clear
            }
            Modifier::Explode(explode) => pool.explode.replace(explode).is_some(),
            Modifier::Floor(floor) => pool.floor.replace(floor).is_some(),
            Modifier::Ceiling(ceiling) => pool.ceiling.replace(ceiling).is_some(),
            Modifier::Keep(keep) => {
                let again = pool.keeps.last() == Some(&keep) && matches!(self.cursor.last().kind, Kind::Letter(_));
                pool.keeps.push(keep);
                again
            }
            Modifier::Target(success) => self.level.draft(id).count(success, span, Some(placement)),
            Modifier::Count(success) => self.level.draft(id).count(success, span, None),
            Modifier::Double(double) => {
                let is_bare = span.of(self.cursor.text).chars().all(char::is_alphanumeric);
                let draft = self.level.draft(id);
                let double = if is_bare { draft.bare_double(double) } else { double };
                draft.double.replace((double, span)).is_some()
            }
            Modifier::DoubleAll => {
                let draft = self.level.draft(id);
                let success = draft.success().ok_or(ErrorKind::MissingNumber.at(span))?;
                draft.double.replace((success, span)).is_some()
            }
            Modifier::Failure(failure) => self.level.draft(id).failure.replace((failure, span)).is_some(),
            Modifier::Sort(sort) => pool.sort.replace(sort).is_some(),
        };
        if repeated { Err(ErrorKind::RepeatedModifier.at(span).or_try(self.cursor.text, span, "")) } else { Ok(()) }
    }
}

/// The last term of `expr` that is not a number.
fn last_dice(expr: &mut Expr) -> Option<&mut Expr> {
    if !matches!(expr.kind, ExprKind::Negate(_) | ExprKind::Sum(_) | ExprKind::Product(..) | ExprKind::Quotient(..)) {
        return (!matches!(expr.kind, ExprKind::Number(_))).then_some(expr);
    }
    expr.operands_mut().into_iter().rev().find_map(last_dice)
}
