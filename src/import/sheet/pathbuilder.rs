//! Pathbuilder 2e's JSON export.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::builder::{Builder, brief};
use super::fifth::{ABILITIES, modifier};
use super::json::{at, members, text, whole};
use super::sum::{Damage, Sum, damage_type};
use super::{Format, Group, MOST_ENTRIES, Sheet, Skipped, Unreadable};

/// Each one's name and ability. The last two are Starfinder's.
pub const SKILLS: [(&str, &str); 19] = [
    ("perception", "wis"),
    ("acrobatics", "dex"),
    ("arcana", "int"),
    ("athletics", "str"),
    ("crafting", "int"),
    ("deception", "cha"),
    ("diplomacy", "cha"),
    ("intimidation", "cha"),
    ("medicine", "wis"),
    ("nature", "wis"),
    ("occultism", "int"),
    ("performance", "cha"),
    ("religion", "wis"),
    ("society", "int"),
    ("stealth", "dex"),
    ("survival", "wis"),
    ("thievery", "dex"),
    ("computers", "int"),
    ("piloting", "dex"),
];
pub const SAVES: [(&str, &str); 3] = [("fortitude", "con"), ("reflex", "dex"), ("will", "wis")];

/// Each gives a circumstance bonus of 2 to initiative.
const QUICK_FEATS: [&str; 3] = ["incredible initiative", "battlefield surveyor", "elven instincts"];
const STRIKING: [&str; 5] = ["", "striking", "greaterStriking", "majorStriking", "mythicStriking"];

struct Build<'b> {
    file: &'b Value,
    level: i64,
    modifiers: HashMap<&'static str, i64>,
    /// The names of feats and class features, in lower case.
    feats: HashSet<String>,
    /// What `mods` adds to each statistic, by its name in lower case.
    mods: HashMap<String, &'b Value>,
    sheet: Builder,
}

pub fn read(file: &Value) -> Result<Sheet, Unreadable> {
    let score = |(short, _)| Some((short, modifier(whole(&file["abilities"][short])?)));
    let feats = members(&file["feats"]).map(|feat| &feat[0]).chain(members(&file["specials"]));
    let mods = file["mods"].as_object().into_iter().flatten();
    let mut build = Build {
        file,
        level: whole(&file["level"]).ok_or(Unreadable::Missing("level"))?,
        modifiers: ABILITIES.into_iter().map(score).collect::<Option<_>>().ok_or(Unreadable::Missing("abilities"))?,
        feats: feats.filter_map(Value::as_str).map(str::to_lowercase).collect(),
        mods: mods.map(|(name, bonuses)| (name.to_lowercase(), bonuses)).collect(),
        sheet: Builder::default(),
    };
    build.numbers();
    build.checks();
    build.lores();
    build.spells();
    members(&file["weapons"]).take(MOST_ENTRIES).for_each(|weapon| build.weapon(weapon));
    build.doubts();
    Ok(build.sheet.finish(text(file, "name"), Format::Pathbuilder))
}

fn check(bonus: i64) -> String {
    format!("pf2 {bonus:+}")
}

