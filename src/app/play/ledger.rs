//! Draws rolls from their sessions' secrets and chains them, within a transaction that holds the write lock.
//!
//! The lock is what puts a roll that races a session's end in exactly one session.

use std::collections::HashMap;

use super::{decks, follow_ups, games};
use crate::app::{Caller, Denial, Origin, Quota, Refusal, Roll, Stamp, StoreError, Style, Visibility, now};
use crate::app::{CampaignId, RequestId};
use crate::audit::{Body, Hash, SealedDice, Secrets, Who};
use crate::engine::command::Command;
use crate::engine::notation::fold;
use crate::engine::roll::random_bytes;
use crate::store::{Db, Home, NewRoll, Session, Time, Viewer};

/// A roll that has been read but not drawn.
#[derive(Clone, Debug)]
pub struct Draft {
    pub caller: Caller,
    pub typed: String,
    pub command: Command,
    pub visibility: Visibility,
    pub again: bool,
    /// The roll that it follows up.
    pub parent: Option<RequestId>,
    pub speaker: Speaker,
}

/// The character that a roll is made for.
#[derive(Clone, Debug)]
pub enum Speaker {
    InUse,
    /// With no name, the roller speaks for themself.
    Named(Option<String>),
}

impl Draft {
    pub fn public(caller: &Caller, typed: String, command: Command) -> Self {
        Self {
            caller: caller.clone(),
            typed,
            command,
            visibility: Visibility::Public,
            again: false,
            parent: None,
            speaker: Speaker::InUse,
        }
    }
}

struct Ledger<'d> {
    db: &'d mut Db,
    quota: &'d Quota,
    now: Time,
    /// The open session of each campaign that was rolled in, ahead of the database.
    sessions: HashMap<CampaignId, Session>,
    rolls: Vec<NewRoll>,
    /// The parent and the `n` of each of those rolls that is a follow-up.
    followed: HashMap<RequestId, i64>,
}

/// One result for each draft. A request that is logged already gives its stored roll. The caller commits.
pub async fn append(db: &mut Db, quota: &Quota, drafts: Vec<Draft>) -> Result<Vec<Result<Roll, Refusal>>, StoreError> {
    let places = drafts.iter().map(|draft| draft.caller.place).collect::<Vec<_>>();
    let now = now();
    let mut homes = db.homes(&places).await?;
    // Seating a place can merge campaigns, so it is all done before any chain moves on.
    if !homes.iter().all(|home| home.as_ref().is_some_and(|home| home.recorded)) {
        for (&place, _) in places.iter().zip(&homes).filter(|(_, home)| home.as_ref().is_none_or(|home| !home.recorded))
        {
            db.ensure_home(place, now).await?;
        }
        homes = db.homes(&places).await?;
    }
    let logged = db.logged_requests(&drafts.iter().map(|draft| draft.caller.request).collect::<Vec<_>>()).await?;
    let campaigns = homes.iter().map(|home| home.as_ref().map(|home| home.campaign));
    let rollers: Vec<_> = drafts.iter().map(|draft| draft.caller.user).zip(campaigns).collect();
    let looks = db.looks_of(&rollers).await?;
    let mut ledger = Ledger { db, quota, now, sessions: HashMap::new(), rolls: Vec::new(), followed: HashMap::new() };
    let mut results: Vec<Result<Roll, Refusal>> = Vec::with_capacity(drafts.len());
    for ((draft, home), (style, in_use)) in drafts.into_iter().zip(homes).zip(looks) {
        let request = draft.caller.request;
        let result = match results.iter().flatten().find(|roll| roll.request == request) {
            Some(roll) => Ok(roll.clone()),
            None if logged.contains(&request) => ledger.stored(request).await,
            None => ledger.roll(draft, home, in_use).await,
        };
        if let Err(Refusal::Store(error)) = result {
            return Err(error);
        }
        results.push(result.map(|roll| Roll { style, ..roll }));
    }
    ledger.db.append(&ledger.rolls, &ledger.sessions.values().collect::<Vec<_>>()).await?;
    Ok(results)
}

pub async fn append_one(db: &mut Db, quota: &Quota, draft: Draft) -> Result<Roll, Refusal> {
    append(db, quota, vec![draft]).await?.pop().unwrap_or(Err(Denial::Busy.into()))
}

