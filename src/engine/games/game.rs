//! One roll of any game, with its odds cached.

use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, LazyLock};

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::bonus_dice::BonusDice;
use super::definition::{Definition, Edition};
use super::given::{Given, Misfit};
use super::setting::Form;
use super::setup::{Setup, Unfit};
use super::solver::{self, GameOdds};
use super::{showing, throwing};
use crate::engine::notation::{Cost, ErrorKind};
use crate::engine::odds::{Budget, Chances, Figure, Solved};
use crate::engine::roll::{Group, Held, Item, Outcome, RollError, Source, Throw};

const CACHE_BYTES: u64 = 8 << 20;
/// What a usual roll's odds take.
const USUAL_BYTES: u64 = 2_000;
/// A total further than this into the tail takes dozens of explosions more than any die will ever make.
const DEEPEST_IN_TAIL: i64 = 500;
/// What reducing one fraction costs for each word of its denominator, in a budget's units.
const REDUCING: u64 = 600;

/// Canonical text has only the start of a file's digest, so the whole of it is in the key too.
type CacheKey = (Edition, String, Held);

static CACHE: LazyLock<Cache<CacheKey, Arc<GameOdds>, Bytes>> =
    LazyLock::new(|| Cache::with_weighter((CACHE_BYTES / USUAL_BYTES) as usize, CACHE_BYTES, Bytes));

#[derive(Clone)]
struct Bytes;

impl Weighter<CacheKey, Arc<GameOdds>> for Bytes {
    fn weight(&self, _: &CacheKey, odds: &Arc<GameOdds>) -> u64 {
        odds.totals.bytes() + USUAL_BYTES / 2
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    definition: Arc<Definition>,
    /// As they were typed, so that more can be added.
    pub(super) given: Arc<Given>,
    pub(super) extra: BonusDice,
    pub(super) setup: Arc<Setup>,
    /// The dice that its odds take as given.
    held: Held,
}

/// Making and changing.
impl Game {
    pub(super) fn new(definition: Arc<Definition>, given: Given, extra: BonusDice) -> Result<Self, Unfit> {
        if !extra.terms().is_empty() && !definition.takes_bonus_dice() {
            return Err(Unfit::Arguments);
        }
        Ok(Self {
            setup: Setup::new(&definition, &given)?.into(),
            definition,
            given: given.into(),
            extra,
            held: Held::default(),
        })
    }

    /// With the odds that it has when these dice stay. Its roller is to be given them by its source.
    #[must_use]
    pub fn holding(&self, held: Held) -> Self {
        Self { held, ..self.clone() }
    }

    /// `count` is negative for dice that are subtracted.
    pub fn with_bonus_dice(&self, count: i64, sides: i64) -> Option<Self> {
        let mut extra = self.extra.clone();
        extra.push(count, sides)?;
        Self::new(Arc::clone(&self.definition), *self.given, extra).ok()
    }

    pub fn with_bonus(&self, bonus: i64) -> Result<Self, ErrorKind> {
        self.with(&[Form::Bonus, Form::Modifier], bonus)
    }

    pub fn with_difficulty(&self, difficulty: i64) -> Result<Self, ErrorKind> {
        self.with(&[Form::Difficulty], difficulty)
    }

    /// With this difficulty in place of any that it has.
    pub fn against(&self, difficulty: i64) -> Option<Self> {
        self.replacing(Form::Difficulty, difficulty)
    }

    /// With another first number, which is a skill or a pool.
    pub fn with_lead(&self, lead: i64) -> Option<Self> {
        self.replacing(Form::Lead, lead)
    }

    fn replacing(&self, form: Form, value: i64) -> Option<Self> {
        let mut given = *self.given;
        given.values[self.definition.setting(&[form])?] = None;
        Self { given: given.into(), ..self.clone() }.with(&[form], value).ok()
    }

