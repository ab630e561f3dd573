//! Macros as numbers, terms and riders within another roll.

use super::names::Saved;
use super::typed::Reader;
use crate::engine::notation::typed::{Scope, clauses};
use crate::engine::notation::{Error, ErrorKind, Expr, Span};

impl<'s> Reader<'_, 's> {
    /// The macro that `rest` begins with, and the place of its name.
    pub(super) fn name_at(&self, text: &str, rest: Span) -> Option<(Saved<'s>, Span)> {
        let (saved, length) = self.names.at_start_of(rest.of(text))?;
        Some((saved, Span::new(rest.start, rest.start + length)))
    }

    /// What a macro is worth, if it is one formula with no target.
    fn formula(&mut self, saved: Saved<'s>, name: Span) -> Result<Expr, Error> {
        let read = self.within(saved, name, |reader| reader.command(saved.text)).map_err(|misread| {
            let is_about_names = matches!(misread.error.kind, ErrorKind::MacroCycle | ErrorKind::TooManyNames);
            if is_about_names { misread.error.kind } else { ErrorKind::NotATerm }.at(name)
        })?;
        let formula = match &read.parts[..] {
            [part] if part.repeat == 1 && part.oracle.is_none() => {
                part.recipe.formula().filter(|formula| formula.check.is_none())
            }
            _ => None,
        };
        let mut expr = formula.ok_or(ErrorKind::NotATerm.at(name))?.expr.clone();
        expr.move_to(name);
        Ok(expr)
    }
}

impl Scope for Reader<'_, '_> {
    fn is_empty(&self) -> bool {
        self.names.macros.is_empty()
    }

    fn is_released(&self) -> bool {
        self.is_released
    }

    fn term(&mut self, text: &str, rest: Span) -> Result<Option<(Span, Expr)>, Error> {
        let Some((saved, name)) = self.name_at(text, rest) else { return Ok(None) };
        let expr = self.formula(saved, name)?;
        self.note_use(saved);
        Ok(Some((name, expr)))
    }

    fn number(&mut self, text: &str, rest: Span) -> Option<(Span, i64)> {
        let (saved, name) = self.name_at(text, rest)?;
        let number = self.formula(saved, name).ok()?.constant()?;
        self.note_use(saved);
        Some((name, number))
    }

    fn rider(&self, text: &str, rest: Span) -> Option<Span> {
        // A rider may have its own name for a label.
        let rides = |saved: &Saved| clauses::is_rider(saved.text) && !self.open.contains(&saved.key);
        self.name_at(text, rest).filter(|(saved, _)| rides(saved)).map(|(_, name)| name)
    }

    fn foe(&self, text: &str, rest: Span) -> Option<Span> {
        let (_, length) = self.names.foe_at_start_of(rest.of(text))?;
        Some(Span::new(rest.start, rest.start + length))
    }
}
