//! What every file in `games/` must have.

use std::collections::BTreeSet;

use super::assert_up_to_date;
use crate::engine::command::Command;
use crate::engine::games::{Inspection, catalog, load};
use crate::engine::roll::Outcome;
use crate::engine::wording::Phrase;

#[test]
fn every_file_loads_and_its_cases_reach_every_outcome() {
    for source in catalog::sources() {
        let definition = load::built_in(source).unwrap_or_else(|flaw| panic!("{flaw:?} in\n{source}"));
        if !definition.is_shorthand() {
            // As a GM's copy of it would be, which also holds its names apart from notation.
            let inspection = Inspection::of_upload(source).unwrap_or_else(|flaw| panic!("{definition:?}: {flaw:?}"));
            assert_eq!(inspection.uncovered, [], "{definition:?}");
            assert!(inspection.cases > 0, "{definition:?}");
        }
    }
}

#[test]
fn each_name_has_one_game_and_each_file_is_called_by_its_key() {
    let mut names = BTreeSet::new();
    for game in catalog::all() {
        assert!(game.names().all(|name| names.insert(name.to_owned())), "{game:?}");
        let path = format!("{}/games/{}.toml", env!("CARGO_MANIFEST_DIR"), game.about.key);
        assert_eq!(std::fs::read_to_string(path).ok().as_deref(), Some(&*game.source), "{game:?}");
    }
    assert_eq!(names, catalog::names().map(String::from).collect());
}

#[test]
fn every_text_is_in_the_finished_languages() {
    let is_in_all = |phrase: &Phrase| {
        let languages: BTreeSet<_> = phrase.versions().map(|(language, _)| language).collect();
        languages.contains("") || ["en", "fr", "de", "es", "pt"].iter().all(|tag| languages.contains(tag))
    };
    for game in catalog::all() {
        let about = &game.about;
        let pools = game.pools.iter().filter_map(|pool| pool.name.as_ref());
        let details = game.details.iter().map(|detail| &detail.text);
        let texts = [&about.title, &about.usage, about.notes.as_ref().expect(&about.key)];
        assert!(texts.into_iter().chain(&game.total_text).chain(pools).chain(details).all(is_in_all), "{game:?}");
        for outcome in game.outcomes() {
            let is_stock = Outcome::STOCK.iter().any(|stock| stock.key == outcome.key);
            assert!(game.outcome_name(outcome).map_or(is_stock, is_in_all), "{game:?}: {}", outcome.key);
        }
    }
}

#[test]
fn each_usage_begins_with_a_roll_that_is_the_same_in_every_language() {
    for game in catalog::all() {
        let english = Command::read(game.about.usage.get("en").split('`').nth(1).unwrap()).unwrap();
        for (_, usage) in game.about.usage.versions() {
            let command = Command::read(usage.split('`').nth(1).expect(usage)).expect(usage);
            assert_eq!(command.parts[0].label, None, "{usage}");
            assert_eq!(command.to_string(), english.to_string(), "{usage}");
        }
    }
}

#[test]
fn the_table_in_the_docs_is_that_of_the_files() {
    const HEADING: &str = "| game | type | rules | outcomes |\n|---|---|---|---|\n";
    let mut games: Vec<_> = catalog::all().collect();
    games.sort_by_key(|game| game.about.title.get("en").to_lowercase());
    let rows = games.iter().map(|game| {
        let about = &game.about;
        let examples: Vec<_> = about.examples.iter().take(3).map(|example| format!("`{example}`")).collect();
        let outcomes: Vec<_> = game.outcomes().iter().map(|outcome| format!("`{}`", outcome.key)).collect();
        let notes = about.notes.as_ref().unwrap().get("en").replace('\n', " ");
        let title = format!("[{}](../games/{}.toml)", about.title.get("en"), about.key);
        format!("| {title} | {} | {notes} | {} |\n", examples.join(", "), outcomes.join(" "))
    });
    assert_up_to_date("docs/games.md", |page| {
        let (before, table) = page.split_once(HEADING).unwrap();
        let after = table.split_inclusive('\n').skip_while(|line| line.starts_with('|'));
        [before, HEADING].concat() + &rows.collect::<String>() + &after.collect::<String>()
    });
}
