//! Any file is refused with a message, or its entries are written and read back whole.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pipseal::internals::import::sheet;
use pipseal::internals::view::{Locale, sheets};

fuzz_target!(|file: &[u8]| {
    let mut first = match sheet::read(file) {
        Ok(sheet) => sheet,
        Err(cause) => return assert!(!sheets::unreadable(Locale::English, &cause).plain().is_empty()),
    };
    first.drop_misread();
    sheets::inspection(Locale::English, &first);
    if first.entries.is_empty() {
        return;
    }
    let written = sheet::write(first.name.as_deref().unwrap_or_default(), &first.entries);
    let again = sheet::read_text(&written).expect("what was written is read back");
    first.entries.sort_by_key(|entry| entry.group);
    assert_eq!((again.name, again.entries), (first.name, first.entries));
});
