//! Fixes and hints in Discord, and wishes for secrecy.

use serde_json::json;

use crate::standin::{ALICE, BOB, GM, Table};
use crate::support::{execute, lacks, refused, shows};

#[tokio::test]
async fn a_fix_rolls_with_the_options_that_were_chosen() {
    let table = Table::with_campaign().await;
    let fixed = async |mut options: serde_json::Value| {
        options["dice"] = json!("1d1 stealth +770");
        let refusal = table.slash(ALICE, "roll", options).await;
        refused(&refusal, "As a label only");
        table.click(ALICE, &refusal, "1d1+770 stealth").await
    };
    let public = fixed(json!({})).await;
    assert!(!public.ephemeral);
    shows(&public, &["771", "stealth"]);
    for visibility in ["gm", "blind"] {
        lacks(&fixed(json!({"visibility": visibility})).await, &["771", "stealth"]);
    }
    let private = fixed(json!({"visibility": "private", "seed": 7})).await;
    assert!(private.ephemeral);
    shows(&private, &["771", "Seed 7"]);
    assert!(fixed(json!({"style": "compact"})).await.buttons().is_empty());
    let is_public: Vec<_> = table.bodies(BOB).await.iter().map(|body| !body.is_null()).collect();
    assert_eq!(is_public, [true, false, false, true]);
}

#[tokio::test]
async fn a_long_fix_works_after_a_restart_and_is_never_stored() {
    let table = Table::with_campaign().await;
    let label = "a `very` long *label* é🎲 ".repeat(35);
    let refusal = table.roll(ALICE, &format!("1d1 zebra {label}+770")).await;
    assert!(!table.files_hold(b"zebra"));
    table.restart().await;
    shows(&table.click_id(ALICE, &refusal, &refusal.buttons()[0].custom_id).await, &["771", "zebra"]);
    let alike = table.roll(ALICE, "1d20+5 # the first swing of the axe; 1d8+3 12").await;
    assert_eq!([0, 1].map(|at| alike.buttons()[at].label.clone()), ["… + 12", "… vs 12"]);
    let other = table.roll(ALICE, "1d20 5").await;
    refused(&table.click_id(ALICE, &other, &refusal.buttons()[0].custom_id).await, "out of date");
}

#[tokio::test]
async fn a_wish_for_secrecy_is_one_tap_from_a_hidden_roll() {
    let table = Table::with_campaign().await;
    let refusal = table.roll(ALICE, "1d1+770 perception blind").await;
    refused(&refusal, "would not hide");
    assert_eq!(refusal.buttons()[0].label, "Only the GM (blind)");
    let stub = table.click(ALICE, &refusal, "Only the GM (blind)").await;
    refused(&table.click(ALICE, &stub, "View").await, "hidden from you");
    shows(&table.click(GM, &stub, "View").await, &["771", "perception"]);

    // The audience outlasts a second slip, and an option that hides the roll needs no question.
    let second = table.click(ALICE, &table.roll(ALICE, "1d1 gm spot +770").await, "The GM and I").await;
    lacks(&table.click(ALICE, &second, "1d1+770 spot").await, &["771"]);
    assert!(!table.roll_as(ALICE, "1d20 perception blind", "blind").await.ephemeral);
    assert!(table.bodies(BOB).await.iter().map(|body| body.is_null()).eq([true; 3]));
    refused(&table.slash(ALICE, "macro save", json!({"name": "peek", "dice": "1d20 gm"})).await, "would not hide");
}

#[tokio::test]
async fn a_hint_is_as_hidden_as_its_roll() {
    let table = Table::with_campaign().await;
    let card = table.roll(ALICE, "5d10!k3").await;
    shows(&card, &["Did you mean `5d10!!kh3`?"]);
    lacks(&table.click(ALICE, &card, "5d10!!kh3").await, &["Did you mean"]);

    let stub = table.roll_as(ALICE, "5d10!k3", "gm").await;
    lacks(&stub, &["5d10", "ℹ️"]);
    let again = table.click(ALICE, &table.click(ALICE, &stub, "View").await, "5d10!!kh3").await;
    lacks(&again, &["5d10"]);
    assert!(table.bodies(BOB).await[3].is_null());
}

#[tokio::test]
async fn a_macro_keeps_the_words_that_it_was_saved_with() {
    let table = Table::with_campaign().await;
    let old = "INSERT INTO macros (campaign_id, name, name_key, text)
               SELECT id, 'old', 'old', '1d20+5 svantaggio' FROM campaigns";
    execute(&table.database(), old).await;
    table.slash(ALICE, "macro save", json!({"name": "new", "dice": "1d20+5 svantaggio"})).await;
    table.roll(ALICE, "old; new; old vantaggio").await;
    assert_eq!(table.bodies(BOB).await[0]["notation"], "1d20 + 5; 2d20kl1 + 5; 2d20kh1 + 5");
}
