//! What users do: run commands, press buttons and type.
//!
//! The `try_` forms give an error when the bot does not reply. All of them panic at what Discord's client would not
//! let a user do, which is a mistake in the test.

use std::process::ExitStatus;
use std::time::Duration;

use serde_json::{Value, json};

use super::gateway::Disconnect;
use super::interactions::{ACKNOWLEDGE_WITHIN, Interaction};
use super::message::Message;
use super::server::{PATIENCE, State};
use super::table::Table;
use super::who::Who;
use super::wire::{Kind, snowflake, string};

/// Time for a callback that is just late to arrive and be recorded as such.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoReply {
    #[error("the bot ended, with {0}")]
    Died(ExitStatus),
    #[error("no shard is there to take the interaction")]
    Offline,
    #[error("the bot did not acknowledge within three seconds")]
    Silent,
    #[error("the bot deferred, and never finished")]
    Unfinished,
}

impl Table {
    /// Runs a command such as `"session start"`, and waits for its finished message.
    pub async fn slash(&self, who: Who, command: &str, options: Value) -> Message {
        self.try_slash(who, command, options.clone()).await.unwrap_or_else(|why| panic!("/{command} {options}: {why}"))
    }

    pub async fn try_slash(&self, who: Who, command: &str, options: Value) -> Result<Message, NoReply> {
        let data = self.invocation(who, command, &options, None);
        self.interact(Kind::Command, who, data, None, |interaction| interaction.answer.clone()).await
    }

    /// Runs a message command on a message in which `author` said `text`.
    pub async fn on_message(&self, who: Who, command: &str, author: Who, text: &str) -> Message {
        let data = self.discord.state().registry.invoke_on_message(who, command, author, text);
        let data = data.unwrap_or_else(|why| panic!("Discord would not send {command}: {why}"));
        let answer = self.interact(Kind::Command, who, data, None, |interaction| interaction.answer.clone()).await;
        answer.unwrap_or_else(|why| panic!("{command} on {text:?}: {why}"))
    }

    /// Puts a file where the bot can fetch it, and gives the value for an attachment option.
    pub fn upload(&self, bytes: impl Into<Vec<u8>>) -> Value {
        let id = snowflake().to_string();
        let bytes = bytes.into();
        let url = format!("{}/cdn/{id}", self.discord.api_url);
        let attachment = json!({"id": id, "filename": "file", "size": bytes.len(), "url": url, "proxy_url": url});
        self.discord.state().uploads.insert(id, bytes);
        attachment
    }

    pub async fn roll(&self, who: Who, dice: &str) -> Message {
        self.slash(who, "roll", json!({"dice": dice})).await
    }

    pub async fn try_roll(&self, who: Who, dice: &str) -> Result<Message, NoReply> {
        self.try_slash(who, "roll", json!({"dice": dice})).await
    }

    /// Presses a button as `message` shows it, even if it has been edited since, and gives the reply or the update.
    pub async fn click(&self, who: Who, message: &Message, label: &str) -> Message {
        self.try_click(who, message, label).await.unwrap_or_else(|why| panic!("[{label}]: {why}"))
    }

    pub async fn try_click(&self, who: Who, message: &Message, label: &str) -> Result<Message, NoReply> {
        let button = message.button(label);
        assert!(!button.disabled, "[{label}] is disabled");
        self.try_click_id(who, message, &button.custom_id).await
    }

    /// Sends any custom id, whether or not `message` has such a button.
    pub async fn click_id(&self, who: Who, message: &Message, custom_id: &str) -> Message {
        self.try_click_id(who, message, custom_id).await.unwrap_or_else(|why| panic!("[{custom_id}]: {why}"))
    }

