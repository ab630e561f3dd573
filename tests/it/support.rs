//! Steps that many tests share.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::standin::{GM, Message, Table, Who, assert_no_panic};

#[track_caller]
pub fn shows(message: &Message, texts: &[&str]) {
    let shown = message.everything();
    for text in texts {
        assert!(shown.contains(text), "{text:?} is not in:\n{shown}");
    }
}

#[track_caller]
pub fn lacks(message: &Message, texts: &[&str]) {
    let shown = message.everything();
    for text in texts {
        // A few digits turn up in a receipt or a seal by chance.
        let mut runs = shown.split(|c: char| !c.is_ascii_hexdigit());
        let is_few_digits = text.len() < 8 && text.chars().all(|c| c.is_ascii_hexdigit());
        let is_in =
            if is_few_digits { runs.any(|run| run.len() < 16 && run.contains(text)) } else { shown.contains(text) };
        assert!(!is_in, "{text:?} is in:\n{shown}");
    }
}

#[track_caller]
pub fn refused(message: &Message, text: &str) {
    assert!(message.ephemeral, "the channel saw:\n{}", message.text());
    shows(message, &[text]);
}

impl Table {
    /// A table whose channel is the campaign Saltmarsh, run by [`GM`].
    pub async fn with_campaign() -> Self {
        let table = Self::start().await;
        table.slash(GM, "campaign create", json!({"name": "Saltmarsh"})).await;
        table
    }

    /// A command with no options.
    pub async fn run(&self, who: Who, command: &str) -> Message {
        self.slash(who, command, json!({})).await
    }

    /// Runs a command that asks for confirmation, and gives it.
    pub async fn confirm(&self, who: Who, command: &str) -> Message {
        self.click(who, &self.run(who, command).await, "Confirm").await
    }

    /// The message that follows an answer, as a roll's card follows the change of a private one.
    pub async fn posted_after(&self, answer: &Message) -> Message {
        self.until(|| !self.followups(answer).is_empty()).await;
        self.followups(answer).remove(0)
    }

    pub async fn import(&self, who: Who, sheet: &str) -> Message {
        self.slash(who, "character import", json!({"file": self.upload(sheet)})).await
    }

    /// Whether the database or its write-ahead log has these bytes anywhere.
    pub fn files_hold(&self, trace: &[u8]) -> bool {
        ["", "-wal"].iter().any(|suffix| {
            let bytes = std::fs::read(format!("{}{suffix}", self.database().display())).unwrap();
            bytes.windows(trace.len()).any(|window| window == trace)
        })
    }

    pub async fn roll_as(&self, who: Who, dice: &str, visibility: &str) -> Message {
        self.slash(who, "roll", json!({"dice": dice, "visibility": visibility})).await
    }

    pub async fn export(&self, who: Who, format: &str) -> Message {
        self.slash(who, "export", json!({"format": format})).await
    }

    /// The bodies of the latest proof, with null for a withheld one.
    pub async fn bodies(&self, who: Who) -> Vec<Value> {
        let proof: Value = serde_json::from_slice(self.export(who, "json").await.file(".json")).unwrap();
        let body =
            |entry: &Value| entry["body"].as_str().map_or(Value::Null, |body| serde_json::from_str(body).unwrap());
        proof["entries"].as_array().unwrap().iter().map(body).collect()
    }

    /// What `pipseal verify` says of an exported proof, which must pass.
    pub fn verified(&self, export: &Message, options: &[&str]) -> String {
        let path = self.folder().join("proof.json");
        std::fs::write(&path, export.file(".json")).unwrap();
        succeeded(&self.cli(&[&["verify", path.to_str().unwrap()], options].concat()))
    }
}

/// Changes a database behind the bot's back.
pub async fn execute(database: &Path, statements: &'static str) {
    let mut connection = SqliteConnection::connect(&format!("sqlite:{}", database.display())).await.unwrap();
    sqlx::raw_sql(statements).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// The one number that a query on the bot's database gives.
pub async fn number(table: &Table, query: &'static str) -> i64 {
    let mut connection = SqliteConnection::connect(&format!("sqlite:{}", table.database().display())).await.unwrap();
    let number = sqlx::query_scalar(query).fetch_one(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    number
}

/// Waits for the bot's background jobs to bring a query's number to 0.
pub async fn until_none(table: &Table, query: &'static str) {
    for _ in 0..1_200 {
        if number(table, query).await == 0 {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    panic!("{query} never gave 0");
}

/// Runs a terminal command in `folder`, with no settings.
pub fn pipseal(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pipseal"));
    let output = command.args(arguments).current_dir(folder).env_clear().output().unwrap();
    assert_no_panic(&String::from_utf8_lossy(&output.stderr));
    output
}

#[track_caller]
pub fn succeeded(output: &Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout.clone()).unwrap()
}

/// The words of `text` that are `length` hexadecimal digits.
pub fn hashes(text: &str, length: usize) -> Vec<String> {
    text.split(|c: char| !c.is_ascii_hexdigit()).filter(|word| word.len() == length).map(str::to_owned).collect()
}
