//! Rolls that are pushed, rerolled or added to after they were seen.

use serde_json::{Value, json};

use crate::standin::{ALICE, BOB, GM, Message, Table, Who};
use crate::support::{lacks, pipseal, refused, shows, succeeded};

/// Presses the button whose label starts so, and returns the pressed card as it now is.
pub async fn press(table: &Table, who: Who, card: &Message, start: &str) -> Message {
    let button = card.buttons().into_iter().find(|button| button.label.starts_with(start));
    table.click_id(who, card, &button.unwrap_or_else(|| panic!("no {start} in {:?}", card.buttons())).custom_id).await
}

/// Waits until a card that was not pressed points to its follow-up.
async fn points_on(table: &Table, card: &Message, texts: &[&str]) {
    table.until(|| table.current(card).everything().contains("Followed up in")).await;
    shows(&table.current(card), texts);
    lacks(&table.current(card), &["Change"]);
}

#[tokio::test]
async fn a_roll_is_followed_up_once_by_its_roller_even_after_a_restart() {
    let table = Table::with_campaign().await;
    let card = table.roll(ALICE, "fate +2 dc 9 # leap").await;
    refused(&press(&table, BOB, &card, "Invoke to").await, "Only the player who rolled");
    table.restart().await;
    let (one, other) =
        tokio::join!(press(&table, ALICE, &card, "Invoke to reroll · 0%"), press(&table, ALICE, &card, "Invoke to"));
    let (earlier, second) = if one.ephemeral { (other, one) } else { (one, other) };
    refused(&second, "already followed up, in #2");
    shows(&earlier, &["Followed up in", "leap", "#1 · "]);
    lacks(&earlier, &["Invoke"]);
    let next = table.posted_after(&earlier).await;
    assert!(!next.ephemeral);
    shows(&next, &["Invoke to reroll after", "leap", "#2 · "]);
    lacks(&next, &["Roll again"]);
    shows(&table.run(BOB, "history").await, &["Invoke to reroll after"]);
    table.run(GM, "session end").await;
    refused(&press(&table, ALICE, &next, "Invoke for").await, "too late");
    let bodies = table.bodies(GM).await;
    assert_eq!((bodies.len(), &bodies[1]["parent"]), (2, &bodies[0]["request"]));
    table.verified(&table.export(GM, "json").await, &[]);
}

#[tokio::test]
async fn dice_are_picked_in_private_with_their_odds_and_only_new_draws_are_logged() {
    let table = Table::with_campaign().await;
    let card = table.roll(ALICE, "2d1+1d2 vs 9").await;
    let choices = press(&table, ALICE, &card, "Change").await;
    assert!(choices.ephemeral);
    shows(&choices, &["Tap up to 3 dice", "Reroll all · 0%", "+1d12 · "]);
    let picked = press(&table, ALICE, &choices, "d2:").await;
    shows(&picked, &["↻ d2:"]);
    let done = press(&table, ALICE, &picked, "Reroll · 1 die · 0%").await;
    let next = table.posted_after(&done).await;
    shows(&next, &["2 dice stay", " [→"]);
    points_on(&table, &card, &["#2", "Roll again"]).await;
    let added = press(&table, ALICE, &press(&table, ALICE, &next, "Change").await, "+2 · 0%").await;
    shows(&table.posted_after(&added).await, &["+2 after"]);
    points_on(&table, &next, &["#3", "Reroll after"]).await;
    let bodies = table.bodies(GM).await;
    let draws: Vec<_> = bodies.iter().map(|body| body["draws"].as_array().unwrap().len()).collect();
    assert_eq!((draws, &bodies[2]["then"]), (vec![3, 1, 0], &json!(["reroll 3", "add +2"])));
    shows(&table.run(BOB, "audit").await, &["The log is unchanged", "but 2 dice are too few"]);
    shows(&table.run(BOB, "luck").await, &["· 2\u{a0}rolls"]);
}

