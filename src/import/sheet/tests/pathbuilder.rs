use serde_json::json;

use super::*;

/// Level 5, with +4 Strength, +2 Dexterity, +1 Constitution, -1 Intelligence and +1 Wisdom.
fn build(changes: Value) -> Sheet {
    let build = json!({
        "name": "Hero", "level": 5, "deity": "Secret",
        "abilities": {"str": 19, "dex": 14, "con": 12, "int": 8, "wis": 12, "cha": 10},
        "attributes": {"ancestryhp": 8, "classhp": 10, "bonushp": 0, "bonushpPerLevel": 1},
        "proficiencies": {"athletics": 4, "stealth": 0, "perception": 2, "fortitude": 4, "piloting": 0},
    });
    sheet(json!({"success": true, "build": with(build, changes)}).to_string())
}

#[test]
fn level_counts_only_with_training() {
    let sheet = build(json!({"lores": [["Sea", 2], ["Farm Lore", 4]], "acTotal.acTotal": 22}));
    has(&sheet, &["athletics = pf2 +13", "stealth = pf2 +2", "fortitude = pf2 +10", "initiative = 1d20 + 8"]);
    has(&sheet, &["sea lore = pf2 +6", "farm lore = pf2 +8", "int = (-1)", "ac = 22", "hp = 68"]);
    lacks(&sheet, &["piloting", "arcana", "will"]);
    assert!(matches!(&sheet.skipped[..], [Skipped::Blank { names }] if names.contains(&"will".into())));
    assert!(!format!("{sheet:?}").contains("Secret"));
}

#[test]
fn bonuses_of_one_type_do_not_add_up() {
    let sheet = build(json!({
        "mods": {"Perception": {"Item Bonus": 1}, "Initiative": {"Item Bonus": 2}, "Fortitude": {"Item Bonus": 1, "Status Bonus": 1}},
        "armor": [{"name": "Plate", "prof": "heavy", "res": "resilient", "worn": true}],
        "feats": [["Incredible Initiative"]], "specials": ["Battlefield Surveyor"],
    }));
    has(&sheet, &["perception = pf2 +9", "initiative = 1d20 + 12", "fortitude = pf2 +12"]);
    has(&build(json!({"level": 7, "feats": [["Untrained Improvisation"]]})), &["stealth = pf2 +9"]);
}

#[test]
fn a_bonus_in_doubt_is_left_out() {
    let sheet = build(json!({"mods.Stealth": {"Item Bonus": "some"}, "proficiencies.athletics": 3}));
    lacks(&sheet, &["stealth", "athletics"]);
    notes(&sheet, Skipped::NotUnderstood { names: names(&["athletics"]), text: "str 3".into() });
    assert_eq!(read(br#"{"build": {"proficiencies": {}}}"#), Err(Unreadable::Missing("level")));
}

#[test]
fn strikes_and_spells() {
    let axe = json!({"name": "Axe", "die": "d8", "str": "", "damageType": "S", "attack": 13, "damageBonus": 4});
    let runed =
        with(axe.clone(), json!({"str": "greaterStriking", "attack": 15, "extraDamage": ["1d6 Fire", "some bleed"]}));
    let sheet = build(json!({
        "weapons": [axe, runed, {"name": "Club", "die": "d6"}],
        "spellCasters": [{"name": "0f-3a", "magicTradition": "divine", "ability": "wis", "proficiency": 2}],
    }));
    has(&sheet, &["axe = pf2 +13 damage 1d8 + 4 slashing", "axe ii = pf2 +15 damage 3d8 + 4 slashing + 1d6 fire"]);
    has(&sheet, &["spell attack = pf2 +8"]);
    lacks(&sheet, &["club"]);
    notes(&sheet, Skipped::OldWeapons { names: names(&["Club"]) });
    notes(&sheet, Skipped::Damage { name: "axe ii".into(), text: "some bleed".into() });
}
