//! The modifiers that follow dice, such as `kh3`, `r1` and `!`.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::vocabulary::{WORDS, is_keyword};
use super::{borrowed, phrases};
use crate::engine::notation::{Comparison, Condition, Error, ErrorKind, Explode, Explosion, Keep, Sort, Span};

#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    /// `bare` is a number with no comparison, whose meaning depends on how many rerolls there are.
    Reroll {
        on: Condition,
        bare: bool,
        until_clear: bool,
    },
    Explode(Explode),
    Floor(i64),
    Ceiling(i64),
    Keep(Keep),
    /// `t`, which is a check on a single die and a count on several.
    Target(Condition),
    Count(Condition),
    Double(Condition),
    /// `ds` with no number: every success counts twice.
    DoubleAll,
    Failure(Condition),
    Sort(Sort),
}

#[derive(Clone, Copy)]
enum Keyword {
    Reroll {
        until_clear: bool,
    },
    Explode(Explosion),
    Limit(fn(i64) -> Modifier),
    Keep(fn(u32) -> Keep),
    /// With the comparison that a bare number stands for.
    Tally(fn(Condition) -> Modifier, Comparison),
    Sort(Sort),
}

/// Longer spellings come first, as modifiers run together.
const KEYWORDS: [(&str, Keyword); 27] = [
    ("min", Keyword::Limit(Modifier::Floor)),
    ("max", Keyword::Limit(Modifier::Ceiling)),
    ("mi", Keyword::Limit(Modifier::Floor)),
    ("ma", Keyword::Limit(Modifier::Ceiling)),
    ("kh", Keyword::Keep(Keep::Highest)),
    ("kl", Keyword::Keep(Keep::Lowest)),
    ("km", Keyword::Keep(Keep::Middle)),
    ("dl", Keyword::Keep(Keep::DropLowest)),
    ("pl", Keyword::Keep(Keep::DropLowest)),
    ("dh", Keyword::Keep(Keep::DropHighest)),
    ("ph", Keyword::Keep(Keep::DropHighest)),
    ("ds", Keyword::Tally(Modifier::Double, Comparison::AtLeast)),
    ("df", Keyword::Tally(Modifier::Failure, Comparison::AtMost)),
    ("cs", Keyword::Tally(Modifier::Count, Comparison::AtLeast)),
    ("ro", Keyword::Reroll { until_clear: false }),
    ("rr", Keyword::Reroll { until_clear: true }),
    ("ir", Keyword::Reroll { until_clear: true }),
    ("ie", Keyword::Explode(Explosion::Separate)),
    ("xo", Keyword::Explode(Explosion::Once)),
    ("sd", Keyword::Sort(Sort::Descending)),
    ("k", Keyword::Keep(Keep::Highest)),
    ("d", Keyword::Keep(Keep::DropLowest)),
    ("t", Keyword::Tally(Modifier::Target, Comparison::AtLeast)),
    ("f", Keyword::Tally(Modifier::Failure, Comparison::AtMost)),
    ("r", Keyword::Reroll { until_clear: false }),
    ("e", Keyword::Explode(Explosion::Separate)),
    ("s", Keyword::Sort(Sort::Ascending)),
];

fn keyword(cursor: &Cursor) -> Option<(&'static str, Keyword)> {
    KEYWORDS.into_iter().find(|(letters, _)| cursor.at_letters(letters))
}

/// The keyword that the whole next word spells, and the token after it.
fn whole_keyword(cursor: &Cursor) -> Option<(&'static str, Keyword, Kind)> {
    let (letters, keyword) = keyword(cursor).filter(|(letters, _)| letters.len() == cursor.word_length())?;
    // The `d` of `d'accord` and the `T` of `T-rex` only begin a word.
    let is_letter = |ahead| matches!(cursor.touching(letters.len() + ahead), Some(Kind::Letter(_)));
    let goes_on = match cursor.touching(letters.len()) {
        Some(Kind::Symbol('-')) => matches!(letters, "t" | "f" | "r") && is_letter(1) && is_letter(2),
        next => next == Some(Kind::Symbol('\'')),
    };
    (!goes_on).then(|| (letters, keyword, cursor.peek(letters.len()).kind))
}

