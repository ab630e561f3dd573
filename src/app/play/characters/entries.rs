//! Changing what is on a character's sheet: by one entry, by a form of all of them, or by a file.

use super::{CharacterDenial, create, own, put_in_use};
use crate::app::play::macros;
use crate::app::play::usable::Usable;
use crate::app::{
    App, Caller, Character, CharacterId, Denial, EntryKind, NAME_CHARS, Refusal, RollRequest, SheetEntry, tidy_name,
};
use crate::engine::command::{Meaning, Names, Saved, is_free_name, key};
use crate::engine::notation::{ErrorKind, Span};
use crate::import::sheet::{self, Entry, Group, MOST_ENTRIES, Sheet, Skipped};
use crate::store::Db;

/// Of all its names and values. A character is read for each roll that has a word in it.
const MOST_BYTES: usize = 30_000;

/// A character after a change, with what that did.
#[derive(Clone, Debug)]
pub struct Revision {
    pub character: Character,
    pub before: Vec<SheetEntry>,
    /// What a file has for entries that were set by hand, and so stay.
    pub overruled: Vec<SheetEntry>,
    pub skipped: Vec<Skipped>,
    /// The names of macros that new entries now win over.
    pub shadowed: Vec<String>,
}

impl App {
    /// Sets an entry of the character in use, or with no value removes it.
    pub async fn set_entry(&self, caller: &Caller, name: &str, value: Option<&str>) -> Result<Revision, Refusal> {
        let name = tidy_name(name)?;
        let mut db = self.store.write().await?;
        let usable = Usable::by(&mut db, caller).await?;
        let character = usable.character.clone().ok_or(CharacterDenial::NoneInUse)?;
        let old = character.entry(&key(&name));
        let mut entries = character.entries.clone();
        match value {
            None if old.is_none() => return Err(CharacterDenial::NoEntry(name).into()),
            None => entries.retain(|entry| Some(entry) != old),
            Some(_) if old.is_none() && !is_free_name(&name) => return Err(Denial::MacroName(name).into()),
            Some(value) => {
                let group = old.map_or(Group::Other, |old| old.kind.into());
                let value = sheet::as_roll(&name, value, group).unwrap_or_else(|| value.trim().to_owned());
                let (mut read, mut misread) = check(vec![Entry { name, value, group }], &character.entries, &usable);
                if let Some(Skipped::Misread { text, error, .. }) = misread.pop() {
                    return Err(Refusal::Notation { text, error });
                }
                put(&mut entries, SheetEntry { by_hand: true, ..read.remove(0) });
            }
        }
        save(db, caller, character, entries).await
    }

    /// Gives a character the entries of its edited form. While any line of that is not understood, none is removed.
    pub async fn edit_character(&self, caller: &Caller, id: CharacterId, form: String) -> Result<Revision, Refusal> {
        let read = self.heavy(caller, move |app, caller| async move {
            let sheet = sheet::read_text(&form).map_err(CharacterDenial::BadSheet)?;
            Ok(Checked::new(sheet, &[], &Usable::by(&mut app.store.read().await?, &caller).await?))
        });
        let Checked { name, entries: edited, skipped } = read.await?;
        let mut db = self.store.write().await?;
        let mut character = own(&mut db, caller, id).await?;
        if let Some(name) = name {
            if db.character_named(caller.user, &name).await?.is_some_and(|other| other.id != id) {
                return Err(CharacterDenial::NameTaken(name).into());
            }
            character.name = tidy_name(&name)?;
        }
        let mut entries =
            if skipped.iter().any(Skipped::is_lost_line) { character.entries.clone() } else { Vec::new() };
        for entry in edited {
            let by_hand = character.entry(&entry.key).is_none_or(|old| old.by_hand || old.text != entry.text);
            put(&mut entries, SheetEntry { by_hand, ..entry });
        }
        Ok(Revision { skipped, ..save(db, caller, character, entries).await? })
    }

    /// Reads a sheet into the caller's character of its name, which is made if need be and put in use here.
    ///
    /// `name` wins over the sheet's own. A sheet with no name goes to the character in use.
    pub async fn import_character(
        &self,
        caller: &Caller,
        name: Option<&str>,
        read: impl FnOnce() -> Result<Sheet, sheet::Unreadable> + Clone + Send + 'static,
    ) -> Result<Revision, Refusal> {
        let given = name.map(tidy_name).transpose()?;
        let read = self.heavy(caller, move |app, caller| async move {
            let sheet = read().map_err(CharacterDenial::BadSheet)?;
            let mut db = app.store.read().await?;
            let usable = Usable::by(&mut db, &caller).await?;
            let in_use = usable.character.as_ref().map(|character| character.name.clone());
            let name = given.or(sheet.name.clone()).or(in_use);
            let name = tidy_name(&name.unwrap_or_else(|| caller.name.chars().take(NAME_CHARS).collect()))?;
            let mut by_hand = db.character_named(caller.user, &name).await?.map(|old| old.entries).unwrap_or_default();
            by_hand.retain(|entry| entry.by_hand);
            Ok((name, Checked::new(sheet, &by_hand, &usable)))
        });
        let (name, Checked { entries: mut imported, skipped, .. }) = read.await?;
        let mut db = self.store.write().await?;
        let character = match db.character_named(caller.user, &name).await? {
            Some(character) => character,
            None => create(&mut db, caller, &name).await?,
        };
        put_in_use(&mut db, caller, character.id).await?;
        let mut overruled = Vec::new();
        // A file that was not read whole takes nothing away.
        let keeps_all = skipped.iter().any(Skipped::is_lost_line);
        for old in &character.entries {
            let in_file = imported.iter().find(|entry| entry.key == old.key).cloned();
            if old.by_hand || (keeps_all && in_file.is_none()) {
                overruled.extend(in_file.filter(|entry| entry.text != old.text));
                put(&mut imported, old.clone());
            }
        }
        Ok(Revision { overruled, skipped, ..save(db, caller, character, imported).await? })
    }
}

