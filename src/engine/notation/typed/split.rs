//! Cuts a command into its rolls, each with its repeat count and `#` label.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::modifiers;
use super::vocabulary::{self, FUNCTIONS, WORDS};
use crate::engine::notation::{Error, ErrorKind, Span, limits};

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub repeat: u32,
    /// The notation, and any plain words after it.
    pub body: Span,
    /// What follows `#` or ` ! `.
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
    let mut rest = unwrap(text, Span::new(0, text.len()));
    let mut cursor = Cursor::new(text, rest);
    let private = cursor.eat_word(&["p"]) && cursor.at_gap() && !cursor.is_done();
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
        let (segment, next) = segment(text, rest, names_roll)?;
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

fn trim(text: &str, span: Span, drops: impl Fn(char) -> bool + Copy) -> Span {
    let start = span.end - span.of(text).trim_start_matches(drops).len();
    Span::new(start, start + span.of(text).trim_matches(drops).len())
}

/// Drops what comes along when a roll is pasted: a command's name, backticks, `[[ ]]`.
fn unwrap(text: &str, mut span: Span) -> Span {
    loop {
        span = trim(text, span, char::is_whitespace);
        let typed = span.of(text);
        let inline = typed.strip_prefix("[[").and_then(|inner| inner.strip_suffix("]]"));
        if typed.starts_with('`') {
            span = trim(text, span, |c| c == '`');
        } else if inline.is_some_and(|inner| !inner.contains("[[")) {
            span = Span::new(span.start + 2, span.end - 2);
        } else if typed.starts_with(|c: char| !c.is_ascii_digit())
            && let Some(end) = command_name(text, span)
        {
            span.start = end;
        } else {
            return span;
        }
    }
}

fn command_name(text: &str, span: Span) -> Option<usize> {
    let mut cursor = Cursor::new(text, span);
    let found = if cursor.eat('/') || cursor.eat('!') {
        cursor.eat_word(&WORDS.roll_commands)
    } else {
        (cursor.eat_word(&["roll"]) && cursor.at_gap() && cursor.at_dice())
            || (cursor.at == 0 && cursor.eat_word(&WORDS.dice_options) && cursor.eat(':'))
    };
    found.then(|| cursor.last().span.end)
}

/// Reads one roll from the start of `rest`; also returns where the next one starts.
fn segment(text: &str, rest: Span, names_roll: &dyn Fn(&str) -> bool) -> Result<(Segment, Option<usize>), Error> {
    let mut cursor = Cursor::new(text, rest);
    let start = cursor.peek(0).span.start;
    let repeat = repeat_count(&mut cursor)?;
    let first = cursor.at;
    let body_start = cursor.peek(0).span.start;
    let ends_body = |cursor: &Cursor| match cursor.kind() {
        Kind::End | Kind::Symbol(';' | '#') => !cursor.at_repeat_in_group(),
        Kind::Symbol('!') => cursor.at_gap(),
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
    cursor.take(1);
    let (label, next) = match mark.kind {
        Kind::End => (None, None),
        Kind::Symbol(';') => (None, Some(mark.span.end)),
        _ => {
            if mark.kind == Kind::Symbol('!') && continues_notation(&mut cursor) {
                let gap = Span::new(body.end, mark.span.start);
                return Err(ErrorKind::SpacedBang.at(mark.span).or_try(text, gap, "").or_try(text, mark.span, "#"));
            }
            let (label, next) = label(text, Span::new(mark.span.end, rest.end), names_roll);
            (Some(label).filter(|label| label.start < label.end), next)
        }
    };
    let span = Span::new(start, label.unwrap_or(body).end);
    Ok((Segment { repeat, body, label, span }, next))
}

/// Reads `6#`, `6x`, or the `6 ` before a number.
fn repeat_count(cursor: &mut Cursor) -> Result<u32, Error> {
    let span = cursor.peek(0).span;
    let count = cursor.attempt(|cursor| {
        let count = cursor.number()?;
        let before_number = matches!(cursor.kind(), Kind::Number(_));
        let times = cursor.at_letters("x") && (cursor.word_length() == 1 || !cursor.at_gap());
        cursor.take(usize::from(times));
        (before_number || times || cursor.eat('#')).then_some(count)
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
    // A count beyond the limit is also refused later.
    let _ = repeat_count(&mut cursor);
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
