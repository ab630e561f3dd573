//! Dice notation: its syntax tree, and the two ways to read one.
//!
//! [`canonical`] reads the text that the log stores, strictly and for ever. [`typed`] reads what people type, and may
//! learn new spellings in any release. Both give the same tree, which prints as canonical text.

mod bounds;
pub mod canonical;
mod damage;
mod edge;
mod edit;
mod error;
mod faces;
mod fold;
pub mod limits;
mod pattern;
mod print;
mod range;
mod tree;
pub mod typed;
mod validate;

pub use bounds::Bounds;
pub use damage::{Case, Share};
pub use edge::Edge;
pub use error::{Error, ErrorKind, Secrecy};
pub use fold::fold;
pub use pattern::Pattern;
pub use print::Piece;
pub use tree::*;
pub use validate::Cost;

/// Reads one typed roll, with no repeat and no `#` label.
#[cfg(any(test, feature = "internals"))]
pub fn formula(text: &str) -> Result<Formula, Error> {
    typed::check_length(text)?;
    typed::read(text, Span::all(text), &mut typed::NoNames).map(|reading| reading.formula)
}
