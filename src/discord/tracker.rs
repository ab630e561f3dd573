//! Keeps one card of a channel's fight, at the bottom of the channel. Each new one cuts the last down to its news.

use super::exchange::{Exchange, Mode};
use crate::app::{MessageId, Refusal, Tracker, Turn};
use crate::view::{Card, combat, t};

/// Posts the fight as `change` leaves it.
///
/// Anyone can read the options of a command that is answered in public. So one that names hidden hit points is
/// answered in private, with the numbers that its user may know, and the channel's card follows.
pub async fn post(exchange: &Exchange, mode: Mode, change: impl Future<Output = Result<Tracker, Refusal>> + Send) {
    let mut card = None;
    let work = async {
        let public = combat::card(exchange.locale, &change.await?);
        if mode == Mode::Public {
            return Ok(public);
        }
        card = Some(public);
        health(exchange).await
    };
    let message = if mode == Mode::Public {
        exchange.answer_roll(mode, work).await
    } else {
        exchange.answer(mode, work).await;
        let Some(card) = card else { return };
        exchange.post_roll(Ok(card)).await
    };
    if let Some(message) = message {
        take_over(exchange, message).await;
    }
}

async fn take_over(exchange: &Exchange, message: MessageId) {
    match exchange.app().move_tracker(&exchange.caller, message).await {
        Ok(Some(earlier)) => exchange.strip(earlier).await,
        Ok(None) => {}
        Err(refusal) => tracing::warn!("the card of a fight was not noted: {}", refusal.fault().unwrap_or_default()),
    }
}

pub async fn health(exchange: &Exchange) -> Result<Card, Refusal> {
    Ok(combat::health(exchange.locale, &exchange.app().combat_in_full(&exchange.caller).await?))
}

/// Ends the fight, unless it has moved on `from` that turn.
pub async fn clear(exchange: &Exchange, from: Option<Turn>) {
    let mut last = None;
    let work = async {
        last = exchange.app().clear_combat(&exchange.caller, from).await?;
        Ok(Card::saying(t!(exchange.locale, "initiative-cleared")))
    };
    exchange.answer(Mode::Public, work).await;
    if let Some(last) = last {
        exchange.strip(last).await;
    }
}
