//! Every reply is private, even for a campaign's table, since its rows may be meant as a surprise.

use serenity::all::Attachment;

use super::arguments::{Choice, Suggested};
use super::{Context, Done, Exchange, Mode};
use crate::app::{Refusal, Rows, SavedFor, TableDenial, TableRequest};
use crate::import::table::{MOST_BYTES, Unreadable};
use crate::view::tables::cards;
use crate::view::{Card, Form};

#[poise::command(slash_command, subcommands("save", "list", "show", "delete"))]
pub async fn table(_context: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn save(
    context: Context<'_>,
    name: String,
    rows: Option<String>,
    file: Option<Attachment>,
    scope: Option<Choice<SavedFor>>,
    dice: Option<String>,
) -> Done {
    let exchange = Exchange::of(context);
    let request = TableRequest { name, scope: scope.map_or(SavedFor::Me, |choice| choice.0), dice };
    if rows.is_none() && file.is_none() {
        exchange.ask(form(exchange, request).await).await;
        return Ok(());
    }
    let work = async {
        let rows = match (rows, file) {
            (Some(rows), None) => Rows::Line(rows),
            (None, Some(file)) => {
                exchange.app().may_save_table(&exchange.caller, &request).await?;
                let too_large = TableDenial::Unreadable(Unreadable::TooLarge).into();
                Rows::File(exchange.download(&file, MOST_BYTES as usize, too_large).await?.into())
            }
            _ => return Err(TableDenial::RowsAndFile.into()),
        };
        store(exchange, request, rows).await
    };
    exchange.reply(Mode::Private, work).await
}

async fn form(exchange: &Exchange, request: TableRequest) -> Result<Form, Refusal> {
    let (app, caller) = (exchange.app(), &exchange.caller);
    let name = app.may_save_table(caller, &request).await?;
    let earlier = app.table_to_edit(caller, request.scope, &name).await?;
    Ok(cards::form(exchange.locale, TableRequest { name, ..request }, earlier))
}

pub async fn store(exchange: &Exchange, request: TableRequest, rows: Rows) -> Result<Card, Refusal> {
    let new = exchange.heavy(move |app, caller| async move { app.read_tables(&caller, request, rows).await }).await?;
    Ok(cards::saved(exchange.locale, &exchange.app().save_tables(&exchange.caller, new).await?))
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    let work = async { Ok(cards::list(exchange.locale, &exchange.app().tables(&exchange.caller).await?, 0)) };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, name: Suggested, scope: Option<Choice<SavedFor>>) -> Done {
    let exchange = Exchange::of(context);
    let (locale, scope) = (exchange.locale, scope.map(|choice| choice.0));
    let work = exchange.heavy(move |app, caller| async move {
        Ok(cards::shown(locale, &app.show_table(&caller, scope, &name.0).await?))
    });
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, name: Suggested, scope: Option<Choice<SavedFor>>) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let tables = exchange.app().delete_table(&exchange.caller, scope.map(|choice| choice.0), &name.0).await?;
        Ok(cards::deleted(exchange.locale, &name.0, &tables))
    };
    exchange.reply(Mode::Private, work).await
}
