//! The data of a button, a menu or a form, and the message that it belongs to.

use serde::Deserialize;
use serenity::all::{GenericId, MessageFlags};

use super::{Input, PressedMessage, null_as_default, signed};
use crate::app::MessageId;

#[derive(Deserialize)]
pub struct Component {
    custom_id: String,
    #[serde(default, deserialize_with = "null_as_default")]
    values: Vec<String>,
    #[serde(default, deserialize_with = "null_as_default")]
    components: Vec<FormRow>,
}

#[derive(Deserialize)]
struct FormRow {
    components: [FormBox; 1],
}

#[derive(Deserialize)]
struct FormBox {
    value: Option<String>,
}

#[derive(Deserialize)]
pub struct Message {
    id: GenericId,
    flags: Option<MessageFlags>,
    embeds: Option<Vec<Embed>>,
}

#[derive(Deserialize)]
struct Embed {
    description: Option<String>,
}

impl From<Message> for PressedMessage {
    fn from(Message { id, flags, embeds }: Message) -> Self {
        let is_private = flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let text = embeds.into_iter().flatten().find_map(|embed| embed.description).unwrap_or_default();
        Self { id: MessageId(signed(id)), is_private, text }
    }
}

impl Component {
    pub fn pressed_on(self, message: Message) -> Input {
        Input::Press { custom_id: self.custom_id, message: message.into(), entered: self.values }
    }

    /// A form that a command opened has no message.
    pub fn sent_from(self, message: Option<Message>) -> Input {
        let texts = self.components.into_iter().map(|FormRow { components: [only] }| only.value.unwrap_or_default());
        let message = message.map(Into::into).unwrap_or_default();
        Input::Press { custom_id: self.custom_id, message, entered: texts.collect() }
    }
}
