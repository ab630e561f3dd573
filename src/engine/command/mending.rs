//! Decides which fixes and other readings are offered. Each must work, and change only what was pointed out.

use super::typed::Misread;
use super::whole::Command;
use crate::engine::notation::typed::{is_faithful, only_labels};
use crate::engine::notation::{Error, ErrorKind};

const MOST_FIXES: usize = 3;
/// A text with more slips than this gets no fix.
const MOST_SLIPS: usize = 3;

pub type Read<'r, 's> = &'r dyn Fn(&str) -> Result<Command, Misread<'s>>;

/// `error` points into `text`. The fix that only makes a label comes last.
pub fn keep_sound_fixes(error: &mut Error, text: &str, read: Read) {
    let (labels, mended): (Vec<_>, Vec<_>) =
        std::mem::take(&mut error.fixes).into_iter().partition(|fix| only_labels(text, fix));
    let mut fixes: Vec<String> = Vec::new();
    // The words before the dice may be a mistyped `attack`, whose numbers are no bonus to those dice.
    let slips = if error.kind == ErrorKind::UnknownWord { 1 } else { MOST_SLIPS };
    for fix in mended.into_iter().filter(|fix| is_sound(error, text, fix)) {
        fixes.extend(working(fix, read, slips).filter(|fix| !fixes.contains(fix)));
    }
    let label = labels.into_iter().find(|fix| is_sound(error, text, fix) && read(fix).is_ok());
    fixes.truncate(MOST_FIXES);
    error.fixes = fixes.into_iter().chain(label).collect();
}

fn is_sound(error: &Error, text: &str, fix: &str) -> bool {
    // Its message says that one more die is rolled, though it points at the word.
    (error.kind == ErrorKind::NoD20 && !only_labels(text, fix)) || is_faithful(text, error.span, fix)
}

/// The fix itself, or else with a later slip mended too, if there is only one way to mend that.
fn working(fix: String, read: Read, slips: usize) -> Option<String> {
    let Err(Misread { within, error }) = read(&fix) else { return Some(fix) };
    let only_moves =
        matches!(error.kind, ErrorKind::NotationInLabel | ErrorKind::RuleInWords | ErrorKind::MisspeltAdvantage);
    let mut next = error.fixes.iter().filter(|next| !only_labels(&fix, next) && is_sound(&error, &fix, next));
    let only = next.next().filter(|_| next.next().is_none() && only_moves && within.is_none() && slips > 1)?;
    working(only.clone(), read, slips - 1)
}

impl Command {
    /// Drops the other readings of its hints that would be refused.
    pub(super) fn with_working_hints(mut self, read: Read) -> Self {
        for hint in self.parts.iter_mut().flat_map(|part| &mut part.hints) {
            hint.others.retain(|other| other.command.as_ref().is_none_or(|text| read(text).is_ok()));
        }
        self
    }
}
