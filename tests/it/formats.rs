//! What each released format stored must open, whole, in every later version. These fixtures are never rewritten.

use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;

use crate::standin::{ALICE, BOB, CAROL, GM, Table};
use crate::support::{lacks, pipseal, refused, shows, succeeded};

fn fixtures(format: u8) -> PathBuf {
    format!("{}/tests/fixtures/format-{format}", env!("CARGO_MANIFEST_DIR")).into()
}

/// Starts the bot on a copy of a format's database.
async fn open(format: u8) -> (Table, TempDir) {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("pipseal.db");
    std::fs::write(&database, std::fs::read(fixtures(format).join("pipseal.db")).unwrap()).unwrap();
    (Table::builder().database(database).start().await, folder)
}

/// It holds every kind of notation and every game, so it also pins canonical text and the order of draws.
#[test]
fn a_format_1_proof_verifies() {
    let verdict = succeeded(&pipseal(&fixtures(1), &["verify", "proof.json"]));
    assert!(verdict.starts_with("Verified and complete") && verdict.contains("19 rolls"), "{verdict}");
    assert!(verdict.contains("hidden secret: #19."), "{verdict}");
}

#[tokio::test]
async fn a_format_1_database_opens_whole() {
    let (table, _folder) = open(1).await;
    shows(&table.run(BOB, "audit").await, &["Saltmarsh", "The log is unchanged", "22 of its 23 rolls"]);
    let export = table.slash(BOB, "export", json!({"format": "json", "session": 1})).await;
    assert_eq!(export.file(".json"), std::fs::read(fixtures(1).join("proof.json")).unwrap());
    shows(&table.run(GM, "history").await, &["ambush", "unveiled", "erased player", "hit, damage"]);
    lacks(&table.run(BOB, "history").await, &["ambush"]);
    shows(&table.slash(BOB, "history", json!({"search": "epee"})).await, &["Épée"]);
    shows(&table.slash(BOB, "history", json!({"search": "sword"})).await, &["hit, damage"]);
    shows(&table.run(BOB, "session list").await, &["The haunted house", "Hidden secret"]);
    shows(&table.run(BOB, "initiative show").await, &["round 1", "Goblin 1", "Goblin 2"]);

    let card = table.roll(ALICE, "sword; trap").await;
    shows(&card, &["`1d20 + 7`", "`2d10`", "Session 3 opened"]);
    shows(&table.click_id(ALICE, &card, "1:en:odds:1585980239161327616").await, &["aside"]);
    let check = "1:en:check:1585980239220047872";
    refused(&table.click_id(BOB, &card, check).await, "already");
    shows(&table.click_id(CAROL, &card, check).await, &["Bob", "of 2 passed"]);

    table.confirm(GM, "campaign delete").await;
    table.slash(BOB, "campaign restore", json!({"name": "Saltmarsh"})).await;
    shows(&table.confirm(BOB, "privacy erase").await, &["erased"]);
    shows(&table.run(ALICE, "audit").await, &["Saltmarsh", "The log is unchanged"]);
}

#[test]
fn a_backup_before_an_upgrade_migrates_neither_file() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("pipseal.db"), std::fs::read(fixtures(1).join("pipseal.db")).unwrap()).unwrap();
    succeeded(&pipseal(folder.path(), &["backup", "copy.db"]));
    let has_table = |file: &str, table: &str| {
        let sql = format!("CREATE TABLE {table} ");
        String::from_utf8_lossy(&std::fs::read(folder.path().join(file)).unwrap()).contains(&sql)
    };
    for file in ["pipseal.db", "copy.db"] {
        assert!(has_table(file, "sessions") && !has_table(file, "characters"), "{file}");
    }
    succeeded(&pipseal(folder.path(), &["roll", "1d6"]));
    assert!(has_table("pipseal.db", "characters"));
}

/// It holds each kind of entry that format 1 lacks: attacks, follow-ups, an uploaded game, tables, cards and sentences.
#[test]
fn a_format_2_proof_verifies() {
    let verdict = succeeded(&pipseal(&fixtures(2), &["verify", "proof.json"]));
    assert!(verdict.starts_with("Verified and complete") && verdict.contains("29 rolls"), "{verdict}");
}

#[tokio::test]
async fn a_format_2_database_opens_whole() {
    let (table, _folder) = open(2).await;
    let proof = std::fs::read(fixtures(2).join("proof.json")).unwrap();
    assert_eq!(table.slash(BOB, "export", json!({"format": "json", "session": 1})).await.file(".json"), proof);
    shows(&table.run(BOB, "audit").await, &["Saltmarsh", "The log is unchanged"]);
    let everything = table.export(BOB, "csv").await;
    shows(&everything, &["Riswynn", "coins", "I swing", "heist", "tavern"]);
    lacks(&everything, &["ambush"]);
    shows(&table.export(GM, "csv").await, &["ambush"]);

    let order = table.run(BOB, "initiative show").await;
    shows(&order, &["round 1", "Riswynn** · 20/27", "Ogre · hurt", "stunned (2 turns)"]);
    shows(&table.click(GM, &order, "HP").await, &["50/59"]);
    refused(&table.click_id(GM, &order, "1:en:apply:1587346431063097344").await, "already");
    shows(&table.click_id(GM, &order, "1:en:view-check:1587346432359137280").await, &["damage", "Riswynn"]);
    shows(&table.click(BOB, &table.run(BOB, "pad").await, "Last pad").await, &["fireball"]);
    shows(&table.roll(ALICE, "rapier bless").await, &["Riswynn", "1d4"]);
    shows(&table.import(ALICE, "name = Riswynn\nhp = 1\ndex = 1").await, &["What you set by hand stays"]);
    shows(&table.roll(BOB, "loot").await, &["coins"]);
    shows(&table.slash(BOB, "deck show", json!({"name": "cards"})).await, &["47"]);
    assert_eq!(table.roll(BOB, "heist; trap").await.body["embeds"], json!([]));
}
