//! Rolls that come from elsewhere: a stat block's line, a lone bonus, another roller's alias.
//!
//! Nearly all are tried only once our own reading has failed, so they take nothing from a macro, a game or notation.

#[cfg(test)]
mod tests;

use super::draft::Draft;
use super::part::Part;
use super::recipe::Recipe;
use super::typed::{Misread, Reader};
use crate::engine::games::Arguments;
use crate::engine::notation::typed::clauses::{Clause, Opener};
use crate::engine::notation::typed::{self, Cursor, NoNames, StatLine, aliases, false_friends, respellings};
use crate::engine::notation::{Error, ErrorKind, Span, limits};

impl<'s> Reader<'_, 's> {
    /// A roll that does not begin with a saved name.
    pub(super) fn unsaved(&mut self, text: &str, body: Span) -> Result<Vec<Part>, Misread<'s>> {
        self.as_it_stands(text, body).map_err(|misread| {
            let is_ours = matches!(misread.error.kind, ErrorKind::Usage(_) | ErrorKind::TooManyNames)
                || misread.within.is_some()
                || Opener::of(text, body).is_some();
            if is_ours { misread } else { respellings::refusal(text, body).map_or(misread, Misread::from) }
        })
    }

    fn as_it_stands(&mut self, text: &str, body: Span) -> Result<Vec<Part>, Misread<'s>> {
        if !self.is_released {
            false_friends::question(text, body)?;
        }
        // In a macro, a lone bonus is a number or a rider.
        if self.open.is_empty() && !self.is_released && typed::is_lone_bonus(text, body) {
            return self.stat_line(text, body).unwrap_or_else(|| {
                let start = Span::new(body.start, body.start);
                self.complete(standing_for("1d20", start)?.into(), Vec::new(), text, start, body)
            });
        }
        self.own_roll(text, body).or_else(|misread| self.instead_of(misread, text, body))
    }

    /// Another reading of a `body` that our own refused, or else that refusal.
    pub(super) fn instead_of(
        &mut self,
        misread: Misread<'s>,
        text: &str,
        body: Span,
    ) -> Result<Vec<Part>, Misread<'s>> {
        if misread.within.is_some() || misread.error.kind == ErrorKind::TooManyNames {
            return Err(misread);
        }
        let mut read = self.stat_line(text, body);
        if self.name_at(text, body).is_some() {
            return read.unwrap_or(Err(misread));
        }
        read = read.or_else(|| self.alias(text, body)).or_else(|| self.repeated(text, body));
        read.unwrap_or_else(|| Err(false_friends::explain(misread.error, text, body).into()))
    }

    fn stat_line(&mut self, text: &str, body: Span) -> Option<Result<Vec<Part>, Misread<'s>>> {
        // A sentence has its rolls in these, and is read as a whole elsewhere.
        if body.of(text).contains("[[") {
            return None;
        }
        let line = match StatLine::read(text, body) {
            Ok(line) => line?,
            Err(error) => return Some(Err(error.into())),
        };
        // The name in `sword 7 (2d6)` was meant to be rolled, unlike that in `Sword. Melee Attack: …`.
        let is_named = self.name_at(text, body).is_some()
            || Opener::of(text, body).is_some()
            || Arguments::after_name(text, body, self.names.games).is_some();
        (!is_named || line.name(text).is_some()).then(|| self.with_additions(&line, text, body))
    }

    /// The roll of `line`, changed by what follows it.
    fn with_additions(&mut self, line: &StatLine, text: &str, body: Span) -> Result<Vec<Part>, Misread<'s>> {
        /// More words than this, in a label after the line, are a sentence of the book's that was cut short.
        const LABEL_WORDS: usize = 2;
        const ADDED_WORDS: usize = 6;
        let words = |text: &str| text.split_whitespace().count();
        let pasted = draft_of(line)?.finish(line.span)?;
        let added = Span::new(line.span.end, body.end);
        let is_own = typed::is_players_addition(text, added);
        // A player may end their own words with a full stop too.
        let body = Span::new(body.start, body.end - usize::from(is_own && added.of(text).ends_with('.')));
        let unfinished = || ErrorKind::UnfinishedPaste.at(Cursor::new(text, added).rest());
        let unfinished = || unfinished().or_try(text, Span::new(body.end, body.end), ".").into();
        let mut parts = match self.complete(draft_of(line)?, Vec::new(), text, line.span, body) {
            Err(_) if words(added.of(text)) > ADDED_WORDS => return Err(unfinished()),
            read => read?,
        };
        let part = &mut parts[0];
        let label = part.label.take();
        if !is_own && label.as_deref().map_or(0, words) > LABEL_WORDS && part.to_string() != pasted.to_string() {
            return Err(unfinished());
        }
        part.add_label(line.name(text));
        part.add_label(label.as_deref());
        part.hints.extend_from_slice(&line.hints);
        Ok(parts)
    }

    fn alias(&mut self, text: &str, body: Span) -> Option<Result<Vec<Part>, Misread<'s>>> {
        let (notation, name) = aliases::read(text, body)?;
        let read = standing_for(&notation, name).map_err(Misread::from).and_then(|part| {
            let mut parts = self.complete(part.into(), Vec::new(), text, name, body)?;
            parts[0].label.get_or_insert_with(|| name.of(text).to_owned());
            Ok(parts)
        });
        Some(read)
    }

    /// Reads `3 sw8` as three rolls.
    fn repeated(&mut self, text: &str, body: Span) -> Option<Result<Vec<Part>, Misread<'s>>> {
        let mut cursor = Cursor::new(text, body);
        let place = cursor.chunk();
        let count = cursor.number().filter(|_| cursor.at_gap() && !cursor.word().is_empty())?;
        let roll = cursor.rest();
        let is_repeatable = match Arguments::after_name(text, roll, self.names.games) {
            Some(arguments) if arguments.may_follow_repeat() => true,
            _ => aliases::opens(roll.of(text)) || typed::clauses::opens(roll.of(text)),
        };
        let mut parts = is_repeatable.then(|| self.unsaved(text, roll).ok())??;
        let Some(count) = u32::try_from(count).ok().filter(|count| (1..=limits::REPEATS).contains(count)) else {
            return Some(Err(ErrorKind::RepeatCount.at(place).into()));
        };
        parts[0].repeat *= count;
        Some(Ok(parts))
    }
}

/// The roll of `notation`, which is ours, in the `place` of what was typed for it.
fn standing_for(notation: &str, place: Span) -> Result<Part, Error> {
    let read = typed::read(notation, Span::all(notation), &mut NoNames).map_err(|error| error.kind.at(place))?;
    let mut formula = read.formula;
    formula.expr.move_to(place);
    Recipe::of_formula(formula).map(Part::from).map_err(|kind| kind.at(place))
}

fn draft_of(line: &StatLine) -> Result<Draft, Error> {
    let Some(bonus) = line.to_hit else {
        let damage = line.damage.clone().ok_or(ErrorKind::NoDice.at(line.span))?;
        return Ok(Part::from(Recipe::of_expression(damage).map_err(|kind| kind.at(line.span))?).into());
    };
    let mut draft = Draft::attack(standing_for(&format!("1d20{bonus:+}"), line.span)?);
    if let Some(damage) = &line.damage {
        draft.apply(Clause::Damage(damage.clone()), damage.span)?;
    }
    Ok(draft)
}
