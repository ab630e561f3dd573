//! Why a text was refused, where, and what would work instead. The wording is in `locales/`.

use std::sync::Arc;

use super::Span;
use crate::engine::wording::About;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    pub span: Span,
    /// The whole input again, mended in each way that may have been meant.
    pub fixes: Vec<String>,
}

impl Error {
    /// Suggests `text` with `span` replaced.
    pub fn or_try(mut self, text: &str, span: Span, replacement: &str) -> Self {
        self.fixes.push(span.replaced(text, replacement));
        self
    }

    /// Suggests making a label of all that follows `start`.
    pub fn or_label(self, text: &str, start: usize) -> Self {
        let end_of_roll = Span::new(0, start).of(text).trim_end().len();
        self.or_try(text, Span::new(end_of_roll, start), " # ")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    // The shape of the text.
    Empty,
    ExpectedValue,
    UnknownWord,
    Unexpected,
    Unclosed,
    MissingSides,
    MissingNumber,
    Decimal,
    LongDash,
    DigitsDie,
    Arguments,
    NotOneDivision,
    RepeatedModifier,
    ModifierWithoutDice,
    NoDice,
    MixedKeep,
    PatternDice,
    /// The name of a roll that is more than a formula stands within another.
    NotATerm,
    StrikeUsage,
    CriticalRange,
    HitPointsInRoll,
    TooFewFaces,
    /// Something was added to a die whose faces are words.
    WordsAsNumbers,
    TableWithTarget,
    /// A macro names itself, perhaps through others.
    MacroCycle,
    /// The arguments of the named game are wrong.
    Usage(Arc<About>),

    // Text that could mean two things.
    AmbiguousTimes,
    AmbiguousDrop,
    DashOrMinus,
    MissingPlus,
    SpacedBang,
    NotationInLabel,
    NumberAfterDice,
    NotNotation,
    OptionInText,
    AudienceInText,
    /// The text asks to be hidden, and is `without` when that wish is taken out.
    Secret {
        secrecy: Secrecy,
        without: Box<str>,
    },
    RuleInWords,
    UnknownFoe,
    MisspeltAdvantage,
    NegatedAdvantage,
    NegatedClause,
    EdgeAfterRival,
    NoD20,
    TwoChecks,
    CheckTarget,
    TargetAfterSum,
    CountWithoutTarget,
    UnreachableCount,

    // Pastes, and other rollers' spellings.
    NotTheAverage,
    RuleInPaste,
    UnfinishedPaste,
    RangeAsDifference,
    Alternatives,
    ThreatRange,
    IterativeAttacks,
    SaveAgainstDamage,
    OtherSpelling,
    DieLetter,
    CriticalColours,
    ExtraDice,

    // Rolls that cannot be made.
    ZeroDice,
    ZeroSides,
    KeepsTooMany,
    KeepsNone,
    FloorAboveCeiling,
    EndlessReroll,
    EndlessExplosion,
    DivisorZero,
    EmptyRange,
    NoDamage,
    NothingToHit,
    NotAnAttack,
    SaveWithoutTarget,

    // Limits.
    TooLong,
    TooDeep,
    TooManyProducts,
    TooManyRolls,
    /// Rolls within one sentence.
    TooManyHoles,
    /// Rolls on tables and of word dice.
    TooManyResults,
    RepeatCount,
    TooManyDice,
    TooManyDiceInCommand,
    /// With the most that a game may throw.
    TooManyDiceInGame(i64),
    TooManySides,
    TooManyDraws,
    TooLarge,
    GroupTooLarge,
    TooManyTargets,
    TooManyNames,
}

/// Whom a text that asks to be hidden seems to be meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    /// The roller and the GM.
    Gm,
    /// The GM alone.
    Blind,
    Private,
}

impl ErrorKind {
    pub fn at(self, span: Span) -> Error {
        Error { kind: self, span, fixes: Vec::new() }
    }
}
