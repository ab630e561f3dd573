//! What books and other rollers write that looks like our notation, and means something else.
//!
//! Books write these with no spaces. With spaces around its operators, each is arithmetic.

use super::cursor::Cursor;
use super::lexer::Kind;
use crate::engine::notation::{Comparison, Error, ErrorKind, Span};

/// Refuses a roll that would be read, but as nobody means it.
pub fn question(text: &str, body: Span) -> Result<(), Error> {
    // Most rolls are spared a second trip through the lexer.
    let typed = body.of(text);
    let may_be_range = typed.split(' ').next().is_some_and(|first| !first.contains(char::is_alphabetic));
    if !may_be_range && !typed.contains(['/', '／', '[']) && !typed.contains("20cs") {
        return Ok(());
    }
    let mut cursor = Cursor::new(text, body);
    let mut found = [range, alternatives, coloured_d20].into_iter().find_map(|form| cursor.attempt(form));
    while found.is_none() && !cursor.is_done() {
        found = (cursor.attempt(critical_range))
            .or_else(|| cursor.attempt(|cursor| iterative_attacks(cursor, body)))
            .or_else(|| condition_in_note(&cursor));
        cursor.take(1);
    }
    found.map_or(Ok(()), Err)
}

/// Reads `symbol` if it touches what stands on both sides of it.
fn eat_tight(cursor: &mut Cursor, symbol: char) -> bool {
    !cursor.at_gap() && cursor.touching(1).is_some() && cursor.eat(symbol)
}

/// Reads a number that is no count of dice.
fn plain_number(cursor: &mut Cursor) -> Option<i64> {
    cursor.number().filter(|_| cursor.at_gap() || !cursor.die_at(0))
}

fn before_words(cursor: &Cursor) -> bool {
    cursor.is_done() || (cursor.at_gap() && matches!(cursor.kind(), Kind::Letter(_)) && !cursor.die_at(0))
}

/// `1-100`, for a number in that range.
fn range(cursor: &mut Cursor) -> Option<Error> {
    let start = cursor.peek(0).span;
    let low = cursor.number()?;
    let high = eat_tight(cursor, '-').then(|| plain_number(cursor))?.filter(|&high| high > low)?;
    let span = start.to(cursor.last().span);
    let sides = (high - low).saturating_add(1);
    let dice = if low == 1 { format!("1d{sides}") } else { format!("1d{sides}{:+}", low - 1) };
    before_words(cursor).then(|| ErrorKind::RangeAsDifference.at(span).or_try(cursor.text, span, &dice))
}

/// `1/1d6`, a loss of Sanity, or `1d8/1d10`, a weapon in one hand or two. As a division it would mostly be 0.
fn alternatives(cursor: &mut Cursor) -> Option<Error> {
    let most = |cursor: &mut Cursor| {
        let count = cursor.number();
        let most = match cursor.plain_die() {
            Some(sides) => count.unwrap_or(1).saturating_mul(sides),
            None => count?,
        };
        cursor.attempt(|cursor| eat_tight(cursor, '+').then(|| plain_number(cursor))?);
        Some(most)
    };
    let start = cursor.peek(0).span;
    let lesser = most(cursor)?;
    let first = start.to(cursor.last().span);
    let start = cursor.peek(1).span;
    let greater = (eat_tight(cursor, '/') && cursor.at_dice()).then(|| most(cursor))??;
    let second = start.to(cursor.last().span);
    let span = first.to(second);
    let text = cursor.text;
    let error = ErrorKind::Alternatives.at(span).or_try(text, span, second.of(text));
    let has_dice = first.of(text).contains(char::is_alphabetic);
    let error = if has_dice { error.or_try(text, span, first.of(text)) } else { error };
    (lesser < greater && before_words(cursor)).then_some(error)
}

/// Roll20's `1d20cs>19+14`, which here would add 14 to a count of one die.
fn coloured_d20(cursor: &mut Cursor) -> Option<Error> {
    (cursor.number().unwrap_or(1) == 1 && cursor.plain_die() == Some(20)).then_some(())?;
    let start = cursor.peek(0).span;
    (cursor.eat_word(&["cs"]) && cursor.kind() == Kind::Compare(Comparison::Greater)).then(|| cursor.take(1))?;
    // Its macros work out the number in `[[ ]]`.
    let is_computed = cursor.peek(0).span.of(cursor.text) == "[[";
    cursor.number().or_else(|| cursor.bracketed_number())?;
    let span = start.to(cursor.last().span);
    let has_bonus = matches!(cursor.touching(0), Some(Kind::Symbol('+' | '-')));
    (has_bonus || is_computed).then(|| ErrorKind::CriticalColours.at(span).or_try(cursor.text, span, ""))
}

/// The `/19-20`, `/x3` or `/18-20/x2` after a weapon's damage.
fn critical_range(cursor: &mut Cursor) -> Option<Error> {
    let start = cursor.peek(0).span;
    let before = cursor.last().span;
    let faces = |cursor: &mut Cursor| {
        let lowest = cursor.eat('/').then(|| cursor.number())??;
        let is_range = eat_tight(cursor, '-') && plain_number(cursor) == Some(20) && (11..20).contains(&lowest);
        (is_range || (lowest == 20 && cursor.kind() == Kind::Symbol('/'))).then_some(is_range)
    };
    let factor = |cursor: &mut Cursor| {
        (cursor.eat('/') && (cursor.eat('*') || cursor.eat_word(&["x"]))).then(|| cursor.number())?
    };
    let is_range = cursor.attempt(faces) == Some(true);
    let has_factor = cursor.attempt(factor).is_some();
    let span = start.to(cursor.last().span);
    (is_range || has_factor)
        .then(|| ErrorKind::ThreatRange.at(span).or_try(cursor.text, Span::new(before.end, span.end), ""))
}

