//! Characters, their sheets, and pads.

use serde_json::{Value, json};

use crate::standin::{ALICE, BOB, CHANNEL, GM, Table};
use crate::support::{lacks, refused, shows};

const RISWYNN: &str = "name = Riswynn\ndex = 4\nhp = 27\nbless = +1d4\nsneak = damage +3d6\n\
    rapier = attack +dex 1d8+dex\n[skills]\nstealth = +6\nperception = 1d20r1min10+3\n";

#[tokio::test]
async fn each_campaign_has_its_own_character_which_cards_and_the_log_name() {
    let table = Table::with_campaign().await;
    table.slash(ALICE, "macro save", json!({"name": "stealth", "dice": "1d4"})).await;
    let read = table.import(ALICE, RISWYNN).await;
    assert!(read.ephemeral);
    shows(&read, &["Riswynn", "stealth\u{a0}**+6**", "`attack +dex 1d8+dex`", "win over these macros: stealth"]);
    let elsewhere = ALICE.in_channel(CHANNEL + 1);
    table.slash(elsewhere, "character create", json!({"name": "Brunhild"})).await;
    table.slash(elsewhere, "character set", json!({"name": "stealth", "value": "-1"})).await;
    table.restart().await;

    shows(&table.roll(ALICE, "stealth bless").await, &["Riswynn \\(Alice\\)", "`1d20 + 6 + 1d4`"]);
    shows(&table.roll(elsewhere, "stealth").await, &["Brunhild", "`1d20 - 1`"]);
    shows(&table.roll(ALICE.in_dm(), "stealth").await, &["`1d4`"]);
    lacks(&table.roll_as(ALICE, "stealth", "gm").await, &["Riswynn"]);
    shows(&table.slash(BOB, "history", json!({"search": "riswynn"})).await, &["#1"]);
    lacks(&table.slash(BOB, "history", json!({"search": "riswynn"})).await, &["#2"]);
    assert_eq!(table.export(BOB, "csv").await.everything().matches("Riswynn").count(), 1);

    let cast = table.run(ALICE, "character list").await;
    shows(&table.pick(ALICE, &cast, "Brunhild").await, &["You play **Brunhild**"]);
    shows(&table.roll(ALICE, "stealth").await, &["`1d20 - 1`"]);
    table.run(ALICE, "character use").await;
    lacks(&table.roll(ALICE, "stealth").await, &["Brunhild", "Riswynn"]);
}

#[tokio::test]
async fn a_second_import_keeps_what_was_set_by_hand_and_a_bad_file_changes_nothing() {
    let table = Table::start().await;
    table.import(ALICE, RISWYNN).await;
    table.slash(ALICE, "character set", json!({"name": "hp", "value": "30"})).await;
    let next_level = RISWYNN.replace("+6", "+7").replace("27", "33").replace("bless = +1d4\n", "");
    let read = table.import(ALICE, &next_level).await;
    shows(&read, &["**stealth** `1d20 + 6` → `1d20 + 7`", "Removed **bless**", "The file has: hp\u{a0}`33`"]);

    let before = table.run(ALICE, "character export").await;
    let slip = table.import(ALICE, "claw = attack +2 1d4").await;
    table.import(ALICE, str::from_utf8(slip.file("before.txt")).unwrap()).await;
    refused(&table.import(ALICE, "{\"build\": {\"name\": \"Ris").await, "stops before its end");
    refused(&table.import(ALICE, &"a".repeat(11 << 20)).await, "10 MB");
    refused(&table.slash(ALICE, "character set", json!({"name": "stealth", "value": "1d20+"})).await, "missing");
    refused(&table.slash(ALICE, "character set", json!({"name": "d20", "value": "1d4"})).await, "could be read as");
    let deleted = table.slash(ALICE, "character delete", json!({"name": "riswynn"})).await;
    assert_eq!(deleted.file(".txt"), before.file(".txt"));
    refused(&table.run(ALICE, "character export").await, "no character");
    table.import(ALICE, str::from_utf8(deleted.file(".txt")).unwrap()).await;
    assert_eq!(table.run(ALICE, "character export").await.file(".txt"), before.file(".txt"));
    shows(&table.roll(ALICE, "1d1+hp").await, &["31"]);
}

