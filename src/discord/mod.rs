//! The bot: reads an interaction, calls `app`, and shows a card. Only this module names serenity or poise.
//!
//! An interaction comes in through `transport`, passes the `door`, and is handled in `commands` or `components`. The
//! handler gets an `Exchange`, which says who is asking and sends the answer.

mod admission;
mod bot;
mod commands;
mod components;
mod connection;
mod door;
mod exchange;
mod fatal;
mod health;
mod logging;
mod message_locks;
mod names;
mod open_cards;
mod responder;
#[cfg(test)]
mod tests;
mod tracker;
mod transport;

use std::time::Duration;

use self::admission::Admission;
use self::bot::Bot;
use self::connection::Connector;
pub use self::fatal::Fatal;
use self::transport::rest::Rest;
use crate::app::{App, Missing};
use crate::settings::Settings;

/// How long a stop waits for the requests in hand.
const DRAIN: Duration = Duration::from_secs(25);

/// Serves until the process is told to stop.
pub async fn run(settings: &Settings) -> Result<(), Fatal> {
    let mut connector = Connector::new(settings)?;
    let admission = Admission::new(settings.rate_limit()?);
    let metrics_address = settings.metrics_address()?;
    let verifier_url = settings.verifier_url()?;
    logging::start(settings.log_filter())?;
    let mut stop = std::pin::pin!(stop_signal());
    let app = App::open(settings.database_url(), Missing::Create).await.map_err(Fatal::Database)?;
    app.probe().await.map_err(Fatal::Database)?;
    app.start_jobs();
    let rest = Rest::new(connector.token, settings.api_url()?).map_err(|error| Fatal::Discord(error.to_string()))?;
    let bot = Bot::new(app, rest, admission, verifier_url);
    if let Some(address) = metrics_address {
        health::serve(address, bot.health.clone()).await.map_err(Fatal::MetricsAddress)?;
    }
    let result = tokio::select! {
        fatal = connector.stay_connected(&bot) => Err(fatal),
        () = &mut stop => Ok(()),
    };
    tracing::info!("stopping, with {} requests in hand", bot.tasks.len());
    connector.disconnect().await;
    bot.tasks.close();
    let finished = tokio::time::timeout(DRAIN, async {
        bot.tasks.wait().await;
        bot.app.close().await;
    });
    if finished.await.is_err() {
        tracing::warn!("gave up on {} requests", bot.tasks.len());
    }
    result
}

/// Listens from the moment that it is called, not only once it is awaited.
fn stop_signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    async move {
        #[cfg(unix)]
        if let Ok(mut terminate) = terminate {
            return tokio::select! {
                _ = terminate.recv() => {}
                _ = tokio::signal::ctrl_c() => {}
            };
        }
        let _interrupted = tokio::signal::ctrl_c().await;
    }
}
