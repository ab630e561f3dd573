//! The two JSON texts that record a roll. Each is written once and hashed as written.

use serde::{Deserialize, Serialize};

use super::{Dealt, Hash};
use crate::engine::command::Command;
use crate::engine::command::oracle::Words;
use crate::engine::roll::Draw;
use crate::engine::roll::Throw;

/// Which of a session's secrets the dice came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    Open,
    Hidden,
}

/// What was rolled and how it fell, with nothing personal in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub notation: String,
    /// `(sides, face)`.
    pub draws: Vec<(u32, u32)>,
    pub totals: Vec<i64>,
    /// The SHA-256 of the file of each game that it used and that is not built in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<String>,
    /// For a follow-up, each step since the first roll. The last is its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<String>,
    /// For a draw from a deck, the proof of its cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<Dealt>,
}

impl Record {
    pub fn new(command: &Command, throws: &[Vec<Throw>]) -> Self {
        let throws = || throws.iter().flatten();
        Self {
            notation: command.to_string(),
            draws: throws().flat_map(Throw::draws).map(|(draw, _)| (draw.sides, draw.face)).collect(),
            totals: throws().map(|throw| throw.total).collect(),
            games: command.added_games().iter().filter_map(|game| game.digest()).map(String::from).collect(),
            then: command.then.clone(),
            deck: None,
        }
    }

    /// The throws, if `command` gives these totals from these draws.
    pub fn replay(&self, command: &Command) -> Option<Vec<Vec<Throw>>> {
        let draws: Vec<_> = self.draws.iter().map(|&(sides, face)| Draw { sides, face }).collect();
        let throws = command.replay(&draws).ok()?;
        throws.iter().flatten().map(|throw| &throw.total).eq(&self.totals).then_some(throws)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    pub n: i64,
    pub request: String,
    pub key: Key,
    /// For a follow-up, the request of the entry that it changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
    /// The `n` of that entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent_n: Option<i64>,
    #[serde(flatten)]
    pub record: Record,
    /// The hash of the [`Who`] text, which can then be erased without breaking the chain.
    pub who: Hash,
    /// This roll opened its session, so the seal was shown with it rather than before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opens: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Who {
    /// Keeps anyone from guessing this text, or a hidden roll's body, from its hash.
    pub salt: String,
    pub user: String,
    pub name: String,
    /// The name of the character that they rolled for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    pub typed: String,
    /// What `typed` stood for, where it named a macro or was a follow-up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expanded: Option<String>,
    /// The names of those macros.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub macros: Vec<String>,
    /// For each roll of the command, the combatant that it was aimed at. Empty if none was aimed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foes: Vec<Option<i64>>,
    /// For each part, the sentence around it and the rows or cards that came up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<Words>,
    /// Made with the `Roll again` button.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub again: bool,
}

/// An entry in full, or only its digest for a reader who may not see it.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Content {
    Shown { body: String, who: Option<String> },
    Withheld { digest: Hash },
}
