//! The one way to answer an interaction: in time, to the right audience, and counted.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::open_cards::OpenCard;
use super::transport::interaction::Ticket;
use super::transport::reply::{Callback, Message};
use super::transport::rest::RestError;
use super::{Bot, components};
use crate::app::{Denial, MessageId, Refusal};
use crate::view::{self, Card, Colour, Form, Locale, t};

/// Work that takes longer is deferred, which leaves half of Discord's three seconds for the deferral to get there.
const PATIENCE: Duration = Duration::from_millis(1_500);
/// A larger upload could take more than the three seconds on a slow line, so it follows a deferral.
const LARGEST_DIRECT_UPLOAD: usize = 100_000;

/// Who sees the answer. It is settled before any work, as a deferral fixes it. A refusal is always private.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Public,
    Private,
    /// The pressed message changes, and stays in its language.
    Update(Locale),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    /// With the message's id, if Discord told it.
    Card(Option<MessageId>),
    /// The request was not carried out.
    Refusal,
    /// The work may have been done, but nobody saw its result.
    Nothing,
}

pub struct Responder {
    pub bot: Arc<Bot>,
    pub ticket: Ticket,
    pub locale: Locale,
}

impl Responder {
    pub fn new(bot: Arc<Bot>, ticket: Ticket, locale: Locale) -> Self {
        Self { bot, ticket, locale }
    }

    /// Counts how the interaction ended, in `/metrics`.
    pub fn count(&self, result: &'static str) {
        if self.ticket.wants_choices {
            self.bot.health.count_suggestion(result);
        } else {
            self.bot.health.count_request(result);
        }
    }

    pub async fn answer(&self, mode: Mode, work: BoxFuture<'_, Result<Card, Refusal>>) -> Sent {
        let work = surviving(work);
        let done = if self.ticket.may_have_expired {
            self.defer_then_work(mode, work).boxed().await
        } else {
            self.work_then_defer(mode, work).await
        };
        let Some(Done { result, deferred }) = done else { return Sent::Refusal };
        match result {
            Ok(card) => {
                self.bot.open_cards.keep(OpenCard::of(&card, &self.ticket));
                let sent = self.show(mode, card, deferred).await.inspect_err(|error| self.warn(error));
                self.count(if sent.is_ok() { "answered" } else { "undelivered" });
                self.bot.health.time(self.ticket.received.elapsed());
                sent.map_or(Sent::Nothing, Sent::Card)
            }
            Err(refusal) => {
                self.show_refusal(&refusal, deferred.then_some(mode)).boxed().await;
                if matches!(refusal, Refusal::Internal(_)) { Sent::Nothing } else { Sent::Refusal }
            }
        }
    }

    /// The host's clock may be wrong, so only Discord can say whether a request is still alive. The work starts once
    /// Discord has taken a deferral.
    async fn defer_then_work(&self, mode: Mode, work: impl Future<Output = Result<Card, Refusal>>) -> Option<Done> {
        let result = match self.defer(mode).await {
            Ok(()) => return Some(Done { result: work.await, deferred: true }),
            Err(RestError::Expired) => "expired",
            Err(RestError::AlreadyAnswered) => "repeated",
            Err(_) => "undelivered",
        };
        self.count(result);
        None
    }

    /// Defers only if the work takes long.
    async fn work_then_defer(&self, mode: Mode, work: impl Future<Output = Result<Card, Refusal>>) -> Option<Done> {
        let mut work = std::pin::pin!(work);
        if let Ok(result) = tokio::time::timeout_at((self.ticket.received + PATIENCE).into(), &mut work).await {
            return Some(Done { result, deferred: false });
        }
        // The work goes on during the deferral, as it may hold the database's write lock.
        match tokio::join!(work, self.defer(mode).boxed()) {
            // An earlier delivery has its answer, which a refusal would now delete or contradict.
            (Err(_), Err(RestError::AlreadyAnswered)) => {
                self.count("repeated");
                None
            }
            (result, _) => Some(Done { result, deferred: true }),
        }
    }

    /// Answers an autocomplete request with pairs of a name to show and a value to enter.
    pub async fn offer(&self, choices: Vec<(String, String)>) {
        let sent = self.send_choices(choices).await;
        self.count(if sent { "answered" } else { "undelivered" });
    }

    /// Opens a form. Discord takes one only as the first answer, so it cannot follow a deferral.
    pub async fn ask(&self, form: &Form) {
        let callback = Callback::Form(components::form(self.locale, form));
        let sent = self.bot.rest.acknowledge(&self.ticket, &callback).await.inspect_err(|error| self.warn(error));
        self.count(if sent.is_ok() { "answered" } else { "undelivered" });
    }

    pub async fn refuse(&self, refusal: Refusal) {
        self.show_refusal(&refusal, None).boxed().await;
    }

    pub async fn refuse_unreadable(&self, cause: &str) {
        tracing::warn!("request {} cannot be read: {cause}", self.ticket.id);
        self.count("unreadable");
        let card = Card { colour: Colour::Muted, ..Card::saying(t!(self.locale, "error-unreadable")) };
        self.show_error(card, None).boxed().await;
    }

    /// One more private message, after the answer. Returns whether it arrived.
    pub async fn follow_up(&self, card: Card) -> bool {
        let message = message(card, self.locale).private();
        self.bot.rest.follow_up(&self.ticket, &message).await.inspect_err(|error| self.warn(error)).is_ok()
    }