impl Ledger<'_> {
    async fn stored(&mut self, request: RequestId) -> Result<Roll, Refusal> {
        let entry = self.db.entry(Viewer::Gm, request).await?.ok_or(Denial::StaleButton)?;
        let roll = Roll::from_entry(&entry)?.ok_or(Denial::StaleButton)?;
        Ok(Roll { origin: Origin::Logged(Stamp::with_seal(self.db, &entry).await?), ..roll })
    }

    async fn place_of_parent(&mut self, parent: RequestId, open: Option<&Session>) -> Result<i64, Refusal> {
        match self.followed.get(&parent) {
            Some(&n) => Err(Denial::AlreadyFollowed(n).into()),
            None => follow_ups::place_if_open(self.db, parent, open).await,
        }
    }

    async fn roll(&mut self, draft: Draft, home: Option<Home>, in_use: Option<String>) -> Result<Roll, Refusal> {
        let Draft { caller, typed, command, visibility, again, parent, speaker } = draft;
        let character = if let Speaker::Named(name) = speaker { name } else { in_use };
        let home = home.ok_or_else(|| Refusal::Internal("a roll has no campaign".to_owned()))?;
        if visibility != Visibility::Public && !home.has_gm {
            return Err(Denial::NeedsGm.into());
        }
        self.quota.check(caller.user)?;
        let open = self
            .sessions
            .get(&home.campaign)
            .cloned()
            .or(home.session)
            .filter(|session| session.expires_at() > self.now);
        let parent_n = match parent {
            Some(parent) => Some(self.place_of_parent(parent, open.as_ref()).await?),
            None => None,
        };
        // A new session is stored only once its first roll has gone well, so that its seal is always shown.
        let secrets = open.as_ref().map_or_else(Secrets::generate, |session| Ok(session.secrets))?;
        let request = caller.request.to_string();
        let dice = &mut SealedDice::new(secrets.get(visibility.key()), &request);
        let face_down = (visibility != Visibility::Public).then_some(caller.request);
        let (command, throws, record) = decks::throw(self.db, Some(home.campaign), face_down, command, dice).await?;
        let is_spelled_out = (command.names_macro() || parent.is_some()) && !command.is_told();
        let expanded = is_spelled_out.then(|| command.spelled_out());
        let text = expanded.clone().unwrap_or_else(|| typed.clone());
        let who = serde_json::to_string(&Who {
            salt: hex::encode(random_bytes::<16>()?),
            user: caller.user.to_string(),
            name: caller.name.clone(),
            character: character.clone(),
            expanded,
            macros: command.macros.clone(),
            foes: command.foes(),
            words: command.words(),
            typed,
            again,
        })?;
        let opens = open.is_none();
        let mut session = match open {
            Some(session) => session,
            None => {
                self.db.end_session(home.campaign, self.now).await?;
                self.db.open_session(home.campaign, None, false, secrets, self.now).await?
            }
        };
        games::keep_files(self.db, home.campaign, &command).await?;
        let n = session.length + 1;
        self.followed.extend(parent.map(|parent| (parent, n)));
        let parent = parent.map(|parent| parent.to_string());
        let body = Body { n, request, key: visibility.key(), parent, parent_n, record, who: Hash::of(&who), opens };
        let body = serde_json::to_string(&body)?;
        session.head = session.head.then(Hash::of(&body));
        session.length = n;
        session.active_at = self.now;
        let stamp = Stamp {
            session: session.number,
            n,
            receipt: session.head.receipt(),
            visibility,
            seal: opens.then_some(session.seal),
        };
        let labels = command.parts.iter().filter_map(|part| part.label.as_deref());
        let names = character.iter().chain(&command.macros).map(String::as_str);
        let words: Vec<_> = names.chain(labels).chain(command.told_words()).collect();
        self.quota.spend(caller.user, body.len() + who.len());
        self.rolls.push(NewRoll {
            request: caller.request,
            campaign: home.campaign,
            session: session.id,
            n,
            channel: caller.place.channel,
            user: caller.user,
            at: self.now,
            visibility,
            receipt: stamp.receipt,
            body,
            who,
            words: (!words.is_empty()).then(|| fold(&words.join(" "))),
        });
        self.sessions.insert(home.campaign, session);
        Ok(Roll {
            request: caller.request,
            name: Some(caller.name),
            character,
            text,
            command,
            throws,
            again,
            parent_n,
            origin: Origin::Logged(stamp),
            style: Style::default(),
        })
    }
}
