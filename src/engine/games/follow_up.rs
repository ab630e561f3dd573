//! What a game lets a player do about a roll once they have seen it, such as pushing it.

use std::sync::Arc;

use super::definition::Template;
use super::formula::{Formula, Slots};
use super::game::Game;
use super::given::Given;
use super::throwing::{self, Thrown};
use crate::engine::roll::{Scripted, Throw};
use crate::engine::wording::{Key, Phrase};

#[derive(Debug)]
pub struct FollowUpRule {
    pub key: Key,
    pub name: Phrase,
    pub button: Option<Template>,
    pub when: Option<Formula>,
    /// For each pool, which of its dice are thrown again. Empty if none are.
    pub reroll: Vec<Formula>,
    pub pick: Option<usize>,
    /// The slot of `choice`, and the numbers that the player may give it.
    pub choose: Option<(usize, Vec<usize>)>,
    /// The index of a setting, and its new value.
    pub set: Vec<(usize, Formula)>,
    /// Another roll, as canonical text.
    pub then: Option<Template>,
    pub times: usize,
    pub not_after: Vec<String>,
    pub is_on_card: bool,
    /// Its place in the file, in bytes.
    pub at: usize,
}

impl FollowUpRule {
    /// Those that do not tell of a single die.
    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let in_texts = self.button.iter().chain(&self.then).flat_map(|(_, formulas)| formulas);
        self.when.iter().chain(self.set.iter().map(|(_, formula)| formula)).chain(in_texts)
    }
}

/// A follow-up that a throw allows.
#[derive(Clone, Debug)]
pub struct Opening {
    pub key: Key,
    pub name: Phrase,
    /// The words on its button, with their numbers, where they say more than its name.
    pub button: Option<(Phrase, Vec<i64>)>,
    /// For each entry in the throw's list of dice, whether it is thrown again, or may be.
    pub rerolls: Vec<bool>,
    /// The player picks up to this many of those dice.
    pub pick: Option<usize>,
    /// The player is still to choose one of these numbers. Until then, the rest is as for the first.
    pub choices: Vec<usize>,
    pub is_on_card: bool,
    pub sequel: Sequel,
}

#[derive(Clone, Debug)]
pub enum Sequel {
    /// The same game, perhaps with other options. The dice that are not thrown again stay.
    Same(Game),
    /// The canonical text of another roll.
    Other(String),
}

/// A throw of a game, with all that its rules made of it.
pub struct Aftermath<'g> {
    game: &'g Game,
    thrown: Thrown,
}

impl<'g> Aftermath<'g> {
    /// `None` if the throw is not one of this game.
    pub fn new(game: &'g Game, throw: &Throw) -> Option<Self> {
        let draws: Vec<_> = throw.dice.iter().map(|die| die.draw).collect();
        let mut thrown =
            throwing::throw(game.definition(), &game.setup, &game.extra, &mut Scripted::new(&draws)).ok()?;
        game.definition().fill(&mut thrown.slots, Slots::MAX);
        Some(Self { game, thrown })
    }

    /// The pool of the die at this place in the throw. The bonus dice are one more pool, after those of the game.
    pub fn pool_of(&self, id: usize) -> usize {
        self.thrown.falls.get(id).map_or(self.game.definition().pools.len(), |fall| fall.pool)
    }

    /// `earlier` are the keys of the follow-ups that led to this throw.
    pub fn openings(&self, earlier: &[String]) -> Vec<Opening> {
        let is_open = |rule: &&FollowUpRule| {
            earlier.iter().filter(|key| rule.key == key.as_str()).count() < rule.times
                && !rule.not_after.iter().any(|key| earlier.contains(key))
                && rule.when.as_ref().is_none_or(|when| when.holds(&self.thrown.slots))
        };
        self.game.definition().follow_ups.iter().filter(is_open).filter_map(|rule| self.unchosen(rule)).collect()
    }

