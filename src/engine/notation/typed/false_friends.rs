//! What books and other rollers write that looks like our notation, and means something else.
//!
//! Books write these with no spaces. With spaces around its operators, each is arithmetic.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::{respellings, saves};
use crate::engine::notation::{Comparison, Error, ErrorKind, Span};

const USUAL_SIDES: [i64; 8] = [3, 4, 6, 8, 10, 12, 20, 100];

/// Refuses a roll that would be read, but as nobody means it.
pub fn question(text: &str, body: Span) -> Result<(), Error> {
    saves::question(text, body)?;
    // Most rolls are spared a second trip through the lexer.
    let typed = body.of(text);
    let may_be_range = typed.split(' ').next().is_some_and(|first| !first.contains(char::is_alphabetic));
    let has_mark = ["20cs", "1-", "-20", "–20"].iter().any(|mark| typed.contains(mark));
    if !may_be_range && !has_mark && !typed.contains(['/', '／', '[']) {
        return Ok(());
    }
    let mut cursor = Cursor::new(text, body);
    let forms = [bonus_and_damage, range, routine, alternatives, coloured_d20];
    let mut found = forms.into_iter().find_map(|form| cursor.attempt(form));
    while found.is_none() && !cursor.is_done() {
        found = (cursor.attempt(critical_range))
            .or_else(|| cursor.attempt(lone_threat))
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

/// `+5/1d8+3`, a bonus to hit and its damage.
fn bonus_and_damage(cursor: &mut Cursor) -> Option<Error> {
    let body = cursor.rest();
    (cursor.eat('+') && cursor.number().is_some() && eat_tight(cursor, '/') && cursor.at_dice()).then_some(())?;
    respellings::refusal(cursor.text, body)
}

/// Reads `2-8`, and gives the dice that it may stand for.
fn dice_of_range(cursor: &mut Cursor) -> Option<Vec<String>> {
    let low = cursor.number()?;
    let high = eat_tight(cursor, '-').then(|| plain_number(cursor))?.filter(|&high| high > low)?;
    let sides = (high - low).saturating_add(1);
    let flat = if low == 1 { format!("1d{sides}") } else { format!("1d{sides}{:+}", low - 1) };
    // Old modules give the ends of their dice: `3-18` is 3d6, and `20-80` is 2d4 × 10.
    let sides = (low > 1 && high % low == 0).then(|| high / low).filter(|sides| USUAL_SIDES.contains(sides));
    let factor = [1_000, 100, 10].into_iter().find(|factor| low % factor == 0);
    let summed = sides.map(|sides| match factor {
        Some(factor) => format!("{}d{sides}*{factor}", low / factor),
        None => format!("{low}d{sides}"),
    });
    Some(summed.into_iter().chain([flat]).collect())
}

/// `1-100` or `d1-100`, for a number in that range.
fn range(cursor: &mut Cursor) -> Option<Error> {
    let start = cursor.peek(0).span;
    cursor.attempt(|cursor| {
        (cursor.number().unwrap_or(1) == 1 && cursor.eat_word(&["d"])).then_some(())?;
        let (Kind::Number(1), Kind::Number(high)) = (cursor.kind(), cursor.peek(2).kind) else { return None };
        (high > 4 && USUAL_SIDES.contains(&high)).then_some(())
    });
    let dice = dice_of_range(cursor).filter(|_| before_words(cursor))?;
    let span = start.to(cursor.last().span);
    Some(dice.iter().fold(ErrorKind::RangeAsDifference.at(span), |error, dice| error.or_try(cursor.text, span, dice)))
}

/// Reads a number or plain dice, with any bonus. Gives the most that the number or the dice can be, and the bonus.
fn amount(cursor: &mut Cursor) -> Option<(i64, Option<i64>)> {
    let count = cursor.number();
    let most = match cursor.plain_die() {
        Some(sides) => count.unwrap_or(1).saturating_mul(sides),
        None => count?,
    };
    Some((most, cursor.attempt(|cursor| eat_tight(cursor, '+').then(|| plain_number(cursor))?)))
}

/// `1d6/1d6/2d8` or `1-3/1-3`, the damage of each of a monster's attacks.
fn routine(cursor: &mut Cursor) -> Option<Error> {
    let start = cursor.peek(0).span;
    let mut ranges = 0;
    let mut attack = |cursor: &mut Cursor| {
        let start = cursor.peek(0).span;
        if let Some(dice) = cursor.attempt(dice_of_range) {
            ranges += 1;
            return dice.into_iter().next();
        }
        cursor.at_dice().then(|| amount(cursor))??;
        cursor.attempt(|cursor| eat_tight(cursor, '-').then(|| plain_number(cursor))?);
        Some(start.to(cursor.last().span).of(cursor.text).to_owned())
    };
    let mut rolls = vec![attack(cursor)?];
    while eat_tight(cursor, '/') {
        rolls.push(attack(cursor)?);
    }
    let span = start.to(cursor.last().span);
    // Two dice may well be a division, and a range after dice is that of a critical hit.
    let is_routine = (rolls.len() > 2 || ranges == 2) && before_words(cursor);
    is_routine.then(|| ErrorKind::IterativeAttacks.at(span).or_try(cursor.text, span, &rolls.join("; ")))
}

/// `1/1d6`, a loss of Sanity, or `1d8/1d10`, a weapon in one hand or two. As a division it would mostly be 0.
fn alternatives(cursor: &mut Cursor) -> Option<Error> {
    let start = cursor.peek(0).span;
    let (lesser, _) = amount(cursor)?;
    let first = start.to(cursor.last().span);
    let start = cursor.peek(1).span;
    let (greater, _) = (eat_tight(cursor, '/') && cursor.at_dice()).then(|| amount(cursor))??;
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

/// The `/19-20`, `/x3`, `/18-20/x2` or ` (19-20)` after a weapon's damage.
fn critical_range(cursor: &mut Cursor) -> Option<Error> {
    let start = cursor.peek(0).span;
    let before = cursor.last().span;
    let is_apart = cursor.at > 0 && cursor.at_gap() && matches!(cursor.last().kind, Kind::Number(_));
    let is_bracketed = is_apart && cursor.eat('(');
    let faces = |cursor: &mut Cursor| {
        let lowest = (cursor.eat('/') || is_apart).then(|| cursor.number())??;
        let is_range = eat_tight(cursor, '-') && plain_number(cursor) == Some(20) && (11..20).contains(&lowest);
        (is_range || (lowest == 20 && cursor.kind() == Kind::Symbol('/'))).then_some(is_range)
    };
    let factor = |cursor: &mut Cursor| {
        (cursor.eat('/') && (cursor.eat('*') || cursor.eat_word(&["x"]))).then(|| cursor.number())?
    };
    let is_range = cursor.attempt(faces) == Some(true);
    let has_factor = cursor.attempt(factor).is_some();
    (!is_bracketed || cursor.eat(')')).then_some(())?;
    let span = start.to(cursor.last().span);
    (is_range || has_factor)
        .then(|| ErrorKind::ThreatRange.at(span).or_try(cursor.text, Span::new(before.end, span.end), ""))
}

/// The `/19` of `1d8+3/19`. As a division it would always be 0.
fn lone_threat(cursor: &mut Cursor) -> Option<Error> {
    let has_count = cursor.at > 0 && matches!(cursor.last().kind, Kind::Number(_));
    let (most, bonus) = (cursor.at_dice() && !has_count).then(|| amount(cursor))??;
    let start = cursor.peek(0).span;
    let lowest = eat_tight(cursor, '/').then(|| plain_number(cursor))??;
    let span = start.to(cursor.last().span);
    let is_threat = (15..=20).contains(&lowest) && bonus.unwrap_or(most) < lowest && before_words(cursor);
    is_threat.then(|| ErrorKind::ThreatRange.at(span).or_try(cursor.text, span, ""))
}

/// `+9/+4` or `+11/6/1`, the bonuses of several attacks. `body` is the roll that has them.
fn iterative_attacks(cursor: &mut Cursor, body: Span) -> Option<Error> {
    const STEP: i64 = 5;
    let text = cursor.text;
    let signed = |cursor: &mut Cursor| {
        let sign = if cursor.eat('-') { -1 } else { cursor.eat('+').then_some(1)? };
        plain_number(cursor).map(|size| sign * size)
    };
    let start = cursor.peek(0).span;
    let before = Span::new(body.start, start.start).of(text);
    let is_to_hit = before.is_empty() || before.trim_end().ends_with("20");
    let mut bonuses = vec![signed(cursor)?];
    while let Some(later) = cursor.attempt(|cursor| {
        let is_step = |later: &i64| is_to_hit && bonuses.last() == Some(&later.saturating_add(STEP));
        eat_tight(cursor, '/')
            .then(|| plain_number(cursor).map_or_else(|| signed(cursor), |later| Some(later).filter(is_step)))?
    }) {
        bonuses.push(later);
    }
    let after = Span::new(cursor.read_end(), body.end).of(text);
    let rolls: Vec<_> = bonuses.iter().map(|bonus| format!("{before}{bonus:+}{after}")).collect();
    (rolls.len() > 1).then(|| ErrorKind::IterativeAttacks.at(body).or_try(text, body, &rolls.join("; ")))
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
    let mut cursor = Cursor::new(text, body);
    // `t20` is a game, but `1t20` a die.
    if matches!(error.kind, ErrorKind::Usage(_)) {
        return matches!(cursor.kind(), Kind::Number(_))
            .then(|| other_die_letter(&mut cursor))
            .flatten()
            .unwrap_or(error);
    }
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
