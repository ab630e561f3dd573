//! `/table`, and rolls on tables.

use serde_json::{Value, json};

use crate::standin::{ALICE, BOB, CHANNEL, GM, Message, Table, Who};
use crate::support::{lacks, number, refused, shows, until_none};

const WILDS: &str = "# Beasts (rare)\n\n| d2 | Beast |\n|---|---|\n| 1-2 | a yeti with [[Loot]] |\n\n\
    # Loot\n\n| d4 | Item |\n|---|---|\n| 1-4 | [[1d1+8]] furs |\n";

impl Table {
    async fn save(&self, who: Who, name: &str, rows: &str) -> Message {
        self.slash(who, "table save", json!({"name": name, "rows": rows})).await
    }

    async fn share(&self, who: Who, name: &str, rows: &str) -> Message {
        self.slash(who, "table save", json!({"name": name, "rows": rows, "scope": "campaign"})).await
    }

    async fn save_file(&self, who: Who, name: &str, file: impl Into<Vec<u8>>) -> Message {
        self.slash(who, "table save", json!({"name": name, "file": self.upload(file)})).await
    }

    async fn on_table(&self, who: Who, verb: &str, name: &str) -> Message {
        self.slash(who, &format!("table {verb}"), json!({"name": name})).await
    }
}

#[tokio::test]
async fn the_odds_of_a_personal_table_are_for_its_owner_alone() {
    let table = Table::with_campaign().await;
    table.save(GM, "twists", "the duke; the cook").await;
    table.share(GM, "weather", "rain; sun").await;
    let stats = async |dice| table.slash(GM, "stats", json!({"dice": dice})).await;
    refused(&stats("twists+1").await, "the cook");
    assert!(!stats("weather").await.ephemeral && !stats("coin").await.ephemeral);
}

#[tokio::test]
async fn a_table_rolls_its_rows_and_an_edit_changes_no_entry() {
    let table = Table::start().await;
    let saved =
        table.save(ALICE, "Loot", "1-3 [[1d1+10]] coins and [[gems]]; 4-6 [[1d1+10]] coins and [[gems]]!").await;
    shows(&saved, &["Saved **Loot**", "`1d6`", "2 rows", "left as text", "`[[gems]]`"]);
    shows(&table.roll(ALICE, "loot").await, &["11 coins", "50% (1/2)", "was not rolled"]);
    lacks(&table.save(ALICE, "gems", "1-2 jade @everyone").await, &["left as text"]);
    let card = table.roll(ALICE, "loot").await;
    shows(&card, &[r"11 coins and jade \@everyone"]);
    shows(&table.roll(ALICE, "loot+10").await, &["nearest row, 4–6", "100%"]);
    shows(&table.slash(ALICE, "stats", json!({"dice": "loot+1"})).await, &["33.33% (1/3)", "66.67% (2/3)"]);
    refused(&table.click(BOB, &card, "Roll again").await, "not one of yours");
    refused(&table.roll(BOB, "loot").await, "loot");

    let changed = table.save(ALICE, "loot", "1-8 dust").await;
    shows(&changed, &["Changed **loot**", "4-6: [[1d1+10]] coins"]);
    shows(&table.click(ALICE, &card, "Roll again").await, &["dust", "1d8"]);
    shows(&table.on_table(ALICE, "delete", "LOOT").await, &["Deleted **loot**", "1-8: dust"]);
    refused(&table.click(ALICE, &card, "Roll again").await, "not one of yours");
    table.restart().await;
    shows(&table.slash(BOB, "history", json!({"search": "jade"})).await, &["11 coins"]);
    shows(&table.export(BOB, "csv").await, &["11 coins and jade @everyone"]);
    table.run(ALICE, "session end").await;
    table.verified(&table.export(BOB, "json").await, &[]);
}

#[tokio::test]
async fn gaps_and_overlaps_are_reported_and_rolled_as_they_stand() {
    let table = Table::start().await;
    let options = json!({"name": "odd", "rows": "1: ant; 1: bee; 3: cat", "dice": "1d3"});
    shows(&table.slash(ALICE, "table save", options).await, &["No row for 2", "More than one row for 1"]);
    let crowded = |rows: usize, text: &str| "d4\n1-2: calm\n".to_owned() + &format!("2-4: {text}\n").repeat(rows);
    shows(&table.save_file(ALICE, "crowd", crowded(99, "rat")).await, &["100 rows"]);
    refused(&table.save_file(ALICE, "crowd", crowded(100, "rat")).await, "share the number 2");
    refused(&table.save_file(ALICE, "crowd", crowded(3, &"rat".repeat(900))).await, "8,000 characters");
    shows(&table.roll(ALICE, "100#crowd").await, &["rat"]);
    shows(&table.roll(ALICE, "odd-9").await, &["ant", "bee"]);
    // Forty rolls miss the gap less than once in ten million runs.
    shows(&table.roll(ALICE, "40#odd").await, &["No row for 2"]);
}

