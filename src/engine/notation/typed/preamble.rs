//! What Dice Maiden's users put before the dice: the flags `p`, `s`, `nr` and `ul`, and a `(label)`.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::words::Words;
use crate::engine::notation::{Error, ErrorKind, Span};

/// These three choose how Dice Maiden shows a roll, and change no die.
const DISPLAY_FLAGS: [&str; 3] = ["s", "nr", "ul"];

fn flag(cursor: &mut Cursor, flags: &[&str]) -> bool {
    cursor.attempt(|cursor| (cursor.eat_word(flags) && cursor.at_gap() && !cursor.is_done()).then_some(())).is_some()
}

/// Returns whether there were any.
pub fn display_flags(cursor: &mut Cursor) -> bool {
    std::iter::from_fn(|| flag(cursor, &DISPLAY_FLAGS).then_some(())).count() > 0
}

/// Whether `text` is only flags, and more than a lone `p`.
pub fn are_flags(text: &str) -> bool {
    let is_flag = |word: &str| word == "p" || DISPLAY_FLAGS.contains(&word);
    text.split_whitespace().count() > 1 && text.split_whitespace().all(is_flag)
}

/// Reads a lone `p`, with any other flags before it.
pub fn private_flag(cursor: &mut Cursor) -> bool {
    let read = |cursor: &mut Cursor| {
        display_flags(cursor);
        flag(cursor, &["p"]).then_some(())
    };
    cursor.attempt(read).is_some()
}

/// Reads words in brackets, and gives their place. Brackets with dice, or with no word, hold notation.
pub fn bracketed_words(cursor: &mut Cursor) -> Option<Span> {
    let opener = cursor.eat('(').then(|| cursor.last().span)?;
    let mut has_word = cursor.kind() == Kind::Symbol(')');
    while !cursor.eat(')') {
        if cursor.is_done() || cursor.at_dice() || cursor.kind() == Kind::Symbol('(') {
            return None;
        }
        has_word |= cursor.word_length() > 0;
        cursor.take(cursor.word_length().max(1));
    }
    has_word.then(|| Span::new(opener.end, cursor.last().span.start))
}

/// Refuses a `label` before the dice that would not be a plain one after them, such as `(adv)`. The dice `end` there.
pub fn check_label(text: &str, label: Span, end: usize) -> Result<(), Error> {
    if let Ok(Words { edge: None, target: None, .. }) = Words::read(&mut Cursor::new(text, label)) {
        return Ok(());
    }
    let start = Span::new(0, label.start).of(text).char_indices().next_back().map_or(0, |(at, _)| at);
    let mut after = Span::new(label.end, end).of(text).chars();
    after.next();
    let [moved, as_label] =
        [" ", " # "].map(|joint| format!("{}{joint}{}", after.as_str().trim(), label.of(text).trim()));
    let whole = Span::new(start, end);
    Err(ErrorKind::NotationInLabel.at(label).or_try(text, whole, &moved).or_try(text, whole, &as_label))
}
