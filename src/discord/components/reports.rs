//! The buttons under `/stats`, `/simulate`, `/audit`, `/luck` and a recap. Each works its report out afresh.
//!
//! They reply to the presser alone, but for a new run of a simulation. Like their commands, they read the log as the
//! public does, so no hidden roll comes out.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Blank, Component, Pair, Source};
use crate::app::{AuditRequest, Denial, Simulation, Stats};
use crate::discord::commands::export;
use crate::discord::exchange::{Exchange, Mode};
use crate::view::{self, ReportScope};

pub struct OddsTable;

impl Component for OddsTable {
    const NAME: &str = "table";
    type State = String;

    async fn press(exchange: &Exchange, _: Source, dice: String) {
        let locale = exchange.locale;
        let file_limit = exchange.file_limit;
        let work = exchange.heavy(move |app, caller| async move {
            let stats = Stats::new(app.stored_subject(&caller, &dice).await?, None, None, app.allowance)?;
            view::stats::table::card(locale, &stats, file_limit)
        });
        exchange.answer(Mode::Private, work).await;
    }
}

pub struct Combinations;

impl Component for Combinations {
    const NAME: &str = "combinations";
    type State = String;

    async fn press(exchange: &Exchange, _: Source, dice: String) {
        let locale = exchange.locale;
        let work = exchange.heavy(move |app, caller| async move {
            let stats = Stats::new(app.stored_subject(&caller, &dice).await?, None, None, app.allowance)?;
            Ok(view::stats::combinations::card(locale, &stats).ok_or(Denial::StaleButton)?)
        });
        exchange.answer(Mode::Private, work).await;
    }
}

/// Runs as many trials with a new seed, in a new message, so that a class can compare the runs.
pub struct SimulateAgain;

impl Component for SimulateAgain {
    const NAME: &str = "rerun";
    /// The trials and the dice.
    type State = Pair<u32, String>;

    async fn press(exchange: &Exchange, _: Source, Pair(trials, dice): Self::State) {
        let locale = exchange.locale;
        let file_limit = exchange.file_limit;
        let work = exchange.heavy(move |app, caller| async move {
            let simulation =
                Simulation::run(app.stored_subject(&caller, &dice).await?, trials.into(), None, app.allowance, drop)?;
            view::simulate::illustrated(locale, &simulation, file_limit)
        });
        exchange.answer(Mode::Public, work).await;
    }
}

pub struct SimulationCounts;

impl Component for SimulationCounts {
    const NAME: &str = "counts";
    /// The trials, the seed and the dice.
    type State = Pair<u32, Pair<u32, String>>;

    async fn press(exchange: &Exchange, _: Source, Pair(trials, Pair(seed, dice)): Self::State) {
        let locale = exchange.locale;
        let work = exchange.heavy(move |app, caller| async move {
            let subject = app.stored_subject(&caller, &dice).await?;
            view::simulate::whole(locale, &Simulation::run(subject, trials.into(), Some(seed), app.allowance, drop)?)
        });
        exchange.answer(Mode::Private, work).await;
    }
}

pub struct AuditDetails;

impl Component for AuditDetails {
    const NAME: &str = "audit";
    type State = Pair<Within, Blank<String>>;

    async fn press(exchange: &Exchange, _: Source, Pair(Within(scope), Blank(dice)): Self::State) {
        let locale = exchange.locale;
        let work = exchange.heavy(move |app, caller| async move {
            let dice = match dice {
                Some(dice) => Some(app.stored_subject(&caller, &dice).await?),
                None => None,
            };
            let audit = app.audit(&caller, AuditRequest { scope: scope.into(), dice, receipt: None }).await?;
            Ok(view::audit::whole(locale, &audit))
        });
        exchange.answer(Mode::Private, work).await;
    }
}

pub struct LuckDetails;

impl Component for LuckDetails {
    const NAME: &str = "luck";
    type State = Within;

    async fn press(exchange: &Exchange, _: Source, Within(scope): Within) {
        let locale = exchange.locale;
        let work = exchange.heavy(move |app, caller| async move {
            Ok(view::luck::whole(locale, &app.luck(&caller, &scope.into()).await?))
        });
        exchange.answer(Mode::Private, work).await;
    }
}

pub struct SessionReport;

impl Component for SessionReport {
    const NAME: &str = "report";
    type State = Within;

    async fn press(exchange: &Exchange, _: Source, Within(scope): Within) {
        export::send_report(exchange, scope.into()).await;
    }
}

/// Written `campaign,player,session`.
#[derive(Debug, PartialEq)]
pub struct Within(pub ReportScope);

impl Display for Within {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReportScope { campaign, player, session } = self.0;
        write!(f, "{campaign},{},{}", Blank(player), Blank(session))
    }
}

impl FromStr for Within {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [campaign, player, session] = text.split(',').collect::<Vec<_>>()[..] else { return Err(()) };
        let Blank(player) = player.parse()?;
        let Blank(session) = session.parse()?;
        Ok(Self(ReportScope { campaign: campaign.parse().map_err(drop)?, player, session }))
    }
}
