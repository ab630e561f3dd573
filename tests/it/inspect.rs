//! `pipseal inspect`, on tables and sheets.

use std::process::Output;

use serde_json::{Value, json};

use crate::support::{pipseal, succeeded};

fn inspect(text: &str, options: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), text).unwrap();
    let output = pipseal(folder.path(), &[&["inspect", "file"], options].concat());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "nothing is stored");
    output
}

fn read(text: &str, options: &[&str]) -> Value {
    serde_json::from_str(&succeeded(&inspect(text, &[&["--json"], options].concat()))).unwrap()
}

#[test]
fn a_table_is_shown_with_its_gaps() {
    let text = "d6;Loot\n1-3;rope\n5-6;lamp";
    let rows = json!([{"from": 1, "to": 3, "text": "rope"}, {"from": 5, "to": 6, "text": "lamp"}]);
    let table = json!({"name": "Loot", "dice": "1d6", "rows": rows, "notices": ["No row for 4."]});
    assert_eq!(read(text, &[]), json!({"tables": [table], "skipped": []}));
    assert!(succeeded(&inspect(text, &[])).contains("5-6  lamp\nNo row for 4."));
}

#[test]
fn a_file_is_a_sheet_or_a_table_by_its_contents_unless_told() {
    let text = "luck,3\nnerve,5";
    assert_eq!(read(text, &[])["rolls"], json!({"luck": "3", "nerve": "5"}));
    assert_eq!(read(text, &["--as", "table"])["tables"][0]["rows"][0]["text"], "nerve");
    for text in ["Orc: angry\nElf: calm", "d2,Gold\n1,10\n2,50", "rope\nlamp", "Find,d2\nrope,1-1\nlamp,2–2"] {
        assert_eq!(read(text, &[])["tables"][0]["dice"], "1d2", "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let long: String = (0..301).map(|n| format!("skill_{n} = 1\n")).collect();
    for (text, cause) in [
        ("2-6 sour\n7-12 kind", "2d6"),
        (r#"{"build": {"#, "Export it again"),
        ("%PDF-1.7", "cut short"),
        (&long, "300 entries"),
    ] {
        let failed = inspect(text, &[]);
        assert_eq!(failed.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&failed.stderr).contains(cause), "{failed:?}");
    }
}
