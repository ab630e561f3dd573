//! `/check`.

use futures_util::future::join_all;
use serde_json::json;

use crate::standin::{ALICE, BOB, CAROL, GM, Table};
use crate::support::{lacks, refused, shows};

#[tokio::test]
async fn each_player_rolls_once() {
    let table = Table::with_campaign().await;
    let call = table.slash(GM, "check", json!({"dice": "1d4 # Perception", "dc": 10})).await;
    table.restart().await;
    let replies = join_all([ALICE, BOB, BOB, CAROL.french()].map(|who| table.click(who, &call, "Roll"))).await;
    assert_eq!(replies.iter().filter(|reply| reply.ephemeral).count(), 1);
    shows(&table.current(&call), &["0 of 3 passed", "`1d4 vs 10`", "Carol", "seal"]);
    assert_eq!(table.bodies(GM).await.len(), 3);
    shows(&table.slash(GM, "history", json!({"search": "perception"})).await, &["Alice", "Bob", "Carol"]);
    refused(&table.slash(GM, "check", json!({"dice": "2#1d20"})).await, "one roll");
    refused(&table.slash(GM, "check", json!({"dice": "1d20 vs 5", "dc": 10})).await, "second target");
}

#[tokio::test]
async fn a_player_rolls_their_whole_entry_or_is_asked_for_one() {
    let table = Table::with_campaign().await;
    table.import(ALICE, "name = Riswynn\nperception = 1d20r1min10+10\nspot = coc 70\n").await;
    table.import(CAROL, "perception = 1d20+2\nguidance = +1d4\n").await;
    table.import(GM, "perception = 1d20+9\n").await;
    let call = table.slash(GM, "check", json!({"dice": "perception dc 15"})).await;
    shows(&table.click(ALICE, &call, "Roll").await, &["Riswynn", "`1d20r1min10 + 10 vs 15`", "1 of 1 passed"]);
    let form = table.click_for_form(BOB, &call, "Advantage").await;
    refused(&table.submit(&form, &["+3", "blessing"]).await, "blessing");
    shows(&table.submit(&form, &["3"]).await, &["`2d20kh1 + 3 vs 15`"]);
    let form = table.click_for_form(CAROL, &call, "With…").await;
    shows(&table.submit(&form, &["", "guidance dis"]).await, &["`2d20kl1 + 2 + 1d4 vs 15`"]);

    table.import(CAROL, "dex save = pf2 +7\n").await;
    let call = table.slash(GM, "check", json!({"dice": "dex save", "dc": 12})).await;
    shows(&table.click(CAROL, &call, "Advantage").await, &["`pf2 fortune +7 dc 12`"]);

    let call = table.slash(GM, "check", json!({"dice": "coc 50 hard", "skill": "spot"})).await;
    shows(&table.click(ALICE, &call, "Roll").await, &["`coc 70 hard`"]);
    let form = table.click_for_form(BOB, &call, "Roll").await;
    refused(&table.submit(&form, &["1d20+5"]).await, "does not fit");
    shows(&table.submit(&form, &["35"]).await, &["`coc 35 hard`"]);
}

#[tokio::test]
async fn a_hidden_check_shows_its_rolls_only_to_those_who_may_see_them() {
    let table = Table::with_campaign().await;
    table.import(ALICE, "name = Riswynn\nluck = 1d1+7776\n").await;
    for (visibility, alice_sees) in [("gm", true), ("blind", false)] {
        let options = json!({"skill": "luck", "dc": 5, "visibility": visibility, "damage": "1d1+665"});
        let card = table.click(ALICE, &table.slash(GM, "check", options).await, "Roll").await;
        shows(&card, &["Alice · 🔒 Hidden"]);
        lacks(&card, &["7,777", "+ 7776", "666 damage", "takes", "passed", "Riswynn", "Apply"]);
        shows(&table.click(GM, &card, "View").await, &["7,777", "666 damage", "takes 333"]);
        assert_eq!(table.click(ALICE, &card, "View").await.text().contains("7,777"), alice_sees);
        lacks(&table.click(ALICE, &card, "View").await, &["666 damage", "takes"]);
        lacks(&table.click(BOB, &card, "View").await, &["7,777"]);
    }
    refused(&table.slash(ALICE.in_dm(), "check", json!({"visibility": "blind"})).await, "GM");
}

#[tokio::test]
async fn a_wish_for_secrecy_is_never_part_of_a_skills_name() {
    let table = Table::with_campaign().await;
    for options in [json!({"dice": "perception blind"}), json!({"skill": "secret perception"})] {
        refused(&table.slash(GM, "check", options).await, "would not hide");
    }
    shows(&table.slash(GM, "check", json!({"skill": "Spot Hidden"})).await, &["Spot Hidden"]);
    table.import(ALICE, "perception = 1d1+7776\n").await;
    let call = table.slash(GM, "check", json!({"dice": "perception blind", "visibility": "blind"})).await;
    let card = table.click(ALICE, &call, "Roll").await;
    lacks(&card, &["7,777"]);
    shows(&table.click(GM, &card, "View").await, &["7,777"]);
}

#[tokio::test]
async fn shared_damage_is_halved_on_a_success_and_taken_once() {
    let table = Table::with_campaign().await;
    for (who, save) in [(ALICE, "1d20+20"), (BOB, "1d20-20")] {
        table.import(who, &format!("hp = 40\ndex save = {save}\n")).await;
        table.slash(who, "initiative join", json!({"dice": "+0"})).await;
    }
    refused(&table.slash(GM, "check", json!({"damage": "8d6"})).await, "something to pass");
    let call = table.slash(GM, "check", json!({"skill": "dex save", "dc": 15, "damage": "27d1"})).await;
    table.click(ALICE, &call, "Roll").await;
    let card = table.click(BOB, &call, "Roll").await;
    shows(&card, &["**27 damage**", "takes 13", "takes 27"]);
    let own = table.click(BOB, &card, "Apply damage").await;
    shows(&own, &["13/40\u{a0}HP", "40/40\u{a0}HP"]);
    shows(&table.click(GM, &card, "Apply damage").await, &["13/40\u{a0}HP", "27/40\u{a0}HP"]);
    refused(&table.click(GM, &card, "Apply damage").await, "already");
}
