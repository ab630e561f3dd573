//! Reads random tables as game masters have them. `docs/table-files.md` describes the forms.
//!
//! `json` and `document` turn a text into drafts, and `draft` gives each its die and checks its rows against it.
//! `document` cuts a text into grids of cells (`delimited`, `html`, Markdown), which `grid` reads, and runs of lines,
//! which `list` reads.

mod datasworn;
mod dates;
mod delimited;
mod die;
mod document;
mod draft;
mod enrichers;
mod foreign;
mod foundry;
mod grid;
mod html;
mod json;
mod list;
mod markdown;
mod model;
mod numbering;
mod range;
mod room;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use die::Die;
use draft::Draft;
pub use model::*;
pub use range::Range;

use crate::engine::odds::Budget;
use crate::text_file;

/// Reads the tables of a file, of which there is at least one. `dice` takes the place of any die that the file names.
pub fn read(bytes: &[u8], dice: Option<&str>) -> Result<Vec<Found>, Unreadable> {
    check_size(bytes)?;
    foreign::check_bytes(bytes)?;
    let text = text_file::decode_guessing(bytes);
    foreign::check_text(&text)?;
    read_whole(&text, dice)
}

/// Reads what was pasted, as [`read`] does a file.
pub fn read_text(text: &str, dice: Option<&str>) -> Result<Vec<Found>, Unreadable> {
    check_size(text.as_bytes())?;
    read_whole(text, dice)
}

/// Reads one table whose rows are parted by `;`.
pub fn read_line(rows: &str, dice: Option<&str>) -> Result<Vec<Found>, Unreadable> {
    check_size(rows.as_bytes())?;
    let asked = Die::asked(dice)?;
    settle(vec![list::of_line(rows, asked.as_ref())?], asked.as_ref())
}

/// Text that [`read_text`] reads back whole.
pub fn write(name: &str, dice: &str, rows: &[Row]) -> String {
    let mut text = if name.is_empty() { format!("{dice}\n") } else { format!("# {name}\n{dice}\n") };
    for Row { from, to, text: words } in rows {
        _ = writeln!(text, "{}: {}", Range { from: *from, to: *to }, tidy(words));
    }
    text
}

fn check_size(bytes: &[u8]) -> Result<(), Unreadable> {
    if bytes.len() as u64 > MOST_BYTES { Err(Unreadable::TooLarge) } else { Ok(()) }
}

fn read_whole(text: &str, dice: Option<&str>) -> Result<Vec<Found>, Unreadable> {
    let asked = Die::asked(dice)?;
    let text = super::without_fence(text);
    if text.trim().is_empty() {
        return Err(Unreadable::Empty);
    }
    room::check_marks(text)?;
    let drafts = if json::resembles(text) { json::drafts(text)? } else { document::drafts(text, asked.as_ref())? };
    settle(drafts, asked.as_ref())
}

/// Keeps the tables that can be rolled, and notes on each of them those that cannot.
fn settle(drafts: Vec<Draft>, asked: Option<&Die>) -> Result<Vec<Found>, Unreadable> {
    if drafts.len() > MOST_TABLES {
        return Err(Unreadable::TooManyTables);
    }
    let budget = Budget::brief();
    let mut tables = Vec::new();
    let mut left_out = Vec::new();
    for (index, draft) in drafts.into_iter().enumerate() {
        let name = draft.name.clone();
        match draft.settle(asked, &budget) {
            Ok(table) => tables.push(table),
            Err(cause) => left_out.push(LeftOut { place: index + 1, name, cause }),
        }
    }
    if tables.is_empty() {
        let mut causes = left_out.into_iter().map(|table| table.cause);
        return Err(causes.find(|cause| *cause != Unreadable::NoDie).unwrap_or(Unreadable::NoTable));
    }
    if !left_out.is_empty() {
        let notice = Notice::TablesLeftOut(left_out.into());
        tables.iter_mut().for_each(|table| table.notices.push(notice.clone()));
    }
    Ok(tables)
}
