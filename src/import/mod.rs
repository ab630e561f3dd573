//! Readers of the files that people bring. They take bytes or text, and touch no file or socket.

pub mod sheet;
pub mod table;
