//! Discord on loopback, with the real binary connected to it.
//!
//! ```ignore
//! let table = Table::start().await;
//! let card = table.roll(ALICE, "1d20+5").await;
//! let odds = table.click(BOB, &card, "Odds").await;
//! assert!(odds.ephemeral);
//! ```
//!
//! A request that breaks one of Discord's rules, or that could ping someone it does not name, is refused. It also fails the test when
//! the [`Table`] is dropped, as does a panic in the log of any of its bots.

// The tests and the load benchmark each include this module, and each uses only a part of it.
#![allow(dead_code, unused_imports)]

mod bot;
mod builder;
mod controls;
mod faults;
mod gateway;
mod interactions;
mod load;
mod message;
mod play;
mod refusal;
mod registry;
mod rest;
mod rules;
mod server;
mod table;
mod who;
mod wire;

pub use bot::{Bot, Exit, assert_no_panic};
pub use builder::Builder;
pub use controls::Form;
pub use faults::Failure;
pub use gateway::{Disconnect, Stall};
pub use load::{Load, Sample, Shot};
pub use message::{Button, Message};
pub use play::NoReply;
pub use table::Table;
pub use who::{ALICE, BOB, CAROL, CHANNEL, GM, MANAGE_CHANNELS, MANAGE_SERVER, SERVER, Who};
pub use wire::{APPLICATION, INTERACTION_TOKEN_PREFIX, TOKEN};
