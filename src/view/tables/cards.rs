//! The replies and the form of `/table`.

use super::{numbers, odds};
use crate::app::{ListedTable, NewTables, SavedFor, TableRequest, TableView};
use crate::engine::command::oracle::Table;
use crate::import::table::{self, Notice};
use crate::view::markup::{length, shorten};
use crate::view::text::{bold, code, joined, phrases, small, text, typed};
use crate::view::{Action, Card, Field, File, Form, Locale, Text, rich, t, table_files, told};

const PAGE: usize = 20;
/// The rows that show how a table was read.
const FIRST_ROWS: usize = 4;
const LONGEST_ROW: usize = 60;
/// The most tables of one file that a card lists.
const MOST_LISTED: usize = 15;

/// It opens with the rows of the `earlier` table of that name, if they fit.
pub fn form(locale: Locale, request: TableRequest, earlier: Option<Table>) -> Form {
    let written = earlier.map(|table| table::write("", &table.heading.dice, &table.rows)).unwrap_or_default();
    let fits = length(&written) <= Field::MOST_CHARS;
    let example = t!(locale, if fits { "tables-form-example" } else { "tables-form-too-long" });
    let rows = Field {
        text: if fits { written } else { String::new() },
        is_required: true,
        has_lines: true,
        ..Field::new(t!(locale, "tables-form-rows"), example)
    };
    let dice = Field {
        text: shorten(&request.dice.unwrap_or_default(), Field::MOST_CHARS),
        ..Field::new(t!(locale, "tables-form-dice"), "2d6")
    };
    Form {
        title: request.name.clone(),
        fields: vec![rows, dice],
        action: Action::SaveTable { is_personal: request.scope == SavedFor::Me, name: request.name },
    }
}

/// Discord empties a form that was sent, so a refused one is handed back.
pub fn not_saved(locale: Locale, pasted: &str) -> Card {
    let file = File { name: "rows.txt".to_owned(), bytes: pasted.into() };
    Card { files: vec![file], ..Card::saying(t!(locale, "tables-not-saved")) }
}

pub fn saved(locale: Locale, new: &NewTables) -> Card {
    let is_personal = new.scope == SavedFor::Me;
    let (first, notices) = &new.tables[0];
    let mut card = Card::default();
    if new.tables.len() == 1 {
        let id = if new.replaced.is_empty() { "tables-saved" } else { "tables-replaced" };
        card.lines.push(rich!(locale, id, name = typed(&new.name), about = about(locale, first)));
        card.lines.extend(first_rows(first));
        card.lines.gap();
        card.lines.extend(notices.iter().map(|notice| said(locale, notice)));
    } else {
        card = several_saved(locale, new, MOST_LISTED);
        if new.tables.len() > MOST_LISTED {
            card.attach_whole(&several_saved(locale, new, usize::MAX), locale);
        }
    }
    if !new.unknown.is_empty() {
        let holes = joined(new.unknown.iter().map(|hole| code(format!("[[{}]]", shorten(hole, LONGEST_ROW)))), ", ");
        card.lines.push(text!["⚠ ", rich!(locale, "tables-unknown-holes", holes = holes)]);
    }
    let usage = match (new.is_behind_macro, is_personal) {
        (true, _) => "tables-behind-macro",
        (false, true) => "tables-use",
        (false, false) => "tables-use-campaign",
    };
    card.lines.push(rich!(locale, usage, name = typed(&first.heading.name)));
    if !new.replaced.is_empty() {
        card.lines.push(small(t!(locale, "tables-earlier-attached", n = new.replaced.len())));
        card.files.push(file("before.txt", &new.replaced));
    }
    card
}