    /// This roll with the options of `call`, a roll of the same game. Where both have one that does not add up, this
    /// one's stays, unless it is the difficulty.
    pub fn with_terms_of(&self, call: &Self) -> Option<Self> {
        let settings = &self.definition.settings;
        let mut given = *self.given;
        for (index, setting) in settings.iter().enumerate().filter(|(_, setting)| setting.form != Form::Lead) {
            let Some(value) = call.given.values[index] else { continue };
            match given.values[index] {
                Some(_) if setting.form == Form::Difficulty => given.values[index] = Some(value),
                Some(_) if !setting.adds_up => {}
                _ => given.set(settings, index, value).ok()?,
            }
        }
        Self::new(Arc::clone(&self.definition), given, self.extra.clone()).ok()
    }

    fn with(&self, forms: &[Form], value: i64) -> Result<Self, ErrorKind> {
        let definition = &self.definition;
        let mut given = *self.given;
        given.set_by_form(&definition.settings, forms, value).map_err(|misfit| misfit.refusal(definition))?;
        Self::new(Arc::clone(definition), given, self.extra.clone()).map_err(|unfit| unfit.refusal(definition))
    }
}

impl Misfit {
    pub(super) fn refusal(self, definition: &Definition) -> ErrorKind {
        if self == Self::SecondDifficulty { ErrorKind::TwoChecks } else { definition.usage() }
    }
}

impl Unfit {
    pub(super) fn refusal(self, definition: &Definition) -> ErrorKind {
        match self {
            Self::EndlessDice(_) => ErrorKind::EndlessExplosion,
            Self::TooManyDice => ErrorKind::TooManyDiceInGame(super::limits::DICE),
            Self::Arguments | Self::LastOutcome(_) => definition.usage(),
        }
    }
}

/// Rolling and describing.
impl Game {
    pub fn definition(&self) -> &Arc<Definition> {
        &self.definition
    }

    pub fn cost(&self) -> Cost {
        let own = self.setup.cost();
        Cost { dice: own.dice + self.extra.count(), draws: own.draws + self.extra.count() as f64 }
    }

    fn value_of(&self, forms: &[Form]) -> i64 {
        self.definition.setting(forms).map_or(0, |index| self.setup.slots[self.definition.settings[index].slot])
    }

    pub fn is_of(&self, other: &Self) -> bool {
        self.definition.about.key == other.definition.about.key && self.definition.edition == other.definition.edition
    }

    pub fn has_lead(&self) -> bool {
        self.definition.setting(&[Form::Lead]).is_some()
    }

    /// The one that was given.
    pub fn difficulty(&self) -> Option<i64> {
        self.given.values[self.definition.setting(&[Form::Difficulty])?]
    }

    pub fn flat_bonus(&self) -> i64 {
        self.value_of(&[Form::Bonus, Form::Modifier])
    }

    /// Whether a low total is the lucky one.
    pub fn rolls_under(&self) -> bool {
        self.definition.rolls_under
    }

    pub fn roll(&self, source: &mut dyn Source) -> Result<Throw, RollError> {
        let thrown = throwing::throw(&self.definition, &self.setup, &self.extra, source)?;
        Ok(showing::show(&self.definition, &self.setup, &self.extra, thrown))
    }

    /// The total and the outcome that [`roll`](Self::roll) would give, with no dice kept.
    pub fn trial(&self, source: &mut dyn Source) -> Result<(i64, Option<Outcome>), RollError> {
        let definition = &self.definition;
        let mut slots = throwing::throw(definition, &self.setup, &self.extra, source)?.slots;
        definition.fill(&mut slots, self.setup.needs);
        let outcome = self.setup.outcome(definition, &slots).map(|index| definition.outcomes[index].outcome);
        Ok((definition.total.value(&slots), outcome))
    }

