//! A table as its file has it, and the checks that are the same for every form.

use super::die::{self, Die};
use super::model::{Found, MOST_ROW_CHARS, MOST_ROWS, Notice, Row, Unreadable, as_name, excerpt, tidy};
use super::range::Range;
use crate::engine::odds::Budget;

#[derive(Default)]
pub struct Draft {
    pub name: Option<String>,
    pub die: Option<Die>,
    /// Either all have a range, or none has.
    pub rows: Vec<(Option<Range>, String)>,
    pub notices: Vec<Notice>,
    pub fault: Option<Unreadable>,
    pub evidence: Evidence,
}

/// How plainly a part of a document is a random table.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Lines of words, which may be prose.
    #[default]
    Lines,
    /// Numbers, bullets or cells.
    Marks,
    /// A die or ranges.
    Dice,
}

impl Draft {
    /// Takes the name and the die from a title such as `d12 Rumours` or `Table: Loot (2d6)`.
    pub fn titled(title: &str) -> Self {
        let (die, rest) = Die::in_title(title).map_or((None, title.to_owned()), |(die, rest)| (Some(die), rest));
        let name = ["Table:", "Table-", "Table –"].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(&rest);
        Self { name: as_name(name.trim_end_matches(':')), die, ..Self::default() }
    }

    pub fn faulty(name: Option<String>, fault: Unreadable) -> Self {
        Self { name, fault: Some(fault), evidence: Evidence::Marks, ..Self::default() }
    }

    /// A row past a limit makes the table faulty, and no more of it is kept.
    pub fn push(&mut self, range: Option<Range>, text: &str) {
        if self.fault.is_some() {
            return;
        }
        let text = tidy(text);
        if self.rows.len() == MOST_ROWS {
            self.fault = Some(Unreadable::TooManyRows);
        } else if text.chars().count() > MOST_ROW_CHARS {
            self.fault = Some(Unreadable::RowTooLong(excerpt(&text)));
        } else if range.is_some() || !text.is_empty() {
            self.rows.push((range, text));
        }
    }

    pub fn settle(self, asked: Option<&Die>, budget: &Budget) -> Result<Found, Unreadable> {
        let Self { name, die, rows, mut notices, fault, .. } = self;
        fault.map_or(Ok(()), Err)?;
        if rows.iter().all(|(_, text)| text.is_empty()) {
            return Err(Unreadable::NoRows);
        }
        let named = asked.cloned().or(die);
        let written: Option<Vec<_>> = rows.iter().map(|(range, _)| *range).collect();
        let (die, ranges) = match written {
            Some(ranges) => with_ranges(named, ranges, &mut notices)?,
            None => without_ranges(named, rows.len(), budget, &mut notices)?,
        };
        let mut rows: Vec<_> = ranges.into_iter().zip(rows).map(|(range, (_, text))| (range, text)).collect();
        rows.sort_by_key(|(range, _)| range.from);
        let empty = rows.extract_if(.., |(_, text)| text.is_empty()).map(|(range, _)| range).collect();
        note(&mut notices, Notice::EmptyRows, empty);

        let ranges: Vec<_> = rows.iter().map(|(range, _)| *range).collect();
        let span = Range::around(ranges.iter().copied()).ok_or(Unreadable::NoRows)?;
        let totals = die.totals(budget);
        match &totals {
            Some(totals) => check(&ranges, totals, die.bounds(), &mut notices),
            None => notices.push(Notice::Unchecked),
        }
        let totals = totals.unwrap_or_else(|| vec![die.bounds()]);
        if !ranges.iter().any(|range| is_within_reach(*range, &totals)) {
            return Err(Unreadable::WrongDie { dice: die.text, span });
        }
        let reach = Range::around(totals).unwrap_or(span);
        let rows = rows.into_iter().map(|(Range { from, to }, text)| Row {
            from: if from == i64::MIN { reach.from.min(to) } else { from },
            to: if to == i64::MAX { reach.to.max(from) } else { to },
            text,
        });
        let mut rows: Vec<_> = rows.collect();
        // A row that was open at its start may now start after another.
        rows.sort_by_key(|row| row.from);
        Ok(Found { name, dice: die.text, rows, notices })
    }
}

fn note(notices: &mut Vec<Notice>, kind: fn(Vec<Range>) -> Notice, ranges: Vec<Range>) {
    notices.extend((!ranges.is_empty()).then(|| kind(ranges)));
}

