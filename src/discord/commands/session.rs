use std::time::Duration;

use super::arguments::{self, Suggested};
use super::{Context, Done, Exchange, Mode};
use crate::app::{Scope, Target};
use crate::view::text::small;
use crate::view::{self, Card, rich};

const RECAP_PATIENCE: Duration = Duration::from_secs(5);

#[poise::command(slash_command, subcommands("start", "end", "list", "unveil"))]
pub async fn session(_context: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn start(context: Context<'_>, name: Option<String>) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let (session, ended) = exchange.app().start_session(&exchange.caller, &Target::Here, name.as_deref()).await?;
        Ok(view::sessions::started(exchange.locale, &session, ended.as_ref()))
    };
    exchange.reply(Mode::Public, work).await
}

#[poise::command(slash_command)]
async fn end(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let ended = exchange.app().end_session(&exchange.caller, &Target::Here).await?;
        let scope = Scope { session: Some(ended.session.number), ..Scope::default() };
        // The secret is posted even if the recap cannot be made.
        let locale = exchange.locale;
        let recap = exchange
            .heavy(move |app, caller| async move { view::luck::recap(locale, &app.luck(&caller, &scope).await?) });
        let recap = tokio::time::timeout(RECAP_PATIENCE, recap).await.ok().and_then(Result::ok);
        let recap = recap.unwrap_or_else(|| {
            Card::saying(rich!(locale, "recap-missing", session = ended.session.number.to_string()))
        });
        let mut card = view::sessions::ended(locale, &ended, recap);
        let verifier_url = exchange.bot.verifier_url.as_deref();
        card.lines.extend(verifier_url.map(|url| small(view::report::verifier_link(locale, "verifier-for-log", url))));
        Ok(card)
    };
    exchange.reply(Mode::Public, work).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>, campaign: Option<Suggested>) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let (campaign, sessions) = exchange.app().sessions(&exchange.caller, &arguments::target(campaign)).await?;
        Ok(view::sessions::list(exchange.locale, campaign, &sessions, 0))
    };
    exchange.reply(Mode::Private, work).await
}

#[poise::command(slash_command)]
async fn unveil(context: Context<'_>, session: Option<u32>) -> Done {
    let exchange = Exchange::of(context);
    let work = async {
        let unveiled = exchange.app().unveil(&exchange.caller, &Target::Here, session.map(i64::from)).await?;
        Ok(view::sessions::unveiled(exchange.locale, &unveiled))
    };
    exchange.reply(Mode::Public, work).await
}