    /// One more public message, after the answer. Returns it if it arrived.
    pub async fn post(&self, card: Card) -> Option<MessageId> {
        let open = OpenCard::of(&card, &self.ticket);
        let post = async |card| self.bot.rest.follow_up(&self.ticket, &message(card, self.locale)).await;
        let sent = match post(card.clone()).await {
            Err(error) if error.is_about_the_message() && card.picture.is_some() => {
                post(Card { picture: None, ..card }).await
            }
            sent => sent,
        };
        let id = sent.inspect_err(|error| self.warn(error)).ok()??;
        self.bot.open_cards.keep(open.map(|open| OpenCard { message: Some(id), ..open }));
        Some(id)
    }

    /// Replaces a card that an earlier request sent.
    pub async fn replace(&self, earlier: &OpenCard, card: Card) {
        let message = message(card, self.locale);
        let sent = match earlier.message {
            Some(id) => self.bot.rest.edit(&earlier.ticket, id, &message).await,
            None => self.bot.rest.edit_original(&earlier.ticket, &message).await,
        };
        // Somebody may have deleted it.
        _ = sent.inspect_err(|error| tracing::debug!("the card of request {} was not edited: {error}", earlier.roll));
    }

    async fn send_choices(&self, choices: Vec<(String, String)>) -> bool {
        let sent = self.bot.rest.acknowledge(&self.ticket, &Callback::Choices(choices)).await;
        sent.inspect_err(|error| tracing::debug!("could not offer choices: {error}")).is_ok()
    }

    async fn defer(&self, mode: Mode) -> Result<(), RestError> {
        let callback = match mode {
            Mode::Public => Callback::Defer { private: false },
            Mode::Private => Callback::Defer { private: true },
            Mode::Update(_) => Callback::DeferUpdate,
        };
        self.bot.rest.acknowledge(&self.ticket, &callback).await.map(drop).inspect_err(|error| self.warn(error))
    }

    async fn show(&self, mode: Mode, mut card: Card, mut deferred: bool) -> Result<Option<MessageId>, RestError> {
        let language = if let Mode::Update(language) = mode { language } else { self.locale };
        let picture = card.picture.take();
        let as_text = picture.is_some().then(|| card.clone());
        let whole = message(Card { picture, ..card }, language);
        let sent = async {
            if !deferred && whole.upload_bytes() > LARGEST_DIRECT_UPLOAD {
                self.defer(mode).await?;
                deferred = true;
            }
            match (self.send(mode, whole, deferred).await, as_text) {
                // Discord may refuse a file for its size, for a permission, or by its filter of images.
                (Err(error), Some(as_text)) if error.is_about_the_message() => {
                    tracing::warn!("request {} goes without its picture: {error}", self.ticket.id);
                    self.send(mode, message(as_text, language), deferred).boxed().await
                }
                (result, _) => result,
            }
        };
        match sent.await {
            // An earlier delivery of the same request got through.
            Err(RestError::AlreadyAnswered) => Ok(None),
            result => result,
        }
    }

    async fn send(&self, mode: Mode, message: Message, deferred: bool) -> Result<Option<MessageId>, RestError> {
        let callback = match mode {
            _ if deferred => return self.bot.rest.edit_original(&self.ticket, &message).await,
            Mode::Public => Callback::Message(message),
            Mode::Private => Callback::Message(message.private()),
            Mode::Update(_) => Callback::Update(message),
        };
        self.bot.rest.acknowledge(&self.ticket, &callback).await
    }

    async fn show_refusal(&self, refusal: &Refusal, deferred: Option<Mode>) {
        if let Some(cause) = refusal.fault() {
            tracing::error!("request {} failed: {cause}", self.ticket.id);
        }
        self.count(match refusal {
            _ if refusal.fault().is_some() => "failed",
            Refusal::Denied(Denial::Busy) => "busy",
            Refusal::Denied(Denial::RateLimited { .. } | Denial::StillWorking) => "rate_limited",
            _ => "refused",
        });
        self.show_error(view::errors::card(self.locale, refusal), deferred).await;
    }

    /// Shows a card to the user alone, whatever kind of deferral came before it.
    async fn show_error(&self, card: Card, deferred: Option<Mode>) {
        if self.ticket.wants_choices {
            // Autocomplete has nowhere to show an error.
            self.send_choices(Vec::new()).await;
            return;
        }
        match deferred {
            None | Some(Mode::Private) => {
                if let Err(error) = self.show(Mode::Private, card, deferred.is_some()).await {
                    self.warn(&error);
                }
            }
            Some(Mode::Update(_)) => _ = self.follow_up(card).await,
            // Whatever fills a public deferral is public, so the placeholder must be deleted first.
            Some(Mode::Public) => match self.bot.rest.delete_original(&self.ticket).await {
                Ok(()) => _ = self.follow_up(card).await,
                Err(error) => self.warn(&error),
            },
        }
    }

    fn warn(&self, error: &RestError) {
        tracing::warn!("could not answer request {}: {error}", self.ticket.id);
    }
}

/// Work that has been done, and whether a deferral was sent for it.
struct Done {
    result: Result<Card, Refusal>,
    deferred: bool,
}

fn message(card: Card, language: Locale) -> Message {
    let card = card.fitted(language);
    let rows = components::rows(language, &card);
    Message::new(card, rows)
}

/// Turns a panic into a refusal, so that the user still gets an answer.
pub async fn surviving<T>(work: impl Future<Output = Result<T, Refusal>>) -> Result<T, Refusal> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Err(Refusal::Internal("a handler panicked".to_owned())))
}
