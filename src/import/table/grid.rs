//! Rows of cells, from a spreadsheet, Markdown or HTML.

use super::dates;
use super::die::Die;
use super::draft::{Draft, Evidence};
use super::model::{Excerpts, MOST_COLUMNS, MOST_PIECES, MOST_TABLES, Notice, Unreadable, as_name, excerpt};
use super::range::{Range, is_dash, is_numbering};

/// A spreadsheet may end every row with empty cells up to its last column.
pub const MOST_WIDTH: usize = 16_384;
/// Columns of ranges that share their texts, such as one for each level. Each is a copy of those texts.
const MOST_SHARING: usize = 8;

/// How many more cells and lines a file may have.
pub struct Room(usize);

impl Room {
    pub fn new() -> Self {
        Self(MOST_PIECES)
    }

    pub fn take(&mut self, pieces: usize) -> Result<(), Unreadable> {
        self.0 = self.0.checked_sub(pieces).ok_or(Unreadable::TooDense)?;
        Ok(())
    }
}

#[derive(Default)]
pub struct Grid {
    pub title: Option<String>,
    /// None is empty, or ends with an empty cell.
    pub rows: Vec<Vec<String>>,
}

type Cells = [String];

impl Grid {
    pub fn push(&mut self, mut cells: Vec<String>, room: &mut Room) -> Result<(), Unreadable> {
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if cells.len() > MOST_COLUMNS {
            return Err(Unreadable::TooManyColumns);
        }
        room.take(cells.len())?;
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
            drafts.extend(with_ranges(title, rows).unwrap_or_else(|| by_column(title, rows)));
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

/// A column of ranges, or two that hold their ends.
struct Numbers {
    columns: std::ops::Range<usize>,
    /// For each row of the grid.
    readings: Vec<Vec<Range>>,
    /// The first row that has a range.
    start: usize,
    die: Option<Die>,
}

impl Numbers {
    fn at(rows: &[Vec<String>], column: usize) -> Option<Self> {
        let of_column = |column: usize| rows.iter().map(move |row| readings(cell(row, column)));
        let mut readings: Vec<_> = of_column(column).collect();
        let start = readings.iter().position(|readings| !readings.is_empty())?;
        let has_words = |row: &&Vec<String>| !cell(row, column).chars().all(is_dash);
        if 2 * first_readings(&readings).len() <= rows[start..].iter().filter(has_words).count() {
            return None;
        }
        let die = rows[..start].iter().rev().take(3).find_map(|row| die_of_header(cell(row, column)));
        let mut columns = column..column + 1;
        let ends = readings.iter().zip(of_column(column + 1)).map(|(from, to)| match (&from[..], &to[..]) {
            ([], _) => Some(Vec::new()),
            ([from], [to]) if from.is_single() && to.is_single() && from.to <= to.to => {
                Some(vec![Range { from: from.from, to: to.to }])
            }
            _ => None,
        });
        if let Some(ends) = ends.collect::<Option<Vec<_>>>()
            && width(rows) > column + 2
            && ends.iter().flatten().any(|range| !range.is_single())
            && follow(&first_readings(&ends))
        {
            readings = ends;
            columns.end += 1;
        }
        restore_serials(&mut readings);
        (die.is_some() || is_numbering(&first_readings(&readings))).then_some(Self { columns, readings, start, die })
    }

    fn span(&self) -> Option<Range> {
        Range::around(first_readings(&self.readings))
    }

    /// Whether it carries on where `other` stops, as in a long table that is printed in two halves.
    fn continues(&self, other: &Self) -> bool {
        other.span().zip(self.span()).is_some_and(|(other, own)| other.leads_to(own))
    }
}

fn first_readings(readings: &[Vec<Range>]) -> Vec<Range> {
    readings.iter().filter_map(|readings| readings.first().copied()).collect()
}

/// Whether most ranges start right after the one above.
fn follow(ranges: &[Range]) -> bool {
    2 * ranges.windows(2).filter(|pair| pair[0].leads_to(pair[1])).count() >= ranges.len().max(2) - 1
}

/// Among small numbers, one in the tens of thousands is a date that lost its format.
fn restore_serials(readings: &mut [Vec<Range>]) {
    let as_date = |range: &Range| if range.is_single() { dates::of_serial(range.from) } else { Vec::new() };
    let ranges = first_readings(readings);
    let serials = ranges.iter().filter(|range| !as_date(range).is_empty()).count();
    if serials <= 12 && ranges.iter().filter(|range| range.from > 1_000).count() == serials {
        for readings in readings {
            if let Some(dates) = readings.first().map(as_date).filter(|dates| !dates.is_empty()) {
                *readings = dates;
            }
        }
    }
}

/// The columns of ranges. Any other column of numbers, such as one of prices, is text.
fn number_columns(rows: &[Vec<String>]) -> Vec<Numbers> {
    let mut found: Vec<Numbers> = Vec::new();
    for column in 0..width(rows) {
        if found.last().is_none_or(|last| last.columns.end <= column) {
            found.extend(Numbers::at(rows, column));
        }
    }
    let first = found.iter().position(|numbers| numbers.die.is_some()).unwrap_or(0);
    let header = |numbers: &Numbers| numbers.start.checked_sub(1).map(|row| cell(&rows[row], numbers.columns.start));
    let mut kept: Vec<Numbers> = Vec::new();
    for numbers in found.into_iter().skip(first) {
        let belongs = |last: &Numbers| {
            let is_alternative = last.columns.end == numbers.columns.start && last.span() == numbers.span();
            let has_texts = numbers.columns.end < width(rows);
            let is_named = numbers.die.is_some() || (header(last).is_some() && header(last) == header(&numbers));
            has_texts && (is_named || is_alternative || numbers.continues(last))
        };
        if kept.last().is_none_or(belongs) {
            kept.push(numbers);
        }
    }
    kept
}

/// A column of ranges with its columns of text.
struct Part<'a> {
    numbers: &'a Numbers,
    texts: Vec<usize>,
    /// Its texts are those of another column of ranges too.
    is_shared: bool,
}

fn with_ranges(title: Option<&str>, rows: &[Vec<String>]) -> Option<Vec<Draft>> {
    let columns = number_columns(rows);
    let is_text = |column: &usize| !columns.iter().any(|numbers| numbers.columns.contains(column));
    let start = columns.iter().map(|numbers| numbers.start).min()?;
    let (head, body) = rows.split_at(start);
    let is_used = |column: &usize| is_text(column) && body.iter().any(|row| !cell(row, *column).is_empty());
    let mut tables: Vec<Vec<Part>> = Vec::new();
    for (index, numbers) in columns.iter().enumerate() {
        let after = (numbers.columns.end..width(rows)).skip_while(|column| !is_text(column)).take_while(is_text);
        let before = 0..if index == 0 { numbers.columns.start } else { 0 };
        let texts: Vec<_> = before.chain(after).filter(is_used).collect();
        let touches =
            |other: &Numbers| other.columns.end == numbers.columns.start || other.columns.start == numbers.columns.end;
        let part = Part { numbers, texts, is_shared: columns.iter().any(touches) };
        match tables.last_mut() {
            _ if part.texts.is_empty() => {}
            Some(parts) if parts.last().is_some_and(|last| numbers.continues(last.numbers)) => parts.push(part),
            _ => tables.push(vec![part]),
        }
    }
    if tables.iter().flatten().filter(|part| part.is_shared).count() > MOST_SHARING {
        return Some(vec![Draft::faulty(title.and_then(as_name), Unreadable::TooManyColumns)]);
    }
    let is_alone = tables.len() == 1;
    let drafts: Vec<_> = tables.iter().map(|parts| draft(title, head, rows, parts, is_alone)).collect();
    if drafts.is_empty() && columns.iter().any(|numbers| numbers.die.is_some()) {
        return Some(vec![Draft::faulty(title.and_then(as_name), Unreadable::NoRows)]);
    }
    (!drafts.is_empty()).then_some(drafts)
}

/// The header, and the title that stands above it or in its place.
fn header_and_title<'a>(title: Option<&'a str>, head: &'a [Vec<String>]) -> (&'a Cells, Option<&'a str>) {
    let is_header = |row: &&Vec<String>| filled(row).count() > 1 || filled(row).any(is_only_die);
    let mut headers = head.iter().filter(is_header);
    let header = headers.clone().rfind(|row| filled(row).any(|cell| die_of_header(cell).is_some()));
    let above = head.iter().find(|row| !is_header(row)).and_then(|row| filled(row).next());
    (
        header.or_else(|| headers.next_back()).map_or(&[], Vec::as_slice),
        above.map(|title| title.trim_start_matches(['#', ' '])).or(title),
    )
}

