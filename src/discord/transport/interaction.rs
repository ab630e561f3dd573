//! Reads an interaction from Discord's JSON.
//!
//! serenity's types fail on any odd field, and Discord does send odd fields. The types here name only what the bot
//! uses, and require only what it cannot do without.

use std::collections::HashMap;
use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, CommandType, GenericId, InteractionType, MessageFlags, Permissions,
};

use crate::app::{Caller, ChannelId, MessageId, Place, RequestId, ServerId, UserId};
use crate::view::Locale;

const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
/// Every server takes files of this size, and larger ones would only cost memory.
const LARGEST_FILE: u64 = 10 << 20;
/// The key in `authorizing_integration_owners` that is there when a server or a direct message has the bot itself.
const BOT_INSTALL: &str = "0";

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

/// The message that a message command was run on.
pub struct Quoted {
    pub text: String,
    pub author: Option<UserId>,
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
}

/// Reads the data of an `INTERACTION_CREATE` event. Fails only if it has no id or no token to answer it by.
pub fn read(json: &str, application: ApplicationId, may_have_expired: bool) -> Result<Interaction, String> {
    let event: Event = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let kind = field(event.kind, "type");
    let ticket = Ticket {
        id: RequestId(signed(required(event.id, "id")?)),
        application,
        token: required(event.token, "token")?,
        received: Instant::now(),
        wants_choices: kind == Ok(Some(InteractionType::Autocomplete)),
        may_have_expired,
    };
    let locale = field::<String>(event.locale, "locale").ok().flatten();
    let request = event.sender(ticket.id).and_then(|sender| Ok(Request { sender, input: event.input()? }));
    Ok(Interaction { ticket, locale: Locale::from_tag(&locale.unwrap_or_default()), request })
}

/// A field that is parsed only when it is needed, so that one bad field does not hide the others.
type Raw<'j> = Option<&'j RawValue>;

#[derive(Deserialize)]
struct Event<'j> {
    #[serde(borrow)]
    id: Raw<'j>,
    token: Raw<'j>,
    #[serde(rename = "type")]
    kind: Raw<'j>,
    locale: Raw<'j>,
    data: Raw<'j>,
    message: Raw<'j>,
    member: Raw<'j>,
    user: Raw<'j>,
    guild_id: Raw<'j>,
    channel: Raw<'j>,
    channel_id: Raw<'j>,
    authorizing_integration_owners: Raw<'j>,
    attachment_size_limit: Raw<'j>,
    app_permissions: Raw<'j>,
}

#[derive(Default, Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Default, Deserialize)]
struct Channel {
    id: Option<GenericId>,
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    parent_id: Option<GenericId>,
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
}

#[derive(Deserialize)]
struct Attachment {
    url: String,
}

#[derive(Deserialize)]
struct Component {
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
struct Message {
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

impl Event<'_> {
    fn sender(&self, request: RequestId) -> Result<Sender, String> {
        let member: Member = field(self.member, "member")?.unwrap_or_default();
        let user = match member.user {
            Some(user) => user,
            None => required(self.user, "user")?,
        };
        let permissions = member.permissions.unwrap_or_default();
        let may = |permission: Permissions| permissions.intersects(permission | Permissions::ADMINISTRATOR);
        let server = field(self.guild_id, "guild_id")?.map(|id| ServerId(signed(id)));
        let caller = Caller {
            request,
            user: UserId(signed(user.id)),
            name: member.nick.unwrap_or_else(|| user.name()),
            place: self.place(server)?,
            manages_server: may(Permissions::MANAGE_GUILD),
            manages_channel: may(Permissions::MANAGE_CHANNELS),
        };
        let file_limit: Option<u64> = field(self.attachment_size_limit, "attachment_size_limit").unwrap_or_default();
        let own_permissions: Option<Permissions> = field(self.app_permissions, "app_permissions").unwrap_or_default();
        let may_attach = own_permissions.is_none_or(|own| own.attach_files() || own.administrator());
        let may_view = own_permissions.is_none_or(|own| own.view_channel() || own.administrator());
        let is_in_channel = caller.place.guild.is_some() && may_view;
        Ok(Sender {
            caller,
            server,
            may_attach,
            is_in_channel,
            file_limit: file_limit.unwrap_or(LARGEST_FILE).min(LARGEST_FILE),
        })
    }

