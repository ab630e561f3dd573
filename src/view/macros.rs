//! Saved rolls.

use super::markup::shorten;
use super::text::{code, small, typed};
use super::{Action, Button, Card, Locale, rich, t};
use crate::app::Macro;
use crate::engine::command::{Command, Meaning};

const PAGE: usize = 12;

pub fn saved(locale: Locale, saved: &Macro, meaning: &Meaning, replaced: bool) -> Card {
    let (dice, usage) = match meaning {
        Meaning::Number(number) => (code(number), "macro-use-number"),
        Meaning::Rider => (code(&saved.text), "macro-use-rider"),
        Meaning::Roll(command) => {
            (code(command.usual()), if saved.personal { "macro-use" } else { "macro-use-campaign" })
        }
    };
    let id = if replaced { "macro-replaced" } else { "macro-saved" };
    let mut card = Card::saying(rich!(locale, id, name = typed(&saved.name), dice = dice));
    card.lines.push(rich!(locale, usage, name = typed(&saved.name)));
    if matches!(meaning, Meaning::Roll(command) if command.as_attack().is_some()) {
        offer_attacks(locale, &mut card, &[&saved.name]);
    }
    card
}

/// `names` are of macros that roll to hit and then roll damage.
pub(super) fn offer_attacks(locale: Locale, card: &mut Card, names: &[&str]) {
    card.lines.extend((!names.is_empty()).then(|| small(t!(locale, "macro-attack-offer"))));
    for &name in names {
        let label = t!(locale, "button-make-attack", name = name);
        card.buttons.push(Button::naming(&label, Action::MakeAttack(name.to_owned())));
    }
}

/// Shows the old text, so that the change can be undone.
pub fn made_attack(locale: Locale, before: &Macro, after: &Macro) -> Card {
    Card::saying(rich!(
        locale,
        "macro-made-attack",
        name = typed(&after.name),
        dice = code(&after.text),
        before = code(&before.text)
    ))
}

/// Shows the text, so that a slip can be undone.
pub fn deleted(locale: Locale, deleted: &Macro) -> Card {
    Card::saying(rich!(locale, "macro-deleted", name = typed(&deleted.name), dice = code(&deleted.text)))
}

pub fn list(locale: Locale, macros: &[Macro], page: usize) -> Card {
    let mut card = Card::titled(t!(locale, "macros-title"));
    let shown = card.paged(locale, macros, PAGE, page, |page| Action::Macros { page });
    let line = |saved: &Macro| {
        let is_overridden = macros.iter().any(|other| other.personal && other.key == saved.key);
        let id = match (saved.personal, is_overridden) {
            (true, _) => "macro-line",
            (false, false) => "macro-line-campaign",
            (false, true) => "macro-line-overridden",
        };
        rich!(locale, id, name = typed(&saved.name), dice = code(shorten(&saved.text, 200)))
    };
    card.lines = shown.iter().map(line).collect();
    card.lines.extend(macros.is_empty().then(|| rich!(locale, "macros-empty")));
    let is_old_attack = |saved: &&Macro| Command::read(&saved.text).is_ok_and(|command| command.as_attack().is_some());
    let mut names: Vec<_> = shown.iter().filter(is_old_attack).map(|saved| saved.name.as_str()).collect();
    // No two buttons may have the same id.
    names.sort_unstable();
    names.dedup();
    offer_attacks(locale, &mut card, &names);
    card
}
