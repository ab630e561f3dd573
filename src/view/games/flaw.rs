//! Why a game's file was refused, in words.

use crate::engine::games::{Flaw, Problem, limits};
use crate::engine::notation::limits::VALUE;
use crate::engine::wording::Symbols;
use crate::view::markup::{one_line, shorten};
use crate::view::text::code;
use crate::view::{Locale, Text, rich};

pub fn flaw(locale: Locale, flaw: &Flaw) -> Text {
    let quoted = |text: &str| code(shorten(&one_line(text).replace(char::is_control, " "), 300));
    let what = quoted(&flaw.subject);
    let plain = |id: &str| rich!(locale, id, what = what.clone());
    let limit = |id: &str, most: usize| rich!(locale, id, what = what.clone(), most = most);
    let beside = |id: &str, other: &str| rich!(locale, id, what = what.clone(), other = quoted(other));
    let cause = match &flaw.problem {
        Problem::FileTooLarge => limit("flaw-file-too-large", limits::FILE_BYTES),
        Problem::NotUtf8 => plain("flaw-not-utf8"),
        Problem::Syntax => plain("flaw-syntax"),
        Problem::UnknownSetting(known) => beside("flaw-unknown-setting", known),
        Problem::Missing => plain("flaw-missing"),
        Problem::NotText => plain("flaw-not-text"),
        Problem::NotNumber => plain("flaw-not-number"),
        Problem::NotTrueOrFalse => plain("flaw-not-true-or-false"),
        Problem::NotList => plain("flaw-not-list"),
        Problem::NotTable => plain("flaw-not-table"),
        Problem::NotOneOf(choices) => beside("flaw-not-one-of", choices),
        Problem::NotWith(other) => beside("flaw-not-with", other),
        Problem::TooMany(most) => limit("flaw-too-many", *most),
        Problem::TooLong(most) => limit("flaw-too-long", *most),
        Problem::FaceTooLong => limit("flaw-face-too-long", Symbols::BYTES),
        Problem::OutOfRange(low, high) => rich!(locale, "flaw-range", what = what.clone(), low = *low, high = *high),
        Problem::BadGameName => limit("flaw-game-name", limits::NAME_CHARS),
        Problem::NotationName => plain("flaw-notation-name"),
        Problem::BadName => plain("flaw-name"),
        Problem::BadWord => plain("flaw-word"),
        Problem::Taken => plain("flaw-taken"),
        Problem::BadLanguage => plain("flaw-language"),
        Problem::BadTakes => limit("flaw-takes", limits::OPTION_VALUE as usize),
        Problem::BadBraces => plain("flaw-braces"),
        Problem::Markup => plain("flaw-markup"),
        Problem::Unexpected => plain("flaw-unexpected"),
        Problem::Unfinished => plain("flaw-unfinished"),
        Problem::Slash => plain("flaw-slash"),
        Problem::LoneEquals => plain("flaw-lone-equals"),
        Problem::Chained => plain("flaw-chained"),
        Problem::UnknownName => plain("flaw-unknown-name"),
        Problem::UnknownSymbol => plain("flaw-unknown-symbol"),
        Problem::NotKnownHere => plain("flaw-not-known-here"),
        Problem::TooManySteps(most) => limit("flaw-too-many-steps", *most),
        Problem::TooDeep => limit("flaw-too-deep", limits::FORMULA_DEPTH),
        Problem::DivisorZero => plain("flaw-divisor-zero"),
        Problem::Overflow => rich!(locale, "flaw-overflow", most = VALUE),
        Problem::NoTotal => plain("flaw-no-total"),
        Problem::MixedTally => plain("flaw-mixed-tally"),
        Problem::LastOutcome => plain("flaw-last-outcome"),
        Problem::BadOrder => plain("flaw-order"),
        Problem::BadCase => plain("flaw-case"),
        Problem::RollRefused => plain("flaw-roll-refused"),
        Problem::NotThisGame => plain("flaw-not-this-game"),
        Problem::EndlessDice => limit("flaw-endless-dice", limits::AGAIN_TENTHS),
        Problem::TooManyDice => limit("flaw-too-many-dice", limits::DICE as usize),
        Problem::WrongFaces => plain("flaw-wrong-faces"),
        Problem::NotALoggedRoll(None) => plain("flaw-then"),
        Problem::NotALoggedRoll(Some(meant)) => beside("flaw-then-spelling", meant),
        Problem::CaseDiffers(got) => beside("flaw-case-differs", got),
    };
    rich!(locale, "flaw-on-line", line = flaw.line, cause = cause)
}
