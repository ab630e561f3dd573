//! The target of a check, as in `dc 15`.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::vocabulary::{WORDS, is_keyword};
use crate::engine::notation::{Comparison, Condition, Error, ErrorKind, Span};

/// Reads `dc 15` and its kin, if one comes next.
pub fn check_target(cursor: &mut Cursor) -> Result<Option<(i64, Span)>, Error> {
    let start = cursor.at;
    let first = cursor.peek(0).span;
    if !cursor.eat_word(&WORDS.check) && !armour(cursor) {
        return Ok(None);
    }
    cursor.eat('.');
    cursor.eat_word(&WORDS.check_kinds);
    if !cursor.eat(':') && cursor.kind() == Kind::Compare(Comparison::Equal) {
        cursor.take(1);
    }
    refuse_dash(cursor, first)?;
    if cursor.at_dice() {
        return Err(ErrorKind::CheckTarget.at(cursor.chunk()));
    }
    if matches!(cursor.kind(), Kind::Letter(_) | Kind::Mention) {
        cursor.at = start;
        return Ok(None);
    }
    let target = cursor.signed_number(ErrorKind::MissingNumber.at(first.to(cursor.last().span)))?;
    let span = first.to(cursor.last().span);
    if matches!(cursor.touching(0), Some(Kind::Letter(_) | Kind::Symbol('%'))) && !is_keyword(&cursor.word()) {
        return Err(ErrorKind::CheckTarget.at(span.to(cursor.chunk())));
    }
    Ok(Some((target, span)))
}

/// Refuses `DC-15` and `DC - 15`, whose dash may only join the number to its `word`. A minus is spaced as in `dc -1`,
/// or follows `vs`.
fn refuse_dash(cursor: &Cursor, word: Span) -> Result<(), Error> {
    let number = cursor.peek(1);
    let is_dash = cursor.kind() == Kind::Symbol('-') && cursor.at_gap() == number.spaced;
    let follows_vs = cursor.last().kind == Kind::Letter('s');
    if !is_dash || follows_vs || cursor.is_released || !matches!(number.kind, Kind::Number(_)) {
        return Ok(());
    }
    let gap = Span::new(cursor.last().span.end, number.span.start);
    let error = ErrorKind::DashOrMinus.at(word.to(number.span));
    Err(error.or_try(cursor.text, gap, " ").or_try(cursor.text, word.to(gap), "vs -"))
}

/// Reads the `ac` of `ac 15`. With no number after it, it is only a word.
fn armour(cursor: &mut Cursor) -> bool {
    let read = |cursor: &mut Cursor| {
        (!cursor.is_released && cursor.eat_word(&WORDS.armour)).then_some(())?;
        cursor.eat(':');
        let ahead = usize::from(cursor.touching(0) == Some(Kind::Symbol('-')));
        (matches!(cursor.peek(ahead).kind, Kind::Number(_)) && !cursor.is_ordinal(ahead) && !cursor.at_dice())
            .then_some(())
    };
    cursor.attempt(read).is_some()
}

/// As [`check_target`], with the arithmetic of `vs 10+3`. After a game's target, a signed number is its bonus.
pub fn computed_target(cursor: &mut Cursor) -> Result<Option<(i64, Span)>, Error> {
    Ok(check_target(cursor)?.map(|(target, span)| (cursor.more_arithmetic(target), span.to(cursor.last().span))))
}

/// Reads `between 8 and 13`, if that comes next.
pub fn between(cursor: &mut Cursor) -> Result<Option<(Condition, Span)>, Error> {
    let start = cursor.peek(0).span;
    let end = |cursor: &mut Cursor, words: &[&str]| {
        cursor.eat_word(words).then_some(())?;
        let first = cursor.signed_number(ErrorKind::MissingNumber.at(start)).ok()?;
        Some(cursor.more_arithmetic(first))
    };
    let ends = cursor.attempt(|cursor| Some((end(cursor, &WORDS.between)?, end(cursor, &WORDS.and)?)));
    ends.map(|(first, last)| range(first, last, start.to(cursor.last().span))).transpose()
}

pub fn range(first: i64, last: i64, span: Span) -> Result<(Condition, Span), Error> {
    if first <= last {
        Ok((Condition::new(Comparison::UpTo(last), first), span))
    } else {
        Err(ErrorKind::EmptyRange.at(span))
    }
}
