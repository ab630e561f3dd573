use std::collections::BTreeMap;

use dashu_ratio::RBig;

use crate::engine::command::{Command, Recipe};
use crate::engine::notation::ErrorKind;
use crate::engine::odds::{Budget, Figure};
use crate::engine::roll::{Draw, Odometer, Scripted, Throw};

fn recipe(text: &str) -> Recipe {
    Command::read(text).unwrap_or_else(|error| panic!("{text}: {error:?}")).into_one().unwrap().recipe
}

fn play(text: &str, draws: &[(u32, u32)]) -> Throw {
    let draws: Vec<_> = draws.iter().map(|&(sides, face)| Draw { sides, face }).collect();
    let mut script = Scripted::new(&draws);
    let throw = recipe(text).roll(&mut script).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    assert!(script.is_spent(), "{text} left draws unused");
    throw
}

fn result(text: &str, draws: &[(u32, u32)]) -> String {
    let throw = play(text, draws);
    format!("{} {}", throw.total, throw.outcome.map_or("-".to_owned(), |outcome| outcome.key.to_string()))
}

#[test]
fn the_kept_d20_decides_an_attack() {
    let sword = "attack +7 2d6+4 ac 15";
    assert_eq!(result(sword, &[(20, 7)]), "0 miss");
    assert_eq!(result(sword, &[(20, 8), (6, 1), (6, 2)]), "7 hit");
    assert_eq!(result(sword, &[(20, 20), (6, 1), (6, 2), (6, 3), (6, 4)]), "14 critical");
    assert_eq!(result("attack +30 1d4 ac 15", &[(20, 1)]), "0 miss");
    assert_eq!(result("attack +0 1d4 ac 30 crit 19 oncrit 1d8", &[(20, 19), (4, 1), (4, 2), (8, 5)]), "8 critical");
    assert_eq!(result("attack +0 1d4 ac 5 dis", &[(20, 20), (20, 6), (4, 3)]), "3 hit");
    assert_eq!(result("1d4+1d20 vs 5 damage 1d4-3", &[(4, 1), (20, 19), (4, 1)]), "0 hit");
    assert_eq!(result("attack +0 1d4 ac 5 lucky", &[(20, 1), (20, 20), (4, 1), (4, 1)]), "2 critical");
}

#[test]
fn with_no_armour_class_both_are_rolled_and_a_critical_still_doubles() {
    assert_eq!(result("attack +7 d8", &[(20, 1), (8, 5)]), "5 -");
    assert_eq!(result("attack +7 d8", &[(20, 20), (8, 5), (8, 2)]), "7 -");
}

#[test]
fn saves_share_one_roll_of_damage() {
    assert_eq!(result("save +2 dc 15 1d8", &[(20, 13), (8, 7)]), "3 success");
    assert_eq!(result("save +20 dc 15 1d8 none", &[(20, 1)]), "0 success");
    assert_eq!(result("save +0 dc 25 1d8", &[(20, 20), (8, 7)]), "7 failure");
    let three = play("save +0 dc 10 1d8 targets 3", &[(20, 10), (20, 9), (20, 20), (8, 7)]);
    assert_eq!(three.steps.iter().map(|step| step.taken).collect::<Vec<_>>(), [Some(3), Some(7), Some(3), None]);
    assert_eq!((three.total, three.outcome, three.natural()), (13, None, None));
}

#[test]
fn a_game_scales_damage_by_its_outcome() {
    let strike = "pf2 +7 dc 18 damage 1d8+4";
    assert_eq!(result(strike, &[(20, 20), (8, 3)]), "14 critical_success");
    assert_eq!(result(strike, &[(20, 11), (8, 3)]), "7 success");
    assert_eq!(result(strike, &[(20, 10)]), "0 failure");
}

#[test]
fn an_opposed_roll_has_the_first_total_and_only_its_own_natural() {
    let grapple = "1d20+5 vs 1d20+2";
    assert_eq!([4, 5, 6].map(|face| result(grapple, &[(20, 2), (20, face)])), ["7 success", "7 tie", "7 failure"]);
    assert_eq!(play(grapple, &[(20, 2), (20, 20)]).natural(), None);
    assert_eq!(play(grapple, &[(20, 20), (20, 2)]).natural().map(|(face, _)| face), Some(20));
}