fn draft(title: Option<&str>, head: &[Vec<String>], rows: &[Vec<String>], parts: &[Part], is_alone: bool) -> Draft {
    let (header, title) = header_and_title(title, head);
    let first = &parts[0];
    let mut draft = title.map(Draft::titled).unwrap_or_default();
    draft.die = first.numbers.die.clone().or(draft.die);
    let own_name = as_name(cell(header, if first.is_shared { first.numbers.columns.start } else { first.texts[0] }));
    draft.name = match (draft.name, own_name) {
        (Some(title), Some(own)) if !is_alone => as_name(&format!("{title}: {own}")),
        (title, own) => title.or(own),
    };

    let mut written = Vec::new();
    let mut readings = Vec::new();
    let mut texts = Vec::new();
    let mut left_out = Excerpts::default();
    for part in parts {
        for (row, ranges) in rows.iter().zip(&part.numbers.readings).skip(head.len()) {
            let number = cell(row, part.numbers.columns.start);
            let text = row_text(header, row, &part.texts);
            if !ranges.is_empty() {
                written.push(number);
                readings.push(ranges.clone());
                texts.push(text);
            } else if row != header && !(number.chars().all(is_dash) && (part.is_shared || text.is_empty())) {
                left_out.add(&format!("{number} {text}"));
            }
        }
    }
    let mut ranges = first_readings(&readings);
    let is_date =
        |index: &usize| first.numbers.columns.len() == 1 && Range::of_cell(written[*index]) != Some(ranges[*index]);
    let dated: Vec<_> = (0..ranges.len()).filter(is_date).collect();
    if let Some(&index) = dated.first() {
        let bounds = draft.die.as_ref().and_then(Die::sides).map(|sides| Range { from: 1, to: sides });
        let is_whole = |ranges: &Vec<Range>| {
            bounds.is_none()
                || Range::around(ranges.clone()) == bounds
                || draft.die.as_ref().and_then(Die::as_digits).is_some()
        };
        match dates::repair(&readings).filter(is_whole) {
            Some(repaired) => ranges = repaired,
            None => draft.fault = Some(Unreadable::Date(excerpt(written[index]))),
        }
        draft
            .notices
            .push(Notice::DatesRepaired(dated.iter().map(|&at| (written[at].to_owned(), ranges[at])).collect()));
    }
    let is_sure = draft.die.is_some() || ranges.iter().any(|range| !range.is_single());
    draft.evidence = if is_sure { Evidence::Dice } else { Evidence::Marks };
    draft.notices.extend(left_out.notice(Notice::LinesLeftOut));
    ranges.into_iter().zip(texts).for_each(|(range, text)| draft.push(Some(range), &text));
    draft
}

/// The first cell, and then each of the others after its header.
fn row_text(header: &Cells, row: &Cells, columns: &[usize]) -> String {
    let mut text = String::new();
    for &column in columns.iter().filter(|column| !cell(row, **column).is_empty()) {
        let words = cell(row, column);
        match as_name(cell(header, column)) {
            _ if text.is_empty() => text.push_str(words),
            _ if words.chars().all(is_dash) => {}
            Some(label) => text.extend([" · ", &label, ": ", words]),
            None => text.extend([", ", words]),
        }
    }
    text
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
