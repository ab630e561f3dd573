//! What comes along when a roll is pasted: a command's name, backticks, `[[ ]]`, and Foundry's markup.

use super::cursor::Cursor;
use super::vocabulary::WORDS;
use crate::engine::notation::Span;

/// Foundry's commands whose argument is a formula.
const FOUNDRY_COMMANDS: [&str; 3] = ["damage", "heal", "healing"];

#[derive(Clone, Copy, Debug)]
pub struct Unwrapped {
    pub span: Span,
    /// The `Burn` of `[[/r 2d6]]{Burn}`, or else the `fire` of `type=fire`.
    pub caption: Option<Span>,
}

pub fn trim(text: &str, span: Span, drops: impl Fn(char) -> bool + Copy) -> Span {
    let start = span.end - span.of(text).trim_start_matches(drops).len();
    Span::new(start, start + span.of(text).trim_matches(drops).len())
}

pub fn unwrap(text: &str, mut span: Span) -> Unwrapped {
    let mut caption = None;
    loop {
        span = trim(text, span, char::is_whitespace);
        let typed = span.of(text);
        if typed.starts_with(|c: char| c.is_ascii_digit()) {
            return Unwrapped { span, caption };
        }
        let inner = if typed.starts_with('`') {
            Unwrapped { span: trim(text, span, |c| c == '`'), caption: None }
        } else if let Some(inner) = inline_roll(text, span).or_else(|| foundry_command(text, span)) {
            inner
        } else if let Some(end) = command_name(text, span) {
            Unwrapped { span: Span::new(end, span.end), caption: None }
        } else {
            return Unwrapped { span, caption };
        };
        span = inner.span;
        caption = caption.or(inner.caption);
    }
}

/// Reads `[[1d6]]` or `@Damage[1d6[fire]|options:area]`, either of which may have a `{caption}` after it.
fn inline_roll(text: &str, span: Span) -> Option<Unwrapped> {
    let typed = span.of(text);
    let ends_with_damage = |&(_, word): &(&str, &str)| typed.starts_with('@') && WORDS.damage.contains(&word);
    let typed = typed.rsplit_once(' ').filter(ends_with_damage).map_or(typed, |(markup, _)| markup);
    let captioned = typed.strip_suffix('}').and_then(|rest| rest.rsplit_once('{'));
    let roll = captioned.map_or(typed, |(roll, _)| roll);
    let caption = captioned.map(|_| Span::new(span.start + roll.len() + 1, span.start + typed.len() - 1));
    let (opener, inner) = match roll.strip_prefix("[[") {
        Some(rest) => ("[[", rest.strip_suffix("]]")?),
        None => ("@Damage[", roll.strip_prefix("@Damage[")?.strip_suffix(']')?.split('|').next()?),
    };
    let start = span.start + opener.len();
    let is_one = !inner.contains("[[") && !roll[opener.len()..].contains("@Damage");
    is_one.then_some(Unwrapped { span: Span::new(start, start + inner.len()), caption })
}

/// Reads `/damage formula=2d6 type=fire average`. Any other setting is left in place, to be refused.
fn foundry_command(text: &str, span: Span) -> Option<Unwrapped> {
    let mut cursor = span.of(text).starts_with('/').then(|| Cursor::new(text, span))?;
    cursor.take(1);
    // The rest is read as our own `attack +5`.
    if cursor.word() == "attack" {
        return Some(Unwrapped { span: cursor.rest(), caption: None });
    }
    cursor.eat_word(&FOUNDRY_COMMANDS).then_some(())?;
    let mut span = cursor.rest();
    if span.of(text).starts_with("formula=") {
        span.start += "formula=".len();
    }
    let mut caption = None;
    while let Some((before, setting)) = span.of(text).rsplit_once(' ') {
        match setting.split_once('=').unwrap_or((setting, "")) {
            ("type", kind) => caption = Some(Span::new(span.end - kind.len(), span.end)),
            ("average" | "extended" | "format", _) => {}
            _ => break,
        }
        span.end = span.start + before.len();
    }
    Some(Unwrapped { span: trim(text, span, |c| c == '"'), caption })
}

fn command_name(text: &str, span: Span) -> Option<usize> {
    let mut cursor = Cursor::new(text, span);
    let found = if cursor.eat('/') || cursor.eat('!') {
        cursor.eat_word(&WORDS.roll_commands)
    } else {
        let before_dice = |cursor: &mut Cursor| {
            cursor.eat_word(&WORDS.one);
            cursor.at_gap() && cursor.at_dice()
        };
        (cursor.eat_word(&["roll"]) && before_dice(&mut cursor))
            || (cursor.at == 0 && cursor.eat_word(&WORDS.dice_options) && cursor.eat(':'))
    };
    found.then(|| cursor.last().span.end)
}
