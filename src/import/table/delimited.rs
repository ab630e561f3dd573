//! CSV, with whichever separator the spreadsheet's country uses.

use super::grid::{self, Grid};
use super::markdown;
use super::model::{Unreadable, tidy};
use super::range::is_numbering;
use super::room::Room;

pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// How much of a file shows which separator it has.
const SAMPLE_BYTES: usize = 64 << 10;
const SAMPLE_ROWS: usize = 300;

/// How a text falls into cells at one separator.
pub struct Fit {
    pub separator: char,
    /// It parts ranges from texts, and the ranges come first.
    pub has_leading_ranges: bool,
    /// The rows that have a range and a text.
    ranged: usize,
    /// The rows that have several cells.
    parted: usize,
}

/// The separator that makes a table of `text`, if any does.
pub fn fit(text: &str) -> Option<Fit> {
    let (stated, text) = stated_separator(text);
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let fits = SEPARATORS.into_iter().filter(|separator| stated.is_none_or(|stated| stated == *separator));
    let fits = fits.filter_map(|separator| fit_of(sample, separator, stated.is_some()));
    fits.rev().max_by_key(|fit| (fit.ranged, fit.parted))
}

/// Excel heeds a first line such as `sep=;`.
fn stated_separator(text: &str) -> (Option<char>, &str) {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let stated = first.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.chars().next());
    stated.filter(|stated| SEPARATORS.contains(stated)).map_or((None, text), |stated| (Some(stated), rest))
}

fn fit_of(sample: &str, separator: char, is_stated: bool) -> Option<Fit> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    _ = each_row(sample, separator, false, |cells| {
        rows.extend((rows.len() < SAMPLE_ROWS && cells.iter().any(|cell| !cell.is_empty())).then_some(cells));
        Ok(())
    });
    let filled = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
    let mut leading = Vec::new();
    let mut ranged = 0;
    for row in rows.iter().filter(|row| filled(row) > 1) {
        let mut ranges = row.iter().filter(|cell| !cell.is_empty()).map(|cell| grid::readings(cell).first().copied());
        let first = ranges.next().flatten();
        ranged += usize::from(first.is_some() || ranges.any(|range| range.is_some()));
        leading.extend(first);
    }
    // The comma of `2,000 gold` parts nothing.
    let is_thousands =
        |row: &Vec<String>| row.get(1).is_some_and(|cell| cell.starts_with("000") || cell.starts_with("500 "));
    if separator == ',' && 2 * rows.iter().filter(|row| is_thousands(row)).count() > ranged.max(1) {
        return None;
    }
    let has_header = rows.iter().take(5).flatten().any(|cell| grid::die_of_header(cell).is_some());
    let is_most = |count: usize| count > 0 && 2 * count + 2 * usize::from(has_header) >= rows.len();
    let restarts = leading.iter().skip(1).position(|range| range.from == 1).map_or(leading.len(), |before| before + 1);
    let has_leading_ranges = is_most(leading.len()) && (has_header || is_numbering(&leading[..restarts]));

    // A spreadsheet parts every row, and puts no space after a comma. A sentence does neither.
    let parted = rows.iter().filter(|row| row.len() > 1).count();
    let spaced = sample.matches(&format!("{separator} ")).count();
    let is_prose = matches!(separator, ',' | ';') && 2 * spaced > sample.matches(separator).count();
    let has_columns = 2 * parted > rows.len() && rows.iter().filter(|row| filled(row) > 1).count() > 1;
    let is_headed = is_most(if is_prose { ranged } else { parted })
        && rows.iter().take(5).any(|row| filled(row) > 1 && row.iter().any(|cell| grid::is_only_die(cell)));
    (is_stated || has_leading_ranges || is_headed || (has_columns && !is_prose)).then_some(Fit {
        separator,
        has_leading_ranges,
        ranged: if has_leading_ranges { SAMPLE_ROWS + leading.len() } else { ranged },
        parted,
    })
}

pub fn grid(text: &str, separator: char, room: &mut Room) -> Result<Grid, Unreadable> {
    let mut grid = Grid::default();
    each_row(stated_separator(text).1, separator, true, |cells| {
        grid.push(cells.iter().map(|cell| markdown::words(cell, false)).collect(), room)
    })?;
    Ok(grid)
}

/// The cells of a spreadsheet of one column, if some are in quotes because they hold a separator or a line break.
pub fn one_column(text: &str, room: &mut Room) -> Option<Vec<String>> {
    [',', ';'].into_iter().find_map(|separator| {
        let is_quoted = text.starts_with('"') || text.contains("\n\"");
        let is_padded = text.lines().all(|line| line.is_empty() || line.ends_with(separator));
        ((is_quoted || is_padded) && quoting(text, separator) == Quoting::Sound).then_some(())?;
        let rows = grid(text, separator, room).ok()?.rows;
        let cells: Vec<_> = rows.into_iter().map(|row| <[String; 1]>::try_from(row).ok()).collect::<Option<_>>()?;
        // Otherwise the quotes are those of speech.
        let is_needed =
            text.contains([separator, '\t']) || text.contains("\"\"") || cells.len() < text.trim().lines().count();
        let is_all = text.lines().all(|line| line.is_empty() || line.starts_with('"'));
        (is_needed || is_all).then(|| cells.concat())
    })
}

fn each_row(
    text: &str,
    separator: char,
    is_whole: bool,
    mut take: impl FnMut(Vec<String>) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    // People who type CSV put a space before a quoted cell.
    let spaced = format!("{separator} \"");
    let tight = format!("{separator}\"");
    let closed_up = (text.contains(&spaced) && !text.contains(&tight)).then(|| text.replace(&spaced, &tight));
    let text = closed_up.as_deref().filter(|text| quoting(text, separator) == Quoting::Sound).unwrap_or(text);
    let quoting = quoting(text, separator);
    if is_whole && quoting == Quoting::Unclosed {
        return Err(Unreadable::Cut);
    }
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator as u8).quoting(quoting != Quoting::Speech);
    if text.split('\n').any(|line| line.matches(separator).count() > grid::MOST_WIDTH) {
        return Err(Unreadable::TooManyColumns);
    }
    builder
        .from_reader(text.as_bytes())
        .records()
        .flatten()
        .try_for_each(|record| take(record.iter().map(tidy).collect()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    Sound,
    /// Some cell goes on after its closing quote, as in `"Halt," he says`, so quotes are text.
    Speech,
    Unclosed,
}

/// The `csv` crate would read the last two without a word, and lose quotes or rows.
fn quoting(text: &str, separator: char) -> Quoting {
    let parts = |c: char| c == separator || c == '\n' || c == '\r';
    let mut chars = text.chars().peekable();
    let mut starts_cell = true;
    while let Some(c) = chars.next() {
        if starts_cell && c == '"' {
            loop {
                if !chars.any(|c| c == '"') {
                    return Quoting::Unclosed;
                }
                if chars.next_if_eq(&'"').is_none() {
                    break;
                }
            }
            while chars.next_if(|c| *c == ' ').is_some() {}
            if chars.peek().is_some_and(|c| !parts(*c)) {
                return Quoting::Speech;
            }
        }
        starts_cell = parts(c);
    }
    Quoting::Sound
}