#[tokio::test]
async fn a_form_saves_edits_and_hands_back_what_it_refuses() {
    let table = Table::with_campaign().await;
    let options = json!({"name": "mood", "scope": "campaign"});
    refused(&table.slash(ALICE, "table save", options.clone()).await, "GM");
    let form = table.slash_for_form(GM, "table save", options.clone()).await;
    let refusal = table.submit(&form, &["2-6 grim\n7-12 merry", ""]).await;
    refused(&refusal, "Is it `2d6`?");
    assert_eq!(table.posted_after(&refusal).await.file(".txt"), b"2-6 grim\n7-12 merry");
    table.restart().await;
    assert!(table.submit(&form, &["2-6 grim\n7-12 merry", "2d6"]).await.ephemeral);
    shows(&table.on_table(ALICE, "show", "mood").await, &["41.67% (5/12)", "58.33% (7/12)"]);
    let again = table.slash_for_form(GM, "table save", options).await;
    assert_eq!(again.texts()[0], "2d6\n2-6: grim\n7-12: merry\n");
    table.slash(GM, "campaign gm", json!({"user": BOB.id})).await;
    table.slash(BOB, "campaign gm", json!({"user": GM.id, "remove": true})).await;
    refused(&table.submit(&again, &["1 sad"]).await, "GM");
}

#[tokio::test]
async fn the_tables_of_one_file_keep_their_links_and_are_replaced_and_deleted_together() {
    let table = Table::start().await;
    table.save(ALICE, "loot", "1-2 my own").await;
    shows(&table.save_file(ALICE, "wilds", WILDS).await, &["Saved 2 tables", "**Beasts rare**", "**wilds Loot**"]);
    shows(&table.roll(ALICE, "beasts rare").await, &["a yeti with 9 furs"]);
    shows(&table.roll(ALICE, "loot").await, &["my own"]);

    let file = table.on_table(ALICE, "show", "wilds").await.file(".txt").to_vec();
    table.save_file(BOB, "copy", file.clone()).await;
    assert_eq!(table.on_table(BOB, "show", "copy").await.file(".txt"), file);

    table.save(ALICE, "wilds loot", "1-2 pelts").await;
    shows(&table.roll(ALICE, "beasts rare").await, &["a yeti with pelts"]);
    shows(
        &table.save_file(ALICE, "wilds", WILDS.replace("Beasts (rare)", "Birds")).await,
        &["2 tables that were replaced"],
    );
    let names = table.autocomplete(ALICE, "table show", "name", "").await.into_iter().map(|(_, name)| name);
    assert_eq!(names.collect::<Vec<_>>(), ["wilds", "Birds", "loot", "wilds Loot"]);
    shows(&table.on_table(ALICE, "delete", "wilds").await, &["Deleted the 2 tables"]);
    lacks(&table.run(ALICE, "table list").await, &["wilds", "Birds"]);
    refused(&table.on_table(ALICE, "show", "wilds").await, "no table called");
}

#[tokio::test]
async fn what_cannot_be_saved_is_refused_whole() {
    let table = Table::start().await;
    table.save(ALICE, "hen", "1-2 [[egg]]").await;
    table.save(ALICE, "egg", "1-2 yolk").await;
    refused(&table.save(ALICE, "egg", "1-2 [[2#hen]]").await, "egg → hen → egg");
    shows(&table.roll(ALICE, "hen").await, &["yolk"]);
    for level in 1..=6 {
        let inner = if level == 1 { "hen".to_owned() } else { format!("coop {}", level - 1) };
        table.save(ALICE, &format!("coop {level}"), &format!("1-2 [[{inner}]]")).await;
    }
    shows(&table.roll(ALICE, "coop 6").await, &["yolk"]);
    refused(&table.save(ALICE, "yolk", "1-2 [[coop 6]]").await, "8 deep");

    refused(&table.save(ALICE, "d20", "a; b").await, "could be read as dice");
    refused(&table.share(ALICE, "loot", "a; b").await, "/campaign create");
    refused(&table.save_file(ALICE, "loot", *b"%PDF-1.7").await, "PDF");
    refused(&table.save_file(ALICE, "loot", vec![b'a'; 11 << 20]).await, "more than 10 MiB");
    let both = json!({"name": "loot", "rows": "a; b", "file": table.upload("a\nb")});
    refused(&table.slash(ALICE, "table save", both).await, "not both");
    assert_eq!(number(&table, "SELECT count(*) FROM random_tables").await, 8);
}

