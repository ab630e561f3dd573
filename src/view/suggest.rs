//! The choices offered while dice are typed.

use std::sync::Arc;

use super::card::dotted;
use super::markup::{length, one_line, shorten};
use super::{Locale, errors, stats, t};
use crate::app::{Preview, Suggestions};
use crate::engine::games::Definition;

/// Stands between a choice's value and what is only for show, as Discord may send back the whole name.
const SEPARATOR: &str = " ⟶ ";
const LONGEST: usize = 100;
const MOST: usize = 25;

/// What was typed, without what a choice's name added to it.
pub fn without_note(typed: &str) -> &str {
    typed.split_once(SEPARATOR.trim()).map_or(typed, |(value, _)| value.trim_end())
}

/// Names with their values. There are none for a text too long to be offered whole, as any choice would replace it.
pub fn choices(locale: Locale, typed: &str, suggestions: &Suggestions) -> Vec<(String, String)> {
    if length(typed) > LONGEST {
        return Vec::new();
    }
    let names = suggestions.names.iter().map(|(name, text)| (name.as_str(), text.clone())).take(MOST - 10);
    let endings = suggestions.endings.iter().map(|(text, preview)| (text.as_str(), describe(locale, preview)));
    let macros: Vec<_> = names.chain(endings).collect();
    let first = suggestions.preview.as_ref().and_then(|preview| match preview {
        Ok(preview) => Some((typed, describe(locale, preview))),
        // Half of a name is no mistake.
        Err(_) if !macros.is_empty() => None,
        Err(refusal) => Some((typed, format!("⚠ {}", errors::cause(locale, refusal).plain()))),
    });
    let recent = suggestions.recent.iter().map(|text| (text.as_str(), t!(locale, "suggest-recent")));
    let games = suggestions
        .games
        .iter()
        .map(|game| (game.about.examples[0].as_str(), game.about.title.get(locale.tag()).to_owned()));
    let mut choices: Vec<(String, String)> = Vec::new();
    for (value, note) in first.into_iter().chain(macros).chain(recent).chain(games) {
        if length(value) <= LONGEST && choices.len() < MOST && choices.iter().all(|(_, offered)| offered != value) {
            let has_room = length(value) + length(SEPARATOR) + 5 <= LONGEST;
            let name = if has_room {
                shorten(&format!("{value}{SEPARATOR}{}", one_line(&note)), LONGEST)
            } else {
                value.to_owned()
            };
            choices.push((name, value.to_owned()));
        }
    }
    choices
}

/// Each as its key and its title.
pub fn games(locale: Locale, games: Vec<Arc<Definition>>) -> Vec<(String, String)> {
    let choice = |game: Arc<Definition>| {
        let name = format!("{}{SEPARATOR}{}", game.about.key, one_line(game.about.title.get(locale.tag())));
        (shorten(&name, LONGEST), game.about.key.clone())
    };
    games.into_iter().take(MOST).map(choice).collect()
}

fn describe(locale: Locale, preview: &Preview) -> String {
    if preview.command.is_told() {
        return preview.command.usual();
    }
    let range = preview.bounds.map(|bounds| stats::range(locale, bounds.low, bounds.high));
    let mean = preview.mean.as_ref().map(|mean| t!(locale, "average", mean = locale.figure(mean)));
    let is_one_roll = preview.command.parts.len() == 1;
    dotted([Some(preview.command.to_string()), range.filter(|_| is_one_roll), mean.filter(|_| is_one_roll)])
}
