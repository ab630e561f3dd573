//! What the readers give, and their limits.

use std::sync::Arc;

use super::range::Range;
pub use crate::engine::command::oracle::Row;

pub const MOST_BYTES: u64 = 10 << 20;
pub const MOST_ROWS: usize = 20_000;
pub const MOST_ROW_CHARS: usize = 4_000;
pub const MOST_TABLES: usize = 1_000;
pub const MOST_COLUMNS: usize = 200;
/// A longer title is a sentence, and names nothing.
pub const MOST_NAME_CHARS: usize = 100;
/// The most of a user's text that a message quotes.
const EXCERPT_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub name: Option<String>,
    /// Canonical text, such as `1d100`.
    pub dice: String,
    /// In the order of their ranges. There is at least one that the dice can give.
    pub rows: Vec<Row>,
    pub notices: Vec<Notice>,
}

/// What whoever brought a table should know of how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Totals of the dice that have no row.
    Gaps(Vec<Range>),
    /// Totals of the dice that have several rows.
    Overlaps(Vec<Range>),
    /// Rows that the dice cannot give without a bonus.
    OutOfReach(Vec<Range>),
    /// The dice are too costly to list their totals.
    Unchecked,
    DieAssumed(String),
    /// Each date as the spreadsheet wrote it, and the range that it was.
    DatesRepaired(Vec<(String, Range)>),
    /// Ranges that were written from high to low.
    Reversed(Vec<Range>),
    /// Rows with a range and no text.
    EmptyRows(Vec<Range>),
    /// Lines with no range that were left out.
    LinesLeftOut(Excerpts),
    /// Lines with no range that were added to the row above.
    LinesJoined(Excerpts),
    /// Rows whose leading numbers were kept as text.
    Amounts(Excerpts),
    /// Inline rolls that the engine cannot read, and which became text.
    RollsAsText(Excerpts),
    /// A first line that could have been a row.
    TitleTaken(String),
    /// Every row has this separator, and yet they were not cut into columns.
    OneColumn(char),
    OneRow,
    /// The header of the column whose numbers gave the rows their ranges.
    Weights(String),
    /// Foundry draws from this table without replacement.
    Deck,
    /// The file's other tables that could not be read. Each table of the file has this same notice.
    TablesLeftOut(Arc<[LeftOut]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// Among the file's tables, from 1.
    pub place: usize,
    pub name: Option<String>,
    pub cause: Unreadable,
}

/// How many texts there are, and the start of the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpts {
    pub count: usize,
    pub first: String,
}

impl Excerpts {
    pub(super) fn add(&mut self, text: &str) {
        if self.count == 0 {
            self.first = excerpt(text);
        }
        self.count += 1;
    }

    pub(super) fn notice(self, kind: fn(Self) -> Notice) -> Option<Notice> {
        (self.count > 0).then(|| kind(self))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    TooLarge,
    /// More lines, cells, marks or JSON values than any file of tables has.
    TooDense,
    TooManyTables,
    TooManyRows,
    TooManyColumns,
    /// It holds the start of the row.
    RowTooLong(String),
    Foreign(Foreign),
    /// The file ends inside JSON, an HTML table or a quoted cell.
    Cut,
    BrokenJson {
        line: usize,
        column: usize,
    },
    NoTable,
    NoRows,
    /// A list or a grid that names no die, in a file whose tables do.
    NoDie,
    /// The text, which is no roll of dice.
    BadDice(String),
    /// No die is named, and the rows do not start at 1.
    WhichDie {
        span: Range,
        likely: String,
    },
    /// The dice can give none of the rows.
    WrongDie {
        dice: String,
        span: Range,
    },
    /// A date in the column of ranges, whose repair would leave a gap or an overlap.
    Date(String),
    /// The start of a row whose weight is no whole number.
    BadWeight(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// A workbook, a word processor's document, or any other ZIP archive.
    Office,
    Pdf,
    Picture,
    Binary,
    /// JSON that is neither Foundry's table nor Datasworn.
    Json,
    /// YAML, TOML and the like.
    Settings,
}

/// One line with single spaces, and without what cannot be seen.
pub(super) fn tidy(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    let mut is_apart = false;
    for c in text.chars().filter(|c| !matches!(c, '\0' | '\u{feff}' | '\u{200b}' | '\u{ad}')) {
        if c.is_whitespace() || c.is_control() {
            is_apart = !line.is_empty();
        } else {
            line.extend(std::mem::take(&mut is_apart).then_some(' '));
            line.push(c);
        }
    }
    line
}

pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => tidy(&text[..end]) + "…",
        None => tidy(text),
    }
}

pub(super) fn as_name(title: &str) -> Option<String> {
    let name = tidy(title);
    (1..=MOST_NAME_CHARS).contains(&name.chars().count()).then_some(name)
}
