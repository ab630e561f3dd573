//! Changing a logged roll after it was seen: who may, and until when.

use super::ledger::{Draft, Speaker};
use super::recall::{Role, reach};
use crate::app::{App, Caller, Denial, Origin, Refusal, RequestId, Roll, Shown, Stamp, Styles, Visibility};
use crate::app::{Question, Topic, body_bytes, now};
use crate::audit::REACH;
use crate::engine::command::follow::{Move, Places, Unfollowable};
use crate::engine::odds::Budget;
use crate::store::{Db, Entry, Session, Viewer};

/// No roll that can be followed up has a longer body, so a longer one is refused without being replayed.
const LONGEST_BODY: usize = 20_000;

impl App {
    /// For a reply that only the caller sees.
    pub async fn question(&self, caller: &Caller, topic: Topic, picked: Places) -> Result<Question, Refusal> {
        let request = topic.request;
        let mut db = self.store.read().await?;
        let (_, roll) = own_roll(&mut db, caller, request).await?;
        let open = db.home(caller.place).await?.and_then(|home| home.session);
        place_if_open(&mut db, request, open.filter(|session| session.expires_at() > now()).as_ref()).await?;
        drop(db);
        self.allowance.odds(Budget::card(), |budget| Question::new(roll, topic, picked, &self.best_picks, budget))?
    }

    /// Returns the earlier roll as the caller may see it, and the new one as the channel does.
    pub async fn follow_up(&self, caller: &Caller, request: RequestId, step: &Move) -> Result<(Roll, Shown), Refusal> {
        let (entry, earlier) = own_roll(&mut self.store.read().await?, caller, request).await?;
        // Labels, notes and characters are erased with their owner, so they may not pass into somebody else's entry.
        let is_own = entry.user == Some(caller.user);
        let mut parent = if is_own { earlier.command.clone() } else { earlier.command.without_words()? };
        parent.set_foes(&earlier.command.foes());
        let speaker = Speaker::Named(earlier.character.clone().filter(|_| is_own));
        let command = parent.follow(&earlier.throws, step)?;
        let visibility = if entry.is_public { Visibility::Public } else { entry.visibility };
        let draft =
            Draft { visibility, speaker, parent: Some(request), ..Draft::public(caller, step.to_string(), command) };
        Ok((earlier, self.recorder.roll(draft).await?.into()))
    }
}

/// A roll that the caller may see, and that they made or are a GM over.
async fn own_roll(db: &mut Db, caller: &Caller, request: RequestId) -> Result<(Entry, Roll), Refusal> {
    let is_gm = reach(db, caller, request).await? == Role::Gm;
    let viewer = if is_gm { Viewer::Gm } else { Viewer::Player(caller.user) };
    let entry = db.entry(viewer, request).await?.ok_or(Denial::StaleButton)?;
    if !is_gm && entry.user != Some(caller.user) {
        return Err(Denial::NotYourRoll.into());
    }
    if body_bytes(&entry) > LONGEST_BODY {
        return Err(Unfollowable::TooManyDice.into());
    }
    let roll = Roll::from_entry(&entry)?.ok_or(Denial::HiddenFromYou)?;
    // Its card is written anew, and must not lose the seal that it showed.
    let origin = Origin::Logged(Stamp::with_seal(db, &entry).await?);
    Ok((entry, Roll { origin, style: Styles::of(db, caller).await?.in_effect(), ..roll }))
}

/// The number of a roll, if the next entry of the `open` session may be its follow-up.
pub(super) async fn place_if_open(db: &mut Db, request: RequestId, open: Option<&Session>) -> Result<i64, Refusal> {
    let standing = db.standing(request).await?.ok_or(Denial::StaleButton)?;
    if let Some(n) = standing.followed_by {
        return Err(Denial::AlreadyFollowed(n).into());
    }
    let is_near = |session: &Session| session.id == standing.session_id && session.length - standing.n < REACH;
    if open.is_some_and(is_near) { Ok(standing.n) } else { Err(Denial::TooLateToFollow.into()) }
}
