//! Leads from a mistyped name to the macro, table, game, rider or foe that is nearest to it.

use super::names::{Names, key};
use super::part::Part;
use crate::engine::games::catalog;
use crate::engine::notation::typed::{Cursor, Doubt, Hint, WORDS, clauses, respellings};
use crate::engine::notation::{Error, ErrorKind, Span};

const MOST_WORDS: usize = 4;

/// How many slips `typed` is from `name`, if it is near enough to be meant for it. Both are keys.
fn slips(typed: &str, name: &str) -> Option<usize> {
    let allowed = match typed.chars().count().max(name.chars().count()) {
        0..=2 => return None,
        3..=6 => 1,
        _ => 2,
    };
    let is_shortened = typed.len() > 2 && (name.starts_with(typed) || name.split(' ').any(|word| word == typed));
    Some(strsim::osa_distance(typed, name)).filter(|&slips| slips <= allowed).or(is_shortened.then_some(2))
}

/// The names that are nearest to what `text` has from `start` on, each with the words that it would replace.
fn nearest<'n>(text: &str, start: usize, names: impl Iterator<Item = &'n str>) -> Vec<(&'n str, Span)> {
    let rest = Span::new(start, text.len()).of(text);
    let ends_word = |&end: &usize| {
        let (word, after) = rest.split_at(end);
        let ends_as = |class: fn(char) -> bool| word.ends_with(class) && !after.starts_with(class);
        ends_as(char::is_alphabetic) || ends_as(char::is_numeric)
    };
    let ends = rest.char_indices().map(|(at, _)| at).chain([rest.len()]).filter(ends_word).take(MOST_WORDS);
    let typed: Vec<_> = ends.map(|end| (key(&rest[..end]), Span::new(start, start + end))).collect();
    let measure = |name: &'n str| {
        let name_key = key(name);
        // A number is only part of a name that has one, and otherwise belongs to the roll.
        let fits = |typed: &str| name_key.contains(char::is_numeric) || !typed.contains(char::is_numeric);
        let near = typed.iter().rev().filter(|(typed, _)| fits(typed));
        let (slips, span) =
            near.filter_map(|(typed, span)| Some((slips(typed, &name_key)?, *span))).min_by_key(|near| near.0)?;
        Some((slips, name, span))
    };
    let found: Vec<_> = names.filter_map(measure).collect();
    let rank = |&(slips, _, span): &(usize, &str, Span)| (std::cmp::Reverse(span.end), slips);
    let best = found.iter().map(rank).min();
    found.into_iter().filter(|near| Some(rank(near)) == best).map(|(_, name, span)| (name, span)).collect()
}

/// Adds fixes to the refusal of an unknown word. One's own names come first, and games only if no title fits.
pub fn suggest(mut error: Error, text: &str, names: &Names, titles: impl FnOnce(Error) -> Error) -> Error {
    let start = error.span.start;
    let moves = std::mem::take(&mut error.fixes);
    let tables = names.tables.iter().map(|table| table.name.as_str());
    let own = nearest(text, start, names.macros.iter().map(|saved| saved.name).chain(tables));
    error.fixes.extend(own.into_iter().map(|(name, span)| span.replaced(text, name)));
    // A word before dice is far more often a label than a game.
    let is_label = !moves.is_empty();
    let known = error.fixes.len();
    if !WORDS.damage.contains(&key(error.span.of(text)).as_str()) {
        error = titles(error);
    }
    if error.fixes.len() == known {
        let added = names.games.iter().flat_map(|game| game.names());
        let games = added.chain(catalog::names().map(|name| -> &str { name })).filter(|_| !is_label);
        let keywords = WORDS.attack.iter().chain(&WORDS.save).copied();
        let near = nearest(text, start, games.chain(keywords));
        error.fixes.extend(near.into_iter().map(|(name, span)| span.replaced(text, name)));
    }
    error.fixes.extend(moves.into_iter().chain(respellings::bonus_after_name(text, start)));
    error
}

/// Questions the words of a label that are nearly a foe or a rider. `part` is the first that `body` was read as.
pub fn question_label(part: &mut Part, text: &str, body: Span, names: &Names) -> Result<(), Error> {
    let Some(label) = part.label.as_deref().map(key) else { return Ok(()) };
    let riders: Vec<_> = names.macros.iter().filter(|saved| clauses::is_rider(saved.text)).collect();
    let may_aim = part.recipe.deals_damage() && !names.foes.is_empty();
    if riders.is_empty() && !may_aim {
        return Ok(());
    }
    let mut cursor = Cursor::new(text, body);
    cursor.take(1);
    while !cursor.is_done() {
        let word = cursor.word();
        let place = cursor.chunk();
        let is_label = cursor.at_gap() && label.split(' ').any(|own| own == word);
        if !cursor.eat_word(&[&word]) {
            cursor.take(1);
        } else if is_label && may_aim && (WORDS.aim.contains(&word.as_str()) || WORDS.armour.contains(&word.as_str())) {
            let hint = unknown_foe(&mut cursor, text, names).map_err(|error| error.or_label(text, place.start))?;
            part.hints
                .extend(hint.filter(|_| WORDS.check.contains(&word.as_str()) && part.recipe.test().check().is_none()));
        } else if is_label && names.at_start_of(Span::new(place.start, body.end).of(text)).is_none() {
            let near = riders.iter().find(|rider| word.len() > 3 && strsim::osa_distance(&word, rider.key) == 1);
            part.hints.extend(near.map(|rider| Doubt::NearlyRider.at(text, place).or_try(text, place, rider.name)));
        }
    }
    Ok(())
}

/// Refuses a name that is near a foe's. Any other only gets a hint, as not every foe is in the turn order.
fn unknown_foe(cursor: &mut Cursor, text: &str, names: &Names) -> Result<Option<Hint>, Error> {
    let is_known = |cursor: &Cursor| names.foe_at_start_of(cursor.rest().of(text)).is_some();
    if !is_known(cursor) {
        cursor.eat_word(&WORDS.articles);
    }
    if cursor.word().is_empty() || is_known(cursor) {
        return Ok(None);
    }
    let near = nearest(text, cursor.rest().start, names.foes.iter().map(|foe| foe.key.as_str()));
    let Some(&(_, place)) = near.first() else { return Ok(Some(Doubt::NoSuchFoe.at(text, cursor.chunk()))) };
    Err(near.iter().fold(ErrorKind::UnknownFoe.at(place), |error, (name, _)| error.or_try(text, place, name)))
}
