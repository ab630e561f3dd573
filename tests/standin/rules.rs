//! What Discord accepts in a message, a list of suggestions and a command's definition.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use axum::http::StatusCode;
use serde_json::Value;

use super::message::Message;
use super::refusal::{Refusal, require};
use super::registry::is_subcommand;
use super::wire::{list, string};

type Verdict = Result<(), Refusal>;

/// Stricter than Discord, whose default is to ping whoever the text names, on an edit too.
pub fn check_mentions(request: &Value) -> Verdict {
    let allowed = &request["allowed_mentions"];
    let lists_no_group = ["parse", "roles"].iter().all(|key| list(&allowed[key]).is_empty());
    let is_silent = allowed.is_object() && lists_no_group && allowed["replied_user"] != true;
    // Only a turn's card pings, and it has this mark.
    let is_turn = string(&request["content"]).contains("▶️");
    at_most("users to ping", list(&allowed["users"]).len(), usize::from(is_turn))?;
    require(is_silent, format_args!("allowed_mentions of {allowed} could ping"))
}

pub fn check_message(message: &Message) -> Verdict {
    let content = &message.body["content"];
    let rows = &message.body["components"];
    if string(content).trim().is_empty()
        && message.embeds().is_empty()
        && list(rows).is_empty()
        && message.files.is_empty()
    {
        return Err(Refusal::new(StatusCode::BAD_REQUEST, 50006, "the message is empty"));
    }
    length("content", content, 0..=2000)?;
    at_most("embeds", message.embeds().len(), 10)?;
    message.embeds().iter().try_for_each(|embed| check_embed(embed, message))?;
    at_most("characters in the embeds", message.embed_texts().map(|text| text.trim().chars().count()).sum(), 6000)?;
    check_rows(list(rows))?;
    check_files(message)
}

fn check_embed(embed: &Value, message: &Message) -> Verdict {
    length("an embed's author", &embed["author"]["name"], 0..=256)?;
    length("an embed's title", &embed["title"], 0..=256)?;
    length("an embed's description", &embed["description"], 0..=4096)?;
    length("an embed's footer", &embed["footer"]["text"], 0..=2048)?;
    at_most("as an embed's colour", embed["color"].as_u64().unwrap_or(0) as usize, 0xff_ffff)?;
    at_most("fields", list(&embed["fields"]).len(), 25)?;
    for field in list(&embed["fields"]) {
        require(field["name"].is_string() && field["value"].is_string(), "a field lacks its name or its value")?;
        length("a field's name", &field["name"], 0..=256)?;
        length("a field's value", &field["value"], 0..=1024)?;
    }
    for picture in ["image", "thumbnail"] {
        if let Some(name) = string(&embed[picture]["url"]).strip_prefix("attachment://") {
            let is_attached = message.files.iter().any(|(file, _)| file == name);
            require(is_attached, format_args!("an embed shows {name}, which is not attached"))?;
            let is_shown = [".png", ".jpg", ".jpeg", ".webp", ".gif"].iter().any(|suffix| name.ends_with(suffix));
            require(is_shown, format_args!("an embed cannot show {name}"))?;
        }
    }
    Ok(())
}

fn check_rows(rows: &[Value]) -> Verdict {
    const LINK: u64 = 5;
    at_most("rows of components", rows.len(), 5)?;
    let mut custom_ids = HashSet::new();
    for row in rows {
        let buttons = list(&row["components"]);
        require(row["type"] == 1 && !buttons.is_empty(), "a component is not a row with something in it")?;
        if let [menu] = buttons
            && menu["type"] == 3
        {
            check_menu(menu)?;
            require(custom_ids.insert(string(&menu["custom_id"])), format_args!("{menu} shares its id"))?;
            continue;
        }
        at_most("buttons in a row", buttons.len(), 5)?;
        for button in buttons {
            require(button["type"] == 2, "a row holds buttons, or one menu")?;
            length("a button's label", &button["label"], usize::from(button["emoji"].is_null())..=80)?;
            let custom_id = &button["custom_id"];
            match button["style"].as_u64() {
                Some(1..LINK) => {
                    length("a custom id", custom_id, 1..=100)?;
                    require(custom_ids.insert(string(custom_id)), format_args!("two buttons share {custom_id}"))?;
                }
                Some(LINK) => {
                    length("a button's address", &button["url"], 1..=512)?;
                    require(custom_id.is_null(), "a link has a custom id")?;
                }
                _ => return Err(Refusal::invalid("a button has no valid style")),
            }
        }
    }
    Ok(())
}

fn check_menu(menu: &Value) -> Verdict {
    length("a custom id", &menu["custom_id"], 1..=100)?;
    length("a menu's placeholder", &menu["placeholder"], 0..=150)?;
    let options = list(&menu["options"]);
    require((1..=25).contains(&options.len()), format_args!("a menu has {} options", options.len()))?;
    let mut values = HashSet::new();
    for option in options {
        length("an option's label", &option["label"], 1..=100)?;
        length("an option's value", &option["value"], 1..=100)?;
        length("an option's description", &option["description"], 0..=100)?;
        require(values.insert(string(&option["value"])), format_args!("{option} shares its value"))?;
    }
    Ok(())
}

