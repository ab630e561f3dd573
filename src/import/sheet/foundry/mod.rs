//! An actor of Foundry VTT's dnd5e system, from version 1 on.
//!
//! An export holds no totals. Effects are applied to a copy of its data, and each bonus is then worked out from that.

mod actor;
mod attacks;
mod changes;
mod checks;
mod damage;
mod defences;
mod effects;
mod formula;

use actor::Actor;
use serde_json::Value;

use super::builder::{Builder, brief};
use super::json::{at, text};
use super::{Format, Sheet, Skipped, Unreadable};

/// Why a bonus cannot be worked out.
#[derive(Clone, Debug)]
enum Doubt {
    /// The text that was not understood.
    Text(String),
    NoLevel,
}

type Known<T> = Result<T, Doubt>;

impl Doubt {
    fn about(text: &str) -> Self {
        Self::Text(brief(text))
    }
}

/// The value, or nothing and a note that says why `name` is left out.
fn or_note<T>(known: Known<T>, name: &str, sheet: &mut Builder) -> Option<T> {
    let note = |doubt| match doubt {
        Doubt::Text(text) => sheet.note(Skipped::NotUnderstood { names: vec![brief(name)], text }),
        Doubt::NoLevel => sheet.note(Skipped::NoLevel { names: vec![brief(name)] }),
    };
    known.map_err(note).ok()
}

/// Old versions keep an actor's or an item's numbers under `data`.
fn body(document: &Value) -> &Value {
    if document["system"].is_object() { &document["system"] } else { &document["data"] }
}

pub fn read(file: &Value) -> Result<Sheet, Unreadable> {
    let system = [text(file, "_stats.systemId"), text(file, "flags.exportSource.system")];
    let is_pathfinder = system.contains(&"pf2e") || !at(body(file), "details.keyability").is_null();
    let is_other = system.iter().any(|id| !["", "dnd5e"].contains(id));
    let is_character = file["type"] == "character";
    match at(body(file), "skills.ste").is_object() {
        _ if is_pathfinder => return Err(Unreadable::FoundryPathfinder),
        _ if is_other => return Err(Unreadable::FoundryOtherGame),
        has_skills if !is_character && (has_skills || system.contains(&"dnd5e")) => {
            return Err(Unreadable::NotACharacter);
        }
        false => return Err(Unreadable::FoundryOtherGame),
        true => {}
    }
    let mut sheet = Builder::default();
    let mut actor = Actor::of(file)?;
    effects::apply(file, &mut actor, &mut sheet)?;
    checks::add(&actor, &mut sheet);
    defences::add(&actor, &mut sheet);
    attacks::add(&actor, &mut sheet);
    if actor.is_exhausted() {
        return Err(Unreadable::TooIntricate);
    }
    Ok(sheet.finish(text(file, "name"), Format::Foundry))
}
