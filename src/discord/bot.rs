//! What every handler shares.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::admission::Admission;
use super::health::Health;
use super::message_locks::MessageLocks;
use super::names::Names;
use super::open_cards::OpenCards;
use super::transport::rest::Rest;
use crate::app::App;

pub struct Bot {
    pub app: App,
    pub rest: Rest,
    pub admission: Admission,
    pub health: Arc<Health>,
    pub message_locks: MessageLocks,
    pub names: Names,
    pub open_cards: OpenCards,
    /// Where the verifier page is published.
    pub verifier_url: Option<String>,
    /// The requests in hand, which a stop waits for.
    pub tasks: TaskTracker,
}

impl Bot {
    pub fn new(app: App, rest: Rest, admission: Admission, verifier_url: Option<String>) -> Arc<Self> {
        Arc::new(Self {
            health: Arc::new(Health::new(app.clone())),
            names: Names::new(rest.serenity()),
            message_locks: MessageLocks::default(),
            open_cards: OpenCards::default(),
            tasks: TaskTracker::new(),
            app,
            rest,
            admission,
            verifier_url,
        })
    }
}
