//! Tables and decks, outside of a roll.

pub mod cards;
pub mod decks;
pub mod odds;
mod refusal;

pub(super) use self::refusal::refusal;

/// A row's numbers, as tables print them.
pub fn numbers(from: i64, to: i64) -> String {
    match from {
        _ if from == to => from.to_string(),
        0.. => format!("{from}–{to}"),
        _ => format!("{from}…{to}"),
    }
}
