//! Other rollers' aliases that stand for plain notation. Those with rules of their own are games.

use super::cursor::Cursor;
use super::lexer::Kind;
use crate::engine::notation::Span;

/// The notation for the alias that `body` begins with, and the alias's place.
pub fn read(text: &str, body: Span) -> Option<(String, Span)> {
    let mut cursor = Cursor::new(text, body);
    let forms = [percentile, level_up, count_first, name_first];
    let notation = forms.into_iter().find_map(|form| cursor.attempt(form))?;
    let ends = cursor.at_gap() || !matches!(cursor.kind(), Kind::Letter(_) | Kind::Number(_));
    ends.then(|| (notation, Span::new(body.start, cursor.last().span.end)))
}

/// Whether `text` begins with an alias that could not be a word of a label.
pub fn opens(text: &str) -> bool {
    read(text, Span::all(text)).is_some() && !text.trim().eq_ignore_ascii_case("skill")
}

fn touching_number(cursor: &mut Cursor) -> Option<i64> {
    cursor.touching(0).and_then(|_| cursor.number())
}

/// Reads the `t7` of `sp4t7`.
fn marked(cursor: &mut Cursor, mark: &str) -> Option<i64> {
    cursor.attempt(|cursor| cursor.eat_word(&[mark]).then(|| touching_number(cursor))?)
}

/// Reads `+d%` or `-d%`, and gives the keep for its two tens dice. Percentile games roll under, so low is good.
fn signed_percentile(cursor: &mut Cursor) -> Option<&'static str> {
    let keep = if cursor.eat('+') { "kl1" } else { cursor.eat('-').then_some("kh1")? };
    (!cursor.at_gap() && cursor.eat_word(&["d"]) && cursor.eat('%')).then_some(keep)
}

fn percentile(cursor: &mut Cursor) -> Option<String> {
    let keep = signed_percentile(cursor)?;
    // Further on, the same text is a plain d100 that is added or taken away.
    let comes_again = cursor.peeking(|cursor| {
        while !cursor.is_done() && cursor.peeking(signed_percentile).is_none() {
            cursor.take(1);
        }
        !cursor.is_done()
    });
    (!comes_again).then(|| format!("(2d10{keep}-1)*10+1d10"))
}

/// `+a5e +5 ex2`: Level Up's d20, with advantage, a bonus and an expertise die.
fn level_up(cursor: &mut Cursor) -> Option<String> {
    let d20 = match (cursor.eat('+'), cursor.eat('-')) {
        (false, false) => "1d20",
        (true, false) => "2d20kh1",
        (false, true) => "2d20kl1",
        (true, true) => return None,
    };
    (marked(cursor, "a")? == 5 && cursor.eat_word(&["e"])).then_some(())?;
    let bonus = cursor.attempt(|cursor| {
        let sign = if cursor.eat('+') { '+' } else { cursor.eat('-').then_some('-')? };
        cursor.number().filter(|_| !cursor.die_at(0)).map(|size| format!("{sign}{size}"))
    });
    let expertise = match marked(cursor, "ex") {
        None => String::new(),
        Some(level @ 1..=3) => format!("+1d{}", 2 * level + 2),
        Some(sides @ (4 | 6 | 8 | 10 | 12 | 20 | 100)) => format!("+1d{sides}"),
        Some(_) => return None,
    };
    Some(format!("{d20}{}{expertise}", bonus.unwrap_or_default()))
}

/// `6yz` for Year Zero, `3wh4+` for Warhammer's wargames, and BCDice's count `5b6>=4`.
fn count_first(cursor: &mut Cursor) -> Option<String> {
    let count = cursor.number().filter(|_| !cursor.at_gap())?;
    if cursor.eat_word(&["yz"]) {
        return Some(format!("{count}d6t6"));
    }
    if let Some(sides) = marked(cursor, "b") {
        let Kind::Compare(comparison) = cursor.kind() else { return None };
        cursor.take(1);
        return Some(format!("{count}d{sides}cs{comparison}{}", cursor.number()?));
    }
    let target = marked(cursor, "wh")?;
    // The sign of `3wh4+2` may be that of a bonus.
    (cursor.eat('+') && cursor.at_gap()).then(|| format!("{count}d6t{target}"))
}

fn name_first(cursor: &mut Cursor) -> Option<String> {
    let name = cursor.word();
    cursor.take_word();
    Some(match (name.as_str(), touching_number(cursor)) {
        // Storypath.
        ("sp", Some(count)) => format!("{count}d10! t{}", marked(cursor, "t").unwrap_or(8)),
        // Sunsails: New Millennium.
        ("snm", Some(count)) => format!("{count}d6! t4"),
        // Exalted. Alone, `ex3` is the name of its third edition.
        ("ex", Some(count)) => format!("{count}d10t{}ds10", marked(cursor, "t").or((count != 3).then_some(7))?),
        // The D6 System, with its wild die.
        ("d", Some(6)) => format!("{}d6+1d6!", marked(cursor, "s")?),
        // Dark Heresy's damage.
        ("dh", None) => {
            cursor.number().filter(|_| cursor.plain_die() == Some(10)).map(|count| format!("{count}d10!"))?
        }
        ("dheartgm", None) => "1d20".to_owned(),
        // With words after it, `skill` is more likely the name of a macro that was never saved.
        ("skill", None) if matches!(cursor.kind(), Kind::End | Kind::Symbol('+' | '-')) => "1d20".to_owned(),
        _ => return None,
    })
}
