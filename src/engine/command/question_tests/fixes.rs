use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{each_gives, fixes, read};
use crate::engine::notation::typed::only_labels;
use crate::engine::notation::{Amount, Die, Formula};

#[test]
fn a_mistyped_name_gets_the_nearest() {
    let cases = [
        ("stelth adv", "stealth adv"),
        ("2#sleight of hnad +2", "2#sleight of hand +2 | 2#1d20+2 sleight of hnad"),
        ("sleight", "sleight of hand"),
        ("1d20+dxe", "1d20+dex | 1d20#dxe"),
        ("cco 60 b1", "coc 60 b1"),
        ("ironsworm +2", "ironsworn +2 | 1d20+2 ironsworm"),
        ("atack +7 2d6", "attack +7 2d6 | attack +7 2d6 atack"),
        ("rapier vs Orge adv", "rapier vs ogre adv"),
        ("rapier at the ogre", "rolled attack 1d20 + 4 ac 11 damage 1d8 + 2 # rapier at the ogre"),
        ("rapier vs goblin", "rapier vs goblin 1 | rapier vs goblin 2 | rapier # vs goblin"),
        ("cthulu 60 b1", "coc 60 b1"),
        ("blades in the dark 3", "blades 3"),
        ("mork borg +1", "morkborg +1"),
        ("Longsword +5 1d8+3", "attack +5 1d8+3 Longsword"),
        ("damage 2d6", "2d6 damage"),
        ("xylophone 7", ""),
    ];
    each_gives(&cases, |text| fixes(read(text)));
}

#[test]
fn a_fix_keeps_what_its_refusal_does_not_point_at() {
    let cases = [
        ("1d20 attack +5", "1d20+5 attack | 1d20 # attack +5"),
        ("1d20 attack +5 adv", "1d20+5 attack adv"),
        ("1d20 attack +5 dc 15", "1d20+5 attack dc 15"),
        ("1d20 attack +5 sword +1", "1d20+5+1 attack sword"),
        ("1d20+5 vs 10+1d4", "1d20+5 versus 10+1d4"),
        ("1d20+5 vs 10 +3", "1d20+5 vs 10+3 | 1d20+5+3 vs 10"),
        ("1d6+1d8+1d10 k2+3", "(1d6 + 1d8 + 1d10)kh2 + 3"),
        ("1d20 dc 15 7", "1d20+7 dc 15"),
        ("1d20 5", "1d20 + 5"),
        ("1d20+5 15", "1d20+5 + 15 | 1d20+5 vs 15"),
        ("1d20+4 then 1d8", "1d20+4+1d8 then | 1d20+4 then; 1d8 | 1d20+4 # then 1d8"),
        ("4d6-lowest", "4d6dl1"),
        ("fire two d6", "two d6 fire"),
        ("vampire 7 h2", "v5 7 h2"),
    ];
    each_gives(&cases, |text| fixes(read(text)));
}

/// Each number of a formula with what it is there for.
fn roles(formula: &Formula) -> Vec<(&'static str, i64)> {
    let mut roles = vec![("bonus", formula.expr.flat_bonus())];
    roles.extend(formula.check.map(|check| ("target", check.target)));
    for pool in formula.expr.pools() {
        if let (Amount::Fixed(count), Die::Sides(Amount::Fixed(sides))) = (&pool.count, &pool.die) {
            roles.extend([("count", i64::from(*count)), ("sides", i64::from(*sides))]);
        }
    }
    roles
}

const SLIPS: [&str; 16] = [
    "",
    "7",
    "(2d6 + 7)",
    "1d8",
    "hit 1d8",
    "advantge",
    "reroll ones",
    "best 1",
    "no advantage",
    "x",
    "d",
    "tl7",
    ")",
    "! t7",
    "stats kh1",
    "times 7",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// A slip is put among the pieces of a roll. Whatever mends it must leave each piece in its role.
    #[test]
    fn a_fix_never_moves_a_number_or_drops_a_rule(
        repeat in select(vec![1, 4]),
        bonus in select(vec![0, 5, -3]),
        mut words in proptest::sample::subsequence(vec!["dc 15", "adv", "sword"], 0..=3).prop_shuffle(),
        slip in select(SLIPS.to_vec()),
        place in 0..4_usize,
    ) {
        words.insert(place.min(words.len()), slip);
        let text = format!("{repeat}#2d20{bonus:+} {}", words.join(" "));
        let Err(error) = read(&text) else { return Ok(()) };
        for fix in &error.fixes {
            let command = read(fix).unwrap();
            let first = &command.parts[0];
            let all: Vec<_> = command.parts.iter().flat_map(|part| roles(part.recipe.test().formula().unwrap())).collect();
            let is_marked = |piece: &str| error.span.of(&text).contains(piece);
            prop_assert_eq!(first.repeat, repeat, "{} to {}", text, fix);
            prop_assert!(all.contains(&("count", 2)) && all.contains(&("sides", 20)), "{text} to {fix}");
            prop_assert!(all[0] == ("bonus", bonus) || (slip.contains('7') && !only_labels(&text, fix)), "{text} to {fix}");
            prop_assert!(!text.contains("dc 15") || is_marked("15") || all.contains(&("target", 15)), "{text} to {fix}");
            let has_edge = command.parts.iter().any(|part| part.edge.is_some());
            prop_assert!(!words.contains(&"adv") || is_marked("adv") || has_edge, "{text} to {fix}");
        }
    }
}
