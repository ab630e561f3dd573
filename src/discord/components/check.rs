//! The buttons under `/check`, and its form.

use serenity::all::ButtonStyle;

use super::panels::ShortEdge;
use super::{Blank, Component, Pair, Source};
use crate::app::{Answer, Denial, GroupCheck, Refusal, RequestId};
use crate::discord::exchange::{Exchange, Mode};
use crate::engine::notation::Edge;
use crate::view::checks;

/// The button of the first release, which never asks for a bonus.
pub struct RollAtOnce;

impl Component for RollAtOnce {
    const NAME: &str = "check";
    const MAKES_ROLL: bool = true;
    type State = RequestId;

    async fn press(exchange: &Exchange, source: Source, check: RequestId) {
        answer(exchange, &source, check, Answer::default()).await;
    }
}

/// Makes the presser's one roll, or asks for the entry that they lack.
pub struct Roll<const HAS_EDGE: bool>;

impl<const HAS_EDGE: bool> Component for Roll<HAS_EDGE> {
    const NAME: &'static str = if HAS_EDGE { "answer-edge" } else { "answer" };
    const STYLE: ButtonStyle = if HAS_EDGE { ButtonStyle::Secondary } else { ButtonStyle::Primary };
    const MAKES_ROLL: bool = true;
    type State = Pair<RequestId, Blank<ShortEdge>>;

    async fn press(exchange: &Exchange, source: Source, Pair(check, Blank(edge)): Self::State) {
        let edge = edge.map(|ShortEdge(edge)| edge);
        match exchange.app().missing_skill(&exchange.caller, check).await {
            Ok(None) => answer(exchange, &source, check, Answer { own: None, additions: edge.map(Edge::word) }).await,
            missing => ask(exchange, check, missing, edge).await,
        }
    }
}

/// Opens the form, for a bonus or a rider.
pub struct Ask;

impl Component for Ask {
    const NAME: &str = "ask-answer";
    type State = RequestId;

    async fn press(exchange: &Exchange, _: Source, check: RequestId) {
        ask(exchange, check, exchange.app().missing_skill(&exchange.caller, check).await, None).await;
    }
}

async fn ask(exchange: &Exchange, check: RequestId, missing: Result<Option<String>, Refusal>, edge: Option<Edge>) {
    exchange.ask(missing.map(|skill| checks::form(exchange.locale, check, skill.as_deref(), edge))).await;
}

/// The form.
pub struct RollWith;

impl Component for RollWith {
    const NAME: &str = "answer-with";
    const MAKES_ROLL: bool = true;
    type State = RequestId;

    async fn press(exchange: &Exchange, source: Source, check: RequestId) {
        answer(exchange, &source, check, Answer { own: source.filled(0), additions: source.filled(1) }).await;
    }
}

/// Shows the presser those rolls of a hidden check that they may see.
pub struct View;

impl Component for View {
    const NAME: &str = "view-check";
    type State = RequestId;

    async fn press(exchange: &Exchange, _: Source, check: RequestId) {
        let work =
            async { Ok(checks::viewed(exchange.locale, &exchange.app().view_check(&exchange.caller, check).await?)) };
        exchange.answer(Mode::Private, work).await;
    }
}

/// Rolls, and adds the roll to the card.
async fn answer(exchange: &Exchange, source: &Source, check: RequestId, answer: Answer<'_>) {
    // Taken within the work, so that a long wait is deferred, and held until the update has been sent.
    let mut lock = None;
    let mut unshown = Vec::new();
    let work = async {
        lock = Some(exchange.bot.message_locks.lock(source.id).await);
        let check = roll_or_catch_up(exchange, check, answer).await?;
        unshown = check.unshown().map(|logged| logged.request).collect();
        Ok(checks::card(source.language, &check))
    };
    let Some(message) = exchange.answer_roll(source.update(), work).await else { return };
    // The card now also shows the rolls whose own updates failed.
    for request in unshown.into_iter().filter(|&request| request != exchange.caller.request) {
        exchange.app().note_delivery(request, Some(message)).await;
    }
}

/// A player whose roll never reached the card will press again. That press updates the card, and rolls nothing.
async fn roll_or_catch_up(exchange: &Exchange, check: RequestId, answer: Answer<'_>) -> Result<GroupCheck, Refusal> {
    match exchange.app().answer_check(&exchange.caller, check, answer).await {
        Err(refusal @ Refusal::Denied(Denial::AlreadyRolled)) => {
            exchange.app().check_behind_on(&exchange.caller, check).await?.ok_or(refusal)
        }
        result => result,
    }
}
