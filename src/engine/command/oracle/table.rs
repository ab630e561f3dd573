//! A random table, and the part that rolls on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Oracle, Source, holes};
use crate::engine::command::names::{NAME_CHARS, Names, Saved, key};
use crate::engine::command::typed::{Misread, Reader, is_free_name};
use crate::engine::command::{Command, Part};
use crate::engine::notation::{ErrorKind, Span};

/// All that is needed of a table until it is rolled.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub id: i64,
    pub name: String,
    pub key: String,
    /// Canonical text.
    pub dice: String,
    /// A campaign's table cannot name a personal one.
    pub is_personal: bool,
    /// The keys of the tables that its rows name, saved or not.
    pub links: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub from: i64,
    pub to: i64,
    /// One line of plain text, in which `[[2d6]]` is a roll and `[[loot]]` another table.
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub heading: Heading,
    /// They may overlap, or leave gaps.
    pub rows: Vec<Row>,
    /// The tables that its rows name.
    pub inner: Vec<Arc<Table>>,
}

impl Heading {
    /// The part that rolls its own dice.
    pub fn part(&self) -> Result<Part, ErrorKind> {
        let recipe = Command::read_stored_with(&self.dice, &[])?.parts.remove(0).recipe;
        let source = Source::Table { id: self.id, name: self.name.clone(), dice: self.dice.clone() };
        let oracle = Some(Oracle::of(source).into());
        Ok(Part { oracle, label: Some(self.name.clone()), has_words: true, ..recipe.into() })
    }
}

impl<'s> From<&'s Heading> for Saved<'s> {
    fn from(table: &'s Heading) -> Self {
        Self { name: &table.name, key: &table.key, text: &table.dice, is_released: false }
    }
}

impl Row {
    /// What stands in each of its `[[ ]]`.
    pub fn holes(&self) -> impl Iterator<Item = &str> {
        holes::find(&self.text).into_iter().map(|hole| hole.of(&self.text))
    }

    /// With each table that it names under the name that `rename` gives for its key, if any.
    #[must_use]
    pub fn relinked<'n>(&self, rename: impl Fn(&str) -> Option<&'n str>) -> Self {
        let mut text = self.text.clone();
        for hole in holes::find(&self.text).into_iter().rev() {
            let whole = Span::all(hole.of(&self.text));
            let places = [whole, linked_name(hole.of(&self.text))];
            let renamed = |name: Span| Some((name, rename(&key(name.of(hole.of(&self.text))))?));
            if let Some((name, new)) = places.into_iter().find_map(renamed) {
                text.replace_range(hole.start + name.start..hole.start + name.end, new);
            }
        }
        Self { text, ..*self }
    }
}

impl Table {
    /// For [`Heading::links`].
    pub fn links_in<'h>(holes: impl IntoIterator<Item = &'h str>) -> Vec<String> {
        let names: BTreeSet<_> = holes.into_iter().map(|hole| linked_name(hole).of(hole).trim()).collect();
        let keys: BTreeSet<_> = names
            .into_iter()
            .filter(|name| name.chars().count() <= 2 * NAME_CHARS && is_free_name(name))
            .map(key)
            .collect();
        keys.into_iter().collect()
    }

    /// Whether `hole` is a roll, or names one of these tables.
    pub fn can_roll<'h>(hole: &str, tables: impl IntoIterator<Item = &'h Heading>) -> bool {
        let wanted = key(linked_name(hole).of(hole));
        read_hole(hole, tables.into_iter().find(|table| table.key == wanted)).is_some()
    }

    /// The rolls of one `[[ ]]` in a row that may name the `inner` tables.
    pub(super) fn rolls_of(hole: &str, inner: &[Arc<Self>]) -> Option<Vec<Part>> {
        let wanted = key(linked_name(hole).of(hole));
        let named = inner.iter().find(|table| table.heading.key == wanted);
        let mut parts = read_hole(hole, named.map(|table| &table.heading))?;
        for oracle in parts.iter_mut().filter_map(|part| part.oracle.as_mut()).filter(|oracle| oracle.table.is_none()) {
            oracle.bind(Arc::clone(named?));
        }
        Some(parts)
    }

    /// The lowest and highest numbers of its rows and its own dice. Only something added to the dice gets past them.
    pub(super) fn ends(&self) -> Option<(i64, i64)> {
        let bounds = Command::read_stored_with(&self.heading.dice, &[]).ok()?.parts[0].recipe.bounds()?;
        let low = self.rows.iter().map(|row| row.from).chain(bounds.low).min()?;
        let high = self.rows.iter().map(|row| row.to).chain(bounds.high).max()?;
        (low <= high).then_some((low, high))
    }
}

fn read_hole(hole: &str, named: Option<&Heading>) -> Option<Vec<Part>> {
    let names = Names { tables: named.map(std::slice::from_ref).unwrap_or_default(), ..Names::default() };
    let command = Command::read_with(hole, &names).ok()?;
    (!command.private && !command.is_sentence()).then_some(command.parts)
}

/// The place of the name in `gems`, `3#gems`, `gems+10` or `half-elves - 1`.
fn linked_name(hole: &str) -> Span {
    let is_count = |count: &str| count.trim().parse::<u32>().is_ok();
    let start = hole.split_once('#').filter(|(count, _)| is_count(count)).map_or(0, |(count, _)| count.len() + 1);
    let rest = &hole[start..];
    let is_sign = |&(at, sign): &(usize, &str)| {
        sign == "+" || rest[at + sign.len()..].trim_start().starts_with(|c: char| c.is_ascii_digit())
    };
    let end = rest.match_indices(['+', '-']).find(is_sign).map_or(rest.len(), |(at, _)| at);
    Span::new(start, start + rest[..end].trim_end().len())
}

impl<'s> Names<'s> {
    /// The table with the longest name that `text` begins with, and how many bytes of `text` that name takes.
    pub(in crate::engine::command) fn table_at_start_of(&self, text: &str) -> Option<(&'s Heading, usize)> {
        let as_macros = Self { macros: self.tables.iter().map(Saved::from).collect(), ..Self::default() };
        let (found, length) = as_macros.at_start_of(text)?;
        Some((self.tables.iter().find(|table| table.key == found.key)?, length))
    }
}

impl<'s> Reader<'_, 's> {
    /// `None` unless `body` begins with a table's name, longer than the `taken` bytes of a macro's.
    pub(in crate::engine::command) fn table(
        &mut self,
        text: &str,
        body: Span,
        taken: usize,
    ) -> Result<Option<Vec<Part>>, Misread<'s>> {
        let found = self.names.table_at_start_of(body.of(text)).filter(|&(_, length)| length > taken);
        let Some((table, length)) = found else { return Ok(None) };
        let name = Span::new(body.start, body.start + length);
        let part = table.part().map_err(|kind| kind.at(name))?;
        self.after_name(part, text, name, body).map(Some)
    }

    /// Changes `part` by what follows its `name` in `body`.
    pub(super) fn after_name(
        &mut self,
        mut part: Part,
        text: &str,
        name: Span,
        body: Span,
    ) -> Result<Vec<Part>, Misread<'s>> {
        if let crate::engine::command::recipe::Kind::Formula(formula) = &mut part.recipe.kind {
            formula.expr.move_to(name);
        }
        if name.end < body.end { self.complete(part.into(), Vec::new(), text, name, body) } else { Ok(vec![part]) }
    }
}
