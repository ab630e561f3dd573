//! Two rolls side by side. Two checks are compared by their chances to pass, and any others by their totals.

use std::cmp::Ordering;

use super::figures;
use crate::app::{Overview, Stats, compare};
use crate::engine::odds::Versus;
use crate::view::text::{bold, text};
use crate::view::{Card, Lines, Locale, Text, hints, rich, t};

pub(super) fn card(locale: Locale, stats: &Stats, rival: &Overview, totals: Option<&Versus>) -> Card {
    let title = match (stats.rival_checks(), totals) {
        (Some([first, second]), _) => verdict(locale, "versus-checks", compare(first, second)),
        (None, Some(totals)) => verdict(locale, "versus-totals", compare(&totals.win, &totals.lose)),
        (None, None) => t!(locale, "odds-too-costly"),
    };
    let mut card = Card::titled(title);
    let are_checks = stats.rival_checks().is_some();
    for (name, roll) in [("versus-first", &stats.main), ("versus-second", rival)] {
        card.lines.gap();
        card.lines.push(text![bold(t!(locale, name)), " ", figures::reading(locale, roll)]);
        card.lines.extend(hints::lines(locale, &roll.part));
        card.lines.extend(to_pass(locale, roll));
        // The worse check can have the higher totals, so those would only mislead.
        card.lines.extend((!are_checks).then(|| figures::spread(locale, &roll.summary)));
    }
    if let Some(totals) = totals.filter(|_| !are_checks) {
        card.lines.gap();
        card.lines.extend(higher(locale, totals));
    }
    if let Some((total, chances)) = &stats.marked {
        card.lines.gap();
        card.lines.push(bold(t!(locale, "versus-first")));
        card.lines.extend(figures::marked(locale, *total, chances.as_ref()));
    }
    card
}

/// What the first view leaves out: the totals of two checks, and the rest of the first roll's figures.
pub(super) fn add_details(locale: Locale, lines: &mut Lines, stats: &Stats) {
    let Some((rival, totals)) = &stats.rival else { return };
    if stats.rival_checks().is_some() {
        lines.gap();
        for roll in [&stats.main, rival] {
            lines.extend([figures::reading(locale, roll), figures::spread(locale, &roll.summary)]);
        }
        lines.extend(totals.iter().flat_map(|totals| higher(locale, totals)));
    }
    lines.gap();
    lines.push(figures::reading(locale, &stats.main));
    lines.extend(figures::outcomes(locale, stats));
    lines.extend(figures::likely(locale, stats));
}

/// The message `id` itself is for figures that are too close to tell apart.
pub(super) fn verdict(locale: Locale, id: &str, order: Option<Ordering>) -> String {
    let which = match order {
        Some(Ordering::Greater) => "first",
        Some(Ordering::Less) => "second",
        Some(Ordering::Equal) => "level",
        None => return t!(locale, id),
    };
    t!(locale, &format!("{id}.{which}"))
}

fn to_pass(locale: Locale, roll: &Overview) -> Option<Text> {
    let chance = locale.chance_with_fraction(roll.chance_to_pass.as_ref()?);
    Some(rich!(locale, "versus-to-pass", chance = chance))
}

fn higher(locale: Locale, totals: &Versus) -> [Text; 3] {
    [("versus-win", &totals.win), ("versus-tie", &totals.tie), ("versus-lose", &totals.lose)]
        .map(|(id, chance)| rich!(locale, id, chance = locale.chance_with_fraction(chance)))
}
