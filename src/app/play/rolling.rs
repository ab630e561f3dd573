//! Rolling what was typed, for whichever audience it has.

use super::ledger::{Draft, Speaker};
use crate::app::{App, Caller, Denial, MessageId, Origin, Refusal, RequestId, Roll, Shown, Style, Visibility};
use crate::engine::command::Command;
use crate::engine::games::Shelf;
use crate::engine::notation::{Error, ErrorKind, typed};
use crate::engine::roll::Seeded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Private,
    Logged(Visibility),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RollRequest {
    pub typed: String,
    pub audience: Option<Audience>,
    pub seed: Option<u32>,
    pub again: bool,
    /// In place of the usual one.
    pub style: Option<Style>,
}

impl RollRequest {
    /// Known before any work is done, since a reply's audience cannot be changed once it is deferred.
    pub fn is_private(&self) -> bool {
        self.audience == Some(Audience::Private) || typed::audience(&self.typed).0
    }
}

impl Roll {
    /// Reads a text that names no macro.
    pub fn read(text: &str, added: &Shelf) -> Result<Command, Refusal> {
        Command::read_among(text, added).and_then(|command| command.require_dice(text)).map_err(Refusal::notation(text))
    }

    /// A replay that is stored nowhere.
    #[cfg(any(test, feature = "internals"))]
    pub fn seeded(text: &str, seed: u32) -> Result<Self, Refusal> {
        Self::replayed(text, Self::read(text, &[])?, seed, &mut Seeded::new(seed))
    }

    /// A replay that is stored nowhere. `dice` began with `seed`, and may have given earlier rolls since.
    pub fn replayed(text: &str, command: Command, seed: u32, dice: &mut Seeded) -> Result<Self, Refusal> {
        let (command, throws) = command.unfold(dice)?;
        let origin = Origin::Seeded { seed, private: false };
        Ok(Self::new(RequestId::default(), text.to_owned(), command, throws, origin))
    }
}

impl App {
    /// Returns once the roll is on disk.
    pub async fn roll(&self, caller: &Caller, request: RollRequest) -> Result<Shown, Refusal> {
        self.roll_among(caller, request, &[]).await
    }

    /// As [`roll`](Self::roll), with more games than the campaign has.
    pub async fn roll_among(&self, caller: &Caller, mut request: RollRequest, games: &Shelf) -> Result<Shown, Refusal> {
        let is_hidden = request.audience.is_some_and(|audience| audience != Audience::Logged(Visibility::Public));
        let mut read = self.interpret_among(caller, &request.typed, games).await;
        // A wish for secrecy that the option grants already needs no question.
        if is_hidden
            && let Err(Refusal::Notation { error: Error { kind: ErrorKind::Secret { without, .. }, .. }, .. }) = &read
        {
            request.typed = without.to_string();
            read = Box::pin(self.interpret_among(caller, &request.typed, games)).await;
        }
        match read.and_then(|command| command.require_dice(&request.typed).map_err(Refusal::notation(&request.typed))) {
            Ok(command) => self.roll_command(caller, request, command).await,
            // A fix of a macro's text would roll without all that was typed after its name.
            Err(Refusal::Notation { text, error }) if text == request.typed => {
                Err(Refusal::Mistyped(request.into(), error))
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// `command` is what the request's text was read as.
    pub async fn roll_command(
        &self,
        caller: &Caller,
        request: RollRequest,
        command: Command,
    ) -> Result<Shown, Refusal> {
        self.roll_for(caller, Speaker::InUse, request, command).await
    }

    pub(super) async fn roll_for(
        &self,
        caller: &Caller,
        speaker: Speaker,
        request: RollRequest,
        command: Command,
    ) -> Result<Shown, Refusal> {
        let command = if command.has_oracle() { Box::pin(self.with_rows(caller, command)).await? } else { command };
        let audience = match (command.private, request.audience) {
            // The reply's audience was settled before any macro was read.
            (true, _) if !request.is_private() => return Err(Denial::TwoAudiences.into()),
            (true, Some(Audience::Logged(_))) => return Err(Denial::TwoAudiences.into()),
            (true, _) => Audience::Private,
            (false, audience) => audience.unwrap_or(Audience::Logged(Visibility::Public)),
        };
        let roll = match (audience, request.seed) {
            (Audience::Logged(visibility), None) => {
                let draft = Draft::public(caller, request.typed, command);
                self.recorder.roll(Draft { visibility, again: request.again, speaker, ..draft }).await?
            }
            (Audience::Logged(Visibility::Gm | Visibility::Blind), Some(_)) => {
                return Err(Denial::SeedWithHidden.into());
            }
            (_, seed) => {
                let text =
                    if command.names_macro() && !command.is_told() { command.spelled_out() } else { request.typed };
                let roll =
                    Box::pin(self.roll_unlogged(caller, text, command, seed, audience == Audience::Private)).await?;
                Roll { name: Some(caller.name.clone()), again: request.again, ..roll }
            }
        };
        Ok(Roll { style: request.style.unwrap_or(roll.style), ..roll }.into())
    }

    /// Notes the message that showed a logged roll, or `None` if the reply failed.
    pub async fn note_delivery(&self, request: RequestId, message: Option<MessageId>) {
        self.recorder.note_delivery(request, message).await;
    }
}
