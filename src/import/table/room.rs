//! The limits that keep a file from costing far more time and memory than its size shows.

use super::model::Unreadable;

/// The lines or cells of a whole file.
const MOST_PIECES: usize = 200_000;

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
