//! A grid whose rows have weights in place of ranges.

use super::numbers::Numbers;
use super::ranged::row_text;
use super::{cell, filled, width};
use crate::engine::command::key;
use crate::import::table::draft::{Draft, Evidence};
use crate::import::table::model::{Excerpts, Notice, Unreadable, as_name, excerpt};
use crate::import::table::range::Range;

const HEADERS: [&str; 8] = ["weight", "weights", "weighting", "poids", "ponderation", "gewicht", "gewichtung", "peso"];

/// `None` unless a column of numbers has such a header. Beside ranges, it is what the things weigh, and stays text.
pub fn draft(title: Option<&str>, rows: &[Vec<String>]) -> Option<Draft> {
    let start = rows.iter().position(|row| filled(row).count() > 1)?;
    let (header, body) = rows[start..].split_first()?;
    let weights = header.iter().position(|name| as_name(name).is_some_and(|name| HEADERS.contains(&&*key(&name))))?;
    let is_number = |row: &&Vec<String>| number(cell(row, weights)).is_some();
    let others: Vec<_> = (0..width(rows)).filter(|&column| column != weights).collect();
    if 2 * body.iter().filter(is_number).count() <= body.len()
        || others.iter().any(|&column| Numbers::at(rows, column).is_some())
    {
        return None;
    }
    let above = rows[..start].iter().find_map(|row| filled(row).next());
    let first_header = others.iter().map(|&column| cell(header, column)).find(|name| !name.is_empty());
    let mut draft = Draft::titled(above.or(title).or(first_header).unwrap_or_default());
    // A die in the title would give the rows other chances than their weights do.
    draft.die = None;
    draft.evidence = Evidence::Marks;
    draft.notices.push(Notice::Weights(excerpt(&header[weights])));
    let mut left_out = Excerpts::default();
    let mut from = 1;
    for row in body {
        let text = row_text(header, row, &others);
        let whole = number(cell(row, weights)).filter(|weight| weight.fract() == 0.0 && (0.0..1e9).contains(weight));
        match whole.map(|weight| weight as i64) {
            // A last row may hold only the sum of the weights.
            _ if text.is_empty() => left_out.add(cell(row, weights)),
            Some(0) => left_out.add(&text),
            Some(weight) => {
                draft.push(Some(Range { from, to: from + weight - 1 }), &text);
                from += weight;
            }
            None => _ = draft.fault.get_or_insert_with(|| Unreadable::BadWeight(excerpt(&text))),
        }
    }
    draft.notices.extend(left_out.notice(Notice::LinesLeftOut));
    Some(draft)
}

fn number(cell: &str) -> Option<f64> {
    // `1,000` and `1.000` are a thousand, as they are in a range.
    let whole = Range::of_cell(cell).filter(|range| range.is_single()).map(|range| range.from as f64);
    whole.or_else(|| cell.trim_end_matches(['%', ' ']).replace(',', ".").parse().ok())
}
