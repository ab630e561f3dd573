//! Reads `coin`, `pick a, b` and `3d{a, b}`. Each is a small table, rolled once for each die.

use std::sync::Arc;

use super::table::{Heading, Row, Table};
use super::{Oracle, Source};
use crate::engine::command::typed::{Misread, Reader};
use crate::engine::command::{Command, Part};
use crate::engine::games;
use crate::engine::notation::typed::{Cursor, WORDS, goes_with};
use crate::engine::notation::{Error, ErrorKind, Span, fold};

const COMMAS: [char; 3] = [',', '，', '、'];
/// The keys of a coin's faces in `locales/`.
const COIN: [&str; 2] = ["heads", "tails"];

impl<'s> Reader<'_, 's> {
    /// `None` if `body` is of another kind of roll.
    pub(in crate::engine::command) fn faces(
        &mut self,
        text: &str,
        body: Span,
    ) -> Result<Option<Vec<Part>>, Misread<'s>> {
        let found = match listed_die(text, body)? {
            None => keyword(text, body)?.filter(|_| !games::names_game(body.of(text), self.names.games)),
            die => die,
        };
        let Some(Found { count, source, read }) = found else { return Ok(None) };
        let repeat = match count.map(u32::try_from) {
            None => 1,
            Some(Ok(0)) => return Err(ErrorKind::ZeroDice.at(read).into()),
            Some(Ok(count @ ..=super::MOST_RESULTS)) => count,
            Some(_) => return Err(ErrorKind::TooManyResults.at(read).into()),
        };
        let part = Part { repeat, ..part_of(source).map_err(|kind| kind.at(read))? };
        let rest = Span::new(read.end, body.end);
        if rest.of(text).contains('{') {
            return Err(ErrorKind::WordsAsNumbers.at(rest).into());
        }
        self.after_name(part, text, read, body).map(Some)
    }
}

struct Found {
    count: Option<i64>,
    source: Source,
    read: Span,
}

/// The part that throws one die with these faces. Faces that are alike make one row, and so have one chance.
pub(super) fn part_of(source: Source) -> Result<Part, ErrorKind> {
    let faces: Vec<&str> =
        if let Source::Faces(faces) = &source { faces.iter().map(String::as_str).collect() } else { COIN.into() };
    let mut rows: Vec<Row> = Vec::new();
    for face in &faces {
        if rows.iter().all(|row| row.text != *face) {
            let from = rows.last().map_or(1, |row| row.to + 1);
            let copies = faces.iter().filter(|other| *other == face).count();
            rows.push(Row { from, to: from + copies as i64 - 1, text: (*face).to_owned() });
        }
    }
    let heading = Heading { dice: format!("1d{}", faces.len()), ..Heading::default() };
    let recipe = Command::read_stored_with(&heading.dice, &[])?.parts.remove(0).recipe;
    let table = Some(Arc::new(Table { heading, rows, inner: Vec::new() }));
    Ok(Part { oracle: Some(Oracle { table, ..Oracle::of(source) }.into()), has_words: true, ..recipe.into() })
}

/// `3d{sword, shield}`. A die of numbers alone is notation.
fn listed_die(text: &str, body: Span) -> Result<Option<Found>, Error> {
    let Some((head, rest)) = body.of(text).split_once('{') else { return Ok(None) };
    let Some(count) = head.trim_end().strip_suffix(['d', 'D']).map(str::trim_end) else { return Ok(None) };
    let (list, is_closed) = rest.split_once('}').map_or((rest, false), |(list, _)| (list, true));
    if !count.bytes().all(|byte| byte.is_ascii_digit()) || !list.split(COMMAS).any(is_word) {
        return Ok(None);
    }
    let open = Span::new(body.start + head.len(), body.start + head.len() + 1);
    if !is_closed {
        return Err(ErrorKind::Unclosed.at(open).or_try(text, Span::new(body.end, body.end), "}"));
    }
    let list = Span::new(open.end, open.end + list.len());
    let count = (!count.is_empty()).then(|| count.parse().unwrap_or(i64::MAX));
    let source = faces(between_commas(list.of(text)), text, list)?;
    Ok(Some(Found { count, source, read: Span::new(body.start, list.end + 1) }))
}

