//! Hit points: who may see them, and changing them by hand.

use super::super::ledger::{self, Draft};
use super::super::usable::Usable;
use super::{CombatDenial, News, Tracker, Whom, commit, conditions, number, require_part};
use crate::app::access::Access;
use crate::app::{App, Caller, Combat, Combatant, Denial, Refusal, Roll, Target};
use crate::engine::notation::fold;
use crate::store::Db;

pub(super) const MOST_HP: i64 = 1_000_000;

/// Hit points in words, which is all that players see of a monster's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Unhurt,
    Hurt,
    /// At half or less.
    Bloodied,
    /// At a quarter or less.
    NearDeath,
    Down,
}

#[derive(Clone, Debug)]
pub struct HealthChange {
    /// As they are afterwards.
    pub combatant: Combatant,
    /// As it was dealt or healed, as what was really lost or gained would give hit points away. `None` if they were set.
    pub amount: Option<i64>,
    /// It takes the place of the damage of a roll that has been followed up.
    pub is_correction: bool,
    pub roll: Option<Box<Roll>>,
}

/// What a user asks of one combatant, each part as they typed it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vitals<'t> {
    /// `-7`, `+2d4+2` or `=30`.
    pub change: Option<&'t str>,
    pub condition: Option<&'t str>,
    pub rounds: Option<&'t str>,
}

impl Combatant {
    pub fn health(&self) -> Option<Health> {
        let full = self.full_hp?;
        Some(match self.hp? {
            0 => Health::Down,
            hp if hp >= full => Health::Unhurt,
            hp if 4 * hp <= full => Health::NearDeath,
            hp if 2 * hp <= full => Health::Bloodied,
            _ => Health::Hurt,
        })
    }

    /// Adds to its hit points, which stay between 0 and their full number.
    pub(super) async fn change_health(&self, db: &mut Db, amount: i64) -> Result<HealthChange, Refusal> {
        let (hp, full) = self.hp.zip(self.full_hp).ok_or_else(|| CombatDenial::NoHitPoints(self.name.clone()))?;
        let combatant = Self { hp: Some(hp.saturating_add(amount).clamp(0, full)), ..self.clone() };
        db.save_health(&combatant).await?;
        Ok(HealthChange { combatant, amount: Some(amount), is_correction: false, roll: None })
    }
}

impl App {
    /// The fight for a reply that only the caller sees: no hit points are hidden that are theirs to know.
    pub async fn combat_in_full(&self, caller: &Caller) -> Result<Combat, Refusal> {
        let mut db = self.store.read().await?;
        let is_gm = Access::find(&mut db, caller, &Target::Here).await?.is_some_and(|access| access.is_gm);
        let mut combat = db.combat(caller.place.channel).await?;
        for combatant in &mut combat.order {
            combatant.hides_hp &= !is_gm && combatant.user != caller.user;
        }
        Ok(combat)
    }

    pub async fn change_vitals(&self, caller: &Caller, whom: Whom<'_>, vitals: Vitals<'_>) -> Result<Tracker, Refusal> {
        let (mut db, access, combat) = self.write_combat(caller).await?;
        let combatant = combat.find(whom)?;
        let mut news = Vec::new();
        if let Some(text) = vitals.condition {
            news.push(conditions::set(&mut db, (caller, &access, &combat), combatant, text, vitals.rounds).await?);
        }
        if let Some(change) = vitals.change {
            require_part(caller, &access, &combat)?;
            // Otherwise a player could find a monster's hit points by trial.
            if combatant.is_monster && combatant.user != caller.user && access.require_lead().is_err() {
                return Err(CombatDenial::NotYours(combatant.name.clone()).into());
            }
            news.insert(0, News::Health(self.change_hp(&mut db, caller, combatant, change).await?));
        }
        if news.is_empty() {
            return Err(CombatDenial::BadChange.into());
        }
        commit(db, caller, news).await
    }

    async fn change_hp(
        &self,
        db: &mut Db,
        caller: &Caller,
        of: &Combatant,
        change: &str,
    ) -> Result<HealthChange, Refusal> {
        let mut rest = change.trim().chars();
        let sign = rest.next().map(|sign| fold(&sign.to_string()));
        let typed = rest.as_str().trim();
        // The sign is that of the whole amount, so `-1d6+2` is damage of 1d6+2.
        let sign = match sign.as_deref() {
            Some("=") => return set_hp(db, of, number(typed, 0, MOST_HP)?).await,
            Some("+") => 1,
            Some("-") => -1,
            _ => return Err(CombatDenial::BadChange.into()),
        };
        of.hp.ok_or_else(|| CombatDenial::NoHitPoints(of.name.clone()))?;
        let command = Usable::by(db, caller).await?.interpret_total(typed)?;
        if command.private {
            return Err(Denial::TwoAudiences.into());
        }
        let recipe = &command.parts[0].recipe;
        let bounds = recipe.bounds().filter(|_| command.recipes().count() == 1 && recipe.check().is_none());
        let bounds = bounds.ok_or(CombatDenial::BadChange)?;
        if recipe.cost.dice == 0 {
            return of
                .change_health(db, sign * bounds.low.filter(|&amount| amount >= 0).ok_or(CombatDenial::BadChange)?)
                .await;
        }
        let roll = ledger::append_one(db, &self.quota, Draft::public(caller, typed.to_owned(), command)).await?;
        let change = of.change_health(db, sign * roll.throws[0][0].total.max(0)).await?;
        Ok(HealthChange { roll: Some(roll.into()), ..change })
    }
}

/// The full number rises to match, if it was lower.
async fn set_hp(db: &mut Db, of: &Combatant, hp: i64) -> Result<HealthChange, Refusal> {
    let combatant = Combatant { hp: Some(hp), full_hp: of.full_hp.max(Some(hp)), ..of.clone() };
    db.save_health(&combatant).await?;
    Ok(HealthChange { combatant, amount: None, is_correction: false, roll: None })
}
