//! Rolling, and what the buttons on a card do.

use super::ledger::Draft;
use super::{decks, games};
use crate::app::access::Access;
use crate::app::{
    App, Caller, Denial, MessageId, Origin, Refusal, RequestId, Roll, Shown, Style, Styles, Target, Visibility,
    body_bytes, now,
};
use crate::engine::command::Command;
use crate::engine::games::Shelf;
use crate::engine::notation::{Error, ErrorKind, typed};
use crate::engine::roll::{Seeded, System};
use crate::store::{Db, Entry, UnloggedRoll, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Private,
    Logged(Visibility),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RollRequest {
    pub typed: String,
    pub audience: Option<Audience>,
    pub seed: Option<u32>,
    pub again: bool,
    /// In place of the usual one.
    pub style: Option<Style>,
}

impl RollRequest {
    /// Known before any work is done, since a reply's audience cannot be changed once it is deferred.
    pub fn is_private(&self) -> bool {
        self.audience == Some(Audience::Private) || typed::audience(&self.typed).0
    }
}

impl Roll {
    /// Reads a text that names no macro.
    pub fn read(text: &str, added: &Shelf) -> Result<Command, Refusal> {
        Command::read_among(text, added).and_then(|command| command.require_dice(text)).map_err(Refusal::notation(text))
    }

    /// A replay that is stored nowhere.
    #[cfg(any(test, feature = "internals"))]
    pub fn seeded(text: &str, seed: u32) -> Result<Self, Refusal> {
        Self::replayed(text, Self::read(text, &[])?, seed, &mut Seeded::new(seed))
    }

    /// A replay that is stored nowhere. `dice` began with `seed`, and may have given earlier rolls since.
    pub fn replayed(text: &str, command: Command, seed: u32, dice: &mut Seeded) -> Result<Self, Refusal> {
        let (command, throws) = command.unfold(dice)?;
        let origin = Origin::Seeded { seed, private: false };
        Ok(Self::new(RequestId::default(), text.to_owned(), command, throws, origin))
    }
}

impl App {
    /// Returns once the roll is on disk.
    pub async fn roll(&self, caller: &Caller, request: RollRequest) -> Result<Shown, Refusal> {
        self.roll_among(caller, request, &[]).await
    }

    /// As [`roll`](Self::roll), with more games than the campaign has.
    pub async fn roll_among(&self, caller: &Caller, mut request: RollRequest, games: &Shelf) -> Result<Shown, Refusal> {
        let is_hidden = request.audience.is_some_and(|audience| audience != Audience::Logged(Visibility::Public));
        let mut read = self.interpret_among(caller, &request.typed, games).await;
        // A wish for secrecy that the option grants already needs no question.
        if is_hidden
            && let Err(Refusal::Notation { error: Error { kind: ErrorKind::Secret { without, .. }, .. }, .. }) = &read
        {
            request.typed = without.to_string();
            read = Box::pin(self.interpret_among(caller, &request.typed, games)).await;
        }
        match read.and_then(|command| command.require_dice(&request.typed).map_err(Refusal::notation(&request.typed))) {
            Ok(command) => self.roll_command(caller, request, command).await,
            // A fix of a macro's text would roll without all that was typed after its name.
            Err(Refusal::Notation { text, error }) if text == request.typed => {
                Err(Refusal::Mistyped(request.into(), error))
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// `command` is what the request's text was read as.
    pub async fn roll_command(
        &self,
        caller: &Caller,
        request: RollRequest,
        command: Command,
    ) -> Result<Shown, Refusal> {
        let command = if command.has_oracle() { Box::pin(self.with_rows(caller, command)).await? } else { command };
        let audience = match (command.private, request.audience) {
            // The reply's audience was settled before any macro was read.
            (true, _) if !request.is_private() => return Err(Denial::TwoAudiences.into()),
            (true, Some(Audience::Logged(_))) => return Err(Denial::TwoAudiences.into()),
            (true, _) => Audience::Private,
            (false, audience) => audience.unwrap_or(Audience::Logged(Visibility::Public)),
        };
        let roll = match (audience, request.seed) {
            (Audience::Logged(visibility), None) => {
                let draft = Draft { visibility, again: request.again, ..Draft::public(caller, request.typed, command) };
                self.recorder.roll(draft).await?
            }
            (Audience::Logged(Visibility::Gm | Visibility::Blind), Some(_)) => {
                return Err(Denial::SeedWithHidden.into());
            }
            (_, seed) => {
                let text =
                    if command.names_macro() && !command.is_told() { command.spelled_out() } else { request.typed };
                let roll =
                    Box::pin(self.roll_unlogged(caller, text, command, seed, audience == Audience::Private)).await?;
                Roll { name: Some(caller.name.clone()), again: request.again, ..roll }
            }
        };
        Ok(Roll { style: request.style.unwrap_or(roll.style), ..roll }.into())
    }

    async fn roll_unlogged(
        &self,
        caller: &Caller,
        text: String,
        command: Command,
        seed: Option<u32>,
        private: bool,
    ) -> Result<Roll, Refusal> {
        let macros = command.macros.clone();
        let mut db = self.store.write().await?;
        self.quota.check(caller.user)?;
        // A request that comes twice must not take cards twice.
        if db.unlogged(caller.request, caller.user).await?.is_none() {
            let mut campaign = None;
            if !command.added_games().is_empty() || command.deck().is_some() {
                let home = db.ensure_home(caller.place, now()).await?;
                games::keep_files(&mut db, home.campaign, &command).await?;
                campaign = Some(home.campaign);
            }
            let request = caller.request;
            let (command, _, record) = match seed {
                Some(seed) => decks::throw(&mut db, campaign, Some(request), command, &mut Seeded::new(seed)).await?,
                None => decks::throw(&mut db, campaign, Some(request), command, &mut System).await?,
            };
            let record = serde_json::to_string(&record)?;
            let words = command.is_told().then(|| serde_json::to_string(&command.words())).transpose()?;
            self.quota.spend(caller.user, record.len() + words.as_ref().map_or(0, String::len));
            db.add_unlogged(&UnloggedRoll {
                request,
                user: caller.user,
                at: now(),
                private,
                seed,
                text,
                record,
                words,
            })
            .await?;
        }
        let stored = db.unlogged(caller.request, caller.user).await?.ok_or(Denial::StaleButton)?;
        let campaign = db.home(caller.place).await?.map(|home| home.campaign);
        let (style, character) = db.looks_of(&[(caller.user, campaign)]).await?.pop().unwrap_or_default();
        let files = game_files(&mut db, &stored).await?;
        db.commit().await?;
        let mut roll = Roll::from_unlogged(&stored, &files)?;
        roll.command.macros = macros;
        Ok(Roll { style, character, ..roll })
    }

    /// A stored roll, for a reply that only the caller sees.
    pub async fn view(&self, caller: &Caller, request: RequestId) -> Result<Roll, Refusal> {
        let mut db = self.store.read().await?;
        let stored = match db.unlogged(request, caller.user).await? {
            Some(unlogged) => Stored::Unlogged(game_files(&mut db, &unlogged).await?, unlogged),
            None => {
                let is_gm = reach(&mut db, caller, request).await? == Role::Gm;
                let viewer = if is_gm { Viewer::Gm } else { Viewer::Player(caller.user) };
                seen_by(&mut db, viewer, request).await?
            }
        };
        let style = Styles::of(&mut db, caller).await?.in_effect();
        drop(db);
        Ok(Roll { style, ..self.replay(caller, stored).await? })
    }

    /// Rolls what an earlier roll did. A hidden one is not repeated, as that would tell what it was.
    pub async fn roll_again(&self, caller: &Caller, request: RequestId) -> Result<Shown, Refusal> {
        let mut db = self.store.read().await?;
        let stored = match db.unlogged(request, caller.user).await? {
            Some(unlogged) => Stored::Unlogged(game_files(&mut db, &unlogged).await?, unlogged),
            None => {
                reach(&mut db, caller, request).await?;
                seen_by(&mut db, Viewer::Public, request).await?
            }
        };
        drop(db);
        let mut earlier = self.replay(caller, stored).await?;
        // The first card has said them.
        earlier.command.parts.iter_mut().for_each(|part| part.hints.clear());
        // The dice that a follow-up holds belong to the roll before it.
        if earlier.parent_n.is_some() {
            return Err(Denial::StaleButton.into());
        }
        let audience = earlier.is_private().then_some(Audience::Private);
        let request = RollRequest { typed: earlier.text, audience, again: true, ..RollRequest::default() };
        // The text is not read anew, as the presser's macros could give it another meaning.
        self.roll_command(caller, request, self.folded(caller, earlier.command).await?).await
    }

    async fn replay(&self, caller: &Caller, stored: Stored) -> Result<Roll, Refusal> {
        const BYTES_TO_A_DIE: usize = 6;
        let bytes = match &stored {
            Stored::Logged(entry) => body_bytes(entry),
            Stored::Unlogged(_, unlogged) => unlogged.record.len(),
        };
        let replay = move || match stored {
            Stored::Logged(entry) => Ok(Roll::from_entry(&entry)?.ok_or(Denial::HiddenFromYou)?),
            Stored::Unlogged(files, unlogged) => Roll::from_unlogged(&unlogged, &files),
        };
        self.workers.for_dice(caller.user, bytes / BYTES_TO_A_DIE, replay).await
    }

    pub async fn reveal(&self, caller: &Caller, request: RequestId) -> Result<Roll, Refusal> {
        let mut db = self.store.write().await?;
        let Role::Gm = reach(&mut db, caller, request).await? else { return Err(Denial::NotGm.into()) };
        db.reveal(request).await?;
        let stored = seen_by(&mut db, Viewer::Public, request).await?;
        let style = Styles::of(&mut db, caller).await?.in_effect();
        db.commit().await?;
        Ok(Roll { style, ..self.replay(caller, stored).await? })
    }

    /// Notes the message that showed a logged roll, or `None` if the reply failed.
    pub async fn note_delivery(&self, request: RequestId, message: Option<MessageId>) {
        self.recorder.note_delivery(request, message).await;
    }
}

enum Stored {
    Logged(Entry),
    /// With the files of its games.
    Unlogged(Vec<String>, UnloggedRoll),
}

async fn game_files(db: &mut Db, unlogged: &UnloggedRoll) -> Result<Vec<String>, Refusal> {
    // Canonical text marks the edition of an added game, so most rolls need no trip to the database.
    Ok(if unlogged.record.contains('@') { db.game_files_of(unlogged).await? } else { Vec::new() })
}

#[derive(PartialEq)]
pub(super) enum Role {
    Gm,
    Player,
}

/// What the caller is to a logged roll, unless it is out of their reach. A card still works in its own channel
/// after that has left the campaign.
pub(super) async fn reach(db: &mut Db, caller: &Caller, request: RequestId) -> Result<Role, Refusal> {
    let entry = db.entry(Viewer::Public, request).await?.ok_or(Denial::StaleButton)?;
    let is_gm = match entry.channel == caller.place.channel {
        true => db.gms(entry.campaign).await?.contains(&caller.user),
        false => Access::require(db, caller, &Target::Id(entry.campaign)).await?.is_gm,
    };
    Ok(if is_gm { Role::Gm } else { Role::Player })
}

async fn seen_by(db: &mut Db, viewer: Viewer, request: RequestId) -> Result<Stored, Refusal> {
    Ok(Stored::Logged(db.entry(viewer, request).await?.ok_or(Denial::StaleButton)?))
}
