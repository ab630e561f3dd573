//! An evening with every kind of entry in it, exported at each stage.
//!
//! With `PIPSEAL_EXPORTS` set to a folder, the files and the channel's messages are kept there for `web/tests`.

use std::path::PathBuf;

use serde_json::json;

use crate::follow_ups::press;
use crate::standin::{ALICE, BOB, CAROL, GM, Message, Table};
use crate::support::succeeded;

const GAME: &str = r#"names = ["heist"]
title = "Heist </script> épée"
usage = "`heist`"
examples = ["heist"]
dice = [{ name = "nerve", sides = 6, sum.points = "face" }]
values.total = "points"
cases."heist: 4" = "4"
"#;

/// The browser's tests find these rolls by their labels.
async fn play(table: &Table) -> Vec<Message> {
    let mut cards = Vec::new();
    for (who, dice) in [
        (ALICE, "1d20+5 advantage dc 15 # épée 🎲"),
        (BOB, "1d1000000 # plain"),
        (CAROL, "6#4d6dl1 # to be erased"),
        (BOB.named("<b>بوب</b>"), "1d20 # </script><img src=x onerror=alert(1)><!--"),
        (ALICE, "attack +7 2d6+4 ac 9; v5 7 h2"),
        (BOB, "heist # uploaded"),
        (ALICE, "300d20 # many"),
        (ALICE, "3d1000 # parent"),
    ] {
        cards.push(table.roll(who, dice).await);
    }
    for step in ["Reroll all", "+1d4"] {
        let choices = press(table, ALICE, cards.last().unwrap(), "Change").await;
        cards.push(table.posted_after(&press(table, ALICE, &choices, step).await).await);
    }
    cards.push(table.roll_as(ALICE, "1d20 # lockpick", "gm").await);

    // The follow-up of a blind roll is revealed without its parent.
    let stub = table.roll_as(GM, "fate +2 # ambush", "blind").await;
    let pressed = press(table, GM, &table.click(GM, &stub, "View").await, "Invoke to").await;
    let follow_up = table.posted_after(&pressed).await;
    table.click(GM, &follow_up, "Reveal").await;
    cards.extend([stub, follow_up]);

    cards.push(table.draw(ALICE, 2, "public").await);
    table.draw(BOB, 1, "private").await;
    cards.extend([table.draw(BOB, 1, "gm").await, table.draw(ALICE, 1, "public").await]);
    table
        .slash(BOB, "table save", json!({"name": "loot", "rows": "a <b>purse</b> of [[2d6]] gold; [[1d4]] gems"}))
        .await;
    for dice in ["2#loot", "coin", "3d{sword,<:shield:12>,💀}", "I swing [[1d20+5]] for [[1d8+3]]"] {
        cards.push(table.roll(BOB, dice).await);
    }
    cards.push(table.slash(BOB, "roll", json!({"dice": "2d6 # last", "style": "compact"})).await);
    cards
}

#[tokio::test]
async fn an_evening_of_every_kind_of_entry_verifies_at_each_stage() {
    let table = Table::with_campaign().await;
    let folder = std::env::var_os("PIPSEAL_EXPORTS").map_or_else(|| table.folder().to_owned(), PathBuf::from);
    std::fs::create_dir_all(&folder).unwrap();
    let export = async |who, format, name: &str, verdict| {
        let reply = table.slash(who, "export", json!({"format": format, "session": 2})).await;
        let path = folder.join(name);
        std::fs::write(&path, &reply.files[0].1).unwrap();
        let said = succeeded(&table.cli(&["verify", path.to_str().unwrap()]));
        assert!(said.starts_with(verdict), "{name}: {said}");
    };
    table.slash(GM, "game add", json!({"file": table.upload(GAME)})).await;
    table.slash(ALICE, "character create", json!({"name": "Brunhild"})).await;
    let earlier = [table.roll(ALICE, "1d20").await, table.roll(BOB, "1d20").await];

    let start = table.slash(GM, "session start", json!({"name": "The <i>haunted</i> house"})).await;
    let deck = table.deck(GM, "create").await;
    let cards = play(&table).await;
    export(BOB, "json", "open.json", "Verified only in part").await;
    let recap = table.run(GM.french(), "session end").await;
    export(BOB, "json", "ended.json", "Verified only in part").await;
    export(GM, "report", "ended.html", "Verified only in part").await;
    let unveiling = table.run(GM, "session unveil").await;
    table.confirm(CAROL, "privacy erase").await;
    export(BOB, "json", "unveiled.json", "Verified and complete").await;
    export(BOB.french(), "report", "unveiled.html", "Verified and complete").await;

    let shuffle = table.deck(GM.french(), "shuffle").await;
    let later =
        [table.slash(BOB, "roll", json!({"dice": "1d20", "style": "compact"})).await, table.roll(BOB, "1d4").await];
    let texts = |messages: &[Message]| messages.iter().map(Message::text).collect::<Vec<_>>();
    let channel = json!({
        "earlier": texts(&earlier),
        "start": start.text(),
        "deck": deck.text(),
        "cards": texts(&cards),
        "recap": recap.text(),
        "unveiling": unveiling.text(),
        "shuffle": shuffle.text(),
        "later": texts(&later),
    });
    std::fs::write(folder.join("channel.json"), channel.to_string()).unwrap();
}
