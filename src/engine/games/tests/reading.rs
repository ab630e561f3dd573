use proptest::prelude::*;
use proptest::sample::select;

use super::{SMALL_POOLS, canonical, command, examples};
use crate::engine::command::Command;
use crate::engine::games::{Arguments, catalog, names_game};
use crate::engine::notation::{ErrorKind, Span};
use crate::engine::roll::Seeded;
use crate::engine::roll::Throw;

/// The canonical text reads as itself, and replays the draws of the text that was typed.
fn assert_round_trip(typed: &Command) {
    let stored = Command::read_stored(&typed.to_string()).unwrap();
    assert_eq!(canonical(&typed.to_string()), typed.to_string());
    assert_eq!(stored.to_string(), typed.to_string());
    let throws = typed.roll(&mut Seeded::new(7)).unwrap().concat();
    let draws: Vec<_> = throws.iter().flat_map(Throw::draws).map(|(draw, _)| draw).collect();
    let results = |throws: &[Throw]| throws.iter().map(|throw| (throw.total, throw.outcome)).collect::<Vec<_>>();
    assert_eq!(results(&stored.replay(&draws).unwrap().concat()), results(&throws));
}

#[test]
fn examples_belong_to_their_game_and_round_trip() {
    for game in catalog::all() {
        for example in &game.about.examples {
            let arguments = Arguments::after_name(example, Span::all(example), &[]).unwrap();
            assert_eq!(arguments.definition.about.key, game.about.key, "{example}");
        }
    }
    let doubled = ["crit 2d6kh1 + 1", "crit 3 - (1d4)d6[fire]"];
    examples().for_each(|text| assert_round_trip(&command(&text)));
    SMALL_POOLS.into_iter().chain(doubled).for_each(|text| assert_round_trip(&command(text)));
}

/// Proofs hold these texts, so the right-hand side must never change.
#[test]
fn every_way_to_type_a_roll_has_one_canonical_text() {
    let cases: &[(&[&str], &str)] = &[
        (&["PF2 +9 DC 18", "pf2+7+2dc18", "pf2 dc 18 +9", "pf2e 9 vs 18", "Pf 2 + 10 − 1 dd 18"], "pf2 +9 dc 18"),
        (&["pf2 9 ac 18", "pf2 +9 vs AC 18", "ｐｆ２ +9 dc: 18"], "pf2 +9 dc 18"),
        (&["pf2+7+1d4 dc 18", "pf2 + d4 +7 dc 18", "pf2 7 dc 18 +1D4"], "pf2 +7 +1d4 dc 18"),
        (&["dheart-d6+2d4"], "daggerheart -1d6 +2d4"),
        (&["pf2", "pf2 +0", "pf2 +1 -1"], "pf2"),
        (&["CoC45B1", "coc 45 b 1", "coc 45 1b", "coc 45 bonus 1"], "coc 45 b1"),
        (&["vtm7h2", "v5 7 hunger 2", "V5 7 dc 1 2h", "7v5 soif 2"], "v5 7 h2 dc 1"),
        (&["5wod7", "5 WoD 7", "wod5 diff 7", "5wod vs 7"], "wod 5 dc 7"),
        (&["wod 5", "5wod"], "wod 5 dc 6"),
        (&["6cod", "6cod10", "cofd6"], "cod 6"),
        (&["6cod9r", "6codr9", "cod 6 rote 9again", "cod 6 again 9 r", "6cod r 9"], "cod 6 9-again rote"),
        (&["sw8+1", "SW D8 + 1", "swd8+1", "sw 1d8+1 tn 4"], "sw d8 +1 dc 4"),
        (&["pbta 1", "PbtA+2-1"], "pbta +1"),
        (&["fitd3", "3blades", "bitd 3"], "blades 3"),
        (&["sr6", "shadowrun 6 dc 1"], "sr 6"),
        (&["dheart+2 vs 14"], "daggerheart +2 dc 14"),
        (&["fate -1 vs -2"], "fate -1 dc -2"),
        (&["cpr 12 dv15"], "cpr +12 dc 15"),
        (&["wfrp47+30-10"], "wfrp 47 +20"),
        (&["alien 5", "yze 5 s0"], "yze 5"),
        (&["yze5s2", "alien 5 stress 2"], "alien 5 s2"),
        (&["genesys 2a1p2d1s", "swrpg s1 d2 p1 a2", "genesys 1a 1p 2 difficulty 1s 1a"], "genesys 2a 1p 2d 1s"),
        (&["coc7 60", "CoC7e 60"], "coc 60"),
        (&["coc7"], "coc 7"),
        (&["coc 60 difficile", "coc60hard"], "coc@2 60 hard"),
        (&["sr5 8", "sr6 8", "sr5+3"], "sr 8"),
        (&["sr5 dc 2"], "sr 5 dc 2"),
        (&["sr4 8"], "sr@2 8 fourth"),
        (&["sr 12 4 limit", "sr12 limite4"], "sr@2 12 limit 4"),
        (&["wfrp4 47 hard", "wfrp 47 very-hard +10"], "wfrp 47 -20"),
        (&["v5 7+2", "v5 10 - 1"], "v5 9 dc 1"),
        (&["wod 5 specialty"], "wod@2 5 spec dc 6"),
        (&["sw8 no wild", "sw d8 sans joker"], "sw@2 d8 nowild dc 4"),
        (&["sw8 joker 10"], "sw@2 d8 wild d10 dc 4"),
        (&["pf2 7 fortune"], "pf2@2 fortune +7"),
        (&["pf2 +7 fortune misfortune"], "pf2 +7"),
        (&["pbta +1 avantage"], "pbta@2 adv +1"),
        (&["coc 45 b1 p2"], "coc 45 p1"),
        (&["v5 2 h4"], "v5 2 h2 dc 1"),
        (&["3#coc 60", "3x coc 60"], "3#coc 60"),
    ];
    for (typed, expected) in cases {
        for text in typed.iter().chain([expected]) {
            assert_eq!(canonical(text), *expected, "{text}");
        }
    }
}

