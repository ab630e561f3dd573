//! Why a request was not carried out. The wording is in `locales/`.

use super::{CharacterDenial, CombatDenial, RollRequest, StoreError};
use crate::engine::command::follow::Unfollowable;
use crate::engine::games::Flaw;
use crate::engine::notation;
use crate::engine::roll::RollError;

#[derive(Clone, Debug)]
pub enum Refusal {
    /// `text` is what the error points into: what was typed, or a macro that it names.
    Notation {
        text: String,
        error: notation::Error,
    },
    /// The error points into the text of this request, so each of its fixes can be rolled with the same options.
    Mistyped(Box<RollRequest>, notation::Error),
    Roll(RollError),
    Denied(Denial),
    Store(StoreError),
    /// A fault of the program or its machine, for the host's log.
    Internal(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    Busy,
    StillWorking,
    /// The work outgrew its [`Allowance`](super::Allowance).
    TooSlow,
    RateLimited {
        seconds: u64,
    },
    TooManyDice {
        seconds: u64,
    },
    StaleButton,
    NameLength,
    SearchLength {
        most: usize,
    },

    NeedsGm,
    NotGm,
    NotManager,
    LastGm,
    HiddenFromYou,
    TwoAudiences,
    SeedWithHidden,
    OneRollOnly,
    Trials,
    TrialDraws {
        most: u32,
    },

    NoRolls,
    NoCampaign,
    UnknownCampaign(String),
    AlreadyNamed(String),
    NameTaken(String),
    NothingToRestore(String),
    NotInServer,
    AlreadyLinked,
    NotLinked,
    NeedsManageChannels,
    NoOpenSession,
    NoEndedSession,
    UnknownSession(i64),
    SessionStillOpen,
    BadReceipt,
    NoSuchRoll {
        session: i64,
        n: i64,
    },
    ExportTooLarge,

    MacroName(String),
    MacroPrivate,
    TooManyMacros {
        most: usize,
    },
    UnknownMacro(String),
    NotHitAndDamage(String),

    BadGameFile(Flaw),
    /// An attachment could not be fetched.
    NoUpload,
    UnknownGame(String),
    NotAddedGame(String),
    GameNameTaken(String),
    TooManyGames {
        most: usize,
    },

    Table(super::TableDenial),

    Unfollowable(Unfollowable),
    NotYourRoll,
    /// With the number of the follow-up.
    AlreadyFollowed(i64),
    /// Its session has ended, or has moved on too far.
    TooLateToFollow,

    AlreadyRolled,
    AnswerErased,
    DamageWithoutTarget,
    /// With the roll that was called for.
    UnfitAnswer(String),
    Character(CharacterDenial),
    Combat(CombatDenial),
}

impl Refusal {
    /// The cause, for the host, where the fault is not in what was asked.
    pub fn fault(&self) -> Option<String> {
        match self {
            Self::Store(cause) => Some(cause.to_string()),
            Self::Roll(cause @ (RollError::NoRandomness | RollError::OffScript)) => Some(cause.to_string()),
            Self::Internal(cause) => Some(cause.clone()),
            _ => None,
        }
    }

    /// The error in a text, if that is the cause, with the text that it points into.
    pub fn in_text(&self) -> Option<(&str, &notation::Error)> {
        match self {
            Self::Notation { text, error } => Some((text, error)),
            Self::Mistyped(request, error) => Some((&request.typed, error)),
            _ => None,
        }
    }

    pub fn notation(text: &str) -> impl Fn(notation::Error) -> Self {
        move |error| Self::Notation { text: text.to_owned(), error }
    }
}

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl From<Unfollowable> for Refusal {
    fn from(cause: Unfollowable) -> Self {
        Self::Denied(Denial::Unfollowable(cause))
    }
}

impl From<RollError> for Refusal {
    fn from(error: RollError) -> Self {
        Self::Roll(error)
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::Internal(error.to_string())
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::Internal(error.to_string())
    }
}
