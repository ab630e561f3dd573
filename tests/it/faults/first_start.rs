//! A host's first minutes.

use super::{assert_says, receipt};
use crate::standin::{ALICE, APPLICATION, SERVER, TOKEN, Table};

#[tokio::test]
async fn with_no_token_it_says_how_to_get_one_and_touches_nothing() {
    let table = Table::builder().without_env("DISCORD_TOKEN").without_bot();
    let exit = table.run_to_exit().await;
    assert_eq!(exit.status.code(), Some(2));
    for words in ["DISCORD_TOKEN is not set", "Reset Token", "pipseal roll"] {
        assert_says(&exit.log, words);
    }
    assert!(!table.database().exists());
}

#[tokio::test]
async fn a_bad_token_gets_the_same_steps_and_is_not_quoted() {
    for token in ["not.the.token", "jeton.mal.collé"] {
        let table = Table::builder().env("DISCORD_TOKEN", token).without_bot();
        let exit = table.run_to_exit().await;
        assert_eq!((exit.status.code(), table.connections()), (Some(2), 0));
        for words in ["does not accept DISCORD_TOKEN", "Reset Token", "pipseal roll"] {
            assert_says(&exit.log, words);
        }
        assert!(!exit.log.contains(token));
    }
}

#[tokio::test]
async fn a_token_in_a_file_makes_the_database_the_commands_and_an_invite_link() {
    let table = Table::builder().without_env("DISCORD_TOKEN").database("new/folder/dice.db").without_bot();
    std::fs::write(table.folder().join(".env"), format!("DISCORD_TOKEN={TOKEN}\r\n")).unwrap();
    table.start_bot().await;
    assert_says(&table.log(), &format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=0\n"));
    assert!(table.database().exists());
    assert!(table.commands().iter().all(|command| command["guild_id"].is_null()));
    receipt(&table.roll(ALICE, "1d20").await);
}

#[tokio::test]
async fn commands_can_be_registered_in_one_server() {
    let table = Table::builder().env("DISCORD_GUILD_ID", SERVER).start().await;
    let server = SERVER.to_string();
    assert!(table.commands().iter().all(|command| command["guild_id"] == *server));
    receipt(&table.roll(ALICE, "1d20").await);
}

#[tokio::test]
async fn a_server_that_has_not_added_the_bot_still_gets_the_link() {
    let exit = Table::builder().env("DISCORD_GUILD_ID", SERVER).outside_servers().run_to_exit().await;
    assert_eq!(exit.status.code(), Some(2));
    assert_says(&exit.log, "not in the server that DISCORD_GUILD_ID names");
    assert_says(&exit.log, &format!("authorize?client_id={APPLICATION}"));
}

#[tokio::test]
async fn a_wrong_setting_is_named_and_ends_with_status_2() {
    for (name, value) in [
        ("DATABASE_URL", "sqlite::memory:"),
        ("DISCORD_GUILD_ID", "my server"),
        ("PIPSEAL_RATE_LIMIT", "-1"),
        ("PIPSEAL_SHARDS", "0-8/8"),
        ("PIPSEAL_METRICS_ADDR", "9100"),
        ("PIPSEAL_VERIFIER_URL", "dice.example/verify.html"),
        ("RUST_LOG", "pipseal=loud"),
    ] {
        let exit = Table::builder().env(name, value).run_to_exit().await;
        assert_eq!(exit.status.code(), Some(2), "{name}");
        assert_says(&exit.log, &format!("{name} must"));
    }
}
