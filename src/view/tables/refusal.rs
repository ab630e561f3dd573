//! Refusals about tables, decks and messages.

use crate::app::{NAME_CHARS, TableDenial};
use crate::engine::command::oracle::{self, Tangle};
use crate::view::markup::shorten;
use crate::view::text::{joined, typed};
use crate::view::{Locale, Text, rich, table_files};

pub fn refusal(locale: Locale, denial: &TableDenial) -> Text {
    let name = |name: &str| typed(&shorten(name, 2 * NAME_CHARS));
    let path = |names: &[String]| joined(names.iter().map(|each| name(each)), " → ");
    match denial {
        TableDenial::TableGone => rich!(locale, "tables-gone"),
        TableDenial::Tangle(Tangle::Cycle(names)) => rich!(locale, "tables-cycle", path = path(names)),
        TableDenial::Tangle(Tangle::TooDeep(names)) => {
            rich!(locale, "tables-too-deep", path = path(names), most = oracle::DEPTH)
        }
        TableDenial::UnknownTable(asked) => rich!(locale, "tables-unknown", name = name(asked)),
        TableDenial::Unreadable(cause) => table_files::unreadable(locale, cause),
        TableDenial::RowsAndFile => rich!(locale, "tables-rows-and-file"),
        TableDenial::NoRoom { tables, megabytes } => {
            rich!(locale, "tables-no-room", tables = *tables, megabytes = *megabytes)
        }
        TableDenial::TooManyHoles { most } => rich!(locale, "tables-too-many-holes", most = *most),
        TableDenial::Overlaps { number, rows, chars } => {
            rich!(locale, "tables-overlaps", number = *number, rows = *rows, chars = *chars)
        }
        TableDenial::NotNumbers => rich!(locale, "told-not-numbers"),
        TableDenial::UnknownDeck(asked) => rich!(locale, "deck-unknown", name = name(asked)),
        TableDenial::DeckGone => rich!(locale, "deck-gone"),
        TableDenial::DeckExists(asked) => rich!(locale, "deck-exists", name = name(asked)),
        TableDenial::UnknownStock(asked) => rich!(locale, "deck-unknown-stock", name = name(asked)),
        TableDenial::TooManyDecks { most } => rich!(locale, "deck-too-many", most = *most),
        TableDenial::TooManyCards { most } => rich!(locale, "deck-too-large", most = *most),
        TableDenial::TooFewCards { name: deck, left } => rich!(locale, "deck-too-few", name = name(deck), n = *left),
        TableDenial::DrawCount => rich!(locale, "deck-draw-count", most = oracle::MOST_RESULTS),
        TableDenial::NoDiceInMessage => rich!(locale, "told-no-dice-in-message"),
    }
}
