//! Reads what follows the start of a roll: its clauses, its riders, and the additions between them.

use super::draft::Draft;
use super::foe;
use super::part::Part;
use super::recipe::{Kind, Recipe};
use super::typed::{Misread, Reader};
use crate::engine::games::Arguments;
use crate::engine::notation::typed::{self, Typed, clauses, clauses::Clause};
use crate::engine::notation::{Edge, Error, ErrorKind, Span};

impl<'s> Reader<'_, 's> {
    /// Changes `draft` by what follows the part of `body` that has been `read`. `others` are the rest of its macro.
    pub(super) fn complete(
        &mut self,
        mut draft: Draft,
        others: Vec<Part>,
        text: &str,
        read: Span,
        body: Span,
    ) -> Result<Vec<Part>, Misread<'s>> {
        self.continue_roll(&mut draft, text, read, body.end, false)?;
        let edges = std::mem::take(&mut draft.edges);
        let is_elven = draft.is_elven;
        let foe = draft.foe.take();
        let mut parts = vec![Part { has_words: true, ..draft.finish(body)? }];
        parts.extend(others);
        for (edge, asked) in edges {
            give_edge(&mut parts, edge, text, asked)?;
        }
        if is_elven {
            parts[0] = parts[0].with_third_d20().ok_or(ErrorKind::NoD20.at(body))?;
        }
        if let Some((foe, words)) = foe {
            parts[0].add_label(Some(&words));
            foe::aim(&mut parts, &foe);
        }
        Ok(parts)
    }

    fn continue_roll(
        &mut self,
        draft: &mut Draft,
        text: &str,
        mut read: Span,
        end: usize,
        in_rider: bool,
    ) -> Result<(), Misread<'s>> {
        let mut is_after_rival = false;
        loop {
            let rest = Span::new(read.end, end);
            self.spend(rest.end - rest.start, rest)?;
            let next = clauses::next(text, rest, true, draft.expected(), self)?;
            let between = trimmed(text, Span::new(read.end, next.as_ref().map_or(end, |(_, place)| place.start)));
            if between.start < between.end
                && let Some((edge, asked)) = self.add(&mut draft.part, text, read, read.to(between))?
            {
                if is_after_rival {
                    return Err(ErrorKind::EdgeAfterRival.at(asked).into());
                }
                draft.edges.push((edge, asked));
            }
            let Some((clause, place)) = next else { return Ok(()) };
            is_after_rival |= matches!(clause, Clause::Rival(_));
            if let Clause::Damage(expr) | Clause::Rival(expr) = &clause
                && !in_rider
                && Recipe::of_expression(expr.clone()).is_ok()
            {
                draft.part.hints.extend(typed::of_dice(Typed { expr, check: None, text, span: expr.span }));
            }
            match clause {
                Clause::Rider => self.ride(draft, text, place)?,
                Clause::Foe(_) if draft.foe.is_some() => return Err(ErrorKind::TwoChecks.at(place).into()),
                Clause::Foe(name) => {
                    let found = self.names.foe_at_start_of(name.of(text));
                    draft.foe = found.map(|(foe, _)| (foe.clone(), place.of(text).to_owned()));
                }
                // A rider adds to damage that is there, and never makes an attack of some other roll.
                Clause::Damage(more) if in_rider => draft.apply(Clause::MoreDamage(more), place)?,
                clause => draft.apply(clause, place)?,
            }
            read = place;
        }
    }

    /// Reads the text of the rider whose name is at `name`, as if it stood there.
    fn ride(&mut self, draft: &mut Draft, text: &str, name: Span) -> Result<(), Misread<'s>> {
        let Some((saved, _)) = self.name_at(text, name) else { return Ok(()) };
        let earlier_edges = draft.edges.len();
        let wanted_damage = draft.wants_damage;
        self.within(saved, name, |reader| {
            let body = typed::split(saved.text, &|_| false)?.segments[0].body;
            reader.continue_roll(draft, saved.text, Span::new(body.start, body.start), body.end, true)
        })?;
        // From here on, a refusal points into `text`.
        draft.edges[earlier_edges..].iter_mut().for_each(|(_, asked)| *asked = name);
        draft.wants_damage = wanted_damage.or(draft.wants_damage.map(|_| name));
        self.note_use(saved);
        Ok(())
    }

    /// Applies what follows `read` in `body` to a formula or a game's roll, but for an advantage word, which is returned.
    fn add(&mut self, part: &mut Part, text: &str, read: Span, body: Span) -> Result<Option<(Edge, Span)>, Error> {
        if let Kind::Game(game) = &part.recipe.kind {
            let (game, words) = Arguments::read_additions(game, text, read, body, self)?;
            part.recipe = game.into();
            part.add_label(words.label.as_deref());
            return Ok(words.edge);
        }
        let formula = part.recipe.formula().ok_or(ErrorKind::Unexpected.at(body))?.clone();
        let (mut reading, edge) = typed::read_additions(formula, text, read, body, self)?;
        if part.is_critical {
            reading.formula.expr.double_dice_after(read.end);
        }
        part.recipe = Recipe::of_formula(reading.formula).map_err(|kind| kind.at(body))?;
        part.add_label(reading.label.as_deref());
        part.hints.extend(reading.hints);
        Ok(edge)
    }
}

/// Without the spaces and commas that end it.
pub fn trimmed(text: &str, span: Span) -> Span {
    let kept = span.of(text).trim_end_matches(|c: char| c.is_whitespace() || c == ',');
    Span::new(span.start, span.start + kept.len())
}

/// Gives the edge to the first roll that has a d20.
fn give_edge(parts: &mut [Part], edge: Edge, text: &str, asked: Span) -> Result<(), Error> {
    for part in &mut *parts {
        if let Some(changed) = part.with_edge(edge) {
            *part = changed;
            return Ok(());
        }
    }
    let test = parts[0].recipe.test();
    Err(match (test.game(), test.formula()) {
        (Some(game), _) => game.usage().at(asked).or_label(text, asked.start),
        (None, Some(formula)) => typed::without_d20(edge, &formula.expr, text, asked),
        (None, None) => ErrorKind::NoD20.at(asked),
    })
}
