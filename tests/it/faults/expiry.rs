//! Interactions that reach the bot after their three seconds are over.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use super::{assert_refused, logged, monitored_table, receipt, wait_for_page};
use crate::standin::{ALICE, BOB, GM, Message, NoReply, Table};

/// A table with an open session and a fight, and the card of that fight.
async fn table_in_a_fight() -> (Table, Message) {
    let table = monitored_table().await;
    for who in [ALICE, BOB] {
        table.slash(who, "initiative join", json!({"dice": "1d20"})).await;
    }
    let turn = table.run(ALICE, "initiative next").await;
    (table, turn)
}

/// Tries to roll, to pass the turn in both ways and to end the session. Each has expired by the time it is sent.
async fn act_too_late(table: &Table, turn: &Message) {
    table.age_interactions(Duration::from_secs(10));
    let replies = tokio::join!(
        table.try_roll(ALICE, "1d20"),
        table.try_slash(ALICE, "initiative next", json!({})),
        table.try_click(ALICE, turn, "Next turn"),
        table.try_slash(ALICE, "session end", json!({})),
    );
    for reply in <[_; 4]>::from(replies) {
        assert_eq!(reply.err(), Some(NoReply::Silent));
    }
    table.age_interactions(Duration::ZERO);
}

async fn assert_nothing_was_done(table: &Table, turn: &Message) {
    wait_for_page(table, "/metrics", "pipseal_requests_total{result=\"expired\"} 4\n").await;
    assert_eq!(table.run(ALICE, "initiative show").await.body["embeds"], turn.body["embeds"]);
    table.roll(ALICE, "1d20").await;
    assert_eq!(logged(table).iter().map(|row| row.session).collect::<Vec<_>>(), [1, 1, 1]);
}

#[tokio::test]
async fn an_expired_interaction_does_nothing_when_a_resume_replays_it() {
    let (table, turn) = table_in_a_fight().await;
    table.replay_interactions(true);
    act_too_late(&table, &turn).await;
    table.replay_interactions(false);
    assert_nothing_was_done(&table, &turn).await;
}

#[tokio::test]
async fn an_interaction_that_expired_while_the_process_was_paused_does_nothing() {
    let (table, turn) = table_in_a_fight().await;
    // Paused before it has heard that its last reply arrived, the bot would rightly send that again.
    wait_for_page(&table, "/metrics", "pipseal_requests_total{result=\"answered\"} 4\n").await;
    table.signal(Signal::STOP);
    // A signal takes a moment to stop every thread.
    tokio::time::sleep(Duration::from_millis(200)).await;
    act_too_late(&table, &turn).await;
    table.signal(Signal::CONT);
    assert_nothing_was_done(&table, &turn).await;
}

#[tokio::test]
async fn a_replayed_interaction_that_is_still_alive_is_answered_to_the_right_audience() {
    let table = Table::with_campaign().await;
    table.replay_interactions(true);
    let card = table.roll(ALICE, "1d20").await;
    assert!(card.deferred && !card.ephemeral);
    receipt(&card);
    assert!(table.roll_as(ALICE, "1d20", "private").await.ephemeral);
    assert_refused(&table.slash(BOB, "campaign gm", json!({"user": GM.id})).await, "GM");
}
