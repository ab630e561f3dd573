//! The clauses that make more of a roll: its damage, a rival's roll, a rider.
//!
//! They may stand anywhere among its words. What lies between them is left to the other readers.

use super::cursor::Cursor;
use super::damage;
use super::lexer::Kind;
use super::terms::Scope;
use super::value::{at_value, is_operator, value};
use super::vocabulary::WORDS;
use crate::engine::notation::{Error, ErrorKind, Expr, Span, fold};

#[derive(Clone, Debug)]
pub enum Clause {
    Damage(Expr),
    /// It begins with a sign, so there must be damage for it to add to.
    MoreDamage(Expr),
    OnCritical(Expr),
    CriticalFrom(i64),
    Armour(i64),
    /// Advantage with three dice.
    Elven,
    Lucky,
    Targets(i64),
    /// Whether a save halves the damage, rather than avoiding it.
    Halves(bool),
    HitPoints(i64),
    Rival(Expr),
    /// Its name is the whole clause.
    Rider,
    /// With the place of their name.
    Foe(Span),
}

/// The clauses to look for. Elsewhere their words are only a label.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub strike: bool,
    pub save: bool,
    /// Dice with no word before them are the damage.
    pub bare_damage: bool,
}

/// The word that an attack or a save begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    Attack,
    Save,
}

impl Opener {
    /// Also gives the place of the word, if `body` begins with one.
    pub fn of(text: &str, body: Span) -> Option<(Self, Span)> {
        if !body.of(text).trim_start().starts_with(char::is_alphabetic) {
            return None;
        }
        let mut cursor = Cursor::new(text, body);
        let opener = if cursor.eat_word(&WORDS.attack) {
            Self::Attack
        } else {
            cursor.eat_word(&WORDS.save).then_some(Self::Save)?
        };
        Some((opener, Span::new(body.start, cursor.last().span.end)))
    }
}

/// Whether a text begins like an attack or a save, rather than like a label such as `save 15 for half`.
pub fn opens(text: &str) -> bool {
    Opener::of(text, Span::all(text)).is_some_and(|(_, word)| {
        let cursor = Cursor::new(text, Span::new(word.end, text.len()));
        matches!(cursor.kind(), Kind::Symbol('+' | '-')) || cursor.at_dice()
    })
}

/// What follows the word that opens an attack or a save: a bonus, or a whole roll with its d20.
pub struct Opening {
    pub expr: Expr,
    /// So it is no bonus, which would have a sign before its dice.
    pub starts_with_dice: bool,
    /// From the word on.
    pub span: Span,
}

pub fn opening(text: &str, word: Span, body: Span, scope: &mut dyn Scope) -> Result<Opening, Error> {
    let mut cursor = Cursor::new(text, Span::new(word.end, body.end));
    cursor.eat(':');
    // The 15 of `save 15` may as well be the DC.
    if matches!(cursor.kind(), Kind::Number(_)) && !(cursor.at_dice() && cursor.touching(1).is_some()) {
        let number = cursor.peek(0).span;
        return Err(ErrorKind::StrikeUsage.at(number).or_try(text, Span::new(number.start, number.start), "+"));
    }
    cursor.resolve(scope)?;
    if !at_value(&cursor, 0) {
        return Err(ErrorKind::StrikeUsage.at(if cursor.is_done() { word } else { cursor.chunk() }));
    }
    let starts_with_dice = cursor.at_dice() && cursor.touching(1).is_some();
    let expr = value(&mut cursor)?;
    Ok(Opening { expr, starts_with_dice, span: word.to(cursor.last().span) })
}

/// The first clause in `span`, and its place. What begins the span is never one, unless `follows` says that a roll
/// has come before it.
pub fn next(
    text: &str,
    span: Span,
    follows: bool,
    mut expected: Expected,
    scope: &mut dyn Scope,
) -> Result<Option<(Clause, Span)>, Error> {
    // Most rolls have no number after their first space, and are spared a second trip through the lexer.
    let later = span.of(text).split_once(char::is_whitespace).map(|(_, later)| later);
    let is_elven = |word: &str| WORDS.elven.iter().any(|elven| word.eq_ignore_ascii_case(elven));
    let may_have_clause = |later: &str| later.contains(char::is_numeric) || later.split([' ', ',']).any(is_elven);
    if !follows && later.is_none_or(|later| scope.is_empty() && !may_have_clause(later)) {
        return Ok(None);
    }
    let mut cursor = Cursor::new(text, span);
    cursor.resolve_terms(scope)?;
    expected.strike |= has_damage(&mut cursor);
    cursor.take(usize::from(!follows));
    while !cursor.is_done() {
        let start = cursor.peek(0).span;
        let is_apart = cursor.at_gap() && (cursor.at == 0 || !is_operator(cursor.last().kind));
        if is_apart && let Some(clause) = clause(&mut cursor, expected, scope)? {
            let place = start.to(cursor.last().span);
            refuse_negation(text, Span::new(span.start, start.start), place)?;
            return Ok(Some((clause, place)));
        }
        cursor.take(1);
    }
    Ok(None)
}

