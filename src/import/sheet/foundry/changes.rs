//! One change of an effect: the fields that it may touch, and what it makes of a field's value.

use serde_json::Value;

use super::actor::{as_text, is_set};
use super::formula::{self, Scope};
use super::{Doubt, Known};
use crate::import::sheet::json::{members, text, whole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// With the value that it has when it is missing.
    Number(i32),
    Formula,
    Word,
    Flag,
    Set,
    /// A list of parts of damage.
    Parts,
    /// No entry depends on it.
    Unused,
}

/// `None` for a key that might change a roll in a way that is not known.
pub fn actor_field(key: &str) -> Option<Field> {
    Some(match key.split('.').take(8).collect::<Vec<_>>()[..] {
        ["system", "abilities", _, "value"] => Field::Number(10),
        ["system", "abilities", _, "proficient"] | ["system", "skills", _, "value"] => Field::Number(0),
        ["system", "abilities", _, "check" | "save", "roll", "mode" | "min"]
        | ["system", "skills", _, "roll", "mode" | "min"]
        | ["system", "attributes", "init", "roll", "mode" | "min"]
        | ["system", "attributes", "prof"]
        | ["system", "attributes", "ac", "flat"]
        | ["flags", "dnd5e", "meleeCriticalDamageDice"] => Field::Number(0),
        ["flags", "dnd5e", "weaponCriticalThreshold" | "spellCriticalThreshold"] => Field::Number(20),
        ["system", "abilities" | "skills", _, "bonuses", "check" | "save"]
        | ["system", "bonuses", "abilities", "check" | "save" | "skill"]
        | ["system", "bonuses", "mwak" | "rwak" | "msak" | "rsak", "attack" | "damage"]
        | ["system", "bonuses", "spell", "dc"]
        | ["system", "attributes", "init", "bonus" | "value"]
        | ["system", "attributes", "ac", "bonus" | "formula" | "min"]
        | ["system", "attributes", "hp", "max"]
        | ["system", "attributes", "hp", "bonuses", "level" | "overall"] => Field::Formula,
        ["system", "skills", _, "ability"]
        | ["system", "attributes", "init", "ability"]
        | ["system", "attributes", "spellcasting"]
        | ["system", "attributes", "ac", "calc"] => Field::Word,
        ["system", "traits", "weaponProf", "value"] => Field::Set,
        ["flags", "dnd5e", "jackOfAllTrades" | "remarkableAthlete" | "diamondSoul" | "reliableTalent"]
        | ["flags", "dnd5e", "initiativeAlert" | "initiativeAdv" | "halflingLucky" | "tavernBrawlerFeat"] => {
            Field::Flag
        }
        ["system", "traits" | "details" | "spells" | "resources" | "currency" | "tools", ..]
        | ["system", "attributes", "movement" | "senses" | "encumbrance" | "attunement" | "death", ..]
        | ["system", "attributes", "concentration" | "hd" | "inspiration", ..]
        | ["system", "attributes", "hp", "temp" | "tempmax"]
        | ["system", "attributes", "ac", "cover"]
        | ["system", "abilities", _, "max"]
        | ["system", "skills", _, "bonuses", "passive"]
        | ["flags", "dnd5e", "powerfulBuild" | "observantFeat" | "enhancedDualWielding"]
        | ["ATL" | "token" | "prototypeToken" | "name" | "img" | "", ..] => Field::Unused,
        _ => return None,
    })
}

/// The same, for an enchantment.
pub fn item_field(key: &str) -> Option<Field> {
    Some(match key.split('.').take(8).collect::<Vec<_>>()[..] {
        ["system", "damage", "base" | "versatile", "number" | "denomination"]
        | ["system", "armor", "value" | "dex"]
        | ["system", "proficient"] => Field::Number(0),
        ["activities[attack]", "attack", "critical", "threshold"] => Field::Number(20),
        ["system", "magicalBonus" | "attackBonus"]
        | ["system", "armor", "magicalBonus"]
        | ["system" | "activities[attack]", "attack", "bonus"]
        | ["activities[attack]", "damage", "critical", "bonus"]
        | ["system", "damage", "bonus"]
        | ["system", "damage", "base" | "versatile", "bonus"]
        | ["system", "damage", "base" | "versatile", "custom", "formula"] => Field::Formula,
        ["system", "ability" | "attunement"] | ["activities[attack]", "attack", "ability"] => Field::Word,
        ["system", "damage", "base" | "versatile", "custom", "enabled"]
        | ["system" | "activities[attack]", "attack", "flat"] => Field::Flag,
        ["system", "properties"] | ["system", "damage", "base", "types"] => Field::Set,
        ["system" | "activities[attack]", "damage", "parts"] => Field::Parts,
        ["system", "description" | "rarity" | "price" | "weight" | "range" | "uses" | "unidentified", ..]
        | ["system", "strength" | "mastery" | "identifier" | "source", ..]
        | ["system", "damage", "versatile", "types"]
        | ["system", "method" | "prepared" | "preparation" | "activation" | "duration" | "target", ..]
        | ["name" | "img" | ""] => Field::Unused,
        // Of an item's activities, only attacks give entries.
        [activity, ..] if activity.starts_with("activities[") && activity != "activities[attack]" => Field::Unused,
        _ => return None,
    })
}

