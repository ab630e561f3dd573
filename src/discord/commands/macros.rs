use super::arguments::{Choice, Suggested};
use super::{Context, Done, Exchange, Mode};
use crate::app::SavedFor;
use crate::view;

#[poise::command(slash_command, rename = "macro", subcommands("save", "list", "delete"))]
pub async fn macros(_context: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn save(context: Context<'_>, name: String, dice: Suggested, scope: Option<Choice<SavedFor>>) -> Done {
    let exchange = Exchange::of(context);
    let scope = scope.map_or(SavedFor::Me, |choice| choice.0);
    let work = async {
        let (saved, meaning, replaced) = exchange.app().save_macro(&exchange.caller, scope, &name, &dice.0).await?;
        Ok(view::macros::saved(exchange.locale, &saved, &meaning, replaced))
    };
    exchange.reply(if scope == SavedFor::Me { Mode::Private } else { Mode::Public }, work).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    let work = async { Ok(view::macros::list(exchange.locale, &exchange.app().macros(&exchange.caller).await?, 0)) };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, name: Suggested, scope: Option<Choice<SavedFor>>) -> Done {
    let exchange = Exchange::of(context);
    let scope = scope.map(|choice| choice.0);
    let found = exchange.app().find_macro(&exchange.caller, scope, &name.0).await;
    let mode = if found.as_ref().is_ok_and(|saved| !saved.personal) { Mode::Public } else { Mode::Private };
    let work = async {
        let saved = found?;
        exchange.app().delete_macro(&exchange.caller, &saved).await?;
        Ok(view::macros::deleted(exchange.locale, &saved))
    };
    exchange.reply(mode, work).await
}
