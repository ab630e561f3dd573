//! What to offer while dice are being typed. Nothing here is costly.

use std::sync::Arc;

use super::usable::Usable;
use crate::app::{App, Caller, Page, Refusal};
use crate::audit::{Content, Who};
use crate::engine::command::{Command, Saved, key};
use crate::engine::games::{Definition, Shelf, catalog};
use crate::engine::notation::typed::clauses;
use crate::engine::notation::{Bounds, fold};
use crate::engine::odds::{Budget, Figure};
use crate::store::{Filter, Viewer};

pub struct Suggestions {
    /// Of what is typed so far, unless that is nothing.
    pub preview: Option<Result<Preview, Refusal>>,
    /// Entries, macros and tables, each with what it stands for. Those that begin with the typed text come first.
    pub names: Vec<(String, String)>,
    /// The typed text with a rider or a foe at its end, each with what it would roll.
    pub endings: Vec<(String, Preview)>,
    /// As they were typed, the latest first.
    pub recent: Vec<String>,
    pub games: Vec<Arc<Definition>>,
}

pub struct Preview {
    pub command: Command,
    /// Of the first roll.
    pub bounds: Option<Bounds>,
    pub mean: Option<Figure>,
}

impl App {
    pub async fn suggest(&self, caller: &Caller, typed: &str) -> Result<Suggestions, Refusal> {
        const LOOKED_AT: usize = 40;
        let mut db = self.store.read().await?;
        let campaign = db.home(caller.place).await?.map(|home| home.campaign);
        let usable = Usable::by(&mut db, caller).await?;
        let filter = Filter { campaign, user: Some(caller.user), ..Filter::default() };
        let entries = match campaign {
            Some(_) => db.entries(Viewer::Public, &filter, Page::NEWEST, LOOKED_AT).await?,
            None => Vec::new(),
        };
        let preview = (!typed.trim().is_empty()).then(|| usable.interpret(typed).map(Preview::of));
        let wanted = fold(typed.trim());
        let mut names = usable.names().macros;
        names.extend(usable.tables.iter().map(Saved::from));
        names.retain(|saved| saved.key.contains(&wanted));
        names.sort_by_key(|saved| !saved.key.starts_with(&wanted));
        let recent = entries.into_iter().filter_map(|entry| match entry.content {
            Content::Shown { who, .. } => serde_json::from_str::<Who>(&who?).ok().map(|who| who.typed),
            Content::Withheld { .. } => None,
        });
        Ok(Suggestions {
            preview,
            names: names.iter().map(|saved| (saved.name.to_owned(), saved.text.to_owned())).collect(),
            endings: endings(typed, &usable),
            recent: recent.filter(|text| !text.is_empty() && fold(text).contains(&wanted)).collect(),
            games: offered_games(&wanted, &usable.games),
        })
    }
}

impl Preview {
    fn of(command: Command) -> Self {
        let recipe = &command.parts[0].recipe;
        Self { mean: recipe.mean(&Budget::instant()), bounds: recipe.bounds(), command }
    }
}

/// Completes the last words of a roll as a rider, or as a foe that it attacks.
fn endings(typed: &str, usable: &Usable) -> Vec<(String, Preview)> {
    const MOST_TRIED: usize = 8;
    let riders = usable.names().macros.into_iter().filter(|saved| clauses::is_rider(saved.text));
    let foes = usable.combatants.iter().map(|foe| ("vs ", foe.name.clone()));
    let endings = riders.map(|saved| ("", saved.name.to_owned())).chain(foes);
    let completed = |(word, name): (&str, String)| {
        let whole = format!("{word}{name}");
        let (head, _) = typed.match_indices(' ').map(|(place, _)| typed.split_at(place)).find(|(head, tail)| {
            !head.trim().is_empty() && [&whole, &name].iter().any(|ending| key(ending).starts_with(&key(tail)))
        })?;
        let is_there = key(head).ends_with(&key(&name));
        (!is_there).then(|| (format!("{head} {whole}"), !word.is_empty()))
    };
    let rolled = |(text, is_aimed): (String, bool)| {
        let command = usable.interpret(&text).ok()?;
        (!is_aimed || command.parts[0].recipe.deals_damage()).then(|| (text, Preview::of(command)))
    };
    endings.filter_map(completed).take(MOST_TRIED).filter_map(rolled).collect()
}

/// `vampire 7` finds a game by its title. One or two letters would find too many, so they only begin a typical roll.
fn offered_games(wanted: &str, added: &Shelf) -> Vec<Arc<Definition>> {
    let words = wanted.split(|c: char| c.is_ascii_digit() || c == '+').next().unwrap_or_default().trim();
    if words.chars().count() >= 3 {
        return catalog::search(words, added);
    }
    catalog::after(added).filter(|game| game.about.examples[0].starts_with(wanted)).collect()
}
