//! Where a roll starts, for the fixes that put something before it.

use super::clauses::Opener;
use super::cursor::Cursor;
use crate::engine::notation::{Error, Span};

/// Where the roll that `at` lies in starts, after any earlier roll and its own repeats.
pub fn start_of_roll(text: &str, at: usize) -> usize {
    let before = Span::new(0, at).of(text);
    before.len() - before.rsplit([';', '#']).next().unwrap_or_default().trim_start().len()
}

impl Cursor<'_> {
    /// Suggests `6#4d6` for a roll that ends in `x6` or `6x`, which is `tail`.
    pub(super) fn or_repeat(&self, error: Error, tail: Span, count: Span) -> Error {
        let start = self.roll_start();
        let roll = Span::new(start, tail.start).of(self.text).trim_end();
        error.or_try(self.text, Span::new(start, tail.end), &format!("{}#{roll}", count.of(self.text)))
    }

    /// Where the roll begins. A cursor over an attack's damage begins later.
    pub(super) fn roll_start(&self) -> usize {
        let own = self.tokens[0].span.start;
        let start = start_of_roll(self.text, own);
        if Opener::of(self.text, Span::new(start, own)).is_some() { start } else { own }
    }
}
