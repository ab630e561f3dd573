//! What can be done about one throw, and the recipe that each of those things makes.

use super::fallen::{Chain, Fallen};
use super::step::{Move, Places, Step};
use super::{Unfollowable, additions};
use crate::engine::command::recipe::Recipe;
use crate::engine::command::whole::Command;
use crate::engine::games::{Opening, Sequel, Shelf};
use crate::engine::notation::{Expr, ExprKind, Span};
use crate::engine::roll::{DieRoll, Fate, Role, Seeded, Throw};
use crate::engine::wording::Phrase;

/// A named follow-up that a throw allows.
#[derive(Clone, Debug)]
pub struct Offer {
    pub key: String,
    /// `None` for the reroll that every roll has.
    pub name: Option<Phrase>,
    /// The words on its button, with their numbers, where they say more than its name.
    pub button: Option<(Phrase, Vec<i64>)>,
    /// The dice that it throws again, or may.
    pub dice: Places,
    /// The player picks up to this many of them.
    pub pick: Option<usize>,
    /// The player is still to choose one of these numbers, unless there are none.
    pub choices: Vec<usize>,
    /// It is another roll, and no die stays.
    pub rolls_on: bool,
    /// Its button is on the roll's own card.
    pub is_on_card: bool,
    /// With no dice held.
    recipe: Recipe,
}

pub struct Situation<'r> {
    command: &'r Command,
    /// Which of the command's rolls it is, from 0, if there are several.
    pub place: Option<usize>,
    pub recipe: &'r Recipe,
    pub throw: &'r Throw,
    pub(super) fallen: Fallen<'r>,
    /// A game's own come first.
    pub offers: Vec<Offer>,
}

impl<'r> Situation<'r> {
    pub fn new(command: &'r Command, throws: &'r [Vec<Throw>], place: Option<usize>) -> Result<Self, Unfollowable> {
        command.check_followable(throws)?;
        let count = command.recipes().count();
        let index = place.or((count == 1).then_some(0)).ok_or(Unfollowable::WhichRoll(count))?;
        let roll = command.recipes().zip(throws.iter().flatten()).nth(index);
        let (recipe, throw) = roll.ok_or(Unfollowable::WhichRoll(count))?;
        let place = place.filter(|_| count > 1);
        let mut situation =
            Self { command, place, recipe, throw, fallen: Fallen::new(recipe, throw), offers: Vec::new() };
        let earlier = situation.earlier_keys();
        let openings = situation.fallen.aftermath.iter().flat_map(|aftermath| aftermath.openings(&earlier));
        let own = openings.filter_map(|opening| situation.own_offer(opening));
        situation.offers = own.chain(situation.plain_reroll()).collect();
        Ok(situation)
    }

    /// Of the named follow-ups that this roll has had.
    fn earlier_keys(&self) -> Vec<String> {
        let moves = self.command.then.iter().filter_map(|text| text.parse::<Move>().ok());
        let key = |earlier: Move| if let Step::Named { name, .. } = earlier.step { Some(name) } else { None };
        moves.filter(|earlier| earlier.roll == self.place).filter_map(key).collect()
    }

    pub fn offer(&self, key: &str) -> Result<&Offer, Unfollowable> {
        let keys = || {
            let stock = [Step::ADD].into_iter().chain(self.takes_damage().then_some(Step::DAMAGE));
            self.offers.iter().map(|offer| offer.key.as_str()).chain(stock).map(String::from).collect()
        };
        self.offers.iter().find(|offer| offer.key == key).ok_or_else(|| Unfollowable::NotOffered(keys()))
    }

    /// What an offer comes to with one of its choices.
    pub fn chosen(&self, offer: &Offer, choice: usize) -> Option<Offer> {
        self.own_offer(self.fallen.aftermath.as_ref()?.chosen(&offer.key, choice)?)
    }

    /// The recipe that a step makes, and the one way to write that step.
    pub fn apply(&self, step: &Step) -> Result<(Recipe, Move), Unfollowable> {
        let (recipe, step) = match step {
            Step::Named { name, places } => {
                let (recipe, places) = self.take(self.offer(name)?, *places)?;
                (recipe, Step::named(name, places))
            }
            &Step::Add { count, sides } => {
                let recipe = additions::with_more(self.recipe, count.into(), sides).ok_or(Unfollowable::CannotAdd)?;
                (self.fallen.held_in(&recipe, Places::default()), step.clone())
            }
            Step::Damage(damage) => (self.with_damage(&damage.0).ok_or(Unfollowable::CannotDamage)?, step.clone()),
        };
        Ok((recipe, Move { roll: self.place, step }))
    }

    fn take(&self, offer: &Offer, asked: Places) -> Result<(Recipe, Places), Unfollowable> {
        if !offer.choices.is_empty() {
            let chosen = asked.only_number().and_then(|choice| self.chosen(offer, choice));
            let chosen = chosen.ok_or_else(|| Unfollowable::ChooseOne(offer.choices.clone()))?;
            return Ok((self.take(&chosen, Places::default())?.0, asked));
        }
        let picked = self.picked(offer, asked)?;
        let recipe = match offer.pick {
            _ if offer.rolls_on => offer.recipe.clone(),
            Some(_) => self.fallen.held_in(&offer.recipe, picked),
            None => self.fallen.held_in(&offer.recipe, offer.dice),
        };
        Ok((recipe, picked))
    }

