//! `/help`.

use super::{Card, Locale, games, rich, t};
use crate::engine::games::catalog;

/// The first is shown when none is asked for.
pub const TOPICS: [&str; 12] = [
    "basics",
    "notation",
    "attacks",
    "odds",
    "games",
    "hidden",
    "macros",
    "characters",
    "tables",
    "table",
    "fairness",
    "privacy",
];

pub fn card(locale: Locale, topic: &str) -> Card {
    let mut card =
        Card { footer: t!(locale, "help-footer"), ..Card::titled(t!(locale, &format!("help-{topic}.title"))) };
    card.lines.push(rich!(locale, &format!("help-{topic}")));
    if topic == "games" {
        card.lines.gap();
        card.lines.push(games::index(locale, catalog::all()));
    }
    card
}
