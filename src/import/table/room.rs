//! The limits that keep a file from costing far more time and memory than its size shows.

use memchr::{memchr3_iter, memmem};

use super::model::Unreadable;

/// The lines or cells of a whole file.
const MOST_PIECES: usize = 200_000;
/// The marks of Markdown, HTML and JSON in a whole file.
const MOST_MARKS: usize = 500_000;
/// Foundry's inline commands are read as dice several times over, and so count as this many marks.
const MARKS_TO_A_COMMAND: usize = 12;
/// How many lines above a table are searched for its die.
pub const MOST_ABOVE: usize = 20;

/// Refuses, before any of it is parsed, more markup than a file of tables has.
pub fn check_marks(text: &str) -> Result<(), Unreadable> {
    let bytes = text.as_bytes();
    let marks = memchr3_iter(b'*', b'_', b'`', bytes).chain(memchr3_iter(b'[', b'<', b'&', bytes));
    let commands = ["[[/", "@Damage["].into_iter().flat_map(|command| memmem::find_iter(bytes, command));
    let weight = marks.take(MOST_MARKS + 1).count() + MARKS_TO_A_COMMAND * commands.take(MOST_MARKS).count();
    if weight > MOST_MARKS { Err(Unreadable::TooDense) } else { Ok(()) }
}

/// How many more cells and lines a file may have.
pub struct Room(usize);

impl Room {
    pub fn new() -> Self {
        Self(MOST_PIECES)
    }

    pub fn take(&mut self, pieces: usize) -> Result<(), Unreadable> {
        self.0 = self.0.checked_sub(pieces).ok_or(Unreadable::TooDense)?;
        Ok(())
    }
}
