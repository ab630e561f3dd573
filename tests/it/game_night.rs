//! Macros, autocomplete and help.

use serde_json::json;

use crate::standin::{ALICE, BOB, GM, Message, Table, Who};
use crate::support::{lacks, refused, shows};

async fn save(table: &Table, who: Who, name: &str, dice: &str) -> Message {
    table.slash(who, "macro save", json!({"name": name, "dice": dice})).await
}

#[tokio::test]
async fn macros_are_checked_when_saved_and_a_personal_one_wins() {
    let table = Table::with_campaign().await;
    table.slash(GM, "macro save", json!({"name": "sword", "dice": "1d4", "scope": "campaign"})).await;
    save(&table, ALICE, "Sword", "1d20+7 # hit; 2d6+4 # damage").await;
    save(&table, ALICE, "flurry", "2#sword; sw d8").await;
    table.restart().await;
    shows(&table.roll(ALICE, "sword+1d4 advantage").await, &["hit", "`2d20kh1 + 7 + 1d4`", "damage", "`2d6 + 4`"]);
    shows(&table.roll(BOB, "sword").await, &["`1d4`"]);
    shows(&table.roll(ALICE.in_dm(), "flurry").await, &["2 × `1d20 + 7`", "Savage Worlds"]);
    assert_eq!(table.bodies(ALICE).await[0]["notation"], "2d20kh1 + 7 + 1d4; 2d6 + 4");

    for (name, dice, cause) in [
        ("d20", "1d4", "could be read as"),
        ("sword", "flurry", "use itself"),
        ("bow", "1d20+", "missing"),
        ("bow", "51#flurry", "100 times"),
        ("bow", "p 1d4", "`p`"),
    ] {
        refused(&save(&table, ALICE, name, dice).await, cause);
    }
    shows(&table.slash(ALICE, "macro delete", json!({"name": "sword"})).await, &["1d20+7 # hit"]);
    shows(&table.roll(ALICE, "sword").await, &["`1d4`"]);
}

#[tokio::test]
async fn roll_again_repeats_the_roll_whatever_macros_the_presser_has() {
    let table = Table::start().await;
    save(&table, BOB, "riposte", "2d6").await;
    save(&table, ALICE, "sword", "1d20+7 adv # hit; 2d6[fire]").await;
    save(&table, BOB, "sword", "1d4").await;
    let labelled = table.roll(ALICE, "1d20 # parry; riposte").await;
    shows(&table.click(BOB, &labelled, "Roll again").await, &["parry; riposte"]);
    let saved = table.roll(ALICE, "sword+1").await;
    shows(&table.click(BOB, &saved, "Roll again").await, &["hit", "advantage", "fire"]);

    let rolled: Vec<_> = table.bodies(BOB).await.iter().map(|body| body["notation"].clone()).collect();
    assert_eq!(rolled, ["1d20", "1d20", "2d20kh1 + 7 + 1; 2d6", "2d20kh1 + 7 + 1; 2d6"]);
}

#[tokio::test]
async fn macros_are_capped_and_paged() {
    let table = Table::start().await;
    for number in 0..100 {
        save(&table, ALICE, &format!("spell {number:02}"), "1d4").await;
    }
    refused(&save(&table, ALICE, "more", "1d4").await, "100 macros");
    shows(&save(&table, ALICE, "spell 12", "1d6").await, &["Changed"]);
    let second = table.click(ALICE, &table.run(ALICE, "macro list").await, "Next").await;
    shows(&second, &["**spell 12** `1d6`", "Page 2 of 9"]);
}

#[tokio::test]
async fn autocomplete_puts_what_was_typed_first_and_never_cuts_it() {
    let table = Table::start().await;
    save(&table, ALICE, "sword", "1d20+7").await;
    table.roll(ALICE, "1d8 # swing").await;
    let values = async |who, typed: &str| {
        table.autocomplete(who, "roll", "dice", typed).await.into_iter().map(|choice| choice.1).collect::<Vec<_>>()
    };
    assert_eq!(values(ALICE, "sw").await, ["sword", "1d8 # swing", "sw d8+1"]);
    assert_eq!(values(BOB, "sw").await, ["sw", "sw d8+1"]);
    assert_eq!(values(ALICE, &"1+".repeat(50)).await, ["1+".repeat(50)]);
    assert_eq!(values(ALICE, &"1+".repeat(51)).await, [""; 0]);

    let (name, value) = table.autocomplete(ALICE, "roll", "dice", "D20 adv").await.remove(0);
    assert_eq!((name.as_str(), value.as_str()), ("D20 adv ⟶ 2d20kh1 · 1 to 20 · average 13.83", "D20 adv"));
    let card = table.roll(ALICE, &name).await;
    shows(&card, &["`2d20kh1` (advantage)"]);
    lacks(&card, &["⟶"]);
    assert!(table.autocomplete(ALICE, "roll", "dice", "4d6kh5").await[0].0.contains("keeps more dice"));
}
