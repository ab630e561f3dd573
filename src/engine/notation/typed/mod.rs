//! The forgiving reader, for what people type.
//!
//! A command is first [`split()`] into rolls. The grammar of one roll is at the top of `parser`, and the words that it
//! knows are in `locales/*/vocabulary.ftl`. Each module here uses only those listed before it: `vocabulary`, `lexer`,
//! `cursor`, `arithmetic`, `terms`, `target`, `modifiers`, `lookalikes`, `words`, `hint`, `comparison`, `parser`, `advantage`, `reading`,
//! `clauses`, `split`. What only questions a text stands apart: `rule_words` and `doubts` for one roll, `secrecy` for a
//! command, and `roles` for a fix.

mod advantage;
mod arithmetic;
pub mod clauses;
mod comparison;
mod cursor;
mod doubts;
mod hint;
mod lexer;
mod lookalikes;
mod modifiers;
mod parser;
mod reading;
mod released;
mod roles;
mod rule_words;
mod secrecy;
mod split;
mod target;
mod terms;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

pub use advantage::without_d20;
pub use cursor::Cursor;
pub use doubts::{Typed, of_dice};
pub use hint::{Doubt, Hint};
pub use reading::{Reading, read, read_additions};
pub use roles::{is_faithful, only_labels};
pub use secrecy::{Known, refuse_wishes};
pub use split::{Segment, audience, split};
pub use target::check_target;
pub use terms::{NoNames, Scope};
pub use vocabulary::{FUNCTIONS, WORDS, goes_with};
pub use words::Words;

use super::{Error, ErrorKind, Span};

/// The most that one command may hold.
pub const INPUT_CHARS: usize = 1_000;

pub fn check_length(text: &str) -> Result<(), Error> {
    match text.char_indices().nth(INPUT_CHARS) {
        Some((start, _)) => Err(ErrorKind::TooLong.at(Span::new(start, text.len()))),
        None => Ok(()),
    }
}
