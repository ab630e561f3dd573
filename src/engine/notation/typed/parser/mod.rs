//! Tokens to an expression.
//!
//! ```text
//! level    = sum [ compare integer { modifier } | "between" integer "and" integer ]
//!          | number less sum less integer
//! sum      = product { ("+" | "-") product | modifier }
//! product  = signed { ("*" | "/" | "x") signed }
//! signed   = { "+" | "-" } term
//! term     = ( [ amount ] die { modifier } | amount | group | name ) [ note ]
//! amount   = number | "(" level ")" { keep } | call
//! die      = "d" ( amount | "%" | "00" | "F" | "{" integer { "," integer } "}" | "d" digit digit )
//! group    = ( "{" member { "," member } "}" | "(" level "," [ level { "," level } ] ")" ) { keep }
//! member   = [ number "#" ] level
//! call     = function "(" level { "," level } ")"
//! ```

mod group;
mod pool;

use super::comparison::Level;
use super::cursor::Cursor;
use super::hint::Hint;
use super::lexer::Kind;
use super::lookalikes;
use super::modifiers::{self, Modifier};
use super::target::{between, computed_target, range};
use super::vocabulary::{self, FUNCTIONS};
use crate::engine::notation::{
    Amount, Comparison, Condition, Error, ErrorKind, Expr, ExprKind, Pattern, Rounding, Span, fold, limits,
};

pub struct Parser<'c, 't> {
    pub cursor: &'c mut Cursor<'t>,
    pub hints: Vec<Hint>,
    /// What the innermost brackets hold so far.
    pub level: Level,
    depth: usize,
    products: usize,
    copied_bytes: usize,
}

