//! The odds that go on a roll's card.

use std::time::{Duration, Instant};

use crate::app::{Offered, Origin, Roll, UserId, Workers, offered};
use crate::engine::command::Recipe;
use crate::engine::command::follow::Situation;
use crate::engine::odds::{Budget, Chances, Figure};
use crate::engine::roll::Outcome;

/// How long a card waits for its odds.
const CARD_PATIENCE: Duration = Duration::from_millis(500);

/// `None` is a figure that was too costly.
#[derive(Clone, Debug, Default)]
pub struct PartOdds {
    pub mean: Option<Figure>,
    pub outcomes: Vec<(Outcome, Option<Figure>)>,
    pub to_pass: Option<Figure>,
    /// For each throw.
    pub chances: Vec<Option<Chances>>,
    /// For each throw of an oracle, the chance of each row that came up.
    pub answers: Vec<Vec<Option<Figure>>>,
    /// The follow-ups of a logged roll's game that have a button on its card.
    pub offers: Vec<Offered>,
}

impl PartOdds {
    pub fn chance_of(&self, outcome: Outcome) -> Option<&Figure> {
        self.outcomes.iter().find(|(known, _)| *known == outcome)?.1.as_ref()
    }
}

/// For each part of the roll.
pub fn card_odds(roll: &Roll, budget: &Budget) -> Vec<PartOdds> {
    with_offers(roll, odds_of_parts(roll, budget))
}

fn odds_of_parts(roll: &Roll, budget: &Budget) -> Vec<PartOdds> {
    let parts = roll.command.parts.iter().zip(&roll.throws);
    let odds = parts.map(|(part, throws)| {
        let recipe = &part.recipe;
        let chances = throws.iter().map(|throw| recipe.chances(throw.total, budget)).collect();
        let outcomes = recipe.outcomes(budget);
        PartOdds {
            chances,
            answers: part.answer_chances(budget),
            to_pass: Recipe::passing(&outcomes),
            outcomes,
            mean: recipe.mean(budget),
            offers: Vec::new(),
        }
    });
    odds.collect()
}

/// Their odds have a small budget of their own, so that the card never waits for them.
fn with_offers(roll: &Roll, mut odds: Vec<PartOdds>) -> Vec<PartOdds> {
    if let Origin::Logged(_) = roll.origin
        && roll.command.parts[0].recipe.game().is_some_and(|game| game.follow_up_keys().next().is_some())
        && let Ok(situation) = Situation::new(&roll.command, &roll.throws, None)
    {
        odds[0].offers = offered(&situation, |offer| offer.is_on_card, &Budget::instant());
    }
    odds
}

impl Workers {
    /// Cached and cheap odds are worked out on the spot, and others on a worker. The card is never late for them.
    pub async fn card_odds(&self, user: UserId, roll: &Roll) -> Vec<PartOdds> {
        with_offers(roll, self.odds_of_parts(user, roll).await)
    }

    async fn odds_of_parts(&self, user: UserId, roll: &Roll) -> Vec<PartOdds> {
        let deadline = Instant::now() + CARD_PATIENCE;
        let instant = Budget::instant();
        let at_once = odds_of_parts(roll, &instant);
        if !instant.ran_out() {
            return at_once;
        }
        let roll = roll.clone();
        let work =
            self.cards.run(user, async move { Ok(odds_of_parts(&roll, &Budget::card().with_deadline(deadline))) });
        let grace = deadline + CARD_PATIENCE / 5;
        tokio::time::timeout_at(grace.into(), work).await.ok().and_then(Result::ok).unwrap_or(at_once)
    }
}
