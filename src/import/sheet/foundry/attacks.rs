//! Attacks with weapons, features and cantrips, and the numbers of spells.

use serde_json::Value;

use super::actor::{Actor, Item, is_set};
use super::checks::{d20, share};
use super::formula::Scope;
use super::{Known, damage, or_note};
use crate::import::sheet::builder::{Builder, brief};
use crate::import::sheet::json::{at, members, text, whole};
use crate::import::sheet::sum::{self, Sum};
use crate::import::sheet::{Group, MOST_ENTRIES};

/// A class, the scale of its extra damage, and the rider that is made of it.
const RIDERS: [(&str, &str, &str); 2] = [("rogue", "sneak-attack", "sneak"), ("barbarian", "rage-damage", "rage")];

/// One way to attack with an item.
#[derive(Clone, Copy)]
pub struct Attack<'a> {
    pub actor: &'a Actor,
    pub item: &'a Item,
    /// From version 4. Before that, an attack is described on its item.
    pub activity: Option<&'a Value>,
}

pub fn add(actor: &Actor, sheet: &mut Builder) {
    // What is in hand gets the plain name.
    let mut items: Vec<_> = actor.items.iter().filter(|item| item.kind != "spell" || item.get("level") == 0).collect();
    items.sort_by_key(|item| (item.kind != "weapon", !is_set(item.get("equipped"))));
    for (index, attack) in items.into_iter().flat_map(|item| Attack::all(actor, item).enumerate()).take(MOST_ENTRIES) {
        let variant = attack.activity.filter(|_| index > 0).map_or("", |activity| text(activity, "name"));
        let title = format!("{} {}", brief(&attack.item.name), brief(variant));
        let Some(value) = or_note(attack.notation(false), &title, sheet) else { continue };
        let Some(name) = sheet.add_titled(Group::Attack, &title, value.clone()) else { continue };
        let title = format!("{name} versatile");
        if attack.item.has("ver")
            && let Some(two_handed) = or_note(attack.notation(true), &title, sheet).filter(|other| *other != value)
        {
            sheet.add_titled(Group::Attack, &title, two_handed);
        }
    }
    spells(actor, sheet);
    for (class, id, name) in RIDERS.into_iter().filter(|(class, id, _)| actor.scale(class, id).is_some()) {
        if let Some(extra) = or_note(actor.scope().damage(&format!("@scale.{class}.{id}"), None), name, sheet) {
            sheet.add(Group::Other, name, format!("damage +{extra}"));
        }
    }
}

fn spells(actor: &Actor, sheet: &mut Builder) {
    let Some(ability) = actor.spellcasting().filter(|_| actor.items.iter().any(|item| item.kind == "spell")) else {
        return;
    };
    let base = || Ok(Sum::from(actor.modifier(ability)? + actor.proficiency()?));
    let to_hit = base().and_then(|base| Ok(base + actor.bonus("bonuses.rsak.attack")?));
    if let Some(to_hit) = or_note(to_hit, "spell attack", sheet) {
        sheet.add_titled(Group::Attack, "spell attack", format!("{}{}", d20(actor), to_hit.appended()));
    }
    let difficulty =
        base().and_then(|base| Ok(8 + base.number + actor.scope().number(actor.get("bonuses.spell.dc"))?));
    if let Some(difficulty) = or_note(difficulty, "spell dc", sheet) {
        sheet.number("spelldc", difficulty);
    }
}

impl<'a> Attack<'a> {
    fn all(actor: &'a Actor, item: &'a Item) -> impl Iterator<Item = Self> {
        let activities = members(item.get("activities")).filter(|activity| activity["type"] == "attack").map(Some);
        let is_old =
            item.get("activities").is_null() && ["mwak", "rwak", "msak", "rsak"].contains(&item.first(&["actionType"]));
        // Ammunition, scrolls and flasks have attacks too, which nobody makes every round.
        let is_wanted = ["weapon", "feat", "spell"].contains(&item.kind.as_str());
        activities.chain(is_old.then_some(None)).filter(move |_| is_wanted).map(move |activity| Self {
            actor,
            item,
            activity,
        })
    }

