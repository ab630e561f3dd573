//! Saving, listing and using macros.

use std::sync::Arc;

use super::{TableDenial, games};
use crate::app::{App, Caller, Character, Denial, Macro, Refusal, RollRequest, SheetEntry, Subject, Target, tidy_name};
use crate::engine::command::oracle::Heading;
use crate::engine::command::{Command, Foe, Meaning, Misread, Names, Saved, is_free_name, key};
use crate::engine::games::{Definition, Shelf};
use crate::store::{Db, Owner};

const MOST_FOR_AN_OWNER: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MacroScope {
    Me,
    Campaign,
}

impl MacroScope {
    fn of(saved: &Macro) -> Self {
        if saved.personal { Self::Me } else { Self::Campaign }
    }
}

/// The names that one caller can use in one place.
pub(super) struct Usable {
    /// Its entries win over the macros.
    pub character: Option<Character>,
    /// Those in the channel's fight.
    pub foes: Vec<Foe>,
    /// The caller's own come first, and so win.
    pub macros: Vec<Macro>,
    pub tables: Vec<Heading>,
    pub games: Vec<Arc<Definition>>,
}

impl Usable {
    pub async fn by(db: &mut Db, caller: &Caller) -> Result<Self, Refusal> {
        let campaign = db.home(caller.place).await?.map(|home| home.campaign);
        let tables = db.tables(Some(caller.user), campaign).await?.into_iter().map(|table| table.heading).collect();
        Ok(Self {
            character: db.character_in_use(caller.user, campaign).await?,
            foes: db.combatants(caller.place.channel).await?.iter().map(Foe::from).collect(),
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

    pub async fn macros(&self, caller: &Caller) -> Result<Vec<Macro>, Refusal> {
        Ok(self.usable(caller).await?.macros)
    }

    /// Returns the macro, what it is, and whether it took the place of another.
    pub async fn save_macro(
        &self,
        caller: &Caller,
        scope: MacroScope,
        name: &str,
        text: &str,
    ) -> Result<(Macro, Meaning, bool), Refusal> {
        let name = tidy_name(name)?;
        let (mut db, owner) = self.write_macros(caller, scope).await?;
        let saved = Macro {
            key: key(&name),
            name,
            text: text.trim().to_owned(),
            personal: scope == MacroScope::Me,
            is_released: false,
        };
        let mut usable = Usable::by(&mut db, caller).await?;
        // A campaign's macro must work for players who lack the GM's own.
        usable.macros.retain(|other| saved.personal || !other.personal);
        usable.tables.retain(|table| saved.personal || !table.is_personal);
        // It may name the entries of a character, as every player can have those.
        usable.character.iter_mut().for_each(|character| character.entries.retain(|entry| entry.key != saved.key));
        let owned: Vec<_> = usable.macros.iter().filter(|other| other.personal == saved.personal).collect();
        let replaces = owned.iter().any(|other| other.key == saved.key);
        // A macro that is older than a game of its name can still be changed.
        let names_added_game = usable.games.iter().any(|game| game.names().any(|name| name == saved.key));
        if !replaces && (names_added_game || !is_free_name(&saved.name)) {
            return Err(Denial::MacroName(saved.name).into());
        }
        if owned.len() >= MOST_FOR_AN_OWNER && !replaces {
            return Err(Denial::TooManyMacros { most: MOST_FOR_AN_OWNER }.into());
        }
        usable.macros.insert(0, saved.clone());
        // A roll's audience is settled before any macro is read.
        if (RollRequest { typed: saved.text.clone(), ..RollRequest::default() }).is_private() {
            return Err(Denial::MacroPrivate.into());
        }
        let meaning = Meaning::of((&saved).into(), &usable.names()).map_err(|misread| refusal(&saved.name, misread))?;
        db.save_macro(owner, &saved).await?;
        db.commit().await?;
        Ok((saved, meaning, replaces))
    }

    /// Saves a macro of a roll to hit and a roll of damage again, as one attack. Returns it before and after.
    pub async fn make_attack(&self, caller: &Caller, name: &str) -> Result<[Macro; 2], Refusal> {
        let before = self.find_macro(caller, None, name).await?;
        let usable = Usable { character: None, ..self.usable(caller).await? };
        let attack = usable.interpret(&before.name)?.as_attack();
        let attack = attack.ok_or_else(|| Denial::NotHitAndDamage(before.name.clone()))?;
        let (after, ..) =
            self.save_macro(caller, MacroScope::of(&before), &before.name, &format!("{attack:#}")).await?;
        Ok([before, after])
    }

    /// With no scope, finds the one that the name would roll.
    pub async fn find_macro(&self, caller: &Caller, scope: Option<MacroScope>, name: &str) -> Result<Macro, Refusal> {
        let is_meant = |saved: &Macro| {
            saved.key == key(name) && scope.is_none_or(|scope| saved.personal == (scope == MacroScope::Me))
        };
        Ok(self
            .macros(caller)
            .await?
            .into_iter()
            .find(is_meant)
            .ok_or_else(|| Denial::UnknownMacro(name.to_owned()))?)
    }

    pub async fn delete_macro(&self, caller: &Caller, saved: &Macro) -> Result<(), Refusal> {
        let (mut db, owner) = self.write_macros(caller, MacroScope::of(saved)).await?;
        db.delete_macro(owner, &saved.key).await?;
        Ok(db.commit().await?)
    }

    pub(super) async fn write_macros(&self, caller: &Caller, scope: MacroScope) -> Result<(Db, Owner), Refusal> {
        if scope == MacroScope::Me {
            return Ok((self.store.write().await?, Owner::User(caller.user)));
        }
        let (db, access) = self.write(caller, &Target::Here).await?;
        access.require_manager()?;
        Ok((db, Owner::Campaign(access.campaign.id)))
    }
}
