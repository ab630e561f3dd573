//! How interactions arrive from Discord, and how replies get back to it. Nothing here knows a command or a button.

pub mod controls;
pub mod gateway;
mod identify;
pub mod interaction;
mod pulse;
pub mod reply;
pub mod rest;
pub mod shard;
mod socket;
pub mod uploads;
