//! What there is to say of a file of random tables: why it was refused, and how it was read.

use serde_json::{Value, json};

use super::text::{bold, code, joined, phrases, text, typed};
use super::{Card, Locale, Text, rich, t};
use crate::import::table::{
    Excerpts, Foreign, Found, LeftOut, MOST_BYTES, MOST_COLUMNS, MOST_ROW_CHARS, MOST_ROWS, MOST_TABLES, Notice, Range,
    Unreadable,
};

/// How many ranges or dates a notice lists.
const MOST_LISTED: usize = 12;
/// How many tables a notice lists, each with its cause.
const MOST_LEFT_OUT: usize = 3;

pub fn unreadable(locale: Locale, unreadable: &Unreadable) -> Text {
    match unreadable {
        Unreadable::Empty => rich!(locale, "tablefile-empty"),
        Unreadable::TooLarge => rich!(locale, "tablefile-too-large", n = MOST_BYTES >> 20),
        Unreadable::TooDense => rich!(locale, "tablefile-too-dense"),
        Unreadable::TooManyTables => rich!(locale, "tablefile-too-many-tables", n = MOST_TABLES),
        Unreadable::TooManyRows => rich!(locale, "tablefile-too-many-rows", n = MOST_ROWS),
        Unreadable::TooManyColumns => rich!(locale, "tablefile-too-many-columns", n = MOST_COLUMNS),
        Unreadable::RowTooLong(start) => {
            rich!(locale, "tablefile-row-too-long", n = MOST_ROW_CHARS, row = typed(start))
        }
        Unreadable::Foreign(Foreign::Office) => rich!(locale, "tablefile-office"),
        Unreadable::Foreign(Foreign::Pdf) => rich!(locale, "tablefile-pdf"),
        Unreadable::Foreign(Foreign::Picture) => rich!(locale, "tablefile-picture"),
        Unreadable::Foreign(Foreign::Binary) => rich!(locale, "tablefile-binary"),
        Unreadable::Foreign(Foreign::Json) => rich!(locale, "tablefile-other-json"),
        Unreadable::Foreign(Foreign::Settings) => rich!(locale, "tablefile-settings"),
        Unreadable::Cut => rich!(locale, "tablefile-cut"),
        Unreadable::BrokenJson { line, column } => {
            rich!(locale, "tablefile-broken-json", line = *line, column = *column)
        }
        Unreadable::NoTable => rich!(locale, "tablefile-no-table"),
        Unreadable::NoRows => rich!(locale, "tablefile-no-rows"),
        Unreadable::NoDie => rich!(locale, "tablefile-no-die"),
        Unreadable::BadDice(dice) => rich!(locale, "tablefile-bad-dice", dice = code(dice)),
        Unreadable::WhichDie { span, likely } => {
            rich!(locale, "tablefile-which-die", from = span.from, to = span.to, dice = code(likely))
        }
        Unreadable::WrongDie { dice, span } => {
            rich!(locale, "tablefile-wrong-die", from = span.from, to = span.to, dice = code(dice))
        }
        Unreadable::BadWeight(row) => rich!(locale, "tablefile-bad-weight", row = typed(row)),
        Unreadable::Date(date) => rich!(locale, "tablefile-date", date = typed(date)),
    }
}

