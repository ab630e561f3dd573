//! Finds the columns of a grid that number its rows.

use super::{cell, die_of_header, readings, width};
use crate::import::table::dates;
use crate::import::table::die::Die;
use crate::import::table::range::{Range, is_dash, is_numbering};

/// A column of ranges, or two that hold their ends.
pub struct Numbers {
    pub columns: std::ops::Range<usize>,
    /// For each row of the grid.
    pub readings: Vec<Vec<Range>>,
    /// The first row that has a range.
    pub start: usize,
    pub die: Option<Die>,
}

impl Numbers {
    pub fn at(rows: &[Vec<String>], column: usize) -> Option<Self> {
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
    pub fn continues(&self, other: &Self) -> bool {
        other.span().zip(self.span()).is_some_and(|(other, own)| other.leads_to(own))
    }
}

pub fn first_readings(readings: &[Vec<Range>]) -> Vec<Range> {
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
pub fn number_columns(rows: &[Vec<String>]) -> Vec<Numbers> {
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
