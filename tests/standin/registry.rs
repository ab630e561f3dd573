//! The registered commands, and what Discord's client lets a user send with them.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use serde_json::{Map, Value, json};

use super::refusal::{Refusal, require};
use super::rules;
use super::who::{ALICE, BOB, Who};
use super::wire::{self, APPLICATION, list, string};

const DAILY_CREATIONS: usize = 200;
const LARGEST_NUMBER: f64 = (1u64 << 53) as f64;

pub const MESSAGE_COMMAND: u64 = 3;

const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;
const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const NUMBER: u64 = 10;
const ATTACHMENT: u64 = 11;

#[derive(Default)]
pub struct Registry {
    /// By server; the global commands are under `None`.
    scopes: BTreeMap<Option<u64>, Vec<Value>>,
    creations: usize,
}

impl Registry {
    pub fn all(&self) -> impl Iterator<Item = &Value> {
        self.scopes.values().flatten()
    }

    pub fn in_scope(&self, server: Option<u64>) -> &[Value] {
        self.scopes.get(&server).map_or(&[], Vec::as_slice)
    }

    /// Replaces the commands of one scope. One that keeps its name keeps its id, and is not a creation.
    pub fn overwrite(&mut self, server: Option<u64>, body: &Value) -> Result<(), Refusal> {
        require(body.is_array(), "the commands are not a list")?;
        rules::check_commands(list(body))?;
        let mut commands = list(body).to_vec();
        for command in &mut commands {
            let earlier = named(self.in_scope(server), string(&command["name"])).map(|found| found["id"].clone());
            self.creations += usize::from(earlier.is_none());
            command["id"] = earlier.unwrap_or_else(|| wire::snowflake().to_string().into());
            command["application_id"] = APPLICATION.to_string().into();
            command["guild_id"] = server.map(|id| id.to_string()).into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
            command["description"] = string(&command["description"]).into();
            command["version"] = "1".into();
        }
        if self.creations > DAILY_CREATIONS {
            return Err(Refusal::new(StatusCode::BAD_REQUEST, 30034, "too many commands were created today"));
        }
        self.scopes.insert(server, commands);
        Ok(())
    }

    /// The `data` of an interaction, or why no user could send it. `focused` names the option being typed.
    pub fn invoke(&self, who: Who, path: &str, values: &Value, focused: Option<&str>) -> Result<Value, String> {
        let mut words = path.split_whitespace();
        let command = self.offered(who, words.next().unwrap_or_default())?;
        let mut leaf = command;
        let mut subcommands = Vec::new();
        for word in words {
            let found = named(list(&leaf["options"]), word).filter(|option| is_subcommand(option));
            leaf = found.ok_or_else(|| format!("there is no subcommand {word}"))?;
            subcommands.push(leaf);
        }

        let declared = list(&leaf["options"]);
        if declared.iter().any(is_subcommand) {
            return Err("it needs a subcommand".into());
        }
        let is_missing = |option: &&Value| option["required"] == true && values[string(&option["name"])].is_null();
        if let (Some(missing), None) = (declared.iter().find(is_missing), focused) {
            return Err(format!("it needs {}", missing["name"]));
        }

        let mut options = Vec::new();
        let mut resolved = json!({});
        for (name, value) in values.as_object().into_iter().flat_map(Map::iter).filter(|(_, value)| !value.is_null()) {
            let option = named(declared, name).ok_or_else(|| format!("there is no option {name}"))?;
            let mut sent = json!({"name": name, "type": option["type"]});
            let accepted = if focused == Some(name) {
                sent["focused"] = true.into();
                (option["autocomplete"] == true).then(|| value.clone())
            } else {
                accept(option, value, who, &mut resolved)
            };
            sent["value"] = accepted.ok_or_else(|| format!("{name} does not accept {:.80}", value.to_string()))?;
            options.push(sent);
        }
        for subcommand in subcommands.into_iter().rev() {
            options = vec![json!({"name": subcommand["name"], "type": subcommand["type"], "options": options})];
        }
        Ok(json!({
            "id": command["id"], "name": command["name"], "guild_id": command["guild_id"], "type": 1,
            "options": options, "resolved": resolved,
        }))
    }

    /// The `data` of a message command that is run on a message of `author`.
    pub fn invoke_on_message(&self, who: Who, name: &str, author: Who, text: &str) -> Result<Value, String> {
        let command = self.offered(who, name)?;
        if command["type"] != MESSAGE_COMMAND {
            return Err("it is not a message command".to_owned());
        }
        let id = wire::snowflake().to_string();
        let is_mentioned = |who: &Who| text.contains(&format!("{}>", who.id));
        let mentions: Vec<_> = [ALICE, BOB].into_iter().filter(is_mentioned).map(wire::user).collect();
        let message = json!({"id": id, "content": text, "author": wire::user(author), "mentions": mentions});
        Ok(json!({
            "id": command["id"], "name": name, "type": MESSAGE_COMMAND, "target_id": id,
            "resolved": {"messages": {id: message}},
        }))
    }

    fn offered(&self, who: Who, name: &str) -> Result<&Value, String> {
        let local = named(self.in_scope(who.server), name).filter(|_| !who.user_install);
        let command = local.or_else(|| named(self.in_scope(None), name)).ok_or("it is not registered here")?;
        let allows = |key: &str, wanted: u64, by_default: bool| {
            command[key].as_array().map_or(by_default, |allowed| allowed.contains(&wanted.into()))
        };
        let needed = wire::id(&command["default_member_permissions"]).unwrap_or(0);
        let is_offered = allows("integration_types", who.user_install.into(), !who.user_install)
            && allows("contexts", who.context(), true)
            && (who.server.is_none() || who.permissions & needed == needed);
        if is_offered { Ok(command) } else { Err(format!("it is not offered to {who:?}")) }
    }
}

pub fn is_subcommand(option: &Value) -> bool {
    matches!(option["type"].as_u64(), Some(SUBCOMMAND | GROUP))
}

fn named<'a>(nodes: &'a [Value], name: &str) -> Option<&'a Value> {
    nodes.iter().find(|node| node["name"] == name)
}

/// The value that the client sends for `value`, if it takes it. A choice can be picked by its name or its value.
fn accept(option: &Value, value: &Value, who: Who, resolved: &mut Value) -> Option<Value> {
    if let choices @ [_, ..] = list(&option["choices"]) {
        let choice = choices.iter().find(|choice| choice["value"] == *value || choice["name"] == *value)?;
        return Some(choice["value"].clone());
    }
    let bound = |key: &str, default: f64| option[key].as_f64().unwrap_or(default);
    let range = bound("min_value", -LARGEST_NUMBER)..=bound("max_value", LARGEST_NUMBER);
    let fits = match option["type"].as_u64()? {
        STRING => {
            let length = value.as_str()?.chars().count() as f64;
            (bound("min_length", 0.0)..=bound("max_length", 6000.0)).contains(&length)
        }
        INTEGER => range.contains(&(value.as_i64()? as f64)),
        NUMBER => range.contains(&value.as_f64()?),
        BOOLEAN => value.is_boolean(),
        USER => {
            let user = who.look_up(wire::id(value)?);
            let id = user.id.to_string();
            resolved["users"][&id] = wire::user(user);
            if who.server.is_some() {
                resolved["members"][&id] = wire::member(user);
            }
            return Some(id.into());
        }
        ATTACHMENT => {
            resolved["attachments"][value["id"].as_str()?] = value.clone();
            return Some(value["id"].clone());
        }
        _ => false,
    };
    fits.then(|| value.clone())
}
