//! Any file is refused with a message, or its tables are written and read back whole.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pipseal::internals::import::table;
use pipseal::internals::view::{Locale, table_files};

fuzz_target!(|file: &[u8]| {
    let tables = match table::read(file, None) {
        Ok(tables) => tables,
        Err(cause) => return assert!(!table_files::unreadable(Locale::English, &cause).plain().is_empty()),
    };
    table_files::inspection(Locale::English, &tables);
    for first in tables {
        let written = table::write(first.name.as_deref().unwrap_or_default(), &first.dice, &first.rows);
        let again = table::read_text(&written, None).expect("what was written is read back").remove(0);
        assert_eq!((again.name, again.dice, again.rows), (first.name, first.dice, first.rows));
    }
});
