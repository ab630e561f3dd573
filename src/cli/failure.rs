//! How a command ends badly: a message on stderr, and an exit status.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::app::{Denial, Refusal, StoreError};
use crate::settings::{Mistake, SettingsError};
use crate::view::{self, Locale, Text, t};

pub enum Failure {
    /// Status 1.
    Failed(String),
    /// Status 2: the input is at fault, so trying again will not help.
    Refused(String),
    Refusal(Refusal),
    Settings(SettingsError),
    Output(io::Error),
}

impl Failure {
    pub fn file(locale: Locale, path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            Self::Failed(t!(locale, "file-failed", file = path.display().to_string(), cause = error.to_string()))
        }
    }

    /// A file was read, and is refused for this cause.
    pub fn in_file(path: &Path, cause: &Text) -> Self {
        Self::Refused(format!("{}: {}", path.display(), cause.plain()))
    }

    /// With `as_json`, a refusal also goes to stdout.
    pub fn report(self, locale: Locale, as_json: bool) -> ExitCode {
        let in_text = if let Self::Refusal(refusal) = &self {
            refusal.in_text().map(|(_, error)| (refusal, error))
        } else {
            None
        };
        let mendable = in_text
            .map(|(refusal, error)| (view::errors::cause(locale, refusal).plain(), view::hints::typed_fixes(error)));
        let (status, message) = match self {
            // The program that reads the output has stopped early, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => (1, error.to_string()),
            Self::Failed(message) => (1, message),
            Self::Refused(message) => (2, message),
            Self::Settings(SettingsError::Unreadable(cause)) => {
                (1, t!(locale, "file-failed", file = ".env", cause = cause))
            }
            Self::Settings(SettingsError::Line(line)) => (2, t!(locale, "settings-line", line = line)),
            Self::Settings(SettingsError::Value(name)) => {
                (2, t!(locale, "settings-value", name = name, wanted = t!(locale, &format!("settings-value.{name}"))))
            }
            Self::Settings(SettingsError::DatabaseName(mistake)) => {
                (2, t!(locale, "database-name", cause = t!(locale, mistake_id(mistake))))
            }
            Self::Refusal(Refusal::Denied(Denial::UnknownCampaign(id))) => {
                (2, t!(locale, "unknown-campaign-id", id = id))
            }
            Self::Refusal(Refusal::Store(cause)) => {
                let status = if cause == StoreError::BadUrl { 2 } else { 1 };
                (status, t!(locale, "database-failed", cause = cause.to_string()))
            }
            Self::Refusal(refusal) => refusal
                .fault()
                .map_or_else(|| (2, view::errors::for_terminal(locale, &refusal).plain()), |cause| (1, cause)),
        };
        if as_json && status == 2 {
            let (cause, fixes) = mendable.unwrap_or_else(|| (message.trim_end().to_owned(), Vec::new()));
            let _nowhere_to_say = writeln!(io::stdout(), "{}", view::json::refusal(&cause, &fixes));
        }
        let _nowhere_to_say = writeln!(io::stderr(), "{}", message.trim_end());
        ExitCode::from(status)
    }
}

fn mistake_id(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Encoding => "database-name.encoding",
        Mistake::Backslash => "database-name.backslash",
        Mistake::Quotes => "database-name.quotes",
        Mistake::Tilde => "database-name.tilde",
        Mistake::Variable => "database-name.variable",
        Mistake::Scheme => "database-name.scheme",
        Mistake::Comment => "database-name.comment",
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl From<SettingsError> for Failure {
    fn from(error: SettingsError) -> Self {
        Self::Settings(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
