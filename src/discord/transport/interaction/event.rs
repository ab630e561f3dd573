//! Reads an `INTERACTION_CREATE` event: who sent it, from where, and which kind of input it holds.

use std::collections::HashMap;
use std::time::Instant;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;
use serenity::all::{ApplicationId, ChannelType, GenericId, InteractionType, Permissions};

use super::press::Component;
use super::{Input, Interaction, Invocation, Member, Request, Sender, Ticket, signed};
use crate::app::{Caller, ChannelId, Place, RequestId, ServerId, UserId};
use crate::view::Locale;

/// Every server takes files of this size, and larger ones would only cost memory.
const LARGEST_FILE: u64 = 10 << 20;
/// The key in `authorizing_integration_owners` that is there when a server or a direct message has the bot itself.
const BOT_INSTALL: &str = "0";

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
struct Channel {
    id: Option<GenericId>,
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    parent_id: Option<GenericId>,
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
            InteractionType::Command => required::<Invocation>(self.data, "data")?.run()?,
            InteractionType::Autocomplete => Input::Typing(required::<Invocation>(self.data, "data")?.typing()?),
            InteractionType::Component => {
                required::<Component>(self.data, "data")?.pressed_on(required(self.message, "message")?)
            }
            InteractionType::Modal => {
                required::<Component>(self.data, "data")?.sent_from(field(self.message, "message")?)
            }
            _ => Input::Unknown,
        })
    }
}

/// The error leaves out serde's own message, which could quote a token or what a user typed.
fn field<T: DeserializeOwned>(raw: Raw, name: &str) -> Result<Option<T>, String> {
    raw.map(|raw| serde_json::from_str(raw.get()).map_err(|_| format!("`{name}` has an unexpected form"))).transpose()
}

fn required<T: DeserializeOwned>(raw: Raw, name: &str) -> Result<T, String> {
    field(raw, name)?.ok_or_else(|| format!("`{name}` is missing"))
}
