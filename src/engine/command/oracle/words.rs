//! The words of a roll that was made, kept apart from its dice so that they can be erased.

use serde::{Deserialize, Serialize};

use super::table::Heading;
use super::{Around, Oracle, Piece, Source, faces};
use crate::engine::command::{Command, Part};
use crate::engine::games::Shelf;

/// Those of one part.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Words {
    /// Its dice with their notes, where that says more than canonical text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub around: Option<Around>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub oracle: Option<Box<Oracle>>,
}

impl Command {
    /// Empty unless it [is told](Self::is_told).
    pub fn words(&self) -> Vec<Words> {
        let words = |part: &Part| {
            let bare = Part { label: None, oracle: None, ..part.clone() };
            let dice = Some(format!("{bare:#}")).filter(|spelled| *spelled != bare.to_string());
            Words { dice, label: part.label.clone(), around: part.around.clone(), oracle: part.oracle.clone() }
        };
        if self.is_told() { self.parts.iter().map(words).collect() } else { Vec::new() }
    }

    /// Gives its words back to a command that was read from canonical text. Words that do not fit it are left out.
    pub fn put_back(&mut self, words: Vec<Words>, games: &Shelf) {
        let count = self.parts.len();
        let fits = |(place, (part, words)): (usize, (&Part, &Words))| match &words.oracle {
            None => part.oracle.is_none(),
            Some(oracle) => {
                let is_later =
                    |piece: &Piece| !matches!(*piece, Piece::Part(inner) if inner <= place || inner >= count);
                part.oracle.is_some() && oracle.answers.iter().flatten().flat_map(|answer| &answer.pieces).all(is_later)
            }
        };
        if words.len() != count || !self.parts.iter().zip(&words).enumerate().all(fits) {
            return;
        }
        for (part, Words { dice, label, around, oracle }) in self.parts.iter_mut().zip(words) {
            let spelled = dice.and_then(|dice| Self::read_again(&dice, games).ok()?.parts.pop());
            if let Some(spelled) = spelled.filter(|spelled| spelled.recipe.to_string() == part.recipe.to_string()) {
                *part = Part { repeat: part.repeat, ..spelled };
            }
            part.label = label;
            part.around = around;
            part.oracle = oracle;
        }
    }

    /// The command that unfolded into this one, for the `tables` as they are now.
    ///
    /// `None` if its words were erased, if a table is not among those, or if a bonus was added to dice that have changed.
    pub fn folded(mut self, tables: &[Heading]) -> Option<Self> {
        self.parts.retain(|part| !part.is_nested());
        for part in &mut self.parts {
            let fresh = match part.source() {
                None | Some(Source::Deck { .. }) => continue,
                Some(Source::Dice) => return None,
                Some(source @ (Source::Coin | Source::Faces(_))) => faces::part_of(source.clone()).ok()?,
                Some(Source::Table { id, dice, .. }) => {
                    let now = tables.iter().find(|table| table.id == *id)?;
                    match now.part().ok()? {
                        fresh if now.dice == *dice => Part { recipe: part.recipe.clone(), ..fresh },
                        fresh if part.recipe.to_string() == *dice => fresh,
                        _ => return None,
                    }
                }
            };
            part.recipe = fresh.recipe;
            part.oracle = fresh.oracle;
        }
        Some(self)
    }

    /// What a search of the log finds it by, beside its labels.
    pub fn told_words(&self) -> impl Iterator<Item = &str> {
        let around = self.parts.iter().filter_map(|part| part.around.as_ref());
        let answers = self
            .parts
            .iter()
            .filter_map(|part| part.oracle.as_ref())
            .flat_map(|oracle| oracle.answers.iter().flatten());
        let pieces = answers.flat_map(|answer| &answer.pieces);
        let rows = pieces.filter_map(|piece| if let Piece::Words(words) = piece { Some(words) } else { None });
        around.flat_map(|around| [&around.before, &around.after]).chain(rows).map(String::as_str)
    }
}
