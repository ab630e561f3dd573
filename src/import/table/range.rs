//! The numbers that stand before a row: `7`, `01–04`, `97-00`, `2 or less`, `20+`.

use std::fmt::{self, Display, Formatter};

use unicode_normalization::UnicodeNormalization;

/// Enough for any total of the engine's.
const MOST_DIGITS: usize = 16;
/// No range is written with more bytes.
const MOST_CELL_BYTES: usize = 64;
const THROUGH: [&str; 8] = ["to ", "à ", "bis ", "...", "..", "~", "〜", "～"];
const AND_UP: [&str; 7] = ["or more", "or higher", "or above", "and up", "and above", "ou plus", "et plus"];
const AND_DOWN: [&str; 7] = ["or less", "or lower", "or below", "or fewer", "and below", "ou moins", "et moins"];

/// Both ends count. An open end is `i64::MIN` or `i64::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Range {
    pub from: i64,
    pub to: i64,
}

impl Display for Range {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match (self.from, self.to) {
            (from, to) if from == to => write!(out, "{from}"),
            (i64::MIN, to) => write!(out, "≤{to}"),
            (from, i64::MAX) => write!(out, "{from}+"),
            (from, to) if from <= 0 => write!(out, "{from}..{to}"),
            (from, to) => write!(out, "{from}-{to}"),
        }
    }
}

impl Range {
    pub(super) fn only(number: i64) -> Self {
        Self { from: number, to: number }
    }

    pub(super) fn between(one: i64, other: i64) -> Self {
        Self { from: one.min(other), to: one.max(other) }
    }

    pub(super) fn is_single(self) -> bool {
        self.from == self.to
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.from <= other.to && other.from <= self.to
    }

    /// Whether `next` starts right after it, on an ordinary die or on one that is read as digits.
    pub(super) fn leads_to(self, next: Self) -> bool {
        let carries = self.to > 10 && matches!(self.to % 10, 4 | 6 | 8) && next.from == self.to / 10 * 10 + 11;
        carries || self.to.checked_add(1) == Some(next.from)
    }

    /// From the lowest number that is written to the highest.
    pub(super) fn around(ranges: impl IntoIterator<Item = Self>) -> Option<Self> {
        let ends = ranges.into_iter().flat_map(|range| [range.from, range.to]);
        let written = ends.filter(|end| !matches!(*end, i64::MIN | i64::MAX)).map(Self::only);
        written.reduce(|all, end| Self { from: all.from.min(end.from), to: all.to.max(end.to) })
    }

    /// The range that `text` starts with, which may run backwards, and the rest of the text.
    pub(super) fn leading(text: &str) -> Option<(Self, &str)> {
        for (sign, is_up, step) in [("≤", false, 0), ("<=", false, 0), ("<", false, 1), ("≥", true, 0), (">=", true, 0)]
        {
            if let Some((digits, rest)) = text.strip_prefix(sign).and_then(|rest| digits(rest.trim_start())) {
                let end = value(digits) - step;
                return Some((if is_up { Self::upward(end) } else { Self::downward(end) }, rest));
            }
        }
        let (first, rest) = digits(text)?;
        let from = value(first);
        let spaced = rest.trim_start();
        let after = |words: &[&str]| words.iter().find_map(|word| without_prefix(spaced, word));
        let second = after(&THROUGH).or_else(|| spaced.strip_prefix(is_dash)).and_then(|rest| {
            // Typists write a long dash as two short ones.
            let rest = if from > 0 { rest.trim_start_matches('-') } else { rest };
            digits(rest.trim_start()).filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        });
        if let Some((second, rest)) = second {
            let is_highest = from > 0 && value(second) == 0;
            return Some((Self { from, to: if is_highest { highest(second, from) } else { value(second) } }, rest));
        }
        let plus = rest.strip_prefix('+').filter(|rest| !rest.starts_with(char::is_alphanumeric));
        if let Some(rest) = plus.or_else(|| after(&AND_UP)) {
            return Some((Self::upward(from), rest));
        }
        if let Some(rest) = after(&AND_DOWN).or_else(|| rest.strip_prefix("-:").map(|_| &rest[1..])) {
            return Some((Self::downward(from), rest));
        }
        Self::leading_number(text)
    }