#[tokio::test]
async fn a_form_edits_every_entry_and_removes_none_while_a_line_is_wrong() {
    let table = Table::start().await;
    let pasted = table.submit(&table.slash_for_form(ALICE, "character import", json!({})).await, &[RISWYNN]).await;
    let form = table.click_for_form(ALICE, &pasted, "Edit").await;
    let text = form.texts()[0].to_owned();
    let wrong = table.submit(&form, &[&text.replace("hp = 27", "hp 27").replace("dex = 4", "dex = 5")]).await;
    shows(&wrong, &["**dex** `4` → `5`", "is not a name and a value"]);
    lacks(&wrong, &["Removed"]);
    let form = table.slash_for_form(ALICE, "character edit", json!({})).await;
    shows(&table.submit(&form, &[&text.replace("hp = 27\n", "").replace("Riswynn", "Ris")]).await, &["Removed **hp**"]);
    shows(&table.roll(ALICE, "rapier").await, &["Ris \\(Alice\\)"]);
}

#[tokio::test]
async fn the_largest_character_fits_its_sheet_and_its_form() {
    let table = Table::start().await;
    let word = |n: usize| {
        format!("{}{}", "zq".repeat(16), [n / 26, n % 26].map(|n| (b'a' + n as u8) as char).iter().collect::<String>())
    };
    let lines = |count: usize| (0..count).map(|n| format!("{} = 1d20+{n}\n", word(n))).collect::<String>();
    let sheet = table.import(ALICE, &lines(300)).await;
    shows(&sheet, &["Page 1 of 4"]);
    let second = table.click(ALICE, &sheet, "More…").await;
    shows(&table.posted_after(&table.pick(ALICE, &second, &word(80)).await).await, &["`1d20 + 80`"]);
    let form = table.slash_for_form(ALICE, "character edit", json!({})).await;
    assert!(form.texts().len() > 1);
    shows(&table.submit(&form, &[]).await, &["No entry has changed"]);
    refused(&table.slash(ALICE, "character set", json!({"name": "more", "value": "1"})).await, "300 entries");
}

#[tokio::test]
async fn a_sheet_rolls_in_public_with_its_switches_and_then_clears_them() {
    let table = Table::start().await;
    table.import(ALICE, RISWYNN).await;
    let mut sheet = table.run(ALICE, "character show").await;
    table.restart().await;
    for switch in ["Advantage", "bless", "sneak", "✅ bless"] {
        sheet = table.click(ALICE, &sheet, switch).await;
    }
    shows(&sheet, &["Your next roll has advantage, sneak"]);
    refused(&table.pick(ALICE, &sheet, "stealth").await, "damage");
    let cleared = table.pick(ALICE, &sheet, "rapier").await;
    lacks(&cleared, &["✅"]);
    let card = table.posted_after(&cleared).await;
    assert!(sheet.ephemeral && !card.ephemeral);
    shows(&card, &["Riswynn", "sneak", "2d20kh1", "3d6"]);
    assert_eq!(table.bodies(ALICE).await.len(), 1);

    // A card leads to the sheet of whoever presses, and an id gives nobody another's.
    shows(&table.click(ALICE, &card, "Sheet").await, &["perception"]);
    refused(&table.click(BOB, &card, "Sheet").await, "no character");
    lacks(&table.click_id(BOB, &card, &sheet.button("Disadvantage").custom_id).await, &["Riswynn", "perception"]);
}

