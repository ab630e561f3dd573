//! What users do with menus and forms.

use serde_json::{Value, json};

use super::interactions::Interaction;
use super::message::Message;
use super::table::Table;
use super::who::Who;
use super::wire::{Kind, list, string};

/// A form that the bot has opened.
#[derive(Clone, Debug)]
pub struct Form {
    pub body: Value,
    pub(super) who: Who,
    pub(super) clicked: Option<u64>,
}

impl Form {
    /// What each box holds when it opens.
    pub fn texts(&self) -> Vec<&str> {
        self.fields().map(|field| string(&field["value"])).collect()
    }

    fn fields(&self) -> impl Iterator<Item = &Value> {
        list(&self.body["components"]).iter().map(|row| &row["components"][0])
    }
}

impl Table {
    /// Picks the choice with this label, from whichever of the message's menus has it.
    pub async fn pick(&self, who: Who, message: &Message, label: &str) -> Message {
        let who = who.beside(message.recipient);
        let answer = self.interact(Kind::Click, who, choice(message, label), Some(message.id), answer).await;
        answer.unwrap_or_else(|why| panic!("[{label}]: {why}"))
    }

    /// Runs a command that opens a form.
    pub async fn slash_for_form(&self, who: Who, command: &str, options: Value) -> Form {
        self.open_form(Kind::Command, who, self.invocation(who, command, &options, None), None).await
    }

    pub async fn click_for_form(&self, who: Who, message: &Message, label: &str) -> Form {
        let data = json!({"custom_id": message.button(label).custom_id, "component_type": 2});
        self.open_form(Kind::Click, who.beside(message.recipient), data, Some(message.id)).await
    }

    pub async fn pick_for_form(&self, who: Who, message: &Message, label: &str) -> Form {
        self.open_form(Kind::Click, who.beside(message.recipient), choice(message, label), Some(message.id)).await
    }

    /// Types `texts` over the first boxes, leaves the others as they opened, and sends the form.
    pub async fn submit(&self, form: &Form, texts: &[&str]) -> Message {
        let row = |(place, field): (usize, &Value)| {
            let text = texts.get(place).copied().unwrap_or(string(&field["value"]));
            assert!(!text.is_empty() || field["required"] == false, "{field} is required");
            json!({"type": 1, "components": [{"type": 4, "custom_id": field["custom_id"], "value": text}]})
        };
        let rows: Vec<_> = form.fields().enumerate().map(row).collect();
        let data = json!({"custom_id": form.body["custom_id"], "components": rows});
        let answer = self.interact(Kind::Submit, form.who, data, form.clicked, answer).await;
        answer.unwrap_or_else(|why| panic!("{form:?}: {why}"))
    }

    async fn open_form(&self, kind: Kind, who: Who, data: Value, clicked: Option<u64>) -> Form {
        let opened = |found: &Interaction| found.form.clone().map(Ok).or(found.answer.clone().map(Err));
        let opened = self.interact(kind, who, data, clicked, opened).await.expect("an answer");
        opened.unwrap_or_else(|message| panic!("no form, but {message:#?}"))
    }
}

fn answer(interaction: &Interaction) -> Option<Message> {
    assert!(interaction.form.is_none(), "no message, but {:#?}", interaction.form);
    interaction.answer.clone()
}

fn choice(message: &Message, label: &str) -> Value {
    let picked = |menu: &Value| {
        let option = list(&menu["options"]).iter().find(|option| option["label"] == label)?;
        Some(json!({"custom_id": menu["custom_id"], "component_type": 3, "values": [option["value"]]}))
    };
    message.components().find_map(picked).unwrap_or_else(|| panic!("no choice {label:?} in {}", message.everything()))
}
