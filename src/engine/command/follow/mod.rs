//! Follow-ups: a roll that is changed after it was seen.
//!
//! A follow-up is a recipe like any other, with some of its dice *held*. Its canonical text has their faces, as in
//! `5d6 holding 3,_,4,1`, so it replays and has its odds with no need of the roll before it.

mod additions;
mod best;
mod fallen;
mod hold;
mod inspection;
mod situation;
mod step;
#[cfg(test)]
mod tests;
mod twin;

use self::fallen::Fallen;
pub(super) use self::hold::Hold;
pub use self::inspection::inspect_game;
pub use self::situation::{Offer, Situation};
pub use self::step::{Move, Places, Step};
use super::part::Part;
use super::whole::Command;
use crate::engine::notation::limits;
use crate::engine::roll::Throw;

/// The most dice that a roll may show and still be followed up, so that a set of them fits a button's id.
pub const MOST_DICE: usize = 100;
/// The most rolls that a command may make and still be followed up, as each becomes a part of its own.
pub const MOST_ROLLS: usize = limits::ROLLS;
/// The most follow-ups in a row.
pub const MOST_STEPS: usize = 20;
/// What parts a recipe from its held dice in canonical text.
pub const HOLDING: &str = " holding ";

/// Why a roll cannot be followed up in the way that was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfollowable {
    /// Its dice chose words, as those of a table or a deck do.
    Oracle,
    TooManyRolls,
    /// The command has this many, and the step must name one of them.
    WhichRoll(usize),
    TooManyDice,
    TooManySteps,
    Unreadable,
    /// With the names of those that the roll allows.
    NotOffered(Vec<String>),
    /// From one die up to this many must be picked.
    PickCount(usize),
    /// The rules say which dice are thrown.
    NothingToPick,
    /// With its place, from 1.
    NotThisDie(usize),
    /// One of these numbers must follow its name.
    ChooseOne(Vec<usize>),
    CannotAdd,
    /// The text is no formula, or has a target.
    NotDamage,
    CannotDamage,
}

impl Command {
    /// Whether a roll of it that gave `throws` is within the limits of a follow-up.
    pub fn check_followable(&self, throws: &[Vec<Throw>]) -> Result<(), Unfollowable> {
        let throws = || throws.iter().flatten();
        let refusals = [
            (self.has_oracle(), Unfollowable::Oracle),
            (throws().count() > MOST_ROLLS, Unfollowable::TooManyRolls),
            (throws().map(|throw| throw.dice.len()).sum::<usize>() > MOST_DICE, Unfollowable::TooManyDice),
            (self.then.len() >= MOST_STEPS, Unfollowable::TooManySteps),
        ];
        refusals.into_iter().find(|(refused, _)| *refused).map_or(Ok(()), |(_, cause)| Err(cause))
    }

    /// The command that a step makes of this one, which gave `throws`. It keeps this one's labels and notes.
    pub fn follow(&self, throws: &[Vec<Throw>], step: &Move) -> Result<Self, Unfollowable> {
        // All passes through canonical text, so that a verifier, which has nothing else, comes to the same.
        let bare = self.without_words()?.changed(throws, &step.to_string().parse()?)?.without_words()?;
        Ok(bare.in_the_words_of(&self.changed(throws, step)?))
    }

    /// One roll takes the step, and the others stay whole.
    fn changed(&self, throws: &[Vec<Throw>], step: &Move) -> Result<Self, Unfollowable> {
        let (recipe, step) = Situation::new(self, throws, step.roll)?.apply(&step.step)?;
        let whole = |part: &Part, throw| Part {
            label: part.label.clone(),
            foe: part.foe,
            ..Fallen::new(&part.recipe, throw).held_in(&part.recipe, Places::default()).into()
        };
        let rolls = self.parts.iter().zip(throws);
        let mut parts: Vec<_> =
            rolls.flat_map(|(part, throws)| throws.iter().map(move |throw| whole(part, throw))).collect();
        parts[step.roll.unwrap_or(0)].recipe = recipe;
        Ok(Self { then: self.then.iter().cloned().chain([step.to_string()]).collect(), ..Self::of_parts(parts) })
    }

    /// As the log's canonical text has it, with no label or note.
    pub fn without_words(&self) -> Result<Self, Unfollowable> {
        let stored = Self::read_stored_with(&self.to_string(), &self.added_games());
        Ok(Self { then: self.then.clone(), ..stored.map_err(|_| Unfollowable::CannotAdd)? })
    }

    /// With the labels and foes of `worded`, and its notes wherever its rolls are the same but for their held dice.
    #[must_use]
    pub fn in_the_words_of(mut self, worded: &Self) -> Self {
        for (part, worded) in self.parts.iter_mut().zip(&worded.parts) {
            let noted = worded.recipe.holding(&mut part.recipe.held().into_iter());
            if noted.to_string() == part.recipe.to_string() {
                part.recipe = noted;
            }
            part.label.clone_from(&worded.label);
            part.foe = worded.foe;
        }
        self
    }
}