fn with_ranges(
    named: Option<Die>,
    mut ranges: Vec<Range>,
    notices: &mut Vec<Notice>,
) -> Result<(Die, Vec<Range>), Unreadable> {
    let mut reversed = Vec::new();
    for range in ranges.iter_mut().filter(|range| range.from > range.to) {
        *range = Range::between(range.from, range.to);
        reversed.push(*range);
    }
    note(notices, Notice::Reversed, reversed);
    // A d10 shows its highest face as 0.
    if let [.., above, last] = &mut ranges[..]
        && above.to == 9
        && *last == Range::only(0)
    {
        *last = Range::only(10);
    }
    let span = Range::around(ranges.iter().copied()).ok_or(Unreadable::NoRows)?;
    let likely = || Die::likely(span).ok_or_else(|| Unreadable::BadDice(format!("1d{}", span.to - span.from + 1)));
    let is_open = ranges.iter().any(|range| range.from == i64::MIN || range.to == i64::MAX);
    let assumed = match named {
        Some(die) => match die.as_digits() {
            Some((digits, lowest)) if span.from >= lowest => return Ok((digits, ranges)),
            // The faces of this die are counted from 0.
            _ if !die.is_exact && !is_open && span.from == 0 && die.sides() == Some(span.to + 1) => likely()?,
            _ => return Ok((die, ranges)),
        },
        None if matches!(span.from, 0 | 1) && !is_open => likely()?,
        None => {
            // Such rows as `6-`, `7-9` and `10+` most often belong to 2d6.
            let is_move = is_open && span.from > 1 && span.to <= 12;
            return Err(Unreadable::WhichDie { span, likely: if is_move { "2d6".into() } else { likely()?.text } });
        }
    };
    notices.push(Notice::DieAssumed(assumed.text.clone()));
    Ok((assumed, ranges))
}

/// Gives the rows the die's totals in order.
fn without_ranges(
    named: Option<Die>,
    rows: usize,
    budget: &Budget,
    notices: &mut Vec<Notice>,
) -> Result<(Die, Vec<Range>), Unreadable> {
    if rows == 1 {
        notices.push(Notice::OneRow);
    }
    let die = named.map_or_else(|| Die::required(&format!("1d{rows}")), Ok)?;
    let fits = |digits: &Die| digits.totals(budget).is_some_and(|totals| die::count(&totals) >= rows as i64);
    let die = die.as_digits().map(|(digits, _)| digits).filter(fits).unwrap_or(die);
    let totals = die.totals(budget).ok_or_else(|| Unreadable::BadDice(die.text.clone()))?;
    let beyond = totals.last().map_or(1, |run| run.to + 1)..;
    let numbers = totals.iter().flat_map(|run| run.from..=run.to).chain(beyond);
    Ok((die, numbers.take(rows).map(Range::only).collect()))
}

/// Compares the rows, which are in order, with the totals that the die can give.
fn check(rows: &[Range], totals: &[Range], bounds: Range, notices: &mut Vec<Notice>) {
    let mut gaps = Vec::new();
    let mut overlaps: Vec<Range> = Vec::new();
    let mut covered = i64::MIN;
    for row in rows {
        if row.from > covered.saturating_add(1) {
            gaps.push(Range { from: covered + 1, to: row.from - 1 });
        } else if row.from <= covered {
            let shared = Range { from: row.from, to: row.to.min(covered) };
            match overlaps.last_mut() {
                Some(last) if shared.from <= last.to.saturating_add(1) => last.to = last.to.max(shared.to),
                _ => overlaps.push(shared),
            }
        }
        covered = covered.max(row.to);
    }
    let mut rolled_gaps = rolled(&gaps, totals);
    if covered < bounds.to {
        // The list of an exploding die's totals stops somewhere, and the totals do not.
        let mut beyond = rolled(&[Range { from: covered + 1, to: bounds.to }], totals);
        if bounds.to == i64::MAX {
            beyond = vec![Range { from: beyond.first().map_or(covered + 1, |gap| gap.from), to: i64::MAX }];
        }
        rolled_gaps.extend(beyond);
    }
    note(notices, Notice::Gaps, rolled_gaps);
    note(notices, Notice::Overlaps, rolled(&overlaps, totals));
    note(notices, Notice::OutOfReach, rows.iter().copied().filter(|row| !is_within_reach(*row, totals)).collect());
}

/// The parts of `ranges` that can be rolled.
fn rolled(ranges: &[Range], totals: &[Range]) -> Vec<Range> {
    let parts = ranges.iter().flat_map(|range| {
        let runs = totals[totals.partition_point(|run| run.to < range.from)..].iter();
        runs.take_while(|run| run.meets(*range))
            .map(|run| Range { from: run.from.max(range.from), to: run.to.min(range.to) })
    });
    parts.collect()
}

fn is_within_reach(range: Range, totals: &[Range]) -> bool {
    totals.get(totals.partition_point(|run| run.to < range.from)).is_some_and(|run| run.meets(range))
}
