use serde_json::json;

use super::*;

/// A rogue of level 5, whose proficiency is 3, with +1 Strength, +4 Dexterity, -1 Wisdom and +2 Charisma.
fn actor(changes: Value, items: &[Value]) -> Value {
    let sneak = json!({"type": "ScaleValue", "title": "Sneak Attack",
        "configuration": {"scale": {"1": {"number": 1, "faces": 6}, "5": {"number": 3, "faces": 6}, "7": {"number": 4, "faces": 6}}}});
    let class = item("class", "Rogue", json!({"system.levels": 5, "system.advancement": [sneak]}));
    let file = json!({
        "name": "Hero", "type": "character", "_stats": {"systemId": "dnd5e", "systemVersion": "4.4.4"},
        "system": {
            "abilities": {"str": {"value": 12}, "dex": {"value": 18, "proficient": 1}, "wis": {"value": 9}, "cha": {"value": 14}},
            "skills": {"ste": {"value": 2}, "acr": {"value": 1}, "prc": {"value": 0.5}},
            "traits": {"weaponProf": {"value": ["sim", "rapier"]}},
            "details": {"biography": {"value": "Secret"}, "ideal": "Secret"},
        },
        "items": ([&[class], items].concat()),
    });
    with(file, changes)
}

fn hero(changes: Value, items: &[Value]) -> Sheet {
    sheet(actor(changes, items).to_string())
}

fn item(kind: &str, name: &str, changes: Value) -> Value {
    with(json!({"_id": name, "name": name, "type": kind, "system": {"equipped": true}}), changes)
}

/// In the shape of version 4.
fn weapon(name: &str, kind: &str, changes: Value) -> Value {
    let base = json!({"number": 1, "denomination": 8, "types": ["piercing"]});
    let system = json!({"system.type": {"value": kind, "baseItem": name.to_lowercase()}, "system.damage.base": base,
        "system.activities.a.type": "attack"});
    with(item("weapon", name, system), changes)
}

fn effect(key: &str, mode: u8, value: &str, changes: Value) -> Value {
    with(json!({"name": "Boon", "transfer": true, "changes": [{"key": key, "mode": mode, "value": value}]}), changes)
}

#[test]
fn checks_follow_from_scores_and_proficiency() {
    let sheet = hero(json!({}), &[]);
    has(&sheet, &["stealth = 1d20 + 10", "acrobatics = 1d20 + 7", "perception = 1d20", "persuasion = 1d20 + 2"]);
    has(&sheet, &["dex save = 1d20 + 7", "wis save = 1d20 - 1", "initiative = 1d20 + 4", "prof = 3", "ac = 14"]);
    has(&sheet, &["sneak = damage +3d6"]);
    assert_eq!(sheet.skipped, [Skipped::Blank { names: names(&["hp"]) }]);
    assert!(!format!("{sheet:?}").contains("Secret"));

    let bonuses = json!({"system.bonuses.abilities": {"check": "1", "skill": "+1d4", "save": "@abilities.cha.mod"},
        "system.skills.ste.bonuses.check": "-2", "system.skills.acr.ability": "str"});
    let sheet = hero(bonuses, &[item("class", "Bard", json!({"system.levels": 4}))]);
    has(&sheet, &["stealth = 1d20 + 1d4 + 11", "acrobatics = 1d20 + 1d4 + 6", "dex save = 1d20 + 10", "level = 9"]);
}

#[test]
fn traits_count_by_their_edition() {
    let mut file =
        actor(json!({"flags.dnd5e": {"jackOfAllTrades": true, "initiativeAlert": true, "reliableTalent": true}}), &[]);
    let old = sheet(file.to_string());
    has(&old, &["arcana = 1d20 + 1", "strength = 1d20 + 2", "initiative = 1d20 + 10", "stealth = 1d20min10 + 10"]);
    file["items"][0]["system"]["source"]["rules"] = "2024".into();
    has(&sheet(file.to_string()), &["arcana = 1d20 + 1", "strength = 1d20 + 1", "initiative = 1d20 + 7"]);
}

