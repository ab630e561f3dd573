//! What people really type. Each row of `wild.tsv` says how it must be answered.

use serde_json::Value;

use crate::support::pipseal;

/// Whether it was accepted, and what was printed.
fn answer(arguments: &[&str]) -> (bool, Value) {
    let output = pipseal(tempfile::tempdir().unwrap().path(), arguments);
    (output.status.success(), serde_json::from_slice(&output.stdout).unwrap())
}

fn roll(dice: &str) -> (bool, Value) {
    answer(&["roll", "--json", "--seed", "1", "--", dice])
}

/// What tells one command from another, whatever its spelling, labels and order of draws. `None` if it is refused.
fn meaning(dice: &str) -> Option<Vec<[Value; 5]>> {
    let shape = |roll: &Value| {
        let (_, stats) = answer(&["stats", "--json", "--", roll["notation"].as_str().unwrap()]);
        ["min", "max", "mean", "sd", "outcomes"].map(|key| stats[key].clone())
    };
    Some(roll(dice).1["rolls"].as_array()?.iter().map(shape).collect())
}

fn is_answered(typed: &str, must: &str, meant: &str) -> bool {
    let (is_rolled, reply) = roll(typed);
    let notes: Vec<&Value> = match reply["rolls"].as_array() {
        Some(rolls) => rolls.iter().flat_map(|roll| roll["hints"].as_array().unwrap()).collect(),
        None => vec![&reply["error"]],
    };
    let is_meant = |text: &str| meaning(text) == Some(meaning(meant).unwrap());
    let mut tries = notes.iter().flat_map(|note| note["try"].as_array().unwrap()).filter_map(Value::as_str);
    match must {
        "read" => is_meant(typed),
        "quiet" => notes.is_empty() && is_meant(typed),
        "offer" => tries.any(is_meant) || is_meant(typed),
        "warn" => !notes.is_empty(),
        "refuse" => !is_rolled,
        _ => panic!("{must} is no kind of answer"),
    }
}

#[test]
fn nothing_is_rolled_as_something_else_in_silence() {
    let rows = include_str!("../fixtures/wild.tsv").lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let wrong: Vec<_> = rows.filter(|row| !is_answered(row[0], row[1], row[2])).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
