//! A line from a stat block: an attack, or damage alone.
//!
//! ```text
//! attack = prose bonus [ "to hit" ] [ prose "Hit:" damage | damage ] prose
//! hit    = prose damage prose
//! ```
//!
//! The prose tells of reach, saves and conditions, so none of its words acts. What a player adds comes after it.

use super::cursor::Cursor;
use super::damage;
use super::hint::{Doubt, Hint};
use super::lexer::Kind;
use super::saves;
use super::value::at_value;
use super::vocabulary::{self, WORDS};
use crate::engine::notation::{Amount, Die, Error, ErrorKind, Expr, Span, fold, limits};

pub struct StatLine {
    /// What comes before the first number that is rolled.
    pub heading: Span,
    pub to_hit: Option<i64>,
    pub damage: Option<Expr>,
    /// About what the prose holds that is not rolled: more dice, or the save against damage.
    pub hints: Vec<Hint>,
    /// Up to the last full stop, if there is one after the numbers.
    pub span: Span,
}

impl StatLine {
    /// `None` if `body` is no such line.
    pub fn read(text: &str, body: Span) -> Result<Option<Self>, Error> {
        let mut cursor = Cursor::new(text, body);
        let to_bonus = |cursor: &mut Cursor| skip_to(cursor, |cursor| bonus(cursor).is_some());
        let past_name = |cursor: &mut Cursor| skip_name(cursor).and_then(|()| to_bonus(cursor));
        let is_attack = cursor.attempt(to_bonus).or_else(|| cursor.attempt(past_name)).is_some();
        if !is_attack && !at_listed_damage(&mut cursor) && skip_to(&mut cursor, at_stated_damage).is_none() {
            return Ok(None);
        }
        let heading = Span::new(body.start, cursor.peek(0).span.start);
        let to_hit = if is_attack { bonus(&mut cursor) } else { None };
        let mut read = cursor.last().span.end;
        let has_damage = !is_attack || cursor.attempt(to_damage).is_some();
        refuse_rules(text, heading)?;
        let mut damage = None;
        if has_damage {
            refuse_rules(text, Span::new(read, cursor.peek(0).span.start))?;
            damage = Some(damage::read(&mut cursor)?);
            read = cursor.last().span.end;
        }
        let mut prose = Span::new(read, last_full_stop(&mut cursor).unwrap_or(read));
        let save = saves::difficulty(text, body).filter(|_| !is_attack);
        if let Some(save) = save {
            prose.end = prose.end.max(end_of_brackets(text, save, body));
        }
        let save = save.map(|save| Doubt::SaveNotRolled.at(text, save));
        let hints = unrolled(text, prose, damage.as_ref()).into_iter().chain(save).collect();
        if !has_damage {
            refuse_rules(text, prose)?;
        }
        Ok(Some(Self { heading, to_hit, damage, hints, span: Span::new(body.start, prose.end) }))
    }

    /// The `Bite` of `Bite. Melee Weapon Attack: +4 to hit`, or else what stands before a colon.
    pub fn name<'t>(&self, text: &'t str) -> Option<&'t str> {
        let (name, _) = self.heading.of(text).split_once(['.', ':'])?;
        Some(name.trim_matches(|c: char| c.is_whitespace() || "*_".contains(c))).filter(|name| !name.is_empty())
    }
}

/// Moves over prose to where `is_there` holds. Dice or a bonus on the way show that this is no prose.
fn skip_to(cursor: &mut Cursor, is_there: impl Fn(&mut Cursor) -> bool) -> Option<()> {
    while !cursor.peeking(&is_there) {
        let is_bonus = cursor.at_gap() && matches!(cursor.kind(), Kind::Symbol('+' | '-')) && at_value(cursor, 0);
        if cursor.is_done() || at_written_dice(cursor) || is_bonus {
            return None;
        }
        cursor.take(cursor.word_length().max(1));
    }
    Some(())
}

/// Moves past a name that has a bonus of its own, as `+1 Longsword.` does.
fn skip_name(cursor: &mut Cursor) -> Option<()> {
    while !cursor.eat('.') {
        (!cursor.is_done() && !at_written_dice(cursor)).then(|| cursor.take(cursor.word_length().max(1)))?;
    }
    Some(())
}

