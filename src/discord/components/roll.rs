//! The buttons under a roll, and under the stub of a hidden one.

use super::{Component, Source};
use crate::app::{Denial, Refusal, RequestId, Stats, Subject};
use crate::discord::commands;
use crate::discord::exchange::{Exchange, Mode, Sent};
use crate::engine::roll::Throw;
use crate::view::{self, Card, rich};

/// Makes the same roll for whoever presses.
pub struct Again;

impl Component for Again {
    const NAME: &str = "again";
    const MAKES_ROLL: bool = true;
    type State = RequestId;

    async fn press(exchange: &Exchange, source: Source, request: RequestId) {
        let app = exchange.app();
        let caller = &exchange.caller;
        // A private card may hold a public roll, where Discord forces every reply of the bot to be private.
        let is_private = source.is_private && app.view(caller, request).await.ok().is_none_or(|roll| roll.is_private());
        let mode = if is_private { Mode::Private } else { Mode::Public };
        let work = async {
            let shown = app.roll_again(caller, request).await?;
            commands::roll::card(exchange, shown).await
        };
        exchange.answer_roll(mode, work).await;
    }
}

/// Shows a hidden roll to a presser who may see it.
pub struct View;

impl Component for View {
    const NAME: &str = "view";
    type State = RequestId;

    async fn press(exchange: &Exchange, _: Source, request: RequestId) {
        let work = async {
            let roll = exchange.app().view(&exchange.caller, request).await?;
            exchange.roll_card(roll, view::roll::viewed).await
        };
        exchange.answer(Mode::Private, work).await;
    }
}

/// Shows a hidden roll to everyone.
pub struct Reveal;

impl Component for Reveal {
    const NAME: &str = "reveal";
    type State = RequestId;

    async fn press(exchange: &Exchange, _: Source, request: RequestId) {
        let work = async {
            let roll = exchange.app().reveal(&exchange.caller, request).await?;
            exchange.roll_card(roll, view::roll::card).await
        };
        exchange.answer(Mode::Public, work).await;
    }
}

/// Sends the presser a chart for each roll of the command.
pub struct Odds;

impl Component for Odds {
    const NAME: &str = "odds";
    type State = RequestId;

    async fn press(exchange: &Exchange, _: Source, request: RequestId) {
        // An app on a user's account may send one answer and five more messages.
        const MOST_MESSAGES: usize = 6;
        let mut others = Vec::new();
        let first = async {
            let roll = exchange.app().view(&exchange.caller, request).await?;
            // A repeated roll has no single result to mark on its chart.
            let only_throw = |mut throws: Vec<_>| throws.pop().filter(|_| throws.is_empty());
            others = roll.command.parts.into_iter().map(Subject).zip(roll.throws.into_iter().map(only_throw)).collect();
            others.retain(|(Subject(part), _)| part.oracle.is_none());
            others.first().ok_or(Denial::StaleButton)?;
            let (subject, throw) = others.remove(0);
            let mut card = odds_card(exchange, subject, throw).await?;
            if others.len() >= MOST_MESSAGES {
                card.lines.push(rich!(exchange.locale, "stats-first-rolls", n = MOST_MESSAGES));
            }
            Ok(card)
        };
        let Sent::Card(_) = exchange.answer(Mode::Private, first).await else { return };
        for (subject, throw) in others.into_iter().take(MOST_MESSAGES - 1) {
            let card = odds_card(exchange, subject, throw).await;
            exchange.follow_up(card.unwrap_or_else(|refusal| view::errors::card(exchange.locale, &refusal))).await;
        }
    }
}

async fn odds_card(exchange: &Exchange, subject: Subject, throw: Option<Throw>) -> Result<Card, Refusal> {
    let locale = exchange.locale;
    let file_limit = exchange.file_limit;
    let work = exchange.heavy(move |app, _| async move {
        let stats = Stats::new(subject, throw.as_ref().map(|throw| throw.total), None, app.allowance)?;
        let stats = Stats { rolled: throw.and_then(|throw| throw.outcome), ..stats };
        view::stats::illustrated(locale, &stats, file_limit)
    });
    work.await
}
