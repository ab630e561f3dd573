//! Requests that come twice, too late or too often, and replies that fail.

use std::time::Duration;

use serde_json::json;

use super::{CAMPAIGN, assert_proven, assert_refused, assert_says, logged, receipt, stdout, wait_for_deliveries};
use crate::standin::{ALICE, BOB, Failure, GM, Message, NoReply, Table};

async fn assert_linked(table: &Table, cards: &[Message]) {
    wait_for_deliveries(table, &vec!["yes"; cards.len()]).await;
    let history = table.slash(ALICE, "history", json!({})).await.text();
    for card in cards {
        assert_says(&history, &format!("/{})", card.id));
    }
}

#[tokio::test]
async fn a_passing_429_or_5xx_is_tried_again_with_the_same_roll() {
    let table = Table::start().await;
    let mut cards = Vec::new();
    for (count, failure) in [
        (1, Failure::rate_limited(Duration::from_millis(200))),
        (2, Failure::status(503)),
        (1, Failure::status(502).after_effect()),
    ] {
        table.fail_callbacks(count, failure);
        cards.push(table.roll(ALICE, "1d1000000").await);
    }
    assert_linked(&table, &cards).await;
    assert_eq!(table.callbacks(), 2 + 3 + 2 + 1);
    assert_proven(&table, CAMPAIGN, &cards);
}

#[tokio::test]
async fn a_roll_whose_reply_fails_stays_and_is_marked_undelivered() {
    let undelivered = async |failure, most_attempts| {
        let table = Table::start().await;
        table.fail_callbacks(100, failure);
        assert_eq!(table.try_roll(ALICE, "1d20").await.err(), Some(NoReply::Silent));
        wait_for_deliveries(&table, &["no"]).await;
        assert!((1..=most_attempts).contains(&table.callbacks()), "{failure:?} was tried {} times", table.callbacks());
        assert_says(&stdout(table.cli(&["history", "--campaign", CAMPAIGN])), "undelivered");
        assert_proven(&table, CAMPAIGN, []);
    };
    tokio::join!(
        undelivered(Failure::status(500), 4),
        undelivered(Failure::status(404), 1),
        undelivered(Failure::rate_limited(Duration::from_secs(30)), 1),
        undelivered(Failure::blocked(Duration::from_secs(30)), 1),
    );
}

#[tokio::test]
async fn a_callback_answered_with_204_still_gets_its_link() {
    let table = Table::builder().bare_callbacks().start().await;
    assert_linked(&table, &[table.roll(ALICE, "1d20").await]).await;
}

#[tokio::test]
async fn no_roll_is_made_twice_even_after_a_restart() {
    let table = Table::start().await;
    let card = table.roll(ALICE, "1d1000000").await;
    let again = table.click(BOB, &card, "Roll again").await;
    let call = table.slash(GM, "check", json!({"dice": "1d20", "dc": 10})).await;
    let answer = table.click(ALICE, &call, "Roll").await;
    let repeat_all = async || {
        let earlier = table.callbacks();
        for message in [&card, &again, &answer] {
            table.redeliver(message);
        }
        table.until(|| table.callbacks() >= earlier + 3).await;
    };
    repeat_all().await;
    assert!(table.terminate().await.success());
    table.start_bot().await;
    repeat_all().await;
    wait_for_deliveries(&table, &["yes"; 3]).await;
    assert_eq!(table.current(&call).text(), answer.text());
    assert_proven(&table, CAMPAIGN, [&card, &again]);
}

#[tokio::test]
async fn no_other_command_acts_twice() {
    let table = Table::start().await;
    let started = table.slash(GM, "session start", json!({})).await;
    let joined = table.slash(ALICE, "initiative join", json!({"dice": "1d20"})).await;
    table.slash(BOB, "initiative join", json!({"dice": "1d20"})).await;
    let turn = table.slash(ALICE, "initiative next", json!({})).await;
    for message in [&started, &joined, &turn] {
        table.redeliver(message);
    }
    // The gateway keeps its order, so the repeats have been read once this is answered; a stop then finishes them.
    table.slash(ALICE, "help", json!({})).await;
    assert!(table.terminate().await.success());
    assert_eq!(table.callbacks(), 5);

    table.start_bot().await;
    assert_eq!(table.slash(ALICE, "initiative show", json!({})).await.body["embeds"], turn.body["embeds"]);
    table.roll(ALICE, "1d20").await;
    assert_eq!(logged(&table).iter().map(|row| row.session).collect::<Vec<_>>(), [1, 1, 1]);
}

#[tokio::test]
async fn a_button_of_another_version_or_of_something_gone_is_refused() {
    let table = Table::start().await;
    let card = table.roll(ALICE, "1d20").await;
    let foreign = ["again", "0:en:again:1", "2:en:again:1", "1:en:juggle:1", "1:en:again:99999999999999999999"];
    let gone = ["1:en:again:7", "1:en:odds:7", "1:en:view:7", "1:en:reveal:7", "1:en:check:7"];
    for custom_id in foreign.into_iter().chain(gone) {
        assert_refused(&table.click_id(BOB, &card, custom_id).await, "out of date");
    }
    assert_eq!(logged(&table).len(), 1);
}

#[tokio::test]
async fn a_user_over_the_limit_is_told_when_to_retry_and_buttons_count() {
    let table = Table::builder().env("PIPSEAL_RATE_LIMIT", 2).start().await;
    let card = table.roll(ALICE, "1d20").await;
    receipt(&table.click(ALICE, &card, "Roll again").await);
    for reply in [table.roll(ALICE, "1d20").await, table.click(ALICE, &card, "Roll again").await] {
        assert_refused(&reply, "too many commands");
        let seconds = reply.text().split_whitespace().find_map(|word| word.parse::<u32>().ok());
        assert!(matches!(seconds, Some(1..=30)), "{reply:#?}");
    }
    receipt(&table.roll(BOB, "1d20").await);
    assert_eq!(logged(&table).len(), 3);
}

#[tokio::test]
async fn typing_has_a_limit_of_its_own_and_uses_up_no_rolls() {
    let table = Table::builder().env("PIPSEAL_RATE_LIMIT", 1).start().await;
    let mut offered = Vec::new();
    for _ in 0..12 {
        offered.push(!table.autocomplete(ALICE, "roll", "dice", "1d20").await.is_empty());
    }
    // Five are allowed at once, and one more every twelve seconds.
    assert!(
        offered[..5].contains(&true) && offered[5..].iter().filter(|&&offered| offered).count() <= 2,
        "{offered:?}"
    );
    receipt(&table.roll(ALICE, "1d20").await);
    assert!(!table.autocomplete(BOB, "roll", "dice", "1d20").await.is_empty());
}