/// In the order of Foundry's numbers for them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// Some module's own.
    Custom,
    Multiply,
    Add,
    AtMost,
    AtLeast,
    Set,
}

const MODES: [(Mode, &str); 6] = [
    (Mode::Custom, "custom"),
    (Mode::Multiply, "multiply"),
    (Mode::Add, "add"),
    (Mode::AtMost, "downgrade"),
    (Mode::AtLeast, "upgrade"),
    (Mode::Set, "override"),
];

pub struct Change {
    pub key: String,
    mode: Mode,
    value: String,
    /// Changes are made from the lowest up.
    pub priority: i64,
}

impl Change {
    pub fn of(change: &Value) -> Self {
        let key = text(change, "key");
        let key = key.strip_prefix("data.").map_or_else(|| key.to_owned(), |rest| format!("system.{rest}"));
        let is_meant =
            |&(mode, name): &(Mode, &str)| whole(&change["mode"]) == Some(mode as i64) || change["type"] == name;
        let mode = MODES.into_iter().find(is_meant).map_or(Mode::Custom, |(mode, _)| mode);
        let priority = whole(&change["priority"]).unwrap_or(10 * mode as i64);
        Self { key, mode, value: as_text(&change["value"]), priority }
    }

    pub fn applied(&self, field: Field, old: Value, scope: Scope) -> Known<Value> {
        let Self { mode, value, .. } = self;
        let doubt = || Doubt::about(value);
        let is_long = value.len() > formula::MOST_BYTES || members(&old).count() > 100;
        Ok(match (field, mode) {
            _ if is_long => return Err(doubt()),
            (Field::Number(default), _) => self.number(old, default, scope)?.into(),
            (Field::Formula, _) => self.formula(&as_text(&old)).ok_or_else(doubt)?.into(),
            (Field::Word, Mode::Set) => value.as_str().into(),
            (Field::Word, Mode::Add) if as_text(&old).is_empty() => value.as_str().into(),
            (Field::Flag, Mode::Add | Mode::AtLeast) if is_set(&old) => old,
            (Field::Flag, Mode::Add | Mode::AtLeast | Mode::Set | Mode::Custom) => {
                is_set(&value.as_str().into()).into()
            }
            (Field::Set | Field::Parts, Mode::Add | Mode::Set) => {
                let mut list: Vec<_> = members(&old).filter(|_| *mode == Mode::Add).cloned().collect();
                match (serde_json::from_str(value), value.strip_prefix('-')) {
                    // A part is an object, or in version 3 a formula and a type.
                    (Ok(Value::Array(more)), _) if field == Field::Set || !more.iter().any(Value::is_string) => {
                        list.extend(more)
                    }
                    (Ok(part), _) if field == Field::Parts => list.push(part),
                    _ if field == Field::Parts => return Err(doubt()),
                    (_, Some(removed)) => list.retain(|member| member != removed),
                    (_, None) if list.iter().any(|member| member == value) => {}
                    (_, None) => list.push(value.as_str().into()),
                }
                list.into()
            }
            _ => return Err(doubt()),
        })
    }

    /// Proficiency comes in halves.
    fn number(&self, old: Value, default: i32, scope: Scope) -> Known<f64> {
        let read = |text: &str| match text.parse::<f64>() {
            Ok(number) if number.abs() < 1e5 => Ok(number),
            _ => scope.number(&text.into()).map(|number| number as f64),
        };
        let old = if old.is_null() { f64::from(default) } else { read(&as_text(&old))? };
        let new = read(&self.value)?;
        match self.mode {
            Mode::Custom => Err(Doubt::about(&self.value)),
            Mode::Multiply => Ok(old * new),
            Mode::Add => Ok(old + new),
            Mode::AtMost => Ok(old.min(new)),
            Mode::AtLeast => Ok(old.max(new)),
            Mode::Set => Ok(new),
        }
    }

    fn formula(&self, old: &str) -> Option<String> {
        let new = self.value.trim_start_matches(['+', ' ']);
        match self.mode {
            Mode::Set => Some(new.to_owned()),
            Mode::Add | Mode::AtLeast if old.is_empty() => Some(new.to_owned()),
            Mode::Add => Some(format!("{old} + {new}")),
            Mode::AtLeast => Some(format!("max({old}, {new})")),
            Mode::AtMost | Mode::Multiply if old.is_empty() => Some(String::new()),
            Mode::AtMost => Some(format!("min({old}, {new})")),
            Mode::Multiply => Some(format!("({old}) * ({new})")),
            Mode::Custom => None,
        }
        .filter(|formula| formula.len() <= formula::MOST_BYTES)
    }
}
