//! The part of an actor that bonuses depend on, and what follows directly from it.

use std::cell::Cell;

use serde_json::{Value, json};

use super::{Doubt, Known, body};
use crate::import::sheet::Unreadable;
use crate::import::sheet::fifth::{ABILITIES, modifier};
use crate::import::sheet::json::{TEXT_BYTES, at, members, text, whole};

/// A hoarder with every spell of a class has some hundreds.
const MOST_ITEMS: usize = 3_000;
const MOST_CLASSES: usize = 40;
const MOST_PROPERTIES: usize = 200;

pub struct Actor {
    /// Its `system` and its `flags`, where an effect's key leads.
    pub data: Value,
    pub items: Vec<Item>,
    /// The places in `items` of classes, subclasses and the like, on whose levels values depend.
    origins: Vec<usize>,
    pub level: i64,
    /// Whether it plays by the rules of 2024. That is a setting of the world, so its class has to tell.
    pub is_modern: bool,
    /// How much text of formulas has been worked out so far.
    pub formula_bytes: Cell<usize>,
}

pub struct Item {
    pub id: String,
    pub name: String,
    pub kind: String,
    /// Its name in a formula, such as `rogue`.
    pub identifier: String,
    pub system: Value,
}

impl Actor {
    pub fn of(file: &Value) -> Result<Self, Unreadable> {
        if !body(file)["abilities"].is_object() {
            return Err(Unreadable::Missing("abilities"));
        }
        let items: Vec<_> = members(&file["items"]).take(MOST_ITEMS + 1).map(Item::of).collect();
        let is_origin = |&place: &usize| ["class", "subclass", "race"].contains(&items[place].kind.as_str());
        let origins: Vec<_> = (0..items.len()).filter(is_origin).collect();
        if items.len() > MOST_ITEMS || origins.len() > MOST_CLASSES {
            return Err(Unreadable::TooIntricate);
        }
        let data = json!({"system": body(file), "flags": {"dnd5e": at(file, "flags.dnd5e")}});
        let mut actor = Self { data, items, origins, level: 0, is_modern: false, formula_bytes: Cell::new(0) };
        actor.level = actor.classes().map(Item::levels).sum();
        let is_modern = actor.classes().any(|class| text(&class.system, "source.rules") == "2024");
        actor.is_modern = is_modern;
        actor.forget_totals();
        Ok(actor)
    }

    /// Version 1 stored some totals, which may be stale.
    fn forget_totals(&mut self) {
        let is_alert = self.flag("initiativeAlert");
        let Some(attributes) = self.data["system"].get_mut("attributes").and_then(Value::as_object_mut) else { return };
        attributes.remove("prof");
        // There the player's own bonus to initiative is `value`, and `bonus` became that plus Alert.
        if let Some(init) = attributes.get_mut("init").and_then(Value::as_object_mut)
            && init.get("bonus").is_some_and(Value::is_number)
            && (is_alert || init.get("value").and_then(whole).is_some_and(|value| value != 0))
        {
            init.remove("bonus");
        }
    }

    pub fn get(&self, path: &str) -> &Value {
        at(&self.data["system"], path)
    }

    pub fn trait_of(&self, name: &str) -> &Value {
        &self.data["flags"]["dnd5e"][name]
    }

    pub fn flag(&self, name: &str) -> bool {
        is_set(self.trait_of(name))
    }

    pub fn origins(&self) -> impl Iterator<Item = &Item> {
        self.origins.iter().map(|&place| &self.items[place])
    }

    pub fn classes(&self) -> impl Iterator<Item = &Item> {
        self.origins().filter(|item| item.kind == "class")
    }

    pub fn proficiency(&self) -> Known<i64> {
        match self.get("attributes.prof") {
            Value::Null if self.level > 0 => Ok((self.level + 7) / 4),
            Value::Null => Err(Doubt::NoLevel),
            changed => plain_number(changed),
        }
    }

