//! `/deck`.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::standin::{ALICE, BOB, CAROL, CHANNEL, GM, Message, Table, Who};
use crate::support::{hashes, lacks, number, refused, shows, until_none};

impl Table {
    pub async fn deck(&self, who: Who, verb: &str) -> Message {
        self.slash(who, &format!("deck {verb}"), json!({"name": "cards"})).await
    }

    pub async fn draw(&self, who: Who, count: u32, visibility: &str) -> Message {
        self.slash(who, "deck draw", json!({"name": "cards", "count": count, "visibility": visibility})).await
    }
}

/// The playing cards that a message names.
fn cards(message: &Message) -> BTreeSet<String> {
    let text = message.everything();
    let ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
    let all = ["spades", "hearts", "diamonds", "clubs"].map(|suit| ranks.map(|rank| format!(" {rank} of {suit}")));
    all.into_iter().flatten().filter(|card| text.contains(card)).collect()
}

#[tokio::test]
async fn no_card_comes_twice_across_rivals_audiences_sessions_and_a_restart() {
    let table = Table::with_campaign().await;
    refused(&table.deck(ALICE, "create").await, "GM");
    let created = table.deck(GM, "create").await;
    refused(&table.deck(GM, "create").await, "already");
    let first = table.draw(ALICE, 1, "public").await;
    shows(&first, &["1.92% (1/52)", "51 cards left"]);
    let mut drawn = vec![cards(&first), cards(&table.click(BOB, &first, "Draw again").await)];
    table.run(GM, "session end").await;
    table.restart().await;
    let audiences = [(ALICE, "public"), (BOB, "private"), (CAROL, "public"), (GM, "private"), (BOB, "public")];
    let rivals = audiences.iter().cycle().take(10).map(|&(who, audience)| table.draw(who, 5, audience));
    drawn.extend(join_all(rivals).await.iter().map(cards));
    assert_eq!(drawn.into_iter().flatten().collect::<BTreeSet<_>>().len(), 52);
    refused(&table.draw(ALICE, 1, "public").await, "no card left");

    refused(&table.deck(ALICE, "shuffle").await, "GM");
    let shuffled = table.deck(GM, "shuffle").await;
    assert_ne!(hashes(&created.text(), 64), hashes(&shuffled.text(), 64));
    refused(&table.draw(ALICE, 53, "public").await, "only 52 cards");
    refused(&table.draw(ALICE, 0, "public").await, "from 1 to 100");
    assert_eq!(cards(&table.draw(ALICE, 52, "public").await).len(), 52);
    table.run(GM, "session end").await;
    let proof = table.export(ALICE, "json").await;
    shows(&proof, &[&hashes(&shuffled.text(), 64)[0]]);
    table.verified(&proof, &[]);
    shows(&table.run(ALICE, "audit").await, &["The log is unchanged"]);
    table.deck(GM, "delete").await;
    refused(&table.click(BOB, &first, "Draw again").await, "deleted");
    assert_eq!(number(&table, "SELECT count(*) FROM drawn_cards").await, 0);
}

#[tokio::test]
async fn a_card_that_is_face_down_shows_only_to_those_who_may_see_it() {
    let table = Table::with_campaign().await;
    table.deck(GM, "create").await;
    let stub = table.draw(ALICE, 2, "gm").await;
    let hidden = cards(&table.click(ALICE, &stub, "View").await);
    let private = cards(&table.draw(BOB, 3, "private").await);
    table.draw(CAROL, 1, "blind").await;
    let public = table.draw(CAROL, 1, "public").await;
    shows(&public, &["(1/52)", "45 cards left", "6 cards out face down"]);
    let public = cards(&public);
    assert_eq!([cards(&stub).len(), hidden.len(), private.len()], [0, 2, 3]);
    for (who, wanted) in [(CAROL, public.clone()), (ALICE, &public | &hidden), (BOB, &public | &private)] {
        let shown = table.deck(who, "show").await;
        assert!(shown.ephemeral);
        assert_eq!(cards(&shown), wanted);
    }
    let as_gm = cards(&table.deck(GM, "show").await);
    assert!(as_gm.len() == 4 && as_gm.is_disjoint(&private));

    table.run(GM, "session end").await;
    let bodies = table.bodies(GM).await;
    assert_eq!(bodies[2]["deck"]["cards"].as_array().unwrap().len(), 1);
    assert!(bodies[..2].iter().all(Value::is_null));
    table.click(GM, &stub, "Reveal").await;
    assert_eq!(cards(&table.deck(CAROL, "show").await), &public | &hidden);
    shows(&table.draw(CAROL, 1, "public").await, &["(1/49)"]);
    table.run(GM, "session unveil").await;
    table.verified(&table.slash(ALICE, "export", json!({"format": "json", "session": 1})).await, &[]);
}

/// If the dice chose among the cards in their own order, a public card would lie at its place or, after a lower card was
/// drawn in secret, one above.
#[tokio::test]
async fn the_place_of_a_public_card_says_nothing_of_a_hidden_one() {
    let table = Table::with_campaign().await;
    table.deck(GM, "create").await;
    table.draw(GM, 1, "gm").await;
    table.draw(ALICE, 51, "public").await;
    let body = table.bodies(ALICE).await.remove(1);
    let mut left: Vec<_> = (1..=52).filter(|place| body["deck"]["gone"][0] != *place).collect();
    let drawn = body["draws"].as_array().unwrap().iter().zip(body["deck"]["cards"].as_array().unwrap());
    let distances = drawn.map(|(draw, card)| {
        let place: u64 = left.remove(draw[1].as_u64().unwrap() as usize - 1);
        place.abs_diff(card["card"].as_u64().unwrap())
    });
    // About 3 are expected, and 20 would come less than once in a billion runs.
    assert!(distances.filter(|&distance| distance <= 1).count() < 20);
}

#[tokio::test]
async fn a_deck_follows_its_channel_into_a_campaign_and_goes_with_it() {
    let table = Table::with_campaign().await;
    table.deck(GM, "create").await;
    let elsewhere = GM.in_channel(CHANNEL + 1).with_permissions(1 << 4);
    table.slash(elsewhere, "deck create", json!({"name": "Cards", "from": "tarot"})).await;
    table.draw(elsewhere, 8, "public").await;
    table.slash(elsewhere, "campaign link", json!({"name": "Saltmarsh"})).await;
    let names = table.autocomplete(ALICE, "deck draw", "name", "").await;
    assert_eq!(names.len(), 2);
    shows(&table.slash(ALICE, "deck show", json!({"name": names[1].1})).await, &["70 of 78"]);
    lacks(&table.deck(ALICE, "show").await, &["78"]);
    table.confirm(GM, "campaign delete").await;
    until_none(&table, "SELECT (SELECT count(*) FROM decks) + (SELECT count(*) FROM drawn_cards)").await;
}

#[tokio::test]
async fn a_row_gives_a_card_for_each_number_that_its_die_has() {
    let table = Table::start().await;
    table
        .slash(ALICE, "table save", json!({"name": "omens", "rows": "11-16 a; 21-36 b; 41-66 c", "dice": "dd66"}))
        .await;
    shows(&table.slash(ALICE, "deck create", json!({"name": "fate", "from": "omens"})).await, &["36 cards"]);
}
