//! Saving, listing and deleting macros.

use super::usable::{Usable, refusal};
use crate::app::{App, Caller, Denial, Macro, Refusal, RollRequest, SavedFor, tidy_name};
use crate::engine::command::{Meaning, is_free_name, key};
use crate::store::Db;

const MOST_FOR_AN_OWNER: usize = 100;

/// The caller's own come first, and so win.
pub(super) async fn listed(db: &mut Db, caller: &Caller) -> Result<Vec<Macro>, Refusal> {
    let campaign = db.home(caller.place).await?.map(|home| home.campaign);
    Ok(db.macros(Some(caller.user), campaign).await?)
}

impl App {
    pub async fn macros(&self, caller: &Caller) -> Result<Vec<Macro>, Refusal> {
        listed(&mut self.store.read().await?, caller).await
    }

    /// Returns the macro, what it is, and whether it took the place of another.
    pub async fn save_macro(
        &self,
        caller: &Caller,
        scope: SavedFor,
        name: &str,
        text: &str,
    ) -> Result<(Macro, Meaning, bool), Refusal> {
        let name = tidy_name(name)?;
        let (mut db, owner) = self.write_for(caller, scope).await?;
        let saved = Macro {
            key: key(&name),
            name,
            text: text.trim().to_owned(),
            personal: scope == SavedFor::Me,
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
            self.save_macro(caller, SavedFor::of(before.personal), &before.name, &format!("{attack:#}")).await?;
        Ok([before, after])
    }

    /// With no scope, finds the one that the name would roll.
    pub async fn find_macro(&self, caller: &Caller, scope: Option<SavedFor>, name: &str) -> Result<Macro, Refusal> {
        let is_meant = |saved: &Macro| {
            saved.key == key(name) && scope.is_none_or(|scope| saved.personal == (scope == SavedFor::Me))
        };
        Ok(self
            .macros(caller)
            .await?
            .into_iter()
            .find(is_meant)
            .ok_or_else(|| Denial::UnknownMacro(name.to_owned()))?)
    }

    pub async fn delete_macro(&self, caller: &Caller, saved: &Macro) -> Result<(), Refusal> {
        let (mut db, owner) = self.write_for(caller, SavedFor::of(saved.personal)).await?;
        db.delete_macro(owner, &saved.key).await?;
        Ok(db.commit().await?)
    }
}