fn several_saved(locale: Locale, new: &NewTables, most: usize) -> Card {
    let mut card = Card::saying(rich!(locale, "tables-saved-several", name = typed(&new.name), n = new.tables.len()));
    // Each table has the notice of those that were left out.
    let is_of_file = |notice: &&Notice| matches!(notice, Notice::TablesLeftOut(_));
    card.lines.extend(new.tables[0].1.iter().filter(is_of_file).map(|notice| said(locale, notice)));
    for (table, notices) in new.tables.iter().take(most) {
        card.lines.push(line(locale, table));
        card.lines
            .extend(notices.iter().filter(|notice| !is_of_file(notice)).map(|notice| small(said(locale, notice))));
    }
    card
}

fn said(locale: Locale, notice: &Notice) -> Text {
    // Most tables name no die, and the guess is then right.
    let is_warning = !matches!(notice, Notice::DieAssumed(_));
    text![is_warning.then_some("⚠ "), table_files::notice(locale, notice)]
}

fn first_rows(table: &Table) -> impl Iterator<Item = Text> {
    let rows = table.rows.iter().take(FIRST_ROWS);
    let rows =
        rows.map(|row| text![code(numbers(row.from, row.to)), " ", told::with_emoji(&shorten(&row.text, LONGEST_ROW))]);
    rows.chain((table.rows.len() > FIRST_ROWS).then(|| "…".into()))
}

fn about(locale: Locale, table: &Table) -> Text {
    size(locale, &table.heading.dice, table.rows.len())
}

fn size(locale: Locale, dice: &str, rows: usize) -> Text {
    phrases![code(shorten(dice, LONGEST_ROW)), t!(locale, "tables-odds", n = rows)]
}

fn line(locale: Locale, table: &Table) -> Text {
    text![bold(typed(&table.heading.name)), " ", about(locale, table)]
}

/// Text that `/table save` reads back.
fn file(name: &str, tables: &[Table]) -> File {
    let texts = tables.iter().map(|table| table::write(&table.heading.name, &table.heading.dice, &table.rows));
    File { name: name.to_owned(), bytes: texts.collect::<Vec<_>>().join("\n").into_bytes() }
}

pub fn list(locale: Locale, tables: &[ListedTable], page: usize) -> Card {
    let mut card = Card::titled(t!(locale, "tables-title"));
    let shown = card.paged(locale, tables, PAGE, page, |page| Action::Tables { page });
    let line = |ListedTable { heading, set, row_count, .. }: &ListedTable| {
        let is_overridden = tables.iter().any(|other| other.heading.is_personal && other.heading.key == heading.key);
        let id = match (heading.is_personal, is_overridden) {
            (true, _) => "tables-line",
            (false, false) => "tables-line-campaign",
            (false, true) => "tables-line-overridden",
        };
        let line = rich!(locale, id, name = typed(&heading.name), about = size(locale, &heading.dice, *row_count));
        phrases![line, set.as_deref().map(|set| rich!(locale, "tables-from-set", set = typed(set)))]
    };
    card.lines = shown.iter().map(line).collect();
    card.lines.extend(tables.is_empty().then(|| rich!(locale, "tables-empty")));
    card
}

pub fn shown(locale: Locale, view: &TableView) -> Card {
    let mut card = Card::titled(t!(locale, "tables-count", n = view.tables.len()));
    if let Some((part, rows)) = &view.chances {
        card = odds::first_rows(locale, part, rows);
    } else {
        card.lines.extend(view.tables.iter().take(MOST_LISTED).map(|table| line(locale, table)));
        card.lines.extend((view.tables.len() > MOST_LISTED).then_some("…"));
    }
    card.header.clone_from(&view.name);
    card.lines.push(small(rich!(locale, "tables-file-attached")));
    card.files.push(file("table.txt", &view.tables));
    card
}

/// With the rows, so that a slip can be undone.
pub fn deleted(locale: Locale, name: &str, tables: &[Table]) -> Card {
    let name = typed(if let [table] = tables { &table.heading.name } else { name });
    let mut card = Card::saying(rich!(locale, "tables-deleted", name = name, n = tables.len()));
    card.lines.push(small(rich!(locale, "tables-file-attached")));
    card.files.push(file("table.txt", tables));
    card
}
