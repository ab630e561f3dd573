//! Lines of `name = value`, and spreadsheets of two columns.

mod rows;
mod words;

use rows::Row;

use super::builder::{Builder, brief, plain_words};
use super::{Entry, Group, MOST_ENTRIES, Sheet, Skipped, Unreadable};
use crate::engine::command::{NAME_CHARS, cut_name, is_free_name, key};
use crate::engine::notation::fold;
use crate::engine::notation::typed::INPUT_CHARS;

/// The text that [`super::read`] reads back as the same name and entries, in the order of their groups.
pub fn write(name: &str, entries: &[Entry]) -> String {
    let one_line = |text: &str| text.replace(['\n', '\r'], " ");
    let mut blocks = Vec::new();
    if !name.trim().is_empty() {
        blocks.push(format!("name = {}\n", quoted(&one_line(name), false)));
    }
    for group in Group::ALL {
        let lines: String = (entries.iter().filter(|entry| entry.group == group))
            .map(|Entry { name, value, .. }| {
                format!("{name} = {}\n", quoted(&one_line(value), as_roll(name, value, group).is_some()))
            })
            .collect();
        if !lines.is_empty() {
            blocks.push(format!("[{}]\n{lines}", words::heading_of(group)));
        }
    }
    blocks.join("\n")
}

/// A value in quotes is taken as it stands.
fn quoted(value: &str, would_change: bool) -> String {
    if would_change || unquoted(value).is_some() { format!("\"{value}\"") } else { value.to_owned() }
}

fn unquoted(value: &str) -> Option<&str> {
    value.strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])
}

/// People write a skill as `+5`, which would be a rider. Where the name or the heading is a d20 roll's, it is that roll.
pub fn as_roll(name: &str, value: &str, group: Group) -> Option<String> {
    let value = fold(value);
    let (sign, digits) = value.trim().split_at_checked(1).filter(|(sign, _)| ["+", "-"].contains(sign))?;
    let bonus = digits.trim().parse::<u16>().ok()?;
    is_rolled(name, group).then(|| if bonus == 0 { "1d20".to_owned() } else { format!("1d20 {sign} {bonus}") })
}

fn is_rolled(name: &str, group: Group) -> bool {
    matches!(group, Group::Skill | Group::Save | Group::Check) || words::names_d20_roll(name)
}

pub fn has_heading(text: &str) -> bool {
    text.lines().any(|line| words::heading(line).is_some())
}

pub fn read(text: &str) -> Result<Sheet, Unreadable> {
    let (rows, format) = rows::of(text)?;
    let mut reader = Reader::default();
    for row in &rows {
        reader.row(row)?;
    }
    let is_blank = reader.sheet.len() == 0;
    let sheet = reader.sheet.finish(&reader.name.unwrap_or_default(), format);
    let lost_a_line = sheet.skipped.iter().any(Skipped::is_lost_line);
    if is_blank && (sheet.name.is_none() || lost_a_line) { Err(Unreadable::NotASheet) } else { Ok(sheet) }
}

#[derive(Default)]
struct Reader {
    sheet: Builder,
    name: Option<String>,
    /// That of the last heading, if it is one of ours.
    group: Option<Group>,
}

impl Reader {
    fn row(&mut self, Row { line, cells }: &Row) -> Result<(), Unreadable> {
        let line = *line;
        match &cells[..] {
            [only] => self.lone(line, only),
            [name, value] if value.is_empty() => match words::heading(name) {
                Some(group) => self.group = Some(group),
                None => self.sheet.note(Skipped::Blank { names: vec![brief(name)] }),
            },
            [name, value] if self.group.is_none() && self.name.is_none() && words::names_character(name) => {
                self.name = Some(unquoted(value).unwrap_or(value).to_owned());
            }
            [name, value] => self.entry(line, name, value)?,
            _ => self.sheet.note(Skipped::Columns { line, name: brief(&cells[0]) }),
        }
        Ok(())
    }

    /// A heading, a comment, or a line that lacks something.
    fn lone(&mut self, line: usize, text: &str) {
        let heading = words::heading(text);
        if heading.is_some() || text.starts_with('[') && text.ends_with(']') || text.starts_with("##") {
            self.group = heading;
        } else if !rows::is_comment(text) {
            self.sheet.note(Skipped::Line { line, text: brief(text) });
        }
    }

    fn entry(&mut self, line: usize, typed: &str, value: &str) -> Result<(), Unreadable> {
        if value.chars().count() > INPUT_CHARS + "\"\"".len() {
            self.sheet.note(Skipped::Line { line, text: brief(&format!("{} = {value}", brief(typed))) });
            return Ok(());
        }
        let Some(name) = self.free_name(typed) else { return Ok(()) };
        let group = self.group.unwrap_or(Group::Other);
        let roll = as_roll(&name, value, group);
        if roll.is_some() {
            self.sheet.note(Skipped::MadeRolls { names: vec![name.clone()] });
        } else if value.parse::<u16>().is_ok() && is_rolled(&name, group) {
            self.sheet.note(Skipped::Unsigned { names: vec![name.clone()] });
        }
        let value = roll.unwrap_or_else(|| unquoted(value).unwrap_or(value).trim().to_owned());
        match self.sheet.value_of(&name) {
            _ if value.is_empty() => self.sheet.note(Skipped::Blank { names: vec![name] }),
            Some(first) if first == value => {}
            Some(_) => self.sheet.note(Skipped::Repeated { name, value: brief(&value) }),
            None if self.sheet.len() == MOST_ENTRIES => return Err(Unreadable::TooManyEntries),
            None => self.sheet.add(group, &name, value),
        }
        Ok(())
    }

    fn free_name(&mut self, typed: &str) -> Option<String> {
        // Markdown's bullets and bold are no part of a name.
        let typed = brief(typed.trim_start_matches(['-', '•', '*', ' ']).trim_matches(['*', '"', ':', ' ']));
        if typed.chars().count() <= NAME_CHARS && is_free_name(&typed) {
            return Some(typed);
        }
        let name = cut_name(&plain_words(&typed), NAME_CHARS);
        if name == typed || !is_free_name(&name) {
            self.sheet.note(Skipped::Name { name: typed });
            return None;
        }
        if key(&name) != key(&typed) {
            self.sheet.note(Skipped::Renamed { from: typed, to: name.clone() });
        }
        Some(name)
    }
}
