//! Private, GM and blind rolls.

use serde_json::json;

use crate::standin::{ALICE, BOB, GM, Message, Table, Who};
use crate::support::{lacks, refused, shows};

/// Without hashes, ids and times, which differ between any two campaigns.
fn appearance(message: &Message) -> String {
    let text = message.everything();
    let words = text.split_inclusive(|c: char| !c.is_ascii_hexdigit() && c != ':');
    let is_unique = |word: &str| word.bytes().filter(|byte| byte.is_ascii_hexdigit() || *byte == b':').count() >= 8;
    let pictures =
        message.files.iter().filter(|(name, _)| name.ends_with(".png")).map(|(_, bytes)| format!("{bytes:?}"));
    words.filter(|word| !is_unique(word)).map(str::to_owned).chain(pictures).collect()
}

/// All that `watcher` can get at in a campaign where Alice makes one hidden roll. Its public roll has no chance in it.
async fn evening(hidden: &str, visibility: &str, watcher: Who) -> Vec<String> {
    let table = Table::with_campaign().await;
    table.run(GM, "session start").await;
    let public = table.roll(ALICE, "3d1 # plain").await;
    let stub = table.roll_as(ALICE, hidden, visibility).await;
    let mut seen = vec![appearance(&stub), stub.deferred.to_string()];
    for button in public.buttons() {
        let forged = button.custom_id.replace(&public.request.to_string(), &stub.request.to_string());
        seen.push(appearance(&table.click_id(watcher, &stub, &forged).await));
    }
    for label in ["View", "Reveal"] {
        seen.push(appearance(&table.click(watcher, &stub, label).await));
    }
    let recap = table.run(GM, "session end").await;
    seen.push(appearance(&recap));
    for who in [watcher, GM] {
        for label in ["Each player", "Check the dice", "Report"] {
            seen.push(appearance(&table.click(who, &recap, label).await));
        }
    }
    let asks = [
        ("history", json!({"search": "ambush"})),
        ("history", json!({"player": ALICE.id})),
        ("audit", json!({"dice": "1d20"})),
        ("export", json!({"format": "csv"})),
        ("export", json!({"format": "json"})),
        ("audit", json!({"receipt": "#2"})),
    ];
    for (command, options) in asks
        .into_iter()
        .chain(["luck", "audit", "session list", "campaign info", "privacy export"].map(|command| (command, json!({}))))
    {
        seen.push(appearance(&table.slash(watcher, command, options).await));
    }
    for command in ["luck", "audit"] {
        seen.push(appearance(&table.run(GM, command).await));
    }
    seen.push(format!("{:?}", table.autocomplete(watcher, "roll", "dice", "").await));
    assert!(!table.log().contains("ambush"));
    seen
}

#[tokio::test]
async fn campaigns_that_differ_only_in_a_hidden_roll_look_the_same() {
    for (visibility, watcher) in [("blind", ALICE), ("gm", BOB)] {
        let (first, second) = tokio::join!(
            evening("1d20 vs 1 # ambush", visibility, watcher),
            evening("40#200d100kh9; coc 5", visibility, watcher)
        );
        for (first, second) in first.iter().zip(&second) {
            assert_eq!(first, second);
        }
    }
}

#[tokio::test]
async fn those_who_may_see_a_hidden_roll_see_it_alone_until_it_is_revealed() {
    let table = Table::with_campaign().await;
    let gm_roll = table.roll_as(ALICE, "1d20 # lockpick", "gm").await;
    let blind = table.roll_as(ALICE, "1d20 # trap", "blind").await;
    for (who, stub, label) in [(ALICE, &gm_roll, "lockpick"), (GM, &gm_roll, "lockpick"), (GM, &blind, "trap")] {
        for reply in
            [table.click(who, stub, "View").await, table.run(who, "history").await, table.export(who, "csv").await]
        {
            assert!(reply.ephemeral);
            shows(&reply, &[label]);
        }
    }
    lacks(&table.export(GM, "json").await, &["lockpick", "trap"]);

    assert!(!table.click(GM, &gm_roll, "Reveal").await.ephemeral);
    let history = table.run(BOB, "history").await;
    shows(&history, &["lockpick"]);
    lacks(&history, &["trap"]);
    refused(&table.slash(GM, "session unveil", json!({"session": 1})).await, "still open");
    shows(&table.run(GM, "session end").await, &["Hidden rolls: #1–2"]);
    assert!(table.verified(&table.export(BOB, "json").await, &[]).contains("unveils them: #1–2"));
    shows(&table.run(GM, "session unveil").await, &["Hidden secret"]);
    shows(&table.click(BOB, &blind, "View").await, &["trap"]);
    assert!(table.verified(&table.export(BOB, "json").await, &[]).contains("complete"));
}

#[tokio::test]
async fn a_private_roll_is_its_rollers_alone() {
    let table = Table::start().await;
    refused(&table.roll_as(ALICE, "1d20", "blind").await, "/campaign create");
    refused(&table.roll_as(ALICE, "p 1d20", "public").await, "leading `p`");
    table.slash(ALICE, "macro save", json!({"name": "sword", "dice": "1d8"})).await;
    refused(&table.roll(ALICE, "1#p 1d20; sword").await, "`p` would not hide");
    let public = table.roll(BOB, "1d4").await;
    for card in [table.roll(ALICE, "p 1d20 # secret").await, table.roll_as(ALICE, "1d20 # secret", "private").await] {
        assert!(card.ephemeral && table.click(ALICE, &card, "Roll again").await.ephemeral);
        shows(&card, &["secret", "Private"]);
        refused(&table.click_id(BOB, &public, &card.button("Odds").custom_id).await, "out of date");
    }
    assert_eq!(table.bodies(ALICE).await.len(), 1);
    shows(&table.run(ALICE, "privacy export").await, &["private_roll"]);
}

#[tokio::test]
async fn a_group_chat_that_lost_its_gm_cannot_get_at_hidden_rolls() {
    let table = Table::start().await;
    let chats = [(50, "blind"), (51, "public")];
    for (chat, visibility) in chats {
        table.slash(GM.in_dm().user_install().in_channel(chat), "campaign create", json!({"name": "Saltmarsh"})).await;
        table.roll_as(BOB.in_dm().user_install().in_channel(chat), "1d20", visibility).await;
    }
    table.click(GM, &table.run(GM, "privacy erase").await, "Confirm").await;
    let claim = async |chat| {
        table.slash(BOB.in_dm().user_install().in_channel(chat), "campaign gm", json!({"user": BOB.id})).await
    };
    refused(&claim(50).await, "Only the");
    shows(&claim(51).await, &["is now a GM"]);
}
