//! A table's die: found in a title or a header, or guessed from the rows.

use super::model::{Unreadable, excerpt};
use super::range::Range;
use crate::engine::notation::typed::{self, NoNames};
use crate::engine::notation::{Expr, Span};
use crate::engine::odds::{self, Budget};

/// The most words of a die within a title, as in `d12 + d8 + 1`.
const MOST_WORDS: usize = 5;

#[derive(Clone, Debug)]
pub struct Die {
    pub text: String,
    expr: Expr,
    /// It was not picked out of a title or a header, so it means just what it says.
    pub is_exact: bool,
}

impl Die {
    /// Reads a text that is dice and nothing else.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim();
        let is_percentile = ["%", "d00", "1d00"].iter().any(|spelling| text.eq_ignore_ascii_case(spelling));
        let text = if is_percentile { "d100" } else { text };
        typed::check_length(text).ok()?;
        let reading = typed::read(text, Span::all(text), &mut NoNames).ok()?;
        let formula = reading.formula;
        let is_dice = reading.label.is_none() && formula.check.is_none() && !formula.expr.pools().is_empty();
        // A bare `d66` means two digits to most people, so the rows must decide.
        let is_exact = !text.starts_with(char::is_alphabetic);
        is_dice.then(|| Self { text: formula.to_string(), expr: formula.expr, is_exact })
    }

    pub fn asked(dice: Option<&str>) -> Result<Option<Self>, Unreadable> {
        dice.filter(|dice| !dice.trim().is_empty()).map(Self::required).transpose()
    }

    pub fn required(text: &str) -> Result<Self, Unreadable> {
        Self::of(text).ok_or_else(|| Unreadable::BadDice(excerpt(text)))
    }

    /// The die that a title starts with, ends with or has in brackets, and the rest of the title.
    pub fn in_title(title: &str) -> Option<(Self, String)> {
        let words: Vec<_> = title.split_whitespace().take(200).collect();
        let at = |start: usize, end: usize| {
            let text = words[start..end].join(" ");
            let is_bracketed = text.starts_with(['(', '[']) && text.trim_end_matches([':', '.']).ends_with([')', ']']);
            let bare = text.trim_matches(|c: char| "()[]:,.".contains(c));
            let is_placed = start == 0 || end == words.len() || is_bracketed;
            let die = (is_placed && starts_like_dice(bare)).then(|| Self::of(bare))??;
            let rest = [&words[..start], &words[end..]].concat().join(" ");
            Some((Self { is_exact: false, ..die }, rest.trim_matches(|c: char| " :-–—".contains(c)).to_owned()))
        };
        let mut starts =
            (0..words.len()).filter(|&start| starts_like_dice(words[start].trim_start_matches(['(', '['])));
        let longest =
            |start: usize| (start + 1..=words.len().min(start + MOST_WORDS)).rev().find_map(|end| at(start, end));
        starts.by_ref().take(3).find_map(longest)
    }

    /// The die whose totals are those of `span`.
    pub fn likely(span: Range) -> Option<Self> {
        let Range { from, to } = span;
        let sum = (2..=10).contains(&from) && to % from == 0 && matches!(to / from, 2..=4 | 6 | 8 | 10 | 12 | 20 | 100);
        let sides = to - from + 1;
        Self::of(&match digit_dice(to) {
            Some((dice, lowest)) if lowest == from => dice,
            _ if from == 1 => format!("1d{to}"),
            _ if sum => format!("{from}d{}", to / from),
            _ if from == -to && (2..=4).contains(&to) => format!("{to}dF"),
            _ => format!("1d{sides}{:+}", from - 1),
        })
    }

    /// The number of faces, if this is one plain die.
    pub fn sides(&self) -> Option<i64> {
        self.text.strip_prefix("1d")?.parse().ok()
    }

    /// `d66` or `d666` as dice that are read as digits, and their lowest total.
    pub fn as_digits(&self) -> Option<(Self, i64)> {
        let (dice, lowest) = digit_dice(self.sides().filter(|_| !self.is_exact)?)?;
        Some((Self::of(&dice)?, lowest))
    }

    /// The runs of totals that can be rolled, ascending. `None` if they cost too much to list.
    pub fn totals(&self, budget: &Budget) -> Option<Vec<Range>> {
        if let Some(sides) = self.sides() {
            return Some(vec![Range { from: 1, to: sides }]);
        }
        let mut runs: Vec<Range> = Vec::new();
        for (total, _) in odds::table(&self.expr, budget)?.rows() {
            match runs.last_mut() {
                Some(run) if run.to + 1 == total => run.to = total,
                _ => runs.push(Range::only(total)),
            }
        }
        Some(runs)
    }

    pub fn bounds(&self) -> Range {
        let bounds = self.expr.bounds();
        Range { from: bounds.low.unwrap_or(i64::MIN), to: bounds.high.unwrap_or(i64::MAX) }
    }

    /// Whether a list of this many rows has one for each total.
    pub fn suits(&self, rows: usize) -> bool {
        let has = |die: &Self| die.totals(&Budget::instant()).is_some_and(|runs| count(&runs) == rows as i64);
        has(self) || self.as_digits().is_some_and(|(digits, _)| has(&digits))
    }
}

pub fn count(runs: &[Range]) -> i64 {
    runs.iter().map(|run| run.to - run.from + 1).sum()
}

/// A quick guess at [`Die::in_title`], for every line of a list.
pub fn may_have_die(title: &str) -> bool {
    let words = title.split_whitespace();
    let ends = words.clone().next().into_iter().chain(words.clone().next_back());
    let bracketed = words.filter(|word| word.starts_with(['(', '[']) && !word.starts_with("[["));
    ends.chain(bracketed).any(|word| starts_like_dice(word.trim_start_matches(['(', '['])))
}

/// A quick test, which spares the engine most words.
pub fn starts_like_dice(text: &str) -> bool {
    let sides = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['d', 'D', 'w', 'W']);
    let sides = sides.map(|sides| sides.strip_prefix('d').unwrap_or(sides));
    let is_fudge = |sides: &str| text.starts_with(|c: char| c.is_ascii_digit()) && sides.starts_with(['f', 'F']);
    text == "%"
        || sides.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit() || c == '%') || is_fudge(sides))
}

/// The dice whose digits run up to `highest`, such as 66, and their lowest total.
fn digit_dice(highest: i64) -> Option<(String, i64)> {
    match highest {
        33 | 44 | 46 | 66 | 68 | 88 => Some((format!("dd{highest}"), 11)),
        444 | 666 | 888 => Some((format!("1d{0} * 100 + 1d{0} * 10 + 1d{0}", highest % 10), 111)),
        _ => None,
    }
}
