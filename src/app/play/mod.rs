//! What happens during a game: rolls, macros, group checks and initiative.

mod checks;
mod choices;
mod follow_ups;
mod games;
mod initiative;
mod ledger;
mod macros;
mod recorder;
mod roll;
mod rolling;
mod settings;
mod suggest;

pub use checks::GroupCheck;
pub(super) use choices::{BestPicks, offered};
pub use choices::{Choices, Offered, Prospect, Question, Topic, Worth};
pub use games::AddedGame;
pub use initiative::{Joined, Turn};
pub use macros::MacroScope;
pub(super) use recorder::Recorder;
pub use roll::{Origin, Roll, Shown, Stamp};
pub use rolling::{Audience, RollRequest};
pub use settings::Styles;
pub use suggest::{Preview, Suggestions};
