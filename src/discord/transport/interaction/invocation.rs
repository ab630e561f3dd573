//! The data of a command that is run, or that is still being typed.

use std::collections::HashMap;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{CommandOptionType, CommandType, GenericId};

use super::{Input, Member, Quoted, Typing, User, null_as_default, signed};
use crate::app::UserId;

/// A slash command, with its options.
#[derive(Deserialize)]
pub struct Invocation {
    pub name: String,
    #[serde(rename = "type")]
    kind: Option<CommandType>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub options: Vec<Argument>,
    #[serde(default, deserialize_with = "null_as_default")]
    resolved: Resolved,
}

/// An option with its value, or a subcommand with its options.
#[derive(Deserialize, Serialize)]
pub struct Argument {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    value: Option<Value>,
    #[serde(default, deserialize_with = "null_as_default")]
    options: Vec<Argument>,
    #[serde(skip_serializing)]
    focused: Option<bool>,
}

#[derive(Default, Deserialize)]
struct Resolved {
    #[serde(default, deserialize_with = "null_as_default")]
    users: HashMap<GenericId, User>,
    #[serde(default, deserialize_with = "null_as_default")]
    members: HashMap<GenericId, Member>,
    #[serde(default, deserialize_with = "null_as_default")]
    attachments: HashMap<GenericId, Attachment>,
    #[serde(default, deserialize_with = "null_as_default")]
    messages: HashMap<GenericId, Target>,
}

#[derive(Deserialize)]
struct Target {
    content: Option<String>,
    author: Option<User>,
    #[serde(default, deserialize_with = "null_as_default")]
    mentions: Vec<User>,
}

#[derive(Deserialize)]
struct Attachment {
    url: String,
}

impl Invocation {
    /// The files that its options name, each with its address.
    pub fn attachments(&self) -> impl Iterator<Item = (GenericId, &str)> {
        self.resolved.attachments.iter().map(|(id, attachment)| (*id, attachment.url.as_str()))
    }

    /// The users that its options name, each with the name that they have where it was run.
    pub fn users(&self) -> impl Iterator<Item = (NonZeroU64, String)> {
        self.resolved.users.values().map(|user| {
            let nick = self.resolved.members.get(&user.id).and_then(|member| member.nick.clone());
            (user.id.into(), nick.unwrap_or_else(|| user.name()))
        })
    }

    pub(super) fn run(self) -> Result<Input, &'static str> {
        Ok(match self.kind {
            None | Some(CommandType::ChatInput) => Input::Command(self),
            Some(CommandType::Message) => {
                Input::OnMessage(self.resolved.messages.into_values().next().ok_or("its message is missing")?.into())
            }
            Some(_) => Input::Unknown,
        })
    }

    pub(super) fn typing(self) -> Result<Typing, &'static str> {
        let option = focused(&self.options).ok_or("no option is focused")?;
        let text = option.value.as_ref().and_then(Value::as_str).unwrap_or_default().to_owned();
        let subcommand = self.options.iter().find(|option| option.kind == CommandOptionType::SubCommand);
        let subcommand = subcommand.map(|subcommand| subcommand.name.clone());
        Ok(Typing { option: option.name.clone(), subcommand, command: self.name, text })
    }
}

impl From<Target> for Quoted {
    fn from(Target { content, author, mentions }: Target) -> Self {
        Self {
            text: content.unwrap_or_default(),
            author: author.map(|author| UserId(signed(author.id))),
            mentions: mentions.iter().map(|user| (UserId(signed(user.id)), user.name())).collect(),
        }
    }
}

fn focused(options: &[Argument]) -> Option<&Argument> {
    options.iter().find_map(|option| if option.focused == Some(true) { Some(option) } else { focused(&option.options) })
}
