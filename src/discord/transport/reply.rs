//! What the bot sends in answer to an interaction.
//!
//! serenity's builders make the parts. Its whole messages cannot be used, as only its own HTTP client can number
//! their attachments.

use std::num::NonZeroU64;

use serde::{Serialize, Serializer};
use serenity::all::{
    AutocompleteChoice, CreateActionRow, CreateAllowedMentions, CreateEmbed, CreateEmbedAuthor, CreateEmbedFooter,
    CreateModal, MessageFlags,
};

use crate::view::{Card, File};

const PICTURE_NAME: &str = "dice.png";

/// The first answer to an interaction, of which Discord takes exactly one.
pub enum Callback {
    Message(Message),
    /// Shows that the bot is thinking. It fixes who will see the message.
    Defer {
        private: bool,
    },
    /// Replaces the message whose button was pressed.
    Update(Message),
    DeferUpdate,
    /// Pairs of a name to show and a value to enter.
    Choices(Vec<(String, String)>),
    Form(CreateModal),
}

/// Discord's numbers for the kinds of callback.
enum CallbackType {
    Message = 4,
    Defer = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

impl Callback {
    pub fn files(&self) -> &[File] {
        match self {
            Self::Message(message) | Self::Update(message) => &message.files,
            Self::Defer { .. } | Self::DeferUpdate | Self::Choices(_) | Self::Form(_) => &[],
        }
    }
}

impl Serialize for Callback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Body<'m> {
            r#type: u8,
            #[serde(skip_serializing_if = "Option::is_none")]
            data: Option<Data<'m>>,
        }
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Data<'m> {
            Message(&'m Message),
            Flags { flags: MessageFlags },
            Choices { choices: Vec<AutocompleteChoice> },
            Form(&'m CreateModal),
        }
        let (kind, data) = match self {
            Self::Message(message) => (CallbackType::Message, Some(Data::Message(message))),
            Self::Defer { private } => {
                (CallbackType::Defer, private.then_some(Data::Flags { flags: MessageFlags::EPHEMERAL }))
            }
            Self::Update(message) => (CallbackType::Update, Some(Data::Message(message))),
            Self::Form(form) => (CallbackType::Form, Some(Data::Form(form))),
            Self::DeferUpdate => (CallbackType::DeferUpdate, None),
            Self::Choices(choices) => {
                let choices = choices.iter().map(|(name, value)| AutocompleteChoice::new(name, value.as_str()));
                (CallbackType::Choices, Some(Data::Choices { choices: choices.collect() }))
            }
        };
        Body { r#type: kind as u8, data }.serialize(serializer)
    }
}

/// An update keeps whatever it does not name, so what is empty is sent too.
#[derive(Serialize)]
pub struct Message {
    /// Empty but for the card's `ping`, so that no text can ping anyone.
    allowed_mentions: CreateAllowedMentions,
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Attachment>,
    #[serde(skip_serializing_if = "MessageFlags::is_empty")]
    flags: MessageFlags,
    #[serde(skip)]
    files: Vec<File>,
}

/// Names the part of the request that holds a file: `files[id]`.
#[derive(Serialize)]
struct Attachment {
    id: String,
    filename: String,
    /// The alt text.
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

impl Message {
    /// The card must have been fitted to Discord's limits.
    pub fn new(card: Card, components: Vec<CreateActionRow>) -> Self {
        let pinged = card.ping.and_then(|user| NonZeroU64::new(user.0.cast_unsigned()));
        let mut message = Self {
            allowed_mentions: CreateAllowedMentions::new().users(pinged),
            content: card.content.markdown(),
            embeds: embed(&card).into_iter().collect(),
            components,
            attachments: Vec::new(),
            flags: MessageFlags::empty(),
            files: Vec::new(),
        };
        for file in card.files {
            message.attach(file, None);
        }
        if let Some(picture) = card.picture {
            message.attach(File { name: PICTURE_NAME.to_owned(), bytes: picture.png }, Some(picture.alt));
        }
        message
    }

    fn attach(&mut self, file: File, description: Option<String>) {
        self.attachments.push(Attachment {
            id: self.files.len().to_string(),
            filename: file.name.clone(),
            description,
        });
        self.files.push(file);
    }

    /// Only a new message can be made private. An edit keeps the audience that its message has.
    #[must_use]
    pub fn private(self) -> Self {
        Self { flags: MessageFlags::EPHEMERAL, ..self }
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }

    pub fn upload_bytes(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len()).sum()
    }
}

/// Discord refuses a text that is there but blank, so those are left out. A card with only `content` has no embed.
fn embed(card: &Card) -> Option<CreateEmbed> {
    let has_text = |text: &str| !text.trim().is_empty();
    let body = card.body();
    if ![&card.header, &card.title, &body, &card.footer].into_iter().any(|text| has_text(text)) {
        return None;
    }
    let mut embed = CreateEmbed::new().colour(card.colour as u32);
    if has_text(&card.header) {
        embed = embed.author(CreateEmbedAuthor::new(&card.header));
    }
    if has_text(&card.title) {
        embed = embed.title(&card.title);
    }
    if has_text(&body) {
        embed = embed.description(body);
    }
    if has_text(&card.footer) {
        embed = embed.footer(CreateEmbedFooter::new(&card.footer));
    }
    if let Some(chart) = card.files.iter().find(|file| file.name.ends_with(".png")) {
        embed = embed.attachment(&chart.name);
    }
    Some(match &card.picture {
        Some(picture) if picture.is_thumbnail => embed.thumbnail(format!("attachment://{PICTURE_NAME}")),
        Some(_) => embed.attachment(PICTURE_NAME),
        None => embed,
    })
}