    /// A click happens where the message is, wherever `who` was.
    pub async fn try_click_id(&self, who: Who, message: &Message, custom_id: &str) -> Result<Message, NoReply> {
        assert!(!message.ephemeral || who.id == message.recipient.id, "{} cannot see {message:#?}", who.name);
        // The message may be from an earlier table, on the same database.
        self.discord.state().ledger.messages.entry(message.id).or_insert_with(|| message.clone());
        let who = who.beside(message.recipient);
        let data = json!({"custom_id": custom_id, "component_type": 2});
        self.interact(Kind::Click, who, data, Some(message.id), |interaction| interaction.answer.clone()).await
    }

    /// The names and values suggested when `typed` is in `option`.
    pub async fn autocomplete(&self, who: Who, command: &str, option: &str, typed: &str) -> Vec<(String, String)> {
        let suggested = self.try_autocomplete(who, command, option, typed).await;
        suggested.unwrap_or_else(|why| panic!("/{command} {option}:{typed}: {why}"))
    }

    pub async fn try_autocomplete(
        &self,
        who: Who,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Result<Vec<(String, String)>, NoReply> {
        let data = self.invocation(who, command, &json!({option: typed}), Some(option));
        let choices = self.interact(Kind::Autocomplete, who, data, None, |found| found.choices.clone()).await?;
        let text = |value: &Value| if value.is_string() { string(value).to_owned() } else { value.to_string() };
        Ok(choices.iter().map(|choice| (text(&choice["name"]), text(&choice["value"]))).collect())
    }

    /// The newest state of a message.
    pub fn current(&self, message: &Message) -> Message {
        self.discord.state().ledger.messages[&message.id].clone()
    }

    /// The other follow-ups so far to the interaction that `message` answered. Wait for them with [`Self::until`].
    pub fn followups(&self, message: &Message) -> Vec<Message> {
        let ledger = &self.discord.state().ledger;
        let others = ledger.interactions[&message.request].followups.iter().filter(|&&id| id != message.id);
        others.map(|id| ledger.messages[id].clone()).collect()
    }

    pub(super) fn invocation(&self, who: Who, command: &str, options: &Value, focused: Option<&str>) -> Value {
        let data = self.discord.state().registry.invoke(who, command, options, focused);
        data.unwrap_or_else(|why| panic!("Discord would not send /{command}: {why}"))
    }

    pub(super) async fn interact<T>(
        &self,
        kind: Kind,
        who: Who,
        data: Value,
        clicked: Option<u64>,
        outcome: impl Fn(&Interaction) -> Option<T>,
    ) -> Result<T, NoReply> {
        self.wait(who, PATIENCE, NoReply::Offline, |state| state.gateway.has_session(who.server).then_some(())).await?;
        let (id, limit, violations) = {
            let state = &mut *self.discord.state();
            let (id, event) = state.ledger.open(kind, who, data, clicked, &state.faults);
            if state.faults.replay {
                state.gateway.disconnect(Disconnect::Reconnect);
            }
            state.gateway.deliver(who.server, event);
            (id, ACKNOWLEDGE_WITHIN + state.faults.callback_delay + GRACE, state.violations.len())
        };
        self.wait(who, limit, NoReply::Silent, |state| state.ledger.interactions[&id].acknowledged).await?;
        // A violation has already failed the test, so a refused edit need not use up the whole wait.
        let finished = self.wait(who, PATIENCE, NoReply::Unfinished, |state| {
            let refused = (state.violations.len() > violations).then_some(Err(NoReply::Unfinished));
            outcome(&state.ledger.interactions[&id]).map(Ok).or(refused)
        });
        finished.await?
    }

    /// Waits for `probe`, but not for a dead bot. Another process may still be serving `who`.
    async fn wait<T>(
        &self,
        who: Who,
        limit: Duration,
        timeout: NoReply,
        probe: impl Fn(&State) -> Option<T>,
    ) -> Result<T, NoReply> {
        let settled = self.discord.watch(limit, || {
            let status = self.status();
            let state = self.discord.state();
            let died = status.filter(|_| !state.gateway.is_connected(who.server)).map(NoReply::Died);
            probe(&state).map(Ok).or(died.map(Err))
        });
        settled.await.unwrap_or(Err(timeout))
    }
}
