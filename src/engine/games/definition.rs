//! A game as its file defines it.

use std::borrow::Cow;
use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

use super::follow_up::FollowUpRule;
use super::formula::{Formula, Slots, only};
use super::pool::{Faces, Pool};
use super::setting::{Form, Setting};
use super::tally::Tally;
use crate::engine::notation::{ErrorKind, fold};
use crate::engine::roll::Outcome;
use crate::engine::wording::{About, Key, Phrase};

/// How much of a file's digest canonical text holds. A roll's record has the whole of it.
const TAG_CHARS: usize = 8;

/// The games that were added to the built-in ones. Where two share a name, the first wins.
pub type Shelf = [Arc<Definition>];

/// A text with `{0}` or `{+0}` in place of each of its formulas.
pub type Template = (Phrase, Vec<Formula>);

pub struct Definition {
    pub about: Arc<About>,
    pub edition: Edition,
    pub source: Cow<'static, str>,
    /// `{0}` stands for the total.
    pub total_text: Option<Phrase>,
    pub(super) names: Vec<Name>,
    /// Names that canonical text has in place of the key, each with when.
    pub(super) written: Vec<(String, Formula)>,
    pub(super) rolls_under: bool,
    /// It is a lesser roll of a game that has a file of its own, such as its damage.
    pub(super) is_side_roll: bool,
    /// In the order of canonical text.
    pub(super) settings: Vec<Setting>,
    pub(super) require: Option<Formula>,
    pub(super) pools: Vec<Pool>,
    pub(super) tallies: Vec<Tally>,
    /// Each with its slot, in the order in which they are worked out.
    pub(super) values: Vec<(usize, Formula)>,
    pub(super) total: Formula,
    pub(super) slot_count: usize,
    /// In the order in which they are tried.
    pub(super) outcomes: Vec<OutcomeRule>,
    pub(super) details: Vec<DetailRule>,
    pub(super) follow_ups: Vec<FollowUpRule>,
    pub(super) cases: Vec<Case>,
    /// The place of the examples in the file, in bytes.
    pub(super) examples_at: usize,
}

/// Tells a definition from every other of the same name, so that a stored roll keeps the rules that it was made by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Edition {
    /// Of a built-in game, from 1. A correction raises it. So does a new option, but only for the rolls that use it.
    Revision(i64),
    /// The SHA-256 of a file that someone added, in hexadecimal.
    Digest(String),
}

#[derive(Debug)]
pub struct Name {
    pub word: String,
    /// What a shorthand implies: the index of a setting, and its value.
    pub preset: Vec<(usize, i64)>,
}

#[derive(Debug)]
pub struct OutcomeRule {
    pub outcome: Outcome,
    /// `None` where a stock name or the key will do.
    pub name: Option<Phrase>,
    /// `None` for `otherwise`.
    pub when: Option<Formula>,
    pub only: Option<Formula>,
    /// How many times it deals a roll's damage, where that is not once for a pass.
    pub damage: Option<u32>,
    pub with_difficulty: bool,
    pub without_difficulty: bool,
    /// Its place when outcomes are listed, the best first.
    pub rank: usize,
    pub at: usize,
}

#[derive(Debug)]
pub struct DetailRule {
    pub key: Key,
    pub when: Option<Formula>,
    pub text: Phrase,
    pub numbers: Vec<Formula>,
}

#[derive(Debug)]
pub struct Case {
    pub roll: String,
    pub faces: Vec<u32>,
    pub expected: String,
    pub at: usize,
}

impl Definition {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| name.word.as_str())
    }

    /// The sides of its dice, if all those that have a fixed number of them agree.
    pub(super) fn only_sides(&self) -> Option<i64> {
        let mut all = self.pools.iter().filter_map(|pool| match &pool.faces {
            Faces::Sides(sides) if sides.reads == 0 => Some(sides.value(&[])),
            _ => None,
        });
        all.next().filter(|&first| all.all(|sides| sides == first))
    }

    /// `None` for a built-in game.
    pub fn digest(&self) -> Option<&str> {
        if let Edition::Digest(digest) = &self.edition { Some(digest) } else { None }
    }

    /// What follows the `@` after its name, in a roll whose newest option came with the revision `since`.
    pub(super) fn tag(&self, since: i64) -> Option<String> {
        match &self.edition {
            Edition::Revision(revision) => {
                Some(since.max(*revision)).filter(|&last| last > 1).map(|last| last.to_string())
            }
            Edition::Digest(digest) => Some(digest.chars().take(TAG_CHARS).collect()),
        }
    }

    pub(super) fn has_tag(&self, tag: Option<&str>) -> bool {
        self.settings.iter().map(|setting| setting.since).chain([1]).any(|since| self.tag(since).as_deref() == tag)
    }

    /// Whether its names stand for notation, so that it has no rules of its own.
    pub fn is_shorthand(&self) -> bool {
        self.pools.is_empty()
    }

    /// All that it can have, the best first.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let mut rules: Vec<_> = self.outcomes.iter().collect();
        rules.sort_by_key(|rule| rule.rank);
        rules.into_iter().map(|rule| rule.outcome).collect()
    }

    pub fn outcome_name(&self, outcome: Outcome) -> Option<&Phrase> {
        self.outcomes.iter().find(|rule| rule.outcome.key == outcome.key)?.name.as_ref()
    }

    pub fn follow_up_keys(&self) -> impl Iterator<Item = Key> {
        self.follow_ups.iter().map(|rule| rule.key)
    }

    pub fn follow_up_name(&self, key: &str) -> Option<&Phrase> {
        self.follow_ups.iter().find(|rule| rule.key == key).map(|rule| &rule.name)
    }

    pub fn damage_on(&self, outcome: Outcome) -> Option<u32> {
        self.outcomes.iter().find(|rule| rule.outcome.key == outcome.key)?.damage
    }

    /// Whether one of its names, or a word of its title in any language, begins with `wanted`, which is folded.
    pub fn answers_to(&self, wanted: &str) -> bool {
        let in_title = |(_, title): (&str, &str)| {
            let title = fold(title);
            let starts_word = |at: usize| !title[..at].ends_with(char::is_alphanumeric);
            title.match_indices(wanted).any(|(at, _)| starts_word(at))
        };
        self.names().any(|name| name.starts_with(wanted)) || self.about.title.versions().any(in_title)
    }

    pub fn usage(&self) -> ErrorKind {
        ErrorKind::Usage(Arc::clone(&self.about))
    }

    pub(super) fn setting(&self, forms: &[Form]) -> Option<usize> {
        self.settings.iter().position(|setting| forms.contains(&setting.form))
    }

    /// Works out the values among `wanted`.
    pub(super) fn fill(&self, slots: &mut [i64], wanted: Slots) {
        for (slot, formula) in &self.values {
            if wanted & only(*slot) != 0 {
                slots[*slot] = formula.value(slots);
            }
        }
    }

    /// Dice in the bonus are thrown last, so nothing before the outcome may depend on it.
    pub(super) fn takes_bonus_dice(&self) -> bool {
        let Some(index) = self.setting(&[Form::Bonus]) else { return false };
        let early = self.pools.iter().flat_map(Pool::rules).chain(&self.require);
        let mut early = early.chain(self.outcomes.iter().filter_map(|rule| rule.only.as_ref()));
        !early.any(|formula| formula.depends_on(self.settings[index].slot))
    }
}

impl Debug for Definition {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{} ({:?})", self.about.key, self.edition)
    }
}
