//! An interaction, as the rest of the bot sees it. `event` reads one from Discord's JSON, with `invocation` for the
//! data of a command and `press` for that of a button or a form.
//!
//! serenity's types fail on any odd field, and Discord does send odd fields. The types here name only what the bot
//! uses, and require only what it cannot do without.

mod event;
mod invocation;
mod press;

use std::time::{Duration, Instant};

use serde::Deserialize;
use serenity::all::{ApplicationId, GenericId, Permissions};

pub use self::event::read;
pub use self::invocation::Invocation;
use crate::app::{Caller, MessageId, RequestId, ServerId, UserId};
use crate::view::Locale;

const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);

/// An interaction that can at least be answered.
pub struct Interaction {
    pub ticket: Ticket,
    pub locale: Locale,
    /// The error says, for the host, why the rest cannot be read.
    pub request: Result<Request, String>,
}

/// The right to answer one interaction. It has no `Debug`, so that its token cannot reach a log.
#[derive(Clone)]
pub struct Ticket {
    pub id: RequestId,
    pub application: ApplicationId,
    pub token: String,
    pub received: Instant,
    /// Autocomplete takes a list of choices, and no message.
    pub wants_choices: bool,
    /// It was replayed after a resume, or held up on its way, so its three seconds may be over already.
    pub may_have_expired: bool,
}

impl Ticket {
    /// How long is left, at most, for acknowledging it.
    pub fn time_left(&self) -> Duration {
        (self.received + ACKNOWLEDGE_WITHIN).saturating_duration_since(Instant::now())
    }
}

pub struct Request {
    pub sender: Sender,
    pub input: Input,
}

pub struct Sender {
    pub caller: Caller,
    /// Known even where the bot is only on the user's account.
    pub server: Option<ServerId>,
    pub file_limit: u64,
    /// The channel lets the bot attach files, or has not said.
    pub may_attach: bool,
    /// The bot is in the channel itself, so it can edit its messages there without their tokens.
    pub is_in_channel: bool,
}

/// What the user did.
pub enum Input {
    Command(Invocation),
    /// The one message command.
    OnMessage(Quoted),
    Typing(Typing),
    /// A button was pressed, a menu's choice picked, or a form sent.
    Press {
        custom_id: String,
        message: PressedMessage,
        /// The choice's value, or the text of each of the form's boxes.
        entered: Vec<String>,
    },
    /// A kind of interaction that the bot never asks for.
    Unknown,
}

/// The message that a message command was run on.
pub struct Quoted {
    pub text: String,
    pub author: Option<UserId>,
    /// The users that it mentions, each with their name.
    pub mentions: Vec<(UserId, String)>,
}

/// The text so far of the option that is being typed.
pub struct Typing {
    pub command: String,
    pub subcommand: Option<String>,
    pub option: String,
    pub text: String,
}

/// A form that a command opened has the default one.
#[derive(Clone, Default)]
pub struct PressedMessage {
    pub id: MessageId,
    pub is_private: bool,
    /// The description of its embed.
    pub text: String,
}

#[derive(Deserialize)]
pub struct User {
    id: GenericId,
    username: Option<String>,
    global_name: Option<String>,
}

impl User {
    pub fn name(&self) -> String {
        self.global_name.clone().or_else(|| self.username.clone()).unwrap_or_else(|| self.id.to_string())
    }
}

#[derive(Default, Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

fn null_as_default<'d, D: serde::Deserializer<'d>, T: Deserialize<'d> + Default>(from: D) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

fn signed(id: GenericId) -> i64 {
    id.get().cast_signed()
}
