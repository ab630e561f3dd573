//! Decks.

use crate::app::DeckView;
use crate::view::markup::shorten;
use crate::view::text::{bold, code, joined, small, text, typed};
use crate::view::{Card, Locale, Text, rich, t, told};

const LONGEST_CARD: usize = 80;

pub fn created(locale: Locale, deck: &DeckView) -> Card {
    let mut card = Card::saying(rich!(locale, "deck-created", name = typed(&deck.name), n = deck.size));
    card.lines.extend(deck.has_copies.then(|| t!(locale, "deck-copies")));
    card.lines.push(rich!(locale, "deck-use"));
    card.lines.push(seal(locale, deck));
    card
}

pub fn shuffled(locale: Locale, deck: &DeckView) -> Card {
    let mut card = Card::saying(rich!(locale, "deck-shuffled", name = typed(&deck.name), n = deck.size));
    card.lines.push(seal(locale, deck));
    card
}

pub fn deleted(locale: Locale, name: &str) -> Card {
    Card::saying(rich!(locale, "deck-deleted", name = typed(name)))
}

pub fn shown(locale: Locale, deck: &DeckView) -> Card {
    let title = t!(locale, "deck-left-of", n = deck.left, size = deck.size);
    let mut card = Card { header: deck.name.clone(), ..Card::titled(title) };
    let unknown = deck.size - deck.left - deck.face_up.len() - deck.known.len();
    card.lines.extend((unknown > 0).then(|| t!(locale, "deck-face-down", n = unknown)));
    for (id, cards) in [("deck-known", &deck.known), ("deck-face-up", &deck.face_up)] {
        if !cards.is_empty() {
            card.lines.push(bold(t!(locale, id, n = cards.len())));
            card.lines.extend(listed(locale, deck, cards));
        }
    }
    card.lines.push(seal(locale, deck));
    card
}

/// A few to a line, so that a card that is too long loses only some.
fn listed(locale: Locale, deck: &DeckView, cards: &[String]) -> Vec<Text> {
    let name = |card: &String| if deck.is_stock { told::stock(locale, card) } else { shorten(card, LONGEST_CARD) };
    let counted = |same: &[String]| {
        text![told::with_emoji(&name(&same[0])), (same.len() > 1).then(|| format!("\u{a0}×{}", same.len()))]
    };
    let all: Vec<_> = cards.chunk_by(PartialEq::eq).map(counted).collect();
    all.chunks(13).map(|line| joined(line.iter().cloned(), " · ")).collect()
}

fn seal(locale: Locale, deck: &DeckView) -> Text {
    small(rich!(locale, "deck-seal", seal = code(deck.seal)))
}
