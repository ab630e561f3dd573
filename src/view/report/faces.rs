//! How often each face came up, beside how often it should have: a table with bars for each size of die.

use std::io::{self, Write};

use super::write_lines;
use crate::app::{Audit, Row};
use crate::audit::statistics::SizeReport;
use crate::view::audit::{MOST_FLAGS, by_interest, die_title, rows, verdict};
use crate::view::text::small;
use crate::view::{Lines, Locale, Text, frequencies, rich, t};

/// A session can roll thousands of odd sizes, once each.
const MOST_SIZES: usize = 30;
/// Each card of a deck is drawn with a die of another size, and a table for each would say nothing.
const FEWEST_DRAWS: u64 = 5;

pub fn write(locale: Locale, audit: &Audit, out: &mut impl Write) -> io::Result<()> {
    write_lines(&verdict::bias(locale, audit, MOST_FLAGS), out)?;
    let sizes = by_interest(audit);
    let worth_a_table = sizes.iter().enumerate().filter(|(index, size)| *index == 0 || size.draws >= FEWEST_DRAWS);
    let shown: Vec<_> = worth_a_table.take(MOST_SIZES).collect();
    for &(index, size) in &shown {
        let open = if index == 0 { " open" } else { "" };
        writeln!(out, "<details{open}><summary>{}</summary>", Text::from(die_title(locale, size)).html())?;
        write_table(locale, size, out)?;
        writeln!(out, "<p>{}</p></details>", small(verdict::reach(locale, size)).html())?;
    }
    let left_out = sizes.len() - shown.len();
    let notes = [
        (left_out > 0).then(|| t!(locale, "report-more-sizes", n = left_out)),
        (!sizes.is_empty()).then(|| format!("{} {}", t!(locale, "report-bars"), t!(locale, "usual-range"))),
    ];
    write_lines(&notes.into_iter().flatten().map(small).collect::<Lines>(), out)
}

fn write_table(locale: Locale, size: &SizeReport, out: &mut impl Write) -> io::Result<()> {
    let headings = ["column-face", "column-seen", "column-expected", "column-usual"]
        .map(|id| format!("<th scope=\"col\">{}</th>", rich!(locale, id).html()));
    writeln!(out, "<table class=\"faces\"><tr>{}</tr>", headings.concat())?;
    let longest = size.groups.iter().map(|group| group.expected.max(group.observed as f64)).fold(1.0, f64::max);
    let percent = |count: f64| (100.0 * count / longest).round();
    for Row { values, count } in rows(size) {
        let Some(expected) = count.expected else { continue };
        let bar = format!("--seen:{}%;--expected:{}%", percent(count.observed as f64), percent(expected.mean));
        let (low, high) = expected.usual;
        writeln!(
            out,
            "<tr><th scope=\"row\">{}</th><td class=\"bar\" style=\"{bar}\"><span>{}{}</span></td><td>{}</td><td>{low}–{high}</td></tr>",
            frequencies::run(&values),
            frequencies::mark(count).unwrap_or_default(),
            count.observed,
            Text::from(frequencies::expected(locale, expected, Locale::fixed)).html(),
        )?;
    }
    writeln!(out, "</table>")
}
