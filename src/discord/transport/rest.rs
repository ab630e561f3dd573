//! The HTTP routes by which an interaction is answered.
//!
//! They bypass serenity, whose rate limiter keeps a bucket for every interaction for ever, and whose errors quote
//! the URL with its token. These routes are exempt from Discord's global limit.

use std::num::NonZeroU64;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::{Either, select};
use reqwest::header::{CONTENT_TYPE, HeaderMap, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{CreateAllowedMentions, Http, HttpBuilder};
use tokio::sync::Semaphore;
use url::Url;

use super::interaction::Ticket;
use super::reply::{Callback, Message};
use crate::app::{ChannelId, MessageId};
use crate::discord::fatal::causes;
use crate::view::File;

const ATTEMPTS: u32 = 4;
/// Enough to keep a socket for every request in hand, so that a busy bot is not also opening new ones.
const MOST_IDLE_SOCKETS: usize = 768;
/// When Discord is slow for everyone, second copies of callbacks would only add to its load.
const MOST_COPIES: usize = 32;
/// With less time than this to spare, a second copy would come too late.
const LEAST_TIME_FOR_A_COPY: Duration = Duration::from_millis(250);
/// A callback is small, so one that takes this long is only holding a request's place.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(15);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(60);
/// How long an edit or a follow-up is tried again for.
const WEBHOOK_PATIENCE: Duration = Duration::from_secs(20);

/// Discord's error codes.
const UNKNOWN_INTERACTION: u64 = 10_062;
const ALREADY_ACKNOWLEDGED: u64 = 40_060;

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

/// One request, which can be sent several times.
struct Call<'f> {
    method: Method,
    url: String,
    json: Option<String>,
    files: &'f [File],
    /// No attempt starts after this.
    deadline: Instant,
    /// Discord acts on only one callback, so it is safe to have two copies of one on their way.
    is_callback: bool,
}

/// An attempt that failed.
struct Failure {
    error: RestError,
    /// The least pause before another attempt, if one could help.
    retry_after: Option<Duration>,
}

/// The little that is read of any answer.
#[derive(Default, Deserialize)]
struct Answer {
    id: Option<String>,
    interaction: Option<Acknowledged>,
    code: Option<u64>,
    message: Option<String>,
    retry_after: Option<f64>,
}

#[derive(Deserialize)]
struct Acknowledged {
    response_message_id: Option<String>,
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

    /// Tries again after a 429, a 5xx or a lost connection, while there is time.
    async fn send(&self, call: &Call<'_>) -> Result<Answer, RestError> {
        let mut attempt = 0;
        loop {
            attempt += 1;
            let Failure { error, retry_after } = match self.attempt_twice_if_hung(call).await {
                Ok(answer) => return Ok(answer),
                // An earlier attempt got through after all.
                Err(failure) if attempt > 1 && failure.is_already_answered() => return Ok(Answer::default()),
                Err(failure) => failure,
            };
            match retry_after.map(|asked| asked.max(Duration::from_millis(50 << attempt))) {
                Some(pause) if attempt < ATTEMPTS && pause < call.time_left() => tokio::time::sleep(pause).await,
                _ => return Err(error),
            }
        }
    }

    /// Sends a second copy of a callback that has had no answer in half the time that it had left. The first copy is
    /// not given up, as it may only be slow.
    async fn attempt_twice_if_hung(&self, call: &Call<'_>) -> Result<Answer, Failure> {
        let mut first = pin!(self.attempt(call));
        let half = call.time_left() / 2;
        if !call.is_callback || half < LEAST_TIME_FOR_A_COPY {
            return first.await;
        }
        if let Ok(result) = tokio::time::timeout(half, &mut first).await {
            return result;
        }
        let Ok(_copy) = self.copies.try_acquire() else { return first.await };
        let result = match select(first, Box::pin(self.attempt(call))).await {
            Either::Left((Err(failure), second)) if !failure.is_already_answered() => second.await,
            // The second copy came too late, but the first may not have.
            Either::Right((Err(Failure { error: RestError::Expired, .. }), first)) => first.await,
            Either::Left((result, _)) | Either::Right((result, _)) => result,
        };
        match result {
            // The other copy got through.
            Err(failure) if failure.is_already_answered() => Ok(Answer::default()),
            result => result,
        }
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Answer, Failure> {
        let response = self.request(call).send().await?;
        let status = response.status();
        let header_pause = retry_after(response.headers());
        // An error from Cloudflare, which stands in front of Discord, is not JSON.
        let answer: Answer = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status.is_success() {
            return Ok(answer);
        }
        // The body's pause is the more exact, as the header's is rounded up to whole seconds.
        let pause = answer.retry_after.and_then(seconds).or(header_pause).unwrap_or_default();
        let may_pass = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
        let error = match answer.code {
            Some(ALREADY_ACKNOWLEDGED) => RestError::AlreadyAnswered,
            Some(UNKNOWN_INTERACTION) => RestError::Expired,
            _ => RestError::Refused(status, answer.message.unwrap_or_default()),
        };
        Err(Failure { error, retry_after: may_pass.then_some(pause) })
    }

    fn request(&self, call: &Call) -> RequestBuilder {
        let timeout = if call.is_callback { CALLBACK_TIMEOUT } else { UPLOAD_TIMEOUT };
        let request = self.client.request(call.method.clone(), &call.url).timeout(timeout);
        let Some(json) = call.json.clone() else { return request };
        if call.files.is_empty() {
            return request.header(CONTENT_TYPE, "application/json").body(json);
        }
        let mut form = Form::new().percent_encode_noop().text("payload_json", json);
        for (index, file) in call.files.iter().enumerate() {
            form = form.part(format!("files[{index}]"), Part::bytes(file.bytes.clone()).file_name(file.name.clone()));
        }
        request.multipart(form)
    }
}

impl Call<'_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }
}

impl Failure {
    fn is_already_answered(&self) -> bool {
        matches!(self.error, RestError::AlreadyAnswered)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        // The URL holds the interaction's token.
        Self { error: RestError::Failed(causes(&error.without_url())), retry_after: Some(Duration::ZERO) }
    }
}

fn to_json(body: &impl Serialize) -> Result<String, RestError> {
    serde_json::to_string(body).map_err(|error| RestError::Failed(error.to_string()))
}

/// A header that is not a number of seconds asks for a pause of unknown length, so nothing is tried again.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = headers.get(RETRY_AFTER)?;
    let pause = header.to_str().ok().and_then(|text| text.trim().parse().ok()).and_then(seconds);
    Some(pause.unwrap_or(Duration::MAX))
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok()
}
