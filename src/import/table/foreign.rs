//! Files that hold no table that can be read, and which would otherwise pass for a list of lines.

use super::model::{Foreign, Unreadable};

const SIGNATURES: [(&[u8], Foreign); 9] = [
    (b"PK\x03\x04", Foreign::Office),
    (b"\xd0\xcf\x11\xe0", Foreign::Office),
    (b"{\\rtf", Foreign::Office),
    (b"%PDF", Foreign::Pdf),
    (b"\x89PNG", Foreign::Picture),
    (b"\xff\xd8\xff", Foreign::Picture),
    (b"GIF8", Foreign::Picture),
    (b"\x1f\x8b", Foreign::Binary),
    (b"SQLite format", Foreign::Binary),
];
/// How many characters or lines are enough to judge by.
const SAMPLE: usize = 2_000;

pub fn check_bytes(bytes: &[u8]) -> Result<(), Unreadable> {
    let kind = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|(_, kind)| *kind);
    let kind = kind.or((bytes.get(8..12) == Some(b"WEBP")).then_some(Foreign::Picture));
    kind.map_or(Ok(()), |kind| Err(Unreadable::Foreign(kind)))
}

pub fn check_text(text: &str) -> Result<(), Unreadable> {
    let sample = || text.chars().take(SAMPLE);
    let odd = sample().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if odd > 1 + sample().count() / 50 {
        return Err(Unreadable::Foreign(Foreign::Binary));
    }
    let lines = || text.lines().take(SAMPLE).filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let settings = lines().filter(|line| is_setting(line)).count();
    let is_yaml = ["results:", "oracles:"].iter().any(|key| lines().any(|line| line.trim_end() == *key))
        && lines().any(|line| line.starts_with("_id: "));
    if is_yaml || (settings > 2 && 2 * settings > lines().count()) {
        return Err(Unreadable::Foreign(Foreign::Settings));
    }
    Ok(())
}

/// As in `name = "Loot"`.
fn is_setting(line: &str) -> bool {
    line.split_once(" = ").is_some_and(|(key, _)| {
        key.starts_with(|c: char| c.is_ascii_lowercase())
            && key.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
    })
}