/// Where `place` ends, or the brackets that it stands in.
fn end_of_brackets(text: &str, place: Span, body: Span) -> usize {
    let after = Span::new(place.end, body.end).of(text);
    after.find(['(', ')']).filter(|&at| after[at..].starts_with(')')).map_or(place.end, |at| place.end + at + 1)
}

/// Whether dice come next. The `d` of `à 6 m d'elle` and `d (` in prose are none.
fn at_written_dice(cursor: &Cursor) -> bool {
    cursor.at_dice() && cursor.touching(1).is_some()
}

/// Reads `+7 to hit` or `1d20+7 to hit`, or the bare `+7` of `Melee Attack Roll: +7, reach 5 ft. Hit: …`.
fn bonus(cursor: &mut Cursor) -> Option<i64> {
    let before = Span::new(0, cursor.peek(0).span.start).of(cursor.text);
    let follows_colon = before.trim_end_matches(|c: char| c.is_whitespace() || "*_".contains(c)).ends_with(':');
    cursor.attempt(|cursor| (cursor.number().unwrap_or(1) == 1 && cursor.plain_die() == Some(20)).then_some(()));
    let sign = if cursor.eat('-') { -1 } else { cursor.eat('+').then_some(1)? };
    let size = cursor.number().filter(|&size| size <= limits::VALUE)?;
    let stands_alone = follows_colon && !cursor.die_at(0);
    let is_bonus = cursor.eat_phrase(&[&WORDS.to_hit]) || (stands_alone && cursor.peeking(to_hit_line).is_some());
    is_bonus.then_some(sign * size)
}

/// Moves from an attack's bonus to its damage.
fn to_damage(cursor: &mut Cursor) -> Option<()> {
    let follows_at_once = |cursor: &mut Cursor| {
        cursor.eat(',');
        (at_written_dice(cursor) || damage::at_average(cursor, 0)).then_some(())
    };
    cursor.attempt(follows_at_once).or_else(|| to_hit_line(cursor).filter(|()| at_amount(cursor)))
}

/// Moves past the next `Hit:`.
fn to_hit_line(cursor: &mut Cursor) -> Option<()> {
    while cursor.attempt(hit_mark).is_none() {
        if cursor.is_done() || at_written_dice(cursor) {
            return None;
        }
        cursor.take(cursor.word_length().max(1));
    }
    Some(())
}

/// Reads `Hit:`, which may be in Markdown's italics.
fn hit_mark(cursor: &mut Cursor) -> Option<()> {
    let skip_markdown = |cursor: &mut Cursor| while cursor.eat('*') || cursor.eat('_') {};
    cursor.eat_phrase(&[&WORDS.on_hit]).then_some(())?;
    skip_markdown(cursor);
    cursor.eat(':').then(|| skip_markdown(cursor))
}

fn at_amount(cursor: &Cursor) -> bool {
    matches!(cursor.kind(), Kind::Number(_) | Kind::Symbol('(')) || at_written_dice(cursor)
}

/// Whether damage comes next that a stat block marks as such, by its average or with `Hit:`.
fn at_stated_damage(cursor: &mut Cursor) -> bool {
    let follows_hit = || {
        let mut before = cursor.since(0);
        cursor.at > 0 && to_hit_line(&mut before).is_some() && before.is_done()
    };
    damage::at_average(cursor, 0) || (at_written_dice(cursor) && follows_hit())
}

/// Whether terms with their types come next, as in `2d6[fire],1d4[cold]` or `1d6+3 plus 1d6 fire`. A d20 among them is a
/// roll to hit.
fn at_listed_damage(cursor: &mut Cursor) -> bool {
    let text = cursor.text;
    let has_d20 = |expr: &Expr| expr.pools().iter().any(|pool| matches!(pool.die, Die::Sides(Amount::Fixed(20))));
    let has_plus = |expr: &Expr| fold(expr.span.of(text)).split(' ').any(|word| WORDS.plus.contains(&word));
    let has_notes = |expr: &Expr| expr.children().iter().filter(|term| has_note(term)).count() > 1;
    let is_list = |expr: Expr| !has_d20(&expr) && damage::is_typed(&expr) && (has_notes(&expr) || has_plus(&expr));
    at_amount(cursor) && cursor.peeking(damage::read).is_ok_and(is_list)
}

fn has_note(term: &Expr) -> bool {
    term.note.is_some() || term.children().into_iter().any(has_note)
}

