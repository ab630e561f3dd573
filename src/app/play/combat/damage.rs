//! Taking the damage of an attack or of a check off hit points, once.

use super::super::checks;
use super::{CombatDenial, HealthChange, News, Tracker, Whom, commit};
use crate::app::{App, Caller, Combatant, CombatantId, Denial, Refusal, RequestId, Roll};
use crate::audit::{Body, Content};
use crate::engine::command::follow::MOST_STEPS;
use crate::store::{Db, Entry, Viewer};

impl Roll {
    /// The damage that it deals to each combatant that it was aimed at.
    pub fn damage_to_foes(&self) -> Vec<(CombatantId, i64)> {
        let mut dealt: Vec<(CombatantId, i64)> = Vec::new();
        for (part, throw) in self.each_throw().filter(|(part, _)| part.recipe.deals_damage()) {
            let Some(foe) = part.foe.map(CombatantId) else { continue };
            // Of several targets who save, the foe is the first.
            let amount = throw.steps.first().and_then(|step| step.taken).unwrap_or(throw.total);
            match dealt.iter_mut().find(|(other, _)| *other == foe) {
                Some((_, sum)) => *sum = sum.saturating_add(amount),
                None => dealt.push((foe, amount)),
            }
        }
        dealt
    }
}

impl App {
    /// For the roller, whoever runs the game, or the player whose combatant was hit.
    pub async fn apply_attack(&self, caller: &Caller, request: RequestId) -> Result<Tracker, Refusal> {
        let (mut db, access, combat) = self.write_combat(caller).await?;
        let entry = db.entry(Viewer::Public, request).await?.filter(|entry| entry.channel == caller.place.channel);
        let entry = entry.ok_or(Denial::StaleButton)?;
        let roll = Roll::from_entry(&entry)?.ok_or(Denial::HiddenFromYou)?;
        if let Some(n) = db.standing(request).await?.and_then(|standing| standing.followed_by) {
            return Err(Denial::AlreadyFollowed(n).into());
        }
        let may_hurt_all = entry.user == Some(caller.user) || access.require_lead().is_ok();
        let mut hits = Vec::new();
        for (foe, amount) in roll.damage_to_foes() {
            let Ok(foe) = combat.find(Whom::Id(foe)) else { continue };
            if !may_hurt_all && foe.user != caller.user {
                return Err(CombatDenial::NotYours(foe.name.clone()).into());
            }
            hits.push((foe, amount));
        }
        let earlier = earlier_rolls(&mut db, entry).await?;
        let news = deal(&mut db, request, &earlier, hits).await?;
        commit(db, caller, news).await
    }

    /// Whoever runs the game applies it to everyone who has answered the check, and a player to themself.
    pub async fn apply_check(&self, caller: &Caller, request: RequestId) -> Result<Tracker, Refusal> {
        let (mut db, access, combat) = self.write_combat(caller).await?;
        let check = checks::find(&mut db, caller, request).await?;
        let check = checks::with_answers(&mut db, check, Viewer::Public).await?;
        let answers =
            check.rolls.iter().filter(|answer| answer.user == Some(caller.user) || access.require_lead().is_ok());
        let hits = answers.filter_map(|answer| {
            let theirs: Vec<_> =
                combat.order.iter().filter(|one| Some(one.user) == answer.user && one.hp.is_some()).collect();
            let character = answer.roll.as_ref()?.character.as_ref();
            let named = theirs.iter().find(|one| Some(&one.name) == character);
            Some((*named.or(theirs.first().filter(|_| theirs.len() == 1))?, check.damage_for(answer)?))
        });
        let hits = hits.collect();
        let news = deal(&mut db, request, &[], hits).await?;
        commit(db, caller, news).await
    }
}

/// The rolls that an entry follows up, the latest first.
async fn earlier_rolls(db: &mut Db, mut entry: Entry) -> Result<Vec<RequestId>, Refusal> {
    let mut earlier = Vec::new();
    while earlier.len() < MOST_STEPS
        && let Content::Shown { body, .. } = &entry.content
        && let Some(parent) = serde_json::from_str::<Body>(body)?.parent.and_then(|parent| parent.parse().ok())
        && let Some(parent) = db.entry(Viewer::Public, parent).await?
    {
        earlier.push(parent.request);
        entry = parent;
    }
    Ok(earlier)
}

/// Where one of the `earlier` rolls was applied before it was changed, this one takes its place.
async fn deal(
    db: &mut Db,
    request: RequestId,
    earlier: &[RequestId],
    hits: Vec<(&Combatant, i64)>,
) -> Result<Vec<News>, Refusal> {
    hits.first().ok_or(CombatDenial::NobodyToDamage)?;
    let mut news = Vec::new();
    for (combatant, amount) in hits {
        if db.damage_taken(combatant.id, request).await?.is_some() {
            continue;
        }
        let mut taken = None;
        for &roll in earlier {
            taken = db.damage_taken(combatant.id, roll).await?;
            if taken.is_some() {
                break;
            }
        }
        let unhurt = Combatant { hp: combatant.hp.map(|hp| hp + taken.unwrap_or(0)), ..combatant.clone() };
        let change = unhurt.change_health(db, -amount).await?;
        let lost = unhurt.hp.zip(change.combatant.hp).map_or(0, |(before, after)| before - after);
        db.add_damage_taken(combatant.id, request, lost).await?;
        news.push(News::Health(HealthChange { is_correction: taken.is_some(), ..change }));
    }
    if news.is_empty() { Err(CombatDenial::AlreadyApplied.into()) } else { Ok(news) }
}
