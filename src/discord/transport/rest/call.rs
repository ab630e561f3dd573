//! Gets one request through to Discord: in time, and past its rate limits and its passing faults.

use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::future::{Either, select};
use reqwest::header::{CONTENT_TYPE, HeaderMap, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::Deserialize;

use super::{Rest, RestError, UPLOAD_TIMEOUT};
use crate::discord::fatal::causes;
use crate::view::File;

const ATTEMPTS: u32 = 4;
/// With less time than this to spare, a second copy would come too late.
const LEAST_TIME_FOR_A_COPY: Duration = Duration::from_millis(250);
/// A callback is small, so one that takes this long is only holding a request's place.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(15);

/// Discord's error codes.
const UNKNOWN_INTERACTION: u64 = 10_062;
const ALREADY_ACKNOWLEDGED: u64 = 40_060;

/// One request, which can be sent several times.
pub struct Call<'f> {
    pub method: Method,
    pub url: String,
    pub json: Option<String>,
    pub files: &'f [File],
    /// No attempt starts after this.
    pub deadline: Instant,
    /// Discord acts on only one callback, so it is safe to have two copies of one on their way.
    pub is_callback: bool,
}

/// An attempt that failed.
struct Failure {
    error: RestError,
    /// The least pause before another attempt, if one could help.
    retry_after: Option<Duration>,
}

/// The little that is read of any answer.
#[derive(Default, Deserialize)]
pub struct Answer {
    pub id: Option<String>,
    pub interaction: Option<Acknowledged>,
    code: Option<u64>,
    message: Option<String>,
    retry_after: Option<f64>,
}

#[derive(Deserialize)]
pub struct Acknowledged {
    pub response_message_id: Option<String>,
}

impl Rest {
    /// Tries again after a 429, a 5xx or a lost connection, while there is time.
    pub(super) async fn send(&self, call: &Call<'_>) -> Result<Answer, RestError> {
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

/// A header that is not a number of seconds asks for a pause of unknown length, so nothing is tried again.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = headers.get(RETRY_AFTER)?;
    let pause = header.to_str().ok().and_then(|text| text.trim().parse().ok()).and_then(seconds);
    Some(pause.unwrap_or(Duration::MAX))
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok()
}
