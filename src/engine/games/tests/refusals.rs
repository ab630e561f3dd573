//! A bad file gets its line and its cause.

use super::file;
use crate::engine::games::{Inspection, Problem, limits};

const DICE: &str = "[[dice]]\nsides = 6\nsum.total = 'face'";

fn refusal(source: &str) -> (usize, Problem) {
    let flaw = Inspection::of_upload(source).expect_err(source);
    (flaw.line, flaw.problem)
}

/// Each rule is written after the three lines of `DICE`, so from line 8.
#[test]
fn a_flaw_in_the_rules_is_named_with_its_line() {
    let deep = format!("[values]\nv = '{}1{}'", "(".repeat(30), ")".repeat(30));
    let cases = [
        ("count = ", 8, Problem::Syntax),
        ("count = true", 8, Problem::NotText),
        ("faces = [1]", 8, Problem::NotWith("sides")),
        ("explode = '1'\ndrop_lowest = 1", 8, Problem::NotWith("drop_lowest")),
        ("explode = 'face >= 1'", 5, Problem::EndlessDice),
        ("reroll = 'throw > 1 or face == 1'", 5, Problem::EndlessDice),
        ("count = 101", 4, Problem::TooManyDice),
        ("count = 'total'", 8, Problem::NotKnownHere),
        ("max.b = 'throw'", 8, Problem::NotKnownHere),
        ("max.total = 'face'", 8, Problem::MixedTally),
        ("max.b = \"count('x')\"", 8, Problem::UnknownSymbol),
        ("max.face = '1'", 8, Problem::Taken),
        ("name = { english = 'Red' }", 8, Problem::BadLanguage),
        ("name = \"a\\u001b\"", 8, Problem::Unexpected),
        ("[values]\nv = 'face'", 9, Problem::NotKnownHere),
        ("[values]\nv = 'w'\nw = '1'", 9, Problem::UnknownName),
        ("[values]\nv = 'total / 2'", 9, Problem::Slash),
        ("[values]\nv = 'total = 2'", 9, Problem::LoneEquals),
        ("[values]\nv = '1 < total < 3'", 9, Problem::Chained),
        ("[values]\nv = '(total'", 9, Problem::Unfinished),
        ("[values]\nv = '1.5'", 9, Problem::Unexpected),
        ("[values]\nv = '6 // (total - 3)'", 9, Problem::DivisorZero),
        ("[values]\nv = 'total * 99999999'\nw = 'v * v'", 10, Problem::Overflow),
        (&deep, 9, Problem::TooDeep),
        ("[values]\nBig = '1'", 9, Problem::BadName),
        ("[options]\nx = '1..5 = 6'", 9, Problem::BadTakes),
        ("[options]\nbonus = '1..5'", 9, Problem::BadTakes),
        ("[options]\nvs = 'flag'", 9, Problem::BadWord),
        ("[options]\nx = 'flag'\ny = { takes = 'flag', words = ['X'] }", 10, Problem::Taken),
        ("[options]\nx = { takes = '2..5 = 2', asks = ['more'] }", 9, Problem::NotWith("takes")),
        ("[options]\nx = '1..5'", 4, Problem::RollRefused),
        ("[options]\nx = { takes = '0..5 = 0', becomes = 'x + 1' }", 4, Problem::RollRefused),
        ("[outcomes]\nsuccess = 'total > 3'", 9, Problem::LastOutcome),
        ("[outcomes]\nhit = '1'\nmiss = { when = 'otherwise', only = '0' }", 9, Problem::LastOutcome),
        ("[outcomes]\nodd = 'otherwise'", 9, Problem::Missing),
        ("[details]\nd = 'a {total'", 9, Problem::BadBraces),
        ("[details]\nd = '**{total}**'", 9, Problem::Markup),
        ("[details]\nd = 'one | see https://a.example'", 9, Problem::Markup),
        ("[outcomes]\nhit = { when = 'otherwise', name = '@everyone' }", 9, Problem::Markup),
        ("[cases]\n'test: x' = '1'", 9, Problem::BadCase),
        ("[cases]\n'test: 7' = '7'", 9, Problem::WrongFaces),
        ("[cases]\n'test: 1 1' = '1'", 9, Problem::WrongFaces),
        ("[cases]\n'test: 2' = '3'", 9, Problem::CaseDiffers("2: 2".into())),
        ("[cases]\n'test hard: 2' = '2'", 9, Problem::RollRefused),
        ("[cases]\n'pbta: 2 2' = '4 miss'", 9, Problem::NotThisGame),
    ];
    for (rule, line, problem) in cases {
        assert_eq!(refusal(&file(&format!("{DICE}\n{rule}"))), (line, problem), "{rule}");
    }
}

#[test]
fn a_flaw_in_the_file_as_a_whole_is_named() {
    let good = file(DICE);
    assert!(Inspection::of_upload(&good).is_ok());
    assert_eq!(refusal(""), (1, Problem::Missing));
    assert_eq!(refusal(&good.replace("total", "sum")), (1, Problem::NoTotal));
    assert!(matches!(refusal(&good.replace("sides", "side")), (6, Problem::UnknownSetting(_))));
    assert_eq!(refusal(&good.replace("'Test'", "'\u{fffd}'")), (2, Problem::NotUtf8));
    assert_eq!(refusal(&(good.clone() + &" ".repeat(limits::FILE_BYTES))), (1, Problem::FileTooLarge));
    assert_eq!(refusal(&format!("a = {}", "[".repeat(30_000))).1, Problem::Syntax);
    for name in ["d20", "df", "dd", "adv", "max", "w6"] {
        assert_eq!(refusal(&good.replace("test", name)), (1, Problem::NotationName), "{name}");
    }
    assert_eq!(refusal(&good.replace("test", "My game")), (1, Problem::BadGameName));
}

#[test]
fn an_inspection_names_the_outcomes_that_no_case_reaches() {
    let rules = format!("{DICE}\n[outcomes]\nhit = 'total > 3'\nmiss = 'otherwise'\n[cases]\n'test: 4' = '4 hit'");
    let uncovered = Inspection::of_upload(&file(&rules)).unwrap().uncovered;
    assert_eq!(uncovered.iter().map(|outcome| &*outcome.key).collect::<Vec<_>>(), ["miss"]);
}