    /// As [`leading`](Self::leading), with any numbers that carry it on after a comma, as in `1,2,3`.
    pub(super) fn leading_list(text: &str) -> Option<(Self, &str)> {
        let (mut range, mut rest) = Self::leading(text)?;
        while let Some((next, after)) = rest.strip_prefix(',').and_then(|rest| Self::leading_number(rest.trim_start()))
            && range.to.checked_add(1) == Some(next.from)
        {
            range.to = next.to;
            rest = after;
        }
        Some((range, rest))
    }

    /// As [`leading`](Self::leading), but for one number alone.
    pub(super) fn leading_number(text: &str) -> Option<(Self, &str)> {
        let (digits, rest) = digits(text)?;
        Some((
            Self::only(if matches!(digits, "00" | "000" | "0000") { highest(digits, 0) } else { value(digits) }),
            rest,
        ))
    }

    /// Reads a cell that holds a range and nothing else.
    pub(super) fn of_cell(cell: &str) -> Option<Self> {
        if cell.len() > MOST_CELL_BYTES || !cell.contains(char::is_numeric) {
            return None;
        }
        // `'1-4` and `="1-4"` are how people keep Excel from making a date.
        let cell: String = cell.nfkc().filter(|c| !"'’=\"%*".contains(*c) || cell.contains(['<', '>'])).collect();
        let cell = without_thousands(cell.trim());
        let (range, rest) = Self::leading(&cell)?;
        match rest.trim() {
            "" | "." | ")" | ".0" | ",0" | ".00" | ",00" => Some(range),
            "-" | "–" if range.is_single() => Some(Self::downward(range.to)),
            rest => {
                // As in `1, 2` and `3 or 4`.
                let next = [",", "/", "or ", "ou "].iter().find_map(|word| rest.strip_prefix(word))?;
                let next = Self::of_cell(next).filter(|next| range.to.checked_add(1) == Some(next.from))?;
                Some(Self { from: range.from, to: next.to })
            }
        }
    }

    fn upward(from: i64) -> Self {
        Self { from, to: i64::MAX }
    }

    fn downward(to: i64) -> Self {
        Self { from: i64::MIN, to }
    }
}

/// Whether these are the numbers of a die, and not amounts such as those of `10 gold` and `1-4 wolves`.
pub fn is_numbering(ranges: &[Range]) -> bool {
    let mut sorted: Vec<_> = ranges.iter().map(|range| Range::between(range.from, range.to)).collect();
    sorted.sort_unstable();
    let pairs = sorted.len().saturating_sub(1);
    let count = |test: fn(Range, Range) -> bool| sorted.windows(2).filter(|pair| test(pair[0], pair[1])).count();
    if sorted.iter().any(|range| !range.is_single()) {
        let is_ascending = ranges.is_sorted_by_key(|range| range.from) && 2 * count(Range::meets) <= pairs + 1;
        let only_touch = ranges.windows(2).all(|pair| pair[0].to <= pair[1].from);
        return is_ascending || only_touch || 2 * count(Range::leads_to) >= pairs;
    }
    let following = 2 * count(Range::leads_to);
    let starts_at_one = ranges.first() == Some(&Range::only(1));
    following > pairs || (following == pairs && starts_at_one && ranges.is_sorted())
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－' | '﹣' | '﹘' | 'ー')
}

fn without_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The digits that `text` starts with, and their sign.
fn digits(text: &str) -> Option<(&str, &str)> {
    let unsigned = text.strip_prefix(['-', '−', '–', '+']).unwrap_or(text);
    let count = unsigned.bytes().take_while(u8::is_ascii_digit).count();
    (1..=MOST_DIGITS).contains(&count).then(|| text.split_at(text.len() - unsigned.len() + count))
}

fn value(digits: &str) -> i64 {
    let size = digits.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0);
    if digits.starts_with(is_dash) { -size } else { size }
}

/// On a die, zeros are the highest face: `00` is 100, and the `0` of `9-0` is 10.
fn highest(zeros: &str, from: i64) -> i64 {
    let mut face = 10_i64.pow(zeros.len() as u32);
    while face < from {
        face *= 10;
    }
    face
}

/// Drops the mark in `1,000`, `1.000` and `1 000`.
fn without_thousands(cell: &str) -> String {
    let is_mark = |at: usize, c: char| {
        let follows_digit = cell[..at].ends_with(|c: char| c.is_ascii_digit());
        ",. ".contains(c) && follows_digit && cell[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == 3
    };
    cell.char_indices().filter(|&(at, c)| !is_mark(at, c)).map(|(_, c)| c).collect()
}
