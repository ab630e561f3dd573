//! Refusals in words: the cause, the place, and the fix.

use super::markup::{one_line, shorten, without_backticks};
use super::text::{block, code, typed};
use super::{Card, Colour, Locale, Text, characters, combat, follow_ups, games, hints, rich};
use crate::app::{Denial, NAME_CHARS, Refusal, Simulation, Workers};
use crate::engine::command::oracle;
use crate::engine::notation::{Error, ErrorKind, Span, limits, typed};
use crate::engine::roll::RollError;

pub fn card(locale: Locale, refusal: &Refusal) -> Card {
    let mut card = cause_and_place(locale, refusal);
    let Some((text, error)) = refusal.in_text() else { return card };
    let before = card.lines.0.len();
    match refusal {
        Refusal::Mistyped(request, _) => hints::offer_fixes(locale, &mut card, request, error),
        _ => card.lines.extend(hints::fix_lines(locale, text, &error.fixes)),
    }
    if card.lines.0.len() == before {
        card.lines.push(rich!(locale, "try-help"));
    }
    card
}

pub fn for_terminal(locale: Locale, refusal: &Refusal) -> Card {
    let mut card = cause_and_place(locale, refusal);
    if let Some((text, error)) = refusal.in_text() {
        let fixes = hints::fix_lines(locale, text, &hints::typed_fixes(error));
        card.lines.push(fixes.unwrap_or_else(|| rich!(locale, "try-example")));
    }
    card
}

fn cause_and_place(locale: Locale, refusal: &Refusal) -> Card {
    let mut card = Card { colour: Colour::Muted, ..Card::saying(cause(locale, refusal)) };
    card.lines.extend(refusal.in_text().and_then(|(text, error)| pointer(text, error.span)));
    card
}

pub fn cause(locale: Locale, refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Notation { text, error } => notation(locale, text, error),
        Refusal::Mistyped(request, error) => notation(locale, &request.typed, error),
        Refusal::Roll(RollError::TooManyDraws) => rich!(locale, "error-hard-stop", most = limits::DRAWS),
        Refusal::Roll(RollError::TooLarge) => rich!(locale, "error-too-large", most = limits::VALUE),
        Refusal::Denied(denial) => denied(locale, denial),
        Refusal::Store(_) => rich!(locale, "error-store"),
        Refusal::Roll(_) | Refusal::Internal(_) => rich!(locale, "error-internal"),
    }
}

/// A stretch of the text that fits a phone, with carets under the place.
fn pointer(text: &str, span: Span) -> Option<Text> {
    const BEFORE: usize = 14;
    const WIDTH: usize = 30;
    let [before, place, after] =
        [Span::new(0, span.start), span, Span::new(span.end, text.len())].map(|span| without_backticks(span.of(text)));
    let skipped = before
        .chars()
        .count()
        .saturating_sub(BEFORE.max(WIDTH.saturating_sub(place.chars().count() + after.chars().count())));
    let before: String = (skipped > 0).then_some('…').into_iter().chain(before.chars().skip(skipped)).collect();
    let room = WIDTH.saturating_sub(before.chars().count()).max(BEFORE);
    let columns = |text: &str| unicode_width::UnicodeWidthStr::width(text);
    let carets = "^".repeat(columns(&shorten(&place, room)).max(1));
    let line = format!("{before}{}", shorten(&(place + &after), room));
    (!line.trim().is_empty()).then(|| block([line, " ".repeat(columns(&before)) + &carets]))
}

