//! Word dice, rolls within a sentence, and **Roll this**.

use serde_json::{Value, json};

use crate::follow_ups::press;
use crate::standin::{ALICE, BOB, GM, Table};
use crate::support::{lacks, refused, shows, succeeded};

#[tokio::test]
async fn word_dice_show_their_odds_repeat_and_stay_out_of_luck() {
    let table = Table::start().await;
    shows(&table.roll(ALICE, "coin").await, &["50% (1/2)"]);
    let card = table.roll(ALICE, "3d{**a** @everyone, **a** @everyone}").await;
    shows(&card, &[r"\*\*a\*\* \@everyone", "×3", "100%"]);
    shows(&table.click(BOB, &card, "Roll again").await, &["Bob", "×3"]);
    let stats = table.slash(ALICE, "stats", json!({"dice": "2d{hit,miss,hit}"})).await;
    shows(&stats, &["66.67% (2/3)", "At least once in 2: 88.89%"]);
    for command in ["check", "initiative join"] {
        refused(&table.slash(ALICE, command, json!({"dice": "coin"})).await, "needs a total");
    }
    refused(&table.slash(ALICE, "simulate", json!({"dice": "coin", "times": 9})).await, "needs a total");
    lacks(&table.run(ALICE, "luck").await, &["Alice"]);
    let notations: Vec<_> = table.bodies(ALICE).await.iter().map(|body| body["notation"].clone()).collect();
    assert_eq!(notations, ["oracle 1d2", "3#oracle 1d2", "3#oracle 1d2"]);

    for text in ["pick [[1d1+4]] gold, [[1d1+4]] gems", "I find [[pick [[1d1+4]] gold, [[1d1+4]] gems]]"] {
        shows(&table.roll(ALICE, text).await, &["↳", "`1d1 + 4`"]);
    }

    table.slash(BOB, "macro save", json!({"name": "coin", "dice": "1d1+76"})).await;
    shows(&table.roll(BOB, "coin").await, &["77"]);
}

#[tokio::test]
async fn a_sentence_is_kept_with_its_results_until_its_writer_is_erased() {
    let table = Table::with_campaign().await;
    table.slash(ALICE, "macro save", json!({"name": "axe", "dice": "1d1+70"})).await;
    let card = table.roll(ALICE, "Quill swings [[1d1+40]] for [[axe]].").await;
    let told = "Quill swings **41** for **71**";
    shows(&card, &[told]);
    table.slash(ALICE, "macro delete", json!({"name": "axe"})).await;
    shows(&table.click(ALICE, &card, "Roll again").await, &[told]);
    shows(&table.slash(BOB, "history", json!({"search": "swings"})).await, &[told]);
    shows(&table.export(BOB, "csv").await, &["Quill swings 41 for 71."]);
    shows(&table.run(BOB, "luck").await, &["Alice"]);

    let choices = table.click(ALICE, &table.roll(ALICE, "Quill hums [[1d20]] softly").await, "Change…").await;
    let added = press(&table, ALICE, &choices, "+1d4").await;
    shows(&table.posted_after(&added).await, &["1d20 + 1d4"]);

    let stub = table.roll_as(ALICE, "Quill sneaks [[1d1+20]]", "gm").await;
    lacks(&stub, &["sneaks"]);
    lacks(&table.run(BOB, "history").await, &["sneaks"]);
    shows(&table.click(GM, &stub, "View").await, &["Quill sneaks **21**"]);
    let private = table.roll(ALICE, "p Quill lies [[1d1+30]]").await;
    assert!(private.ephemeral);
    refused(&table.click(ALICE, &private, "Roll again").await, "Quill lies **31**");

    table.confirm(ALICE, "privacy erase").await;
    table.run(GM, "session end").await;
    let proof = table.export(GM, "json").await;
    lacks(&proof, &["Quill"]);
    table.verified(&proof, &[]);
    shows(&table.run(GM, "history").await, &["41 · 71"]);
}

#[tokio::test]
async fn roll_this_works_from_an_account_and_keeps_only_ones_own_words() {
    let table = Table::start().await;
    let alice = ALICE.user_install();
    shows(&table.on_message(alice, "Roll this", alice, "She deals [[1d1+90]], not 2d6").await, &["She deals **91**"]);
    let card = table.on_message(alice, "Roll this", BOB, "Trolls take 1d1 + 50, and `1d1+60`!").await;
    shows(&card, &["Trolls take **51**", "**61**"]);
    let proof = table.export(alice, "json").await;
    shows(&proof, &["She deals"]);
    lacks(&proof, &["Trolls"]);
    for author in [alice, BOB] {
        refused(&table.on_message(alice, "Roll this", author, "secret roll: 1d20").await, "would not hide");
        refused(&table.on_message(alice, "Roll this", author, "/roll p 1d20").await, "private");
    }
    refused(&table.on_message(alice, "Roll this", BOB, "Hello").await, "has no dice");
    refused(&table.on_message(alice.french(), "Roll this", BOB, "").await, "pas de dés");
    assert!(
        !table
            .on_message(alice, "Roll this", alice, &"**_@_** ".repeat(480).replacen('@', "[[d6]]", 25))
            .await
            .ephemeral
    );
}

#[tokio::test]
async fn roll_this_shows_mentions_as_words() {
    let table = Table::start().await;
    let message = format!("<@{0}> and <@&77> take 1d1+8 in <#88>, <@!{0}> <3", BOB.id);
    let told = r"\@Bob and \@… take **9** in \#…, \@Bob \<3";
    for author in [ALICE, BOB] {
        let card = table.on_message(ALICE, "Roll this", author, &message).await;
        shows(&card, &[told]);
        assert_eq!(card.pinged(), [0; 0]);
    }
    shows(&table.run(ALICE, "history").await, &[r"\@Bob and"]);
}

#[tokio::test]
async fn the_terminal_gives_words_in_json() {
    let table = Table::start().await;
    let run = |arguments: &[&str]| serde_json::from_str::<Value>(&succeeded(&table.cli(arguments))).unwrap();
    let roll = run(&["roll", "We go [[pick up, up]] [[1d1+1]] floors", "--json"]);
    assert_eq!(roll["text"], "We go up 2 floors");
    assert_eq!(roll["rolls"][0]["rows"], json!([{"from": 1, "to": 2, "text": "up", "chance": "1"}]));
    assert_eq!(run(&["roll", "pick [[1d1+5]] gold, [[2d1+4]] gold", "--json"])["text"], "6 gold");
    assert_eq!(run(&["stats", "pick 1,000 gold, 2,000 gold", "--json"])["rows"][1]["text"], "2,000 gold");
    assert_eq!(run(&["stats", "pick a, b, c", "--json"])["rows"][2]["chance"], "1/3");
}
