//! A session's report, the link to the verifier page, and the roll of a receipt.

use serde_json::json;

use crate::follow_ups::press;
use crate::standin::{ALICE, BOB, GM, Message, Table};
use crate::support::{execute, hashes, lacks, refused, shows, succeeded};

fn page(reply: &Message) -> &str {
    std::str::from_utf8(reply.file(".html")).unwrap()
}

#[tokio::test]
async fn a_report_is_the_same_for_everyone_and_keeps_text_as_text() {
    let table = Table::start().await;
    table.slash(GM, "campaign create", json!({"name": "</title><u>Salt"})).await;
    table.slash(GM, "session start", json!({"name": "<u>House"})).await;
    table.roll(ALICE.named("<u>Alice"), "40d1 # goblin </script><u>").await;
    table.roll(ALICE, "5d6 + 4d8").await;
    table.roll_as(ALICE, "1d777 # ambush", "gm").await;
    let recap = table.run(GM, "session end").await;
    table.roll(BOB, "1d4 # next time").await;

    let report = table.click(BOB, &recap, "Report").await;
    assert!(report.ephemeral);
    let ones = ["1"; 40].join(", ");
    shows(&report, &["session-1.html", "goblin &lt;/script&gt;", &ones, "🔒 Hidden", "Nothing was checked"]);
    shows(&report, &["only as honest as the host", "&lt;u&gt;Alice", "&lt;u&gt;House"]);
    shows(&report, &["d6 · 5 draws", "drawn the least: 1."]);
    lacks(&report, &["<u>", "ambush", "1d777", "next time"]);
    for who in [ALICE, GM] {
        assert_eq!(page(&table.slash(who, "export", json!({"format": "report", "session": 1})).await), page(&report));
    }
    let printed = succeeded(&table.cli(&["export", "--format=report", "--campaign=1", "--session=1"]));
    assert_eq!(printed, page(&report));
    shows(&table.export(BOB.french(), "report").await, &["<html lang=\"fr\">", "next time", "encore en cours"]);
    assert_eq!(table.cli(&["export", "--format=report", "--campaign=1", "--player=1"]).status.code(), Some(2));

    table.confirm(ALICE, "privacy erase").await;
    lacks(&table.click(BOB, &recap, "Report").await, &["Alice", "goblin", &ALICE.id.to_string()]);
}

#[tokio::test]
async fn the_recap_and_the_exports_link_to_the_verifier_once_it_is_published() {
    const URL: &str = "https://dice.example/verify.html";
    for is_published in [true, false] {
        let table = Table::builder().env("PIPSEAL_VERIFIER_URL", if is_published { URL } else { "" }).start().await;
        table.roll(ALICE, "1d20").await;
        let mut replies = vec![table.run(ALICE, "session end").await];
        for format in ["csv", "json", "report"] {
            replies.push(table.export(ALICE, format).await);
        }
        for reply in &replies {
            assert_eq!(reply.text().contains(&format!("[the verifier page]({URL})")), is_published, "{reply:?}");
        }
        assert_eq!(page(&replies[3]).contains(&format!("href=\"{URL}\"")), is_published);
    }
}

#[tokio::test]
async fn an_audit_shows_the_roll_of_a_receipt_and_whether_it_stands() {
    let table = Table::with_campaign().await;
    let audit = async |receipt: &str| table.slash(GM, "audit", json!({"receipt": receipt})).await;
    let card = table.roll(ALICE, "fate +2 # goblin").await;
    let receipt = hashes(card.text().lines().last().unwrap(), 16).remove(0);
    table.posted_after(&press(&table, ALICE, &card, "Invoke for").await).await;
    table.roll_as(ALICE, "1d777 # ambush", "blind").await;
    shows(&audit("#1").await, &["goblin", &receipt, "once the session ends", "Roll #2 followed it up"]);

    table.run(GM, "session end").await;
    shows(&audit(" 1 ").await, &["**It stands**"]);
    lacks(&audit("#2").await, &["followed it up"]);
    let hidden = audit("#3").await;
    shows(&hidden, &["Hidden", "checked after `/session unveil`"]);
    lacks(&hidden, &["ambush", "1d777"]);
    refused(&audit("#4").await, "Session 1 has no roll #4");
    refused(&audit(&format!("#1 · {}", &receipt[1..])).await, "16 digits");
    shows(&audit(&format!("#2 · {receipt}")).await, &["not in this log"]);

    table.roll(BOB, "1d20 # dragon").await;
    shows(&audit("#1").await, &["dragon", "of session 2"]);
    shows(&audit(&receipt).await, &["goblin", "of session 1"]);
    shows(&table.slash(BOB, "audit", json!({"receipt": "#1", "session": 1})).await, &["goblin"]);

    execute(&table.database(), "UPDATE rolls SET who = json_set(who, '$.name', 'Eve') WHERE id = 1").await;
    shows(&audit(&receipt).await, &["goblin", "It cannot be trusted"]);
    shows(&audit("#1").await, &["The log was changed", "It stands so far"]);
    shows(&table.slash(BOB, "export", json!({"format": "report", "session": 1})).await, &["The log was changed"]);
}