/// Whether a saved text is a rider. `+d20` is not: it is how some write advantage.
pub fn is_rider(text: &str) -> bool {
    let mut cursor = Cursor::new(text, Span::all(text));
    let signs_d20 = cursor.die_at(1) && cursor.peek(2).kind == Kind::Number(20);
    let has_one_roll = !text.contains([';', '；']);
    has_one_roll && ((matches!(cursor.kind(), Kind::Symbol('+' | '-')) && !signs_d20) || cursor.eat_word(&WORDS.damage))
}

fn has_damage(cursor: &mut Cursor) -> bool {
    let start = cursor.at;
    let mut found = false;
    while !found && !cursor.is_done() {
        found = cursor.at_gap() && keyword(cursor, &WORDS.damage);
        cursor.take(1);
    }
    cursor.at = start;
    found
}

fn clause(cursor: &mut Cursor, expected: Expected, scope: &dyn Scope) -> Result<Option<Clause>, Error> {
    if expected.save
        && let Some(count) = cursor.attempt(counted_targets)
    {
        return Ok(Some(Clause::Targets(count)));
    }
    if !matches!(cursor.kind(), Kind::Letter(_)) || cursor.die_at(0) {
        let at_dice = (cursor.at_dice() && cursor.touching(1).is_some()) || damage::at_average(cursor, 0);
        let is_damage = expected.bare_damage && at_dice;
        return is_damage.then(|| damage::read(cursor).map(Clause::Damage)).transpose();
    }
    if let Some(name) = scope.rider(cursor.text, cursor.rest()) {
        while !cursor.is_done() && cursor.take(1).end < name.end {}
        return Ok(Some(Clause::Rider));
    }
    if let Some(rival) = rival(cursor)? {
        return Ok(Some(Clause::Rival(rival)));
    }
    if cursor.eat_word(&WORDS.elven) {
        return Ok(Some(Clause::Elven));
    }
    if expected.strike
        && let Some(name) = cursor.attempt(|cursor| foe(cursor, scope))
    {
        return Ok(Some(Clause::Foe(name)));
    }
    if expected.save {
        if keyword(cursor, &WORDS.targets) {
            return number(cursor).map(|count| Some(Clause::Targets(count)));
        }
        for (words, halves) in [(&WORDS.half, true), (&WORDS.none, false)] {
            if cursor.eat_phrase(&[words]) {
                return Ok(Some(Clause::Halves(halves)));
            }
        }
    }
    if expected.strike { strike_clause(cursor) } else { Ok(None) }
}

/// Reads `3 targets` or `on three targets`.
fn counted_targets(cursor: &mut Cursor) -> Option<i64> {
    let start = cursor.peek(0).span.start;
    cursor.eat_word(&WORDS.aim);
    let count = cursor.number().or_else(|| cursor.spelled_number())?;
    (cursor.eat_word(&WORDS.targets) && (cursor.at_dice() || !at_value(cursor, 0))).then_some(())?;
    // The 15 of `dc 15 targets 3` has its role already.
    let before = fold(Span::new(0, start).of(cursor.text));
    let previous = before.split_whitespace().next_back().unwrap_or_default();
    (!WORDS.check.contains(&previous.trim_end_matches(':'))).then_some(count)
}

/// Reads `vs Ogre`, `at the Ogre` or `ac Ogre`. A number there is an armour class, whatever the foes are called.
fn foe(cursor: &mut Cursor, scope: &dyn Scope) -> Option<Span> {
    let is_aimed = cursor.eat_word(&WORDS.aim);
    (cursor.eat_word(&WORDS.armour) || is_aimed).then_some(())?;
    if scope.foe(cursor.text, cursor.rest()).is_none() {
        cursor.eat_word(&WORDS.articles);
    }
    let name = scope.foe(cursor.text, cursor.rest()).filter(|_| !at_value(cursor, 0))?;
    while !cursor.is_done() && cursor.take(1).end < name.end {}
    Some(name)
}