#[test]
fn plain_words_after_the_arguments_are_the_label() {
    let cases = [
        ("coc 60 Spot Hidden", "coc 60", "Spot Hidden"),
        ("coc 60 b1, bibliothèque", "coc 60 b1", "bibliothèque"),
        ("pf2 +7 Strike dc 18", "pf2 +7 dc 18", "Strike"),
        ("pf2 +7 target 2", "pf2 +7", "target 2"),
        ("fate 2nd try", "fate", "2nd try"),
        ("cod 6 try again", "cod 6", "try again"),
        ("genesys 2a 2d climb a wall", "genesys 2a 2d", "climb a wall"),
        ("genesys 2a 2d 2e essai", "genesys 2a 2d", "2e essai"),
        ("sr5 2nd try", "sr 5", "2nd try"),
        ("v5 7 # h2", "v5 7 dc 1", "h2"),
        ("crit 1d8 rapier", "2d8", "rapier"),
    ];
    for (text, roll, label) in cases {
        assert_eq!((canonical(text).as_str(), command(text).parts[0].label.as_deref()), (roll, Some(label)));
    }
}

#[test]
fn a_wrong_argument_gets_the_usage_at_its_place() {
    let cases = [
        ("coc", "coc", "coc"),
        ("coc sixty", "coc", "sixty"),
        ("coc 60.5", "coc", "60.5"),
        ("coc 60 b4", "coc", "b4"),
        ("coc 60 b", "coc", "b"),
        ("coc 60 bb", "coc", "bb"),
        ("coc 60 h2", "coc", "h2"),
        ("coc 60 +10", "coc", "+10"),
        ("coc 60 dc 15", "coc", "dc 15"),
        ("coc 60 listen vs 15", "coc", "vs 15"),
        ("coc 60 listen b1", "coc", "b1"),
        ("coc 60 listen hard", "coc", "hard"),
        ("sw d8 shoot no wild", "sw", "no"),
        ("sr5 51", "sr", "51"),
        ("v5 7+1d4", "v5", "d4"),
        ("coc 60 advantage", "coc", "advantage"),
        ("3coc 60", "coc", "3"),
        ("pf2 +7 +11d4", "pf2", "+11d4"),
        ("pf2 +7 +1d101", "pf2", "+1d101"),
        ("pf2 +7 +1d4!", "pf2", "!"),
        ("pf2 +7 d4", "pf2", "d4"),
        ("wfrp 47 +1d10", "wfrp", "d10"),
        ("pf2 +7 18", "pf2", "18"),
        ("pf2 +7 strike +2", "pf2", "+2"),
        ("pf2 +7 strike ac 18", "pf2", "ac"),
        ("pf2 +99999999999999999999", "pf2", "+99999999999999999999"),
        ("v5 0", "v5", "0"),
        ("v5 51", "v5", "51"),
        ("v5 7 h2 h3", "v5", "h3"),
        ("v5 7 hungr 2", "v5", "hungr"),
        ("5wod11", "wod", "11"),
        ("wod 5 7", "wod", "7"),
        ("6cod7", "cod", "7"),
        ("cod 6 8agian", "cod", "8agian"),
        ("cod 6 climb rote", "cod", "rote"),
        ("sw d7", "sw", "7"),
        ("sw 2d8", "sw", "2d8"),
        ("pbta 2d6", "pbta", "d6"),
        ("blades 2 diff 3", "blades", "diff"),
        ("alien 0", "yze", "alien 0"),
        ("alien 45 s6", "yze", "alien 45 s6"),
        ("genesys", "genesys", "genesys"),
        ("genesys 2a 1x", "genesys", "1x"),
        ("genesys 2a pdd", "genesys", "pdd"),
        ("genesys 20a 11d", "genesys", "genesys 20a 11d"),
        ("dndstats 3", "dndstats", "3"),
        ("crit", "dndstats", "crit"),
        ("crit 5", "dndstats", "5"),
        ("crit 1d20 adv", "dndstats", "1d20 adv"),
        ("crit 2d6 dc 5", "dndstats", "2d6 dc 5"),
    ];
    for (text, key, place) in cases {
        let error = Command::read(text).expect_err(text);
        assert_eq!((error.kind, error.span.of(text)), (catalog::named(key).unwrap().usage(), place), "{text}");
    }
}