#[tokio::test]
async fn a_pad_rolls_for_whoever_presses_and_follows_them_down_the_channel() {
    let table = Table::start().await;
    table.import(ALICE, RISWYNN).await;
    let pad = table.slash(GM, "pad", json!({"rolls": "stealth; 8d6 # fireball"})).await;
    table.restart().await;
    let card = table.click(ALICE, &pad, "stealth").await;
    shows(&card, &["Riswynn", "`1d20 + 6`"]);
    refused(&table.click(BOB, &pad, "stealth").await, "nothing called **stealth**");
    let own = table.click(BOB, &card, "Pad").await;
    shows(&table.posted_after(&table.click(BOB, &own, "fireball").await).await, &["Bob", "`8d6`"]);

    let with_advantage = table.click(ALICE, &pad, "Advantage").await;
    assert!(with_advantage.ephemeral);
    shows(&table.posted_after(&table.click(ALICE, &with_advantage, "stealth").await).await, &["`2d20kh1 + 6`"]);
    let usual = table.run(BOB, "pad").await;
    shows(&table.click(BOB, &usual, "d20").await, &["`1d20`"]);
    shows(&table.click(BOB, &usual, "Last pad").await, &["fireball"]);

    let dice = |count: u32| (1..=count).map(|sides| format!("d{sides}")).collect::<Vec<_>>().join(";");
    let full = table.slash(GM, "pad", json!({"rolls": dice(20)})).await;
    shows(&table.click(ALICE, &full, "Riders…").await, &["bless"]);
    shows(&table.click(GM, &full, "Riders…").await, &["You have no riders"]);
    for (rolls, cause) in [(dice(21).as_str(), "20 rolls"), ("1d20+", "missing"), ("p 1d20", "public")] {
        refused(&table.slash(GM, "pad", json!({"rolls": rolls})).await, cause);
    }
}

#[tokio::test]
async fn autocomplete_puts_a_matching_name_first_and_completes_riders_and_foes() {
    let table = Table::with_campaign().await;
    table.import(ALICE, &format!("{RISWYNN}ogre lore = +2\ngreatsword = attack +5 2d6\n")).await;
    table.slash(GM, "initiative join", json!({"dice": "5", "name": "Ogre", "ac": 11})).await;
    let offered = async |typed| {
        table.autocomplete(ALICE, "roll", "dice", typed).await.into_iter().map(|choice| choice.1).collect::<Vec<_>>()
    };
    assert_eq!(offered("gr").await, ["greatsword", "ogre lore"]);
    assert_eq!(offered("rapier adv sn").await, ["rapier adv sn", "rapier adv sneak"]);
    assert_eq!(offered("rapier vs og").await, ["rapier vs og", "rapier vs Ogre"]);
    assert_eq!(offered("stealth ").await, ["stealth ", "stealth", "stealth bless"]);
    assert_eq!(table.autocomplete(ALICE, "character use", "name", "ris").await[0].1, "Riswynn");
}

#[tokio::test]
async fn characters_are_exported_and_erased_with_their_owner() {
    let table = Table::with_campaign().await;
    table.import(ALICE, &RISWYNN.replace("Riswynn", "Quillon").replace("rapier", "quillblade")).await;
    table.roll(ALICE, "quillblade").await;
    table.slash(ALICE, "initiative join", json!({"dice": "+1"})).await;
    table.slash(ALICE, "initiative condition", json!({"name": "Quillon", "text": "quilled"})).await;
    let export: Value = serde_json::from_slice(table.run(ALICE, "privacy export").await.file(".json")).unwrap();
    let item = |kind: &str| export["items"].as_array().unwrap().iter().find(|item| item["kind"] == kind).unwrap();
    assert_eq!(item("character")["name"], "Quillon");
    let entry = json!({"name": "dex", "key": "dex", "text": "4", "kind": "number", "by_hand": false});
    assert_eq!(item("character")["entries"][0], entry);
    assert_eq!(item("condition")["text"], "quilled");

    shows(&table.confirm(ALICE, "privacy erase").await, &["erased"]);
    assert!(!table.files_hold(b"uill") && !table.files_hold(&ALICE.id.to_be_bytes()));
}
