//! The life of an interaction: its one acknowledgement, then edits and follow-ups.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::controls::Form;
use super::faults::Faults;
use super::message::{Message, Payload};
use super::refusal::{Refusal, require};
use super::rules;
use super::who::Who;
use super::wire::{self, Kind, callback};

pub(super) const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// Not a rule of Discord's, but on a slow line a larger upload would not arrive within the three seconds.
const LARGEST_CALLBACK_UPLOAD: usize = 100_000;
const USER_INSTALL_FOLLOWUPS: usize = 5;

pub(super) struct Interaction {
    pub who: Who,
    /// The event as it was sent, for a second delivery.
    pub event: Arc<str>,
    /// The test disturbed this interaction, so a late or repeated callback is not the bot's fault.
    pub disturbed: bool,
    /// The type of callback that acknowledged it.
    pub acknowledged: Option<u64>,
    /// The first finished message, kept as it was even if a rival click edits it a moment later.
    pub answer: Option<Message>,
    pub choices: Option<Vec<Value>>,
    pub form: Option<Form>,
    pub followups: Vec<u64>,
    kind: Kind,
    sent: Instant,
    clicked: Option<u64>,
    original: Option<u64>,
}

impl Interaction {
    fn is_deferred(&self) -> bool {
        matches!(self.acknowledged, Some(callback::DEFER | callback::DEFER_UPDATE))
    }
}

/// Every interaction, and the newest state of every message.
#[derive(Default)]
pub(super) struct Ledger {
    pub interactions: HashMap<u64, Interaction>,
    pub messages: HashMap<u64, Message>,
}

impl Ledger {
    /// Starts an interaction's clock, and returns its id and its gateway event.
    pub fn open(
        &mut self,
        kind: Kind,
        who: Who,
        data: Value,
        clicked: Option<u64>,
        faults: &Faults,
    ) -> (u64, Arc<str>) {
        let id = wire::snowflake();
        let mut event = wire::interaction(id, kind, who, data);
        if let Some(clicked) = clicked {
            event["message"] = wire::message(&self.messages[&clicked]);
        }
        if let Some(alter) = &faults.alter {
            alter(&mut event);
        }
        let event: Arc<str> = event.to_string().into();
        let interaction = Interaction {
            who,
            event: Arc::clone(&event),
            disturbed: !faults.age.is_zero() || faults.latency.is_some(),
            acknowledged: None,
            answer: None,
            choices: None,
            form: None,
            followups: Vec::new(),
            kind,
            sent: Instant::now() - faults.age,
            clicked,
            original: None,
        };
        self.interactions.insert(id, interaction);
        (id, event)
    }