    /// Any throw of a die stands for the die.
    fn picked(&self, offer: &Offer, asked: Places) -> Result<Places, Unfollowable> {
        let Some(most) = offer.pick else {
            return if asked.count() == 0 { Ok(asked) } else { Err(Unfollowable::NothingToPick) };
        };
        let die = |id: usize| {
            let first = self.fallen.chains.iter().find(|chain| chain.ids.contains(&id)).map(|chain| chain.ids.start);
            first.filter(|&first| offer.dice.has(first)).ok_or(Unfollowable::NotThisDie(id + 1))
        };
        let picked: Places = asked.ids().map(die).collect::<Result<_, _>>()?;
        if (1..=most).contains(&picked.count()) { Ok(picked) } else { Err(Unfollowable::PickCount(most)) }
    }

    /// `None` unless the damage is dealt, and every die that has fallen stays.
    fn with_damage(&self, more: &Expr) -> Option<Recipe> {
        let recipe = self.fallen.held_in(&additions::with_damage(self.recipe, more)?, Places::default());
        // Its tests are held, so any dice will tell.
        let trial = recipe.roll(&mut Seeded::new(0)).ok()?;
        let is_dealt = matches!(trial.steps.last()?.role, Role::Damage | Role::CriticalDamage);
        (is_dealt && trial.dice.iter().filter(|die| die.is_held).count() == self.throw.dice.len()).then_some(recipe)
    }

    pub fn takes_damage(&self) -> bool {
        self.with_damage(&Expr::new(ExprKind::Number(1), Span::default())).is_some()
    }

    /// Whether a step leaves the roll to hit or to save as it is.
    pub fn changes_only_damage(&self, step: &Step) -> bool {
        match step {
            Step::Add { .. } => false,
            Step::Damage(_) => true,
            Step::Named { name, places } => name == Step::REROLL && places.ids().all(|id| self.damage_dice().has(id)),
        }
    }

    pub fn damage_dice(&self) -> Places {
        self.dice_where(Chain::is_damage)
    }

    fn dice_where(&self, is_meant: impl Fn(&Chain) -> bool) -> Places {
        self.fallen.chains.iter().filter(|chain| is_meant(chain)).map(|chain| chain.ids.start).collect()
    }

    fn own_offer(&self, opening: Opening) -> Option<Offer> {
        let Opening { key, name, button, rerolls, pick, choices, is_on_card, sequel } = opening;
        // A die is judged by the first of its throws that counted.
        let dice = self.dice_where(|chain| {
            let counted = chain.ids.clone().find(|&id| self.throw.dice[id].fate != Fate::Rerolled);
            counted.is_some_and(|id| rerolls.get(id) == Some(&true))
        });
        let rolls_on = matches!(sequel, Sequel::Other(_));
        let recipe = match sequel {
            Sequel::Same(game) => self.recipe.with_test(game.into()).ok()?,
            Sequel::Other(text) => other_roll(&text, &self.command.added_games())?,
        };
        // New options could make a held die impossible, as by changing its sides.
        let is_possible = rolls_on || self.fallen.held_in(&recipe, dice).roll(&mut Seeded::new(0)).is_ok();
        let pick = pick.map(|most| most.min(dice.count()));
        let key = key.to_string();
        let offer = Offer { key, name: Some(name), button, dice, pick, choices, rolls_on, is_on_card, recipe };
        (is_possible && pick != Some(0)).then_some(offer)
    }

    /// An opponent's dice are left out, and so are dice that set the count or the sides of others.
    fn plain_reroll(&self) -> Option<Offer> {
        let is_in_group = |id: usize| self.throw.groups.iter().any(|group| group.dice.contains(&id));
        let dice = self.dice_where(|chain| chain.role != Role::Rival && is_in_group(chain.ids.start));
        (dice.count() > 0).then(|| Offer {
            key: Step::REROLL.to_owned(),
            name: None,
            button: None,
            dice,
            pick: Some(dice.count()),
            choices: Vec::new(),
            rolls_on: false,
            is_on_card: false,
            recipe: self.recipe.clone(),
        })
    }

    /// The throws of the die that begins at this place.
    pub fn die(&self, id: usize) -> &'r [DieRoll] {
        let chain = self.fallen.chains.iter().find(|chain| chain.ids.start == id);
        chain.map_or(&[], |chain| &self.throw.dice[chain.ids.clone()])
    }
}

/// The roll that a game's follow-up goes on to. `None` unless `text` is the canonical text of just one.
pub(super) fn other_roll(text: &str, added: &Shelf) -> Option<Recipe> {
    let other = Command::read_stored_with(text, added).ok()?;
    let [only] = other.recipes().collect::<Vec<_>>()[..] else { return None };
    Some(only.clone())
}
