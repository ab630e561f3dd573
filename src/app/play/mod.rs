//! What happens during a game: rolls, macros, characters, group checks and fights.

mod characters;
mod checks;
mod choices;
mod combat;
mod decks;
mod follow_ups;
mod games;
mod ledger;
mod macros;
mod panels;
mod recall;
mod recorder;
mod roll;
mod rolling;
mod saved_for;
mod settings;
mod suggest;
mod tables;
mod unlogged;
mod usable;

pub use characters::{Cast, CharacterDenial, Revision};
pub use checks::{Answer, Call, GroupCheck};
pub(super) use choices::{BestPicks, offered};
pub use choices::{Choices, Offered, Prospect, Question, Topic, Worth};
pub use combat::{CombatDenial, Entrant, Health, HealthChange, Joining, News, Tracker, Turn, Vitals, Whom};
pub use decks::DeckView;
pub use games::AddedGame;
pub use panels::{OpenPanel, Panel, PanelOffer, Rolls, Tag};
pub(super) use recorder::Recorder;
pub use roll::{Origin, Roll, Shown, Stamp};
pub use rolling::{Audience, RollRequest};
pub use saved_for::SavedFor;
pub use settings::Styles;
pub use suggest::{Preview, Suggestions};
pub use tables::*;
pub use usable::Whose;
