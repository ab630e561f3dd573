//! Conditions, which last for some of their bearer's turns or until they are taken off.

use super::{CombatDenial, News, number, require_part};
use crate::app::access::Access;
use crate::app::{Caller, Combat, Combatant, Condition, Refusal, tidy_name};
use crate::engine::command::key;
use crate::store::Db;

const MOST_CONDITIONS: usize = 10;
const MOST_ROUNDS: i64 = 1_000;

impl Combat {
    /// Those that have not run out, each with how many of its bearer's turns it still covers.
    pub fn conditions_of(&self, bearer: &Combatant) -> impl Iterator<Item = (&Condition, Option<i64>)> {
        let round = self.round_of_next_turn(bearer, true);
        let borne = self.conditions.iter().filter(move |condition| condition.bearer == bearer.id);
        let with_turns = borne.map(move |condition| (condition, condition.last_round.map(|last| last - round + 1)));
        with_turns.filter(|(_, turns)| turns.is_none_or(|turns| turns > 0))
    }

    fn round_of_next_turn(&self, combatant: &Combatant, counts_this_turn: bool) -> i64 {
        let own = self.place_of(Some(combatant.id));
        let current = self.place_of(self.current);
        let is_to_come = current.is_some() && (own > current || (own == current && counts_this_turn));
        self.round + i64::from(!is_to_come)
    }

    fn bears(&self, bearer: &Combatant, condition: &Condition) -> bool {
        self.conditions_of(bearer).any(|(borne, _)| borne == condition)
    }

    pub(super) fn conditions_ended_since(&self, before: &Self) -> Vec<News> {
        let of = |bearer: &Combatant| {
            let ended = before.conditions_of(bearer).filter(|(condition, _)| !self.bears(bearer, condition));
            ended.map(|(condition, _)| ended_news(bearer, condition)).collect::<Vec<_>>()
        };
        self.order.iter().flat_map(of).collect()
    }
}

/// Puts a condition on `bearer` for their next `rounds` turns, or for good. With 0 rounds, takes it off.
pub(super) async fn set(
    db: &mut Db,
    (caller, access, combat): (&Caller, &Access, &Combat),
    bearer: &Combatant,
    text: &str,
    rounds: Option<&str>,
) -> Result<News, Refusal> {
    require_part(caller, access, combat)?;
    let text = tidy_name(text)?;
    let rounds = rounds.map(|rounds| number(rounds, 0, MOST_ROUNDS)).transpose()?;
    let (same, others): (Vec<_>, Vec<_>) =
        combat.conditions_of(bearer).map(|(condition, _)| condition).partition(|borne| key(&borne.text) == key(&text));
    if rounds == Some(0) {
        let condition = same.first().ok_or(CombatDenial::NoSuchCondition(text))?;
        db.remove_condition(condition).await?;
        return Ok(ended_news(bearer, condition));
    }
    if others.len() >= MOST_CONDITIONS {
        return Err(CombatDenial::TooManyConditions { most: MOST_CONDITIONS }.into());
    }
    for spent in combat.conditions.iter().filter(|old| old.bearer == bearer.id && !combat.bears(bearer, old)) {
        db.remove_condition(spent).await?;
    }
    let last_round = rounds.map(|rounds| combat.round_of_next_turn(bearer, false) + rounds - 1);
    db.add_condition(caller.user, &Condition { bearer: bearer.id, text: text.clone(), last_round }).await?;
    Ok(News::Condition { name: bearer.name.clone(), text, rounds })
}

fn ended_news(bearer: &Combatant, condition: &Condition) -> News {
    News::ConditionEnded { name: bearer.name.clone(), text: condition.text.clone() }
}
