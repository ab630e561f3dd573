//! Who ran hot or cold. It is for fun, and is no evidence of bias.

mod player;
mod score;
#[cfg(test)]
mod testing;

use std::borrow::Cow;
use std::collections::HashMap;

pub use self::player::PlayerLuck;
pub use self::score::Rarity;
use self::score::{Score, Scores};
use crate::app::access::Access;
use crate::app::{App, Caller, CampaignId, Refusal, Roll, Scope, UserId};
use crate::audit::statistics::Streaks;
use crate::audit::{Body, Content, Record, Who};
use crate::engine::command::{Part, StoredCommands, oracle};
use crate::engine::odds::Budget;
use crate::engine::roll::{Throw, Tone};
use crate::store::{Db, Entry, Viewer};

/// A total that is matched or bettered more often than this is no highlight, however dull the evening.
const WORTHY_CHANCE: f64 = 0.2;

#[derive(Clone, Debug)]
pub struct LuckReport {
    pub campaign: CampaignId,
    pub name: Option<String>,
    pub scope: Scope,
    /// The luckiest first.
    pub players: Vec<PlayerLuck>,
    pub best: Option<Highlight>,
    /// Rolls left out because their odds were too costly.
    pub skipped: u64,
}

/// The good roll that was the least likely to be matched or bettered.
#[derive(Clone, Debug)]
pub struct Highlight {
    pub name: String,
    pub part: Part,
    pub throw: Throw,
    pub rarity: Rarity,
}

impl LuckReport {
    /// The rolls that were scored.
    pub fn rolls(&self) -> u64 {
        self.players.iter().map(|player| player.luck.rolls()).sum()
    }

    /// The chance that anyone has a streak of this length. The longest of a table must be judged by this, as the
    /// chance for its own player would make it seem rarer than it is.
    pub fn chance_of_streak(&self, length: u64) -> Option<f64> {
        let misses = |streaks: &Streaks| Some(1.0 - streaks.chance_of(length)?);
        Some(1.0 - self.players.iter().map(|player| misses(&player.streaks)).product::<Option<f64>>()?)
    }
}

struct Counter {
    budget: Budget,
    commands: StoredCommands,
    /// By notation.
    scores: HashMap<String, Scores>,
    scored: usize,
    players: HashMap<UserId, PlayerLuck>,
    best: Option<Highlight>,
    rolls: u64,
    skipped: u64,
}

impl App {
    /// Sees only what everyone may, so its reply can be public.
    pub async fn luck(&self, caller: &Caller, scope: &Scope) -> Result<LuckReport, Refusal> {
        let (mut db, access) = self.read(caller, &scope.target).await?;
        self.luck_in(&mut db, access, scope).await
    }

    pub(super) async fn luck_in(&self, db: &mut Db, access: Access, scope: &Scope) -> Result<LuckReport, Refusal> {
        let filter = access.filter(db, scope).await?;
        let mut counter = Counter::new(self.allowance.budget(Budget::stats()));
        let mut gauge = self.allowance.gauge();
        db.each_entry(Viewer::Public, &filter, |entry| {
            gauge.read(&entry)?;
            self.allowance.accept(&counter.budget)?;
            counter.count(&entry)
        })
        .await?;
        self.allowance.accept(&counter.budget)?;
        Ok(counter.report(access.campaign.id, access.campaign.name, scope.clone()))
    }
}

impl Counter {
    const MOST_SCORES: usize = 20_000;

    fn new(budget: Budget) -> Self {
        Self {
            budget,
            commands: StoredCommands::default(),
            scores: HashMap::new(),
            scored: 0,
            players: HashMap::new(),
            best: None,
            rolls: 0,
            skipped: 0,
        }
    }

    fn report(self, campaign: CampaignId, name: Option<String>, scope: Scope) -> LuckReport {
        let mut players: Vec<_> = self.players.into_values().collect();
        let rank = |player: &PlayerLuck| player.luck.percentile().unwrap_or(0.5);
        players
            .sort_by(|first, second| rank(second).total_cmp(&rank(first)).then_with(|| first.name.cmp(&second.name)));
        LuckReport { campaign, name, scope, players, best: self.best, skipped: self.skipped }
    }

    fn count(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let Content::Shown { body, who: Some(who) } = &entry.content else { return Ok(()) };
        let Some(user) = entry.user else { return Ok(()) };
        let record = serde_json::from_str::<Body>(body)?.record;
        self.commands.learn(&entry.games);
        // Somebody who only drew cards or rolled on tables has no luck to rank.
        if record.notation.split("; ").all(|part| part.contains(oracle::MARK)) {
            return Ok(());
        }
        let player = self.players.entry(user).or_default();
        player.name = serde_json::from_str::<Who>(who)?.name;
        player.add_draws(&draws_for_totals(&mut self.commands, &record));
        if self.scored > Self::MOST_SCORES {
            self.scores = HashMap::new();
            self.scored = 0;
        }
        // Only new dice can be lucky. Those of a follow-up are scored given the dice that stayed.
        if record.draws.is_empty() && !record.then.is_empty() {
            return Ok(());
        }
        let Some(command) = self.commands.get(&record.notation, &record.games) else { return Ok(()) };
        let scores = self.scores.entry(record.notation).or_default();
        let mut replayed = None;
        let parts = command.parts.iter().flat_map(|part| std::iter::repeat_n(part, part.repeat as usize));
        // No row or word is luckier than another.
        let totals = parts.zip(record.totals).enumerate().filter(|(_, (part, _))| part.oracle.is_none());
        for (position, (Part { recipe, .. }, total)) in totals {
            self.scored += usize::from(!scores.has(position, total));
            let Some(score) = scores.get(position, recipe, total, &self.budget) else {
                self.skipped += 1;
                continue;
            };
            // A follow-up brings along the other rolls of its command, which were scored when they fell.
            if !record.then.is_empty() && score.is_certain() {
                continue;
            }
            self.rolls += 1;
            player.add(self.rolls, score);
            // Only a roll that could be the best is worth replaying.
            if outshines(score, self.best.as_ref())
                && let Some(roll) = replayed.get_or_insert_with(|| Roll::from_entry(entry).ok().flatten())
                && let Some((part, throw)) = roll.each_throw().nth(position)
                && !went_badly(throw)
            {
                self.best = Some(Highlight {
                    name: player.name.clone(),
                    part: part.clone(),
                    throw: throw.clone(),
                    rarity: score.rarity.clone(),
                });
            }
        }
        Ok(())
    }
}

/// Without those of oracles, as a 20 on a table is no natural 20.
fn draws_for_totals<'r>(commands: &mut StoredCommands, record: &'r Record) -> Cow<'r, [(u32, u32)]> {
    if !record.notation.contains(oracle::MARK) {
        return Cow::from(&record.draws);
    }
    let Some(command) = commands.get(&record.notation, &record.games) else { return Cow::default() };
    let parts = command.parts.iter().zip(record.replay(command).unwrap_or_default());
    let throws = parts.filter(|(part, _)| part.oracle.is_none()).flat_map(|(_, throws)| throws);
    throws.flat_map(|throw| throw.draws()).map(|(draw, _)| (draw.sides, draw.face)).collect()
}

fn outshines(score: &Score, best: Option<&Highlight>) -> bool {
    score.side() > 0 && score.rarity.tail < best.map_or(WORTHY_CHANCE, |best| best.rarity.tail)
}

/// A high total can still fail its check, or botch.
fn went_badly(throw: &Throw) -> bool {
    throw.outcome.is_some_and(|outcome| matches!(outcome.tone, Tone::Failure | Tone::Disaster))
}
