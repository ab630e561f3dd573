//! The damage of an attack, in the old shape of formulas and the new one of parts.

use serde_json::Value;

use super::actor::{Actor, as_text};
use super::attacks::Attack;
use super::formula::Scope;
use super::{Doubt, Known};
use crate::import::sheet::json::{at, members, text, whole};
use crate::import::sheet::sum::{Damage, Sum, damage_type};

const MOST_PARTS: usize = 10;
const DIE_STEPS: [i64; 6] = [4, 6, 8, 10, 12, 20];

pub fn of(attack: Attack, scope: Scope, is_two_handed: bool) -> Known<Damage> {
    let Attack { actor, item, activity } = attack;
    let parts = activity.map_or_else(|| item.get("damage.parts"), |activity| at(activity, "damage.parts"));
    if parts.is_string() || members(parts).count() > MOST_PARTS {
        return Err(Doubt::about(&as_text(parts)));
    }
    let includes_base = activity.is_some_and(|activity| at(activity, "damage.includeBase") != false);
    let mut damage = if includes_base { base(attack, scope, is_two_handed)? } else { Damage::default() };
    let has_magic = activity.is_none() || !damage.is_empty();
    let steps = if item.kind == "spell" { cantrip_steps(actor) } else { 0 };
    for (index, part) in members(parts).enumerate() {
        let (formula, kind) = match part {
            Value::Array(_) => {
                (old_formula(attack, part, index == 0 && is_two_handed, steps), damage_type(&as_text(&part[1])))
            }
            _ => (formula(part, None, steps), kind_of(part)),
        };
        damage.merge(scope.damage(&formula, kind)?);
    }
    if !damage.is_empty() {
        let magic = if has_magic { item.magic("magicalBonus") } else { &Value::Null };
        for bonus in [magic, item.get("damage.bonus"), actor.get(&format!("bonuses.{}.damage", attack.action()))] {
            damage.merge(scope.damage(&as_text(bonus), damage.kind())?);
        }
    }
    Ok(damage)
}

/// What a critical adds, beyond rolling the dice twice.
pub fn on_critical(attack: Attack, scope: Scope, damage: &Damage, own: &Value) -> Known<Damage> {
    let mut extra = scope.damage(&as_text(own), damage.kind())?;
    if attack.action() == "mwak"
        && let Some(count @ 1..) = whole(attack.actor.trait_of("meleeCriticalDamageDice"))
        && let Some(sides) = damage.first_sides()
    {
        extra.add(damage.kind(), Sum::dice('+', format!("{count}d{sides}")));
    }
    Ok(extra)
}

/// A cantrip grows at levels 5, 11 and 17.
fn cantrip_steps(actor: &Actor) -> i64 {
    ((actor.level + 1) / 6).clamp(0, 3)
}

/// A weapon's own damage, in which the modifier is implied.
fn base(attack: Attack, scope: Scope, is_two_handed: bool) -> Known<Damage> {
    let base = attack.item.get("damage.base");
    let formula = if is_two_handed {
        formula(attack.item.get("damage.versatile"), Some(base), 0)
    } else {
        formula(base, None, 0)
    };
    let mut damage = scope.damage(&formula, kind_of(base))?;
    let is_natural_spell = attack.weapon_kind() == "natural" && attack.action().ends_with("sak");
    if damage.has_dice() && !formula.contains("@mod") && !is_natural_spell {
        damage.add(damage.kind(), scope.modifier.unwrap_or(0).into());
    }
    Ok(damage)
}

/// A part with several types leaves the choice to the player.
fn kind_of(part: &Value) -> Option<&'static str> {
    match &members(&part["types"]).take(2).collect::<Vec<_>>()[..] {
        [only] => damage_type(only.as_str()?),
        _ => None,
    }
}

/// `one_handed` fills in what a versatile part leaves empty, with a die one step larger.
fn formula(part: &Value, one_handed: Option<&Value>, steps: i64) -> String {
    let custom = text(part, "custom.formula");
    let given = |part: &Value, key: &str| whole(&part[key]).filter(|&number| number > 0);
    let steps = match text(part, "scaling.mode") {
        "whole" => steps,
        "half" => steps / 2,
        _ => 0,
    };
    let more_dice = steps * whole(at(part, "scaling.number")).unwrap_or(0);
    let own = if at(part, "custom.enabled") == true && !custom.is_empty() {
        match custom.split_once('d').and_then(|(count, rest)| Some((count.parse::<u16>().ok()?, rest))) {
            Some((count, rest)) => format!("{}d{rest}", i64::from(count) + more_dice),
            None => custom.to_owned(),
        }
    } else {
        let larger = || {
            DIE_STEPS
                .into_iter()
                .find(|&step| given(one_handed.unwrap_or(part), "denomination").is_some_and(|sides| step > sides))
        };
        let count = given(part, "number").or_else(|| given(one_handed?, "number"));
        let dice = count.zip(given(part, "denomination").or_else(larger));
        let dice = dice.map(|(count, sides)| format!("{}d{sides}", count + more_dice));
        match (dice, one_handed) {
            (None, Some(one_handed)) => return formula(one_handed, None, 0),
            (dice, _) => format!("{} + {}", dice.unwrap_or_default(), as_text(&part["bonus"])),
        }
    };
    own + &format!(" + {}", text(part, "scaling.formula")).repeat(steps as usize)
}

/// Before version 4, a part is a formula and a type.
fn old_formula(attack: Attack, part: &Value, is_two_handed: bool, steps: i64) -> String {
    let item = attack.item;
    let own = as_text(&part[0]);
    match [item.first(&["damage.versatile"]), item.first(&["scaling.formula"])] {
        [versatile, _] if is_two_handed && !versatile.is_empty() => versatile.to_owned(),
        _ if item.first(&["scaling.mode"]) != "cantrip" => own,
        [_, ""] => vec![own; 1 + steps as usize].join(" + "),
        [_, more] if std::ptr::eq(part, &item.get("damage.parts")[0]) => {
            own + &format!(" + {more}").repeat(steps as usize)
        }
        _ => own,
    }
}