    pub fn score(&self, ability: &str) -> Known<i64> {
        match &self.get("abilities")[ability]["value"] {
            Value::Null if ABILITIES.iter().any(|&(short, _)| short == ability) => Ok(10),
            Value::Null => Err(Doubt::about(ability)),
            score => plain_number(score),
        }
    }

    pub fn modifier(&self, ability: &str) -> Known<i64> {
        self.score(ability).map(modifier)
    }

    /// The ability that spells use, if any does.
    pub fn spellcasting(&self) -> Option<&str> {
        let chosen = Some(text(&self.data, "system.attributes.spellcasting")).filter(|ability| !ability.is_empty());
        let of_classes =
            || self.origins().map(|item| text(&item.system, "spellcasting.ability")).filter(|a| !a.is_empty());
        // Intelligence is chosen until somebody changes it.
        chosen
            .filter(|&chosen| of_classes().any(|ability| ability == chosen))
            .or_else(|| of_classes().next())
            .or(chosen)
    }
}

impl Item {
    fn of(item: &Value) -> Self {
        let [id, name, kind] = ["_id", "name", "type"].map(|key| text(item, key).to_owned());
        let mut system = if body(item).is_object() { body(item).clone() } else { json!({}) };
        // Before version 3, properties were a map of booleans.
        if let Some(properties) = system["properties"].as_object() {
            system["properties"] =
                properties.iter().filter(|(_, has)| is_set(has)).map(|(name, _)| name.clone()).collect();
        }
        let identifier = Some(text(&system, "identifier")).filter(|id| !id.is_empty());
        let identifier = identifier.map_or_else(|| slug(&name), str::to_owned);
        Self { id, name, kind, identifier, system }
    }

    pub fn get(&self, path: &str) -> &Value {
        at(&self.system, path)
    }

    /// The first of these paths that has a string. Versions differ in where they keep a thing.
    pub fn first(&self, paths: &[&str]) -> &str {
        paths.iter().map(|path| text(&self.system, path)).find(|text| !text.is_empty()).unwrap_or_default()
    }

    pub fn levels(&self) -> i64 {
        whole(self.get("levels")).unwrap_or(1)
    }

    pub fn has(&self, property: &str) -> bool {
        members(self.get("properties")).take(MOST_PROPERTIES).any(|known| known == property)
    }

    /// Before version 3.2, 1 meant that attunement is required, and 2 that it is done.
    fn lacks_attunement(&self) -> bool {
        let attunement = self.get("attunement");
        attunement == 1 || attunement == "required" && !is_set(self.get("attuned"))
    }

    /// Whether its effects work.
    pub fn is_active(&self) -> bool {
        let is_worn = ["weapon", "equipment", "consumable", "tool", "container"].contains(&self.kind.as_str());
        !is_worn || is_set(self.get("equipped")) && !self.lacks_attunement()
    }

    /// The bonus at `path`, or null if its magic does not work.
    pub fn magic(&self, path: &str) -> &Value {
        if self.has("mgc") && !self.lacks_attunement() { self.get(path) } else { &Value::Null }
    }
}

pub fn slug(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
}

/// Effects set a flag to `true`, `1` or either as a string.
pub fn is_set(value: &Value) -> bool {
    value == true || value == "true" || whole(value).is_some_and(|number| number > 0)
}

/// A number that no formula may stand for, as formulas depend on it.
fn plain_number(value: &Value) -> Known<i64> {
    whole(value).ok_or_else(|| Doubt::about(&as_text(value)))
}

/// A string as it is, nothing for null, and anything else as JSON, or the start of that.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => {
            let mut start = [0; TEXT_BYTES];
            let mut room = &mut start[..];
            _ = serde_json::to_writer(&mut room, other);
            let length = TEXT_BYTES - room.len();
            String::from_utf8_lossy(&start[..length]).into_owned()
        }
    }
}
