//! The latest cards that offer a follow-up, and the means to edit them.
//!
//! A press on the private card of choices can change only that card. The roll's own is changed with the token that
//! sent it, which works wherever the bot does. It lasts 15 minutes and is never stored, so this is best effort.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::transport::interaction::Ticket;
use crate::app::{MessageId, RequestId};
use crate::view::{Action, Card};

/// A little under the life of a token.
const KEPT_FOR: Duration = Duration::from_secs(14 * 60);
/// They take about 2 MB.
const MOST: usize = 5_000;

pub struct OpenCard {
    pub roll: RequestId,
    pub ticket: Ticket,
    /// `None` for the first answer to its interaction.
    pub message: Option<MessageId>,
    pub has_roll_again: bool,
}

impl OpenCard {
    /// `None` unless the card is that of a roll which can be followed up.
    pub fn of(card: &Card, ticket: &Ticket) -> Option<Self> {
        let mut actions = card.buttons.iter().map(|button| &button.action);
        let has_roll_again = actions.clone().any(|action| matches!(action, Action::Again(_)));
        let roll = actions.find_map(|action| match action {
            Action::Pick { topic, is_on_card: true, .. } => Some(topic.request),
            _ => None,
        })?;
        Some(Self { roll, ticket: ticket.clone(), message: None, has_roll_again })
    }
}

/// The oldest come first.
#[derive(Default)]
pub struct OpenCards(Mutex<VecDeque<OpenCard>>);

impl OpenCards {
    pub fn keep(&self, card: Option<OpenCard>) {
        let Some(card) = card else { return };
        let mut cards = self.unexpired();
        if cards.len() == MOST {
            cards.pop_front();
        }
        cards.push_back(card);
    }

    /// The latest card of this roll. A hidden roll has one for each time that it was viewed or revealed.
    pub fn take(&self, roll: RequestId) -> Option<OpenCard> {
        let mut cards = self.unexpired();
        let place = cards.iter().rposition(|card| card.roll == roll)?;
        cards.remove(place)
    }

    fn unexpired(&self) -> MutexGuard<'_, VecDeque<OpenCard>> {
        let mut cards = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        while cards.front().is_some_and(|card| card.ticket.received.elapsed() > KEPT_FOR) {
            cards.pop_front();
        }
        cards
    }
}
