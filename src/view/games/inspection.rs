//! What is known of a game's file, as JSON or in words.

use serde_json::{Value, json};

use super::words::{line, prose};
use crate::engine::games::{Definition, Inspection};
use crate::engine::odds::Budget;
use crate::view::text::{code, joined};
use crate::view::{Card, Locale, rich, t};

pub fn json(locale: Locale, definition: &Definition) -> Value {
    let about = &definition.about;
    let outcomes: Vec<_> = definition.outcomes().iter().map(|outcome| outcome.key.to_string()).collect();
    json!({
        "key": about.key,
        "names": definition.names().collect::<Vec<_>>(),
        "title": about.title.get(locale.tag()),
        "usage": about.usage.get(locale.tag()),
        "notes": about.notes.as_ref().map(|notes| notes.get(locale.tag())),
        "examples": about.examples,
        "outcomes": outcomes,
    })
}

/// The examples whose odds are too costly for a card.
pub fn without_odds(inspection: &Inspection) -> Vec<&str> {
    let examples = inspection.examples.iter().zip(&inspection.definition.about.examples);
    examples.filter(|(game, _)| game.totals(&Budget::card()).is_none()).map(|(_, text)| text.as_str()).collect()
}

pub fn inspection(locale: Locale, inspection: &Inspection) -> Card {
    let about = &inspection.definition.about;
    let mut card = Card::saying(line(locale, about));
    card.lines.push(rich!(locale, "game-names", names = joined(inspection.definition.names().map(code), ", ")));
    card.lines.push(prose(locale, &about.usage));
    card.lines.push(t!(locale, "game-cases", n = inspection.cases));
    if !inspection.uncovered.is_empty() {
        let keys = joined(inspection.uncovered.iter().map(|outcome| code(outcome.key)), ", ");
        card.lines.push(rich!(locale, "game-uncovered", outcomes = keys));
    }
    if !inspection.unoffered.is_empty() {
        card.lines.push(rich!(locale, "game-unoffered", keys = joined(inspection.unoffered.iter().map(code), ", ")));
    }
    card
}

pub fn inspection_json(locale: Locale, inspection: &Inspection) -> Value {
    let mut game = json(locale, &inspection.definition);
    game["cases"] = inspection.cases.into();
    game["uncovered"] = inspection.uncovered.iter().map(|outcome| outcome.key.to_string()).collect();
    game["unoffered"] = inspection.unoffered.iter().map(ToString::to_string).collect();
    game["without_odds"] = without_odds(inspection).into();
    json!({"game": game})
}
