//! Moving the turn on, and back.

use super::{CombatDenial, Health, News, Tracker, commit};
use crate::app::{App, Caller, Combat, Combatant, CombatantId, Refusal};

/// The turn that a button was made for, so that two presses do not skip anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub round: i64,
    pub current: CombatantId,
}

impl From<&Combat> for Turn {
    fn from(combat: &Combat) -> Self {
        Self { round: combat.round, current: combat.current.unwrap_or_default() }
    }
}

impl App {
    /// The GM's to call, or the player's whose turn it is. It is refused if the turn `from` has passed already.
    pub async fn next_turn(&self, caller: &Caller, from: Option<Turn>) -> Result<Tracker, Refusal> {
        self.move_turn(caller, from, false).await
    }

    /// Undoes the last change of turn. The player whose turn comes back may do it too.
    pub async fn previous_turn(&self, caller: &Caller, from: Option<Turn>) -> Result<Tracker, Refusal> {
        self.move_turn(caller, from, true).await
    }

    async fn move_turn(&self, caller: &Caller, from: Option<Turn>, is_back: bool) -> Result<Tracker, Refusal> {
        let (mut db, access, before) = self.write_combat(caller).await?;
        if from.is_some_and(|from| from != Turn::from(&before)) {
            return Err(CombatDenial::TurnIsOver.into());
        }
        if is_back && before.round == 0 {
            return Err(CombatDenial::NotStarted.into());
        }
        let mut after = before.clone();
        after.step(if is_back { -1 } else { 1 });
        let is_own = |combat: &Combat| combat.up().is_some_and(|up| up.user == caller.user);
        if !(is_own(&before) || (is_back && is_own(&after)) || access.require_lead().is_ok()) {
            return Err(CombatDenial::NotYourTurn.into());
        }
        db.save_turn(caller.place.channel, &after).await?;
        let turn = after.current.map(|_| after.turn_news(caller));
        let news: Vec<_> = turn.into_iter().chain(after.conditions_ended_since(&before)).collect();
        commit(db, caller, news).await
    }
}

impl Combat {
    pub(super) fn advance(&mut self) {
        self.step(1);
    }

    /// Moves by one turn, forwards or back. A step back from the first turn is to before the fight began.
    fn step(&mut self, direction: i64) {
        let count = self.order.len() as i64;
        let place = self.place_of(self.current).map_or(count - 1, |place| place as i64);
        // Turns are counted from the start of round 0, which has none of its own.
        let mut turn = self.round * count + place + direction;
        let at = |turn: i64| &self.order[turn.rem_euclid(count) as usize];
        while at(turn).is_out() && !self.order.iter().all(Combatant::is_out) {
            turn += direction;
        }
        self.current = (turn >= count).then(|| at(turn).id);
        self.round = (turn / count).max(0);
    }

    pub(super) fn turn_news(&self, caller: &Caller) -> News {
        // An erased player has no id of their own.
        News::Turn(self.up().map(|up| up.user).filter(|&user| user != caller.user && user.0 > 0))
    }
}

impl Combatant {
    /// A fallen monster has no more turns. A fallen player may still have saves to make.
    pub fn is_out(&self) -> bool {
        self.is_monster && self.health() == Some(Health::Down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns(fallen: &[i64], steps: &[i64]) -> Vec<(i64, i64)> {
        let combatant = |id| {
            let hp = Some(i64::from(!fallen.contains(&id)));
            Combatant { id: CombatantId(id), is_monster: true, hp, full_hp: Some(1), ..Combatant::default() }
        };
        let mut combat = Combat { order: (1..=3).map(combatant).collect(), ..Combat::default() };
        let step = |&direction: &i64| {
            combat.step(direction);
            (combat.round, combat.current.unwrap_or_default().0)
        };
        steps.iter().map(step).collect()
    }

    #[test]
    fn a_step_back_undoes_a_step_on() {
        let there_and_back = [(1, 1), (1, 2), (1, 3), (2, 1), (1, 3), (1, 2), (1, 1), (0, 0), (1, 1)];
        assert_eq!(turns(&[], &[1, 1, 1, 1, -1, -1, -1, -1, 1]), there_and_back);
    }

    #[test]
    fn fallen_monsters_are_passed_over_unless_nobody_else_is_left() {
        assert_eq!(turns(&[1, 3], &[1, 1, -1, -1]), [(1, 2), (2, 2), (1, 2), (0, 0)]);
        assert_eq!(turns(&[1, 2, 3], &[1, 1]), [(1, 1), (1, 2)]);
    }
}
