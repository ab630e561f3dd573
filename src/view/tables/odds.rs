//! `/stats` of a table or a word die: each row with its chance.

use dashu_ratio::RBig;
use serde_json::{Value, json};

use super::numbers;
use crate::app::Stats;
use crate::engine::command::Part;
use crate::engine::command::oracle::{Row, Source};
use crate::engine::odds::Figure;
use crate::view::card::dotted;
use crate::view::markup::shorten;
use crate::view::numbers::machine;
use crate::view::spreadsheet::{Cell, Spreadsheet};
use crate::view::text::{bold, code, phrases, small, text};
use crate::view::{Card, File, Locale, dice, t, told};

/// More rows than this fill several screens, and go in a file.
const MOST_SHOWN: usize = 25;
const LONGEST_ROW: usize = 60;

type Rows = [(Row, Option<Figure>)];

/// With a spreadsheet, where the card cannot hold every row in full.
pub fn card(locale: Locale, stats: &Stats, rows: &Rows) -> std::io::Result<Card> {
    let mut card = first_rows(locale, &stats.main.part, rows);
    if rows.len() > MOST_SHOWN || rows.iter().any(|(row, _)| row.text.chars().count() > LONGEST_ROW) {
        let mut bytes = Vec::new();
        write_csv(locale, &stats.main.part, rows, &mut bytes)?;
        card.files.push(File { name: "rows.csv".to_owned(), bytes });
        card.lines.push(t!(locale, "shortened"));
    }
    Ok(card)
}

pub(super) fn first_rows(locale: Locale, part: &Part, rows: &Rows) -> Card {
    listed(locale, part, &rows[..rows.len().min(MOST_SHOWN)], rows, LONGEST_ROW)
}

pub fn whole(locale: Locale, stats: &Stats, rows: &Rows) -> Card {
    listed(locale, &stats.main.part, rows, rows, usize::MAX)
}

fn listed(locale: Locale, part: &Part, shown: &Rows, all: &Rows, longest: usize) -> Card {
    let is_table = !part.has_word_faces();
    let title = t!(locale, if is_table { "tables-odds" } else { "told-odds" }, n = all.len());
    let mut card =
        Card { header: dotted([Some(t!(locale, "stats-title")), part.label.clone()]), ..Card::titled(title) };
    card.lines.extend(is_table.then(|| dice::notation(locale, part)));
    for (row, chance) in shown {
        let figure = chance.as_ref().map_or_else(|| "?".to_owned(), |chance| locale.chance_with_fraction(chance));
        let place = is_table.then(|| text![code(numbers(row.from, row.to)), " "]);
        let words = told::with_emoji(&shorten(&words(locale, part, row), longest));
        card.lines.push(phrases![text![place, bold(figure)], words]);
        let at_least_once = chance.as_ref().and_then(|chance| at_least_once(chance, part.repeat));
        card.lines.extend(
            at_least_once.map(|chance| {
                small(t!(locale, "told-at-least-once", n = part.repeat, chance = locale.chance(&chance)))
            }),
        );
    }
    card.lines.extend((shown.len() < all.len()).then_some("…"));
    card.lines.extend(all.iter().any(|(_, chance)| chance.is_none()).then(|| small(t!(locale, "odds-too-costly"))));
    card
}

fn words(locale: Locale, part: &Part, row: &Row) -> String {
    if matches!(part.source(), Some(Source::Coin)) { told::stock(locale, &row.text) } else { row.text.clone() }
}

/// `None` for a single roll, and for a chance whose powers would be too long.
fn at_least_once(chance: &Figure, rolls: u32) -> Option<Figure> {
    let is_short = |chance: &RBig| u64::try_from(chance.denominator()).is_ok();
    let never = chance.complement().into_exact().filter(|chance| rolls > 1 && is_short(chance))?;
    Some(Figure::Exact(never.pow(rolls as _)).complement())
}

pub fn write_csv(locale: Locale, part: &Part, rows: &Rows, out: impl std::io::Write) -> std::io::Result<()> {
    let headings =
        ["tables-column-from", "tables-column-to", "tables-column-text", "tables-column-chance", "tables-column-exact"];
    let mut sheet = Spreadsheet::new(locale, out, headings.map(|id| t!(locale, id)))?;
    for (row, chance) in rows {
        let decimal = chance.as_ref().map_or_else(Cell::empty, |chance| Cell::number(chance.to_f64()));
        // With no spaces, a spreadsheet would take a fraction for a date.
        let exact = chance.as_ref().and_then(machine).unwrap_or_default().replace('/', " ÷ ");
        sheet.row([
            Cell::number(row.from),
            Cell::number(row.to),
            Cell::Text(words(locale, part, row)),
            decimal,
            Cell::Text(exact),
        ])?;
    }
    sheet.finish()
}

pub fn json(rows: &Rows) -> Value {
    let row = |(row, chance): &(Row, Option<Figure>)| json!({"from": row.from, "to": row.to, "text": row.text, "chance": chance.as_ref().and_then(machine)});
    rows.iter().map(row).collect()
}
