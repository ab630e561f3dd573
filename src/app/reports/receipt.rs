//! The one roll that an audit is asked about, and whether it stands.

use crate::app::access::Access;
use crate::app::{Audit, Denial, Logged, Refusal, Stamp};
use crate::audit::{Body, Witnessed};
use crate::store::{Db, Entry};

#[derive(Clone, Copy)]
pub(super) enum Sought {
    Receipt(Witnessed),
    /// A bare `#14`.
    Number {
        session: i64,
        n: i64,
    },
}

pub struct Found {
    pub stamp: Stamp,
    /// `None` if the entry is too damaged to show.
    pub logged: Option<Logged>,
    /// The number of the follow-up that took its place.
    pub followed_by: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is in an unchanged log, and its dice follow from the seal.
    Checked,
    WaitsForEnd,
    WaitsForUnveiling,
    /// The log of its session was changed, at this roll or elsewhere.
    InChangedLog,
}

impl Sought {
    /// A bare number is of the `session` that was asked for, or else of the latest.
    pub async fn read(text: &str, db: &mut Db, access: &Access, session: Option<i64>) -> Result<Self, Refusal> {
        if let Some(copied) = Witnessed::find(text) {
            return Ok(Self::Receipt(copied));
        }
        // Anything beside the number is refused, so that a receipt with a slip in it never passes for found.
        let digits = text.trim_matches(|c: char| c.is_whitespace() || "`#".contains(c));
        let n = digits.parse::<u32>().map_err(|_| Denial::BadReceipt)?.into();
        let session = access.session_or_latest(db, session).await?;
        if !(1..=session.length).contains(&n) {
            return Err(Denial::NoSuchRoll { session: session.number, n }.into());
        }
        Ok(Self::Number { session: session.number, n })
    }

    pub fn is(self, entry: &Entry) -> bool {
        match self {
            Self::Receipt(Witnessed { n, receipt }) => receipt == entry.receipt && n.is_none_or(|n| n == entry.n),
            Self::Number { session, n } => session == entry.session && n == entry.n,
        }
    }
}

impl From<&Entry> for Found {
    fn from(entry: &Entry) -> Self {
        Self { stamp: Stamp::of(entry), logged: Logged::try_from(entry).ok(), followed_by: None }
    }
}

impl Found {
    pub(super) fn note_later_roll(&mut self, session: i64, body: &Body) {
        if session == self.stamp.session && body.parent_n == Some(self.stamp.n) {
            self.followed_by = Some(body.n);
        }
    }

    pub fn standing(&self, audit: &Audit) -> Standing {
        let Stamp { session, n, .. } = self.stamp;
        match audit.sessions.iter().find(|(audited, _)| audited.number == session) {
            Some((_, Ok(report))) if report.unchecked_hidden.contains(&n) => Standing::WaitsForUnveiling,
            Some((_, Ok(report))) if report.unchecked_public.contains(&n) => Standing::WaitsForEnd,
            Some((_, Ok(_))) => Standing::Checked,
            _ => Standing::InChangedLog,
        }
    }
}
