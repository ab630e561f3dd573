//! What the reader does with text that may not mean what it says.

mod fixes;
mod hints;
mod secrecy;
mod words;

use super::{Command, Foe, Names, Saved, key};
use crate::engine::notation::Error;

const SAVED: [(&str, &str); 8] = [
    ("stealth", "1d20+6"),
    ("sleight of hand", "1d20+4"),
    ("rapier", "attack +4 1d8+2"),
    ("dex", "3"),
    ("bless", "+1d4"),
    ("hidden", "+2"),
    ("katana", "5d10!k3"),
    ("secret lore", "1d20+1"),
];

/// Reads among a few names, in a fight.
fn read(text: &str) -> Result<Command, Error> {
    let macros = SAVED.map(|(name, text)| Saved { name, key: name, text, is_released: false }).to_vec();
    let foes = ["Ogre", "Goblin 1", "Goblin 2"].map(|name| Foe { id: None, key: key(name), armour: Some(11) });
    Command::read_with(text, &Names { macros, foes: &foes, ..Names::default() }).map_err(|misread| misread.error)
}

/// Reports every case that is wrong, not only the first.
#[track_caller]
fn each_gives(cases: &[(&str, &str)], give: impl Fn(&str) -> String) {
    let wrong = cases.iter().map(|&(text, wanted)| (text, wanted, give(text))).filter(|(_, wanted, got)| got != wanted);
    let report: String = wrong.map(|(text, wanted, got)| format!("\n{text}: {got}, not {wanted}")).collect();
    assert!(report.is_empty(), "{report}");
}

/// The fixes of a refusal, between bars.
fn fixes(read: Result<Command, Error>) -> String {
    read.map_or_else(|error| error.fixes.join(" | "), |command| format!("rolled {command:#}"))
}
