//! Why a request about a table, a deck or a message was not carried out.

use crate::app::{Denial, Refusal};
use crate::engine::command::oracle::Tangle;
use crate::import::table::Unreadable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableDenial {
    /// It was deleted or erased, or is somebody else's.
    TableGone,
    UnknownTable(String),
    Unreadable(Unreadable),
    RowsAndFile,
    /// With all that an owner may have.
    NoRoom {
        tables: usize,
        megabytes: usize,
    },
    TooManyHoles {
        most: usize,
    },
    /// Too much stands at this number, with the most that may.
    Overlaps {
        number: i64,
        rows: usize,
        chars: usize,
    },
    Tangle(Tangle),
    /// A table, a word die or a sentence was given where a total is needed.
    NotNumbers,

    UnknownDeck(String),
    DeckGone,
    DeckExists(String),
    UnknownStock(String),
    TooManyDecks {
        most: usize,
    },
    TooManyCards {
        most: u32,
    },
    TooFewCards {
        name: String,
        left: usize,
    },
    DrawCount,

    NoDiceInMessage,
}

impl From<TableDenial> for Refusal {
    fn from(denial: TableDenial) -> Self {
        Denial::Table(denial).into()
    }
}
