//! A page of the log.

use super::card::dotted;
use super::markup::shorten;
use super::text::{bold, code, joined, link, mention, moment, phrases, small, text, typed};
use super::{Action, Card, HistoryQuery, Locale, Text, dice, follow_ups, rich, roll, t};
use crate::app::{Delivery, History, Logged, Roll, ServerId};

/// As many as fit a card at their longest.
pub const PAGE: usize = 8;

pub fn card(locale: Locale, history: &History, query: &HistoryQuery) -> Card {
    let session = query.session.map(|session| t!(locale, "session-number", session = session));
    let search = query.search.as_ref().map(|search| t!(locale, "history-search", words = search));
    let mut card =
        Card { header: dotted([history.name.clone(), session, search]), ..Card::titled(t!(locale, "history-title")) };
    card.lines = history.rolls.iter().map(|logged| entry(locale, logged, history.guild)).collect();
    card.lines.extend(history.rolls.is_empty().then(|| t!(locale, "history-empty")));
    for (label, page) in [("button-newer", history.newer), ("button-older", history.older)] {
        if let Some(page) = page {
            card = card.with_button(t!(locale, label), Action::History(query.clone(), page));
        }
    }
    card
}

/// The roller's name as it was, or else a mention, which Discord fills in without a ping.
pub fn roller(locale: Locale, logged: &Logged) -> Text {
    let name = logged.roll.as_ref().and_then(roll::roller).as_deref().map(typed);
    name.or(logged.user.map(mention)).unwrap_or_else(|| rich!(locale, "erased-player"))
}

/// The notation, and the dice if they are few.
pub fn brief(locale: Locale, roll: &Roll) -> Text {
    notation_and_dice(locale, roll, 1)
}

fn notation_and_dice(locale: Locale, roll: &Roll, room: usize) -> Text {
    if let Some((_, n)) = roll.command.deck() {
        return t!(locale, "told-drawn", n = n).into();
    }
    let notation = code(shorten(&roll.command.usual(), 60 * room));
    if roll.dice_count() > 35 * room || roll.command.parts.iter().any(|part| part.has_word_faces()) {
        return notation;
    }
    let throws = roll.each_throw().take(20 * room);
    let dice = joined(throws.map(|(part, throw)| dice::dice(locale, &part.recipe, throw)), "; ");
    if dice.length() <= 70 * room { text![notation, " ", dice] } else { notation }
}

fn entry(locale: Locale, logged: &Logged, guild: Option<ServerId>) -> Text {
    let stamp = logged.stamp;
    let number = match logged.delivery {
        Delivery::Message(message) => {
            let guild = guild.map_or_else(|| "@me".to_owned(), |guild| guild.to_string());
            link(format!("#{}", stamp.n), format!("https://discord.com/channels/{guild}/{}/{message}", logged.channel))
        }
        _ => typed(&format!("#{}", stamp.n)),
    };
    let undelivered = (logged.delivery == Delivery::Failed).then(|| t!(locale, "history-undelivered"));
    let session = text![t!(locale, "history-session", session = stamp.session), " ", number];
    let place = small(phrases![moment(logged.at), session, undelivered]);
    let Some(roll) = &logged.roll else {
        return text![phrases![bold(t!(locale, "history-hidden")), roller(locale, logged)], "\n", place];
    };
    text![described(locale, logged, roll, 1), "\n", place]
}

/// The result, who rolled and why, and then the dice. `room` is 1 on a page of history, and more where more fits.
pub fn described(locale: Locale, logged: &Logged, roll: &Roll, room: usize) -> Text {
    let labels = roll.command.parts.iter().filter_map(|part| part.label.as_deref());
    let mut labels: Vec<_> = roll::unspoken_macros(roll).chain(labels).collect();
    labels.dedup();
    let heading = phrases![
        text![(!logged.is_public).then_some("🔒 "), roll::headline(locale, roll, 60 * room)],
        roller(locale, logged),
        typed(&shorten(&labels.join(", "), 50 * room)),
        roll.again.then(|| t!(locale, "repeat")),
        follow_ups::origin(locale, roll).map(|origin| typed(&shorten(&origin, 40 * room))),
    ];
    text![heading, "\n", notation_and_dice(locale, roll, room)]
}