pub(super) fn notation(locale: Locale, text: &str, error: &Error) -> Text {
    use ErrorKind as Kind;
    let limit = |id: &str, most: i64| rich!(locale, id, most = most);
    let id = match &error.kind {
        Kind::Usage(game) => {
            let name = games::title(locale, game);
            let usage = games::prose(locale, &game.usage);
            return rich!(locale, "error-usage", game = name, usage = usage);
        }
        Kind::MacroCycle => return rich!(locale, "denied-macro-cycle", name = typed(error.span.of(text))),
        Kind::TooLong => return limit("error-too-long", typed::INPUT_CHARS as i64),
        Kind::TooDeep => return limit("error-too-deep", limits::DEPTH as i64),
        Kind::TooManyProducts => return limit("error-too-many-products", limits::PRODUCTS as i64),
        Kind::TooManyRolls => return limit("error-too-many-rolls", limits::ROLLS as i64),
        Kind::TooManyHoles => return limit("told-too-many-holes", limits::ROLLS_IN_SENTENCE as i64),
        Kind::TooManyResults => return limit("told-too-many-results", oracle::MOST_RESULTS.into()),
        Kind::RepeatCount => return limit("error-repeat-count", limits::REPEATS.into()),
        Kind::TooManyDice => return limit("error-too-many-dice", limits::DICE_IN_ROLL as i64),
        Kind::TooManyDiceInCommand => return limit("error-too-many-dice-in-command", limits::DICE_IN_COMMAND as i64),
        Kind::TooManyDiceInGame(most) => return limit("game-too-many-dice", *most),
        Kind::TooManySides => return limit("error-too-many-sides", limits::SIDES.into()),
        Kind::TooManyDraws => return limit("error-too-many-draws", limits::EXPECTED_DRAWS.into()),
        Kind::TooLarge => return limit("error-too-large", limits::VALUE),
        Kind::TooManyTargets => return limit("error-too-many-targets", limits::TARGETS.into()),
        Kind::MixedKeep => "error-mixed-keep",
        Kind::PatternDice => "error-pattern-dice",
        Kind::NotATerm => "error-not-a-term",
        Kind::StrikeUsage => "error-strike-usage",
        Kind::CriticalRange => "error-critical-range",
        Kind::HitPointsInRoll => "error-hit-points-in-roll",
        Kind::TooFewFaces => "told-too-few-faces",
        Kind::WordsAsNumbers => "told-words-as-numbers",
        Kind::TableWithTarget => "told-table-with-target",
        Kind::NegatedClause => "error-negated-clause",
        Kind::EdgeAfterRival => "error-edge-after-rival",
        Kind::EmptyRange => "error-empty-range",
        Kind::NoDamage => "error-no-damage",
        Kind::NothingToHit => "error-nothing-to-hit",
        Kind::NotAnAttack => "error-not-an-attack",
        Kind::SaveWithoutTarget => "error-save-without-target",
        Kind::GroupTooLarge => "error-group-too-large",
        Kind::TooManyNames => "error-too-many-names",
        Kind::Empty => "error-empty",
        Kind::ExpectedValue => "error-expected-value",
        Kind::UnknownWord => "error-unknown-word",
        Kind::Unexpected => "error-unexpected",
        Kind::Unclosed => "error-unclosed",
        Kind::MissingSides => "error-missing-sides",
        Kind::MissingNumber => "error-missing-number",
        Kind::Decimal => "error-decimal",
        Kind::LongDash => "error-long-dash",
        Kind::DigitsDie => "error-digits-die",
        Kind::Arguments => "error-arguments",
        Kind::NotOneDivision => "error-not-one-division",
        Kind::RepeatedModifier => "error-repeated-modifier",
        Kind::ModifierWithoutDice => "error-modifier-without-dice",
        Kind::NoDice => "error-no-dice",
        Kind::AmbiguousTimes => "error-ambiguous-times",
        Kind::DashOrMinus => "error-dash-or-minus",
        Kind::AmbiguousDrop => "error-ambiguous-drop",
        Kind::MissingPlus => "error-missing-plus",
        Kind::SpacedBang => "error-spaced-bang",
        Kind::NotationInLabel => "error-notation-in-label",
        Kind::NumberAfterDice => "error-number-after-dice",
        Kind::NotNotation => "error-not-notation",
        Kind::AudienceInText => "error-audience-in-text",
        Kind::Secret { .. } => "error-secret",
        Kind::RuleInWords => "error-rule-in-words",
        Kind::UnknownFoe => "error-unknown-foe",
        Kind::OptionInText => "error-option-in-text",
        Kind::MisspeltAdvantage => "error-misspelt-advantage",
        Kind::NegatedAdvantage => "error-negated-advantage",
        Kind::NoD20 => "error-no-d20",
        Kind::TwoChecks => "error-two-checks",
        Kind::CheckTarget => "error-check-target",
        Kind::TargetAfterSum => "error-target-after-sum",
        Kind::CountWithoutTarget => "error-count-without-target",
        Kind::UnreachableCount => "error-unreachable-count",
        Kind::NotTheAverage => "error-not-the-average",
        Kind::RuleInPaste => "error-rule-in-paste",
        Kind::UnfinishedPaste => "error-unfinished-paste",
        Kind::RangeAsDifference => "error-range-as-difference",
        Kind::Alternatives => "error-alternatives",
        Kind::ThreatRange => "error-threat-range",
        Kind::IterativeAttacks => "error-iterative-attacks",
        Kind::SaveAgainstDamage => "error-save-against-damage",
        Kind::OtherSpelling => "error-other-spelling",
        Kind::DieLetter => "error-die-letter",
        Kind::CriticalColours => "error-critical-colours",
        Kind::ExtraDice => "error-extra-dice",
        Kind::ZeroDice => "error-zero-dice",
        Kind::ZeroSides => "error-zero-sides",
        Kind::KeepsTooMany => "error-keeps-too-many",
        Kind::KeepsNone => "error-keeps-none",
        Kind::FloorAboveCeiling => "error-floor-above-ceiling",
        Kind::EndlessReroll => "error-endless-reroll",
        Kind::EndlessExplosion => "error-endless-explosion",
        Kind::DivisorZero => "error-divisor-zero",
    };
    rich!(locale, id, text = quoted(error.span.of(text)))
}