impl Build<'_> {
    fn numbers(&mut self) {
        for (short, _) in ABILITIES {
            self.sheet.number(short, self.modifiers[short]);
        }
        self.sheet.number("level", self.level);
        if let Some(armour_class) = whole(at(self.file, "acTotal.acTotal")) {
            self.sheet.number("ac", armour_class);
        }
        let parts =
            ["ancestryhp", "bonushp", "classhp", "bonushpPerLevel"].map(|key| whole(&self.file["attributes"][key]));
        if let [Some(ancestry), Some(once), Some(class), Some(each)] = parts {
            self.sheet.number("hp", ancestry + once + (class + each + self.modifiers["con"]) * self.level);
        }
    }

    /// The bonus of a statistic. `rank` is the rank's own bonus, and `mods` may list the statistic under any of `names`.
    fn bonus(&mut self, names: &[&str], ability: &str, rank: &Value, circumstance: i64) -> Option<i64> {
        let mut best = HashMap::from([("circumstance bonus".to_owned(), circumstance)]);
        let listed = names.iter().filter_map(|name| self.mods.get(*name)?.as_object()).flatten();
        let mut unknown = None;
        for (kind, value) in listed {
            match whole(value) {
                Some(value) => {
                    _ = best.entry(kind.to_lowercase()).and_modify(|old| *old = stack(*old, value)).or_insert(value)
                }
                None => unknown = Some(format!("{kind}: {value}")),
            }
        }
        let name = vec![brief(names[0])];
        let problem = match (self.modifiers.get(ability), whole(rank), unknown) {
            (_, _, Some(text)) => Skipped::NotUnderstood { names: name, text: brief(&text) },
            (Some(modifier), Some(rank @ (0 | 2 | 4 | 6 | 8)), _) => {
                return Some(modifier + if rank > 0 { self.level + rank } else { 0 } + best.values().sum::<i64>());
            }
            _ if rank.is_null() => Skipped::Blank { names: name },
            _ => Skipped::NotUnderstood { names: name, text: brief(&format!("{ability} {rank}")) },
        };
        self.sheet.note(problem);
        None
    }

    fn checks(&mut self) {
        let ranks = &self.file["proficiencies"];
        for (name, ability) in SKILLS {
            let is_untrained = whole(&ranks[name]).is_none_or(|rank| rank == 0);
            if is_untrained && ["computers", "piloting"].contains(&name) {
                continue;
            }
            let improvised = if is_untrained && name != "perception" { self.improvisation() } else { 0 };
            if let Some(bonus) = self.bonus(&[name], ability, &ranks[name], 0) {
                self.sheet.add(Group::Skill, name, check(bonus + improvised));
            }
        }
        for (name, ability) in SAVES {
            if let Some(bonus) = self.bonus(&[name], ability, &ranks[name], 0) {
                self.sheet.add(Group::Save, name, check(bonus));
            }
        }
        let quick = if QUICK_FEATS.iter().any(|&feat| self.feats.contains(feat)) { 2 } else { 0 };
        if let Some(bonus) = self.bonus(&["initiative", "perception"], "wis", &ranks["perception"], quick) {
            self.sheet.add(Group::Check, "initiative", format!("1d20{}", Sum::from(bonus).appended()));
        }
    }

    fn improvisation(&mut self) -> i64 {
        if !self.feats.contains("untrained improvisation") {
            return 0;
        }
        let bonus = match self.level {
            ..5 => (self.level - 2).max(0),
            5..7 => self.level - 1,
            7.. => return self.level,
        };
        // Before the remaster it was half the level.
        if bonus != self.level / 2 {
            self.sheet.note(Skipped::Improvisation);
        }
        bonus
    }

    fn lores(&mut self) {
        for lore in members(&self.file["lores"]).take(MOST_ENTRIES) {
            let title = brief(lore[0].as_str().unwrap_or_default()).to_lowercase();
            let topic = title.strip_suffix(" lore").unwrap_or(&title);
            let name = format!("{topic} lore");
            let names = [&name, &format!("lore: {topic}"), &format!("lore: {name}"), topic];
            if let Some(bonus) = self.bonus(&names, "int", &lore[1], 0) {
                self.sheet.add_titled(Group::Skill, &name, check(bonus));
            }
            for name in names {
                self.mods.remove(name);
            }
        }
    }

    /// The first caster gives `spell attack`. Another is named by its tradition, as its own name may be a UUID.
    fn spells(&mut self) {
        let mut casters: Vec<_> = members(&self.file["spellCasters"]).take(MOST_ENTRIES).collect();
        casters.sort_by_key(|caster| caster["innate"] == true);
        let casters =
            casters.into_iter().map(|caster| (text(caster, "magicTradition"), text(caster, "ability"), caster));
        let by_name = |object: &'_ Value| object.as_object().cloned().unwrap_or_default();
        let focus: Vec<_> = (by_name(&self.file["focus"]).into_iter().take(4))
            .flat_map(|(tradition, by_ability)| {
                by_name(&by_ability).into_iter().take(6).map(move |pair| (tradition.clone(), pair))
            })
            .collect();
        let focus = focus.iter().map(|(tradition, (ability, caster))| (tradition.as_str(), ability.as_str(), caster));
        let mut seen = HashSet::new();
        for (tradition, ability, caster) in casters.chain(focus).filter(|(.., caster)| caster["proficiency"] != 0) {
            let Some(bonus) = self.bonus(&["spell attack"], ability, &caster["proficiency"], 0) else { continue };
            if seen.insert(bonus) {
                let name =
                    if seen.len() == 1 { "spell attack".to_owned() } else { format!("{tradition} spell attack") };
                self.sheet.add_titled(Group::Attack, &name, check(bonus));
            }
        }
    }

    fn weapon(&mut self, weapon: &Value) {
        let title = brief(text(weapon, "name"));
        let (Some(to_hit), Some(bonus)) = (whole(&weapon["attack"]), whole(&weapon["damageBonus"])) else {
            return self.sheet.note(Skipped::OldWeapons { names: vec![title] });
        };
        let rune = text(weapon, "str");
        let count = STRIKING.iter().position(|known| known.eq_ignore_ascii_case(rune)).map(|place| place + 1);
        let die = text(weapon, "die");
        let sides = die.strip_prefix('d').and_then(|sides| sides.parse::<u8>().ok()).filter(|&sides| sides > 0);
        let mut damage = Damage::default();
        let mut unread = Vec::new();
        if let (Some(count), Some(sides)) = (count, sides) {
            damage.add(damage_type(text(weapon, "damageType")), Sum::dice('+', format!("{count}d{sides}")) + bonus);
            for extra in members(&weapon["extraDamage"]).filter_map(Value::as_str).take(20) {
                match Damage::read(extra) {
                    Some(extra) => damage.merge(extra),
                    None => unread.push(brief(extra)),
                }
            }
        } else {
            unread.push(brief(&format!("{rune} {die}")));
        }
        let value = if damage.is_empty() { check(to_hit) } else { format!("{} damage {damage}", check(to_hit)) };
        let Some(name) = self.sheet.add_titled(Group::Attack, &title, value) else { return };
        for text in unread {
            self.sheet.note(Skipped::Damage { name: name.clone(), text });
        }
        if weapon["increasedDice"] == true {
            self.sheet.note(Skipped::IncreasedDice { names: vec![name] });
        }
    }

    fn doubts(&mut self) {
        for armour in members(&self.file["armor"]).filter(|armour| armour["worn"] == true) {
            // No armour of its class asks for more Strength than this to lift its penalty.
            let enough = match text(armour, "prof") {
                "light" => 1,
                "medium" => 3,
                "heavy" => 4,
                _ => continue,
            };
            if self.modifiers["str"] < enough {
                self.sheet.note(Skipped::CheckPenalty { armour: brief(text(armour, "name")) });
            }
        }
        // Bonuses to armour and to strikes are in their totals.
        let is_counted = |name: &str| {
            ["initiative", "spell attack", "ac", "armor class"].contains(&name)
                || !self.file["proficiencies"][name].is_null()
        };
        let mut others: Vec<_> = self.mods.keys().filter(|name| !is_counted(name) && !name.contains("armor")).collect();
        others.sort();
        for name in others {
            self.sheet.note(Skipped::Effect { effect: brief(name), key: "mods".to_owned() });
        }
    }
}

/// Of one type, the best bonus counts, and the worst penalty.
fn stack(one: i64, other: i64) -> i64 {
    if one.min(other) < 0 && one.max(other) >= 0 {
        one + other
    } else if one < 0 {
        one.min(other)
    } else {
        one.max(other)
    }
}