#[test]
fn a_weapon_reads_the_same_in_every_version() {
    let old = json!({"system.actionType": "mwak", "system.damage.parts": [["1d8 + @mod", "piercing"]]});
    let old = |changes| with(item("weapon", "Rapier", old.clone()), changes);
    let second =
        old(json!({"system.weaponType": "martialM", "system.baseItem": "rapier", "system.properties.fin": true}));
    let third = old(json!({"system.type": {"value": "martialM", "baseItem": "rapier"}, "system.properties": ["fin"]}));
    let fourth = weapon("Rapier", "martialM", json!({"system.properties": ["fin"]}));
    let [second, third, fourth] =
        [second, third, fourth].map(|item| actor(json!({"_stats": null}), &[item]).to_string());
    for file in [second.replace("\"system\"", "\"data\""), second, third, fourth] {
        has(&sheet(file), &["rapier = attack +7 1d8 + 4 piercing"]);
    }
}

#[test]
fn attacks_take_the_right_ability_proficiency_and_magic() {
    let magic = json!({"system.properties": ["mgc"], "system.magicalBonus": 2});
    let items = [
        weapon("Longbow", "martialR", json!({})),
        weapon("Spear", "simpleM", json!({"system.properties": ["ver"]})),
        weapon("Mace", "simpleM", magic.clone()),
        with(weapon("Club", "simpleM", magic), json!({"system.attunement": "required"})),
        weapon("Dart", "simpleR", json!({"system.activities.a.attack": {"flat": true, "bonus": "9"}})),
    ];
    let sheet = hero(json!({"system.bonuses.rwak.attack": "+2"}), &items);
    has(&sheet, &["longbow = attack +6 1d8 + 4 piercing", "dart = attack +9 1d8 + 4 piercing"]);
    has(&sheet, &["spear = attack +4 1d8 + 1 piercing", "spear versatile = attack +4 1d10 + 1 piercing"]);
    has(&sheet, &["mace = attack +6 1d8 + 3 piercing", "club = attack +4 1d8 + 1 piercing"]);
}

#[test]
fn only_effects_that_are_at_work_count() {
    let boon = |changes| effect("system.bonuses.abilities.save", 2, "+1", changes);
    let cloak = |own, changes| with(item("equipment", "Cloak", json!({"effects": [boon(own)]})), changes);
    for (cloak, bonus) in [
        (cloak(json!({}), json!({})), 8),
        (cloak(json!({}), json!({"system.attunement": "required", "system.attuned": true})), 8),
        (cloak(json!({}), json!({"system.attunement": "required"})), 7),
        (cloak(json!({}), json!({"system.equipped": false})), 7),
        (cloak(json!({"disabled": true}), json!({})), 7),
        (cloak(json!({"transfer": false}), json!({})), 7),
    ] {
        has(&hero(json!({}), &[cloak]), &[&format!("dex save = 1d20 + {bonus}")]);
    }
    let copied = json!({"_stats.systemVersion": "2.4.1", "effects": [boon(json!({"origin": "Actor.a.Item.Cloak"}))]});
    has(&hero(copied, &[cloak(json!({}), json!({}))]), &["dex save = 1d20 + 8"]);

    let blessed = hero(json!({"effects": [boon(json!({"duration.seconds": 60}))]}), &[]);
    has(&blessed, &["dex save = 1d20 + 7"]);
    notes(&blessed, Skipped::Temporary { effects: names(&["Boon"]) });
}

