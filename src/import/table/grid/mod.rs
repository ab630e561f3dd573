//! Rows of cells, from a spreadsheet, Markdown or HTML.

mod numbers;
mod ranged;
mod weighted;

use super::dates;
use super::die::Die;
use super::draft::{Draft, Evidence};
use super::model::{MOST_COLUMNS, MOST_TABLES, Notice, Unreadable, as_name, excerpt};
use super::range::Range;
use super::room::Room;

/// A spreadsheet may end every row with empty cells up to its last column.
pub const MOST_WIDTH: usize = 16_384;

/// Rows times columns. Each column is searched from top to bottom, be it ever so empty.
const MOST_AREA: usize = 1_000_000;

#[derive(Default)]
pub struct Grid {
    pub title: Option<String>,
    /// None is empty, or ends with an empty cell.
    pub rows: Vec<Vec<String>>,
    /// That of its longest row.
    pub width: usize,
}

type Cells = [String];

impl Grid {
    pub fn push(&mut self, mut cells: Vec<String>, room: &mut Room) -> Result<(), Unreadable> {
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if cells.len() > MOST_COLUMNS {
            return Err(Unreadable::TooManyColumns);
        }
        room.take(cells.len())?;
        self.width = self.width.max(cells.len());
        if self.width * self.rows.len() > MOST_AREA {
            return Err(Unreadable::TooDense);
        }
        if cells.iter().any(|cell| cell.len() < 2 || !cell.chars().all(|c| "-=:+ ".contains(c))) {
            cells.shrink_to_fit();
            self.rows.push(cells);
        }
        Ok(())
    }

    pub fn drafts(&self) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for rows in self.stacked().into_iter().take(MOST_TABLES + 1) {
            let title = self.title.as_deref().filter(|_| drafts.is_empty());
            match weighted::draft(title, rows) {
                Some(draft) => drafts.push(draft),
                None => drafts.extend(ranged::drafts(title, rows).unwrap_or_else(|| by_column(title, rows))),
            }
        }
        drafts
    }

    /// Parts the tables that stand one below another: after a title or a header, the numbers start again.
    fn stacked(&self) -> Vec<&[Vec<String>]> {
        let mut starts = vec![0];
        let mut last: Option<(usize, Range)> = None;
        for (index, row) in self.rows.iter().enumerate() {
            let Some(range) = filled(row).next().and_then(|cell| readings(cell).first().copied()) else { continue };
            if let Some((above, before)) = last
                && index > above + 1
                && range.from <= before.from
                && (range.from <= 1 || self.rows[above + 1..index].iter().flatten().any(|cell| is_only_die(cell)))
            {
                starts.push(above + 1);
            }
            last = Some((index, range));
        }
        starts.push(self.rows.len());
        starts.windows(2).map(|ends| &self.rows[ends[0]..ends[1]]).collect()
    }
}

/// The ranges that a cell may stand for: one, or a date's, or none.
pub fn readings(cell: &str) -> Vec<Range> {
    Range::of_cell(cell).map_or_else(|| dates::readings(cell), |range| vec![range])
}

pub fn die_of_header(cell: &str) -> Option<Die> {
    Die::in_title(cell).map(|(die, _)| die)
}

pub fn is_only_die(cell: &str) -> bool {
    Die::in_title(cell).is_some_and(|(_, rest)| rest.is_empty())
}

fn cell(row: &Cells, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn filled(row: &Cells) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn width(rows: &[Vec<String>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// A grid with no ranges has a table in each column, under its name.
fn by_column(title: Option<&str>, rows: &[Vec<String>]) -> Vec<Draft> {
    let start = rows.iter().position(|row| filled(row).count() > 1).unwrap_or(0);
    let Some((header, body)) = rows[start..].split_first() else { return Vec::new() };
    let columns = (0..width(rows)).filter(|&column| body.iter().any(|row| !cell(row, column).is_empty()));
    let drafts = columns.map(|column| {
        let name = cell(header, column);
        let mut draft = Draft::titled(if name.is_empty() { title.unwrap_or_default() } else { name });
        draft.notices.extend((draft.die.is_none() && !name.is_empty()).then(|| Notice::TitleTaken(excerpt(name))));
        draft.evidence = if draft.die.is_some() { Evidence::Dice } else { Evidence::Marks };
        body.iter().for_each(|row| draft.push(None, cell(row, column)));
        draft
    });
    let drafts: Vec<_> = drafts.collect();
    if drafts.is_empty() { vec![Draft::faulty(title.and_then(as_name), Unreadable::NoRows)] } else { drafts }
}