#[tokio::test]
async fn one_attack_of_a_round_gains_damage_and_the_other_stays() {
    let table = Table::with_campaign().await;
    let card = table.roll(ALICE, "attack +7 damage 5[cold] # axe; attack +7 damage 3 # dagger").await;
    let which = press(&table, ALICE, &card, "Change").await;
    let choices = press(&table, ALICE, &which, "2) dagger").await;
    shows(&choices, &["+1d6 · avg", "goes to the roll to hit"]);
    let form = table.click_for_form(ALICE, &choices, "Add damage…").await;
    refused(&table.submit(&form, &["lots"]).await, "That is not damage");
    let next = table.posted_after(&table.submit(&form, &["10 radiant"]).await).await;
    shows(&next, &["Damage of roll 2 after", "axe", "cold", "radiant", "18 damage in all"]);
    points_on(&table, &card, &["#2"]).await;
    table.restart().await;
    let choices = press(&table, ALICE, &press(&table, ALICE, &next, "Change").await, "1) axe").await;
    let last = table.posted_after(&press(&table, ALICE, &choices, "+1d4").await).await;
    shows(&last, &["dagger", "cold", "radiant", "18 damage in all"]);
    let bodies = table.bodies(GM).await;
    let draws: Vec<_> = bodies.iter().map(|body| body["draws"].as_array().unwrap().len()).collect();
    assert_eq!((draws, &bodies[2]["then"]), (vec![2, 0, 1], &json!(["2: damage 10", "1: add +1d4"])));
    assert!(!json!(bodies).to_string().contains("radiant"), "a user's words are in a body, which cannot be erased");
    shows(&table.run(BOB, "luck").await, &["in 2 rolls"]);
    table.run(GM, "session end").await;
    table.verified(&table.export(GM, "json").await, &[]);
}

#[tokio::test]
async fn a_follow_up_asks_for_its_number_with_the_odds_of_each() {
    let table = Table::with_campaign().await;
    let card = table.roll(ALICE, "sr 1 dc 3").await;
    lacks(&card, &["Push the Limit"]);
    let numbers = press(&table, ALICE, &press(&table, ALICE, &card, "Change").await, "Push the Limit…").await;
    shows(&numbers, &["Edge 1 · ", "Edge 8 · "]);
    let next = table.posted_after(&press(&table, ALICE, &numbers, "Edge 3").await).await;
    shows(&next, &["Push the Limit after", "1 die stays"]);
    assert_eq!(table.bodies(GM).await[1]["then"], json!(["push 3"]));
}

#[tokio::test]
async fn a_follow_up_is_as_hidden_as_its_parent() {
    let table = Table::with_campaign().await;
    let stub = table.roll_as(ALICE, "fate +700 # ambush", "blind").await;
    lacks(&stub, &["Invoke", "Change"]);
    let seen = table.click(GM, &stub, "View").await;
    let invoke = seen.buttons().into_iter().find(|button| button.label.starts_with("Invoke for")).unwrap();
    for who in [ALICE, BOB] {
        let answer = table.click_id(who, &stub, &invoke.custom_id).await;
        assert!(answer.ephemeral);
        lacks(&answer, &["70", "69", "ambush"]);
    }
    let earlier = press(&table, GM, &seen, "Invoke for").await;
    assert!(earlier.ephemeral);
    let next = table.posted_after(&earlier).await;
    lacks(&next, &["Invoke", "ambush", "fate", "after"]);
    assert_eq!(table.bodies(ALICE).await, [Value::Null, Value::Null]);
    // The label is Alice's, and would outlast her erasure in the GM's entry.
    let viewed = table.click(GM, &next, "View").await;
    shows(&viewed, &["fate +702"]);
    lacks(&viewed, &["ambush"]);
    table.click(GM, &next, "Reveal").await;
    table.verified(&table.export(ALICE, "json").await, &[]);
}

#[test]
fn the_terminal_follows_up_a_replay_and_a_logged_roll() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| pipseal(folder.path(), &[&["roll", "--json", "3d1+1d2 # jump"], arguments].concat());
    for seed in [&["--seed=1"][..], &[]] {
        let json: Value =
            serde_json::from_str(&succeeded(&run(&[seed, &["--then=reroll 4", "--then=add 1d4"]].concat()))).unwrap();
        let roll = &json["rolls"][0];
        assert_eq!((&json["then"], &roll["label"]), (&json!(["reroll 4", "add +1d4"]), &json!("jump")));
        assert_eq!((roll["dice"].as_array().unwrap().len(), &roll["exactly"]), (1, &json!("1/4")));
    }
    let refused = run(&["--then=push"]);
    assert_eq!(refused.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&refused.stdout).contains("\"receipt\""),
        "the first roll is logged, so it is shown"
    );
    assert!(String::from_utf8_lossy(&refused.stderr).contains("It allows reroll, add"));
}