/// A message about a name that a user gave, however long.
pub(super) fn named(locale: Locale, id: &str, name: &str) -> Text {
    rich!(locale, id, name = typed(&shorten(&one_line(name), 2 * NAME_CHARS)))
}

/// The part of a user's text that a message is about.
pub(super) fn quoted(text: &str) -> Text {
    code(shorten(text, 40))
}

fn denied(locale: Locale, denial: &Denial) -> Text {
    let named = |id, name| named(locale, id, name);
    let id = match denial {
        Denial::RateLimited { seconds } => return rich!(locale, "denied-rate-limited", n = *seconds),
        Denial::TooManyDice { seconds } => return rich!(locale, "denied-too-many-dice", n = *seconds),
        Denial::TooSlow => return rich!(locale, "denied-too-slow", seconds = Workers::DEADLINE.as_secs()),
        Denial::NameLength => return rich!(locale, "denied-name-length", most = NAME_CHARS),
        Denial::SearchLength { most } => return rich!(locale, "denied-search-length", most = *most),
        Denial::Trials => return rich!(locale, "denied-trials", most = Simulation::MOST_TRIALS),
        Denial::TrialDraws { most } => {
            return rich!(locale, "denied-trial-draws", draws = Simulation::MOST_DRAWS, most = *most);
        }
        Denial::NoSuchRoll { session, n } => {
            return rich!(locale, "denied-no-such-roll", session = *session, roll = n.to_string());
        }
        Denial::UnknownSession(number) => return rich!(locale, "denied-unknown-session", session = *number),
        Denial::TooManyMacros { most } => return rich!(locale, "denied-too-many-macros", most = *most),
        Denial::UnknownCampaign(name) => return named("denied-unknown-campaign", name),
        Denial::AlreadyNamed(name) => return named("denied-already-named", name),
        Denial::NameTaken(name) => return named("denied-name-taken", name),
        Denial::NothingToRestore(name) => {
            return rich!(locale, "denied-nothing-to-restore", name = typed(name), days = crate::app::RESTORE_DAYS);
        }
        Denial::MacroName(name) => return named("denied-macro-name", name),
        Denial::NotHitAndDamage(name) => return named("denied-not-hit-and-damage", name),
        Denial::UnknownMacro(name) => return named("denied-unknown-macro", name),
        Denial::BadGameFile(flaw) => return rich!(locale, "game-not-added", flaw = games::flaw(locale, flaw)),
        Denial::UnknownGame(name) => return named("game-unknown", name),
        Denial::NotAddedGame(name) => return named("game-not-own", name),
        Denial::GameNameTaken(name) => return named("game-name-taken", name),
        Denial::TooManyGames { most } => return rich!(locale, "game-too-many", most = *most),
        Denial::Table(denial) => return super::tables::refusal(locale, denial),
        Denial::NoUpload => "game-no-upload",
        Denial::Unfollowable(cause) => return follow_ups::refusal(locale, cause),
        Denial::AlreadyFollowed(n) => return rich!(locale, "follow-already", n = n.to_string()),
        Denial::TooLateToFollow => return rich!(locale, "follow-too-late", most = crate::audit::REACH),
        Denial::NotYourRoll => "follow-not-yours",
        Denial::Busy => "denied-busy",
        Denial::StillWorking => "denied-still-working",
        Denial::StaleButton => "denied-stale-button",
        Denial::NeedsGm => "denied-needs-gm",
        Denial::LastGm => "denied-last-gm",
        Denial::NotGm => "denied-not-gm",
        Denial::NotManager => "denied-not-manager",
        Denial::HiddenFromYou => "denied-hidden",
        Denial::TwoAudiences => "denied-two-audiences",
        Denial::SeedWithHidden => "denied-seed-with-hidden",
        Denial::OneRollOnly => "denied-one-roll-only",
        Denial::NoRolls => "denied-no-rolls",
        Denial::NoCampaign => "denied-no-campaign",
        Denial::NotInServer => "denied-not-in-server",
        Denial::AlreadyLinked => "denied-already-linked",
        Denial::NotLinked => "denied-not-linked",
        Denial::NeedsManageChannels => "denied-needs-manage-channels",
        Denial::NoOpenSession => "denied-no-open-session",
        Denial::NoEndedSession => "denied-no-ended-session",
        Denial::SessionStillOpen => "denied-session-still-open",
        Denial::BadReceipt => "denied-bad-receipt",
        Denial::ExportTooLarge => "denied-export-too-large",
        Denial::MacroPrivate => "denied-macro-private",
        Denial::Character(denial) => return characters::refusal(locale, denial),
        Denial::Combat(denial) => return combat::refusal(locale, denial),
        Denial::UnfitAnswer(call) => return rich!(locale, "check-unfit-answer", call = quoted(call)),
        Denial::DamageWithoutTarget => "check-needs-target",
        Denial::AlreadyRolled => "denied-already-rolled",
        Denial::AnswerErased => "denied-answer-erased",
    };
    rich!(locale, id)
}
