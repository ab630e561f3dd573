//! A user's characters: making them, and choosing the one in use.

mod entries;

pub use self::entries::Revision;
use crate::app::{App, Caller, Character, CharacterId, Denial, Refusal, Target, now, tidy_name};
use crate::import::sheet::Unreadable;
use crate::store::Db;

/// A GM keeps their monsters as characters too.
const MOST_CHARACTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CharacterDenial {
    NoneInUse,
    Unknown(String),
    NameTaken(String),
    TooMany {
        most: usize,
    },
    TooLarge {
        entries: usize,
        bytes: usize,
    },
    TooLongForAForm,
    BadSheet(Unreadable),
    /// The name of a roll that the presser does not have.
    NoEntry(String),
    TooManyPadRolls {
        most: usize,
    },
    PadIsPublic,
}

/// All of a user's characters, by name.
#[derive(Clone, Debug)]
pub struct Cast {
    pub characters: Vec<(CharacterId, String)>,
    /// Here.
    pub in_use: Option<CharacterId>,
}

impl From<CharacterDenial> for Refusal {
    fn from(denial: CharacterDenial) -> Self {
        Denial::Character(denial).into()
    }
}

impl App {
    pub async fn cast(&self, caller: &Caller) -> Result<Cast, Refusal> {
        let mut db = self.store.read().await?;
        let in_use = in_use(&mut db, caller).await?.map(|character| character.id);
        Ok(Cast { characters: db.character_names(caller.user).await?, in_use })
    }

    /// The caller's character of this name, or with none the one that they use here.
    pub async fn find_character(&self, caller: &Caller, name: Option<&str>) -> Result<Character, Refusal> {
        let mut db = self.store.read().await?;
        Ok(match name {
            Some(name) => {
                db.character_named(caller.user, name).await?.ok_or(CharacterDenial::Unknown(name.to_owned()))?
            }
            None => in_use(&mut db, caller).await?.ok_or(CharacterDenial::NoneInUse)?,
        })
    }

    /// The character that a button names.
    pub async fn character(&self, caller: &Caller, id: CharacterId) -> Result<Character, Refusal> {
        own(&mut self.store.read().await?, caller, id).await
    }

    /// Makes an empty character, and puts it in use here.
    pub async fn create_character(&self, caller: &Caller, name: &str) -> Result<Character, Refusal> {
        let mut db = self.store.write().await?;
        let character = create(&mut db, caller, &tidy_name(name)?).await?;
        put_in_use(&mut db, caller, character.id).await?;
        db.commit().await?;
        Ok(character)
    }

    /// With `None`, the caller rolls under their own name here.
    pub async fn use_character(&self, caller: &Caller, id: Option<CharacterId>) -> Result<(), Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        if let Some(id) = id {
            own(&mut db, caller, id).await?;
        }
        db.use_character(caller.user, access.campaign.id, id).await?;
        Ok(db.commit().await?)
    }

    /// Returns what it was, so that a slip can be undone.
    pub async fn delete_character(&self, caller: &Caller, name: &str) -> Result<Character, Refusal> {
        let mut db = self.store.write().await?;
        let character =
            db.character_named(caller.user, name).await?.ok_or(CharacterDenial::Unknown(name.to_owned()))?;
        db.delete_character(character.id).await?;
        db.commit().await?;
        Ok(character)
    }
}

async fn in_use(db: &mut Db, caller: &Caller) -> Result<Option<Character>, Refusal> {
    let campaign = db.home(caller.place).await?.map(|home| home.campaign);
    Ok(db.character_in_use(caller.user, campaign).await?)
}

async fn own(db: &mut Db, caller: &Caller, id: CharacterId) -> Result<Character, Refusal> {
    Ok(db.character(caller.user, id).await?.ok_or(Denial::StaleButton)?)
}

async fn create(db: &mut Db, caller: &Caller, name: &str) -> Result<Character, Refusal> {
    if db.character_named(caller.user, name).await?.is_some() {
        return Err(CharacterDenial::NameTaken(name.to_owned()).into());
    }
    if db.character_names(caller.user).await?.len() >= MOST_CHARACTERS {
        return Err(CharacterDenial::TooMany { most: MOST_CHARACTERS }.into());
    }
    Ok(db.add_character(caller.user, name).await?)
}

async fn put_in_use(db: &mut Db, caller: &Caller, id: CharacterId) -> Result<(), Refusal> {
    let home = db.ensure_home(caller.place, now()).await?;
    Ok(db.use_character(caller.user, home.campaign, Some(id)).await?)
}
