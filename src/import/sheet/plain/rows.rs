//! Splits a plain sheet into rows of cells, whichever sign parts a name from its value.

use super::words;
use crate::import::sheet::{Format, MOST_ENTRIES, Unreadable};

/// Room for a heading, a comment or a blank value beside each entry.
const MOST_ROWS: usize = 5 * MOST_ENTRIES;
const MOST_COLUMNS: usize = 100;
/// Room for the most entries at their longest.
const MOST_BYTES: usize = 2 << 20;

/// No name holds one of these. The last wins a tie.
const SEPARATORS: [char; 6] = ['|', ',', ';', '\t', ':', '='];

/// One cell is a line with no separator. Two are a name and its value, which may be empty.
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//") || !line.contains(char::is_alphanumeric)
}

pub fn of(text: &str) -> Result<(Vec<Row>, Format), Unreadable> {
    if text.len() > MOST_BYTES {
        return Err(Unreadable::NotASheet);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = || text.lines().map(str::trim).filter(|line| !is_comment(line));
    if lines().count() > MOST_ROWS {
        return Err(Unreadable::TooManyEntries);
    }
    let firsts: Vec<_> = lines().filter_map(first_separator).collect();
    match SEPARATORS.into_iter().max_by_key(|&separator| firsts.iter().filter(|&&first| first == separator).count()) {
        Some('=' | ':') | None => Ok((typed(&text), Format::Text)),
        Some(separator) => Ok((spreadsheet(&text, separator as u8)?, Format::Spreadsheet)),
    }
}

/// Tabs may only line up the `=`, and a name as people write it may hold a comma.
fn first_separator(line: &str) -> Option<char> {
    let spaced =
        line.split_once('=').filter(|(name, _)| name.ends_with([' ', '\t']) && !name.contains(char::is_numeric));
    let unquoted = line.strip_prefix('"').and_then(|rest| rest.split_once('"')).map_or(line, |(_, rest)| rest);
    spaced.map(|_| '=').or_else(|| unquoted.chars().find(|c| SEPARATORS.contains(c)))
}

fn typed(text: &str) -> Vec<Row> {
    let lines = text.lines().map(str::trim).zip(1..).filter(|(text, _)| text.contains(char::is_alphanumeric));
    let row = |(text, line): (&str, usize)| {
        let cells = match text.split_once(['=', ':', '＝', '：']) {
            Some((name, value)) if !is_comment(text) => vec![name.trim().to_owned(), value.trim().to_owned()],
            _ => vec![text.to_owned()],
        };
        Row { line, cells }
    };
    lines.map(row).collect()
}

fn spreadsheet(text: &str, separator: u8) -> Result<Vec<Row>, Unreadable> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut columns = None;
    // The reader's own count of lines stops short after an empty one.
    let mut line = 1;
    let mut counted = 0;
    for record in reader.records() {
        let record = record.map_err(|_| Unreadable::NotASheet)?;
        let start = record.position().map_or(counted, |position| position.byte() as usize);
        let start = start + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        let cells: Vec<_> = record.iter().take(MOST_COLUMNS).map(cell).collect();
        if !cells.iter().any(|cell| cell.contains(char::is_alphanumeric)) || cells[0].starts_with("sep=") {
            continue;
        }
        if let Some(header) = words::header(&cells) {
            columns = Some((header, cells.len()));
        } else {
            rows.push(Row { line, cells: chosen(cells, columns) });
        }
    }
    Ok(rows)
}

/// An apostrophe keeps Excel from reading `+5` as a sum.
fn cell(text: &str) -> String {
    let text = text.trim();
    text.strip_prefix('\'').filter(|rest| rest.starts_with(['+', '-', '='])).unwrap_or(text).replace('\n', " ")
}

/// `columns` are those that a header named, and how many it had.
fn chosen(cells: Vec<String>, columns: Option<([usize; 2], usize)>) -> Vec<String> {
    let width = cells.len();
    let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).cloned().collect();
    match columns {
        _ if filled[0].starts_with(['#', '[']) || width == 1 => vec![filled[0].clone()],
        // More cells than the header has mean a comma within a value.
        Some((places, header_width)) if cells.iter().skip(header_width).all(String::is_empty) => {
            let pair = places.map(|place| cells.get(place).cloned().unwrap_or_default());
            if pair[0].is_empty() { vec![filled.join(" ")] } else { pair.into() }
        }
        _ if filled.len() == 1 => vec![filled[0].clone(), String::new()],
        _ => filled,
    }
}
