//! The forgiving reader, for what people type.
//!
//! A command is first [`split()`] into rolls. The grammar of one roll is at the top of `parser`, and the words that it
//! knows are in `locales/*/vocabulary.ftl`. Each module here uses only those listed before it: `vocabulary`, `lexer`,
//! `cursor`, `arithmetic`, `terms`, `target`, `modifiers`, `lookalikes`, `words`, `hint`, `comparison`, `parser`, `advantage`, `reading`,
//! `clauses`, `split`. What only questions a text stands apart: `rule_words` and `doubts` for one roll, `secrecy` for a
//! command, and `roles` for a fix.
//!
//! What comes from elsewhere has modules of its own: `markup`, `stat_block`, `damage` and `thousands` for pastes, `preamble`,
//! `aliases` and `borrowed` for other rollers' spellings, `respellings` for those that get a fix, and `false_friends` and
//! `saves` for those that mean something else here.

mod advantage;
pub mod aliases;
mod arithmetic;
mod borrowed;
pub mod clauses;
mod comparison;
mod cursor;
mod damage;
mod doubts;
pub mod false_friends;
mod hint;
mod lexer;
mod lookalikes;
mod markup;
mod modifiers;
mod parser;
mod phrases;
mod preamble;
mod reading;
mod released;
mod repeats;
pub mod respellings;
mod roles;
mod rule_words;
mod saves;
mod secrecy;
mod split;
mod stat_block;
mod target;
mod terms;
#[cfg(test)]
mod tests;
mod thousands;
mod value;
mod vocabulary;
mod words;

pub use advantage::without_d20;
pub use cursor::Cursor;
pub use doubts::{Typed, of_dice};
pub use hint::{Doubt, Hint};
pub use reading::{Reading, read, read_additions};
pub use repeats::start_of_roll;
pub use roles::{is_faithful, only_labels};
pub use secrecy::{Known, end_of_choices, refuse_wishes};
pub use split::{Segment, audience, split};
pub use stat_block::{StatLine, is_lone_bonus, is_players_addition};
pub use target::check_target;
pub use terms::{NoNames, Scope};
pub use vocabulary::{FUNCTIONS, WORDS, edge, goes_with};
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
