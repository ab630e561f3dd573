use super::arguments::Choice;
use super::{Context, Done, Exchange, Mode};
use crate::app::{SavedFor, Style};
use crate::view;

#[poise::command(slash_command)]
pub async fn settings(
    context: Context<'_>,
    style: Option<Choice<Option<Style>>>,
    scope: Option<Choice<SavedFor>>,
) -> Done {
    let exchange = Exchange::of(context);
    let scope = scope.map_or(SavedFor::Me, |choice| choice.0);
    // The table is told when its own cards change.
    let mode = if scope == SavedFor::Campaign && style.is_some() { Mode::Public } else { Mode::Private };
    let work = async {
        let styles = match style {
            Some(Choice(style)) => exchange.app().set_style(&exchange.caller, scope, style).await?,
            None => exchange.app().styles(&exchange.caller).await?,
        };
        Ok(match scope {
            SavedFor::Me => view::settings::own(exchange.locale, styles),
            SavedFor::Campaign => view::settings::campaign(exchange.locale, styles),
        })
    };
    exchange.reply(mode, work).await
}