/// Whether the next word, standing apart from the dice, is a modifier rather than the start of a label.
pub fn word_is_modifier(cursor: &mut Cursor) -> bool {
    match whole_keyword(cursor) {
        // These are also ordinary words: `max damage`, `ma 2e attaque`, `max 3 targets`.
        Some((letters, Keyword::Limit(_), next)) => {
            let start = cursor.at;
            let is_spaced = cursor.touching(letters.len()).is_none();
            let is_ordinal = cursor.is_ordinal(letters.len());
            cursor.take(letters.len() + 1);
            let is_wordy = is_spaced && (is_ordinal || at_plain_word(cursor));
            cursor.at = start;
            matches!(next, Kind::Number(_) | Kind::Decimal) && !is_wordy
        }
        Some(_) => true,
        None => at_keep_in_words(cursor),
    }
}

fn at_plain_word(cursor: &mut Cursor) -> bool {
    matches!(cursor.kind(), Kind::Letter(_))
        && whole_keyword(cursor).is_none()
        && !at_keep_in_words(cursor)
        && !is_keyword(&cursor.word())
}

/// Whether the next word is a modifier even among the words of a label.
pub fn is_unmistakable(cursor: &mut Cursor) -> bool {
    match whole_keyword(cursor) {
        Some((letters, ..)) if ["kh", "kl", "dl", "dh"].contains(&letters) => true,
        Some((letters, ..)) => matches!(cursor.touching(letters.len()), Some(Kind::Number(_) | Kind::Compare(_))),
        None => at_keep_in_words(cursor),
    }
}

fn at_keep_in_words(cursor: &mut Cursor) -> bool {
    let start = cursor.at;
    let found = cursor.attempt(keep_in_words).is_some();
    cursor.at = start;
    found
}

/// `drop lowest`, `keep highest 3`, `keep the 3 highest`.
fn keep_in_words(cursor: &mut Cursor) -> Option<Keep> {
    let phrases::KeepInWords { keep, count } = phrases::keep(cursor)?;
    // The number of `drop lowest 3 times` is not that of the dice.
    let repeats = cursor.peeking(|cursor| cursor.number().is_some() && cursor.eat_word(&WORDS.times));
    Some(keep(count.or(repeats.then_some(1)).map_or_else(|| how_many(cursor), saturate)))
}

pub fn saturate(number: i64) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

fn how_many(cursor: &mut Cursor) -> u32 {
    let is_other_dice = cursor.at_gap() && cursor.at_dice() && cursor.touching(1).is_some();
    let computed = if cursor.touching(0) == Some(Kind::Symbol('(')) { cursor.bracketed_number() } else { None };
    if is_other_dice { 1 } else { computed.or_else(|| cursor.number()).map_or(1, saturate) }
}

/// Reads the next modifier, if there is one. `signed` tells whether the die has faces below 1.
pub fn next(cursor: &mut Cursor, signed: bool) -> Result<Option<(Modifier, Span)>, Error> {
    let first = cursor.peek(0);
    let modifier = match first.kind {
        Kind::Symbol('!') => bang(cursor)?,
        Kind::Letter(_) if cursor.word_length() > 1 && is_keyword(&cursor.word()) => return Ok(None),
        Kind::Letter(_) if let Some(modifier) = borrowed::modifier(cursor, signed) => modifier,
        Kind::Letter(_) => match cursor.attempt(keep_in_words) {
            Some(keep) => Modifier::Keep(keep),
            None if first.spaced && !word_is_modifier(cursor) => return Ok(None),
            None => match keyword(cursor).filter(|_| runs_of_keywords(cursor)) {
                Some((letters, keyword)) => lettered(cursor, letters, keyword, signed)?,
                None => return Ok(None),
            },
        },
        _ => return Ok(None),
    };
    Ok(Some((modifier, first.span.to(cursor.last().span))))
}

/// Whether the next word is made of keywords alone, so that `2d6fire` is blamed as one word.
fn runs_of_keywords(cursor: &mut Cursor) -> bool {
    // Foundry's `sf` subtracts faces; it is not a sort and a failure.
    if cursor.word() == "sf" {
        return false;
    }
    let start = cursor.at;
    let end = cursor.at + cursor.word_length();
    while let Some((letters, keyword)) = keyword(cursor).filter(|_| cursor.at < end) {
        cursor.take(letters.len());
        if matches!(keyword, Keyword::Reroll { .. } | Keyword::Limit(_) | Keyword::Tally(..)) {
            break;
        }
    }
    let reached = cursor.at >= end || (cursor.at > start && cursor.word() == "x");
    cursor.at = start;
    reached
}