fn strike_clause(cursor: &mut Cursor) -> Result<Option<Clause>, Error> {
    let armour = |cursor: &mut Cursor| {
        cursor.eat_word(&WORDS.check);
        keyword(cursor, &WORDS.armour).then_some(())
    };
    let critical_on =
        |cursor: &mut Cursor| (cursor.eat_word(&WORDS.critical) && keyword(cursor, &WORDS.aim)).then_some(());
    Ok(Some(if keyword(cursor, &WORDS.damage) {
        let adds = is_operator(cursor.kind());
        damage::read(cursor).map(if adds { Clause::MoreDamage } else { Clause::Damage })?
    } else if keyword(cursor, &WORDS.on_critical) {
        Clause::OnCritical(damage::read(cursor)?)
    } else if keyword(cursor, &WORDS.critical) || cursor.attempt(critical_on).is_some() {
        Clause::CriticalFrom(critical_range(cursor)?)
    } else if cursor.attempt(armour).is_some() {
        Clause::Armour(computed(cursor)?)
    } else if keyword(cursor, &WORDS.hit_points) {
        Clause::HitPoints(computed(cursor)?)
    } else if cursor.eat_word(&WORDS.lucky) {
        Clause::Lucky
    } else if WORDS.critical.contains(&cursor.word().as_str()) {
        // As a label, it would pass for a critical hit that was never dealt.
        return Err(ErrorKind::CriticalRange.at(cursor.chunk()));
    } else {
        return Ok(None);
    }))
}

/// Reads one of `words`, if a value follows it.
fn keyword(cursor: &mut Cursor, words: &[&str]) -> bool {
    let read = |cursor: &mut Cursor| {
        cursor.eat_word(words).then_some(())?;
        cursor.eat(':');
        at_value(cursor, 0).then_some(())
    };
    cursor.attempt(read).is_some()
}

fn number(cursor: &mut Cursor) -> Result<i64, Error> {
    let missing = ErrorKind::MissingNumber.at(cursor.chunk());
    if cursor.at_dice() && cursor.touching(1).is_some() { Err(missing) } else { cursor.signed_number(missing) }
}

fn computed(cursor: &mut Cursor) -> Result<i64, Error> {
    let first = number(cursor)?;
    let value = cursor.more_arithmetic(first);
    if cursor.at_gap() || cursor.kind() == Kind::Symbol(',') {
        Ok(value)
    } else {
        Err(ErrorKind::MissingNumber.at(cursor.chunk()))
    }
}

/// Reads `19`, `19+` or `19-20`.
fn critical_range(cursor: &mut Cursor) -> Result<i64, Error> {
    let place = cursor.chunk();
    let from = number(cursor).map_err(|_| ErrorKind::CriticalRange.at(place))?;
    if !cursor.at_gap() && !cursor.eat('+') {
        cursor.attempt(|cursor| (cursor.eat('-') && cursor.number() == Some(20)).then_some(()));
    }
    let is_whole = cursor.at_gap() || cursor.kind() == Kind::Symbol(',');
    if is_whole && (2..=20).contains(&from) { Ok(from) } else { Err(ErrorKind::CriticalRange.at(place)) }
}

/// After `vs`, the dice must come first, as `vs 15+1d4` is more likely a misplaced bonus.
fn rival(cursor: &mut Cursor) -> Result<Option<Expr>, Error> {
    let start = cursor.at;
    let is_plain = keyword(cursor, &WORDS.rival);
    if is_plain || (keyword(cursor, &["vs"]) && !matches!(cursor.kind(), Kind::Symbol('+' | '-'))) {
        let is_number = matches!(cursor.kind(), Kind::Number(_)) && !(cursor.at_dice() && cursor.touching(1).is_some());
        if (is_plain || !is_number)
            && let Some(rival) = Some(value(cursor)?).filter(|rival| !rival.pools().is_empty())
        {
            return Ok(Some(rival));
        }
    }
    cursor.at = start;
    Ok(None)
}

/// Reads a text that is all damage, as an attack's would be read.
pub fn lone_damage(text: &str) -> Option<Expr> {
    let mut cursor = Cursor::new(text, Span::all(text));
    at_value(&cursor, 0).then_some(())?;
    damage::read(&mut cursor).ok().filter(|_| cursor.is_done())
}

/// Refuses `no bless`, which would otherwise give it.
fn refuse_negation(text: &str, before: Span, clause: Span) -> Result<(), Error> {
    let words = before.of(text).trim_end();
    let word = Span::new(before.start + words.trim_end_matches(char::is_alphabetic).len(), before.start + words.len());
    if !Cursor::new(text, word).eat_word(&WORDS.negations) {
        return Ok(());
    }
    Err(ErrorKind::NegatedClause.at(word.to(clause)).or_try(text, word.to(clause), "").or_label(text, word.start))
}
