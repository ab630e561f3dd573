use super::arguments::{Choice, Suggested};
use super::{Context, Done, Exchange, Mode, roll};
use crate::app::Audience;
use crate::view::tables::decks;

#[poise::command(slash_command, subcommands("create", "draw", "shuffle", "show", "delete"))]
pub async fn deck(_context: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn create(context: Context<'_>, name: String, from: Option<Suggested>) -> Done {
    let exchange = Exchange::of(context);
    let from = from.as_ref().map_or("52", |from| &from.0);
    let work = async {
        Ok(decks::created(exchange.locale, &exchange.app().create_deck(&exchange.caller, &name, from).await?))
    };
    exchange.reply(Mode::Public, work).await
}

#[poise::command(slash_command)]
async fn draw(context: Context<'_>, name: Suggested, count: Option<u32>, visibility: Option<Choice<Audience>>) -> Done {
    let exchange = Exchange::of(context);
    let audience = visibility.map(|choice| choice.0);
    let work = async {
        let shown = exchange.app().draw(&exchange.caller, &name.0, count.unwrap_or(1), audience).await?;
        roll::card(exchange, shown).await
    };
    exchange.answer_roll(if audience == Some(Audience::Private) { Mode::Private } else { Mode::Public }, work).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn shuffle(context: Context<'_>, name: Suggested) -> Done {
    let exchange = Exchange::of(context);
    let work =
        async { Ok(decks::shuffled(exchange.locale, &exchange.app().shuffle_deck(&exchange.caller, &name.0).await?)) };
    exchange.reply(Mode::Public, work).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, name: Suggested) -> Done {
    let exchange = Exchange::of(context);
    let work = async { Ok(decks::shown(exchange.locale, &exchange.app().show_deck(&exchange.caller, &name.0).await?)) };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, name: Suggested) -> Done {
    let exchange = Exchange::of(context);
    let work =
        async { Ok(decks::deleted(exchange.locale, &exchange.app().delete_deck(&exchange.caller, &name.0).await?)) };
    exchange.reply(Mode::Public, work).await
}