    /// A setting, by its path in an activity and its path in an older item.
    fn get(self, new: &str, old: &str) -> &'a Value {
        self.activity.map_or_else(|| self.item.get(old), |activity| at(activity, new))
    }

    /// Such as `simpleM` or `natural`.
    pub fn weapon_kind(self) -> &'a str {
        if self.item.kind == "weapon" { self.item.first(&["type.value", "weaponType"]) } else { "" }
    }

    /// `mwak`, `rwak`, `msak` or `rsak`: melee or ranged, and weapon or spell.
    pub fn action(self) -> String {
        let Some(activity) = self.activity else { return self.item.first(&["actionType"]).to_owned() };
        let is_ranged = match text(activity, "attack.type.value") {
            "" => self.weapon_kind().ends_with('R'),
            stated => stated == "ranged",
        };
        let is_spell = match text(activity, "attack.type.classification") {
            "" => self.item.kind == "spell",
            stated => stated == "spell",
        };
        format!("{}{}ak", if is_ranged { 'r' } else { 'm' }, if is_spell { 's' } else { 'w' })
    }

    fn modifier(self) -> Known<i64> {
        let actor = self.actor;
        let action = self.action();
        let spellcasting = || self.spellcasting().map_or(Ok(0), |ability| actor.modifier(ability));
        let is_ranged =
            if self.weapon_kind().ends_with(['M', 'R']) { self.weapon_kind().ends_with('R') } else { action == "rwak" };
        match self.get("attack.ability", "ability").as_str().unwrap_or_default() {
            "none" => Ok(0),
            "spellcasting" => spellcasting(),
            "" if action.ends_with("sak") || self.item.kind == "spell" => spellcasting(),
            "" if self.item.has("fin") || self.weapon_kind() == "natural" => {
                Ok(actor.modifier("str")?.max(actor.modifier("dex")?))
            }
            "" => actor.modifier(if is_ranged { "dex" } else { "str" }),
            stated => actor.modifier(stated),
        }
    }

    /// A spell may have an ability of its own, or that of the class that gave it.
    fn spellcasting(self) -> Option<&'a str> {
        let source = self.item.first(&["sourceClass", "sourceItem"]).rsplit(':').next();
        let class = self.actor.classes().find(|class| Some(class.identifier.as_str()) == source);
        let own = if self.item.kind == "spell" { self.item.first(&["ability"]) } else { "" };
        let stated = [own, class.map_or("", |class| class.first(&["spellcasting.ability"]))];
        stated.into_iter().find(|ability| !ability.is_empty()).or_else(|| self.actor.spellcasting())
    }

    fn proficiency(self) -> Known<i64> {
        let stated = self.item.get("proficient");
        if !stated.is_null() {
            return share(self.actor, stated);
        }
        let kind = self.weapon_kind();
        let base = self.item.first(&["type.baseItem", "baseItem"]);
        let covers = |known: &str| known == base || ["sim", "mar"].contains(&known) && kind.starts_with(known);
        let is_proficient = self.item.kind != "weapon"
            || kind == "natural"
            || kind == "improv" && self.actor.flag("tavernBrawlerFeat")
            || members(self.actor.get("traits.weaponProf.value")).take(200).filter_map(Value::as_str).any(covers);
        share(self.actor, &is_proficient.into())
    }

    fn to_hit(self, scope: Scope) -> Known<Sum> {
        let own = scope.sum(self.get("attack.bonus", "attack.bonus"))?;
        if is_set(self.get("attack.flat", "attack.flat")) {
            return Ok(own);
        }
        let older = if self.activity.is_none() { scope.sum(self.item.get("attackBonus"))? } else { Sum::default() };
        let general = scope.sum(self.actor.get(&format!("bonuses.{}.attack", self.action())))?;
        Ok(own + older + self.modifier()? + self.proficiency()? + scope.sum(self.item.magic("magicalBonus"))? + general)
    }

    fn notation(self, is_two_handed: bool) -> Known<String> {
        let scope = Scope { actor: self.actor, modifier: Some(self.modifier()?) };
        let damage = damage::of(self, scope, is_two_handed)?;
        let mut notation = sum::attack(&self.to_hit(scope)?, &damage);
        if damage.is_empty() {
            return Ok(notation);
        }
        let general = self.actor.trait_of(if self.item.kind == "spell" {
            "spellCriticalThreshold"
        } else {
            "weaponCriticalThreshold"
        });
        let thresholds = [self.get("attack.critical.threshold", "critical.threshold"), general];
        if let Some(threshold) = thresholds.into_iter().filter_map(whole).filter(|face| (2..20).contains(face)).min() {
            notation += &format!(" crit {threshold}");
        }
        let extra = damage::on_critical(self, scope, &damage, self.get("damage.critical.bonus", "critical.damage"))?;
        if !extra.is_empty() {
            notation += &format!(" oncrit {extra}");
        }
        if self.actor.flag("halflingLucky") {
            notation += " lucky";
        }
        Ok(notation)
    }
}
