//! A call for a roll, with the table of those who have answered.

use super::card::dotted;
use super::text::{bold, heading, phrases, small, typed};
use super::{Action, Button, Card, Field, Form, Lines, Locale, Text, dice, history, panels, rich, roll, t};
use crate::app::{GroupCheck, Logged, RequestId, Visibility};
use crate::engine::notation::Edge;
use crate::engine::odds::Budget;

/// The channel's card.
pub fn card(locale: Locale, check: &GroupCheck) -> Card {
    let request = check.request;
    let mut card = viewed(locale, check).with_button(t!(locale, "button-roll"), Action::AnswerCheck(request, None));
    let edges = [Edge::Advantage, Edge::Disadvantage].into_iter().filter(|&edge| check.part.takes(edge));
    card.buttons.extend(edges.map(|edge| Button {
        label: panels::edge_name(locale, edge),
        action: Action::AnswerCheck(request, Some(edge)),
    }));
    card = card.with_button(t!(locale, "button-with"), Action::AskAnswer(request));
    if check.visibility != Visibility::Public {
        card = card.with_button(t!(locale, "button-view"), Action::ViewCheck(request));
    } else if check.has_fight && !check.rolls.is_empty() {
        card = card.with_button(t!(locale, "button-apply-check"), Action::ApplyCheck(request));
    }
    card
}

/// With no buttons, and with as much of a hidden check as its reader was given.
pub fn viewed(locale: Locale, check: &GroupCheck) -> Card {
    let header = dotted([check.skill.as_deref(), check.part.label.as_deref()]);
    let mut card = Card { header, ..Card::titled(t!(locale, "check-title")) };
    let reading = dice::reading(locale, &check.part);
    card.lines.push(match &check.skill {
        Some(skill) => rich!(locale, "check-call-skill", reading = reading, skill = typed(skill)),
        None => rich!(locale, "check-call", reading = reading),
    });
    match check.visibility {
        Visibility::Public => {}
        Visibility::Gm => card.lines.push(t!(locale, "check-gm")),
        Visibility::Blind => card.lines.push(t!(locale, "check-blind")),
    }
    if let Some(damage) = &check.damage {
        write_damage(locale, &mut card.lines, damage);
    }
    card.lines.extend(tally(locale, check));
    let budget = Budget::instant();
    for (logged, name) in check.rolls.iter().zip(&check.names) {
        let Some(roll) = &logged.roll else {
            let name = name.as_deref().map_or_else(|| history::roller(locale, logged), typed);
            card.lines.push(bold(phrases![name, t!(locale, "history-hidden")]));
            card.lines.push(small(roll::receipt_text(logged.stamp)));
            continue;
        };
        let chance = roll.command.recipes().next().and_then(|recipe| recipe.chance_to_pass(&budget));
        let chance = chance.map(|chance| t!(locale, "chance-to-pass", chance = locale.chance(&chance)));
        let taken = check.damage_for(logged).map(|damage| t!(locale, "check-takes", n = damage));
        card.lines.push(bold(phrases![history::roller(locale, logged), roll::title(locale, roll), taken]));
        card.lines.push(history::brief(locale, roll));
        card.lines.push(small(phrases![chance, roll::receipt_text(logged.stamp)]));
    }
    card.lines
        .extend(check.damage.iter().chain(&check.rolls).filter_map(|logged| roll::seal_line(locale, logged.stamp)));
    card
}

fn write_damage(locale: Locale, lines: &mut Lines, damage: &Logged) {
    match &damage.roll {
        Some(roll) => {
            lines.push(rich!(locale, "check-damage", n = roll.throws[0][0].total.max(0)));
            lines.push(small(phrases![history::brief(locale, roll), roll::receipt_text(damage.stamp)]));
        }
        None => lines.push(small(phrases![t!(locale, "check-damage-hidden"), roll::receipt_text(damage.stamp)])),
    }
}

/// How many passed, unless some of the rolls are hidden from the reader.
fn tally(locale: Locale, check: &GroupCheck) -> Option<Text> {
    let rolls: Vec<_> = check.rolls.iter().map(|logged| logged.roll.as_ref()).collect::<Option<_>>()?;
    let outcomes: Vec<_> = rolls.iter().filter_map(|roll| roll.each_throw().next()?.1.outcome).collect();
    let passed = outcomes.iter().filter(|outcome| outcome.passes()).count();
    (!outcomes.is_empty()).then(|| heading(t!(locale, "repeats-passed", n = passed, all = outcomes.len())))
}

/// `missing` is the check's skill, if the player has no entry for it.
pub fn form(locale: Locale, request: RequestId, missing: Option<&str>, edge: Option<Edge>) -> Form {
    let example = t!(locale, "check-form.usual");
    let own = match missing {
        Some(skill) => {
            Field { is_required: true, ..Field::new(t!(locale, "check-form.skill", skill = skill), example) }
        }
        None => Field::new(t!(locale, "check-form.own"), example),
    };
    let with = Field {
        text: edge.map(|edge| panels::edge_name(locale, edge).to_lowercase()).unwrap_or_default(),
        ..Field::new(t!(locale, "check-form.with"), t!(locale, "check-form.example"))
    };
    Form { title: t!(locale, "check-form"), fields: vec![own, with], action: Action::AnswerWith(request) }
}
