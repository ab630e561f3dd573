//! Reads a character's name and numbers from the sheets that people have.
//!
//! A wrong bonus is worse than none, so what is not understood is left out and listed.

mod builder;
mod fifth;
mod foundry;
mod json;
mod pathbuilder;
mod pdf;
mod plain;
mod problems;
mod sum;
#[cfg(test)]
mod tests;

pub use plain::{as_roll, write};
pub use problems::{Skipped, Unreadable};
use serde_json::Value;

use crate::engine::command::{Meaning, Names, Saved, key};
use crate::engine::notation::fold;
use crate::text_file;

/// As much as Discord lets anybody upload. The largest real sheets have a third of it.
pub const MOST_BYTES: u64 = 10 << 20;
pub const MOST_ENTRIES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// One line of at most `NAME_CHARS` characters.
    pub name: Option<String>,
    pub format: Format,
    /// No two have the same key.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Foundry,
    Pathbuilder,
    Pdf,
    /// Lines of `name = value`.
    Text,
    Spreadsheet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// What a macro holds: a number, a roll or a rider.
    pub value: String,
    pub group: Group,
}

/// The menu in which an entry shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    Attack,
    Skill,
    Save,
    /// Ability checks, initiative and the like.
    Check,
    Other,
}

impl Group {
    pub const ALL: [Self; 5] = [Self::Attack, Self::Skill, Self::Save, Self::Check, Self::Other];
}

/// Reads a file of any format, which its contents tell.
pub fn read(bytes: &[u8]) -> Result<Sheet, Unreadable> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    if pdf::begins(bytes) {
        return pdf::read(bytes);
    }
    if let Some(foreign) = foreign(bytes) {
        return Err(foreign);
    }
    let text = text_file::decode_guessing(bytes);
    let sheet = from_text(&text)?;
    // Prose has colons and commas too.
    let is_prose =
        sheet.entries.iter().all(|entry| entry.group == Group::Other && !entry.value.contains(char::is_numeric));
    if is_prose && !sheet.entries.is_empty() && !plain::has_heading(&text) {
        return Err(Unreadable::NotASheet);
    }
    Ok(sheet)
}

/// Reads what was pasted or typed: lines of names and values, or JSON.
pub fn read_text(text: &str) -> Result<Sheet, Unreadable> {
    if text.len() as u64 > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    from_text(text)
}

fn from_text(text: &str) -> Result<Sheet, Unreadable> {
    let text = super::without_fence(text);
    let start = text.trim();
    if start.is_empty() {
        Err(Unreadable::Empty)
    } else if json::begins(start) {
        from_json(&json::parse(text)?)
    } else if start.starts_with("http") && !start.contains(char::is_whitespace) || start.parse::<u32>().is_ok() {
        Err(Unreadable::Link)
    } else if start.starts_with('<') {
        Err(Unreadable::NotASheet)
    } else {
        plain::read(text)
    }
}

/// Whether a file is plainly meant as a sheet, be it whole or broken, rather than as a table or anything else.
pub fn resembles(bytes: &[u8]) -> bool {
    let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
    match read(bytes) {
        Ok(mut sheet) if matches!(sheet.format, Format::Text | Format::Spreadsheet) => {
            sheet.drop_misread();
            let failed = sheet.skipped.iter().filter(|skipped| skipped.is_lost_line()).count();
            // A table may have its ranges in the second column, and `1-4` is a sum too.
            let is_range =
                |value: &str| fold(value).split_once('-').is_some_and(|(from, to)| is_number(from) && is_number(to));
            let ranges = sheet.entries.iter().filter(|entry| is_range(&entry.value)).count();
            sheet.entries.len() - ranges > failed + ranges || sheet.entries.is_empty() && failed == 0
        }
        Ok(_) => true,
        Err(Unreadable::CutJson | Unreadable::BrokenJson { .. } | Unreadable::TooIntricate) => {
            let text = text_file::decode(bytes);
            ["\"abilities\"", "\"build\""].iter().any(|mark| text.contains(mark))
        }
        Err(Unreadable::TooManyEntries) => {
            let text = text_file::decode(bytes);
            2 * text.matches(" = ").count() > text.lines().count()
        }
        Err(unreadable) => unreadable.is_about_a_sheet(),
    }
}

impl Sheet {
    /// Moves to `skipped` each entry whose value cannot be used with no names but those of the sheet.
    pub fn drop_misread(&mut self) {
        let keys: Vec<_> = self.entries.iter().map(|entry| key(&entry.name)).collect();
        let saved = self.entries.iter().zip(&keys).map(|(entry, key)| Saved {
            name: &entry.name,
            key,
            text: &entry.value,
            is_released: false,
        });
        let names = Names { macros: saved.collect(), ..Names::default() };
        let errors: Vec<_> = (names.macros.iter())
            .map(|&saved| {
                let misread = Meaning::of(saved, &names).err()?;
                Some((misread.within.map_or(saved.name, |within| within.text).to_owned(), misread.error))
            })
            .collect();
        for (entry, error) in std::mem::take(&mut self.entries).into_iter().zip(errors) {
            match error {
                Some((text, error)) => self.skipped.push(Skipped::Misread { name: entry.name, text, error }),
                None => self.entries.push(entry),
            }
        }
    }
}

/// Files that people send by mistake, by their first bytes.
fn foreign(bytes: &[u8]) -> Option<Unreadable> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Unreadable::Workbook),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
            Some(Unreadable::Picture)
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Unreadable::Picture),
        _ => None,
    }
}

fn from_json(file: &Value) -> Result<Sheet, Unreadable> {
    let is_beyond = |body: &Value| body["stats"].is_array() && body["modifiers"].is_object();
    if file["build"]["proficiencies"].is_object() {
        pathbuilder::read(&file["build"])
    } else if file["proficiencies"].is_object() && file["abilities"].is_object() {
        pathbuilder::read(file)
    } else if is_beyond(file) || is_beyond(&file["data"]) {
        Err(Unreadable::BeyondJson)
    } else if file["items"].is_array() && (file["system"].is_object() || file["data"].is_object()) {
        foundry::read(file)
    } else if file["success"] == false {
        Err(Unreadable::FailedExport)
    } else {
        Err(Unreadable::OtherJson)
    }
}
