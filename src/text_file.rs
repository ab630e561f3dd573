//! Reads a file that a user brings, as text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Fails with [`io::ErrorKind::FileTooLarge`] on a file of more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe has no length, so the reading is limited too.
    if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Reads UTF-8, or the encoding that a byte order mark names. Bytes that are not text become U+FFFD.
///
/// NULs are dropped, so ASCII that was saved as UTF-16 with no mark reads too.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') { text.replace('\0', "").into() } else { text }
}

/// As [`decode`], for what may come from a spreadsheet: text that is not Unicode is read in its likeliest encoding.
pub fn decode_guessing(bytes: &[u8]) -> Cow<'_, str> {
    // The guess is slow, and the start of a file is enough for it.
    const SAMPLE_BYTES: usize = 200_000;
    if Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok() {
        return decode(bytes);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.replace('\0', "").into()
}
