//! What the buttons on a card do with its stored roll: view it, roll it again, or reveal it.

use super::ledger::Speaker;
use super::unlogged::game_files;
use crate::app::access::Access;
use crate::app::{
    App, Audience, Caller, Denial, Refusal, RequestId, Roll, RollRequest, Shown, Styles, Target, body_bytes,
};
use crate::store::{Db, Entry, UnloggedRoll, Viewer};

impl App {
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
        let is_own = matches!(&stored, Stored::Logged(entry) if entry.user == Some(caller.user));
        let mut earlier = self.replay(caller, stored).await?;
        // The first card has said them.
        earlier.command.parts.iter_mut().for_each(|part| part.hints.clear());
        // The dice that a follow-up holds belong to the roll before it.
        if earlier.parent_n.is_some() {
            return Err(Denial::StaleButton.into());
        }
        let audience = earlier.is_private().then_some(Audience::Private);
        let request = RollRequest { typed: earlier.text, audience, again: true, ..RollRequest::default() };
        // A GM's roll for a monster stays that monster's, whichever character they play.
        let speaker = if is_own { Speaker::Named(earlier.character) } else { Speaker::InUse };
        // The text is not read anew, as the presser's macros could give it another meaning.
        self.roll_for(caller, speaker, request, self.folded(caller, earlier.command).await?).await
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
}

enum Stored {
    Logged(Entry),
    /// With the files of its games.
    Unlogged(Vec<String>, UnloggedRoll),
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
