//! The rolls of particular games, such as `coc 60 b1`. Each game is a file, which `docs/writing-games.md` describes.
//!
//! `load` turns a file into a [`Definition`], whether it is one of the `catalog` or a GM's own. `arguments` and
//! `canonical` read a roll of it into a [`Game`]. `throwing` follows the definition with real dice, and `solver` follows
//! it with every face at once.

mod arguments;
mod bonus_dice;
mod canonical;
mod cases;
pub mod catalog;
mod definition;
mod follow_up;
mod formula;
mod game;
mod given;
mod inspection;
mod label;
pub mod limits;
mod load;
mod mending;
mod naming;
mod pool;
mod problem;
mod reach;
mod setting;
mod setup;
mod showing;
mod solver;
mod tally;
#[cfg(test)]
mod tests;
mod throwing;
pub mod uploads;

pub use arguments::Arguments;
pub use canonical::read_stored;
pub use definition::{Definition, Shelf};
pub use follow_up::{Aftermath, Opening, Sequel};
pub use game::Game;
pub use inspection::Inspection;
pub use naming::names_game;
pub use problem::{Flaw, Problem};
