//! The use cases, and who may do or see what. Everything here returns data, never text.

mod access;
mod campaign;
mod play;
mod refusal;
mod reports;
mod runtime;

use std::time::{SystemTime, UNIX_EPOCH};

pub use access::{Scope, Target};
pub use campaign::*;
pub use play::*;
pub use refusal::{Denial, Refusal};
pub use reports::*;
pub use runtime::*;

pub use crate::engine::command::NAME_CHARS;
use crate::engine::command::single_spaced;
use crate::store::Store;
pub use crate::store::ids::*;
pub use crate::store::{Character, Combat, Combatant, Condition, EntryKind, SheetEntry};
pub use crate::store::{Delivery, ListedTable, Macro, Missing, Page, Place, StoreError, Style, Time, Visibility};

/// Who asks, where, and with which powers.
#[derive(Clone, Debug)]
pub struct Caller {
    /// Never used twice; the dice depend on it.
    pub request: RequestId,
    pub user: UserId,
    pub name: String,
    pub place: Place,
    pub manages_server: bool,
    pub manages_channel: bool,
}

#[derive(Clone, Debug)]
pub struct App {
    store: Store,
    recorder: Recorder,
    quota: Quota,
    jobs: Jobs,
    best_picks: BestPicks,
    pub workers: Workers,
    /// What each report made through this handle may cost.
    pub allowance: Allowance,
}

impl App {
    pub async fn open(url: &str, missing: Missing) -> Result<Self, StoreError> {
        let store = Store::open(url, missing).await?;
        let quota = Quota::default();
        Ok(Self {
            recorder: Recorder::start(store.clone(), quota.clone()),
            store,
            quota,
            jobs: Jobs::default(),
            best_picks: BestPicks::default(),
            workers: Workers::default(),
            allowance: Allowance::Unlimited,
        })
    }

    /// Runs `work` on a [worker](Workers::heavy), perhaps twice, with a handle that holds each attempt's allowance.
    pub async fn heavy<T: Send + 'static, W: Future<Output = Result<T, Refusal>> + Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(Self, Caller) -> W + Clone + Send + 'static,
    ) -> Result<T, Refusal> {
        let app = self.clone();
        let caller = caller.clone();
        self.workers.heavy(caller.user, move |allowance| work(Self { allowance, ..app }, caller)).await
    }

    /// Fails unless a roll could be stored now.
    pub async fn probe(&self) -> Result<(), StoreError> {
        self.store.probe().await
    }

    /// Returns how many sessions were ended in the copy.
    pub async fn backup(url: &str, target: &std::path::Path) -> Result<u64, StoreError> {
        Store::backup(url, target, now()).await
    }

    pub async fn close(&self) {
        self.jobs.stop();
        self.recorder.flush().await;
        self.store.close().await;
    }
}

fn now() -> Time {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}

/// A name with its spaces tidied.
fn tidy_name(name: &str) -> Result<String, Refusal> {
    let name = single_spaced(name);
    let fits = name.chars().count() <= NAME_CHARS && !crate::engine::notation::fold(&name).trim().is_empty();
    if fits { Ok(name) } else { Err(Denial::NameLength.into()) }
}
