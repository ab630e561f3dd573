//! Notation said in words: `drop the lowest`, `3 dés à 6 faces`. The words are those of `locales/*/vocabulary.ftl`.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::vocabulary::WORDS;
use crate::engine::notation::Keep;

impl Cursor<'_> {
    /// Reads a number in digits or in words.
    fn any_number(&mut self) -> Option<i64> {
        self.number().or_else(|| self.spelled_number())
    }
}

pub struct KeepInWords {
    pub keep: fn(u32) -> Keep,
    /// It may yet follow, as in `keep highest 3`.
    pub count: Option<i64>,
}

/// Reads `keep the 3 highest`, `retirer le dé le plus bas` or `niedrigsten streichen`.
pub fn keep(cursor: &mut Cursor) -> Option<KeepInWords> {
    // Shorter words are modifiers, which are far more common.
    if cursor.word_length() < 3 {
        return None;
    }
    let verb = |cursor: &mut Cursor| match cursor.eat_word(&WORDS.keep) {
        true => Some(true),
        false => cursor.eat_word(&WORDS.drop).then_some(false),
    };
    let first_verb = verb(cursor);
    cursor.eat_word(&WORDS.the);
    let count = cursor.any_number();
    cursor.eat_word(&WORDS.dice_nouns);
    cursor.eat_word(&WORDS.the);
    let highest = cursor.eat_phrase(&[&WORDS.highest]);
    if !highest && !cursor.eat_phrase(&[&WORDS.lowest]) {
        return None;
    }
    let count = count.or_else(|| {
        cursor.attempt(|cursor| cursor.spelled_number().filter(|_| !WORDS.times.contains(&cursor.word().as_str())))
    });
    // The `de` of `le plus bas de force` is no die.
    cursor.attempt(|cursor| {
        let is_noun = cursor.eat_word(&WORDS.dice_nouns);
        (is_noun && (first_verb.is_none() || !matches!(cursor.kind(), Kind::Letter(_)))).then_some(())
    });
    let keep = match (first_verb.or_else(|| verb(cursor).filter(|_| cursor.word().is_empty()))?, highest) {
        (true, true) => Keep::Highest,
        (true, false) => Keep::Lowest,
        (false, true) => Keep::DropHighest,
        (false, false) => Keep::DropLowest,
    };
    Some(KeepInWords { keep, count })
}

/// Reads the `three` of `three d6`, or the `a` of `a d20`.
pub fn spelled_count(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|cursor| {
        let count = cursor.spelled_number().or_else(|| cursor.eat_word(&WORDS.one).then_some(1))?;
        (cursor.die_at(0) && cursor.touching(1).is_some()).then_some(count)
    })
}

/// Reads `3 dice with 6 sides`, `un dé à 20 faces` or `three six-sided dice`, and gives the count and the sides.
///
/// Only what `begins` a roll may be as short as `3 dés 6`. After a bonus, `des 6 gobelins` is a label.
pub fn dice(cursor: &mut Cursor, begins: bool) -> Option<(i64, i64)> {
    if cursor.at_dice() || !matches!(cursor.peek(1).kind, Kind::Letter(_) | Kind::Number(_)) {
        return None;
    }
    cursor.attempt(|cursor| {
        let count = cursor.any_number().or_else(|| cursor.eat_word(&WORDS.one).then_some(1))?;
        if !cursor.eat_word(&WORDS.dice_nouns) {
            let sides = cursor.any_number()?;
            cursor.eat('-');
            return (cursor.eat_word(&WORDS.sides_nouns) && cursor.eat_word(&WORDS.dice_nouns))
                .then_some((count, sides));
        }
        cursor.eat_word(&WORDS.sides_links);
        let sides = cursor.any_number()?;
        let is_short = begins && !cursor.word().starts_with(char::is_alphabetic);
        (cursor.eat_word(&WORDS.sides_nouns) || is_short).then_some((count, sides))
    })
}
