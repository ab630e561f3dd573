//! Attacks, saves, and the names that go into them.

use serde_json::{Value, json};

use crate::standin::{ALICE, BOB, GM, Table};
use crate::support::{lacks, pipseal, refused, shows, succeeded};

async fn with_macros(macros: &[(&str, &str)]) -> Table {
    let table = Table::with_campaign().await;
    for (name, dice) in macros {
        shows(&table.slash(ALICE, "macro save", json!({"name": name, "dice": dice})).await, &["Saved"]);
    }
    table
}

#[tokio::test]
async fn a_macro_with_riders_is_one_sealed_attack_that_history_finds_by_any_of_its_names() {
    let macros = [("dex", "4"), ("sword", "attack +dex 2d6+dex"), ("bless", "+1d4"), ("sneak", "damage +3d6")];
    let table = with_macros(&macros).await;
    let card = table.roll(ALICE, "sword adv bless sneak ac 15").await;
    shows(&card, &["bless · sneak · sword", "To hit **", "Chance to hit: **"]);
    shows(&table.click(BOB, &card, "Roll again").await, &["Bob · bless · sneak · sword"]);
    table.roll(ALICE, "1d20+5 bless").await;
    table.roll(ALICE, "save +2 dc 15 8d6 targets 4; 1d20 vs 1d20; sets(5d6) between 2 and 3").await;

    let bodies = table.bodies(ALICE).await;
    let attack = "attack 2d20kh1 + 4 + 1d4 ac 15 damage 2d6 + 4 + 3d6";
    assert_eq!([0, 1, 2].map(|n| bodies[n]["notation"].as_str().unwrap()), [attack, attack, "1d20 + 5 + 1d4"]);
    let found = table.slash(BOB, "history", json!({"search": "sneak"})).await;
    shows(&found, &["#1", "#2"]);
    lacks(&found, &["#3"]);
    lacks(&table.run(GM, "session end").await, &["Something went wrong"]);
    assert!(table.verified(&table.export(BOB, "json").await, &[]).contains("4 rolls"));
    shows(&table.export(BOB, "csv").await, &[attack]);
    shows(&table.run(BOB, "audit").await, &["The log is unchanged"]);
}

#[tokio::test]
async fn a_macro_that_is_called_attack_rolls_as_it_did() {
    let table = with_macros(&[("attack", "1d20+3")]).await;
    shows(&table.roll(ALICE, "attack +2").await, &["`1d20 + 3 + 2`"]);
    shows(&table.roll(BOB, "attack +2").await, &["`1d20 + 2`"]);
}

#[tokio::test]
async fn a_macro_of_a_hit_and_its_damage_becomes_an_attack_at_a_press() {
    let table = with_macros(&[("axe", "1d20+7 # hit; 2d6[cold]+4 # damage"), ("pair", "1d20; 1d20")]).await;
    let list = table.run(ALICE, "macro list").await;
    assert_eq!(list.buttons().len(), 1);
    let made = table.click(ALICE, &list, "Make axe an attack").await;
    refused(&made, "`attack 1d20 + 7 damage 2d6[cold] + 4`");
    shows(&made, &["`1d20+7 # hit; 2d6[cold]+4 # damage`"]);
    shows(&table.roll(ALICE, "axe ac 15").await, &["Chance to hit: **65%**"]);
    refused(&table.click(ALICE, &list, "Make axe an attack").await, "stays as it is");

    let shared = table.slash(GM, "macro save", json!({"name": "trap", "dice": "1d20; 1d4", "scope": "campaign"})).await;
    refused(&table.click(BOB, &shared, "Make trap an attack").await, "GM");
}

#[tokio::test]
async fn a_name_that_cannot_be_used_is_refused_when_it_is_saved_or_rolled() {
    let table = with_macros(&[("dex", "4"), ("sneak", "damage +3d6")]).await;
    refused(&table.roll(ALICE, "dex").await, "`1d20+dex`");
    refused(&table.roll(ALICE, "1d20 sneak").await, "needs a roll that has damage");
    refused(&table.roll(ALICE, "attack +1 1d4 hp 9").await, "/stats");
    for (dice, cause) in [("+1d0", "side"), ("damage +nothing", "nothing"), ("p 1d20", "cannot start with")] {
        let reply = table.slash(ALICE, "macro save", json!({"name": "slip", "dice": dice})).await;
        refused(&reply, cause);
        lacks(&reply, &["Saved"]);
    }
}

#[tokio::test]
async fn a_hidden_attack_shows_nothing_of_its_stages() {
    let table = Table::with_campaign().await;
    let stub = table.roll_as(ALICE, "attack +500 1d4+700 ac 15", "blind").await;
    lacks(&stub, &["hit", "damage", "500"]);
    shows(&table.click(GM, &stub, "View").await, &["To hit **5"]);
}

#[tokio::test]
async fn stats_compare_two_builds_by_armour_class() {
    let table = Table::start().await;
    let options = json!({"dice": "attack +2 2d6+14 hp 22", "versus": "attack +7 2d6+4"});
    let card = table.slash(ALICE, "stats", options).await;
    shows(&card, &["The better one changes at AC 18", "AC 10–17: the **first** deals up to 3.75 more", "≥22"]);
    assert!(card.file(".png").starts_with(b"\x89PNG"));
    let round = table.slash(ALICE, "stats", json!({"dice": "2#attack +7 2d6+4 ac 15 hp 22"})).await;
    shows(&round, &["15 damage on average", "Chance to deal 22 or more: **26.62%**"]);
    shows(&table.click(ALICE, &round, "Every total").await, &["at least"]);
    shows(&table.slash(ALICE, "simulate", json!({"dice": "2#attack +7 2d6+4 ac 15", "times": 99})).await, &["99"]);
}

#[test]
fn the_json_of_an_attack_has_its_stages() {
    let folder = tempfile::tempdir().unwrap();
    let json =
        |arguments: &[&str]| -> Value { serde_json::from_str(&succeeded(&pipseal(folder.path(), arguments))).unwrap() };
    let roll = &json(&["roll", "--json", "--seed", "7", "attack +20 1d1+4 fire adv ac 15"])["rolls"][0];
    assert_eq!([&roll["to_hit"], &roll["total"], &roll["outcome"]], [&json!(22), &json!(5), &json!("hit")]);
    assert_eq!(roll["damage"], json!([{"type": "fire", "rolled": 5}]));
    assert_eq!(roll["outcomes"], json!({"critical": "39/400", "hit": "9/10", "miss": "1/400"}));
    let stats = json(&["stats", "--json", "attack +7 2d6+4 hp 11"]);
    assert_eq!(stats["by_ac"][5], json!({"ac": 15, "mean": "15/2", "to_drop": "3451/8640"}));
}

#[tokio::test]
async fn flat_damage_is_said_once() {
    let table = Table::start().await;
    for (damage, line) in [("9", "amage **9**\n"), ("9[fire]", "amage **9** ‹fire›\n"), ("4+5", "amage **9** 4 + 5\n")]
    {
        shows(&table.roll(ALICE, &format!("attack +0 damage {damage}")).await, &[line]);
    }
}
