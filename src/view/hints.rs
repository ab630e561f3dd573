//! Hints and fixes: the other things that a text may have meant, as words and as buttons.

use super::errors::quoted;
use super::markup::{length, without_backticks};
use super::text::{code, joined};
use super::{Action, Button, Card, Locale, Text, rich, t};
use crate::app::{Audience, Origin, Roll, RollRequest, Visibility};
use crate::engine::command::Part;
use crate::engine::notation::typed::{Doubt, Hint, audience, only_labels};
use crate::engine::notation::{Error, ErrorKind, Secrecy};

/// The longest text that a button holds by itself. A longer one must stand whole on its card.
pub const ROOM_FOR_A_FIX: usize = 70;

/// One line for each hint.
pub fn lines(locale: Locale, part: &Part) -> Vec<Text> {
    part.hints.iter().map(|hint| line(locale, hint)).collect()
}

pub fn line(locale: Locale, hint: &Hint) -> Text {
    let id = match hint.doubt {
        Doubt::KeepDropsNothing => "hint-keep-drops-nothing",
        Doubt::KeepOnLastDice => "hint-keep-on-last-dice",
        Doubt::ExplosionDropped => "hint-explosion-dropped",
        Doubt::AlwaysCounts => "hint-always-counts",
        Doubt::ExtrasRollOver => "hint-extras-roll-over",
        Doubt::CertainCheck => "hint-certain-check",
        Doubt::TwoTargets => "hint-two-targets",
        Doubt::Counted => "hint-counts-each-die",
        Doubt::Digits => "hint-digits",
        Doubt::Strict => "hint-strict-sign",
        Doubt::ExactFace => "hint-exact-face",
        Doubt::ExplodesOnComparison => "hint-explodes-on-comparison",
        Doubt::ExplodesAgain => "hint-explodes-again",
        Doubt::LetterExplodes => "hint-letter-explodes",
        Doubt::SignedDie => "hint-signed-die",
        Doubt::SpacedCount => "hint-spaced-count",
        Doubt::DoubleSign => "hint-double-sign",
        Doubt::OnlyLabel => "hint-only-label",
        Doubt::NoSuchFoe => "hint-no-such-foe",
        Doubt::NearlyRider => "hint-nearly-rider",
        Doubt::NotRolled => "hint-not-rolled",
        Doubt::SaveNotRolled => "hint-save-not-rolled",
        Doubt::Colours => "hint-colours",
        Doubt::ScaledBonus => "hint-scaled-bonus",
        Doubt::UnseenMention => "hint-unseen-mention",
    };
    let cause = rich!(locale, id, text = quoted(&hint.about));
    match &hint.others[..] {
        [] => rich!(locale, "hint", cause = cause),
        [other] => rich!(locale, "hint-one", cause = cause, other = quoted(&other.piece)),
        [first, second, ..] => {
            rich!(locale, "hint-two", cause = cause, first = quoted(&first.piece), second = quoted(&second.piece))
        }
    }
}

/// Rolls the first other reading of a roll, for the same audience.
pub fn button(roll: &Roll) -> Option<Button> {
    // A follow-up has the hints of the roll before it, and a table those of its rows.
    let is_as_typed = roll.command.then.is_empty() && !roll.command.has_oracle();
    let mut hints = roll.command.parts.iter().flat_map(|part| &part.hints).filter(|_| is_as_typed);
    let text = hints.find_map(|hint| hint.commands().next()).filter(|text| length(text) <= ROOM_FOR_A_FIX)?;
    let (audience, seed) = match roll.origin {
        Origin::Logged(stamp) => (Some(Audience::Logged(stamp.visibility)), None),
        Origin::Private => (Some(Audience::Private), None),
        Origin::Seeded { seed, private } => (private.then_some(Audience::Private), Some(seed)),
    };
    Some(Button::naming(text, fix(&RollRequest { audience, seed, ..RollRequest::default() }, text)))
}

/// What to type in a terminal instead, where a leading `p` is the only way to keep a roll out of the log.
pub fn typed_fixes(error: &Error) -> Vec<String> {
    let private = match &error.kind {
        ErrorKind::Secret { without, .. } if !without.is_empty() => {
            Some(format!("p {}", audience(without).1.of(without)))
        }
        _ => None,
    };
    private.into_iter().chain(error.fixes.iter().cloned()).collect()
}

/// One line for each of the `fixes` of `text`.
pub fn fix_lines(locale: Locale, text: &str, fixes: &[String]) -> Option<Text> {
    let line = |(place, fix): (usize, &String)| {
        let id = match place {
            _ if only_labels(text, fix) => "fix-label",
            0 => "fix-first",
            _ => "fix-next",
        };
        rich!(locale, id, fix = code(as_shown(fix)))
    };
    (!fixes.is_empty()).then(|| joined(fixes.iter().enumerate().map(line), "\n"))
}

/// Adds the fixes of a refused `/roll`, each with a button that rolls it with the options that were chosen.
pub fn offer_fixes(locale: Locale, card: &mut Card, request: &RollRequest, error: &Error) {
    card.lines.extend(fix_lines(locale, &request.typed, &error.fixes));
    if let ErrorKind::Secret { secrecy, without } = &error.kind
        && !without.is_empty()
    {
        card.lines.push(rich!(locale, "fix-hidden", fix = code(as_shown(without))));
        let mut choices = [
            (Secrecy::Gm, "button-fix-gm", Audience::Logged(Visibility::Gm)),
            (Secrecy::Blind, "button-fix-blind", Audience::Logged(Visibility::Blind)),
            (Secrecy::Private, "button-fix-private", Audience::Private),
        ];
        choices.sort_by_key(|(own, ..)| own != secrecy);
        for (_, id, audience) in choices {
            let request = RollRequest { audience: Some(audience), ..request.clone() };
            card.buttons.push(Button { label: t!(locale, id), action: fix(&request, without) });
        }
    }
    for text in &error.fixes {
        let label = match error.kind {
            ErrorKind::Secret { .. } => t!(locale, "button-fix-public"),
            _ if only_labels(&request.typed, text) => t!(locale, "button-fix-label"),
            _ => telling_part(&as_shown(text), &as_shown(&request.typed)),
        };
        card.buttons.push(Button::naming(&label, fix(request, text)));
    }
}

/// A phone shows only the start of a long label, so it starts at the first word in which the fix differs.
fn telling_part(fix: &str, typed: &str) -> String {
    const FITS_A_PHONE: usize = 32;
    let same = fix.split_inclusive(' ').zip(typed.split_inclusive(' ')).take_while(|(word, other)| word == other);
    let start: usize = same.map(|(word, _)| word.len()).sum();
    let is_whole = length(fix) <= FITS_A_PHONE || start == 0 || start == fix.len();
    if is_whole { fix.to_owned() } else { format!("… {}", &fix[start..]) }
}

fn fix(request: &RollRequest, text: &str) -> Action {
    Action::Fix(RollRequest { typed: as_shown(text), ..request.clone() })
}

/// The text as it stands between backticks, where a button finds it again. The reader takes a backtick for a space.
fn as_shown(text: &str) -> String {
    without_backticks(&text.replace('`', " ")).trim().to_owned()
}
