//! The terminal commands.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{hashes, pipseal, succeeded};

fn cases(file: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    file.lines().skip(1).map(|line| line.split('\t').collect())
}

fn answer(arguments: &[&str]) -> Value {
    let folder = tempdir().unwrap();
    let output = succeeded(&pipseal(folder.path(), arguments));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{arguments:?} made a file");
    serde_json::from_str(&output).unwrap()
}

fn rolls(dice: &str, seed: &str) -> Vec<Value> {
    answer(&["roll", "--json", "--seed", seed, "--", dice])["rolls"].as_array().unwrap().clone()
}

#[test]
fn seeds_replay_the_same_dice() {
    for case in cases(include_str!("../fixtures/seeded.tsv")) {
        let rolls = rolls(case[0], case[1]);
        let listed =
            |items: &[Value], key: &str| items.iter().map(|item| item[key].to_string()).collect::<Vec<_>>().join(" ");
        assert_eq!([listed(rolls[0]["dice"].as_array().unwrap(), "face"), listed(&rolls, "total")], case[2..]);
    }
}

#[test]
fn typed_forms_roll_as_their_plain_ones() {
    for case in cases(include_str!("../fixtures/typed.tsv")).chain(cases(include_str!("../fixtures/typed-full.tsv"))) {
        let typed = rolls(case[0], "7");
        let plain = rolls(case[1], "7");
        let results = |rolls: &[Value]| {
            rolls
                .iter()
                .map(|roll| ["total", "dice", "exactly", "outcome"].map(|key| roll[key].clone()))
                .collect::<Vec<_>>()
        };
        assert_eq!(results(&typed), results(&plain), "{}", case[0]);
        assert_eq!(typed[0]["label"].as_str().unwrap_or_default(), case[2]);
    }
}

#[test]
fn a_roll_writes_the_picture_of_its_dice() {
    let folder = tempdir().unwrap();
    let run = |dice: &str, seed: &str| pipseal(folder.path(), &["roll", dice, "--seed", seed, "--picture", "dice.png"]);
    assert_eq!(run("2+3", "1").status.code(), Some(1));
    assert!(!folder.path().join("dice.png").exists());

    let picture = |seed| {
        assert!(succeeded(&run("8d6", seed)).contains("8d6"));
        std::fs::read(folder.path().join("dice.png")).unwrap()
    };
    let first = picture("1");
    assert_eq!(resvg::tiny_skia::Pixmap::decode_png(&first).unwrap().width(), 540);
    assert_eq!(picture("1"), first);
    assert_ne!(picture("2"), first);
}

#[test]
fn refused_input_exits_with_2_and_makes_no_database() {
    let folder = tempdir().unwrap();
    for case in cases(include_str!("../fixtures/refused.tsv")).chain([vec!["20", "d20"]]) {
        let output = pipseal(folder.path(), &["roll", "--", case[0]]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{}", case[0]);
        assert!(message.contains(case[1]) && message.contains('^'), "{message}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn json_has_exact_fractions() {
    let dice = json!([{"sides": 20, "face": 1, "kept": false}, {"sides": 20, "face": 2, "kept": true}]);
    let roll = json!({"notation": "2d20kh1 + 5", "label": "sword", "total": 7, "dice": dice, "exactly": "3/400", "at_least": "399/400", "at_most": "1/100", "mean": "753/40", "hints": []});
    assert_eq!(
        answer(&["roll", "--seed", "7", "--json", "1d20+5", "advantage", "# sword"]),
        json!({"rolls": [roll], "seed": 7})
    );
    let stats = json!({"notation": "2d6", "min": 2, "max": 12, "mean": "7", "sd": 2.4152, "median": 7, "modes": [7], "mode_count": 1, "exactly": "1/6", "at_least": "7/12", "at_most": "7/12"});
    assert_eq!(answer(&["stats", "--total", "7", "--json", "2d6"]), stats);

    let check = answer(&["stats", "--json", "1d2", "vs", "2", "--versus", "1d4"]);
    assert_eq!(
        (&check["table"], &check["outcomes"]),
        (&json!({"1": "1/2", "2": "1/2"}), &json!({"success": "1/2", "failure": "1/2"}))
    );
    assert_eq!(["win", "tie", "lose"].map(|key| check["versus"][key].as_str().unwrap()), ["1/8", "1/4", "5/8"]);
    assert_eq!([check.get("to_pass"), check["versus"].get("to_pass")], [Some(&json!("1/2")), None]);
    assert!(
        answer(&["stats", "--json", "--total", "0", "1d6!-1d6!"])["exactly"].as_str().unwrap().starts_with("~0.14285")
    );
}

#[test]
fn a_simulation_shows_a_seed_that_replays_it() {
    let folder = tempdir().unwrap();
    let run = |options: &[&str]| {
        succeeded(&pipseal(folder.path(), &[&["simulate", "2d6", "--times", "500"], options].concat()))
    };
    let first = run(&[]);
    let seed = first.rsplit("Seed ").next().unwrap().split(' ').next().unwrap();
    assert_eq!(run(&["--seed", seed, "--csv", "trials.csv", "--chart", "chart.png"]), first);
    let trials = std::fs::read_to_string(folder.path().join("trials.csv")).unwrap();
    assert_eq!((trials.lines().next(), trials.lines().count()), (Some("\u{feff}trial,die 1,die 2,total"), 501));
    assert!(std::fs::read(folder.path().join("chart.png")).unwrap().starts_with(b"\x89PNG"));
    for (dice, times) in [("2d6", "0"), ("2d6", "1000001"), ("1000d6", "20001"), ("1d6; 1d8", "5")] {
        assert_eq!(
            pipseal(folder.path(), &["simulate", dice, "--times", times]).status.code(),
            Some(2),
            "{dice} {times}"
        );
    }
}

#[test]
fn the_local_table_is_logged_sealed_and_verified() {
    let folder = tempdir().unwrap();
    let run = |arguments: &[&str]| succeeded(&pipseal(folder.path(), arguments));
    assert_eq!(pipseal(folder.path(), &["history"]).status.code(), Some(1));
    let first = run(&["roll", "1d20", "#", "Épée"]);
    run(&["roll", "coc 60"]);
    assert!(run(&["history", "--search", "epee"]).contains("Épée"));
    let head = hashes(&run(&["session", "end"]), 64).pop().unwrap();
    assert!(run(&["audit"]).contains("the dice follow from the seal"));
    assert_eq!(run(&["export"]).lines().count(), 3);

    std::fs::write(folder.path().join("proof.json"), run(&["export", "--format", "json"])).unwrap();
    let verdict = run(&[
        "verify",
        "proof.json",
        "--seal",
        &hashes(&first, 64)[0],
        "--head",
        &head,
        "--receipt",
        first.lines().last().unwrap(),
    ]);
    assert!(verdict.contains("complete") && verdict.contains("came with the seal"), "{verdict}");
    assert_eq!(pipseal(folder.path(), &["verify", "proof.json", "--head", &"0".repeat(64)]).status.code(), Some(1));
}

#[test]
fn json_has_hints_and_fixes() {
    assert_eq!(rolls("d66", "1")[0]["hints"][0]["try"], json!(["1dd66"]));
    let folder = tempdir().unwrap();
    let output = pipseal(folder.path(), &["roll", "--json", "1d20 stealth gm"]);
    let printed: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(printed["error"]["try"], json!(["p 1d20 stealth", "1d20 stealth # gm"]));
    assert!(String::from_utf8(output.stderr).unwrap().starts_with(printed["error"]["text"].as_str().unwrap()));
}
