//! `/privacy`.

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::standin::{ALICE, BOB, CAROL, GM, Table, Who};
use crate::support::{execute, lacks, refused, shows, until_none};

#[tokio::test]
async fn after_erasure_nothing_in_the_files_names_the_person_and_the_proof_still_holds() {
    let table = Table::start().await;
    let who = Who::new(1_234_567_890_123_456_789, "Quillfeather");
    table.slash(who, "campaign create", json!({"name": "Saltmarsh"})).await;
    table.slash(who, "macro save", json!({"name": "quillstrike", "dice": "1d20+7"})).await;
    table.slash(who, "initiative join", json!({"dice": "1d20"})).await;
    table.click(who, &table.slash(who, "check", json!({"dice": "1d20"})).await, "Roll").await;
    table.slash(who, "roll", json!({"dice": "1d20 # quill", "seed": 1})).await;
    for visibility in ["public", "private", "gm"].repeat(20) {
        table.roll_as(who, "quillstrike", visibility).await;
        table.roll(ALICE, "1d6 # kept").await;
    }
    table.run(who, "session end").await;
    let export: Value = serde_json::from_slice(table.run(who, "privacy export").await.file(".json")).unwrap();
    let count = |kind: &str| export["items"].as_array().unwrap().iter().filter(|item| item["kind"] == kind).count();
    assert_eq!(["roll", "private_roll", "seeded_roll", "macro", "gm", "initiative"].map(count), [42, 20, 1, 1, 1, 1]);

    let question = table.run(who, "privacy erase").await;
    shows(&table.run(ALICE, "luck").await, &["Quillfeather"]);
    shows(&table.click(who, &question, "Confirm").await, &["erased"]);
    let id = who.id.to_string();
    for suffix in ["", "-wal"] {
        let bytes = std::fs::read(format!("{}{suffix}", table.database().display())).unwrap();
        for trace in [id.as_bytes(), &who.id.to_be_bytes(), b"uill"] {
            assert!(!bytes.windows(trace.len()).any(|window| window == trace), "{trace:?} is in the file{suffix}");
        }
    }
    let proof = table.export(ALICE, "json").await;
    lacks(&proof, &[&id, "uill"]);
    assert!(table.verified(&proof, &[]).contains("erased: 22"));
    shows(&table.run(ALICE, "audit").await, &["The log is unchanged"]);
    shows(&table.run(ALICE, "history").await, &["erased player", "kept"]);
}

#[tokio::test]
async fn an_erasure_that_a_reader_holds_up_says_so_and_finishes_after_a_restart() {
    let table = Table::start().await;
    table.roll(ALICE, "1d20 # quill").await;
    let mut export = SqliteConnection::connect(&format!("sqlite:{}", table.database().display())).await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT count(*) FROM rolls").execute(&mut export).await.unwrap();
    let reply = table.confirm(ALICE, "privacy erase").await;
    shows(&reply, &["not finished"]);
    lacks(&reply, &["erased"]);
    assert!(!table.roll(BOB, "1d20").await.ephemeral);

    table.kill();
    // The connection stays open, since closing the last one would empty the write-ahead log for the bot.
    sqlx::raw_sql("ROLLBACK").execute(&mut export).await.unwrap();
    table.start_bot().await;
    until_none(&table, "SELECT count(*) FROM erasures").await;
    assert!(!table.files_hold(b"quill") && !table.files_hold(&ALICE.id.to_be_bytes()));
}

#[tokio::test]
async fn an_erasure_warns_of_stray_copies_only_in_a_file_too_large_to_rewrite() {
    let table = Table::start().await;
    table.roll(ALICE, "1d20").await;
    lacks(&table.confirm(ALICE, "privacy erase").await, &["Stray copies"]);
    execute(&table.database(), "CREATE TABLE ballast AS SELECT zeroblob(17000000)").await;
    table.roll(BOB, "1d20").await;
    shows(&table.confirm(BOB, "privacy erase").await, &["Stray copies"]);
}

#[tokio::test]
async fn erasure_gives_no_second_try_at_a_check() {
    let table = Table::start().await;
    for who in [ALICE, BOB, CAROL] {
        table.roll(who, "1d4").await;
    }
    let check = table.slash(GM, "check", json!({"dice": "1d20"})).await;
    for who in [ALICE, BOB] {
        table.click(who, &check, "Roll").await;
        table.confirm(who, "privacy erase").await;
        table.roll(who, "1d4").await;
    }
    table.restart().await;
    for who in [ALICE, BOB] {
        refused(&table.click(who, &check, "Roll").await, "erased their data");
    }
    shows(&table.click(CAROL, &check, "Roll").await, &["Carol"]);
    let next = table.slash(GM, "check", json!({"dice": "1d20"})).await;
    shows(&table.click(ALICE, &next, "Roll").await, &["Alice"]);
}
