//! A roll that has been made, as the views get it.

use crate::app::{Denial, Refusal, RequestId, StoreError, Style, Visibility};
use crate::audit::{Body, Content, Hash, Receipt, Record, Who};
use crate::engine::command::oracle::Words;
use crate::engine::command::{Command, Part};
use crate::engine::games::{Shelf, uploads};
use crate::engine::roll::Throw;
use crate::store::{Db, Entry, UnloggedRoll};

#[derive(Clone, Debug)]
pub struct Roll {
    pub request: RequestId,
    /// `None` once erased, and in the terminal.
    pub name: Option<String>,
    /// The character that it was made for.
    pub character: Option<String>,
    /// What was rolled, as text that names no macro.
    pub text: String,
    pub command: Command,
    /// For each part of the command.
    pub throws: Vec<Vec<Throw>>,
    pub again: bool,
    /// The number of the logged roll that it follows up.
    pub parent_n: Option<i64>,
    pub origin: Origin,
    /// How it is to be shown this time. The log does not keep it.
    pub style: Style,
}

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Logged(Stamp),
    Private,
    Seeded { seed: u32, private: bool },
}

/// A roll's place in its session's chain.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub session: i64,
    pub n: i64,
    pub receipt: Receipt,
    pub visibility: Visibility,
    /// Of the session that this roll opened.
    pub seal: Option<Hash>,
}

/// A new roll as its channel sees it. A hidden one is a stub, which holds nothing that could give the result away.
#[derive(Clone, Debug)]
pub enum Shown {
    Roll(Roll),
    Stub { request: RequestId, name: Option<String>, stamp: Stamp },
}

impl From<Roll> for Shown {
    fn from(roll: Roll) -> Self {
        match roll.origin {
            Origin::Logged(stamp) if stamp.visibility != Visibility::Public => {
                Self::Stub { request: roll.request, name: roll.name, stamp }
            }
            _ => Self::Roll(roll),
        }
    }
}

impl Stamp {
    pub(in crate::app) fn of(entry: &Entry) -> Self {
        Self { session: entry.session, n: entry.n, receipt: entry.receipt, visibility: entry.visibility, seal: None }
    }

    /// As the roll's first card had it.
    pub(in crate::app) async fn with_seal(db: &mut Db, entry: &Entry) -> Result<Self, StoreError> {
        let session = if entry.n == 1 { db.session(entry.campaign, entry.session).await? } else { None };
        Ok(Self { seal: session.filter(|session| !session.announced).map(|session| session.seal), ..Self::of(entry) })
    }
}

impl Roll {
    /// `None` unless it is logged.
    pub fn stamp(&self) -> Option<Stamp> {
        if let Origin::Logged(stamp) = self.origin { Some(stamp) } else { None }
    }

    /// With no roller or parent, in the default style.
    pub(super) fn new(
        request: RequestId,
        text: String,
        command: Command,
        throws: Vec<Vec<Throw>>,
        origin: Origin,
    ) -> Self {
        Self {
            request,
            name: None,
            character: None,
            text,
            command,
            throws,
            again: false,
            parent_n: None,
            origin,
            style: Style::default(),
        }
    }

    /// Each throw with its part, in the order rolled.
    pub fn each_throw(&self) -> impl Iterator<Item = (&Part, &Throw)> {
        self.command
            .parts
            .iter()
            .zip(&self.throws)
            .flat_map(|(part, throws)| throws.iter().map(move |throw| (part, throw)))
    }

    pub fn dice_count(&self) -> usize {
        self.each_throw().map(|(_, throw)| throw.dice.len()).sum()
    }

    pub fn is_private(&self) -> bool {
        matches!(self.origin, Origin::Private | Origin::Seeded { private: true, .. })
    }

    /// `None` if the entry is withheld.
    pub(in crate::app) fn from_entry(entry: &Entry) -> Result<Option<Self>, Refusal> {
        let Content::Shown { body, who } = &entry.content else { return Ok(None) };
        let body: Body = serde_json::from_str(body).map_err(|_| damaged(entry.request))?;
        let mut who: Option<Who> = who.as_deref().and_then(|who| serde_json::from_str(who).ok());
        let words = who.as_mut().map(|who| std::mem::take(&mut who.words)).unwrap_or_default();
        let text = who.as_ref().map(|who| who.expanded.as_deref().unwrap_or(&who.typed));
        let mut roll =
            Self::restore(entry.request, text, words, &body.record, &entry.games, Origin::Logged(Stamp::of(entry)))?;
        roll.parent_n = body.parent_n;
        if let Some(who) = who {
            roll.name = Some(who.name);
            roll.character = who.character;
            roll.command.set_foes(&who.foes);
            roll.again = who.again;
            roll.command.macros = who.macros;
        }
        Ok(Some(roll))
    }

    pub(in crate::app) fn from_unlogged(unlogged: &UnloggedRoll, games: &[String]) -> Result<Self, Refusal> {
        let origin = unlogged.seed.map_or(Origin::Private, |seed| Origin::Seeded { seed, private: unlogged.private });
        let record: Record = serde_json::from_str(&unlogged.record).map_err(|_| damaged(unlogged.request))?;
        // It is in no campaign, so it can outlast the one whose game it used.
        if games.len() < record.games.len() {
            return Err(Denial::StaleButton.into());
        }
        let words = unlogged.words.as_deref().and_then(|words| serde_json::from_str(words).ok()).unwrap_or_default();
        Self::restore(unlogged.request, Some(&unlogged.text), words, &record, games, origin)
    }

    /// The typed text brings the labels back, but only the canonical one is sure to read as it did.
    fn restore(
        request: RequestId,
        text: Option<&str>,
        words: Vec<Words>,
        record: &Record,
        games: &[String],
        origin: Origin,
    ) -> Result<Self, Refusal> {
        let games = uploads::load_all(games);
        // A roll that is told in words has them stored, as its text may name a table that has changed.
        let told = text.filter(|_| !words.is_empty());
        let typed =
            text.filter(|_| told.is_none()).and_then(|text| Some((text, read_like(text, &record.notation, &games)?)));
        let (text, mut command) = match typed {
            Some((text, command)) if command.to_string() == record.notation => (text.to_owned(), command),
            typed => {
                let stored = Command::read_stored_with(&record.notation, &games).map_err(|_| damaged(request))?;
                // The typed text of a follow-up has its words, but not its held dice.
                let command = match typed.filter(|_| !record.then.is_empty()) {
                    Some((_, worded)) => stored.in_the_words_of(&worded),
                    None => stored,
                };
                (told.unwrap_or(&record.notation).to_owned(), command)
            }
        };
        command.put_back(words, &games);
        command.then.clone_from(&record.then);
        let throws = record.replay(&command).ok_or_else(|| damaged(request))?;
        Ok(Self::new(request, text, command, throws, origin))
    }
}

/// An entry of the first release may have a word in its label that has gained a meaning since.
fn read_like(text: &str, canonical: &str, games: &Shelf) -> Option<Command> {
    let is_same = |command: &Command| command.to_string() == canonical;
    match Command::read_again(text, games).ok() {
        Some(command) if is_same(&command) => Some(command),
        today => Command::read_as_released(text, games).ok().filter(is_same).or(today),
    }
}

fn damaged(request: RequestId) -> Refusal {
    StoreError::Corrupt(format!("the roll of request {request} does not replay")).into()
}
