//! What can be learned from the log and from the odds. Nothing here changes a roll.

mod audit;
mod builds;
mod combinations;
mod export;
mod figures;
mod frequencies;
mod history;
mod luck;
mod receipt;
mod session_report;
mod simulate;
mod stats;

pub use audit::{Audit, AuditRequest};
pub use builds::{AgainstArmour, Lead, gap, leads};
pub use combinations::Combinations;
pub use figures::{PartOdds, card_odds};
pub use frequencies::{Count, Expected, Frequencies, Row};
pub use history::{History, Logged};
pub use luck::{Highlight, LuckReport, PlayerLuck, Rarity};
pub use receipt::{Found, Standing};
pub use session_report::SessionReport;
pub use simulate::Simulation;
pub use stats::{Overview, Stats, Subject, compare};