impl<'c, 't> Parser<'c, 't> {
    pub fn new(cursor: &'c mut Cursor<'t>) -> Self {
        Self { cursor, hints: Vec::new(), level: Level::default(), depth: 0, products: 0, copied_bytes: 0 }
    }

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
        let first = lower.target + margin(Kind::Compare(lower.comparison))?;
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
    fn inner_level(&mut self) -> Result<Expr, Error> {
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

    /// Reads the rest of a sum that begins with `terms`, at `start`.
    fn sum(&mut self, mut terms: Vec<Expr>, start: Span) -> Result<Expr, Error> {
        loop {
            if matches!(self.cursor.last().kind, Kind::Number(_) | Kind::Note) {
                self.late_modifiers(&mut terms, false)?;
            }
            let sign = self.cursor.peek(0).span;
            if self.cursor.eat('+') {
                // A saved sum joins this one, as it would have if it were typed out.
                let is_named = matches!(self.cursor.kind(), Kind::Term(_));
                let term = self.product()?;
                terms.extend(if is_named { term.into_terms() } else { vec![term] });
            } else if self.cursor.eat('-') {
                let term = self.product()?;
                terms.push(negate(term, sign));
            } else if terms.len() == 1 {
                return Ok(terms.remove(0));
            } else {
                return Ok(Expr::new(ExprKind::Sum(terms), start.to(self.cursor.last().span)));
            }
        }
    }

    fn product(&mut self) -> Result<Expr, Error> {
        let start = self.cursor.peek(0).span;
        let first = self.signed()?;
        self.more_factors(first, start)
    }

    fn more_factors(&mut self, mut left: Expr, start: Span) -> Result<Expr, Error> {
        loop {
            let divides = self.cursor.eat('/');
            if !divides && !self.cursor.eat('*') && !self.times_letter()? {
                return Ok(left);
            }
            self.products += 1;
            if self.products > limits::PRODUCTS {
                return Err(ErrorKind::TooManyProducts.at(self.cursor.last().span));
            }
            let first = Box::new(left);
            let second = Box::new(self.signed()?);
            let kind = if divides {
                ExprKind::Quotient(first, second, Rounding::Down)
            } else {
                ExprKind::Product(first, second)
            };
            left = Expr::new(kind, start.to(self.cursor.last().span));
        }
    }

    /// Reads an `x` that can only multiply. To Foundry's users it also explodes dice.
    fn times_letter(&mut self) -> Result<bool, Error> {
        let cursor = &mut *self.cursor;
        let next = cursor.peek(1);
        let starts_label = cursor.at_gap() && !matches!(next.kind, Kind::Number(_) | Kind::Decimal | Kind::Symbol('('));
        if !cursor.at_letters("x") || cursor.word_length() != 1 || starts_label {
            return Ok(false);
        }
        let beyond_faces = match next.kind {
            Kind::Number(factor) => self.level.top_face.is_none_or(|top| factor > top),
            _ => false,
        };
        let after_brackets = cursor.last().kind == Kind::Symbol(')') && self.level.top_face.is_none();
        let is_spaced = cursor.at_gap();
        let span = cursor.take(1);
        if beyond_faces || after_brackets {
            return Ok(true);
        }
        let operator =
            Span::new(Span::new(0, span.start).of(cursor.text).trim_end().len(), next.span.start.max(span.end));
        let error = ErrorKind::AmbiguousTimes.at(span).or_try(cursor.text, operator, "*");
        if is_spaced && matches!(next.kind, Kind::Number(_)) && cursor.peek(1).kind == Kind::End {
            return Err(cursor.or_repeat(error, span.to(next.span), next.span));
        }
        Err(error.or_try(cursor.text, operator, "!"))
    }

    fn signed(&mut self) -> Result<Expr, Error> {
        let start = self.cursor.peek(0).span;
        let mut minus_signs = 0;
        while let Kind::Symbol(sign @ ('+' | '-')) = self.cursor.kind() {
            minus_signs += usize::from(sign == '-');
            self.cursor.take(1);
        }
        let mut term = self.term()?;
        if self.cursor.kind() == Kind::Note {
            term.note = self.note()?;
        }
        Ok(if minus_signs % 2 == 1 { negate(term, start) } else { term })
    }

    pub fn note(&mut self) -> Result<Option<String>, Error> {
        let note = self.cursor.note();
        if lookalikes::note_is_notation(note) {
            return Err(self.cursor.notation_in_note());
        }
        self.cursor.take(1);
        Ok((!note.is_empty()).then(|| note.to_owned()))
    }

    fn term(&mut self) -> Result<Expr, Error> {
        let token = self.cursor.peek(0);
        if let Some(dice) = self.dice_in_words() {
            return dice;
        }
        match token.kind {
            Kind::Number(number) => {
                self.cursor.take(1);
                if self.count_is_followed_by_die(token.span)? {
                    return self.pool(Amount::Fixed(modifiers::saturate(number)), token.span);
                }
                let size = Expr::new(ExprKind::Number(number.abs()), token.span);
                Ok(if number < 0 { negate(size, token.span) } else { size })
            }
            Kind::Term(index) => {
                self.cursor.take(1);
                self.level.top_face = None;
                Ok(self.cursor.terms[index].clone())
            }
            Kind::Symbol('(') if self.at_list() => self.list_as_group(),
            Kind::Symbol('(') => {
                let inner = self.bracketed()?;
                if self.at_die_letter() {
                    return self.pool(Amount::Rolled(Box::new(inner)), token.span);
                }
                self.mixed_keep(inner, token.span)
            }
            Kind::Symbol('{') => self.group(),
            Kind::Letter(_) if self.at_die_letter() => self.pool(Amount::Fixed(1), token.span),
            Kind::Letter(_) if FUNCTIONS.contains(&self.cursor.word().as_str()) || self.cursor.call_at(0) => {
                let call = self.call()?;
                if self.cursor.die_at(0) && !self.cursor.at_gap() {
                    return self.pool(Amount::Rolled(Box::new(call)), token.span);
                }
                Ok(call)
            }
            Kind::Letter(_) => Err(self.unknown_word()),
            Kind::Decimal => Err(self.decimal()),
            Kind::Symbol('—') => Err(self.cursor.long_dash()),
            Kind::End => {
                let operator = self.cursor.last().span;
                Err(ErrorKind::ExpectedValue.at(operator).or_try(self.cursor.text, operator, ""))
            }
            _ => Err(ErrorKind::ExpectedValue.at(token.span)),
        }
    }

    pub fn bracketed(&mut self) -> Result<Expr, Error> {
        let opener = self.cursor.take(1);
        let inner = self.inner_level()?;
        self.close(opener, ')')?;
        self.level.top_face = None;
        Ok(inner)
    }

    pub fn close(&mut self, opener: Span, closer: char) -> Result<(), Error> {
        let next = self.cursor.peek(0);
        match next.kind {
            _ if self.cursor.eat(closer) => Ok(()),
            Kind::End => Err(ErrorKind::Unclosed.at(opener).or_try(self.cursor.text, next.span, &closer.to_string())),
            Kind::Symbol('—') => Err(self.cursor.long_dash()),
            _ => Err(ErrorKind::Unexpected.at(self.cursor.chunk())),
        }
    }

    fn list(&mut self, closer: char) -> Result<Vec<Expr>, Error> {
        let opener = self.cursor.take(1);
        let mut members = vec![self.inner_level()?];
        while self.cursor.eat(',') {
            members.push(self.inner_level()?);
        }
        self.close(opener, closer)?;
        self.level.top_face = None;
        Ok(members)
    }

    fn call(&mut self) -> Result<Expr, Error> {
        let name = self.cursor.word();
        let start = self.cursor.take_word();
        if self.cursor.kind() != Kind::Symbol('(') {
            return Err(ErrorKind::Arguments.at(start));
        }
        let mut arguments = self.list(')')?;
        let span = start.to(self.cursor.last().span);
        let kind = match (name.as_str(), arguments.len()) {
            ("min", 2..) => ExprKind::Min(arguments),
            ("max", 2..) => ExprKind::Max(arguments),
            ("abs", 1) => ExprKind::Abs(Box::new(arguments.remove(0))),
            (_, count) if let Some(pattern) = Pattern::named(&name) => match count {
                1 => ExprKind::Pattern(pattern, Box::new(arguments.remove(0))),
                _ => return Err(ErrorKind::PatternDice.at(span)),
            },
            ("min" | "max" | "abs", _) => return Err(ErrorKind::Arguments.at(span)),
            (_, count) => match arguments.remove(0).kind {
                // In `round(a/2/3)` or `round(a/2*3/4)`, an earlier division would be rounded down unasked.
                ExprKind::Quotient(dividend, divisor, Rounding::Down) if count == 1 && !divides(&dividend) => {
                    let rounding = match name.as_str() {
                        "floor" => Rounding::Down,
                        "ceil" => Rounding::Up,
                        _ => Rounding::Nearest,
                    };
                    ExprKind::Quotient(dividend, divisor, rounding)
                }
                _ => return Err(ErrorKind::NotOneDivision.at(span)),
            },
        };
        Ok(Expr::new(kind, span))
    }

    fn unknown_word(&mut self) -> Error {
        let text = self.cursor.text;
        let rest = self.cursor.rest();
        let span = self.cursor.span_of(self.cursor.word_length());
        let error = ErrorKind::UnknownWord.at(span);
        if let Some(meant) = vocabulary::nearly_edge(&self.cursor.word()) {
            return ErrorKind::MisspeltAdvantage.at(span).or_try(text, span, meant);
        }
        if span.start != self.level.start {
            let operator = self.cursor.last();
            return match (operator.kind, self.cursor.word().as_str()) {
                (Kind::Symbol('-'), end @ ("l" | "h")) => {
                    error.or_try(text, operator.span.to(span), &format!("d{end}1"))
                }
                (_, word) if vocabulary::is_keyword(word) => error.or_try(text, operator.span, ""),
                _ => error.or_try(text, operator.span, "#"),
            };
        }
        // A label before the dice: move it after them.
        while !(self.cursor.is_done() || self.cursor.at_gap() && self.cursor.at_dice()) {
            self.cursor.take(1);
        }
        let dice = self.cursor.rest();
        let label = Span::new(rest.start, dice.start).of(text).trim_end_matches([' ', ':', ',']);
        if self.cursor.is_done() { error } else { error.or_try(text, rest, &format!("{} {label}", dice.of(text))) }
    }

    /// Suggests `*3/2` for `*1.5`.
    pub fn decimal(&self) -> Error {
        let text = self.cursor.text;
        let span = self.cursor.peek(0).span;
        let error = ErrorKind::Decimal.at(span);
        let typed = fold(span.of(text));
        let Some((whole, fraction)) = typed.split_once('.').filter(|(_, fraction)| fraction.len() <= 6) else {
            return error;
        };
        // Much of Europe writes a thousand as `1.000`.
        if fraction == "000" {
            return error.or_try(text, span, &typed.replace('.', ""));
        }
        let Ok(numerator) = format!("{whole}{fraction}").parse::<u64>() else { return error };
        let denominator = 10_u64.pow(fraction.len() as u32);
        let common = [2, 5].into_iter().fold(1, |mut common, prime| {
            while numerator.is_multiple_of(common * prime) && denominator.is_multiple_of(common * prime) {
                common *= prime;
            }
            common
        });
        let numerator = numerator / common;
        let denominator = denominator / common;
        let operator = self.cursor.last();
        match operator.kind {
            Kind::Symbol('*') => error.or_try(text, span, &format!("{numerator}/{denominator}")),
            Kind::Symbol('/') => error.or_try(text, operator.span.to(span), &format!("*{denominator}/{numerator}")),
            _ => error,
        }
    }
}

fn divides(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Quotient(..) => true,
        ExprKind::Product(left, _) => divides(left),
        _ => false,
    }
}

fn negate(term: Expr, sign: Span) -> Expr {
    let span = sign.to(term.span);
    Expr::new(ExprKind::Negate(Box::new(term)), span)
}
