//! One roll, read whole: its formula, its label, and what the reply should say of how it was read.

use super::advantage::{leading_edge, without_d20};
use super::cursor::Cursor;
use super::doubts::{self, Typed};
use super::hint::Hint;
use super::lexer::Kind;
use super::parser::Parser;
use super::terms::Scope;
use super::words::Words;
use crate::engine::notation::{Cost, Edge, Error, ErrorKind, Formula, Span};

#[derive(Clone, Debug)]
pub struct Reading {
    pub formula: Formula,
    /// Made of the plain words after the dice.
    pub label: Option<String>,
    /// What advantage words came to.
    pub edge: Option<Edge>,
    pub hints: Vec<Hint>,
    pub cost: Cost,
}

/// Reads the roll that `span` of `text` holds.
pub fn read(text: &str, span: Span, scope: &mut dyn Scope) -> Result<Reading, Error> {
    let mut cursor = Cursor::new(text, span);
    cursor.resolve_terms(scope)?;
    // To Dice Maiden's users, the sign of `+d%` asks for advantage.
    let is_signed = matches!(cursor.kind(), Kind::Symbol('+' | '-'));
    if is_signed && cursor.die_at(1) && cursor.peek(2).kind == Kind::Symbol('%') {
        return Err(ErrorKind::NoD20.at(cursor.peek(0).span));
    }
    let leading = leading_edge(&mut cursor);
    if cursor.is_done() {
        return Err(ErrorKind::Empty.at(span));
    }
    let first = cursor.at;
    let start = cursor.peek(0).span;
    let mut parser = Parser::new(&mut cursor);
    let (mut expr, level) = parser.open_level()?;
    let mut hints = parser.hints;
    let place = start.to(cursor.last().span);
    let words = Words::read(&mut cursor)?;
    if words.label.is_some() && expr.pools().is_empty() {
        return Err(ErrorKind::NoDice.at(span));
    }
    let edge = match (words.edge, leading) {
        (Some((edge, span)), leading) => Some((edge.and(leading.map(|(edge, _)| edge)), span)),
        (None, leading) => leading,
    };
    let apply =
        |(edge, asked): (Edge, Span)| edge.apply(&mut expr).ok_or_else(|| without_d20(edge, &expr, text, asked));
    let edge = edge.map(apply).transpose()?;
    let check = level.settle(&mut expr, words.target, text)?;
    let formula = Formula { expr, check };
    let typed = Typed { expr: &formula.expr, check: check.filter(|_| words.target.is_none()), text, span: place };
    let cost = formula.cost().map_err(|error| offer_shared_keep(error, typed))?;
    cursor.at = first;
    hints.extend(doubts::of_signs(&mut cursor, place.end).or_else(|| doubts::of_dice(typed)));
    hints.extend(words.label.as_deref().and_then(|label| doubts::of_label(typed, label)));
    hints.extend(doubts::of_note(typed, &formula, &cursor));
    Ok(Reading { formula, label: words.label, edge, hints, cost })
}

/// Reads what follows a macro's `name`, up to the end of `body`, as if the macro's formula stood in its place.
///
/// An advantage word is returned rather than applied, as it may be meant for another of the macro's rolls.
pub fn read_additions(
    formula: Formula,
    text: &str,
    name: Span,
    body: Span,
    scope: &mut dyn Scope,
) -> Result<(Reading, Option<(Edge, Span)>), Error> {
    let mut cursor = Cursor::after(text, name, body);
    cursor.resolve_terms(scope)?;
    let mut parser = Parser::new(&mut cursor);
    let (mut expr, level) = parser.continue_level(formula.expr, name)?;
    let mut hints = parser.hints;
    let later = cursor.rest();
    let words = Words::read(&mut cursor)?;
    hints.extend(words.label.as_deref().and_then(|label| doubts::of_later_label(text, later, label)));
    let check = level.settle(&mut expr, words.target, text)?;
    if check.is_some() && formula.check.is_some() {
        let second = words.target.map_or(Span::new(name.end, body.end), |(_, span)| span);
        return Err(ErrorKind::TwoChecks.at(second));
    }
    let formula = Formula { expr, check: check.or(formula.check) };
    let cost = formula.cost()?;
    Ok((Reading { formula, label: words.label, edge: None, hints, cost }, words.edge))
}

/// The keep of `1d6+1d8+1d10 k2` is too large for its own dice, as it was meant for them all.
fn offer_shared_keep(error: Error, typed: Typed) -> Error {
    let is_about_keep = matches!(error.kind, ErrorKind::KeepsTooMany | ErrorKind::KeepsNone);
    match is_about_keep.then(|| doubts::with_shared_keep(typed)).flatten() {
        Some(shared) => error.or_try(typed.text, typed.span, &shared),
        None => error,
    }
}
