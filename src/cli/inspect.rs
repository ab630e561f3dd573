//! `inspect`, which tells what kind of file it is given and shows how that is read.

use std::path::Path;

use super::arguments::{FileKind, Inspect};
use super::{Done, Failure, Terminal, games};
use crate::engine::games::Inspection;
use crate::import::{sheet, table};
use crate::text_file;
use crate::view::{self, rich};

pub fn run(terminal: &mut Terminal, arguments: &Inspect) -> Done {
    let path = &arguments.file;
    let bytes = games::read_at_most(terminal.locale, path, sheet::MOST_BYTES.max(table::MOST_BYTES))?;
    let bytes = bytes.as_deref();
    match arguments.kind.unwrap_or_else(|| kind_of(path, bytes.unwrap_or_default())) {
        FileKind::Game => game(terminal, arguments, &games::load(terminal.locale, path, bytes)?),
        FileKind::Sheet => character(terminal, arguments, bytes),
        FileKind::Table => tables(terminal, arguments, bytes),
    }
}

/// What a file most plainly is, be it whole or broken.
fn kind_of(path: &Path, bytes: &[u8]) -> FileKind {
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    if is_toml || has_marks_of_a_game(bytes) {
        FileKind::Game
    } else if sheet::resembles(bytes) {
        FileKind::Sheet
    } else {
        // Any lines of text make a table, so it comes last.
        FileKind::Table
    }
}

/// A game's file has lines of `name = value` too, but only it has these.
fn has_marks_of_a_game(bytes: &[u8]) -> bool {
    const MARKS: [&str; 7] = ["names=[", "examples=[", "title=\"", "usage.", "[[dice]]", "[outcomes]", "[cases]"];
    text_file::decode(bytes).lines().any(|line| {
        let start: String = line.chars().filter(|c| !c.is_whitespace()).take(10).collect();
        MARKS.iter().any(|mark| start.starts_with(mark))
    })
}

fn game(terminal: &mut Terminal, arguments: &Inspect, inspection: &Inspection) -> Done {
    let locale = terminal.locale;
    if arguments.json {
        return terminal.json(&view::games::inspection_json(locale, inspection));
    }
    terminal.card(&view::games::inspection(locale, inspection))?;
    let mut costly = view::games::without_odds(inspection).into_iter();
    costly.try_for_each(|example| terminal.line(&rich!(locale, "game-without-odds", example = example).plain()))
}

fn character(terminal: &mut Terminal, arguments: &Inspect, bytes: Option<&[u8]>) -> Done {
    let locale = terminal.locale;
    let mut sheet = (bytes.ok_or(sheet::Unreadable::TooLarge).and_then(sheet::read))
        .map_err(|cause| Failure::in_file(&arguments.file, &view::sheets::unreadable(locale, &cause)))?;
    sheet.drop_misread();
    if arguments.json {
        terminal.json(&view::sheets::inspection_json(locale, &sheet))
    } else {
        terminal.card(&view::sheets::inspection(locale, &sheet))
    }
}

fn tables(terminal: &mut Terminal, arguments: &Inspect, bytes: Option<&[u8]>) -> Done {
    let locale = terminal.locale;
    let tables = (bytes.ok_or(table::Unreadable::TooLarge).and_then(|bytes| table::read(bytes, None)))
        .map_err(|cause| Failure::in_file(&arguments.file, &view::table_files::unreadable(locale, &cause)))?;
    if arguments.json {
        terminal.json(&view::table_files::inspection_json(locale, &tables))
    } else {
        terminal.card(&view::table_files::inspection(locale, &tables))
    }
}
