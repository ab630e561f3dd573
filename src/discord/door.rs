//! The one way in for every interaction. It turns away what is unreadable, repeated or too much, and hands the rest
//! to a handler under a panic guard.
//!
//! A new kind of interaction is a variant of `Input`, which `transport` reads, and a variant of [`Job`] here.

use std::sync::Arc;

use futures_util::FutureExt;

use super::Bot;
use super::admission::Class;
use super::commands::{Dispatcher, autocomplete, roll_this};
use super::components::Press;
use super::exchange::Exchange;
use super::responder::Responder;
use super::transport::interaction::{Input, Interaction, Invocation, Quoted, Typing};
use crate::app::Denial;

pub struct Door {
    bot: Arc<Bot>,
    commands: Dispatcher,
}

/// What an interaction asks for.
enum Job {
    Command(Invocation),
    OnMessage(Quoted),
    Typing(Typing),
    Press(Press),
    /// It is of a kind, or from a button, that this version does not have.
    Unknown,
}

impl Job {
    fn new(input: Input) -> Self {
        match input {
            Input::Command(invocation) => Self::Command(invocation),
            Input::OnMessage(message) => Self::OnMessage(message),
            Input::Typing(typing) => Self::Typing(typing),
            Input::Press { custom_id, message, entered } => {
                Press::read(&custom_id, message, entered).map_or(Self::Unknown, Self::Press)
            }
            Input::Unknown => Self::Unknown,
        }
    }

    fn class(&self) -> Class {
        if matches!(self, Self::Typing(_)) { Class::Typing } else { Class::Request }
    }

    /// A roll that is delivered twice is shown again from the log. Other commands and presses would act twice.
    fn is_safe_to_repeat(&self) -> bool {
        match self {
            Self::Command(invocation) => invocation.name == "roll",
            Self::Press(press) => press.makes_roll,
            Self::OnMessage(_) | Self::Typing(_) | Self::Unknown => true,
        }
    }
}

/// Why an interaction is not served.
enum Rejection {
    Unreadable(String),
    Denied(Denial),
}

impl Door {
    pub fn new(bot: Arc<Bot>, commands: Dispatcher) -> Arc<Self> {
        Arc::new(Self { bot, commands })
    }

    /// Returns at once. The answer is sent from a task of its own, which outlives the gateway's connection.
    pub fn enter(self: &Arc<Self>, interaction: Result<Interaction, String>) {
        let Interaction { ticket, locale, request } = match interaction {
            Ok(interaction) => interaction,
            Err(cause) => {
                tracing::warn!("an interaction cannot be read or answered: {cause}");
                return self.bot.health.count_request("unreadable");
            }
        };
        let responder = Responder::new(self.bot.clone(), ticket, locale);
        let request = match request {
            Ok(request) => request,
            Err(cause) => return self.turn_away(responder, Rejection::Unreadable(cause)),
        };
        let job = Job::new(request.input);
        let caller = &request.sender.caller;
        if !job.is_safe_to_repeat() && self.bot.admission.has_seen(caller.request) {
            return responder.count("repeated");
        }
        let place = match self.bot.admission.admit(job.class(), caller.user) {
            Ok(place) => place,
            // Nobody misses suggestions, and an empty list would cost a socket too.
            Err(Denial::Busy) if job.class() == Class::Typing => return responder.count("dropped"),
            Err(denial) => return self.turn_away(responder, Rejection::Denied(denial)),
        };
        let door = self.clone();
        let exchange = Exchange::new(responder, request.sender);
        self.bot.tasks.spawn(async move {
            exchange.guard(door.handle(&exchange, job)).await;
            drop(place);
        });
    }

    async fn handle(&self, exchange: &Exchange, job: Job) {
        // Boxed, or the task of every request would be as large as the largest handler.
        match job {
            Job::Command(invocation) => self.commands.run(exchange, invocation).boxed().await,
            Job::OnMessage(message) => roll_this::run(exchange, message).boxed().await,
            Job::Typing(typing) => autocomplete::answer(exchange, typing).boxed().await,
            Job::Press(press) => press.handle(exchange).await,
            Job::Unknown => exchange.refuse(Denial::StaleButton.into()).await,
        }
    }

    /// Tells the user why, unless so many are being told that it would slow the requests that are served.
    fn turn_away(&self, responder: Responder, rejection: Rejection) {
        if !self.bot.admission.may_refuse() {
            return responder.count("dropped");
        }
        self.bot.tasks.spawn(async move {
            let socket = responder.bot.admission.refusal_socket();
            let Ok(_socket) = tokio::time::timeout(responder.ticket.time_left(), socket).await else {
                return responder.count("dropped");
            };
            match rejection {
                Rejection::Unreadable(cause) => responder.refuse_unreadable(&cause).await,
                Rejection::Denied(denial) => responder.refuse(denial.into()).await,
            }
        });
    }
}
