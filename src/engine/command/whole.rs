//! The rolls of a command, taken together.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use super::part::Part;
use super::recipe::Recipe;
use super::staged::Form;
use crate::engine::games::Definition;
use crate::engine::roll::{Draw, Limited, RollError, Scripted, Source, Throw};

#[derive(Clone, Debug)]
pub struct Command {
    /// The command began with a lone `p`.
    pub private: bool,
    /// The names of the macros that its text named.
    pub macros: Vec<String>,
    /// The [moves](super::follow::Move) that led to it from a first roll, if it is a follow-up.
    pub then: Vec<String>,
    /// Never empty.
    pub parts: Vec<Part>,
}

impl Command {
    pub(super) fn of_parts(parts: Vec<Part>) -> Self {
        Self { private: false, macros: Vec::new(), then: Vec::new(), parts }
    }

    /// If so, its text alone does not say what it rolls.
    pub fn names_macro(&self) -> bool {
        !self.macros.is_empty()
    }

    /// The throws of each part.
    pub fn roll(&self, source: &mut (impl Source + ?Sized)) -> Result<Vec<Vec<Throw>>, RollError> {
        let mut source = Limited::new(source);
        self.parts.iter().map(|part| (0..part.repeat).map(|_| part.recipe.roll(&mut source)).collect()).collect()
    }

    /// Rolls again with recorded draws, all of which must be used.
    pub fn replay(&self, draws: &[Draw]) -> Result<Vec<Vec<Throw>>, RollError> {
        let mut script = Scripted::new(draws);
        let throws = self.roll(&mut script)?;
        if script.is_spent() { Ok(throws) } else { Err(RollError::OffScript) }
    }

    /// The recipe of each total, in the order rolled.
    pub fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.parts.iter().flat_map(|part| std::iter::repeat_n(&part.recipe, part.repeat as usize))
    }

    /// The command as one roll: its only one, or the summed damage of its attacks and saves.
    pub fn into_one(self) -> Option<Part> {
        let is_round = self.recipes().count() > 1 && self.parts.iter().all(|part| part.recipe.deals_damage());
        if !is_round {
            return <[Part; 1]>::try_from(self.parts).ok().map(|[part]| part);
        }
        let hit_points = self.parts.iter().rev().find_map(|part| part.hit_points);
        let label = self.parts[0].label.clone().filter(|_| self.parts.len() == 1);
        let strikes = self.parts.into_iter().map(|part| (part.repeat, part.recipe)).collect();
        Some(Part { hit_points, label, ..Recipe::from(Form::Round(strikes)).into() })
    }

    /// The canonical text, spelled as people usually do.
    pub fn usual(&self) -> String {
        self.parts.iter().filter(|part| !part.is_nested()).map(Part::usual).collect::<Vec<_>>().join("; ")
    }

    /// The games that it rolls which are not built in, each once.
    pub fn added_games(&self) -> Vec<Arc<Definition>> {
        let mut added: Vec<Arc<Definition>> = Vec::new();
        for game in self.parts.iter().filter_map(|part| part.recipe.game()) {
            if game.digest().is_some() && added.iter().all(|known| known.edition != game.edition) {
                added.push(Arc::clone(game));
            }
        }
        added
    }

    /// Text that names no macro, and that [`read_again`](Self::read_again) turns back into this with all its words.
    pub fn spelled_out(&self) -> String {
        format!("{}{self:#}", if self.private { "p " } else { "" })
    }
}

/// Canonical text, with no label or note.
impl Display for Command {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "; " })?;
            part.fmt(f)?;
        }
        Ok(())
    }
}