/// Whether `span` is a few words that begin as `with advantage` or `vs AC 15` do. A book's sentence would say more.
pub fn is_players_addition(text: &str, span: Span) -> bool {
    const MOST_WORDS: usize = 5;
    let words = span.of(text).trim_end_matches(['.', ' ']);
    if words.contains('.') || words.split_whitespace().nth(MOST_WORDS).is_some() {
        return false;
    }
    let mut cursor = Cursor::new(text, span);
    cursor.eat(',');
    _ = cursor.eat_word(&WORDS.with) || cursor.eat_word(&WORDS.aim);
    vocabulary::edge(&cursor.word()).is_some() || (cursor.eat_word(&WORDS.armour) && cursor.number().is_some())
}

/// Where the book's last sentence ends, with any Markdown or bracket that closes there.
fn last_full_stop(cursor: &mut Cursor) -> Option<usize> {
    let mut end = None;
    let mut opens_sentence = true;
    while !cursor.is_done() {
        if opens_sentence && is_players_addition(cursor.text, cursor.rest()) {
            break;
        }
        opens_sentence = cursor.eat('.');
        if opens_sentence {
            while !cursor.at_gap() && (cursor.eat('*') || cursor.eat('_') || cursor.eat(')')) {}
            end = Some(cursor.last().span.end);
        } else {
            cursor.take(1);
        }
    }
    end
}

/// After an `or`, as for a weapon in two hands, the dice are offered in place of the `damage`.
fn unrolled(text: &str, prose: Span, damage: Option<&Expr>) -> Option<Hint> {
    let dice = first_dice(text, prose)?;
    let hint = Doubt::NotRolled.at(text, dice);
    let mut cursor = Cursor::new(text, prose);
    cursor.eat(',');
    Some(match damage.filter(|_| cursor.eat_word(&WORDS.or) && damage::at_average(&cursor, 0)) {
        Some(damage) => hint.or_try(text, damage.span.to(prose), dice.of(text)),
        None => hint,
    })
}

/// The first dice in `prose`, with their bonus.
fn first_dice(text: &str, prose: Span) -> Option<Span> {
    let mut cursor = Cursor::new(text, prose);
    while !at_written_dice(&cursor) {
        (!cursor.is_done()).then(|| cursor.take(cursor.word_length().max(1)))?;
    }
    let start = cursor.peek(0).span;
    cursor.number();
    cursor.take(2);
    cursor.attempt(|cursor| (cursor.eat('+') || cursor.eat('-')).then(|| cursor.number())?);
    Some(start.to(cursor.last().span))
}

/// Refuses an advantage word before the damage, where it may be the book's or the player's. Brackets are the book's.
fn refuse_rules(text: &str, prose: Span) -> Result<(), Error> {
    let mut cursor = Cursor::new(text, prose);
    let mut is_bracketed = false;
    while !cursor.is_done() {
        if let Kind::Symbol(bracket @ ('(' | ')')) = cursor.kind() {
            is_bracketed = bracket == '(';
        }
        let is_rule = !is_bracketed && vocabulary::edge(&cursor.word()).is_some();
        let word = cursor.take(cursor.word_length().max(1));
        if is_rule {
            let moved = format!("{} {}", Span::new(word.end, text.len()).of(text), word.of(text));
            let error = ErrorKind::RuleInPaste.at(word);
            return Err(error.or_try(text, Span::new(word.start, text.len()), moved.trim()).or_try(text, word, ""));
        }
    }
    Ok(())
}

/// Whether `body` is a bonus with no dice, such as `+5` or `-1 stealth`, which is short for a d20 with that bonus.
pub fn is_lone_bonus(text: &str, body: Span) -> bool {
    if body.of(text).starts_with(char::is_alphanumeric) {
        return false;
    }
    let mut cursor = Cursor::new(text, body);
    // `+3+2` is two bonuses, but `-3+2` is a sum.
    let most = if cursor.kind() == Kind::Symbol('+') { usize::MAX } else { 1 };
    let signed = |cursor: &mut Cursor| (cursor.eat('+') || cursor.eat('-')).then(|| cursor.number())?;
    let terms = std::iter::from_fn(|| cursor.attempt(signed)).take(most).count();
    let ends = match cursor.kind() {
        Kind::Letter(_) => cursor.at_gap() && !cursor.die_at(0) && cursor.word() != "x",
        kind => matches!(kind, Kind::End | Kind::Compare(_) | Kind::Symbol(',')),
    };
    terms > 0 && ends
}
