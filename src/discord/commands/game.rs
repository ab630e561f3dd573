use serenity::all::Attachment;

use super::arguments::Suggested;
use super::{Context, Done, Exchange, Mode};
use crate::app::Denial;
use crate::engine::command::follow::inspect_game;
use crate::engine::games::{Flaw, limits};
use crate::text_file;
use crate::view::games;

#[poise::command(slash_command, subcommands("add", "list", "show", "remove"))]
pub async fn game(_context: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn add(context: Context<'_>, file: Attachment) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        exchange.app().may_add_game(&exchange.caller).await?;
        let too_large = Denial::BadGameFile(Flaw::TOO_LARGE).into();
        let source = text_file::decode(&exchange.download(&file, limits::ENCODED_BYTES, too_large).await?).into_owned();
        let inspect = move |_, _| async move { Ok(inspect_game(&source).map_err(Denial::BadGameFile)?) };
        let added = exchange.app().add_game(&exchange.caller, exchange.heavy(inspect).await?).await?;
        Ok(games::added(exchange.locale, &added))
    };
    exchange.reply(Mode::Public, work).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    let work = async { Ok(games::list(exchange.locale, &exchange.app().games(&exchange.caller).await?)) };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, name: Suggested) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let game = exchange.app().find_game(&exchange.caller, &name.0).await?;
        Ok(games::with_file(exchange.locale, &game))
    };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, name: Suggested) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let game = exchange.app().remove_game(&exchange.caller, &name.0).await?;
        Ok(games::removed(exchange.locale, &game))
    };
    exchange.reply(Mode::Public, work).await
}