#[test]
fn effects_add_raise_set_and_enchant() {
    let change = |key, mode, value| effect(key, mode, value, json!({}));
    let enchantment = json!({"type": "enchantment", "origin": "Compendium.dnd5e.items.Item.a"});
    let effects = [
        change("system.abilities.str.value", 4, "19"),
        change("system.abilities.dex.value", 4, "16"),
        change("system.skills.ste.value", 5, "1"),
        change("system.bonuses.abilities.save", 2, "max(1, @abilities.cha.mod)"),
    ];
    let mace = json!({"system.properties": ["mgc"], "effects": [effect("system.magicalBonus", 4, "1", enchantment)]});
    let sheet = hero(json!({"effects": effects}), &[weapon("Mace", "simpleM", mace)]);
    has(
        &sheet,
        &["athletics = 1d20 + 4", "stealth = 1d20 + 7", "dex save = 1d20 + 9", "mace = attack +8 1d8 + 5 piercing"],
    );
}

#[test]
fn a_bonus_in_doubt_is_left_out_and_named() {
    for formula in ["@flags.module.luck", "@prof / 2", "1d6x", "lots"] {
        let sheet = hero(json!({"system.skills.ste.bonuses.check": formula}), &[]);
        lacks(&sheet, &["stealth"]);
        notes(&sheet, Skipped::NotUnderstood { names: names(&["stealth"]), text: formula.into() });
    }
    let sheet = hero(json!({"effects": [effect("system.abilities.dex.value", 0, "2", json!({}))]}), &[]);
    lacks(&sheet, &["stealth", "dex save", "initiative", "dex", "ac"]);
    has(&sheet, &["wis save = 1d20 - 1"]);

    let sheet = hero(json!({"effects": [effect("flags.module.luck", 2, "1", json!({}))]}), &[]);
    notes(&sheet, Skipped::Effect { effect: "Boon".into(), key: "flags.module.luck".into() });

    let classless = hero(json!({"items": []}), &[]);
    lacks(&classless, &["stealth", "dex save", "prof"]);
    has(&classless, &["athletics = 1d20 + 1"]);
}

#[test]
fn armour_gives_its_class_and_its_disadvantage() {
    let armour = |kind, value| {
        item("equipment", kind, json!({"system.type.value": kind, "system.armor": {"value": value, "dex": 2}}))
    };
    let scale = with(armour("medium", 14), json!({"system.properties": ["stealthDisadvantage"]}));
    let sheet = hero(json!({}), &[scale, armour("shield", 2)]);
    has(&sheet, &["ac = 18", "stealth = 1d20 + 10"]);
    notes(&sheet, Skipped::Disadvantage { names: names(&["stealth"]) });
}

#[test]
fn a_number_may_have_a_point_and_the_text_a_fence() {
    let file = actor(json!({"system.attributes.init.bonus": 2.0}), &[]);
    has(&sheet(format!("```json\n{file}\n```")), &["initiative = 1d20 + 6"]);
}

#[test]
fn a_change_that_no_roll_depends_on_gives_no_note() {
    let enchantment = json!({"type": "enchantment", "origin": "Compendium.dnd5e.items.Item.a"});
    let effects =
        ["system.method", "activities[save].save.dc.formula"].map(|key| effect(key, 5, "1", enchantment.clone()));
    assert_eq!(
        hero(json!({}), &[item("spell", "Hex", json!({"effects": effects}))]),
        hero(json!({}), &[item("spell", "Hex", json!({}))])
    );
}

#[test]
fn formulas_are_limited_one_by_one_and_in_all() {
    for formula in [json!(format!("1{}+ 5", " ".repeat(600))), json!(vec![1; 600])] {
        lacks(&hero(json!({"system.skills.ste.bonuses.check": formula}), &[]), &["stealth"]);
    }
    let armoury = |bonus: &str| {
        let weapons = vec![weapon("Mace", "simpleM", json!({})); MOST_ENTRIES];
        read_text(&actor(json!({"system.bonuses.mwak.attack": bonus}), &weapons).to_string())
    };
    has(&armoury("@abilities.cha.mod + 1").unwrap(), &["mace = attack +7 1d8 + 1 piercing"]);
    assert_eq!(armoury(&"+1".repeat(199)), Err(Unreadable::TooIntricate));
}
