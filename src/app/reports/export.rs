//! Streams a log out, for a file that only the caller gets.

use std::io::Write;

use crate::app::{Allowance, App, Caller, Logged, Refusal, Scope};
use crate::audit::ProofWriter;
use crate::store::{Db, Filter, Session, Viewer};

impl App {
    /// Visits the rolls in scope, oldest first.
    pub async fn each_roll(
        &self,
        caller: &Caller,
        scope: &Scope,
        mut visit: impl FnMut(&Logged) -> std::io::Result<()>,
    ) -> Result<(), Refusal> {
        let (mut db, access) = self.read(caller, &scope.target).await?;
        let filter = access.filter(&mut db, scope).await?;
        let mut gauge = self.allowance.gauge();
        db.each_entry(access.viewer(), &filter, |entry| {
            gauge.read(&entry)?;
            Ok(visit(&Logged::try_from(&entry)?)?)
        })
        .await
    }

    /// Writes the proof of a session, by default the latest, and returns its number.
    ///
    /// It is the same file for everyone, so that a GM who passes it on gives nothing away.
    pub async fn write_proof(&self, caller: &Caller, scope: &Scope, out: impl Write) -> Result<i64, Refusal> {
        let (mut db, access) = self.read(caller, &scope.target).await?;
        let session = access.session_or_latest(&mut db, scope.session).await?;
        write_proof(&mut db, &session, self.allowance, out).await?;
        Ok(session.number)
    }
}

pub(super) async fn write_proof(
    db: &mut Db,
    session: &Session,
    allowance: Allowance,
    out: impl Write,
) -> Result<(), Refusal> {
    let mut proof = ProofWriter::new(out, &session.header())?;
    let filter = Filter { session: Some(session.id), ..Filter::default() };
    let mut gauge = allowance.gauge();
    db.each_entry::<Refusal>(Viewer::Public, &filter, |entry| {
        gauge.read(&entry)?;
        proof.carry(entry.games);
        Ok(proof.push(&entry.content)?)
    })
    .await?;
    Ok(proof.finish()?)
}
