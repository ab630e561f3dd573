//! What a handler is given: who is asking, and the means to answer them.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::Attachment;

use super::Bot;
pub use super::responder::{Mode, Sent};
use super::responder::{Responder, surviving};
use super::transport::interaction::Sender;
use super::transport::uploads::UploadError;
use crate::app::{App, Caller, Denial, MessageId, PartOdds, Refusal, Roll, ServerId, Style};
use crate::view::{Card, Form, Locale};

/// A roll that has already waited this long goes out with no picture.
const TOO_LATE_FOR_A_PICTURE: Duration = Duration::from_millis(750);

/// What makes a reply. It should hold all that the request changes, as it is not run if the request has expired.
pub trait Work: Future<Output = Result<Card, Refusal>> + Send {}

impl<W: Future<Output = Result<Card, Refusal>> + Send> Work for W {}

pub struct Exchange {
    pub bot: Arc<Bot>,
    pub caller: Caller,
    /// Known even where the bot is only on the user's account.
    pub server: Option<ServerId>,
    pub locale: Locale,
    pub file_limit: u64,
    may_attach: bool,
    is_in_channel: bool,
    pub responder: Responder,
}

impl Exchange {
    pub fn new(responder: Responder, sender: Sender) -> Self {
        let Sender { caller, server, file_limit, may_attach, is_in_channel } = sender;
        Self {
            bot: responder.bot.clone(),
            caller,
            server,
            locale: responder.locale,
            file_limit,
            may_attach,
            is_in_channel,
            responder,
        }
    }

    pub fn app(&self) -> &App {
        &self.bot.app
    }

    /// Runs `work` on a worker thread, perhaps twice. It must change nothing.
    pub async fn heavy<T: Send + 'static, W: Future<Output = Result<T, Refusal>> + Send + 'static>(
        &self,
        work: impl FnOnce(App, Caller) -> W + Clone + Send + 'static,
    ) -> Result<T, Refusal> {
        self.app().heavy(&self.caller, work).await
    }

    /// Makes a roll's card, with its odds. A card of many dice is written on a worker thread.
    pub async fn roll_card(
        &self,
        mut roll: Roll,
        draw: fn(Locale, &Roll, &[PartOdds]) -> Card,
    ) -> Result<Card, Refusal> {
        if roll.style == Style::Picture && !self.can_send_picture() {
            roll.style = Style::Text;
        }
        let workers = &self.app().workers;
        let locale = self.locale;
        let odds = workers.card_odds(self.caller.user, &roll).await;
        let mut card =
            workers.for_dice(self.caller.user, roll.dice_count(), move || Ok(draw(locale, &roll, &odds))).await?;
        card.picture.take_if(|picture| picture.png.len() as u64 > self.file_limit);
        Ok(card)
    }

    fn can_send_picture(&self) -> bool {
        let is_late = self.responder.ticket.received.elapsed() > TOO_LATE_FOR_A_PICTURE;
        let is_behind = is_late || !self.bot.admission.has_room_for_pictures();
        if is_behind {
            self.bot.health.count_shed_picture();
        }
        self.may_attach && !is_behind
    }

    /// Shows the card that `work` makes, or its refusal, deferring if it takes long.
    pub fn answer<'e>(&'e self, mode: Mode, work: impl Work + 'e) -> BoxFuture<'e, Sent> {
        // Boxed, as each async function that is handed a future holds a copy of it.
        self.responder.answer(mode, work.boxed()).boxed()
    }

    /// As [`answer`](Self::answer), for work that logs a roll. Notes in the log which message showed it, and
    /// returns that message.
    pub fn answer_roll<'e>(&'e self, mode: Mode, work: impl Work + 'e) -> impl Future<Output = Option<MessageId>> {
        self.answer(mode, work).then(|sent| self.note_delivery(sent).boxed())
    }

    /// Shows everyone the roll that this request logged, in one more message after the answer.
    pub async fn post_roll(&self, card: Result<Card, Refusal>) -> Option<MessageId> {
        let message = match card {
            Ok(card) => self.responder.post(card).await,
            Err(_) => None,
        };
        self.app().note_delivery(self.caller.request, message).await;
        message
    }

    async fn note_delivery(&self, sent: Sent) -> Option<MessageId> {
        let message = match sent {
            Sent::Refusal => return None,
            Sent::Nothing => None,
            Sent::Card(Some(message)) => Some(message),
            // The roll was shown. If its message's id cannot be had, it only lacks a link, so nothing is noted.
            Sent::Card(None) => Some(self.bot.rest.original_id(&self.responder.ticket).await.ok()??),
        };
        self.app().note_delivery(self.caller.request, message).await;
        message
    }

    /// Cuts an earlier card in this channel down to its content, where Discord allows it.
    pub async fn strip(&self, message: MessageId) {
        // Somebody may have deleted it.
        if self.is_in_channel && self.bot.rest.strip(self.caller.place.channel, message).await.is_err() {
            tracing::debug!("message {message} was not edited");
        }
    }

    /// Fetches an attached file of at most `limit` bytes.
    pub async fn download(&self, file: &Attachment, limit: usize, too_large: Refusal) -> Result<Vec<u8>, Refusal> {
        if file.size as usize > limit {
            return Err(too_large);
        }
        self.bot.rest.download(&file.url, limit).await.map_err(|error| match error {
            UploadError::TooLarge => too_large,
            error => {
                tracing::warn!("an attached file was not fetched: {error}");
                Denial::NoUpload.into()
            }
        })
    }

    /// Runs a handler, and answers for it if it panics outside [`answer`](Self::answer).
    pub async fn guard(&self, handler: impl Future<Output = ()>) {
        if let Err(refusal) = surviving(handler.map(Ok)).await {
            self.refuse(refusal).await;
        }
    }

    /// Opens a form, or shows why not. Whatever makes it must be quick, as a form cannot be deferred.
    pub async fn ask(&self, form: Result<Form, Refusal>) {
        match form {
            Ok(form) => self.responder.ask(&form).await,
            Err(refusal) => self.refuse(refusal).await,
        }
    }

    pub async fn refuse(&self, refusal: Refusal) {
        self.responder.refuse(refusal).await;
    }

    /// One more private message, after the answer. Returns whether it arrived.
    pub async fn follow_up(&self, card: Card) -> bool {
        self.responder.follow_up(card).await
    }
}
