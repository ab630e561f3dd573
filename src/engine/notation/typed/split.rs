//! Cuts a command into its rolls, each with its repeat count and `#` label.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::markup::{self, trim};
use super::vocabulary::{self, FUNCTIONS};
use super::{modifiers, preamble};
use crate::engine::notation::{Error, ErrorKind, Span, limits};

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub repeat: u32,
    /// A label that came before the dice, or with a paste's markup.
    pub title: Option<Span>,
    /// The notation, and any plain words after it.
    pub body: Span,
    /// What follows `#`, ` ! ` or ` // `.
    pub label: Option<Span>,
    /// All of the above.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Split {
    /// The command began with a lone `p`.
    pub private: bool,
    pub segments: Vec<Segment>,
}

/// Whether the command begins with a lone `p`, and what is left of it without that or what came along in a paste.
pub fn audience(text: &str) -> (bool, Span) {
    let mut rest = markup::unwrap(text, Span::all(text)).span;
    let mut cursor = Cursor::new(text, rest);
    let private = preamble::private_flag(&mut cursor);
    if private {
        rest.start = cursor.rest().start;
    }
    (private, rest)
}

/// `names_roll` tells whether a text begins with the name of a roll that is not notation, such as a game's.
pub fn split(text: &str, names_roll: &dyn Fn(&str) -> bool) -> Result<Split, Error> {
    let (private, mut rest) = audience(text);
    let mut segments = Vec::new();
    loop {
        let (mut segment, next) = segment(text, rest, names_roll)?;
        if let Some(title) = segment.title {
            preamble::check_label(text, title, segment.body.end)?;
        } else if segments.is_empty() && !text.starts_with(char::is_alphanumeric) {
            segment.title = markup::unwrap(text, Span::all(text)).caption;
        }
        if segments.len() == limits::ROLLS {
            return Err(ErrorKind::TooManyRolls.at(segment.span));
        }
        segments.push(segment);
        rest.start = next.unwrap_or(rest.end);
        if rest.of(text).trim().is_empty() {
            return Ok(Split { private, segments });
        }
    }
}

/// Reads one roll from the start of `rest`; also returns where the next one starts.
fn segment(text: &str, rest: Span, names_roll: &dyn Fn(&str) -> bool) -> Result<(Segment, Option<usize>), Error> {
    let mut cursor = Cursor::new(text, rest);
    let start = cursor.peek(0).span.start;
    let (repeat, title) = before_body(&mut cursor, names_roll)?;
    let first = cursor.at;
    let body_start = cursor.peek(0).span.start;
    let ends_body = |cursor: &Cursor| match cursor.kind() {
        Kind::End | Kind::Symbol(';' | '#') => !cursor.at_repeat_in_group(),
        Kind::Symbol('!') => cursor.at_gap(),
        Kind::Symbol('/') => comment(cursor).is_some(),
        _ => false,
    };
    while !ends_body(&cursor) {
        cursor.take(1);
    }
    let mark = cursor.peek(0);
    if cursor.at == first {
        return Err(ErrorKind::Empty.at(mark.span));
    }
    let body = Span::new(body_start, cursor.last().span.end);
    let comment = comment(&cursor);
    cursor.take(1);
    let (label, next) = match mark.kind {
        Kind::End => (None, None),
        Kind::Symbol(';') => (None, Some(mark.span.end)),
        _ => {
            if mark.kind == Kind::Symbol('!') && continues_notation(&mut cursor) {
                let gap = Span::new(body.end, mark.span.start);
                return Err(ErrorKind::SpacedBang.at(mark.span).or_try(text, gap, "").or_try(text, mark.span, "#"));
            }
            let (label, next) = label(text, comment.unwrap_or(Span::new(mark.span.end, rest.end)), names_roll);
            (Some(label).filter(|label| label.start < label.end), next)
        }
    };
    let span = Span::new(start, label.unwrap_or(body).end);
    Ok((Segment { repeat, title, body, label, span }, next))
}

/// Reads what may come before a roll: flags, a repeat, and a label in brackets. Gives the last two.
fn before_body(cursor: &mut Cursor, names_roll: &dyn Fn(&str) -> bool) -> Result<(u32, Option<Span>), Error> {
    let text = cursor.text;
    let before_roll = |cursor: &Cursor| starts_roll(text, cursor.rest(), names_roll);
    // A macro may be called `s`.
    let whole = cursor.rest();
    let flags = |cursor: &mut Cursor| {
        (preamble::display_flags(cursor) && !names_roll(whole.of(text)) && before_roll(cursor)).then_some(())
    };
    let has_flags = cursor.attempt(flags).is_some() || preamble::are_flags(Span::new(0, whole.start).of(text));
    let title = |cursor: &mut Cursor| {
        let words = preamble::bracketed_words(cursor).filter(|_| before_roll(cursor))?;
        // With a saved `level`, `(level) d6` and `(level) + 1d6` are notation.
        let is_joined = matches!(cursor.kind(), Kind::Symbol(_) | Kind::Compare(_)) || cursor.die_at(0);
        let is_notation = is_joined && (!cursor.at_gap() || has_saved_name(text, words, names_roll));
        (!is_notation).then_some(words)
    };
    let is_repeat = |cursor: &mut Cursor| {
        let is_counted = cursor.number().is_some() && cursor.at_gap();
        let digits_die = cursor.at_letters("dd") && cursor.touching(2).is_some();
        is_counted && (has_flags || digits_die || title(cursor).is_some())
    };
    let is_named = |cursor: &mut Cursor| (repeat_name(cursor) && !names_roll(whole.of(text))).then_some(());
    let is_repeat = cursor.attempt(is_named).is_some() || cursor.peeking(is_repeat);
    let repeat = repeat_count(cursor, is_repeat)?;
    Ok((repeat, cursor.attempt(title)))
}

