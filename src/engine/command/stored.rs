//! The strict reader of a whole command, and the changes that must leave a command fit for it.
//!
//! ```text
//! command = part { "; " part }
//! part    = [ number "#" ] [ "oracle " ] ( formula | game | staged ) [ " holding " dice { "/" dice } ]
//! ```

use std::borrow::Cow;
use std::collections::HashMap;

use super::follow::HOLDING;
use super::part::Part;
use super::recipe::Recipe;
use super::whole::Command;
use super::{oracle, staged};
use crate::engine::games::{self, Shelf, uploads};
use crate::engine::notation::{Cost, ErrorKind, Span, canonical, limits};

impl Command {
    /// Reads canonical text that names no added game.
    #[cfg(any(test, feature = "internals"))]
    pub fn read_stored(text: &str) -> Result<Self, ErrorKind> {
        Self::read_stored_with(text, &[])
    }

    /// Reads the canonical text that the log and its proofs hold, which may be of one of the `added` games.
    pub fn read_stored_with(text: &str, added: &Shelf) -> Result<Self, ErrorKind> {
        let (most_bytes, most_parts) = match text.contains(oracle::MARK) {
            true => (limits::UNFOLDED_BYTES, limits::UNFOLDED_ROLLS),
            false => (limits::CANONICAL_BYTES, limits::ROLLS_IN_SENTENCE),
        };
        if text.len() > most_bytes {
            return Err(ErrorKind::TooLong);
        }
        let parts: Vec<_> = text.split("; ").map(|part| read_part(part, added)).collect::<Result<_, _>>()?;
        if parts.len() > most_parts {
            return Err(ErrorKind::TooManyRolls);
        }
        let mut cost = Cost::default();
        for part in &parts {
            cost.add(part.recipe.cost, part.repeat, Span::default()).map_err(|error| error.kind)?;
        }
        Ok(Self::of_parts(parts))
    }

    /// Refuses a command that could not be read back from the log, such as one that has grown past a limit.
    pub(super) fn check_storable(&self) -> Result<(), ErrorKind> {
        Self::read_stored_with(&self.to_string(), &self.added_games()).map(drop)
    }

    /// Gives the first roll a total to reach.
    pub fn with_target(&self, target: i64) -> Result<Self, ErrorKind> {
        let mut changed = self.clone();
        changed.parts[0].recipe = self.parts[0].recipe.with_target(target)?;
        changed.check_storable().map(|()| changed)
    }
}

fn read_part(text: &str, added: &Shelf) -> Result<Part, ErrorKind> {
    let (repeat, roll) = match text.split_once('#') {
        Some((count, roll)) if !count.starts_with(['0', '+']) => (count.parse().unwrap_or(0), roll),
        _ => (1, text),
    };
    if !(1..=limits::REPEATS).contains(&repeat) {
        return Err(ErrorKind::RepeatCount);
    }
    if roll.len() > limits::CANONICAL_BYTES {
        return Err(ErrorKind::TooLong);
    }
    let (roll, oracle) = roll.strip_prefix(oracle::MARK).map_or((roll, None), |dice| (dice, Some(Box::default())));
    let simple = |text: &str| match games::read_stored(text, added) {
        Some(game) => Ok(game.into()),
        None => Recipe::of_formula(canonical::read(text).map_err(|error| error.kind)?),
    };
    let (roll, held) = roll.split_once(HOLDING).map_or((roll, None), |(roll, held)| (roll, Some(held)));
    let mut recipe = staged::read_stored(roll, &simple).unwrap_or_else(|| simple(roll))?;
    if let Some(held) = held {
        recipe = recipe.holding_text(held).ok_or(ErrorKind::Unexpected)?;
    }
    Ok(Part { repeat, oracle, ..recipe.into() })
}

/// Remembers canonical texts as they are read, since a log holds the same few many times.
#[derive(Debug, Default)]
pub struct StoredCommands {
    /// By canonical text, followed by the digests of its games.
    commands: HashMap<String, Option<Command>>,
    /// The files of added games, by digest.
    files: HashMap<String, String>,
}

impl StoredCommands {
    const MOST: usize = 1_000;

    /// Makes the files of added games known, for the rolls that follow.
    pub fn learn(&mut self, sources: &[String]) {
        for source in sources {
            self.files.entry(uploads::digest(source)).or_insert_with(|| source.clone());
        }
    }

    pub fn knows(&self, digest: &str) -> bool {
        self.files.contains_key(digest)
    }

    /// `digests` are those of the added games that the roll used.
    pub fn get(&mut self, notation: &str, digests: &[String]) -> Option<&Command> {
        let key = if digests.is_empty() { Cow::from(notation) } else { format!("{notation}\n{digests:?}").into() };
        if digests.len() > limits::ROLLS_IN_SENTENCE || notation.contains('\n') {
            return None;
        }
        if !self.commands.contains_key(&*key) {
            if self.commands.len() >= Self::MOST {
                self.commands.clear();
            }
            let load = |digest: &String| uploads::load(self.files.get(digest)?).ok();
            let added: Vec<_> = digests.iter().map(load).collect::<Option<_>>()?;
            self.commands.insert(key.to_string(), Command::read_stored_with(notation, &added).ok());
        }
        self.commands.get(&*key)?.as_ref()
    }
}