    fn place(&self, server: Option<ServerId>) -> Result<Place, String> {
        let owners: HashMap<String, IgnoredAny> =
            field(self.authorizing_integration_owners, "authorizing_integration_owners")?.unwrap_or_default();
        let bot_is_here = owners.is_empty() || owners.contains_key(BOT_INSTALL);
        let channel: Channel = field(self.channel, "channel")?.unwrap_or_default();
        let id = match channel.id {
            Some(id) => id,
            None => required(self.channel_id, "channel_id")?,
        };
        // Any other channel's `parent_id` is its category.
        let is_open_thread = matches!(channel.kind, Some(ChannelType::PublicThread | ChannelType::NewsThread));
        Ok(Place {
            guild: server.filter(|_| bot_is_here),
            channel: ChannelId(signed(id)),
            parent: channel.parent_id.filter(|_| is_open_thread && bot_is_here).map(|id| ChannelId(signed(id))),
        })
    }

    fn input(&self) -> Result<Input, String> {
        Ok(match required(self.kind, "type")? {
            InteractionType::Command => {
                let invocation: Invocation = required(self.data, "data")?;
                match invocation.kind {
                    None | Some(CommandType::ChatInput) => Input::Command(invocation),
                    Some(CommandType::Message) => {
                        let target =
                            invocation.resolved.messages.into_values().next().ok_or("its message is missing")?;
                        let author = target.author.map(|author| UserId(signed(author.id)));
                        Input::OnMessage(Quoted { text: target.content.unwrap_or_default(), author })
                    }
                    Some(_) => Input::Unknown,
                }
            }
            InteractionType::Autocomplete => {
                let invocation: Invocation = required(self.data, "data")?;
                let option = focused(&invocation.options).ok_or("no option is focused")?;
                let text = option.value.as_ref().and_then(Value::as_str).unwrap_or_default().to_owned();
                let subcommand = invocation.options.iter().find(|option| option.kind == CommandOptionType::SubCommand);
                let subcommand = subcommand.map(|subcommand| subcommand.name.clone());
                Input::Typing(Typing { option: option.name.clone(), subcommand, command: invocation.name, text })
            }
            InteractionType::Component => {
                let Component { custom_id, values, .. } = required(self.data, "data")?;
                let message: Message = required(self.message, "message")?;
                Input::Press { custom_id, message: message.into(), entered: values }
            }
            InteractionType::Modal => {
                let Component { custom_id, components, .. } = required(self.data, "data")?;
                let message: Option<Message> = field(self.message, "message")?;
                let texts = components.into_iter().map(|FormRow { components: [only] }| only.value.unwrap_or_default());
                Input::Press {
                    custom_id,
                    message: message.map(Into::into).unwrap_or_default(),
                    entered: texts.collect(),
                }
            }
            _ => Input::Unknown,
        })
    }
}

fn focused(options: &[Argument]) -> Option<&Argument> {
    options.iter().find_map(|option| if option.focused == Some(true) { Some(option) } else { focused(&option.options) })
}

/// The error leaves out serde's own message, which could quote a token or what a user typed.
fn field<T: DeserializeOwned>(raw: Raw, name: &str) -> Result<Option<T>, String> {
    raw.map(|raw| serde_json::from_str(raw.get()).map_err(|_| format!("`{name}` has an unexpected form"))).transpose()
}

fn required<T: DeserializeOwned>(raw: Raw, name: &str) -> Result<T, String> {
    field(raw, name)?.ok_or_else(|| format!("`{name}` is missing"))
}

fn null_as_default<'d, D: serde::Deserializer<'d>, T: Deserialize<'d> + Default>(from: D) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

fn signed(id: GenericId) -> i64 {
    id.get().cast_signed()
}
