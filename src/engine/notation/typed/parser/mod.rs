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

mod call;
mod group;
mod level;
mod pool;
mod slips;

use super::comparison::Level;
use super::cursor::Cursor;
use super::hint::Hint;
use super::lexer::Kind;
use super::lookalikes;
use super::modifiers;
use super::vocabulary::FUNCTIONS;
use crate::engine::notation::{Amount, Error, ErrorKind, Expr, ExprKind, Rounding, Span, limits};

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
        let text = cursor.text;
        let error = ErrorKind::AmbiguousTimes.at(span);
        let may_repeat = is_spaced && matches!(next.kind, Kind::Number(_));
        let or_repeat = |error| cursor.or_repeat(error, span.to(next.span), next.span);
        let sum = Span::new(self.level.start, operator.start);
        // The `x2` of `2d6+4 x2` is for all of it, and a bare `*` would only take the 4.
        Err(match sum.of(text).find(['+', '-']).filter(|_| may_repeat) {
            Some(0) => or_repeat(error),
            Some(_) => or_repeat(error).or_try(text, sum.to(operator), &format!("({})*", sum.of(text))),
            None if may_repeat && cursor.peek(1).kind == Kind::End => or_repeat(error.or_try(text, operator, "*")),
            None => error.or_try(text, operator, "*").or_try(text, operator, "!"),
        })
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
}

fn negate(term: Expr, sign: Span) -> Expr {
    let span = sign.to(term.span);
    Expr::new(ExprKind::Negate(Box::new(term)), span)
}
