//! Armour class and hit points.

use serde_json::Value;

use super::actor::{Actor, Item, as_text, is_set};
use super::{Doubt, Known, or_note};
use crate::import::sheet::Skipped;
use crate::import::sheet::builder::Builder;
use crate::import::sheet::json::{members, text, whole};

pub fn add(actor: &Actor, sheet: &mut Builder) {
    if let Some(armour_class) = or_note(armour_class(actor), "ac", sheet) {
        sheet.number("ac", armour_class);
    }
    match or_note(hit_points(actor), "hp", sheet) {
        Some(Some(hit_points)) => sheet.number("hp", hit_points),
        Some(None) => sheet.note(Skipped::Blank { names: vec!["hp".to_owned()] }),
        None => {}
    }
}

fn armour_class(actor: &Actor) -> Known<i64> {
    let settings = actor.get("attributes.ac");
    let number = |value: &Value| actor.scope().number(value);
    let kind = |item: &Item| item.first(&["type.value", "armor.type"]).to_owned();
    let worn = |kinds: &[&str]| {
        let mut items = actor.items.iter().filter(|item| item.kind == "equipment" && is_set(item.get("equipped")));
        items.find(|item| kinds.contains(&kind(item).as_str()))
    };
    let worth = |item: &Item| Ok(number(item.get("armor.value"))? + number(item.magic("armor.magicalBonus"))?);
    let dexterity = actor.modifier("dex")?;
    let (armour, allowed) = match worn(&["light", "medium", "heavy", "natural"]) {
        Some(armour) if kind(armour) == "heavy" => (worth(armour)?, 0),
        Some(armour) => (worth(armour)?, whole(armour.get("armor.dex")).map_or(dexterity, |most| most.min(dexterity))),
        None => (10, dexterity),
    };
    let stated = |key: &str| whole(&settings[key]).ok_or_else(|| Doubt::about(&format!("ac.{key}")));
    let base = match text(settings, "calc") {
        "flat" => return stated("flat"),
        "" if !settings["value"].is_null() => return stated("value"),
        "" | "default" => armour + allowed,
        "natural" => stated("flat")?,
        "mage" | "draconic" => 13 + dexterity,
        "unarmoredMonk" => 10 + dexterity + actor.modifier("wis")?,
        "unarmoredBarb" => 10 + dexterity + actor.modifier("con")?,
        "unarmoredBard" => 10 + dexterity + actor.modifier("cha")?,
        "custom" if !text(settings, "formula").is_empty() => {
            let formula = text(settings, "formula").replace("@attributes.ac.armor", &armour.to_string());
            number(&formula.replace("@attributes.ac.dex", &allowed.to_string()).into())?
        }
        other => return Err(Doubt::about(other)),
    };
    let shield = worn(&["shield"]).map_or(Ok(0), worth)?;
    Ok((base + shield + number(&settings["bonus"])?).max(number(&settings["min"])?))
}

/// The most that the character can have, if the file says what each level gave.
fn hit_points(actor: &Actor) -> Known<Option<i64>> {
    let number = |path: &str| actor.scope().number(actor.get(path));
    if !as_text(actor.get("attributes.hp.max")).is_empty() {
        return Ok(Some(number("attributes.hp.max")?).filter(|&most| most > 0));
    }
    let constitution = actor.modifier("con")?;
    let mut total = number("attributes.hp.bonuses.level")? * actor.level + number("attributes.hp.bonuses.overall")?;
    for class in actor.classes() {
        let die =
            class.first(&["hd.denomination", "hitDice"]).strip_prefix('d').and_then(|sides| sides.parse::<u8>().ok());
        let gains = members(class.get("advancement")).find(|step| step["type"] == "HitPoints");
        for level in 1..=class.levels() {
            let gain = gains.map(|gains| &gains["value"][level.to_string()]).and_then(|gain| match gain.as_str() {
                Some("max") => die.map(i64::from),
                Some("avg") => die.map(|sides| i64::from(sides / 2 + 1)),
                _ => whole(gain),
            });
            let Some(gain) = gain else { return Ok(None) };
            total += (gain + constitution).max(1);
        }
    }
    Ok(Some(total).filter(|_| actor.level > 0))
}