    pub fn interaction(&mut self, id: u64) -> Result<&mut Interaction, Refusal> {
        self.interactions.get_mut(&id).ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, 10062, "unknown interaction"))
    }

    pub fn acknowledge(&mut self, id: u64, arrived: Instant, mut payload: Payload) -> Result<Value, Refusal> {
        let &mut Interaction { who, kind, sent, clicked, disturbed, acknowledged, .. } = self.interaction(id)?;
        if acknowledged.is_some() {
            return Err(Refusal::new(StatusCode::BAD_REQUEST, 40060, "acknowledged twice").excused_if(disturbed));
        }
        if arrived - sent > ACKNOWLEDGE_WITHIN {
            let reason = format!("acknowledged after {:.2?}", arrived - sent);
            return Err(Refusal::new(StatusCode::NOT_FOUND, 10062, reason).excused_if(disturbed));
        }

        let upload: usize = payload.files.iter().map(|(_, bytes)| bytes.len()).sum();
        require(upload <= LARGEST_CALLBACK_UPLOAD, format_args!("{upload} bytes were uploaded without a deferral"))?;

        let callback = payload.json["type"].as_u64().unwrap_or(0);
        payload.json = payload.json.get("data").filter(|data| data.is_object()).cloned().unwrap_or_else(|| json!({}));
        let blank = Message::blank(id, who, wire::asks_ephemeral(&payload.json));
        let original = match (kind, callback, clicked) {
            (Kind::Autocomplete, callback::CHOICES, _) => {
                let choices = wire::list(&payload.json["choices"]);
                rules::check_choices(choices)?;
                self.interaction(id)?.choices = Some(choices.to_vec());
                None
            }
            (Kind::Command | Kind::Click | Kind::Submit, callback::MESSAGE, _) => {
                Some(self.write(id, blank, payload)?.id)
            }
            (Kind::Command | Kind::Click, callback::FORM, _) => {
                rules::check_form(&payload.json)?;
                self.interaction(id)?.form = Some(Form { body: payload.json, who, clicked });
                None
            }
            (Kind::Command | Kind::Click | Kind::Submit, callback::DEFER, _) => {
                let placeholder = blank.id;
                self.messages.insert(placeholder, Message { loading: true, ..blank });
                Some(placeholder)
            }
            (Kind::Click | Kind::Submit, callback::DEFER_UPDATE, Some(clicked)) => Some(clicked),
            (Kind::Click | Kind::Submit, callback::UPDATE, Some(clicked)) => {
                // An update keeps only the files that it lists or attaches again.
                payload.json["attachments"] = wire::list(&payload.json["attachments"]).into();
                Some(self.write(id, self.existing(clicked)?.clone(), payload)?.id)
            }
            _ => return Err(Refusal::invalid(format!("a callback of type {callback} cannot answer {kind:?}"))),
        };

        let interaction = self.interaction(id)?;
        interaction.acknowledged = Some(callback);
        interaction.original = original;
        Ok(wire::callback_response(id, kind, callback, original.map(|message| &self.messages[&message])))
    }

    pub fn follow_up(&mut self, id: u64, payload: Payload) -> Result<&Message, Refusal> {
        let interaction = self.webhook(id)?;
        let is_loading = interaction.original.is_some_and(|original| self.messages[&original].loading);
        require(!is_loading, "a follow-up would fill the deferral and take its visibility: edit or delete @original")?;
        if interaction.who.user_install && interaction.followups.len() >= USER_INSTALL_FOLLOWUPS {
            return Err(Refusal::new(StatusCode::BAD_REQUEST, 40094, "too many follow-ups for a user install"));
        }
        let blank = Message::blank(id, interaction.who, wire::asks_ephemeral(&payload.json));
        let followup = self.write(id, blank, payload)?.id;
        self.interaction(id)?.followups.push(followup);
        self.existing(followup)
    }

    /// The message that a webhook route names: `@original`, or the id of one of this interaction's own.
    pub fn find(&self, id: u64, name: &str) -> Result<&Message, Refusal> {
        let interaction = self.webhook(id)?;
        let found = if name == "@original" {
            interaction.original
        } else {
            name.parse().ok().filter(|id| interaction.original == Some(*id) || interaction.followups.contains(id))
        };
        self.existing(found.ok_or_else(unknown_message)?)
    }

    pub fn edit(&mut self, id: u64, name: &str, payload: Payload) -> Result<&Message, Refusal> {
        self.write(id, self.find(id, name)?.clone(), payload)
    }

    /// An edit with the bot's own token.
    pub fn edit_in_channel(&mut self, channel: u64, message: u64, payload: Payload) -> Result<&Message, Refusal> {
        // It may be from an earlier table, on the same database.
        let before = self.existing(message).map_err(|unknown| unknown.excused_if(true))?.clone();
        require(!before.recipient.user_install, "the bot is not in that channel")?;
        require(!before.ephemeral && before.recipient.channel() == channel, "the channel has no such message")?;
        self.write(before.request, before, payload)
    }

    pub fn delete(&mut self, id: u64, name: &str) -> Result<(), Refusal> {
        let deleted = Message { deleted: true, loading: false, ..self.find(id, name)?.clone() };
        self.messages.insert(deleted.id, deleted);
        Ok(())
    }

    /// Applies a request to a message and shows the result, if it breaks no rule.
    fn write(&mut self, id: u64, before: Message, payload: Payload) -> Result<&Message, Refusal> {
        rules::check_mentions(&payload.json)?;
        let keeps_visibility = before.ephemeral || !wire::asks_ephemeral(&payload.json);
        require(keeps_visibility, "a message marked ephemeral would be public: its visibility was already fixed")?;
        let interaction = self.interaction(id)?;
        let message = Message { request: id, deferred: interaction.is_deferred(), ..before.edited(payload) };
        rules::check_message(&message)?;
        interaction.answer.get_or_insert_with(|| message.clone());
        Ok(self.messages.entry(message.id).insert_entry(message).into_mut())
    }

    fn webhook(&self, id: u64) -> Result<&Interaction, Refusal> {
        match self.interactions.get(&id) {
            Some(found) if found.sent.elapsed() > TOKEN_LIFE => {
                Err(Refusal::new(StatusCode::UNAUTHORIZED, 50027, "the interaction's token has expired"))
            }
            Some(found) if found.acknowledged.is_some() => Ok(found),
            found => Err(Refusal::new(StatusCode::NOT_FOUND, 10015, "a webhook was used before an acknowledgement")
                .excused_if(found.is_some_and(|found| found.disturbed))),
        }
    }

    fn existing(&self, message: u64) -> Result<&Message, Refusal> {
        self.messages.get(&message).filter(|message| !message.deleted).ok_or_else(unknown_message)
    }
}

fn unknown_message() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, 10008, "unknown message")
}