pub fn check_form(form: &Value) -> Verdict {
    length("a custom id", &form["custom_id"], 1..=100)?;
    length("a form's title", &form["title"], 1..=45)?;
    let rows = list(&form["components"]);
    require((1..=5).contains(&rows.len()), format_args!("a form has {} rows", rows.len()))?;
    for field in rows.iter().map(|row| &row["components"][0]) {
        require(field["type"] == 4, "a form's row holds one box of text")?;
        length("a box's label", &field["label"], 1..=45)?;
        length("a box's placeholder", &field["placeholder"], 0..=100)?;
        length("a box's text", &field["value"], 0..=4000)?;
    }
    Ok(())
}

fn check_files(message: &Message) -> Verdict {
    at_most("files", message.files.len(), 10)?;
    let limit = message.recipient.file_limit;
    match message.files.iter().find(|(_, bytes)| bytes.len() > limit) {
        Some((name, _)) => {
            Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, 40005, format!("{name} is over {limit} bytes")))
        }
        None => Ok(()),
    }
}

pub fn check_choices(choices: &[Value]) -> Verdict {
    at_most("choices", choices.len(), 25)?;
    for choice in choices {
        variants(choice, "name").try_for_each(|name| length("a choice's name", name, 1..=100))?;
        if !choice["value"].is_number() {
            length("a choice's value", &choice["value"], 1..=100)?;
        }
    }
    Ok(())
}

pub fn check_commands(commands: &[Value]) -> Verdict {
    at_most("commands", commands.len(), 100)?;
    check_distinct_names(commands)?;
    let (on_messages, slash): (Vec<_>, Vec<_>) =
        commands.iter().partition(|command| command["type"] == super::registry::MESSAGE_COMMAND);
    at_most("message commands", on_messages.len(), 15)?;
    for command in on_messages {
        variants(command, "name").try_for_each(|name| length("a name", name, 1..=32))?;
        let is_bare = string(&command["description"]).is_empty() && list(&command["options"]).is_empty();
        require(is_bare, "a message command has a description or options")?;
    }
    for command in slash {
        check_definition(command, 0)
            .and_then(|()| at_most("characters", definition_size(command), 8000))
            .map_err(|refusal| Refusal::invalid(format!("/{}: {}", string(&command["name"]), refusal.reason)))?;
    }
    Ok(())
}

/// Checks a command, a subcommand or an option, which share one shape.
fn check_definition(node: &Value, depth: usize) -> Verdict {
    for name in variants(node, "name") {
        length("a name", name, 1..=32)?;
        let is_valid = string(name).chars().all(|c| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c));
        require(is_valid, format_args!("{name} is not a valid name"))?;
    }
    variants(node, "description").try_for_each(|text| length("a description", text, 1..=100))?;

    let name = &node["name"];
    let choices = list(&node["choices"]);
    let options = list(&node["options"]);
    check_choices(choices)?;
    require(choices.is_empty() || node["autocomplete"] != true, format_args!("{name} has choices and autocomplete"))?;
    at_most("options", options.len(), 25)?;
    check_distinct_names(options)?;
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    require(required_first, format_args!("{name} has a required option after an optional one"))?;
    if options.iter().any(is_subcommand) {
        require(options.iter().all(is_subcommand), format_args!("{name} mixes subcommands and options"))?;
        require(depth == 0 || (depth == 1 && node["type"] == 2), format_args!("{name} cannot hold subcommands"))?;
    }
    options.iter().try_for_each(|option| check_definition(option, depth + 1))
}

/// Names must differ in every language, including from the defaults that a language falls back to.
fn check_distinct_names(siblings: &[Value]) -> Verdict {
    for (index, node) in siblings.iter().enumerate() {
        let translations = node["name_localizations"].as_object().into_iter().flatten();
        for (locale, name) in translations.map(|(locale, name)| (locale.as_str(), name)).chain([("", &node["name"])]) {
            let mut others = siblings[..index].iter().chain(&siblings[index + 1..]);
            let clashes = others.any(|other| other["name"] == *name || other["name_localizations"][locale] == *name);
            require(!clashes, format_args!("the name {name} is used twice"))?;
        }
    }
    Ok(())
}

/// Discord counts the longest translation of each text.
fn definition_size(node: &Value) -> usize {
    let longest = |key| variants(node, key).map(|text| string(text).chars().count()).max().unwrap_or(0);
    let children = list(&node["options"]).iter().chain(list(&node["choices"]));
    longest("name") + longest("description") + longest("value") + children.map(definition_size).sum::<usize>()
}

/// A text and its translations.
fn variants<'a>(node: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    let translations = node[format!("{key}_localizations")].as_object().into_iter().flat_map(|map| map.values());
    std::iter::once(&node[key]).chain(translations)
}

fn length(what: &str, text: &Value, allowed: RangeInclusive<usize>) -> Verdict {
    require(text.is_string() || text.is_null(), format_args!("{what} is not a string"))?;
    let text = string(text);
    let count = text.chars().count();
    require(allowed.contains(&count), format_args!("{what} has {count} characters, outside {allowed:?}: {text:.60}"))
}

fn at_most(what: &str, count: usize, limit: usize) -> Verdict {
    require(count <= limit, format_args!("{count} {what}; the limit is {limit}"))
}
