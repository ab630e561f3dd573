//! What each thing that can be done about a roll is worth, before it is done.

use std::sync::Arc;

use quick_cache::sync::Cache;

use crate::app::{Refusal, RequestId, Roll};
use crate::engine::command::Recipe;
use crate::engine::command::follow::{Move, Offer, Places, Situation, Step};
use crate::engine::odds::{Budget, Figure};
use crate::engine::roll::Outcome;

/// What players add most: a flat bonus, Guidance, Bardic Inspiration, and Bane.
const ADDITIONS: [(i32, Option<u32>); 8] =
    [(1, None), (2, None), (1, Some(4)), (1, Some(6)), (1, Some(8)), (1, Some(10)), (1, Some(12)), (-1, Some(4))];

/// A step, and what it is worth before it is taken.
#[derive(Clone, Debug)]
pub struct Prospect {
    pub step: Move,
    /// `None` if it is too costly.
    pub worth: Option<Worth>,
}

#[derive(Clone, Debug)]
pub enum Worth {
    ToPass(Figure),
    /// Of the total, where there is nothing to pass.
    Mean(Figure),
    /// For an attack with no armour class.
    MeanToHit(Figure),
    MeanDamage(Figure),
}

/// A game's own follow-up, with its prospect unless something is still to be picked.
pub type Offered = (Offer, Option<Prospect>);

/// What a player is making up their mind about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Topic {
    pub request: RequestId,
    /// Its place among the command's rolls, from 0, where there are several.
    pub roll: Option<usize>,
    /// Of the offer.
    pub key: String,
}

/// What they are shown.
#[derive(Clone, Debug)]
pub enum Question {
    WhichRoll(Box<Roll>),
    Choices(Box<Choices>),
}

#[derive(Clone, Debug)]
pub struct Choices {
    pub roll: Roll,
    pub topic: Topic,
    pub offer: Offer,
    pub picked: Places,
    /// Of taking the offer as it stands. `None` while something is still to be picked.
    pub chosen: Option<Prospect>,
    pub best: Option<Prospect>,
    /// Of throwing again every die that is not damage.
    pub all: Option<Prospect>,
    pub all_damage: Option<Prospect>,
    /// The offer with each of its numbers, or else the game's follow-ups that the roll's card lacks.
    pub others: Vec<Offered>,
    pub additions: Vec<Prospect>,
    pub takes_damage: bool,
}

/// The best pick takes the most work, and is the same whichever dice are tapped.
#[derive(Clone, Debug)]
pub struct BestPicks(Arc<Cache<Topic, Option<Prospect>>>);

impl Prospect {
    /// `None` if the step cannot be taken.
    pub fn new(situation: &Situation, step: &Step, budget: &Budget) -> Option<Self> {
        let (recipe, written) = situation.apply(step).ok()?;
        let is_about_test = !situation.changes_only_damage(step);
        let outcomes = if is_about_test { recipe.outcomes(budget) } else { Vec::new() };
        let worth = match outcomes.iter().any(|(outcome, _)| outcome.passes()) {
            true => Recipe::passing(&outcomes).map(Worth::ToPass),
            false if is_about_test && recipe.lacks_armour() => recipe.test().mean(budget).map(Worth::MeanToHit),
            false if recipe.deals_damage() => recipe.mean(budget).map(Worth::MeanDamage),
            false => recipe.mean(budget).map(Worth::Mean),
        };
        Some(Self { step: written, worth })
    }

    fn is_sure_to_pass(&self) -> bool {
        matches!(&self.worth, Some(Worth::ToPass(chance)) if chance.ends().0.is_one())
    }
}

/// The game's own follow-ups for which `is_wanted` holds.
pub fn offered(situation: &Situation, is_wanted: impl Fn(&Offer) -> bool, budget: &Budget) -> Vec<Offered> {
    let prospect = |offer: &Offer| Prospect::new(situation, &Step::named(&offer.key, Places::default()), budget);
    let own = situation.offers.iter().filter(|offer| offer.name.is_some() && is_wanted(offer));
    own.map(|offer| (offer.clone(), prospect(offer))).collect()
}

impl Question {
    pub fn new(roll: Roll, topic: Topic, picked: Places, known: &BestPicks, budget: &Budget) -> Result<Self, Refusal> {
        if topic.roll.is_none() && roll.each_throw().count() > 1 {
            roll.command.check_followable(&roll.throws)?;
            return Ok(Self::WhichRoll(roll.into()));
        }
        let situation = Situation::new(&roll.command, &roll.throws, topic.roll)?;
        let offer = situation.offer(&topic.key)?.clone();
        let prospect = |places| Prospect::new(&situation, &Step::named(&offer.key, places), budget);
        let chosen = prospect(picked);
        let is_plain = offer.key == Step::REROLL;
        let is_opening = is_plain && picked.count() == 0;
        let all_of = |is_damage| {
            let dice = offer.dice.ids().filter(|&id| situation.damage_dice().has(id) == is_damage);
            is_plain.then(|| prospect(dice.collect())).flatten()
        };
        let (all, all_damage) = (all_of(false), all_of(true));
        let with_number =
            |&number| Some((situation.chosen(&offer, number)?, Some(prospect(Places::of_number(number))?)));
        let mut others: Vec<_> = offer.choices.iter().filter_map(with_number).collect();
        others.extend(offered(&situation, |own| is_opening && (!own.is_on_card || topic.roll.is_some()), budget));
        let additions = if is_opening { additions(&situation, budget) } else { Vec::new() };
        let takes_damage = is_opening && situation.takes_damage();
        // It takes only what the other figures leave of the budget.
        let best = known.get(&topic, &situation, &offer, budget);
        let choices =
            Choices { roll, topic, offer, picked, chosen, best, all, all_damage, others, additions, takes_damage };
        Ok(Self::Choices(choices.into()))
    }
}

fn has_passed(situation: &Situation) -> bool {
    situation.throw.outcome.is_some_and(Outcome::passes)
}

fn additions(situation: &Situation, budget: &Budget) -> Vec<Prospect> {
    // A game may have degrees of success, but a hit is only a hit.
    let has_hit = has_passed(situation) && situation.recipe.deals_damage() && situation.recipe.game().is_none();
    let all = ADDITIONS
        .into_iter()
        .filter_map(|(count, sides)| Prospect::new(situation, &Step::Add { count, sides }, budget));
    all.filter(|addition| !(has_hit && addition.is_sure_to_pass())).collect()
}

impl Default for BestPicks {
    fn default() -> Self {
        Self(Cache::new(Self::MOST).into())
    }
}

impl BestPicks {
    const MOST: usize = 256;

    /// A roll that has passed has none, as no pick could make that likelier.
    fn get(&self, topic: &Topic, situation: &Situation, offer: &Offer, budget: &Budget) -> Option<Prospect> {
        if has_passed(situation) {
            return None;
        }
        self.0.get(topic).unwrap_or_else(|| {
            let best = situation.best_pick(offer, budget).map(|(pick, chance)| Prospect {
                step: Move { roll: situation.place, step: Step::named(&offer.key, pick) },
                worth: Some(Worth::ToPass(chance)),
            });
            if !budget.ran_out() {
                self.0.insert(topic.clone(), best.clone());
            }
            best
        })
    }
}
