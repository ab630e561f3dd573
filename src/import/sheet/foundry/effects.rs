//! Which of an actor's effects are at work, and what each of their changes is aimed at.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::actor::{Actor, Item, is_set};
use super::changes::{Change, Field, actor_field, item_field};
use super::{Doubt, body};
use crate::import::sheet::builder::{Builder, brief};
use crate::import::sheet::json::{at, members, text};
use crate::import::sheet::{Skipped, Unreadable};

const MOST_CHANGES: usize = 2_000;
const MOST_ACTIVITIES: usize = 10;

/// A change, the name of its effect, and the place of the item that it enchants, if it does.
type Aimed<'f> = (Change, &'f str, Option<usize>);

pub fn apply(file: &Value, actor: &mut Actor, sheet: &mut Builder) -> Result<(), Unreadable> {
    let of_items = || {
        let items = members(&file["items"]).enumerate();
        items.flat_map(|(place, item)| members(&item["effects"]).map(move |effect| (effect, place)))
    };
    if of_items().count() + members(&file["effects"]).count() > MOST_CHANGES {
        return Err(Unreadable::TooIntricate);
    }
    // Enchantments come first, as one may make its item need attunement.
    let enchantments =
        of_items().filter(|&(effect, place)| is_enchantment(effect) && is_applied(effect, &actor.items[place]));
    for aimed in changes(enchantments.map(|(effect, place)| (effect, Some(place))), sheet)? {
        make(aimed, actor, sheet);
    }

    let idle: HashSet<_> = actor.items.iter().filter(|item| !item.is_active()).map(|item| item.id.as_str()).collect();
    let is_idle = |effect: &Value| text(effect, "origin").rsplit_once("Item.").is_some_and(|(_, id)| idle.contains(id));
    let own = members(&file["effects"]).filter(|effect| !is_idle(effect));
    let items_count = !keeps_copies(file);
    let granted = of_items().filter(|&(effect, place)| {
        items_count && effect["transfer"] != false && !is_enchantment(effect) && actor.items[place].is_active()
    });
    for aimed in changes(own.chain(granted.map(|(effect, _)| effect)).map(|effect| (effect, None)), sheet)? {
        make(aimed, actor, sheet);
    }
    Ok(())
}

/// Before version 3, an item's effects were copied to the actor, and only the copies worked.
fn keeps_copies(file: &Value) -> bool {
    let versions = ["_stats.systemVersion", "flags.exportSource.systemVersion"].map(|path| text(file, path));
    match versions.iter().find_map(|version| version.split('.').next()?.parse::<u32>().ok()) {
        Some(major) => major < 3,
        None => !members(&file["items"])
            .any(|item| body(item)["properties"].is_array() || body(item)["type"]["baseItem"].is_string()),
    }
}

fn is_enchantment(effect: &Value) -> bool {
    effect["type"] == "enchantment" || at(effect, "flags.dnd5e.type") == "enchantment"
}

/// One with no origin but its own item is only what that item can put on others.
fn is_applied(enchantment: &Value, item: &Item) -> bool {
    let origin = text(enchantment, "origin");
    let is_own = origin.starts_with("Actor.") && origin.ends_with(&format!(".Item.{}", item.id));
    !origin.is_empty() && !is_own
}

/// The changes of the effects that are on and that last, in the order in which Foundry makes them.
fn changes<'f>(
    effects: impl Iterator<Item = (&'f Value, Option<usize>)>,
    sheet: &mut Builder,
) -> Result<Vec<Aimed<'f>>, Unreadable> {
    let mut all = Vec::new();
    for (effect, item) in effects.filter(|(effect, _)| effect["disabled"] != true) {
        let name =
            [text(effect, "name"), text(effect, "label")].into_iter().find(|name| !name.is_empty()).unwrap_or("?");
        let field = if item.is_some() { item_field } else { actor_field };
        let listed = members(&effect["changes"]).chain(members(at(effect, "system.changes")));
        let mut changes = listed.map(Change::of).filter(|change| field(&change.key) != Some(Field::Unused)).peekable();
        let runs_out = ["seconds", "rounds", "turns", "value"].iter().any(|&unit| is_set(&effect["duration"][unit]));
        if !runs_out {
            all.extend(changes.take(MOST_CHANGES + 1).map(|change| (change, name, item)));
        } else if changes.peek().is_some() {
            sheet.note(Skipped::Temporary { effects: vec![brief(name)] });
        }
        if all.len() > MOST_CHANGES {
            return Err(Unreadable::TooIntricate);
        }
    }
    all.sort_by_key(|(change, ..)| change.priority);
    Ok(all)
}

fn make((change, effect, item): Aimed, actor: &mut Actor, sheet: &mut Builder) {
    let field = if item.is_some() { item_field(&change.key) } else { actor_field(&change.key) };
    let mut note = || sheet.note(Skipped::Effect { effect: brief(effect), key: brief(&change.key) });
    let Some(field) = field else { return note() };
    let paths = match item {
        Some(place) => paths_in(&actor.items[place], &change.key),
        None => vec![change.key.clone()],
    };
    for path in paths {
        let old = match (item, path.as_str()) {
            (Some(place), _) => actor.items[place].get(&path).clone(),
            (None, "system.attributes.prof") => actor.proficiency().map_or(Value::Null, Value::from),
            (None, _) => at(&actor.data, &path).clone(),
        };
        let new = change.applied(field, old, actor.scope()).unwrap_or_else(|doubt| {
            note();
            // No formula reads this, so every roll that depends on it is left out.
            let cause = if let Doubt::Text(text) = doubt { text } else { brief(&change.key) };
            format!("{cause} (?)").into()
        });
        *place_of(item.map_or(&mut actor.data, |place| &mut actor.items[place].system), &path) = new;
    }
}

/// Where a key leads within an item. From version 4, what concerns an attack lies in each of its attack activities.
fn paths_in(item: &Item, key: &str) -> Vec<String> {
    let own = key.strip_prefix("system.").unwrap_or(key);
    let Some(activities) = item.get("activities").as_object() else { return vec![own.to_owned()] };
    let within = match own {
        "ability" => "attack.ability",
        "attackBonus" => "attack.bonus",
        "attack.bonus" | "attack.flat" | "damage.parts" => own,
        _ => match key.strip_prefix("activities[attack].") {
            Some(within) => within,
            None => return vec![own.to_owned()],
        },
    };
    let attacks = activities.iter().filter(|(_, activity)| activity["type"] == "attack").take(MOST_ACTIVITIES);
    attacks.map(|(id, _)| format!("activities.{id}.{within}")).collect()
}

/// Makes the objects on the way, where they are missing.
fn place_of<'v>(root: &'v mut Value, path: &str) -> &'v mut Value {
    // An id in the path could hold any number of dots.
    path.splitn(10, '.').fold(root, |value, key| {
        if !value.is_object() {
            *value = json!({});
        }
        &mut value[key]
    })
}