#[test]
fn refusals_suggest_what_may_have_been_meant() {
    let fixes = |text| Command::read(text).unwrap_err().fixes;
    assert_eq!(fixes("3coc 60"), ["3#coc 60"]);
    assert_eq!(fixes("v5 7 hunger check"), ["v5 7 # hunger check"]);
    assert_eq!(fixes("pf2 +7 strike +2"), ["pf2 +7+2 strike", "pf2 +7 # strike +2"]);
    assert_eq!(Command::read("5wod7 dc 8").unwrap_err().kind, ErrorKind::TwoChecks);
}

/// What is read gives its canonical text, and what is refused its first fix.
#[test]
fn an_option_in_everyday_words_acts_or_is_offered() {
    let cases = [
        ("v5 7d10 h2", "v5 7 h2 dc 1"),
        ("alien 5d6", "yze 5"),
        ("sr5 8W6", "sr 8"),
        ("wng 4d6", "wng 4 dc 3"),
        ("v5 7d6", "try "),
        ("wng 6d6+2", "try "),
        ("wng 5d6 !dmg", "try wng 5 # d6 !dmg"),
        ("exalted 8 double nines", "try exalted 8 # double nines"),
        ("sw W8", "sw d8 dc 4"),
        ("fbl 3 Artefakt W8", "fbl 3 art d8"),
        ("sw d8 dé joker d10", "try sw d8 wild d10"),
        ("sw d8 sin dado salvaje", "sw@2 d8 nowild dc 4"),
        ("sw d8 NA 6", "sw d8 dc 6"),
        ("sw d8 na floresta", "sw d8 dc 4"),
        ("drawsteel +2 with a double edge", "try drawsteel +2 edge 2"),
        ("coc 55 double penalty", "try coc 55 p2"),
        ("coc 60 mit 2 Bonuswürfeln", "try coc 60 b2"),
        ("coc 60 Maluswürfel", "try coc 60 p1"),
        ("coc 60 pénalité", "try coc 60 p1"),
        ("coc 60 sólido", "coc@2 60 hard"),
        ("v5 6 avec 2 dés de soif", "try v5 6 h2"),
        ("v5 6 dont 2 de soif", "try v5 6 h2 dont"),
        ("v5 6 mit 2 Hungerwürfeln", "try v5 6 h2"),
        ("v5 6 jet de soif", "v5 6 dc 1"),
        ("cod 6 nine again", "try cod 6 9-again"),
        ("dsa 12 13 14 TaW 7 um 2 erschwert", "try dsa 12 13 14 TaW 7 -2"),
        ("gurps 12 climb easier by 3", "try gurps 12 +3 climb"),
        ("sr 10 atout", "try sr 10 # atout"),
        ("tormenta +7 com vantagem", "try tormenta +7 adv"),
    ];
    let read = |text| match Command::read(text) {
        Ok(command) => command.to_string(),
        Err(error) => format!("try {}", error.fixes.first().map_or("", String::as_str)),
    };
    let wrong = cases.map(|(text, wanted)| (text, read(text), wanted)).into_iter().filter(|case| case.1 != case.2);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn notation_and_longer_words_name_no_game() {
    for text in ["", "12", "1d20+5", "d20", "adv d20", "w20", "4dF", "swing", "critical", "v6 3", "v", "pf9", "code 5"]
    {
        assert!(!names_game(text, &[]), "{text}");
    }
    assert_eq!(canonical("d20 # hit; 5wod7 # soak; swing"), "1d20; wod 5 dc 7");
}

fn jumble() -> impl Strategy<Value = String> {
    const PIECES: [&str; 26] = [
        " ",
        " ",
        " ",
        "0",
        "1",
        "2",
        "6",
        "9",
        "50",
        "99999999999999999999",
        "+",
        "-",
        "dc",
        "d",
        "b",
        "p",
        "h",
        "s",
        "r",
        "again",
        "nd",
        "é",
        ",",
        "1.5",
        "\u{301}",
        "kh",
    ];
    let names: Vec<_> = catalog::names().collect();
    (select(&["", "", "", "5"][..]), select(names), prop::collection::vec(select(&PIECES[..]), 0..7))
        .prop_map(|(count, name, pieces)| format!("{count}{name} {}", pieces.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2_000))]

    #[test]
    fn any_text_is_refused_at_a_place_or_round_trips(text in jumble()) {
        match Command::read(&text) {
            Ok(command) => assert_round_trip(&command),
            Err(error) => prop_assert!(text.get(error.span.start..error.span.end).is_some()),
        }
    }
}
