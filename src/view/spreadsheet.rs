//! CSV that opens in columns in each language's spreadsheets, and in which no cell is ever a formula.

use std::io::{self, Write};

use super::markup::{one_line, utc};
use super::{Locale, dice, t, told};
use crate::app::{Delivery, Logged, UserId, Visibility};
use crate::engine::notation::fold;

pub struct Spreadsheet<W: Write> {
    out: csv::Writer<W>,
    locale: Locale,
}

pub enum Cell {
    Text(String),
    /// Written with a point, which becomes the language's own mark.
    Number(String),
}

impl Cell {
    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    pub fn empty() -> Self {
        Self::Number(String::new())
    }
}

impl<W: Write> Spreadsheet<W> {
    pub fn new(locale: Locale, mut out: W, headings: impl IntoIterator<Item = String>) -> io::Result<Self> {
        // Without the byte order mark, Excel misreads accents.
        out.write_all("\u{feff}".as_bytes())?;
        let delimiter = locale.csv_separator();
        let mut sheet = Self {
            out: csv::WriterBuilder::new().delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(out),
            locale,
        };
        sheet.row(headings.into_iter().map(Cell::Text))?;
        Ok(sheet)
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) -> io::Result<()> {
        let decimal = self.locale.style().decimal.to_string();
        let fields = cells.into_iter().map(|cell| match cell {
            Cell::Number(number) => number.replace('.', &decimal),
            Cell::Text(text) => inert(&text),
        });
        Ok(self.out.write_record(fields)?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Puts an apostrophe before whatever could start a formula. That includes the place after a comma or semicolon,
/// where a spreadsheet set to another language would start a cell.
fn inert(text: &str) -> String {
    let text = one_line(text);
    let pieces = text.split_inclusive([',', ';']).map(|piece| {
        let is_formula =
            fold(piece).trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{piece}") } else { piece.to_owned() }
    });
    pieces.collect()
}

/// A campaign's log, with a row for each total.
pub struct LogSpreadsheet<W: Write>(Spreadsheet<W>);

impl<W: Write> LogSpreadsheet<W> {
    const COLUMNS: [&str; 14] = [
        "session",
        "n",
        "time",
        "player",
        "user",
        "label",
        "notation",
        "dice",
        "total",
        "outcome",
        "visibility",
        "receipt",
        "delivered",
        "character",
    ];

    pub fn new(locale: Locale, out: W) -> io::Result<Self> {
        Spreadsheet::new(locale, out, Self::COLUMNS.map(|column| t!(locale, &format!("column-{column}")))).map(Self)
    }

    pub fn push(&mut self, logged: &Logged) -> io::Result<()> {
        let locale = self.0.locale;
        let stamp = logged.stamp;
        let visibility = match stamp.visibility {
            Visibility::Public => "choice-public",
            Visibility::Gm => "choice-gm",
            Visibility::Blind => "choice-blind",
        };
        let delivered = match logged.delivery {
            Delivery::Message(_) => t!(locale, "yes"),
            Delivery::Failed => t!(locale, "no"),
            Delivery::Unknown => String::new(),
        };
        let name = logged.roll.as_ref().and_then(|roll| roll.name.clone()).unwrap_or_default();
        let character = logged.roll.as_ref().and_then(|roll| roll.character.clone()).unwrap_or_default();
        // A spreadsheet would round a bare id, or a receipt that happens to look like a number.
        let user = logged.user.map(|user: UserId| format!("id {user}")).unwrap_or_default();
        let mut row = |result: [Cell; 5]| {
            let before = [
                Cell::number(stamp.session),
                Cell::number(stamp.n),
                Cell::Text(utc(logged.at)),
                Cell::Text(name.clone()),
                Cell::Text(user.clone()),
            ];
            let receipt = format!("#{} {}", stamp.n, stamp.receipt);
            let after = [t!(locale, visibility), receipt, delivered.clone(), character.clone()].map(Cell::Text);
            self.0.row(before.into_iter().chain(result).chain(after))
        };
        let Some(roll) = &logged.roll else { return row(std::array::from_fn(|_| Cell::empty())) };
        let sentence = roll.command.is_sentence().then(|| told::whole(locale, roll).plain());
        let places =
            roll.throws.iter().enumerate().flat_map(|(place, all)| (0..all.len()).map(move |index| (place, index)));
        roll.each_throw().zip(places).try_for_each(|((part, throw), (place, index))| {
            let words = told::answers(roll, place, index).map(|_| told::of_throw(locale, roll, place, index).plain());
            let outcome = words.or(throw.outcome.map(|outcome| dice::outcome_name(locale, &part.recipe, outcome)));
            row([
                Cell::Text(part.label.clone().or(sentence.clone()).unwrap_or_default()),
                Cell::Text(part.recipe.to_string()),
                Cell::Text(dice::dice(locale, &part.recipe, throw).plain().replace(", ", " ")),
                Cell::number(throw.total),
                Cell::Text(outcome.unwrap_or_default()),
            ])
        })
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_starts_a_formula_whichever_delimiter_is_assumed() {
        for (text, wanted) in [
            ("=1+1", "'=1+1"),
            ("\t@a", "' @a"),
            ("＝1", "'＝1"),
            ("a;=1", "a;'=1"),
            ("a,\"-1", "a,'\"-1"),
            ("1+1", "1+1"),
        ] {
            assert_eq!(inert(text), wanted);
        }
    }

    #[test]
    fn french_has_semicolons_and_decimal_commas() {
        let mut bytes = Vec::new();
        let mut sheet = Spreadsheet::new(Locale::French, &mut bytes, ["dé".to_owned(), "b".to_owned()]).unwrap();
        sheet.row([Cell::number(-1), Cell::number(0.5)]).unwrap();
        sheet.finish().unwrap();
        assert_eq!(String::from_utf8(bytes).unwrap(), "\u{feff}dé;b\r\n-1;0,5\r\n");
    }
}