#[tokio::test]
async fn large_tables_and_many_fit_on_their_cards_up_to_the_limit() {
    let table = Table::start().await;
    let rows: String = (1..=1_000).map(|row| format!("{row}. thing {row} {}\n", "of note ".repeat(20))).collect();
    shows(&table.save_file(ALICE, "hoard", rows).await, &["`1d1000`", "1,000 rows"]);
    shows(&table.roll(ALICE, "100#hoard").await, &["0.1%"]);
    shows(&table.slash(ALICE, "stats", json!({"dice": "hoard"})).await, &["thing 1000 of", "1 ÷ 1000"]);
    shows(&table.on_table(ALICE, "show", "hoard").await, &["1000: thing 1000"]);

    let many =
        |count: usize| (0..count).map(|place| format!("# Room {place}\nd2\n1: dark\n2: lit\n\n")).collect::<String>();
    refused(&table.save_file(ALICE, "rooms", many(500)).await, "500 tables");
    shows(&table.save_file(ALICE, "rooms", many(499)).await, &["Saved 499 tables", "Room 498"]);
    let list = table.run(ALICE, "table list").await;
    shows(&table.click(ALICE, &list, "Next").await, &["from rooms"]);
}

#[tokio::test]
async fn a_campaigns_table_is_its_gms_to_change_and_goes_with_it() {
    let table = Table::with_campaign().await;
    refused(&table.share(ALICE, "foes", "1-2 orcs").await, "GM");
    table.save(GM, "twist", "1-2 a traitor").await;
    shows(&table.share(GM, "foes", "1-2 orcs and [[twist]]").await, &["left as text"]);
    lacks(&table.roll(GM, "foes").await, &["traitor"]);
    table.slash(GM, "macro save", json!({"name": "ambush", "dice": "2#foes", "scope": "campaign"})).await;
    shows(&table.roll(ALICE, "ambush").await, &["orcs"]);
    let pad = table.slash(GM, "pad", json!({"rolls": "foes; coin"})).await;
    shows(&table.click(ALICE, &pad, "foes").await, &["orcs"]);
    let check = table.slash(GM, "check", json!({"skill": "ambush"})).await;
    table.slash(BOB, "macro save", json!({"name": "ambush", "dice": "foes"})).await;
    assert!(table.click_for_form(BOB, &check, "Roll").await.texts().iter().all(|text| text.is_empty()));
    refused(&table.roll(ALICE.in_channel(CHANNEL + 1), "foes").await, "foes");
    refused(&table.on_table(ALICE, "delete", "foes").await, "GM");

    table.save(ALICE, "foes", "1-2 rats").await;
    shows(&table.roll(ALICE, "foes").await, &["rats"]);
    shows(&table.run(ALICE, "table list").await, &["yours wins"]);
    shows(&table.slash(ALICE, "table show", json!({"name": "foes", "scope": "campaign"})).await, &["orcs"]);

    let stub = table.roll_as(GM, "twist", "gm").await;
    for public in [&stub, &table.run(ALICE, "history").await, &table.export(ALICE, "json").await] {
        lacks(public, &["traitor"]);
    }
    lacks(&stub, &["twist"]);
    shows(&table.click(GM, &stub, "View").await, &["a traitor"]);

    table.confirm(GM.with_permissions(1 << 5), "campaign delete").await;
    until_none(&table, "SELECT count(*) FROM random_tables WHERE user_id IS NULL").await;
    assert_eq!(number(&table, "SELECT count(*) FROM random_tables").await, 2);
}

#[tokio::test]
async fn a_persons_tables_and_their_decks_are_exported_and_erased_with_them() {
    let table = Table::with_campaign().await;
    table.save(GM, "omens", "1-3 zebra [[1d1+4]]; 4 zebra crossing").await;
    shows(&table.slash(GM, "deck create", json!({"name": "cards", "from": "omens"})).await, &["4 cards"]);
    shows(&table.draw(GM, 4, "public").await, &["zebra 5", "zebra crossing", "0 cards left"]);
    table.roll(GM, "omens").await;
    table.roll(GM, "p omens").await;
    let export = table.run(GM, "privacy export").await;
    assert_eq!(export.everything().matches("zebra [[1d1+4]]").count(), 2);

    table.confirm(GM, "privacy erase").await;
    refused(&table.draw(ALICE, 1, "public").await, "no deck");
    table.run(ALICE, "session end").await;
    table.verified(&table.export(ALICE, "json").await, &[]);
    assert!(table.bodies(ALICE).await.iter().all(Value::is_object));
    shows(&table.run(ALICE, "history").await, &["#1", "#2"]);
    let file = String::from_utf8_lossy(&std::fs::read(table.database()).unwrap()).into_owned();
    assert!(!file.contains("zebra") && !file.contains("omens"));
}
