//! All that a session's report holds. It is read as the public, so it is the same for everyone.

use std::io::Write;

use super::audit::Auditor;
use super::export::write_proof;
use crate::app::{Allowance, App, Audit, Caller, Logged, LuckReport, Refusal, Scope, SessionInfo};
use crate::store::{Db, Filter, Session, Viewer};

/// It keeps one view of the database, so that its figures, its rolls and its proof agree while play goes on.
pub struct SessionReport {
    pub session: SessionInfo,
    pub luck: LuckReport,
    pub audit: Audit,
    db: Db,
    stored: Session,
    allowance: Allowance,
}

impl App {
    /// Of the whole session in scope, by default the latest.
    pub async fn session_report(&self, caller: &Caller, scope: &Scope) -> Result<SessionReport, Refusal> {
        let (mut db, access) = self.read(caller, &scope.target).await?;
        let stored = access.session_or_latest(&mut db, scope.session).await?;
        let scope = Scope { target: scope.target.clone(), session: Some(stored.number), player: None };
        let luck = self.luck_in(&mut db, access.clone(), &scope).await?;
        let audit = Auditor::default().campaign(&mut db, access, scope, self.allowance.gauge()).await?;
        Ok(SessionReport { session: (&stored).into(), luck, audit, db, stored, allowance: self.allowance })
    }
}

impl SessionReport {
    /// Visits the rolls, oldest first.
    pub async fn each_roll(&mut self, mut visit: impl FnMut(&Logged) -> std::io::Result<()>) -> Result<(), Refusal> {
        let filter = Filter { session: Some(self.stored.id), ..Filter::default() };
        let mut gauge = self.allowance.gauge();
        self.db
            .each_entry(Viewer::Public, &filter, |entry| {
                gauge.read(&entry)?;
                Ok(visit(&Logged::try_from(&entry)?)?)
            })
            .await
    }

    pub async fn write_proof(&mut self, out: impl Write) -> Result<(), Refusal> {
        write_proof(&mut self.db, &self.stored, self.allowance, out).await
    }
}
