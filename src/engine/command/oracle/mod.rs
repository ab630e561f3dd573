//! Rolls that give words: random tables, word dice, cards, and rolls within a sentence.
//!
//! Each is made of ordinary parts, with words beside them. An *oracle* is a part whose total chooses among rows. When a
//! row holds rolls of its own, [`Command::unfold`](super::Command::unfold) adds them to the command as further parts.
//! So the log holds a flat list of dice that any verifier can replay, and the [`Words`] can be erased apart from it.

mod faces;
mod holes;
mod message;
mod nesting;
mod odds;
mod pile;
mod prose;
mod table;
#[cfg(test)]
mod tests;
mod unfold;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(super) use self::faces::{is_keyword, opens_roll};
pub use self::nesting::{DEPTH, Tangle, reached_from};
pub use self::odds::tally_chance;
pub use self::pile::{Pile, Stock};
pub use self::table::{Heading, Row, Table};
pub use self::words::Words;
use super::{Command, Part};
use crate::engine::notation::ErrorKind;

/// What stands before an oracle's dice in canonical text.
pub const MARK: &str = "oracle ";
/// The most results that one command may ask for. The rolls within their rows are not counted.
pub const MOST_RESULTS: u32 = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Oracle {
    pub source: Source,
    /// It was rolled for a row of another part.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_nested: bool,
    /// A total beyond these counts as the nearer one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends: Option<(i64, i64)>,
    /// For each throw, the rows that came up. It is empty until the part is rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Vec<Answer>>,
    /// All the rows. An entry of the log keeps only its answers.
    #[serde(skip)]
    pub table: Option<Arc<Table>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// No rows: dice within a row, or an oracle whose words were erased.
    #[default]
    Dice,
    Coin,
    /// In the order typed.
    Faces(Vec<String>),
    Table {
        id: i64,
        name: String,
        /// The table's own dice, before anything was added to them.
        dice: String,
    },
    Deck {
        id: i64,
        name: String,
        /// Its cards are a [`Stock`]'s, and so have a name in each language.
        is_stock: bool,
        /// The cards that were out, but that the table had not seen.
        face_down: usize,
    },
}

/// A row that came up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub from: i64,
    pub to: i64,
    pub pieces: Vec<Piece>,
    /// For a card: its copies, and all the cards, that the table had not seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub share: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Piece {
    Words(String),
    /// The results of the command's part at this place.
    Part(usize),
    /// What stood in `[[ ]]` and could not be rolled.
    Unrolled {
        unrolled: String,
    },
}

/// The words of a sentence on either side of a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Around {
    pub before: String,
    pub after: String,
}

impl Oracle {
    fn of(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    /// Gives it the rows that it is to choose among.
    pub fn bind(&mut self, table: Arc<Table>) {
        self.ends = table.ends();
        self.table = Some(table);
    }
}

impl Part {
    pub fn source(&self) -> Option<&Source> {
        self.oracle.as_ref().map(|oracle| &oracle.source)
    }

    pub fn is_nested(&self) -> bool {
        self.oracle.as_ref().is_some_and(|oracle| oracle.is_nested)
    }

    /// Whether its dice only number some faces or cards, so that their own faces mean nothing to a player.
    pub fn has_word_faces(&self) -> bool {
        matches!(self.source(), Some(Source::Coin | Source::Faces(_) | Source::Deck { .. }))
    }

    /// Refuses what was added to an oracle's dice, unless it only moves the total of a table.
    pub(super) fn check_oracle(&self) -> Result<(), ErrorKind> {
        let is_plain = self.recipe.formula().is_some_and(|formula| formula.check.is_none());
        match self.oracle.as_deref() {
            Some(Oracle { source: Source::Table { .. }, .. }) if !is_plain => Err(ErrorKind::TableWithTarget),
            Some(Oracle { source: Source::Coin | Source::Faces(_), table: Some(table), .. })
                if self.recipe.to_string() != table.heading.dice =>
            {
                Err(ErrorKind::WordsAsNumbers)
            }
            _ => Ok(()),
        }
    }

    /// With its repeats, as people usually write it.
    pub fn usual(&self) -> String {
        let times = |mark| if self.repeat > 1 { format!("{}{mark}", self.repeat) } else { String::new() };
        match self.source() {
            Some(Source::Coin) => format!("{}coin", times("#")),
            Some(Source::Faces(faces)) => format!("{}d{{{}}}", times(""), faces.join(", ")),
            Some(Source::Table { name, .. }) => format!("{}{name} ({})", times("#"), self.recipe.usual()),
            Some(Source::Deck { name, .. }) => name.clone(),
            Some(Source::Dice) | None => times("#") + &self.recipe.usual(),
        }
    }
}

impl Command {
    pub fn has_oracle(&self) -> bool {
        self.parts.iter().any(|part| part.oracle.is_some())
    }

    pub fn is_sentence(&self) -> bool {
        self.parts.iter().any(|part| part.around.is_some())
    }

    /// Whether it has words to show in place of its totals, or around them.
    pub fn is_told(&self) -> bool {
        let has_rows = |part: &Part| part.source().is_some_and(|source| !matches!(source, Source::Dice));
        self.is_sentence() || self.parts.iter().any(has_rows)
    }

    pub(super) fn check_results(&self) -> Result<(), ErrorKind> {
        let results: u32 = self.parts.iter().filter(|part| part.oracle.is_some()).map(|part| part.repeat).sum();
        if results > MOST_RESULTS { Err(ErrorKind::TooManyResults) } else { Ok(()) }
    }
}