/// `+9/+4`, the bonuses of several attacks. `body` is the roll that has them.
fn iterative_attacks(cursor: &mut Cursor, body: Span) -> Option<Error> {
    let bonus = |cursor: &mut Cursor| {
        let sign = cursor.peek(0).span;
        (cursor.eat('+') || cursor.eat('-')).then(|| plain_number(cursor))?.map(|_| sign.to(cursor.last().span))
    };
    let first = bonus(cursor)?;
    let later = std::iter::from_fn(|| cursor.attempt(|cursor| eat_tight(cursor, '/').then(|| bonus(cursor))?));
    let bonuses: Vec<_> = std::iter::once(first).chain(later).collect();
    let span = first.to(*bonuses[1..].last()?);
    let text = cursor.text;
    let [before, after] = [Span::new(body.start, span.start), Span::new(span.end, body.end)].map(|span| span.of(text));
    let rolls: Vec<_> = bonuses.iter().map(|bonus| format!("{before}{}{after}", bonus.of(text))).collect();
    Some(ErrorKind::IterativeAttacks.at(body).or_try(text, body, &rolls.join("; ")))
}

/// The `[>=5]` of `3d6e[>=5]`, which as a note would change nothing.
fn condition_in_note(cursor: &Cursor) -> Option<Error> {
    let span = cursor.peek(0).span;
    let note = (cursor.kind() == Kind::Note).then(|| cursor.note())?;
    let mut inside = Cursor::new(note, Span::all(note));
    matches!(inside.kind(), Kind::Compare(_)).then(|| inside.take(1))?;
    inside
        .number()
        .filter(|_| inside.is_done())
        .map(|_| ErrorKind::NotNotation.at(span).or_try(cursor.text, span, note))
}

/// Explains the refusal of `body` better, if the cause is a spelling from elsewhere.
pub fn explain(error: Error, text: &str, body: Span) -> Error {
    // `t20` is a game.
    if matches!(error.kind, ErrorKind::Usage(_)) {
        return error;
    }
    let mut cursor = Cursor::new(text, body);
    let explanation = cursor.peeking(other_die_letter).or_else(|| cursor.peeking(critical_colours));
    explanation.or_else(|| (error.kind == ErrorKind::ZeroDice).then(|| no_dice(&error, text))?).unwrap_or(error)
}

/// `2k6` in Polish and Czech, and `2T6` in Swedish. Here those letters keep and count.
fn other_die_letter(cursor: &mut Cursor) -> Option<Error> {
    let text = cursor.text;
    let mut letters = Vec::new();
    loop {
        cursor.number();
        if matches!(cursor.kind(), Kind::Letter('k' | 't')) && matches!(cursor.touching(1), Some(Kind::Number(_))) {
            letters.push(cursor.take(1));
            cursor.take(1);
        }
        if !cursor.eat('+') && !cursor.eat('-') {
            break;
        }
    }
    let span = letters.first()?.to(*letters.last()?);
    Some(ErrorKind::DieLetter.at(span).or_try(text, span, &span.of(text).replace(['k', 'K', 't', 'T'], "d")))
}

/// Roll20's `cs>19cf<2`, which only colour a die. To Foundry, `cf` counts failures.
fn critical_colours(cursor: &mut Cursor) -> Option<Error> {
    let mut is_foreign = false;
    let mut colour = |cursor: &mut Cursor| {
        let is_failure = cursor.word() == "cf";
        (!cursor.at_gap() && cursor.eat_word(&["cs", "cf"])).then_some(())?;
        while matches!(cursor.kind(), Kind::Compare(_)) {
            cursor.take(1);
        }
        let has_face = cursor.number().or_else(|| cursor.bracketed_number()).is_some();
        is_foreign |= is_failure || !has_face;
        Some(())
    };
    while cursor.peeking(&mut colour).is_none() {
        // A word is passed whole, or the end of `athletics` would be found.
        (!cursor.is_done()).then(|| cursor.take(cursor.word_length().max(1)))?;
    }
    let start = cursor.peek(0).span;
    while cursor.attempt(&mut colour).is_some() {}
    let span = start.to(cursor.last().span);
    let error = ErrorKind::CriticalColours.at(span).or_try(cursor.text, span, "");
    let counted = span.of(cursor.text).strip_prefix("cf").filter(|condition| condition.starts_with(['<', '>', '=']));
    is_foreign.then(|| counted.into_iter().fold(error, |error, on| error.or_try(cursor.text, span, &format!("cs{on}"))))
}

/// The `0d1+3` with which Roll20's macros turn a number into dice.
fn no_dice(error: &Error, text: &str) -> Option<Error> {
    let mut cursor = Cursor::new(text, Span::new(error.span.start, text.len()));
    (cursor.number() == Some(0) && cursor.plain_die().is_some()).then_some(())?;
    let before = Span::new(0, error.span.start).of(text).trim_end();
    let dropped = match before.strip_suffix('+') {
        Some(before) => Span::new(before.trim_end().len(), error.span.end),
        None => cursor.eat('+').then(|| Span::new(error.span.start, cursor.peek(0).span.start))?,
    };
    Some(ErrorKind::ZeroDice.at(dropped).or_try(text, dropped, ""))
}
