//! Damage as books and other tools write it: `2d6+4 slashing, 1d6 fire`, `10 (2d6 + 3) piercing damage plus 7 (2d6)`.
//!
//! ```text
//! damage = part { ( "+" | "-" | link ) part } [ "damage" ]
//! part   = ( value | number "(" value ")" ) [ type ]
//! link   = [ "damage" ] ( "," | "+" | "&" | "plus" | "and" )
//! ```

use super::cursor::Cursor;
use super::lexer::Kind;
use super::value::{at_value, value};
use super::vocabulary::WORDS;
use crate::engine::notation::{Bounds, Error, ErrorKind, Expr, ExprKind, Formula, Span, fold};

/// A type of damage becomes the note of the term before it.
pub fn read(cursor: &mut Cursor) -> Result<Expr, Error> {
    let start = cursor.peek(0).span;
    let mut terms = part(cursor)?;
    loop {
        if matches!(cursor.kind(), Kind::Symbol('+' | '-')) && at_value(cursor, 0) && !at_average(cursor, 1) {
            terms.extend(part(cursor)?);
        } else if let Some(more) = cursor.attempt(|cursor| linked_part(cursor, &terms)) {
            terms.extend(more?);
        } else {
            break;
        }
    }
    cursor.attempt(|cursor| (cursor.eat_word(&WORDS.damage) && !at_value(cursor, 0)).then_some(()));
    Ok(Expr::sum(terms, start.to(cursor.last().span)))
}

/// Whether a number and then dice in brackets, such as `10 (2d6 + 3)`, come `ahead` tokens from here.
pub fn at_average(cursor: &Cursor, ahead: usize) -> bool {
    let die = ahead + 2 + usize::from(matches!(cursor.peek(ahead + 2).kind, Kind::Number(_)));
    matches!(cursor.peek(ahead).kind, Kind::Number(_))
        && cursor.peek(ahead + 1).kind == Kind::Symbol('(')
        && cursor.die_at(die)
        && (cursor.peek(ahead + 1).spaced || is_named_as_damage(cursor, ahead))
}

/// With no space, the 3 of `3(1d6)` may be a factor. It is not where a word for damage follows the brackets.
fn is_named_as_damage(cursor: &Cursor, ahead: usize) -> bool {
    const LONGEST: usize = 8;
    let close = (ahead..ahead + LONGEST).map(|at| cursor.peek(at)).find(|token| token.kind == Kind::Symbol(')'));
    let after = close.map_or("", |close| Span::new(close.span.end, cursor.text.len()).of(cursor.text));
    let word = fold(after.split([' ', ',', '.']).nth(1).unwrap_or_default());
    [&WORDS.damage, &WORDS.damage_types].iter().any(|words| words.contains(&word.as_str()))
}

/// Whether the note of the term, or of one within it, names a type of damage.
pub fn is_typed(term: &Expr) -> bool {
    let names_type = |note: &String| fold(note).split([',', ' ']).any(|word| WORDS.damage_types.contains(&word));
    term.note.iter().any(names_type) || term.children().into_iter().any(is_typed)
}

fn part(cursor: &mut Cursor) -> Result<Vec<Expr>, Error> {
    let mut terms = if at_average(cursor, 0) { after_average(cursor)? } else { value(cursor)? }.into_terms();
    if let Some(term) = terms.last_mut().filter(|term| term.note.is_none())
        && let Some(word) = cursor.attempt(damage_type)
    {
        let noted = match &mut term.kind {
            ExprKind::Negate(inner) => &mut inner.note,
            _ => &mut term.note,
        };
        noted.get_or_insert_with(|| word.of(cursor.text).to_owned());
    }
    Ok(terms)
}

/// Reads `fire`, `points of fire` or `dégâts de feu`, and gives the place of the type.
fn damage_type(cursor: &mut Cursor) -> Option<Span> {
    while !WORDS.damage_types.contains(&cursor.word().as_str()) {
        (cursor.eat_word(&WORDS.damage) || cursor.eat_word(&WORDS.damage_links)).then_some(())?;
        cursor.eat('\'');
    }
    Some(cursor.take_word())
}

/// Reads `10 (2d6 + 3)`. Unless the number is the dice's average, it may be a repeat or a factor.
fn after_average(cursor: &mut Cursor) -> Result<Expr, Error> {
    let stated = cursor.number().unwrap_or_default();
    let number = cursor.last().span;
    let before_dice = Span::new(number.start, cursor.peek(0).span.start);
    let start = cursor.at;
    while !cursor.is_done() && !cursor.eat(')') {
        cursor.take(1);
    }
    let dice = value(&mut cursor.since(start))?;
    Formula { expr: dice.clone(), check: None }.cost()?;
    match dice.bounds() {
        Bounds { low: Some(low), high: Some(high) } if (low + high).abs_diff(stated.saturating_mul(2)) <= 1 => Ok(dice),
        _ => Err(ErrorKind::NotTheAverage.at(number).or_try(cursor.text, before_dice, "")),
    }
}

/// Reads `, 1d6 fire` and its kin. A comma may also come before another roll, so both sides must look like damage.
fn linked_part(cursor: &mut Cursor, earlier: &[Expr]) -> Option<Result<Vec<Expr>, Error>> {
    cursor.eat_word(&WORDS.damage);
    let has_comma = cursor.eat(',');
    let adds = cursor.eat_word(&WORDS.plus) || cursor.eat('+');
    let lists = has_comma || cursor.eat('&');
    let is_linked = adds || cursor.eat_word(&WORDS.and) || lists;
    if !is_linked || !at_value(cursor, 0) || matches!(cursor.kind(), Kind::Symbol('+' | '-')) {
        return None;
    }
    let is_stated = at_average(cursor, 0);
    let more = part(cursor);
    // What is dealt only `if the target is prone` is for the player to add.
    let is_conditional = cursor.peeking(|cursor| {
        cursor.eat_word(&WORDS.damage);
        cursor.eat_word(&WORDS.conditions)
    });
    if is_stated || is_conditional {
        return (!is_conditional).then_some(more);
    }
    let more = more.ok()?;
    let is_noted = |terms: &[Expr]| terms.last().is_some_and(|term| term.note.is_some());
    let has_type = earlier.iter().chain(&more).any(is_typed);
    ((adds || is_noted(earlier)) && is_noted(&more) && has_type).then_some(Ok(more))
}