impl Character {
    pub fn entry(&self, key: &str) -> Option<&SheetEntry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// The text that an import reads back as this character.
    pub fn as_text(&self) -> String {
        let entry =
            |own: &SheetEntry| Entry { name: own.name.clone(), value: own.text.clone(), group: own.kind.into() };
        sheet::write(&self.name, &self.entries.iter().map(entry).collect::<Vec<_>>())
    }
}

impl From<EntryKind> for Group {
    fn from(kind: EntryKind) -> Self {
        match kind {
            EntryKind::Attack => Self::Attack,
            EntryKind::Skill => Self::Skill,
            EntryKind::Save => Self::Save,
            EntryKind::Check => Self::Check,
            EntryKind::Roll | EntryKind::Rider | EntryKind::Number => Self::Other,
        }
    }
}

/// A sheet whose entries can all be used.
struct Checked {
    name: Option<String>,
    entries: Vec<SheetEntry>,
    skipped: Vec<Skipped>,
}

impl Checked {
    fn new(sheet: Sheet, staying: &[SheetEntry], usable: &Usable) -> Self {
        let (entries, misread) = check(sheet.entries, staying, usable);
        Self { name: sheet.name, entries, skipped: sheet.skipped.into_iter().chain(misread).collect() }
    }
}

/// Reads each new entry, which may name the others, those that are `staying`, and the user's macros.
fn check(new: Vec<Entry>, staying: &[SheetEntry], usable: &Usable) -> (Vec<SheetEntry>, Vec<Skipped>) {
    let keys: Vec<_> = new.iter().map(|entry| key(&entry.name)).collect();
    let own = new.iter().zip(&keys).map(|(entry, key)| Saved {
        name: &entry.name,
        key,
        text: &entry.value,
        is_released: false,
    });
    let macros = own.chain(staying.iter().map(Saved::from)).chain(usable.macros.iter().map(Saved::from)).collect();
    let names = Names { macros, ..usable.names() };
    let mut entries = Vec::new();
    let mut skipped = Vec::new();
    for (entry, &saved) in new.iter().zip(&names.macros) {
        let name = entry.name.clone();
        let text = entry.value.clone();
        // A roll's audience is settled before any name is read.
        if (RollRequest { typed: text.clone(), ..RollRequest::default() }).is_private() {
            let error = ErrorKind::AudienceInText.at(Span::all(&text));
            skipped.push(Skipped::Misread { name, text, error });
            continue;
        }
        match Meaning::of(saved, &names) {
            Ok(meaning) => {
                let kind = kind(&meaning, entry.group);
                entries.push(SheetEntry { name, key: saved.key.to_owned(), text, kind, by_hand: false });
            }
            Err(misread) => {
                let text = misread.within.map_or(saved.name, |within| within.text).to_owned();
                skipped.push(Skipped::Misread { name, text, error: misread.error });
            }
        }
    }
    (entries, skipped)
}

fn kind(meaning: &Meaning, group: Group) -> EntryKind {
    match (meaning, group) {
        (Meaning::Number(_), _) => EntryKind::Number,
        (Meaning::Rider, _) => EntryKind::Rider,
        (Meaning::Roll(command), _) if command.parts[0].recipe.deals_damage() => EntryKind::Attack,
        (_, Group::Attack) => EntryKind::Attack,
        (_, Group::Skill) => EntryKind::Skill,
        (_, Group::Save) => EntryKind::Save,
        (_, Group::Check) => EntryKind::Check,
        (_, Group::Other) => EntryKind::Roll,
    }
}

/// Adds an entry, or puts it in the place of the one of its name.
fn put(entries: &mut Vec<SheetEntry>, entry: SheetEntry) {
    match entries.iter_mut().find(|old| old.key == entry.key) {
        Some(old) => *old = entry,
        None => entries.push(entry),
    }
}

async fn save(
    mut db: Db,
    caller: &Caller,
    mut character: Character,
    entries: Vec<SheetEntry>,
) -> Result<Revision, Refusal> {
    let bytes: usize = entries.iter().map(|entry| entry.name.len() + entry.text.len()).sum();
    if entries.len() > MOST_ENTRIES || bytes > MOST_BYTES {
        return Err(CharacterDenial::TooLarge { entries: MOST_ENTRIES, bytes: MOST_BYTES }.into());
    }
    let before = std::mem::replace(&mut character.entries, entries);
    db.save_character(&character).await?;
    let is_new = |key: &str| character.entry(key).is_some() && before.iter().all(|old| old.key != key);
    let macros = macros::listed(&mut db, caller).await?;
    let shadowed = macros.into_iter().filter(|saved| is_new(&saved.key)).map(|saved| saved.name).collect();
    db.commit().await?;
    Ok(Revision { character, before, shadowed, overruled: Vec::new(), skipped: Vec::new() })
}
