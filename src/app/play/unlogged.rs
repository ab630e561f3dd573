//! Private and seeded rolls, which are stored outside any session.

use super::{decks, games};
use crate::app::{App, Caller, Refusal, Roll, now};
use crate::audit::Record;
use crate::engine::command::Command;
use crate::engine::roll::{Seeded, Source, System};
use crate::store::{Db, UnloggedRoll};

impl App {
    pub(super) async fn roll_unlogged(
        &self,
        caller: &Caller,
        text: String,
        mut command: Command,
        seed: Option<u32>,
        private: bool,
    ) -> Result<Roll, Refusal> {
        let &Caller { request, user, place, .. } = caller;
        self.quota.check(user)?;
        let macros = command.macros.clone();
        let mut dice: Box<dyn Source + Send> = match seed {
            Some(seed) => Box::new(Seeded::new(seed)),
            None => Box::new(System),
        };
        // Only cards must be drawn under the write lock.
        let mut thrown = None;
        if command.deck().is_none() {
            let (unfolded, throws) = command.unfold(&mut *dice)?;
            thrown = Some(Record::new(&unfolded, &throws));
            command = unfolded;
        }
        let mut db = self.store.write().await?;
        let stored = match db.unlogged(request, user).await? {
            // A request that comes twice shows its first roll, and takes no cards again.
            Some(stored) => stored,
            None => {
                let mut campaign = None;
                if !command.added_games().is_empty() || command.deck().is_some() {
                    let home = db.ensure_home(place, now()).await?;
                    games::keep_files(&mut db, home.campaign, &command).await?;
                    campaign = Some(home.campaign);
                }
                let (command, record) = match thrown {
                    Some(record) => (command, record),
                    None => {
                        let (dealt, _, record) =
                            decks::throw(&mut db, campaign, Some(request), command, &mut *dice).await?;
                        (dealt, record)
                    }
                };
                let record = serde_json::to_string(&record)?;
                let words = command.is_told().then(|| serde_json::to_string(&command.words())).transpose()?;
                self.quota.spend(user, record.len() + words.as_ref().map_or(0, String::len));
                let new = UnloggedRoll { request, user, at: now(), private, seed, text, record, words };
                db.add_unlogged(&new).await?;
                new
            }
        };
        let campaign = db.home(place).await?.map(|home| home.campaign);
        let (style, character) = db.looks_of(&[(user, campaign)]).await?.pop().unwrap_or_default();
        let files = game_files(&mut db, &stored).await?;
        db.commit().await?;
        let mut roll = Roll::from_unlogged(&stored, &files)?;
        roll.command.macros = macros;
        Ok(Roll { style, character, ..roll })
    }
}

pub(super) async fn game_files(db: &mut Db, unlogged: &UnloggedRoll) -> Result<Vec<String>, Refusal> {
    // Canonical text marks the edition of an added game, so most rolls need no trip to the database.
    Ok(if unlogged.record.contains('@') { db.game_files_of(unlogged).await? } else { Vec::new() })
}
