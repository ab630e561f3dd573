use super::{Context, Done, Exchange, Mode};
use crate::view;

#[poise::command(slash_command)]
pub async fn pad(context: Context<'_>, rolls: Option<String>) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let pad = exchange.app().post_pad(&exchange.caller, rolls.as_deref()).await?;
        Ok(view::panels::shared_pad(exchange.locale, &pad))
    };
    exchange.reply(Mode::Public, work).await
}