    /// The game's own dice, then its bonus, then the bonus dice.
    pub fn layout<'t>(&self, throw: &'t Throw) -> Vec<Item<'t>> {
        let dice = |group: &'t Group| Item::Dice {
            name: group.name.as_ref(),
            look: group.look,
            setup: &[],
            chains: throw.dice[group.dice.clone()].chunks(1).collect(),
        };
        let sign = |number: i64| Item::Symbol(if number < 0 { " -" } else { " +" });
        let (own, extra) = throw.groups.split_at(throw.groups.len().saturating_sub(self.extra.terms().len()));
        let mut items: Vec<_> = own.iter().flat_map(|group| [Item::Symbol(" "), dice(group)]).skip(1).collect();
        let bonus = self.value_of(&[Form::Bonus]);
        if bonus != 0 {
            items.extend([sign(bonus), Item::Number(bonus.abs())]);
        }
        items.extend(self.extra.terms().iter().zip(extra).flat_map(|(term, group)| [sign(term.count), dice(group)]));
        items
    }
}

/// Odds. `None` is a figure that was too costly.
impl Game {
    pub fn chances(&self, total: i64, budget: &Budget) -> Option<Chances> {
        let totals = self.totals(budget)?;
        match totals.depth_in_tail(total) {
            None => totals.chances(total, budget),
            Some(0..=DEEPEST_IN_TAIL) => self.solve(Some(total), budget)?.totals.chances(total, budget),
            Some(_) => None,
        }
    }

    /// Each outcome, the best first, with its chance. Empty for a roll that has nothing to pass or fail.
    pub fn outcomes(&self, budget: &Budget) -> Vec<(Outcome, Option<Figure>)> {
        let mut listed = self.setup.outcomes.clone();
        listed.sort_by_key(|&index| self.definition.outcomes[index].rank);
        let odds = self.odds(budget).filter(|odds| {
            let words = odds.totals.denominator().as_words().len();
            budget.spend(REDUCING * (words * listed.len()) as u64).is_ok()
        });
        let chance = |index: usize| {
            let odds = odds.as_ref()?;
            Some(Figure::enclosing(odds.outcomes[index].clone(), &odds.unsettled, odds.totals.denominator()))
        };
        listed.iter().map(|&index| (self.definition.outcomes[index].outcome, chance(index))).collect()
    }

    pub fn totals(&self, budget: &Budget) -> Option<Solved> {
        self.odds(budget).map(|odds| odds.totals.clone())
    }

    fn odds(&self, budget: &Budget) -> Option<Arc<GameOdds>> {
        let key = (self.definition.edition.clone(), self.to_string(), self.held.clone());
        // Two threads may solve the same roll, so that one with a small budget never waits for the other.
        CACHE.get(&key).or_else(|| {
            let odds = Arc::new(self.solve(None, budget)?);
            CACHE.insert(key, Arc::clone(&odds));
            Some(odds)
        })
    }

    /// With no cache. The total `wanted` gets an exact row, even if it is too rare to have one otherwise.
    pub fn solve(&self, wanted: Option<i64>, budget: &Budget) -> Option<GameOdds> {
        solver::solve(&self.definition, &self.setup, &self.extra, &self.held, wanted, budget).ok()
    }
}

/// Writing.
impl Game {
    /// The canonical text without its edition, as people type it.
    pub fn usual(&self) -> String {
        self.text(false)
    }

    fn text(&self, has_tag: bool) -> String {
        let definition = &self.definition;
        let slots = &self.setup.slots;
        let mut arguments = String::new();
        let mut since = 1;
        for setting in &definition.settings {
            let is_given = slots[setting.slot + 1] != 0;
            if let Some(text) = setting.text(slots[setting.slot]).filter(|_| is_given) {
                arguments.extend([" ", &text]);
                since = since.max(setting.since);
            }
            if setting.form == Form::Bonus {
                arguments += &self.extra.to_string();
            }
        }
        let other_name = definition.written.iter().find(|(_, when)| when.holds(slots));
        let name = other_name.map_or(&definition.about.key, |(name, _)| name);
        match definition.tag(since).filter(|_| has_tag) {
            Some(tag) => format!("{name}@{tag}{arguments}"),
            None => format!("{name}{arguments}"),
        }
    }
}

/// Canonical text.
impl Display for Game {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.text(true))
    }
}
