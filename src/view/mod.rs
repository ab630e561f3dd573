//! Data to localised cards, charts and CSV. A card's lines are [`Text`], which is drawn as Markdown or plain.

mod action;
pub mod audit;
pub mod bundle;
pub mod campaigns;
mod card;
pub mod characters;
mod chart;
pub mod checks;
pub mod combat;
mod controls;
mod dice;
mod digits;
pub mod errors;
pub mod follow_ups;
mod frequencies;
pub mod games;
mod grid;
pub mod help;
pub mod hints;
pub mod history;
pub mod json;
mod locale;
pub mod luck;
pub mod macros;
pub mod markup;
pub mod message;
mod numbers;
pub mod panels;
pub mod picture;
pub mod proof;
pub mod report;
mod report_buttons;
#[cfg(test)]
mod report_tests;
pub mod roll;
pub mod sessions;
pub mod settings;
pub mod sheets;
pub mod simulate;
pub mod spreadsheet;
pub mod stats;
pub mod suggest;
pub mod table_files;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod text;
pub mod told;

pub use action::{Action, HistoryQuery};
pub use card::{Button, Card, Colour, File};
pub use controls::{Field, Form, Menu, MenuChoice};
pub use locale::Locale;
pub(crate) use locale::t;
pub(crate) use message::rich;
pub use report_buttons::{ReportScope, ShortDice};
pub use text::{Lines, Text};