fn bang(cursor: &mut Cursor) -> Result<Modifier, Error> {
    cursor.take(1);
    let drops = cursor.at_letters("pl") || cursor.at_letters("ph");
    let kind = match cursor.touching(0) {
        Some(Kind::Symbol('!')) => Explosion::Compound,
        Some(Kind::Letter('p')) if !drops => Explosion::Penetrate,
        _ => Explosion::Separate,
    };
    cursor.take(usize::from(kind != Explosion::Separate));
    explosion(cursor, kind)
}

fn explosion(cursor: &mut Cursor, kind: Explosion) -> Result<Modifier, Error> {
    let on = match cursor.touching(0) {
        Some(Kind::Number(_) | Kind::Compare(_)) => Some(condition(cursor, Comparison::AtLeast, false)?.0),
        _ => None,
    };
    Ok(Modifier::Explode(Explode { on, kind }))
}

fn lettered(cursor: &mut Cursor, letters: &str, keyword: Keyword, signed: bool) -> Result<Modifier, Error> {
    let text = cursor.text;
    let spaced = cursor.at_gap();
    let span = cursor.take(letters.len());
    // A lone letter may be a word, as in `2d6 d acide` or `1d20 k thx`.
    if spaced && letters.len() == 1 && cursor.at_gap() && at_plain_word(cursor) {
        let gap = Span::new(Span::new(0, span.start).of(cursor.text).trim_end().len(), span.start);
        return Err(ErrorKind::NotationInLabel.at(span).or_label(cursor.text, span.start).or_try(cursor.text, gap, ""));
    }
    Ok(match keyword {
        Keyword::Reroll { until_clear } => {
            // With no number, `r` rerolls a 1: once in Foundry, and until it is gone in Roll20.
            let offer = |error: Error| match error.span == span && letters == "r" && !spaced && !signed {
                true => error.or_try(text, span, "r1").or_try(text, span, "rr1"),
                false => error,
            };
            let (on, bare) = condition(cursor, Comparison::AtMost, signed).map_err(offer)?;
            Modifier::Reroll { on, bare, until_clear }
        }
        Keyword::Explode(kind) => explosion(cursor, kind)?,
        Keyword::Limit(make) => make(bare_number(cursor, span, signed)?),
        Keyword::Keep(make) => {
            let other_sides = matches!(cursor.kind(), Kind::Symbol('%' | '{' | '('));
            if letters == "d" && spaced && cursor.is_done() {
                return Err(ErrorKind::MissingNumber.at(span));
            }
            let count = how_many(cursor);
            if letters == "d" && spaced && (count >= 4 || other_sides) {
                let error = ErrorKind::MissingPlus.at(span.to(cursor.last().span));
                return Err(error.or_try(cursor.text, span, "+ d").or_try(cursor.text, span, "dl"));
            }
            if let Some(Kind::Compare(_)) = cursor.touching(0).filter(|_| cursor.last().span.end == span.end) {
                // Avrae's `k>3` keeps by value, which is not what a comparison here would do.
                return Err(ErrorKind::MissingNumber.at(span));
            }
            Modifier::Keep(make(count))
        }
        Keyword::Tally(make, comparison) => make(condition(cursor, comparison, signed)?.0),
        Keyword::Sort(sort) => Modifier::Sort(sort),
    })
}

fn bare_number(cursor: &mut Cursor, keyword: Span, signed: bool) -> Result<i64, Error> {
    let missing = ErrorKind::MissingNumber.at(keyword);
    match cursor.kind() {
        Kind::Number(_) | Kind::Decimal => cursor.signed_number(missing),
        Kind::Symbol('(') if !cursor.at_gap() => cursor.signed_number(missing),
        Kind::Symbol('-') if signed && !cursor.at_gap() => cursor.signed_number(missing),
        _ => Err(missing),
    }
}

/// Reads a comparison and a number, or a bare number, which it reports.
fn condition(cursor: &mut Cursor, bare: Comparison, signed: bool) -> Result<(Condition, bool), Error> {
    match cursor.kind() {
        Kind::Compare(comparison) => {
            let span = cursor.take(1);
            Ok((Condition::new(comparison, cursor.signed_number(ErrorKind::MissingNumber.at(span))?), false))
        }
        _ => Ok((Condition::new(bare, bare_number(cursor, cursor.last().span, signed)?), true)),
    }
}
