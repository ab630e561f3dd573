//! Why a game's file was refused. The wording is in `locales/`.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Counted from 1.
    pub line: usize,
    pub problem: Problem,
    /// The part of the file that is at fault.
    pub subject: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    // The shape of the file.
    FileTooLarge,
    NotUtf8,
    /// The subject is what the TOML reader said.
    Syntax,
    /// With the settings that may stand there.
    UnknownSetting(String),
    Missing,
    NotText,
    NotNumber,
    NotTrueOrFalse,
    NotList,
    NotTable,
    NotOneOf(String),
    NotWith(&'static str),
    TooMany(usize),
    TooLong(usize),
    FaceTooLong,
    OutOfRange(i64, i64),

    // Names and words.
    BadGameName,
    NotationName,
    BadName,
    BadWord,
    Taken,
    BadLanguage,
    BadTakes,
    BadBraces,
    Markup,

    // Formulas.
    Unexpected,
    Unfinished,
    Slash,
    LoneEquals,
    Chained,
    UnknownName,
    UnknownSymbol,
    /// The name is known, but not yet at the point where this formula is worked out.
    NotKnownHere,
    TooManySteps(usize),
    TooDeep,
    DivisorZero,
    Overflow,

    // Rules.
    NoTotal,
    MixedTally,
    LastOutcome,
    BadOrder,

    // Examples and cases.
    BadCase,
    RollRefused,
    NotThisGame,
    EndlessDice,
    TooManyDice,
    /// The faces of a case are too few, too many or not on the dice.
    WrongFaces,
    /// With what came out.
    CaseDiffers(String),
    /// A follow-up's `then`, with its canonical text if it can be read as typed.
    NotALoggedRoll(Option<String>),
}

/// A flaw whose line is not yet counted.
#[derive(Debug)]
pub struct Fault {
    /// In bytes from the start of the file.
    pub at: usize,
    pub problem: Problem,
    pub subject: String,
}

impl Flaw {
    pub const TOO_LARGE: Self = Self { line: 1, problem: Problem::FileTooLarge, subject: String::new() };
}

impl Problem {
    pub fn at(self, at: usize, subject: &str) -> Fault {
        Fault { at, problem: self, subject: subject.to_owned() }
    }
}

impl Fault {
    pub fn within(self, source: &str) -> Flaw {
        let line = 1 + source.bytes().take(self.at).filter(|&byte| byte == b'\n').count();
        Flaw { line, problem: self.problem, subject: self.subject }
    }
}
