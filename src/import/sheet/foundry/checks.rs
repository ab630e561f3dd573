//! Abilities, skills, saves and initiative.

use serde_json::Value;

use super::actor::{Actor, as_text, is_set};
use super::{Doubt, Known, or_note};
use crate::import::sheet::builder::{Builder, brief};
use crate::import::sheet::fifth::{ABILITIES, SKILLS};
use crate::import::sheet::json::{text, whole};
use crate::import::sheet::sum::Sum;
use crate::import::sheet::{Group, Skipped};

/// A d20 roll before it is written.
struct Roll {
    bonus: Known<Sum>,
    /// The least that the die counts as.
    floor: i64,
    /// Above 0 for advantage, and below for disadvantage.
    edge: i64,
}

impl Roll {
    /// `settings` are the paths of the `roll` objects that apply to it.
    fn new(actor: &Actor, bonus: Known<Sum>, settings: &[&str]) -> Self {
        let all = |key: &'static str| settings.iter().filter_map(move |path| whole(&actor.get(path)["roll"][key]));
        Self { bonus, floor: all("min").max().unwrap_or(0), edge: all("mode").map(i64::signum).sum() }
    }

    fn add_to(self, actor: &Actor, sheet: &mut Builder, group: Group, name: &str) {
        let Some(bonus) = or_note(self.bonus, name, sheet) else { return };
        let floor = if (2..=20).contains(&self.floor) { format!("min{}", self.floor) } else { String::new() };
        sheet.add_titled(group, name, format!("{}{floor}{}", d20(actor), bonus.appended()));
        let names = vec![name.to_owned()];
        match self.edge {
            1.. => sheet.note(Skipped::Advantage { names }),
            ..0 => sheet.note(Skipped::Disadvantage { names }),
            0 => {}
        }
    }
}

pub fn d20(actor: &Actor) -> &'static str {
    if actor.flag("halflingLucky") { "1d20r1" } else { "1d20" }
}

pub fn add(actor: &Actor, sheet: &mut Builder) {
    for (name, key, usual) in SKILLS {
        skill(actor, key, usual).add_to(actor, sheet, Group::Skill, name);
    }
    let keys = actor.get("skills").as_object().into_iter().flat_map(|skills| skills.keys());
    for custom in keys.filter(|&key| SKILLS.iter().all(|(_, known, _)| known != key)) {
        sheet.note(Skipped::NotUnderstood { names: vec![brief(custom)], text: "skills".to_owned() });
    }
    for (short, _) in ABILITIES {
        let roll = Roll::new(actor, save(actor, short), &[&format!("abilities.{short}.save")]);
        roll.add_to(actor, sheet, Group::Save, &format!("{short} save"));
    }
    initiative(actor).add_to(actor, sheet, Group::Check, "initiative");
    for (short, full) in ABILITIES {
        let bonus = check(actor, short).and_then(|bonus| Ok(bonus + untrained(actor, short, false)?));
        Roll::new(actor, bonus, &[&format!("abilities.{short}.check")]).add_to(actor, sheet, Group::Check, full);
        if let Some(modifier) = or_note(actor.modifier(short), short, sheet) {
            sheet.number(short, modifier);
        }
    }
    if let Some(proficiency) = or_note(actor.proficiency(), "prof", sheet) {
        sheet.number("prof", proficiency);
        sheet.number("level", actor.level);
    }
}

/// What a multiple of proficiency comes to, be it 0, a half, 1 or 2.
pub fn share(actor: &Actor, multiple: &Value) -> Known<i64> {
    let multiple = match multiple {
        Value::Null => 0.0,
        Value::Bool(is_proficient) => f64::from(u8::from(*is_proficient)),
        other => as_text(other).parse().map_err(|_| Doubt::about(&as_text(other)))?,
    };
    match multiple {
        0.0 => Ok(0),
        0.0..=10.0 => Ok((multiple * actor.proficiency()? as f64).floor() as i64),
        _ => Err(Doubt::about(&multiple.to_string())),
    }
}

/// What every check of an ability has, without proficiency.
fn check(actor: &Actor, ability: &str) -> Known<Sum> {
    let own = actor.scope().sum(&actor.get("abilities")[ability]["bonuses"]["check"])?;
    Ok(own + actor.modifier(ability)? + actor.bonus("bonuses.abilities.check")?)
}

/// The half proficiency that some features add to a check that has none.
fn untrained(actor: &Actor, ability: &str, is_skill: bool) -> Known<i64> {
    if actor.flag("remarkableAthlete") && !actor.is_modern && ["str", "dex", "con"].contains(&ability) {
        Ok((actor.proficiency()? + 1) / 2)
    } else if actor.flag("jackOfAllTrades") && (is_skill || !actor.is_modern) {
        Ok(actor.proficiency()? / 2)
    } else {
        Ok(0)
    }
}

fn skill(actor: &Actor, key: &str, usual: &str) -> Roll {
    let path = format!("skills.{key}");
    let skill = actor.get(&path);
    let ability = Some(text(skill, "ability")).filter(|ability| !ability.is_empty()).unwrap_or(usual);
    let bonus = || {
        let proficiency = share(actor, &skill["value"])?.max(untrained(actor, ability, true)?);
        let own = actor.bonus(&format!("{path}.bonuses.check"))?;
        Ok(check(actor, ability)? + proficiency + own + actor.bonus("bonuses.abilities.skill")?)
    };
    let mut roll = Roll::new(actor, bonus(), &[&path, &format!("abilities.{ability}.check")]);
    if actor.flag("reliableTalent") && is_set(&skill["value"]) {
        roll.floor = roll.floor.max(10);
    }
    let mut worn = actor.items.iter().filter(|item| item.kind == "equipment" && is_set(item.get("equipped")));
    roll.edge -=
        i64::from(key == "ste" && worn.any(|item| item.has("stealthDisadvantage") || is_set(item.get("stealth"))));
    roll.edge += i64::from(key == "ath" && actor.is_modern && actor.flag("remarkableAthlete"));
    roll
}

fn save(actor: &Actor, ability: &str) -> Known<Sum> {
    let path = format!("abilities.{ability}");
    let proficiency =
        if actor.flag("diamondSoul") { actor.proficiency()? } else { share(actor, &actor.get(&path)["proficient"])? };
    let own = actor.bonus(&format!("{path}.bonuses.save"))?;
    Ok(own + actor.modifier(ability)? + proficiency + actor.bonus("bonuses.abilities.save")?)
}

fn initiative(actor: &Actor) -> Roll {
    let ability =
        Some(text(actor.get("attributes.init"), "ability")).filter(|ability| !ability.is_empty()).unwrap_or("dex");
    let bonus = || {
        let alert = match actor.flag("initiativeAlert") {
            true if actor.is_modern => actor.proficiency()?,
            true => 5,
            false => 0,
        };
        let own = actor.bonus("attributes.init.bonus")? + actor.bonus("attributes.init.value")?;
        Ok(check(actor, ability)? + untrained(actor, ability, false)? + alert + own)
    };
    let mut roll = Roll::new(actor, bonus(), &["attributes.init", &format!("abilities.{ability}.check")]);
    roll.edge += i64::from(actor.flag("initiativeAdv") || actor.is_modern && actor.flag("remarkableAthlete"));
    roll
}