/// Anything with a digit and no word of two letters is a number, or a slip in one.
fn is_word(face: &str) -> bool {
    let has_word = || face.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() > 1);
    let is_keycap = face.contains('\u{20e3}');
    !face.trim().is_empty() && (!fold(face).contains(|c: char| c.is_ascii_digit()) || has_word() || is_keycap)
}

fn keyword(text: &str, body: Span) -> Result<Option<Found>, Error> {
    // Most rolls are notation, and need not be read twice.
    if !body
        .of(text)
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ')
        .starts_with(|c: char| c.is_alphabetic() && c != 'd')
    {
        return Ok(None);
    }
    let mut cursor = Cursor::new(text, body);
    let read = |cursor: &Cursor| {
        Span::new(body.start, body.start + Span::new(body.start, cursor.rest().start).of(text).trim_end().len())
    };
    let verb = cursor.word();
    if cursor.eat_word(&WORDS.pick) && (cursor.at_gap() || cursor.eat(':')) {
        cursor.eat(':');
        let list = Span::new(read(&cursor).end, body.end);
        return Ok(Some(Found { count: None, source: faces(choices(list.of(text), &verb), text, list)?, read: body }));
    }
    let mut cursor = Cursor::new(text, body);
    let count = cursor.number();
    Ok(cursor.eat_word(&WORDS.coin).then(|| Found { count, source: Source::Coin, read: read(&cursor) }))
}

/// In a list with spaces after its commas, the comma of `1,000` parts nothing.
fn between_commas(list: &str) -> Vec<&str> {
    let is_spaced = list.contains(", ");
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, comma) in list.match_indices(COMMAS) {
        let end = at + comma.len();
        let is_digit = |c: char| c.is_ascii_digit();
        if !(is_spaced && list[..at].ends_with(is_digit) && list[end..].starts_with(is_digit)) {
            pieces.push(&list[start..at]);
            start = end;
        }
    }
    pieces.push(&list[start..]);
    pieces
}

/// The last two may have an `or` between them.
fn choices<'t>(list: &'t str, verb: &str) -> Vec<&'t str> {
    let is_or = |word: &str| WORDS.or.contains(&word) && goes_with(word, verb);
    let mut choices = between_commas(list);
    let has_commas = choices.len() > 1;
    let last = choices.pop().unwrap_or_default();
    let words: Vec<_> = last.split_inclusive(' ').collect();
    let mut start = 0;
    let mut end = 0;
    for word in words {
        if is_or(&fold(word.trim())) && (start == 0 || !has_commas) {
            choices.extend(Some(&last[start..end]).filter(|choice| !choice.trim().is_empty()));
            start = end + word.len();
        }
        end += word.len();
    }
    choices.push(&last[start..]);
    choices
}

fn faces(mut faces: Vec<&str>, text: &str, list: Span) -> Result<Source, Error> {
    faces.pop_if(|last| last.trim().is_empty());
    if faces.len() < 2 || faces.iter().any(|face| face.trim().is_empty()) {
        let is_separator =
            |c: char| COMMAS.contains(&c) || (faces.len() < 2 && (c.is_whitespace() || "/|".contains(c)));
        let mended: Vec<_> = list.of(text).split(is_separator).map(str::trim).filter(|face| !face.is_empty()).collect();
        let gap = if list.of(text).starts_with(' ') { " " } else { "" };
        return Err(ErrorKind::TooFewFaces.at(list).or_try(text, list, &format!("{gap}{}", mended.join(", "))));
    }
    Ok(Source::Faces(faces.into_iter().map(|face| face.trim().to_owned()).collect()))
}

/// Whether `name` begins with one of the keywords here. They were common names before they were keywords.
pub(in crate::engine::command) fn is_keyword(name: &str) -> bool {
    let mut cursor = Cursor::new(name, Span::all(name));
    cursor.eat_word(&WORDS.pick) || cursor.eat_word(&WORDS.coin)
}

/// Whether what follows a `;` in a label is plainly another roll.
pub(in crate::engine::command) fn opens_roll(text: &str) -> bool {
    let body = Span::all(text.split([';', '#']).next().unwrap_or_default().trim_end());
    let is_whole = |found: Option<Found>| found.is_some_and(|found| found.read.end == body.end);
    keyword(text, body).is_ok_and(is_whole) || listed_die(text, body).is_ok_and(is_whole)
}
