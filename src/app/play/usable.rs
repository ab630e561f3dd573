//! The names that a caller can use, and reading typed text among them.

use std::sync::Arc;

use super::{TableDenial, games};
use crate::app::{
    App, Caller, Character, CharacterId, Combatant, CombatantId, Denial, Macro, Refusal, SheetEntry, Subject,
};
use crate::engine::command::oracle::Heading;
use crate::engine::command::{Command, Foe, Misread, Names, Saved};
use crate::engine::games::{Definition, Shelf};
use crate::store::Db;

/// Which of a caller's characters or combatants is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    InUse,
    Character(CharacterId),
    /// One that has no character, and so no entries.
    Combatant(CombatantId),
}

/// The names that one caller can use in one place.
pub(super) struct Usable {
    /// Its entries win over the macros.
    pub character: Option<Character>,
    /// Those in the channel's fight.
    pub combatants: Vec<Combatant>,
    /// The same, as the engine knows them.
    pub foes: Vec<Foe>,
    /// The caller's own come first, and so win.
    pub macros: Vec<Macro>,
    pub tables: Vec<Heading>,
    pub games: Vec<Arc<Definition>>,
}

impl Usable {
    pub async fn by(db: &mut Db, caller: &Caller) -> Result<Self, Refusal> {
        Self::acting_as(db, caller, Whose::InUse).await
    }

    pub async fn acting_as(db: &mut Db, caller: &Caller, whose: Whose) -> Result<Self, Refusal> {
        let campaign = db.home(caller.place).await?.map(|home| home.campaign);
        let tables = db.tables(Some(caller.user), campaign).await?.into_iter().map(|table| table.heading).collect();
        let combatants = db.combatants(caller.place.channel).await?;
        let character = match whose {
            Whose::InUse => db.character_in_use(caller.user, campaign).await?,
            Whose::Character(id) => Some(db.character(caller.user, id).await?.ok_or(Denial::StaleButton)?),
            Whose::Combatant(_) => None,
        };
        Ok(Self {
            character,
            foes: combatants.iter().map(Foe::from).collect(),
            combatants,
            macros: db.macros(Some(caller.user), campaign).await?,
            tables,
            games: games::shelf(db, campaign).await?,
        })
    }

    pub fn names(&self) -> Names<'_> {
        let entries = self.character.iter().flat_map(|character| &character.entries).map(Saved::from);
        Names {
            macros: entries.chain(self.macros.iter().map(Saved::from)).collect(),
            tables: &self.tables,
            games: &self.games,
            foes: &self.foes,
        }
    }

    pub fn interpret(&self, typed: &str) -> Result<Command, Refusal> {
        Command::read_with(typed, &self.names()).map_err(|misread| refusal(typed, misread))
    }

    /// For a use that needs a total, and has no place for words.
    pub fn interpret_total(&self, typed: &str) -> Result<Command, Refusal> {
        without_oracle(self.interpret(typed)?)
    }

    pub fn interpret_sentence(&self, typed: &str) -> Result<Command, Refusal> {
        Command::read_sentence(typed, &self.names()).map_err(|misread| refusal(typed, misread))
    }

    pub fn sentences_in(&self, message: &str) -> Option<[String; 2]> {
        Command::sentences_in(message, &self.names())
    }
}

impl<'s> From<&'s Macro> for Saved<'s> {
    fn from(saved: &'s Macro) -> Self {
        Self { name: &saved.name, key: &saved.key, text: &saved.text, is_released: saved.is_released }
    }
}

impl<'s> From<&'s SheetEntry> for Saved<'s> {
    fn from(entry: &'s SheetEntry) -> Self {
        Self { name: &entry.name, key: &entry.key, text: &entry.text, is_released: false }
    }
}

pub(super) fn without_oracle(command: Command) -> Result<Command, Refusal> {
    if command.has_oracle() { Err(TableDenial::NotNumbers.into()) } else { Ok(command) }
}

pub(super) fn refusal(typed: &str, misread: Misread) -> Refusal {
    Refusal::Notation { text: misread.within.map_or(typed, |saved| saved.text).to_owned(), error: misread.error }
}

impl App {
    /// `first` are games that win over the campaign's. Plain notation is read with no trip to the database.
    pub(super) async fn interpret_among(
        &self,
        caller: &Caller,
        typed: &str,
        first: &Shelf,
    ) -> Result<Command, Refusal> {
        if let Some(command) = Command::read_plain(typed) {
            return Ok(command);
        }
        let mut usable = Box::pin(self.usable(caller)).await?;
        usable.games.splice(..0, first.iter().cloned());
        usable.interpret(typed)
    }

    pub(super) async fn usable(&self, caller: &Caller) -> Result<Usable, Refusal> {
        Usable::by(&mut self.store.read().await?, caller).await
    }

    pub async fn subject(&self, caller: &Caller, typed: &str) -> Result<Subject, Refusal> {
        Ok(Subject::of(without_oracle(self.interpret_among(caller, typed, &[]).await?)?)?)
    }

    /// As [`subject`](Self::subject), but it may be a table or a word die.
    pub async fn subject_with_rows(&self, caller: &Caller, typed: &str) -> Result<Subject, Refusal> {
        Ok(Subject::of(self.with_rows(caller, self.interpret_among(caller, typed, &[]).await?).await?)?)
    }
}
