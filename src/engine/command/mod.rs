//! A whole command: its rolls, each with its repeats and label, be they notation or a game's own.
//!
//! Nothing above this module asks which of the two a roll is.

mod additions;
mod call;
mod draft;
mod foe;
pub mod follow;
mod meaning;
mod mending;
mod names;
mod nearest;
pub mod oracle;
mod part;
mod pasted;
#[cfg(test)]
mod question_tests;
mod recipe;
mod scope;
mod secrecy;
mod shorthand;
mod staged;
mod stored;
#[cfg(test)]
mod tests;
mod titles;
mod typed;
mod whole;

pub use foe::Foe;
pub use meaning::Meaning;
pub use names::{NAME_CHARS, Names, Saved, cut_name, key, single_spaced};
pub use part::Part;
pub use recipe::Recipe;
pub use stored::StoredCommands;
pub use typed::{Misread, is_free_name};
pub use whole::Command;