#[test]
fn damage_is_given_by_type() {
    let by_type = |damage: &str| {
        let text = format!("attack +20 {damage} ac 1");
        let throw = play(&text, &[(20, 10), (8, 3), (6, 2)]);
        let strike = recipe(&text);
        let (damage, step) = strike.steps(&throw)[1];
        format!("{:?}", damage.by_note(&step.throw))
    };
    let wanted = r#"[(Some("piercing"), 7), (Some("fire"), 2)]"#;
    for damage in ["1d8+4[piercing] + 1d6[fire]", "1d8[piercing]+4+1d6[fire]", "1d8+4 piercing + 1d6 fire damage"] {
        assert_eq!(by_type(damage), wanted, "{damage}");
    }
    assert_eq!(by_type("1d8[fire] + 1d6[Fire]"), r#"[(Some("fire"), 5)]"#);
    assert_eq!(by_type("1d8+1 + 1d6[fire]"), r#"[(None, 4), (Some("fire"), 2)]"#);
}

#[test]
fn each_spelling_has_a_canonical_text_that_both_readers_read_back() {
    let cases = [
        ("attack +7 2d6+4 slashing ac 15", "attack 1d20 + 7 ac 15 damage 2d6 + 4"),
        ("Attack: 1d20+7, 2d6+4, vs AC 15", "attack 1d20 + 7 ac 15 damage 2d6 + 4"),
        ("attaque +7 2d6+4 tranchants ca 15", "attack 1d20 + 7 ac 15 damage 2d6 + 4"),
        ("1d20+7 vs 15 dmg 2d6+4", "attack 1d20 + 7 ac 15 damage 2d6 + 4"),
        ("1d20+7 ac 15 at the ogre damage 2d6+4", "attack 1d20 + 7 ac 15 damage 2d6 + 4"),
        ("1d20+7>14 damage 2d6 + 4", "attack 1d20 + 7 ac 15 damage 2d6 + 4"),
        ("attack +7 d8", "attack 1d20 + 7 damage 1d8"),
        ("attack -1+1d4 adv 2d6r2 dc 10+2", "attack 2d20kh1 - 1 + 1d4 ac 12 damage 2d6ro<=2"),
        ("attack +7 1d8 eadv lucky", "attack 3d20ro<=1kh1 + 7 damage 1d8"),
        ("attack +7 dis 1d8 eadv", "attack 1d20 + 7 damage 1d8"),
        ("attack +8 1d12 crit 19-20 oncrit 1d12 damage +2", "attack 1d20 + 8 crit 19 damage 1d12 + 2 oncrit 1d12"),
        ("2#attack +1 damage 5; attack +2 1d4", "2#attack 1d20 + 1 damage 5; attack 1d20 + 2 damage 1d4"),
        ("1d4 # first; attack +2 1d4", "1d4; attack 1d20 + 2 damage 1d4"),
        ("save +2 dc 15 8d6 fire targets 4 none", "save 1d20 + 2 dc 15 targets 4 none damage 8d6"),
        ("save +2 adv 8d6 dc 15 half", "save 2d20kh1 + 2 dc 15 damage 8d6"),
        ("attack +5", "1d20 + 5"),
        ("save -1 dc 12", "1d20 - 1 vs 12"),
        ("pf2 +7 damage 1d8+4 dc 18", "pf2 +7 dc 18 damage 1d8 + 4"),
        ("1d100<=45 damage 1d6", "1d100 <= 45 damage 1d6"),
        ("1d20+5 adv vs 1d20+2 grapple", "2d20kh1 + 5 versus 1d20 + 2"),
        ("2d6 contre 3+1d6 damage 1d4", "2d6 versus 3 + 1d6 damage 1d4"),
        ("8d6 # fire; save 15 for half", "8d6"),
        ("1d20+5 damage", "1d20 + 5"),
        ("2d6 lucky damage # damage 2d6", "2d6"),
    ];
    for (typed, canonical) in cases {
        let command = Command::read(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"));
        assert_eq!(command.to_string(), canonical, "{typed}");
        assert_eq!(Command::read_stored(canonical).unwrap().to_string(), canonical);
        for text in [canonical, &command.usual(), &command.spelled_out()] {
            assert_eq!(Command::read(text).unwrap().to_string(), canonical, "{text}");
        }
    }
}

#[test]
fn what_could_be_misread_is_refused_at_its_place() {
    let cases = [
        ("attack", "attack", ErrorKind::StrikeUsage),
        ("attack 2d6+4", "2d6+4", ErrorKind::StrikeUsage),
        ("save 15", "15", ErrorKind::StrikeUsage),
        ("save dc 15 8d6", "dc", ErrorKind::StrikeUsage),
        ("save +2 8d6", "save +2 8d6", ErrorKind::SaveWithoutTarget),
        ("save +2 dc 15 8d6 targets 21", "save +2 dc 15 8d6 targets 21", ErrorKind::TooManyTargets),
        ("save +2 dc 15 8d6 crit 19", "save +2 dc 15 8d6 crit 19", ErrorKind::NotAnAttack),
        ("attack +7 2d6 1d8", "1d8", ErrorKind::MissingPlus),
        ("attack +7 2d6 crit", "crit", ErrorKind::CriticalRange),
        ("attack +7 2d6 crit 21", "21", ErrorKind::CriticalRange),
        ("attack +7 crit 19", "crit 19", ErrorKind::NoDamage),
        ("attack +7 2d6 ac 15 ac 16", "ac 16", ErrorKind::TwoChecks),
        ("attack +7 2d6 not lucky", "not lucky", ErrorKind::NegatedClause),
        ("attack +7 501d6", "attack +7 501d6", ErrorKind::TooManyDice),
        ("1d20 damage +3", "damage +3", ErrorKind::NoDamage),
        ("2d6 damage 1d4", "2d6 damage 1d4", ErrorKind::NothingToHit),
        ("1d20 vs 1d20 adv", "adv", ErrorKind::EdgeAfterRival),
        ("1d20 vs 1d20 dc 10", "1d20 vs 1d20 dc 10", ErrorKind::TwoChecks),
        ("1d20 vs 15+1d4", "+1d4", ErrorKind::NotationInLabel),
    ];
    for (typed, place, kind) in cases {
        let error = Command::read(typed).unwrap_err();
        assert_eq!((error.span.of(typed), error.kind), (place, kind), "{typed}");
    }
    for loose in
        ["attack +7 2d6", "attack 1d20 crit 20 damage 1d4", "1d20 vs 15 damage 1d4", "attack 2d6 ac 5 damage 1"]
    {
        assert!(Command::read_stored(loose).is_err(), "{loose}");
    }
}

/// Visits every throw, with its chance of one in so many.
fn each_throw(recipe: &Recipe, mut visit: impl FnMut(Throw, u64)) {
    let mut odometer = Odometer::new(u32::MAX);
    loop {
        visit(recipe.roll(&mut odometer).unwrap(), odometer.one_in());
        if !odometer.advance() {
            break;
        }
    }
}

fn assert_odds_agree_with_the_roller(text: &str) {
    let recipe = recipe(text);
    let mut totals = BTreeMap::<i64, RBig>::new();
    let mut outcomes = BTreeMap::<String, RBig>::new();
    each_throw(&recipe, |throw, one_in| {
        let chance = RBig::from_parts(1.into(), one_in.into());
        if let Some(outcome) = throw.outcome {
            *outcomes.entry(outcome.key.to_string()).or_default() += &chance;
        }
        *totals.entry(throw.total).or_default() += chance;
    });
    let budget = Budget::stats();
    let table = recipe.table(&budget).unwrap();
    let found = table.rows().map(|(total, ways)| (total, RBig::from_parts(ways.into(), table.denominator().clone())));
    assert_eq!(found.collect::<BTreeMap<_, _>>(), totals, "{text}");
    let found = recipe.outcomes(&budget).into_iter().map(|(outcome, chance)| (outcome.key.to_string(), chance));
    let found = found.map(|(key, chance)| (key, chance.unwrap().into_exact().unwrap()));
    assert_eq!(found.filter(|(_, chance)| !chance.is_zero()).collect::<BTreeMap<_, _>>(), outcomes, "{text}");

    let summary = recipe.summary(&budget);
    let moment =
        |order| totals.iter().fold(RBig::ZERO, |sum, (total, chance)| sum + chance * RBig::from(total.pow(order)));
    assert_eq!(summary.mean, Some(Figure::Exact(moment(1))), "{text}");
    assert_eq!(summary.variance, Some(Figure::Exact(moment(2) - moment(1).sqr())), "{text}");
    assert_eq!([summary.min, summary.max], [totals.keys().next().copied(), totals.keys().last().copied()], "{text}");
}

#[test]
fn the_odds_are_those_of_every_sequence_of_faces() {
    let tests = ["+3", "-1d2 dis", "+1d3 lucky"];
    let damages = ["1d3+1", "1d4-2", "2d2kh1", "max(1d2,1d2)*2", "3"];
    for (index, damage) in damages.into_iter().enumerate() {
        for (offset, rules) in ["", "ac 0", "ac 12", "ac 40 crit 18", "ac 15 oncrit 1d2-1"].into_iter().enumerate() {
            assert_odds_agree_with_the_roller(&format!(
                "attack {} damage {damage} {rules}",
                tests[(index + offset) % 3]
            ));
        }
        for rules in ["dc 0", "dc 12", "dc 12 none", "dc 40", "dc 9 targets 2", "dc 15 targets 2 none"] {
            assert_odds_agree_with_the_roller(&format!("save +1 damage {damage} {rules}"));
        }
        for test in ["pf2 +7 dc 15", "pf2 +7", "pbta +1", "2d4 vs 6", "1d4+1 vs 1d6"] {
            assert_odds_agree_with_the_roller(&format!("{test} damage {damage}"));
        }
    }
    for text in ["attack +0 damage 1 ac 15 eadv", "2#attack +2 1d2 ac 12", "save +0 dc 9 1d3 targets 3", "2d4 vs 1d8"] {
        assert_odds_agree_with_the_roller(text);
    }
}

#[test]
fn exploding_damage_has_an_exact_mean_and_exact_chances() {
    let recipe = recipe("attack +0 1d6! ac 11");
    let budget = Budget::card();
    // Nine faces hit, and one doubles the dice, whose mean is 21/5.
    assert_eq!(recipe.mean(&budget), Some(Figure::ratio(11 * 21, &100_u8.into())));
    assert_eq!(recipe.chances(1, &budget).unwrap().exactly, Figure::ratio(9, &120_u8.into()));
}
