//! Plain words that a player probably meant as part of the roll. Each is refused, since a label would hide the slip.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::vocabulary::{self, WORDS};
use crate::engine::notation::{Error, ErrorKind, Span, fold};

/// Looks at the next word of a label that starts at `label_start`.
pub fn word(cursor: &mut Cursor, label_start: usize, is_first: bool) -> Result<(), Error> {
    let text = cursor.text;
    let word = cursor.word();
    let length = cursor.word_length();
    let span = cursor.span_of(length);
    let touching = cursor.touching(length);
    let next = cursor.peek(length);
    let is = |words: &[&str]| words.contains(&word.as_str());
    let before_number = matches!(next.kind, Kind::Number(_)) && !cursor.is_ordinal(length);
    let refuse = |span: Span| Err(ErrorKind::NotNotation.at(span).or_label(text, label_start));
    let is_modifier = is(&WORDS.times) || is(&WORDS.other_modifiers);
    match touching {
        Some(Kind::Symbol(':')) if is(&WORDS.seed_options) => Err(ErrorKind::OptionInText.at(cursor.chunk())),
        Some(Kind::Symbol('(')) if cursor.call_at(0) => refuse(span),
        _ if (is(&WORDS.plus) || is(&WORDS.minus)) && before_number && !is_first => refuse(span),
        _ if !is_first => Ok(()),
        _ if is(&WORDS.by) && before_number && cursor.peeking(is_step) => refuse(span),
        _ if is_modifier && before_number => refuse(span),
        _ if is(&WORDS.counted_hints) && (before_number || number_follows(cursor)) => refuse(span),
        // Another tool's modifier, such as `tl4` or `b3`.
        _ if length <= 3 && matches!(touching, Some(Kind::Number(_))) => refuse(cursor.chunk()),
        _ => Ok(()),
    }
}

/// Reads `um 2 erschwert`.
fn is_step(cursor: &mut Cursor) -> bool {
    cursor.take_word();
    cursor.number();
    cursor.eat_phrase(&[&WORDS.harder, &WORDS.easier])
}

/// Whether a number, in digits or in words, comes within two words of the next.
fn number_follows(cursor: &mut Cursor) -> bool {
    let start = cursor.at;
    let found = (0..2).any(|_| {
        cursor.take_word();
        matches!(cursor.kind(), Kind::Number(_)) || vocabulary::spelled_number(&cursor.word()).is_some()
    });
    cursor.at = start;
    found
}

/// Whether a note is nothing but notation, as `[adv]` and `[+5]` are.
pub fn note_is_notation(note: &str) -> bool {
    let note = fold(note);
    let number = ["+", "-"].iter().chain(&WORDS.check).find_map(|start| note.strip_prefix(start));
    vocabulary::edge(&note).is_some() || number.is_some_and(|number| number.trim().parse::<u64>().is_ok())
}
