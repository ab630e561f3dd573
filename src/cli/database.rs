//! The commands that open the database.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use super::arguments::{Format, LogCommand, SessionAction, Within};
use super::{Done, Failure, Terminal, dice};
use crate::app::{
    App, AuditRequest, Caller, CampaignId, ChannelId, Missing, Page, Place, Refusal, RequestId, Scope, StoreError,
    Subject, Target, UserId,
};
use crate::engine::roll::random_bytes;
use crate::settings::Settings;
use crate::view::spreadsheet::LogSpreadsheet;
use crate::view::{self, Card, HistoryQuery, t};

/// The terminal's user, who has every power and rolls in channel 0, which Discord never uses.
fn local_caller() -> Result<Caller, Refusal> {
    let milliseconds = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64);
    let request = milliseconds << 20 | i64::from(u32::from_be_bytes(random_bytes()?) >> 12);
    let place = Place { guild: None, channel: ChannelId(0), parent: None };
    Ok(Caller {
        request: RequestId(request),
        user: UserId(0),
        name: "terminal".to_owned(),
        place,
        manages_server: true,
        manages_channel: true,
    })
}

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

pub fn with_app<T>(
    missing: Missing,
    work: impl AsyncFnOnce(&App, &Caller) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let settings = Settings::load()?;
    let caller = local_caller()?;
    runtime()?.block_on(async {
        let app = App::open(settings.database_url(), missing).await.map_err(Refusal::from)?;
        let result = work(&app, &caller).await;
        app.close().await;
        result
    })
}

fn target(campaign: Option<CampaignId>) -> Target {
    campaign.map_or(Target::Here, Target::Operator)
}

impl From<Within> for Scope {
    fn from(Within { campaign, session, player }: Within) -> Self {
        Self { target: target(campaign), session, player }
    }
}

pub fn run(terminal: &mut Terminal, command: LogCommand) -> Done {
    let starts_here =
        matches!(command, LogCommand::Session { action: Some(SessionAction::Start { .. }), campaign: None });
    let locale = terminal.locale;
    with_app(if starts_here { Missing::Create } else { Missing::Refuse }, async |app, caller| match command {
        LogCommand::History { within, search, limit } => {
            let scope = Scope::from(within);
            let history = app.history(caller, &scope, search.as_deref(), Page::NEWEST, limit.into()).await?;
            let query =
                HistoryQuery { campaign: history.campaign, player: scope.player, session: scope.session, search };
            terminal.card(&view::history::card(locale, &history, &query))
        }
        LogCommand::Audit { within, dice, receipt, chart } => {
            let dice = dice.as_deref().map(Subject::read).transpose()?;
            let audit = app.audit(caller, AuditRequest { scope: within.into(), dice, receipt }).await?;
            terminal.card(&view::audit::whole(locale, &audit))?;
            if let Some(path) = &chart {
                dice::write_chart(locale, path, view::audit::chart(locale, &audit)?)?;
            }
            if audit.is_intact() { Ok(()) } else { Err(Failure::Failed(t!(locale, "audit-failed"))) }
        }
        LogCommand::Export { within: Within { player: Some(_), .. }, format: Format::Json | Format::Report } => {
            Err(Failure::Refused(t!(locale, "proof-is-whole")))
        }
        LogCommand::Export { within, format: Format::Json } => {
            Ok(app.write_proof(caller, &within.into(), &mut terminal.out).await.map(drop)?)
        }
        LogCommand::Export { within, format: Format::Report } => {
            let verifier_url = Settings::load()?.verifier_url()?;
            let mut report = app.session_report(caller, &within.into()).await?;
            Ok(view::report::write(locale, &mut report, verifier_url.as_deref(), &mut terminal.out).await?)
        }
        LogCommand::Export { within, format: Format::Csv } => {
            let mut sheet = LogSpreadsheet::new(locale, &mut terminal.out)?;
            app.each_roll(caller, &within.into(), |logged| sheet.push(logged)).await?;
            Ok(sheet.finish()?)
        }
        LogCommand::Session { action, campaign } => {
            terminal.card(&session(app, caller, locale, &target(campaign), action).await?)
        }
    })
}

pub fn backup(terminal: &mut Terminal, file: &Path) -> Done {
    let locale = terminal.locale;
    let settings = Settings::load()?;
    let name = file.display().to_string();
    if file.exists() {
        return Err(Failure::Refused(t!(locale, "backup-exists", file = name)));
    }
    let ended = runtime()?.block_on(App::backup(settings.database_url(), file)).map_err(|cause| match cause {
        StoreError::BadUrl | StoreError::Missing | StoreError::Foreign => Refusal::from(cause).into(),
        _ => Failure::Failed(t!(locale, "backup-failed", file = name.clone(), cause = cause.to_string())),
    })?;
    terminal.line(&t!(locale, "backup-done", file = name, n = ended))
}

async fn session(
    app: &App,
    caller: &Caller,
    locale: view::Locale,
    target: &Target,
    action: Option<SessionAction>,
) -> Result<Card, Refusal> {
    Ok(match action.unwrap_or(SessionAction::List) {
        SessionAction::Start { name } => {
            let (session, ended) = app.start_session(caller, target, name.as_deref()).await?;
            view::sessions::started(locale, &session, ended.as_ref())
        }
        SessionAction::End => {
            Card { lines: view::sessions::ending(locale, &app.end_session(caller, target).await?), ..Card::default() }
        }
        SessionAction::List => {
            let (_, sessions) = app.sessions(caller, target).await?;
            Card {
                lines: sessions.iter().map(|session| view::sessions::summary(locale, session)).collect(),
                ..Card::default()
            }
        }
    })
}
