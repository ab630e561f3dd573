//! Choices while an option is typed.

use std::time::Duration;

use crate::app::{Refusal, Rolls, Whose};
use crate::discord::exchange::Exchange;
use crate::discord::transport::interaction::Typing;
use crate::engine::command::oracle::Stock;
use crate::engine::games::catalog;
use crate::engine::notation::fold;
use crate::view::{self, markup};

const PATIENCE: Duration = Duration::from_secs(1);
/// Discord's limits.
const MOST_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

/// Offers nothing where anything goes wrong, as there is nowhere to show an error.
pub async fn answer(exchange: &Exchange, typing: Typing) {
    let choices = tokio::time::timeout(PATIENCE, choices(exchange, &typing)).await;
    exchange.responder.offer(choices.ok().and_then(Result::ok).unwrap_or_default()).await;
}

async fn choices(exchange: &Exchange, typing: &Typing) -> Result<Vec<(String, String)>, Refusal> {
    let app = exchange.app();
    let caller = &exchange.caller;
    let typed = view::suggest::without_note(&typing.text);
    let mut names: Vec<String> = match (typing.command.as_str(), typing.subcommand.as_deref(), typing.option.as_str()) {
        (_, _, "dice" | "versus") => {
            return Ok(view::suggest::choices(exchange.locale, typed, &app.suggest(caller, typed).await?));
        }
        ("game", ..) | (_, _, "game") => {
            let mut games = catalog::search(&fold(typed.trim()), &app.games(caller).await?);
            games.retain(|game| game.digest().is_some() || typing.subcommand.as_deref() != Some("remove"));
            return Ok(view::suggest::games(exchange.locale, games));
        }
        ("macro", ..) => app.macros(caller).await?.into_iter().map(|saved| saved.name).collect(),
        (_, _, "skill") => {
            let sheet = app.open_panel(caller, Rolls::Sheet { whose: Whose::InUse, page: 0 }.into()).await?;
            sheet.offers.into_iter().map(|offer| offer.name).collect()
        }
        ("character", Some("set"), _) => {
            app.find_character(caller, None).await?.entries.into_iter().map(|entry| entry.name).collect()
        }
        ("character", ..) | ("initiative", Some("join"), _) => {
            app.cast(caller).await?.characters.into_iter().map(|(_, name)| name).collect()
        }
        ("deck", _, "name") => app.deck_names(caller).await?,
        ("deck", ..) => {
            let stocks = Stock::ALL.iter().map(|(name, _)| (*name).to_owned());
            distinct(stocks.chain(app.tables(caller).await?.into_iter().map(|table| table.heading.name)))
        }
        ("table", ..) => distinct(
            app.tables(caller).await?.into_iter().flat_map(|table| [table.set, Some(table.heading.name)]).flatten(),
        ),
        ("initiative", ..) => app.combat(caller).await?.order.into_iter().map(|combatant| combatant.name).collect(),
        ("campaign", Some("restore"), _) => app.restorable_names(caller).await?,
        _ => app.campaign_names(caller).await?,
    };
    let wanted = fold(typed.trim());
    names.retain(|name| fold(name).contains(&wanted) && markup::length(name) <= LONGEST_CHOICE);
    names.sort_by_key(|name| !fold(name).starts_with(&wanted));
    Ok(names.into_iter().take(MOST_CHOICES).map(|name| (name.clone(), name)).collect())
}

fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    names.filter(|name| seen.insert(name.clone())).collect()
}
