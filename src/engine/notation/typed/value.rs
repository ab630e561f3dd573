//! An expression that stands among words, as the damage of an attack does.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::parser::Parser;
use crate::engine::notation::{Error, ErrorKind, Expr};

pub fn at_value(cursor: &Cursor, ahead: usize) -> bool {
    match cursor.peek(ahead).kind {
        Kind::Symbol('+' | '-' | '(' | '{') => ahead < 4 && at_value(cursor, ahead + 1),
        Kind::Number(_) => !cursor.is_ordinal(ahead) || cursor.die_at(ahead + 1),
        Kind::Term(_) | Kind::Decimal => true,
        _ => cursor.die_at(ahead) || cursor.call_at(ahead),
    }
}

pub fn is_operator(kind: Kind) -> bool {
    matches!(kind, Kind::Symbol('+' | '-' | '*' | '/'))
}

/// Reads an expression up to the first space that no operator or bracket bridges. So `+7 d8` is two values.
pub fn value(cursor: &mut Cursor) -> Result<Expr, Error> {
    let start = cursor.at;
    let mut depth = 0_usize;
    loop {
        match cursor.kind() {
            Kind::Symbol('(' | '{') => depth += 1,
            Kind::Symbol(')' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        cursor.take(1);
        let joins_next = is_operator(cursor.kind()) && at_value(cursor, 1);
        let is_bridged = is_operator(cursor.last().kind) || joins_next || cursor.kind() == Kind::Note;
        let ends = matches!(cursor.kind(), Kind::Symbol(',' | '.')) || (cursor.at_gap() && !is_bridged);
        if cursor.is_done() || (depth == 0 && ends) {
            break;
        }
    }
    let mut own = cursor.since(start);
    let (mut expr, level) = Parser::new(&mut own).open_level()?;
    if !own.is_done() {
        return Err(ErrorKind::Unexpected.at(own.chunk()));
    }
    match level.settle(&mut expr, None, cursor.text)? {
        Some(_) => Err(ErrorKind::TwoChecks.at(expr.span.to(own.last().span))),
        None => Ok(expr),
    }
}
