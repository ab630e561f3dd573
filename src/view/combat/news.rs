//! What has just happened in a fight, with the dice and receipt of any roll that it took.

use super::hit_points;
use crate::app::{Combat, HealthChange, News, Roll, UserId};
use crate::view::text::{bold, joined, mention, phrases, small, text, typed};
use crate::view::{Card, Locale, Text, dice, history, rich, roll, t};

/// Never empty, as it is all that is left of an old card.
pub fn content(locale: Locale, combat: &Combat, news: &[News]) -> Text {
    let is_gathering = news.iter().all(|news| matches!(news, News::Joined(..)));
    let heading = match combat.round {
        0 if is_gathering => Some(bold(t!(locale, "initiative-call"))),
        _ if news.is_empty() => Some(turn(locale, combat, None)),
        _ => None,
    };
    let seals = news.iter().filter_map(|news| roll::seal_line(locale, news.roll()?.stamp()?));
    let seals: Vec<_> = seals.collect();
    let mut lines: Vec<_> = news.iter().flat_map(|news| lines(locale, combat, news)).collect();
    // The newest matter most, and the log has the rest.
    let room = Card::CONTENT_LIMIT - 500;
    let mut used = 0;
    let fitting = lines.iter().rev().take_while(|line| {
        used += line.length() + 1;
        used <= room
    });
    let left_out = lines.len() - fitting.count();
    lines.splice(..left_out, (left_out > 0).then(|| small(rich!(locale, "combat-more-news"))));
    joined(heading.into_iter().chain(lines).chain(seals), "\n")
}

fn lines(locale: Locale, combat: &Combat, news: &News) -> Vec<Text> {
    let line = match news {
        News::Joined(roll, names) => return joins(locale, roll, names),
        News::Health(change) => {
            let roll = change
                .roll
                .as_deref()
                .map(|roll| small(phrases![history::brief(locale, roll), roll.stamp().map(roll::receipt_text)]));
            return [health(locale, change)].into_iter().chain(roll).collect();
        }
        News::UnderWay => rich!(locale, "combat-under-way"),
        News::Left(name) => rich!(locale, "combat-left", name = typed(name)),
        News::Turn(user) => turn(locale, combat, *user),
        News::Condition { name, text, rounds } => {
            rich!(locale, "condition-given", name = typed(name), text = typed(text), n = rounds.unwrap_or(0))
        }
        News::ConditionEnded { name, text } => rich!(locale, "condition-ended", name = typed(name), text = typed(text)),
    };
    vec![line]
}

fn turn(locale: Locale, combat: &Combat, user: Option<UserId>) -> Text {
    let Some(up) = combat.up() else { return bold(t!(locale, "initiative-call")) };
    phrases![
        text!["▶️ ", rich!(locale, "combat-turn", name = typed(&up.name), round = combat.round)],
        user.map(mention)
    ]
}

fn joins(locale: Locale, roll: &Roll, names: &[String]) -> Vec<Text> {
    let mut lines = Vec::new();
    for ((part, throw), name) in roll.each_throw().zip(names) {
        let reading = Some(dice::reading(locale, part)).filter(|reading| reading.length() <= 100);
        let dice = Some(dice::dice(locale, &part.recipe, throw)).filter(|dice| dice.length() <= 200);
        let total = bold(phrases![typed(name), locale.integer(throw.total)]);
        let is_last = lines.len() + 1 == names.len();
        lines.push(small(phrases![
            text![total, " ", reading, " ", dice],
            roll.stamp().map(roll::receipt_text).filter(|_| is_last)
        ]));
    }
    lines
}

fn health(locale: Locale, HealthChange { combatant, amount, is_correction, .. }: &HealthChange) -> Text {
    let name = typed(&combatant.name);
    let what = match *amount {
        Some(amount) if *is_correction => rich!(locale, "health-corrected", name = name, n = amount.unsigned_abs()),
        Some(amount) if amount > 0 => rich!(locale, "health-healed", name = name, n = amount),
        Some(amount) => rich!(locale, "health-damaged", name = name, n = amount.unsigned_abs()),
        None => bold(name),
    };
    phrases![what, hit_points(locale, combatant)]
}
