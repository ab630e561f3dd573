//! A rule that is said in words, such as `reroll ones` or `best 3`. It is refused, with its notation as the fix.
//!
//! `phrase` reads the words, and `meaning` says what they may stand for.

mod meaning;
mod phrase;

use self::meaning::{Dice, Notation};
use self::phrase::Phrase;
use super::cursor::Cursor;
use crate::engine::notation::{Error, ErrorKind, Span};

/// Looks at what comes next in a label that starts at `label_start`.
pub fn refuse(cursor: &mut Cursor, label_start: usize, opens_label: bool) -> Result<(), Error> {
    let text = cursor.text;
    let (phrase, span) = cursor.peeking(|cursor| Phrase::read(cursor, opens_label));
    let dice = last_dice(cursor, label_start);
    let Some(notations) = phrase.notations(dice) else { return Ok(()) };
    let roll_end = Span::new(0, label_start).of(text).trim_end_matches([' ', ',', ':']).len();
    let roll = Span::new(cursor.tokens[0].span.start.min(roll_end), roll_end);
    let has_comma = Span::new(span.end, text.len()).of(text).starts_with(',');
    let rest = Span::new(span.start, span.end + usize::from(has_comma)).removed(text);
    let insert = |at: usize, piece: &str| Span::new(at, at).replaced(&rest, piece);
    let mut error = ErrorKind::RuleInWords.at(span);
    error.fixes.extend(notations.iter().map(|notation| match (notation, dice) {
        (Notation::Modifier(modifier), Some(dice)) => insert(dice.end, modifier),
        (Notation::Factor(factor), _) if roll.of(text).contains(['+', '-']) => {
            roll.replaced(&rest, &format!("({}){factor}", roll.of(text)))
        }
        (Notation::Modifier(piece) | Notation::Ending(piece) | Notation::Factor(piece), _) => insert(roll.end, piece),
        (Notation::Repeats(count), _) => insert(cursor.roll_start(), &format!("{count}#")),
        (Notation::OfTwo(keep), _) => roll.replaced(&rest, &format!("{{{0}, {0}}}{keep}", roll.of(text))),
        (Notation::Words(words), _) => span.replaced(text, words),
    }));
    Err(error.or_label(text, label_start))
}

/// The last plain dice before the label.
fn last_dice(cursor: &mut Cursor, label_start: usize) -> Option<Dice> {
    cursor.peeking(|cursor| {
        cursor.at = 0;
        let mut found = None;
        while !cursor.is_done() && cursor.peek(0).span.start < label_start {
            let dice = cursor.attempt(|cursor| {
                let count = cursor.number().unwrap_or(1);
                let sides = cursor.plain_die()?;
                let is_plain = cursor.at_gap() || cursor.word_length() == 0;
                Some(Dice { count, sides, end: cursor.last().span.end, is_plain })
            });
            found = dice.or(found);
            cursor.take(usize::from(dice.is_none()));
        }
        found
    })
}
