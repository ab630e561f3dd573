//! The DC of a save, which books put beside damage. It is for the target's roll, and no check on those dice.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::value::at_value;
use super::vocabulary::WORDS;
use crate::engine::notation::{Error, ErrorKind, Span};

/// Few games make a check with as many dice added up.
const MANY_DICE: i64 = 6;

/// The first `DC 15` in `span`.
pub fn difficulty(text: &str, span: Span) -> Option<Span> {
    let mut cursor = Cursor::new(text, span);
    while !cursor.is_done() {
        if let Some(place) = cursor.attempt(read_difficulty) {
            return Some(place);
        }
        cursor.take(cursor.word_length().max(1));
    }
    None
}

fn read_difficulty(cursor: &mut Cursor) -> Option<Span> {
    let start = cursor.peek(0).span;
    let is_armour = WORDS.armour.contains(&cursor.word().as_str());
    (!is_armour && cursor.eat_word(&WORDS.check_kinds)).then(|| cursor.eat(':'))?;
    cursor.number().map(|_| start.to(cursor.last().span))
}

/// Refuses `8d6 fire damage (DC 15 Dex save)`.
///
/// It takes two signs of damage, since `2d6+1 save dc 8` and `3d6 force dc 12` are checks in some games.
pub fn question(text: &str, body: Span) -> Result<(), Error> {
    // Most rolls are spared a second trip through the lexer.
    let typed = body.of(text);
    if !typed.starts_with(|c: char| c.is_ascii_digit()) || typed.split(' ').nth(2).is_none() {
        return Ok(());
    }
    let mut cursor = Cursor::new(text, body);
    let (Some(count), Some(..20)) = (cursor.number(), cursor.plain_die()) else { return Ok(()) };
    let is_sum = cursor.at_gap() || cursor.word_length() == 0;
    let Some(place) = difficulty(text, body).filter(|_| is_sum) else { return Ok(()) };
    let mut words = Vec::new();
    while !cursor.is_done() {
        // A check may deal damage of its own, as in `2d6+1 dc 8 damage 1d6 fire`.
        if cursor.peeking(|cursor| cursor.eat_word(&WORDS.damage) && at_value(cursor, 0)) {
            return Ok(());
        }
        words.push(cursor.word());
        cursor.take(cursor.word_length().max(1));
    }
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    let signs = [has(&WORDS.damage), has(&WORDS.damage_types), has(&WORDS.save), count >= MANY_DICE];
    if signs.into_iter().filter(|&sign| sign).count() < 2 {
        return Ok(());
    }
    Err(ErrorKind::SaveAgainstDamage.at(place).or_label(text, label_start(text, body)))
}

/// Where the first word after the dice is, or the bracket before it.
fn label_start(text: &str, body: Span) -> usize {
    let mut cursor = Cursor::new(text, body);
    let starts_label =
        |cursor: &Cursor| cursor.at_gap() && (cursor.word_length() > 1 || cursor.kind() == Kind::Symbol('('));
    while !cursor.is_done() && !starts_label(&cursor) {
        cursor.take(1);
    }
    cursor.peek(0).span.start
}
