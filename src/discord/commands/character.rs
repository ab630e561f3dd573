use serenity::all::Attachment;

use super::arguments::Suggested;
use super::{Context, Done, Exchange, Mode};
use crate::app::{Character, CharacterDenial, CharacterId, OpenPanel, Refusal, Revision, Rolls, Whose};
use crate::import::sheet::{self, Unreadable};
use crate::view::{Card, Form, characters, panels};

#[poise::command(
    slash_command,
    subcommands("show", "import", "create", "set", "edit", "use_", "list", "export", "delete")
)]
pub async fn character(_context: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, name: Option<Suggested>) -> Done {
    let exchange = Exchange::of(context);
    let work = async { Ok(panels::card(exchange.locale, &sheet(exchange, find(exchange, name).await?).await?)) };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn import(context: Context<'_>, file: Option<Attachment>, name: Option<Suggested>) -> Done {
    let exchange = Exchange::of(context);
    let Some(file) = file else {
        exchange.ask(Ok(characters::paste_form(exchange.locale, name.as_deref()))).await;
        return Ok(());
    };
    let work = async {
        let too_large = CharacterDenial::BadSheet(Unreadable::TooLarge).into();
        // A worker may be given the job twice, and must not copy the file for that.
        let bytes = std::sync::Arc::new(exchange.download(&file, sheet::MOST_BYTES as usize, too_large).await?);
        let read = move || sheet::read(&bytes);
        revised(exchange, exchange.app().import_character(&exchange.caller, name.as_deref(), read).await?).await
    };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn create(context: Context<'_>, name: String) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let character = exchange.app().create_character(&exchange.caller, &name).await?;
        Ok(characters::in_use(exchange.locale, &sheet(exchange, Some(character.id)).await?))
    };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn set(context: Context<'_>, name: Suggested, value: Option<String>) -> Done {
    let exchange = Exchange::of(context);
    let work =
        async { revised(exchange, exchange.app().set_entry(&exchange.caller, &name, value.as_deref()).await?).await };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn edit(context: Context<'_>, name: Option<Suggested>) -> Done {
    let exchange = Exchange::of(context);
    exchange.ask(edit_form(exchange, exchange.app().find_character(&exchange.caller, name.as_deref()).await)).await;
    Ok(())
}

#[poise::command(slash_command, rename = "use")]
async fn use_(context: Context<'_>, name: Option<Suggested>) -> Done {
    let exchange = Exchange::of(context);
    exchange.reply(Mode::Private, async { put_in_use(exchange, find(exchange, name).await?).await }).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    let work = async { Ok(characters::list(exchange.locale, &exchange.app().cast(&exchange.caller).await?)) };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>, name: Option<Suggested>) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let character = exchange.app().find_character(&exchange.caller, name.as_deref()).await?;
        Ok(characters::exported(exchange.locale, &character))
    };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, name: Suggested) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        Ok(characters::deleted(exchange.locale, &exchange.app().delete_character(&exchange.caller, &name).await?))
    };
    exchange.reply(Mode::Private, work).await
}

async fn find(exchange: &Exchange, name: Option<Suggested>) -> Result<Option<CharacterId>, Refusal> {
    let Some(name) = name else { return Ok(None) };
    Ok(Some(exchange.app().find_character(&exchange.caller, Some(&name)).await?.id))
}

/// With no id, that of the character in use.
async fn sheet(exchange: &Exchange, character: Option<CharacterId>) -> Result<OpenPanel, Refusal> {
    let whose = character.map_or(Whose::InUse, Whose::Character);
    exchange.app().open_panel(&exchange.caller, Rolls::Sheet { whose, page: 0 }.into()).await
}

pub async fn put_in_use(exchange: &Exchange, id: Option<CharacterId>) -> Result<Card, Refusal> {
    exchange.app().use_character(&exchange.caller, id).await?;
    Ok(characters::in_use(exchange.locale, &sheet(exchange, id).await?))
}

pub async fn revised(exchange: &Exchange, revision: Revision) -> Result<Card, Refusal> {
    Ok(characters::revised(exchange.locale, &revision, &sheet(exchange, Some(revision.character.id)).await?))
}

pub fn edit_form(exchange: &Exchange, character: Result<Character, Refusal>) -> Result<Form, Refusal> {
    Ok(characters::edit_form(exchange.locale, &character?)?)
}
