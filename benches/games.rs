//! The odds of games with no cache, the cost of loading their files, and that of telling a game from notation.

use std::sync::atomic::{AtomicUsize, Ordering};

use divan::{Bencher, black_box};
use pipseal::internals::engine::command::Command;
use pipseal::internals::engine::command::follow::Situation;
use pipseal::internals::engine::games;
use pipseal::internals::engine::notation::Span;
use pipseal::internals::engine::odds::Budget;
use pipseal::internals::engine::roll::Seeded;

fn main() {
    divan::main();
}

fn solve(bencher: Bencher, text: &str) {
    let arguments = games::Arguments::after_name(text, Span::all(text), &[]).expect("the roll is a game's");
    let (game, _) = arguments.read().expect("the roll is valid");
    bencher.bench(|| game.solve(None, &Budget::unlimited()).expect("the budget has no limit"));
}

#[divan::bench(args = ["pf2 +7 dc 18", "coc 45 b1", "v5 7 h2 dc 3", "cod 6", "sw d8+1", "genesys 2a 1p 2d 1s"])]
fn typical(bencher: Bencher, text: &str) {
    solve(bencher, text);
}

#[divan::bench(
    sample_count = 20,
    args = ["v5 30 h5 dc 8", "wod 30", "cod 30 8-again rote", "sr 30", "alien 20 s10", "genesys 2a 5p 2b 2d 3c 1s"],
)]
fn largest_at_a_table(bencher: Bencher, text: &str) {
    solve(bencher, text);
}

#[divan::bench(
    sample_count = 20,
    args = [
        "coc 45 p3",
        "v5 50 h25",
        "wod 50",
        "cod 50 8-again rote",
        "sw d4-50 dc 50",
        "sw d12-50 dc 50",
        "blades 50",
        "sr 50",
        "alien 25 s25",
        "genesys 15p 15c",
    ],
)]
fn largest_allowed(bencher: Bencher, text: &str) {
    solve(bencher, text);
}

/// Each game's typical roll.
#[divan::bench(sample_count = 10, args = examples())]
fn every_game(bencher: Bencher, text: &str) {
    solve(bencher, text);
}

fn examples() -> Vec<String> {
    games::catalog::all().filter(|game| !game.is_shorthand()).map(|game| game.about.examples[0].clone()).collect()
}

/// Each run has another difficulty and other dice, so that its odds are not in the cache.
#[divan::bench(sample_count = 20)]
fn best_three_of_fifteen(bencher: Bencher) {
    let runs = AtomicUsize::new(0);
    let roll = || {
        let run = runs.fetch_add(1, Ordering::Relaxed);
        let command = Command::read(&format!("v5 15 dc {}", 5 + run % 10)).expect("the roll is valid");
        let throws = command.roll(&mut Seeded::new(run as u32)).expect("the dice do not explode");
        (command, throws)
    };
    bencher.with_inputs(roll).bench_refs(|(command, throws)| {
        let situation = Situation::new(command, throws, None).expect("it is one small roll");
        situation.best_pick(&situation.offers[0], &Budget::unlimited()).expect("the budget has no limit")
    });
}

/// A roll loads only the file that it names, so this is all that games add to the start of `pipseal roll`.
#[divan::bench(args = ["pbta", "v5", "genesys"])]
fn load_one(bencher: Bencher, key: &str) {
    let source = games::catalog::named(key).expect("the game is built in").source.to_string();
    // Each copy differs, so that none is found in the cache.
    let copies = AtomicUsize::new(0);
    let copy = || format!("{source}# {}", copies.fetch_add(1, Ordering::Relaxed));
    bencher.with_inputs(copy).bench_refs(|source| games::uploads::load(source).expect("the file is sound"));
}

#[divan::bench(args = ["1d20+5", "adv 1d20+5", "coc 60"])]
fn names_game(text: &str) -> bool {
    games::names_game(black_box(text), &[])
}
