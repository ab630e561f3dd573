mod foundry;
mod pathbuilder;
mod pdf;
mod plain;

use super::*;

/// Reads a file, and checks that every entry is one that the engine takes and that `write` gives back.
fn sheet(file: impl AsRef<[u8]>) -> Sheet {
    let sheet = read(file.as_ref()).unwrap();
    let mut checked = sheet.clone();
    checked.drop_misread();
    assert_eq!(checked, sheet);
    let again = read_text(&write(sheet.name.as_deref().unwrap_or(""), &sheet.entries)).unwrap();
    checked.entries.sort_by_key(|entry| entry.group);
    assert_eq!((again.name, again.entries, again.skipped), (checked.name, checked.entries, vec![]));
    sheet
}

fn lines(sheet: &Sheet) -> Vec<String> {
    sheet.entries.iter().map(|entry| format!("{} = {}", entry.name, entry.value)).collect()
}

#[track_caller]
fn has(sheet: &Sheet, wanted: &[&str]) {
    let lines = lines(sheet);
    let missing: Vec<_> = wanted.iter().filter(|&&line| !lines.iter().any(|found| found == line)).collect();
    assert!(missing.is_empty(), "{missing:#?} among {lines:?}, with {:?}", sheet.skipped);
}

#[track_caller]
fn lacks(sheet: &Sheet, names: &[&str]) {
    let found: Vec<_> = sheet.entries.iter().filter(|entry| names.contains(&entry.name.as_str())).collect();
    assert!(found.is_empty(), "{found:?}");
}

#[track_caller]
fn notes(sheet: &Sheet, note: Skipped) {
    assert!(sheet.skipped.contains(&note), "{note:?} among {:#?}", sheet.skipped);
}

fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

/// Puts each value at its path, such as `system.skills.ste.value`.
fn with(mut file: Value, changes: Value) -> Value {
    for (path, value) in changes.as_object().unwrap() {
        *path.split('.').fold(&mut file, |place, key| &mut place[key]) = value.clone();
    }
    file
}

#[test]
fn what_is_no_sheet_is_refused_by_its_cause() {
    let actor = |kind: &str, rest: &str| format!(r#"{{"type": "{kind}", "items": [], {rest}}}"#);
    let cases: [(Vec<u8>, Unreadable); 19] = [
        (" \r\n".into(), Unreadable::Empty),
        (vec![b' '; MOST_BYTES as usize + 1], Unreadable::TooLarge),
        (b"\x89PNG\r\n".into(), Unreadable::Picture),
        ("PK\x03\x04xl/".into(), Unreadable::Workbook),
        ("https://example.com/characters/1".into(), Unreadable::Link),
        ("123456".into(), Unreadable::Link),
        ("<!DOCTYPE html><p>level: 3</p>".into(), Unreadable::NotASheet),
        ("Dear all,\nwe play on Friday: bring dice".into(), Unreadable::NotASheet),
        (r#"{"build": {"level": 3, "#.into(), Unreadable::CutJson),
        ("{\n\"build\" 3}".into(), Unreadable::BrokenJson { line: 2, column: 9 }),
        (format!(r#"{{"a": [{}0]}}"#, "{},".repeat(100_000)).into(), Unreadable::TooIntricate),
        (r#"{"name": "Loot", "results": []}"#.into(), Unreadable::OtherJson),
        (r#"{"stats": [], "modifiers": {}}"#.into(), Unreadable::BeyondJson),
        (r#"{"success": true, "data": {"stats": [], "modifiers": {}}}"#.into(), Unreadable::BeyondJson),
        (r#"{"success": false}"#.into(), Unreadable::FailedExport),
        (actor("npc", r#""system": {"skills": {"ste": {}}}"#).into(), Unreadable::NotACharacter),
        (actor("character", r#""system": {}, "_stats": {"systemId": "pf2e"}"#).into(), Unreadable::FoundryPathfinder),
        (actor("character", r#""system": {"skills": {"hunt": {}}}"#).into(), Unreadable::FoundryOtherGame),
        (actor("character", r#""system": {"skills": {"ste": {}}}"#).into(), Unreadable::Missing("abilities")),
    ];
    for (file, cause) in cases {
        assert_eq!(read(&file), Err(cause), "{:.80}", file.escape_ascii().to_string());
    }
}
