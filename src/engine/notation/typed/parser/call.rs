//! The part of the parser that reads functions, such as `max(1, 1d4-2)` and `ceil(1d6/2)`.

use super::Parser;
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::{Error, ErrorKind, Expr, ExprKind, Pattern, Rounding};

impl Parser<'_, '_> {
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

    pub(super) fn call(&mut self) -> Result<Expr, Error> {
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
}

fn divides(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Quotient(..) => true,
        ExprKind::Product(left, _) => divides(left),
        _ => false,
    }
}
