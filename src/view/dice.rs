//! The dice of one throw, each marked with what happened to it, and the words for its result.

use super::text::{bold, code, joined, struck, text, typed};
use super::{Locale, Text, games, t};
use crate::engine::command::{Part, Recipe};
use crate::engine::notation::{Edge, Piece};
use crate::engine::roll::{DieRoll, Fate, Item, Mark, Outcome, Role, Throw, Tone};

pub fn dice(locale: Locale, recipe: &Recipe, throw: &Throw) -> Text {
    written(locale, recipe.layout(throw), throw)
}

/// What follows the total of a throw that is part of `whole`, from its space on. A flat number is not said twice.
pub fn after_total(locale: Locale, recipe: &Recipe, throw: &Throw, whole: &Throw) -> Text {
    let mut items = recipe.layout(throw);
    if let [Item::Number(_)] | [Item::Number(_), Item::Note(_)] = items[..] {
        items.remove(0);
        return written(locale, items, whole);
    }
    text![" ", written(locale, items, whole)]
}

fn written(locale: Locale, items: Vec<Item>, whole: &Throw) -> Text {
    // Among dice that stayed from an earlier roll, the new ones are pointed out.
    let marks_new = whole.dice.iter().any(|die| die.is_held);
    let items = items.into_iter().map(|item| match item {
        Item::Dice { name: Some(name), setup, chains, .. } => {
            text![typed(name.get(locale.tag())), "\u{a0}", group(setup, &chains, marks_new)]
        }
        Item::Dice { name: None, setup, chains, .. } => group(setup, &chains, marks_new),
        Item::Symbol(" * ") => " × ".into(),
        Item::Symbol(" - ") => " − ".into(),
        Item::Symbol(symbol) => symbol.into(),
        Item::Number(number) => number.to_string().into(),
        Item::Check(check) => Piece::Check(check).to_string().into(),
        Item::Note(note) => text![" ‹", typed(note), "›"],
    });
    joined(items, "")
}

fn group(setup: &[DieRoll], chains: &[&[DieRoll]], marks_new: bool) -> Text {
    let is_new = |throws: &[DieRoll]| marks_new && throws.iter().any(|die| !die.is_held);
    let dice = joined(chains.iter().map(|throws| text![is_new(throws).then_some("→"), chain(throws)]), ", ");
    if setup.is_empty() {
        return text!["[", dice, "]"];
    }
    let setup = setup.iter().map(|die| struck_if_left_out(die, die.shown.to_string()));
    text!["[", joined(setup, ", "), " ⇒ ", dice, "]"]
}

fn struck_if_left_out(die: &DieRoll, face: impl Into<Text>) -> Text {
    if matches!(die.fate, Fate::Dropped | Fate::Rerolled) { struck(face) } else { face.into() }
}

/// A game's symbols may be anyone's text.
fn face(die: &DieRoll) -> Text {
    match die.symbols {
        Some(symbols) if symbols.parse::<i64>().is_err() => typed(&symbols),
        _ => die.face().into(),
    }
}

fn chain(chain: &[DieRoll]) -> Text {
    let mut text = Text::default();
    let Some((last, earlier)) = chain.split_last() else { return text };
    for die in earlier {
        text.push(match die.fate {
            Fate::Rerolled => text![struck(face(die)), "↻"],
            _ => text![struck_if_left_out(last, face(die)), "💥"],
        });
    }
    let mut shown = face(last);
    if last.value != last.shown {
        shown.push(format!("→{}", last.value));
    }
    text.push(match last.mark {
        Mark::None | Mark::Danger => struck_if_left_out(last, shown),
        Mark::Failure => text![shown, "✗"],
        Mark::Strong => bold(shown),
        Mark::Success => text![bold(shown), "✓"],
        Mark::DoubleSuccess => text![bold(shown), "✓✓"],
        Mark::Best => text![bold(shown), "✨"],
        Mark::Worst => text![bold(shown), "💀"],
    });
    if last.exploded {
        text.push_str("💥");
    }
    text
}

/// What a game says beside the total and the outcome.
pub fn details(locale: Locale, throw: &Throw) -> Vec<String> {
    throw.details.iter().map(|detail| games::filled(locale, &detail.text, &detail.numbers)).collect()
}

pub fn total(locale: Locale, recipe: &Recipe, total: i64) -> String {
    match recipe.game().and_then(|game| game.total_text.as_ref()) {
        _ if recipe.deals_damage() => t!(locale, "damage-total", total = locale.integer(total), n = total),
        Some(text) => games::filled(locale, text, &[total]),
        None if recipe.counts_successes() => t!(locale, "successes", n = total),
        None => locale.integer(total),
    }
}

pub fn outcome_name(locale: Locale, recipe: &Recipe, outcome: Outcome) -> String {
    let own = recipe.game().and_then(|game| game.outcome_name(outcome)).map(|name| name.get(locale.tag()).to_owned());
    let from_key = || outcome.key[..1].to_uppercase() + &outcome.key[1..].replace('_', " ");
    let stock = || {
        Outcome::STOCK
            .iter()
            .find(|stock| stock.key == outcome.key)
            .map(|stock| t!(locale, &format!("outcome-{}", stock.key)))
    };
    let in_role = || match recipe.first_role().filter(|_| recipe.game().is_none())? {
        Role::Save => locale.find(&format!("save-{}", outcome.key), []),
        _ => locale.find(&format!("attack-{}", outcome.key), []),
    };
    own.or_else(in_role).or_else(stock).unwrap_or_else(from_key)
}

pub fn sign(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Triumph => Some("🌟"),
        Tone::Success => Some("✅"),
        Tone::Mixed => Some("⚠️"),
        Tone::Neutral => None,
        Tone::Failure => Some("❌"),
        Tone::Disaster => Some("💀"),
    }
}

pub fn outcome(locale: Locale, recipe: &Recipe, outcome: Outcome) -> String {
    let name = outcome_name(locale, recipe, outcome);
    sign(outcome.tone).map_or(name.clone(), |sign| format!("{sign}\u{a0}{name}"))
}

pub fn game_title(locale: Locale, recipe: &Recipe) -> Option<Text> {
    recipe.game().map(|game| games::title(locale, &game.about))
}

/// How the input was read, with the advantage that was asked for in words.
pub fn notation(locale: Locale, part: &Part) -> Text {
    let edge = part.edge.map(|edge| match edge {
        Edge::Advantage => t!(locale, "read-advantage"),
        Edge::Disadvantage => t!(locale, "read-disadvantage"),
        Edge::Cancelled => t!(locale, "read-cancelled"),
    });
    let held = Some(part.recipe.held_count()).filter(|&n| n > 0).map(|n| t!(locale, "follow-held", n = n));
    text![code(part.recipe.usual()), edge.or(held).map(|remark| text![" (", remark, ")"])]
}

/// The notation, and the game that it is from.
pub fn reading(locale: Locale, part: &Part) -> Text {
    text![notation(locale, part), game_title(locale, &part.recipe).map(|title| text![" (", title, ")"])]
}