pub fn notice(locale: Locale, notice: &Notice) -> Text {
    let ranges = |id: &str, ranges: &[Range]| {
        rich!(locale, id, numbers = listed(locale, ranges, MOST_LISTED, ", ", |range| range.to_string().into()))
    };
    let excerpts = |id: &str, texts: &Excerpts| rich!(locale, id, n = texts.count, first = typed(&texts.first));
    match notice {
        Notice::Gaps(gaps) => ranges("tablefile-gaps", gaps),
        Notice::Overlaps(overlaps) => ranges("tablefile-overlaps", overlaps),
        Notice::OutOfReach(rows) => ranges("tablefile-out-of-reach", rows),
        Notice::Reversed(rows) => ranges("tablefile-reversed", rows),
        Notice::EmptyRows(rows) => ranges("tablefile-empty-rows", rows),
        Notice::Unchecked => rich!(locale, "tablefile-unchecked"),
        Notice::DieAssumed(dice) => rich!(locale, "tablefile-die-assumed", dice = code(dice)),
        Notice::DatesRepaired(dates) => {
            let repair = |(date, range): &(String, Range)| text![typed(date), format!(" → {range}")];
            rich!(locale, "tablefile-dates-repaired", dates = listed(locale, dates, MOST_LISTED, ", ", repair))
        }
        Notice::LinesLeftOut(lines) => excerpts("tablefile-lines-left-out", lines),
        Notice::LinesJoined(lines) => excerpts("tablefile-lines-joined", lines),
        Notice::Amounts(rows) => rich!(locale, "tablefile-amounts", first = typed(&rows.first)),
        Notice::RollsAsText(rolls) => excerpts("tablefile-rolls-as-text", rolls),
        Notice::TitleTaken(title) => rich!(locale, "tablefile-title-taken", title = typed(title)),
        Notice::OneColumn(separator) => {
            rich!(locale, "tablefile-one-column", separator = code(separator.escape_default()))
        }
        Notice::Weights(header) => rich!(locale, "tablefile-weights", column = typed(header)),
        Notice::OneRow => rich!(locale, "tablefile-one-row"),
        Notice::Deck => rich!(locale, "tablefile-deck"),
        Notice::TablesLeftOut(tables) => {
            let tables = listed(locale, tables, MOST_LEFT_OUT, " ", |table| left_out(locale, table));
            rich!(locale, "tablefile-tables-left-out", tables = tables)
        }
    }
}

fn listed<T>(locale: Locale, items: &[T], most: usize, separator: &str, draw: impl Fn(&T) -> Text) -> Text {
    let more = (items.len() > most).then(|| format!(" {}", t!(locale, "tablefile-more", n = items.len() - most)));
    text![joined(items.iter().take(most).map(draw), separator), more]
}

fn left_out(locale: Locale, table: &LeftOut) -> Text {
    let name = name(locale, table.name.as_deref(), table.place);
    rich!(locale, "tablefile-left-out", name = name, cause = unreadable(locale, &table.cause))
}

fn name(locale: Locale, name: Option<&str>, place: usize) -> Text {
    name.map_or_else(|| rich!(locale, "tablefile-unnamed", n = place), typed)
}

/// Every row of every table, for a terminal.
pub fn inspection(locale: Locale, tables: &[Found]) -> Card {
    let mut card = Card::default();
    for (table, place) in tables.iter().zip(1..) {
        card.lines.gap();
        let count = t!(locale, "tablefile-rows", n = table.rows.len());
        card.lines.push(phrases![bold(name(locale, table.name.as_deref(), place)), code(&table.dice), count]);
        let ranges: Vec<_> = table.rows.iter().map(|row| Range { from: row.from, to: row.to }.to_string()).collect();
        let width = ranges.iter().map(String::len).max().unwrap_or(0);
        card.lines.extend(
            ranges.iter().zip(&table.rows).map(|(range, row)| text![format!("{range:>width$}  "), typed(&row.text)]),
        );
        card.lines.extend(own_notices(table).map(|said| notice(locale, said)));
    }
    for table in tables_left_out(tables) {
        card.lines.gap();
        card.lines.push(rich!(locale, "tablefile-tables-left-out", tables = left_out(locale, table)));
    }
    card
}

pub fn inspection_json(locale: Locale, tables: &[Found]) -> Value {
    let read = tables.iter().map(|table| {
        let rows = table.rows.iter().map(|row| json!({"from": row.from, "to": row.to, "text": row.text}));
        let notices = own_notices(table).map(|said| notice(locale, said).plain());
        json!({"name": table.name, "dice": table.dice, "rows": Value::from_iter(rows), "notices": Value::from_iter(notices)})
    });
    let skipped = tables_left_out(tables).iter().map(|table| left_out(locale, table).plain());
    json!({"tables": Value::from_iter(read), "skipped": Value::from_iter(skipped)})
}

fn own_notices(table: &Found) -> impl Iterator<Item = &Notice> {
    table.notices.iter().filter(|notice| !matches!(notice, Notice::TablesLeftOut(_)))
}

fn tables_left_out(tables: &[Found]) -> &[LeftOut] {
    let mut notices = tables.iter().take(1).flat_map(|table| &table.notices);
    notices
        .find_map(|notice| if let Notice::TablesLeftOut(tables) = notice { Some(&tables[..]) } else { None })
        .unwrap_or(&[])
}