/// Reads what comes before the count in Avrae's `!rr 3 1d20`, and in BCDice's `x3 2d6` and `rep3 2d6`.
fn repeat_name(cursor: &mut Cursor) -> bool {
    let names: &[&str] = if cursor.eat('!') { &["rr"] } else { &["x", "rep", "repeat"] };
    let is_count = |cursor: &mut Cursor| cursor.number().is_some() && cursor.at_gap() && cursor.at_dice();
    cursor.eat_word(names) && cursor.peeking(is_count)
}

fn has_saved_name(text: &str, words: Span, names_roll: &dyn Fn(&str) -> bool) -> bool {
    let mut cursor = Cursor::new(text, words);
    while !cursor.is_done() && !names_roll(cursor.rest().of(text)) {
        cursor.take(cursor.word_length().max(1));
    }
    !cursor.is_done()
}

/// The words of `// fire` or of a closing `/* fire */`, if one comes next. Before a number or dice, `//` divides.
fn comment(cursor: &Cursor) -> Option<Span> {
    let rest = cursor.rest();
    let typed = rest.of(cursor.text);
    if let Some(opened) = typed.strip_prefix("/*") {
        return opened
            .strip_suffix("*/")
            .filter(|words| !words.contains("*/"))
            .map(|_| Span::new(rest.start + 2, rest.end - 2));
    }
    let before_words = matches!(cursor.peek(1).kind, Kind::Letter(_)) && !cursor.die_at(1) && !cursor.call_at(1);
    // Among the words of a label it starts nothing, and so `adv` after it still acts.
    let before = Span::new(0, rest.start).of(cursor.text).split_whitespace().next_back();
    let follows_dice = cursor.at_gap() && before.is_some_and(|chunk| !chunk.chars().all(char::is_alphabetic));
    (typed.starts_with("//") && follows_dice && before_words).then(|| Span::new(rest.start + 2, rest.end))
}

/// Reads `6#`, `6x`, or the `6 ` before a number. If it `is_sure`, the number needs none of those.
fn repeat_count(cursor: &mut Cursor, is_sure: bool) -> Result<u32, Error> {
    let span = cursor.peek(0).span;
    let count = cursor.attempt(|cursor| {
        let count = cursor.number()?;
        let before_number = matches!(cursor.kind(), Kind::Number(_));
        let times = cursor.at_letters("x") && (cursor.word_length() == 1 || !cursor.at_gap());
        cursor.take(usize::from(times));
        (before_number || times || cursor.eat('#') || is_sure).then_some(count)
    });
    let count = count.map_or(Some(1), |count| u32::try_from(count).ok());
    count.filter(|count| (1..=limits::REPEATS).contains(count)).ok_or(ErrorKind::RepeatCount.at(span))
}

/// Whether what follows a spaced `!` leaves it open that an explosion was meant.
fn continues_notation(cursor: &mut Cursor) -> bool {
    match cursor.kind() {
        Kind::End | Kind::Compare(_) | Kind::Symbol('!' | ';' | '#') => true,
        Kind::Symbol('+' | '-' | '*' | '/') => matches!(cursor.peek(1).kind, Kind::Number(_)) || cursor.die_at(1),
        Kind::Number(_) => cursor.at_dice() || !matches!(cursor.touching(1), Some(Kind::Letter(_))),
        Kind::Letter(_) => cursor.at_dice() || cursor.word() == "p" || modifiers::word_is_modifier(cursor),
        _ => false,
    }
}

fn label(text: &str, rest: Span, names_roll: &dyn Fn(&str) -> bool) -> (Span, Option<usize>) {
    let separators = rest.of(text).match_indices([';', '；']);
    let mut ends = separators.map(|(at, separator)| (rest.start + at, rest.start + at + separator.len()));
    let found = ends.find(|&(_, next)| starts_roll(text, Span::new(next, rest.end), names_roll));
    let label = Span::new(rest.start, found.map_or(rest.end, |(end, _)| end));
    (trim(text, label, char::is_whitespace), found.map(|(_, next)| next))
}

/// Whether dice come before any ordinary word. A roll with a mistake in it is still a roll, and is refused later.
fn starts_roll(text: &str, span: Span, names_roll: &dyn Fn(&str) -> bool) -> bool {
    let mut cursor = Cursor::new(text, span);
    preamble::display_flags(&mut cursor);
    // A count beyond the limit is also refused later.
    let _ = repeat_count(&mut cursor, false);
    cursor.attempt(preamble::bracketed_words);
    if names_roll(cursor.rest().of(text)) {
        return true;
    }
    loop {
        let counted = matches!(cursor.kind(), Kind::Number(_));
        let touches_sides =
            counted && cursor.touching(1) == Some(Kind::Letter('d')) && cursor.touching(2) == Some(Kind::Letter('f'));
        let digits = cursor.at_letters("dd") && matches!(cursor.touching(2), Some(Kind::Number(_)));
        if cursor.at_dice() || touches_sides || digits {
            return true;
        }
        match cursor.kind() {
            Kind::End | Kind::Symbol(';' | '#') if !cursor.at_repeat_in_group() => return false,
            Kind::Letter(_) => {
                let word = cursor.word();
                if vocabulary::edge(&word).is_none() && !FUNCTIONS.contains(&word.as_str()) && !cursor.call_at(0) {
                    return false;
                }
                cursor.take_word()
            }
            _ => cursor.take(1),
        };
    }
}
