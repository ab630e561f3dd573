//! The real binary, run from the terminal and against a stand-in for Discord on loopback.

mod attacks;
mod audit;
mod campaigns;
mod characters;
mod checks;
mod decks;
mod deletion;
mod exports;
mod faults;
mod fights;
mod fixes;
mod follow_ups;
mod formats;
mod game_night;
mod games;
mod hidden;
mod history;
mod inspect;
mod jobs;
mod languages;
mod names;
mod privacy;
mod quota;
mod reports;
mod rolls;
mod sentences;
mod session_report;
mod settings;
#[path = "../standin/mod.rs"]
mod standin;
mod styles;
mod support;
mod tables;
mod terminal;
mod wild;
