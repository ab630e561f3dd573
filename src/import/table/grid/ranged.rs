//! The tables of a grid that has columns of ranges.

use super::numbers::{Numbers, first_readings, number_columns};
use super::{Cells, cell, die_of_header, filled, is_only_die, width};
use crate::import::table::dates;
use crate::import::table::die::Die;
use crate::import::table::draft::{Draft, Evidence};
use crate::import::table::model::{Excerpts, Notice, Unreadable, as_name, excerpt};
use crate::import::table::range::{Range, is_dash};
use crate::import::table::room::MOST_ABOVE;

/// Columns of ranges that share their texts, such as one for each level. Each is a copy of those texts.
const MOST_SHARING: usize = 8;

/// A column of ranges with its columns of text.
struct Part<'a> {
    numbers: &'a Numbers,
    texts: Vec<usize>,
    /// Its texts are those of another column of ranges too.
    is_shared: bool,
}

/// `None` if it has none.
pub fn drafts(title: Option<&str>, rows: &[Vec<String>]) -> Option<Vec<Draft>> {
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
    let (header, own_title) = header_and_title(title, head);
    let drafts: Vec<_> = tables.iter().map(|parts| draft(own_title, header, rows, start, parts, is_alone)).collect();
    if drafts.is_empty() && columns.iter().any(|numbers| numbers.die.is_some()) {
        return Some(vec![Draft::faulty(title.and_then(as_name), Unreadable::NoRows)]);
    }
    (!drafts.is_empty()).then_some(drafts)
}

/// The header, and the title that stands above it or in its place.
fn header_and_title<'a>(title: Option<&'a str>, head: &'a [Vec<String>]) -> (&'a Cells, Option<&'a str>) {
    let is_header = |row: &&Vec<String>| filled(row).count() > 1 || filled(row).any(is_only_die);
    let mut headers = head[head.len().saturating_sub(MOST_ABOVE)..].iter().filter(is_header);
    let header = headers.clone().rfind(|row| filled(row).any(|cell| die_of_header(cell).is_some()));
    let above = head.iter().take(MOST_ABOVE).find(|row| !is_header(row)).and_then(|row| filled(row).next());
    (
        header.or_else(|| headers.next_back()).map_or(&[], Vec::as_slice),
        above.map(|title| title.trim_start_matches(['#', ' '])).or(title),
    )
}

/// `start` is the first of the `rows` that has a range.
fn draft(
    title: Option<&str>,
    header: &Cells,
    rows: &[Vec<String>],
    start: usize,
    parts: &[Part],
    is_alone: bool,
) -> Draft {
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
        for (row, ranges) in rows.iter().zip(&part.numbers.readings).skip(start) {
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
pub fn row_text(header: &Cells, row: &Cells, columns: &[usize]) -> String {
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
