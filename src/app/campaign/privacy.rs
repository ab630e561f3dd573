//! All that is stored about one person: giving it to them, and erasing it.

use std::time::Duration;

use crate::app::{App, Caller, CampaignId, Character, ListedTable, Macro, Refusal, ServerId, SheetEntry, Style, Time};
use crate::audit::Content;
use crate::engine::command::oracle::Row;
use crate::store::{Db, Filter, Owner, UnloggedRoll, Viewer};

/// How long the reply waits for the erasure, which a long log or a running export can hold up.
const ERASURE_PATIENCE: Duration = Duration::from_secs(5);

/// How far an erasure had got when its reply was sent.
#[derive(Clone, Copy, Debug)]
pub struct Erased {
    pub is_finished: bool,
    /// The file is too large to rewrite, so copies of erased rows may stay in its unused space.
    pub may_leave_traces: bool,
}

/// One stored fact about a person.
#[derive(Debug, serde::Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Personal {
    Roll {
        request: String,
        at: Time,
        channel: String,
        session: i64,
        n: i64,
        /// Only a digest for a blind roll.
        #[serde(flatten)]
        content: Content,
    },
    PrivateRoll {
        request: String,
        at: Time,
        text: String,
        record: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        words: Option<String>,
    },
    SeededRoll {
        request: String,
        at: Time,
        text: String,
        seed: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        words: Option<String>,
    },
    Macro {
        name: String,
        dice: String,
    },
    Character {
        name: String,
        entries: Vec<SheetEntry>,
        /// The campaigns where it is in use.
        campaigns: Vec<CampaignId>,
    },
    Table {
        name: String,
        dice: String,
        rows: Vec<Row>,
    },
    /// One that was made from such a table.
    Deck {
        name: String,
        /// Each text, with its number of copies.
        cards: Vec<(String, u32)>,
    },
    Style {
        style: Style,
    },
    Gm {
        campaign: Option<String>,
        server: Option<String>,
    },
    Initiative {
        channel: String,
        name: String,
        total: i64,
        hp: Option<i64>,
        ac: Option<i64>,
    },
    Condition {
        channel: String,
        text: String,
    },
}

impl App {
    /// Visits all that is stored about the caller, in every server. Nobody else may be shown it.
    pub async fn each_personal(
        &self,
        caller: &Caller,
        mut visit: impl FnMut(Personal) -> std::io::Result<()>,
    ) -> Result<(), Refusal> {
        let mut db = self.store.read().await?;
        let user = caller.user;
        for Macro { name, text, .. } in db.macros(Some(user), None).await? {
            visit(Personal::Macro { name, dice: text })?;
        }
        for (id, _) in db.character_names(user).await? {
            let Some(Character { name, entries, .. }) = db.character(user, id).await? else { continue };
            visit(Personal::Character { name, entries, campaigns: db.campaigns_using(id).await? })?;
        }
        for ListedTable { heading, .. } in db.tables(Some(user), None).await? {
            let rows = db.table_rows(heading.id).await?.unwrap_or_default();
            visit(Personal::Table { name: heading.name, dice: heading.dice, rows })?;
        }
        for (campaign, id) in db.decks_of(user).await? {
            if let Some(deck) = db.deck(campaign, id).await? {
                visit(Personal::Deck { name: deck.name, cards: deck.faces })?;
            }
        }
        if let Some(style) = db.style(Owner::User(user)).await? {
            visit(Personal::Style { style })?;
        }
        for campaign in db.campaigns_with_gm(user).await? {
            visit(Personal::Gm { campaign: campaign.name, server: campaign.guild.as_ref().map(ServerId::to_string) })?;
        }
        for (channel, name, total, hp, ac) in db.combatants_of(user).await? {
            visit(Personal::Initiative { channel: channel.to_string(), name, total, hp, ac })?;
        }
        for (channel, text) in db.conditions_by(user).await? {
            visit(Personal::Condition { channel: channel.to_string(), text })?;
        }
        let mut gauge = self.allowance.gauge();
        db.each_unlogged::<Refusal>(user, |unlogged| {
            gauge.spend(5_000 + 10 * unlogged.record.len() as u64)?;
            let UnloggedRoll { at, text, words, .. } = unlogged;
            let request = unlogged.request.to_string();
            Ok(visit(match unlogged.seed {
                Some(seed) => Personal::SeededRoll { request, at, text, seed, words },
                None => Personal::PrivateRoll { request, at, text, record: unlogged.record, words },
            })?)
        })
        .await?;
        db.each_entry(Viewer::Player(user), &Filter { user: Some(user), ..Filter::default() }, |entry| {
            gauge.read(&entry)?;
            Ok(visit(Personal::Roll {
                request: entry.request.to_string(),
                at: entry.at,
                channel: entry.channel.to_string(),
                session: entry.session,
                n: entry.n,
                content: entry.content,
            })?)
        })
        .await
    }

    pub async fn erase(&self, caller: &Caller) -> Result<Erased, Refusal> {
        let mut db = self.store.write().await?;
        let erasure = db.begin_erasure(caller.user).await?;
        db.commit().await?;
        let is_pending = |mut db: Db| async move { db.is_erasure_pending(erasure).await };
        let is_finished = self.wait_for_job(ERASURE_PATIENCE, is_pending).await;
        Ok(Erased { is_finished, may_leave_traces: self.store.is_small().await != Ok(true) })
    }
}
