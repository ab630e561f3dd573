//! Discord's JSON objects, with the fields that Discord always sends.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::message::Message;
use super::who::{MEMBER, Room, Who};

pub const APPLICATION: u64 = 900_000_000_000_000_001;
pub const TOKEN: &str = "standin.loopback.only";
/// How every interaction's token begins, for searching a log.
pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-token-";

pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;
const TIMESTAMP: &str = "2026-01-01T00:00:00Z";

/// What a user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Click = 3,
    Autocomplete = 4,
    Submit = 5,
}

/// The types of callback.
pub mod callback {
    pub const MESSAGE: u64 = 4;
    pub const DEFER: u64 = 5;
    pub const DEFER_UPDATE: u64 = 6;
    pub const UPDATE: u64 = 7;
    pub const CHOICES: u64 = 8;
    pub const FORM: u64 = 9;
}

/// A fresh id. Like Discord's it holds the time, so the bot can tell an interaction's age.
pub fn snowflake() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    let epoch = UNIX_EPOCH + Duration::from_secs(1_420_070_400);
    let millis = SystemTime::now().duration_since(epoch).expect("the clock is past 2015").as_millis() as u64;
    NEXT.fetch_max(millis << 22, Ordering::Relaxed);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Reads an id, which may be a string or a number.
pub fn id(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The elements of an array that may be absent.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string that may be absent.
pub fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn asks_ephemeral(message: &Value) -> bool {
    message["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
}

pub fn user(who: Who) -> Value {
    json!({
        "id": who.id.to_string(), "username": format!("user{}", who.id % 1000), "global_name": who.name,
        "discriminator": "0", "avatar": null, "bot": who.id == APPLICATION,
    })
}

pub fn bot_user() -> Value {
    user(Who::new(APPLICATION, "pipseal"))
}

pub fn member(who: Who) -> Value {
    json!({
        "roles": [], "permissions": who.permissions.to_string(), "joined_at": TIMESTAMP,
        "deaf": false, "mute": false, "flags": 0,
    })
}

pub fn application() -> Value {
    json!({
        "id": APPLICATION.to_string(), "name": "pipseal", "description": "", "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false, "owner": user(Who::new(APPLICATION + 1, "Operator")),
    })
}

fn channel(who: Who) -> Value {
    let kind = match who.room {
        _ if who.server.is_none() => 1,
        Room::Default | Room::Channel(_) => 0,
        Room::Thread { private: false, .. } => 11,
        Room::Thread { private: true, .. } => 12,
    };
    json!({
        "id": who.channel().to_string(), "type": kind, "name": who.server.map(|_| "tavern"),
        "parent_id": who.parent().map(|id| id.to_string()),
    })
}

pub fn interaction(id: u64, kind: Kind, who: Who, data: Value) -> Value {
    let owners = if who.user_install {
        json!({"1": who.id.to_string()})
    } else {
        json!({"0": who.server.unwrap_or(0).to_string()})
    };
    let mut event = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind as u8, "version": 1,
        "token": format!("{INTERACTION_TOKEN_PREFIX}{id}"), "data": data, "locale": who.locale,
        "channel_id": who.channel().to_string(), "channel": channel(who), "context": who.context(),
        "authorizing_integration_owners": owners, "app_permissions": (MEMBER & who.permissions).to_string(),
        "attachment_size_limit": who.file_limit, "entitlements": [],
    });
    if let Some(server) = who.server {
        event["guild_id"] = server.to_string().into();
        event["guild_locale"] = "en-US".into();
        event["member"] = member(who);
        event["member"]["user"] = user(who);
    } else {
        event["user"] = user(who);
    }
    event
}

pub fn message(message: &Message) -> Value {
    let attachments = message.files.iter().zip(&message.file_ids).map(|((name, bytes), id)| {
        let url = format!("attachment://{name}");
        json!({"id": id.to_string(), "filename": name, "size": bytes.len(), "url": url, "proxy_url": url})
    });
    json!({
        "id": message.id.to_string(), "channel_id": message.recipient.channel().to_string(), "author": bot_user(),
        "content": string(&message.body["content"]), "embeds": list(&message.body["embeds"]),
        "components": list(&message.body["components"]), "attachments": attachments.collect::<Value>(),
        "flags": (EPHEMERAL * u64::from(message.ephemeral)) | (LOADING * u64::from(message.loading)),
        "type": 20, "timestamp": TIMESTAMP, "tts": false, "pinned": false,
        "mentions": [], "mention_roles": [], "mention_everyone": false,
    })
}

/// The answer to a callback sent `with_response`. Only a message or an update comes back as a resource.
pub fn callback_response(id: u64, kind: Kind, callback: u64, shown: Option<&Message>) -> Value {
    let mut response = json!({"interaction": {"id": id.to_string(), "type": kind as u8}});
    if let Some(shown) = shown {
        response["interaction"]["response_message_id"] = shown.id.to_string().into();
        response["interaction"]["response_message_loading"] = shown.loading.into();
        response["interaction"]["response_message_ephemeral"] = shown.ephemeral.into();
        if matches!(callback, callback::MESSAGE | callback::UPDATE) {
            response["resource"] = json!({"type": callback, "message": message(shown)});
        }
    }
    response
}
