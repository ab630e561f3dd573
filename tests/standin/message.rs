//! A message from the bot, as it stood at one moment.

use std::fmt;

use serde_json::{Value, json};

use super::who::Who;
use super::wire::{self, list, string};

#[derive(Clone)]
pub struct Message {
    pub id: u64,
    /// The id of the interaction that this answers.
    pub request: u64,
    pub ephemeral: bool,
    /// Whether the bot acknowledged first and answered later.
    pub deferred: bool,
    pub deleted: bool,
    /// What the bot sent, with its edits applied.
    pub body: Value,
    pub files: Vec<(String, Vec<u8>)>,
    pub(super) file_ids: Vec<u64>,
    pub(super) loading: bool,
    pub(super) recipient: Who,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub custom_id: String,
    pub disabled: bool,
}

/// The JSON and the files of one request.
#[derive(Default)]
pub(super) struct Payload {
    pub json: Value,
    pub files: Vec<(String, Vec<u8>)>,
}

impl Message {
    pub(super) fn blank(request: u64, recipient: Who, ephemeral: bool) -> Self {
        Self {
            id: wire::snowflake(),
            request,
            ephemeral: ephemeral || recipient.is_forced_ephemeral(),
            deferred: false,
            deleted: false,
            body: json!({}),
            files: Vec::new(),
            file_ids: Vec::new(),
            loading: false,
            recipient,
        }
    }

    /// This message after an edit. A field left out stays, and `attachments` lists the earlier files to keep.
    pub(super) fn edited(mut self, edit: Payload) -> Self {
        if let Some(kept) = edit.json["attachments"].as_array() {
            let is_kept = |id: u64| kept.iter().any(|file| wire::id(&file["id"]) == Some(id));
            (self.file_ids, self.files) =
                self.file_ids.into_iter().zip(self.files).filter(|(id, _)| is_kept(*id)).unzip();
        }
        self.file_ids.extend(edit.files.iter().map(|_| wire::snowflake()));
        self.files.extend(edit.files);
        if let (Value::Object(body), Value::Object(changes)) = (&mut self.body, edit.json) {
            body.extend(changes);
        }
        Self { loading: false, ..self }
    }

    /// The content and every text of the embeds, one a line, in reading order.
    pub fn text(&self) -> String {
        let texts = std::iter::once(string(&self.body["content"])).chain(self.embed_texts());
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// All that could give a secret away: text, buttons, colours, and every file but the pixels of a PNG.
    pub fn everything(&self) -> String {
        let mut parts = vec![self.text()];
        parts.extend(self.buttons().into_iter().flat_map(|button| [button.label, button.custom_id]));
        parts.extend(self.components().filter(|part| part["type"] == 3).map(Value::to_string));
        parts.extend(self.embeds().iter().filter_map(|embed| embed["color"].as_u64()).map(|rgb| format!("#{rgb:06x}")));
        for (name, bytes) in &self.files {
            parts.push(name.clone());
            if !name.ends_with(".png") {
                parts.push(String::from_utf8_lossy(bytes).into_owned());
            }
        }
        parts.join("\n")
    }

    pub fn buttons(&self) -> Vec<Button> {
        let button = |json: &Value| Button {
            label: string(&json["label"]).to_owned(),
            custom_id: string(&json["custom_id"]).to_owned(),
            disabled: json["disabled"] == true,
        };
        self.components().filter(|part| part["type"] == 2).map(button).collect()
    }

    pub(super) fn components(&self) -> impl Iterator<Item = &Value> {
        list(&self.body["components"]).iter().flat_map(|row| list(&row["components"]))
    }

    /// The users whom it may notify.
    pub fn pinged(&self) -> Vec<u64> {
        list(&self.body["allowed_mentions"]["users"]).iter().filter_map(wire::id).collect()
    }

    /// The first button with this label.
    #[track_caller]
    pub fn button(&self, label: &str) -> Button {
        let Some(button) = self.buttons().into_iter().find(|button| button.label == label) else {
            panic!("no button {label:?} on {self:#?}")
        };
        button
    }

    /// The first file whose name ends with `suffix`.
    #[track_caller]
    pub fn file(&self, suffix: &str) -> &[u8] {
        let Some((_, bytes)) = self.files.iter().find(|(name, _)| name.ends_with(suffix)) else {
            panic!("no file ending in {suffix:?} on {self:#?}")
        };
        bytes
    }

    /// The colour of the first embed.
    pub fn colour(&self) -> Option<u32> {
        self.body["embeds"][0]["color"].as_u64()?.try_into().ok()
    }

    pub(super) fn embeds(&self) -> &[Value] {
        list(&self.body["embeds"])
    }

    pub(super) fn embed_texts(&self) -> impl Iterator<Item = &str> {
        self.embeds().iter().flat_map(|embed| {
            let head = [&embed["author"]["name"], &embed["title"], &embed["description"]];
            let fields = list(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
            head.into_iter().chain(fields).chain([&embed["footer"]["text"]]).map(string)
        })
    }
}

// By hand, so that a failed assertion does not print every byte of a chart.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Message")
            .field("text", &self.text())
            .field("ephemeral", &self.ephemeral)
            .field("buttons", &self.buttons())
            .field("files", &self.files.iter().map(|(name, _)| name).collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
