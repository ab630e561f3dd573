//! The HTTP routes by which an interaction is answered.
//!
//! They bypass serenity, whose rate limiter keeps a bucket for every interaction for ever, and whose errors quote
//! the URL with its token. These routes are exempt from Discord's global limit.

mod call;

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::{Client, Method, StatusCode};
use serde::Serialize;
use serde_json::json;
use serenity::all::{CreateAllowedMentions, Http, HttpBuilder};
use tokio::sync::Semaphore;
use url::Url;

use self::call::Call;
use super::interaction::Ticket;
use super::reply::{Callback, Message};
use crate::app::{ChannelId, MessageId};

/// Enough to keep a socket for every request in hand, so that a busy bot is not also opening new ones.
const MOST_IDLE_SOCKETS: usize = 768;
/// When Discord is slow for everyone, second copies of callbacks would only add to its load.
const MOST_COPIES: usize = 32;
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(60);
/// How long an edit or a follow-up is tried again for.
const WEBHOOK_PATIENCE: Duration = Duration::from_secs(20);

pub struct Rest {
    pub(super) client: Client,
    pub(super) stand_in: Option<Url>,
    serenity: Arc<Http>,
    base: String,
    copies: Semaphore,
}

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("it was answered already")]
    AlreadyAnswered,
    #[error("it has expired")]
    Expired,
    #[error("Discord said {0}: {1}")]
    Refused(StatusCode, String),
    #[error("{0}")]
    Failed(String),
}

impl RestError {
    /// Whether Discord might take a different message.
    pub fn is_about_the_message(&self) -> bool {
        matches!(
            self,
            Self::Refused(StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE, _)
        )
    }
}

impl Rest {
    pub fn new(token: &str, stand_in: Option<&str>) -> reqwest::Result<Self> {
        let mut client = Client::builder()
            .use_rustls_tls()
            .user_agent(concat!("DiscordBot (pipseal, ", env!("CARGO_PKG_VERSION"), ")"))
            .connect_timeout(Duration::from_secs(10))
            .timeout(UPLOAD_TIMEOUT)
            .pool_max_idle_per_host(MOST_IDLE_SOCKETS)
            .redirect(reqwest::redirect::Policy::none());
        let mut serenity = HttpBuilder::new(token).default_allowed_mentions(CreateAllowedMentions::new());
        if let Some(url) = stand_in {
            client = client.no_proxy();
            // serenity ignores its proxy while its rate limiter is on.
            serenity = serenity.proxy(url).ratelimiter_disabled(true);
        }
        let client = client.build()?;
        Ok(Self {
            serenity: serenity.client(client.clone()).build().into(),
            client,
            base: format!("{}/api/v10", stand_in.unwrap_or("https://discord.com")),
            stand_in: stand_in.and_then(|url| url.parse().ok()),
            copies: Semaphore::new(MOST_COPIES),
        })
    }

    /// The client for the routes that need the bot's token. Make no other, as only this one knows of a stand-in.
    pub fn serenity(&self) -> Arc<Http> {
        self.serenity.clone()
    }

    /// Returns the id of the message, if Discord tells it.
    pub async fn acknowledge(&self, ticket: &Ticket, callback: &Callback) -> Result<Option<MessageId>, RestError> {
        let call = Call {
            method: Method::POST,
            url: format!("{}/interactions/{}/{}/callback?with_response=true", self.base, ticket.id, ticket.token),
            json: Some(to_json(callback)?),
            files: callback.files(),
            deadline: Instant::now() + ticket.time_left(),
            is_callback: true,
        };
        let answer = self.send(&call).await?;
        Ok(answer.interaction.and_then(|interaction| interaction.response_message_id?.parse().ok()))
    }

    pub async fn original_id(&self, ticket: &Ticket) -> Result<Option<MessageId>, RestError> {
        self.webhook(Method::GET, ticket, "/messages/@original", None).await
    }

    pub async fn edit_original(&self, ticket: &Ticket, message: &Message) -> Result<Option<MessageId>, RestError> {
        self.webhook(Method::PATCH, ticket, "/messages/@original", Some(message)).await
    }

    /// For a message that was sent after the first answer.
    pub async fn edit(
        &self,
        ticket: &Ticket,
        id: MessageId,
        message: &Message,
    ) -> Result<Option<MessageId>, RestError> {
        self.webhook(Method::PATCH, ticket, &format!("/messages/{id}"), Some(message)).await
    }

    pub async fn delete_original(&self, ticket: &Ticket) -> Result<(), RestError> {
        self.webhook(Method::DELETE, ticket, "/messages/@original", None).await.map(drop)
    }

    pub async fn follow_up(&self, ticket: &Ticket, message: &Message) -> Result<Option<MessageId>, RestError> {
        self.webhook(Method::POST, ticket, "", Some(message)).await
    }

    /// Takes the embeds and the components off one of the bot's messages, however old, and leaves its content.
    /// Unlike the routes above, this one needs the bot to be in the channel, and has a rate limit.
    pub async fn strip(&self, channel: ChannelId, message: MessageId) -> serenity::Result<()> {
        let changes = json!({"embeds": [], "components": [], "allowed_mentions": CreateAllowedMentions::new()});
        let [Some(channel), Some(message)] = [channel.0, message.0].map(|id| NonZeroU64::new(id.cast_unsigned()))
        else {
            return Ok(());
        };
        self.serenity.edit_message(channel.into(), message.into(), &changes, Vec::new()).await.map(drop)
    }

    async fn webhook(
        &self,
        method: Method,
        ticket: &Ticket,
        path: &str,
        message: Option<&Message>,
    ) -> Result<Option<MessageId>, RestError> {
        let call = Call {
            method,
            url: format!("{}/webhooks/{}/{}{path}", self.base, ticket.application, ticket.token),
            json: message.map(to_json).transpose()?,
            files: message.map(Message::files).unwrap_or_default(),
            deadline: Instant::now() + WEBHOOK_PATIENCE,
            is_callback: false,
        };
        Ok(self.send(&call).await?.id.and_then(|id| id.parse().ok()))
    }
}

fn to_json(body: &impl Serialize) -> Result<String, RestError> {
    serde_json::to_string(body).map_err(|error| RestError::Failed(error.to_string()))
}
