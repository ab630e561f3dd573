//! Checks a campaign's log as a player could from its proofs, and tests its dice for bias.

use std::collections::HashMap;

use super::receipt::Sought;
use crate::app::access::Access;
use crate::app::{
    App, Caller, CampaignId, Denial, Found, Frequencies, Gauge, Refusal, Scope, SessionInfo, StoreError, Subject,
    UserId,
};
use crate::audit::statistics::{Assessment, Census};
use crate::audit::{Body, Content, Fault, FaultKind, Report, Verifier, Who};
use crate::engine::command::{Part, StoredCommands};
use crate::store::{Db, Entry, Filter, Session, Viewer};

#[derive(Clone, Debug, Default)]
pub struct AuditRequest {
    pub scope: Scope,
    pub dice: Option<Subject>,
    pub receipt: Option<String>,
}

pub struct Audit {
    pub campaign: CampaignId,
    pub name: Option<String>,
    pub scope: Scope,
    pub sessions: Vec<(SessionInfo, Result<Report, Fault>)>,
    /// The number of a session that is gone from the database.
    pub missing_session: Option<i64>,
    pub assessment: Assessment,
    pub names: HashMap<UserId, String>,
    pub totals: Option<(Part, Frequencies)>,
    /// The roll that a receipt named, or `Some(None)` if the log has none such.
    pub receipt: Option<Option<Found>>,
}

impl Audit {
    /// The first sign that the log was changed, with its session's number.
    pub fn fault(&self) -> Option<(i64, Fault)> {
        self.sessions.iter().find_map(|(session, result)| Some((session.number, *result.as_ref().err()?)))
    }

    pub fn is_intact(&self) -> bool {
        self.fault().is_none() && self.missing_session.is_none() && !matches!(self.receipt, Some(None))
    }
}

enum Stop {
    Fault(Fault),
    Refused(Refusal),
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Refused(error.into())
    }
}

#[derive(Default)]
pub(super) struct Auditor {
    player: Option<UserId>,
    /// The dice whose totals are wanted, without their check.
    dice: Option<String>,
    sought: Option<Sought>,
    commands: StoredCommands,
    /// Which of a notation's totals are wanted.
    wanted: HashMap<String, Vec<bool>>,
    census: Census,
    names: HashMap<UserId, String>,
    totals: Vec<i64>,
    found: Option<Found>,
}

impl App {
    /// Sees only what everyone may, so its reply can be public.
    pub async fn audit(&self, caller: &Caller, request: AuditRequest) -> Result<Audit, Refusal> {
        let AuditRequest { scope, dice, receipt } = request;
        let (mut db, access) = self.read(caller, &scope.target).await?;
        let sought = match receipt {
            Some(text) => Some(Sought::read(&text, &mut db, &access, scope.session).await?),
            None => None,
        };
        let mut auditor = Auditor {
            player: scope.player,
            dice: dice.as_ref().map(|dice| dice.0.recipe.without_check()),
            sought,
            ..Auditor::default()
        };
        let mut audit = auditor.campaign(&mut db, access, scope, self.allowance.gauge()).await?;
        drop(db);
        if let Some(Subject(part)) = dice {
            audit.totals = Some((part.clone(), Frequencies::new(&part.recipe, auditor.totals, self.allowance)?));
        }
        Ok(audit)
    }
}

impl Auditor {
    pub(super) async fn campaign(
        &mut self,
        db: &mut Db,
        access: Access,
        scope: Scope,
        mut gauge: Gauge,
    ) -> Result<Audit, Refusal> {
        let stored = match scope.session {
            Some(number) => vec![access.session(db, number).await?],
            None => db.sessions(access.campaign.id).await?,
        };
        stored.first().ok_or(Denial::NoRolls)?;
        let gap = stored.iter().zip(1..).find(|(session, number)| session.number != *number);
        let mut sessions = Vec::with_capacity(stored.len());
        for session in &stored {
            gauge.spend(100_000)?;
            let result = match self.session(db, session, &mut gauge).await {
                Ok(report) => Ok(report),
                Err(Stop::Fault(fault)) => Err(fault),
                Err(Stop::Refused(refusal)) => return Err(refusal),
            };
            sessions.push((session.into(), result));
        }
        Ok(Audit {
            campaign: access.campaign.id,
            name: access.campaign.name,
            missing_session: gap.filter(|_| scope.session.is_none()).map(|(_, number)| number),
            scope,
            sessions,
            assessment: self.census.assess(),
            names: std::mem::take(&mut self.names),
            totals: None,
            receipt: self.sought.map(|_| self.found.take()),
        })
    }

    async fn session(&mut self, db: &mut Db, session: &Session, gauge: &mut Gauge) -> Result<Report, Stop> {
        let mut verifier = Verifier::new(session.header()).map_err(Stop::Fault)?;
        let filter = Filter { session: Some(session.id), ..Filter::default() };
        let mut n = 0;
        db.each_entry(Viewer::Public, &filter, |entry| {
            n += 1;
            gauge.read(&entry).map_err(|denial| Stop::Refused(denial.into()))?;
            // It is taken before it is checked, so that a roll which does not stand is shown too.
            if self.sought.is_some_and(|sought| sought.is(&entry)) {
                self.found = Some(Found::from(&entry));
            }
            self.commands.learn(&entry.games);
            let body = verifier.push(&entry.content, &mut self.commands).map_err(Stop::Fault)?;
            let is_in_place =
                entry.n == n && entry.campaign == session.campaign && entry.receipt == verifier.head().receipt();
            if !is_in_place {
                return Err(Stop::Fault(FaultKind::Columns.at(n)));
            }
            if let Some((found, body)) = self.found.as_mut().zip(body.as_ref()) {
                found.note_later_roll(session.number, body);
            }
            body.map_or(Ok(()), |body| self.count(&entry, body)).map_err(|kind| Stop::Fault(kind.at(n)))
        })
        .await?;
        verifier.finish().map_err(Stop::Fault)
    }

    fn count(&mut self, entry: &Entry, body: Body) -> Result<(), FaultKind> {
        if body.request.parse() != Ok(entry.request) || body.key != entry.visibility.key() {
            return Err(FaultKind::Columns);
        }
        let who: Option<Who> = match &entry.content {
            Content::Shown { who: Some(who), .. } => {
                Some(serde_json::from_str(who).map_err(|_| FaultKind::Unreadable)?)
            }
            _ => None,
        };
        if who.as_ref().and_then(|who| who.user.parse().ok()) != entry.user {
            return Err(FaultKind::Owner);
        }
        if self.player.is_some() && self.player != entry.user {
            return Ok(());
        }
        self.names.extend(entry.user.zip(who.map(|who| who.name)));
        for &(sides, face) in &body.record.draws {
            self.census.record(entry.user.map_or(u64::MAX, |user| user.0.cast_unsigned()), sides, face);
        }
        if let (Some(dice), Some(command)) = (&self.dice, self.commands.get(&body.record.notation, &body.record.games))
        {
            let wanted = self
                .wanted
                .entry(body.record.notation)
                .or_insert_with(|| command.recipes().map(|recipe| recipe.without_check() == *dice).collect());
            self.totals
                .extend(body.record.totals.iter().zip(wanted).filter(|(_, wanted)| **wanted).map(|(total, _)| total));
        }
        Ok(())
    }
}
