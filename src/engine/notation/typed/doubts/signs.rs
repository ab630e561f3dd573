//! Signs and spaces that are arithmetic here, and something else to other rollers.

use crate::engine::notation::Span;
use crate::engine::notation::typed::cursor::Cursor;
use crate::engine::notation::typed::hint::{Doubt, Hint};
use crate::engine::notation::typed::lexer::Kind;

/// Looks at the formula that begins at the cursor and ends at the byte `end`.
pub fn of_signs(cursor: &mut Cursor, end: usize) -> Option<Hint> {
    cursor
        .peeking(signed_die)
        .or_else(|| spaced_count(cursor))
        .or_else(|| cursor.peeking(|own| double_sign(own, end)))
        .or_else(|| scaled_bonus(cursor, end))
}

/// To Dice Maiden, `+d6` is the better of two, and `3 +d20` is three such rolls.
fn signed_die(cursor: &mut Cursor) -> Option<Hint> {
    let start = cursor.peek(0).span;
    let repeat = cursor.number().map(|count| format!("{count}#")).unwrap_or_default();
    let is_apart = cursor.at_gap() && cursor.touching(1).is_some();
    let (sign, keep) = if cursor.eat('+') { ('+', "kh1") } else { cursor.eat('-').then_some(('-', "kl1"))? };
    (is_apart && cursor.die_at(0)).then_some(())?;
    let other = if cursor.peek(1).kind == Kind::Symbol('%') {
        cursor.take(2);
        format!("{}{sign}d%", Some(repeat).filter(|repeat| !repeat.is_empty())?)
    } else {
        format!("{repeat}2d{}{keep}", cursor.plain_die()?)
    };
    let span = start.to(cursor.last().span);
    Some(Doubt::SignedDie.at(cursor.text, span).or_try(cursor.text, span, &other))
}

/// To Dice Maiden, `4 d20` is four rolls. Nobody adds up d20s, whereas `4 d6` may well be a sum.
fn spaced_count(cursor: &Cursor) -> Option<Hint> {
    let (Kind::Number(count @ 2..), Some(Kind::Number(sides @ (20 | 100)))) = (cursor.kind(), cursor.touching(2))
    else {
        return None;
    };
    let is_summed = !matches!(cursor.peek(3).kind, Kind::Letter('k'));
    let span = cursor.span_of(3);
    let hint = || Doubt::SpacedCount.at(cursor.text, span).or_try(cursor.text, span, &format!("{count}#1d{sides}"));
    (cursor.die_at(1) && cursor.touching(1).is_none() && is_summed).then(hint)
}

/// Some rollers apply the number of `4d6--2` to each die.
fn double_sign(cursor: &mut Cursor, end: usize) -> Option<Hint> {
    let mut dice = 1;
    while !cursor.is_done() && cursor.peek(0).span.start < end {
        match (cursor.kind(), cursor.touching(1), cursor.peek(2).kind) {
            (Kind::Number(count), ..) if cursor.at_dice() => dice = count,
            (Kind::Symbol(sign @ ('+' | '-')), Some(second), Kind::Number(number))
                if second == Kind::Symbol(sign) && (sign == '-' || dice > 1) =>
            {
                let span = cursor.span_of(3);
                let mut totals = vec![number.saturating_mul(dice), number];
                totals.dedup();
                let or_try = |hint: Hint, total| hint.or_try(cursor.text, span, &format!("{sign}{total}"));
                return Some(totals.into_iter().fold(Doubt::DoubleSign.at(cursor.text, span), or_try));
            }
            _ => {}
        }
        cursor.take(1);
    }
    None
}

/// The `×2` of `2d6+3 ×2` is meant for the whole, as on a critical hit. With spaces throughout, it is arithmetic.
fn scaled_bonus(cursor: &Cursor, end: usize) -> Option<Hint> {
    let text = cursor.text;
    let length = (0..).find(|&ahead| cursor.peek(ahead).span.start >= end || cursor.peek(ahead).kind == Kind::End)?;
    let first = length.checked_sub(4).filter(|_| cursor.at_dice())?;
    let [sign, bonus, operator, factor] = [0, 1, 2, 3].map(|ahead| cursor.peek(first + ahead));
    let (Kind::Symbol('+' | '-'), Kind::Symbol('*' | '/'), Kind::Number(2)) = (sign.kind, operator.kind, factor.kind)
    else {
        return None;
    };
    // A saved number, as in `+prof*2`, is doubled on purpose. So is the bonus to a d20, unless the factor stands apart.
    let is_typed = bonus.span.of(text).starts_with(char::is_numeric);
    let is_d20 = (1..=2).any(|ahead| cursor.peek(ahead).kind == Kind::Number(20));
    if !is_typed || (bonus.spaced && factor.spaced) || (is_d20 && !operator.spaced) {
        return None;
    }
    let roll = cursor.peek(0).span.to(bonus.span);
    let other = match operator.kind {
        Kind::Symbol('/') => format!("({})/2", roll.of(text)),
        _ if is_d20 => format!("2#{}", roll.of(text)),
        _ => format!("({})*2", roll.of(text)),
    };
    Some(Doubt::ScaledBonus.at(text, operator.span.to(factor.span)).or_try(text, Span::new(roll.start, end), &other))
}