    /// Its choices are those that would change something.
    fn unchosen(&self, rule: &FollowUpRule) -> Option<Opening> {
        let Some((_, numbers)) = &rule.choose else { return self.opening(rule, None) };
        let mut possible = numbers.iter().filter_map(|&number| Some((number, self.opening(rule, Some(number))?)));
        let (number, first) = possible.next()?;
        let choices = [number].into_iter().chain(possible.map(|(number, _)| number)).collect();
        Some(Opening { choices, button: None, ..first })
    }

    /// One of the [`openings`](Self::openings), once its number is chosen.
    pub fn chosen(&self, key: &str, choice: usize) -> Option<Opening> {
        let rule = self.rule(key)?;
        rule.choose.as_ref().filter(|(_, numbers)| numbers.contains(&choice))?;
        self.opening(rule, Some(choice))
    }

    /// The text of a follow-up's `then`, be it offered or not, and the follow-up's place in the file.
    pub fn other_roll(&self, key: &str) -> Option<(String, usize)> {
        let rule = self.rule(key)?;
        let choice = rule.choose.as_ref().map(|(_, numbers)| numbers[0]);
        Some((canonical_text(rule.then.as_ref()?, &self.slots(rule, choice)), rule.at))
    }

    fn rule(&self, key: &str) -> Option<&FollowUpRule> {
        self.game.definition().follow_ups.iter().find(|rule| rule.key == key)
    }

    fn slots(&self, rule: &FollowUpRule, choice: Option<usize>) -> Vec<i64> {
        let mut slots = self.thrown.slots.clone();
        if let Some(((slot, _), choice)) = rule.choose.as_ref().zip(choice) {
            slots[*slot] = choice as i64;
        }
        slots
    }

    /// `None` if it would change nothing, or take an option out of its range.
    fn opening(&self, rule: &FollowUpRule, choice: Option<usize>) -> Option<Opening> {
        let mut slots = self.slots(rule, choice);
        let rerolls = self.thrown.falls.iter().map(|fall| {
            fall.describe(&mut slots);
            rule.reroll.get(fall.pool).is_some_and(|when| when.holds(&slots))
        });
        let rerolls: Vec<_> = rerolls.collect();
        let sequel = match &rule.then {
            Some(then) => Sequel::Other(canonical_text(then, &slots)),
            None => {
                let game = self.with_new_options(rule, slots.clone())?;
                let changes = rerolls.contains(&true) || game.to_string() != self.game.to_string();
                changes.then_some(Sequel::Same(game))?
            }
        };
        Some(Opening {
            key: rule.key,
            name: rule.name.clone(),
            button: rule.button.as_ref().map(|(text, formulas)| (text.clone(), values(formulas, &slots))),
            rerolls,
            pick: rule.pick,
            choices: Vec::new(),
            is_on_card: rule.is_on_card,
            sequel,
        })
    }

    fn with_new_options(&self, rule: &FollowUpRule, mut slots: Vec<i64>) -> Option<Game> {
        if rule.set.is_empty() {
            return Some(self.game.clone());
        }
        let definition = self.game.definition();
        let options = &self.game.setup.slots;
        // The tallies are those of the throw, but the bonus is as it was typed, without its dice.
        let mut given = Given::default();
        for (setting, value) in definition.settings.iter().zip(&mut given.values) {
            slots[setting.slot] = options[setting.slot];
            *value = (options[setting.slot + 1] != 0).then_some(options[setting.slot]);
        }
        for (index, formula) in &rule.set {
            given.values[*index] =
                Some(Some(formula.value(&slots)).filter(|&new| definition.settings[*index].allows(new))?);
        }
        Game::new(Arc::clone(definition), given, self.game.extra.clone()).ok()
    }
}

fn values(formulas: &[Formula], slots: &[i64]) -> Vec<i64> {
    formulas.iter().map(|formula| formula.value(slots)).collect()
}

fn canonical_text((text, formulas): &Template, slots: &[i64]) -> String {
    let fill = |text: String, (index, number): (usize, i64)| {
        let signed = text.replace(&format!("{{+{index}}}"), &format!("{number:+}"));
        signed.replace(&format!("{{{index}}}"), &number.to_string())
    };
    values(formulas, slots).into_iter().enumerate().fold(text.get("").to_owned(), fill)
}
