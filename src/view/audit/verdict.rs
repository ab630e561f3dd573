//! What an audit found, in plain words.

use super::receipt;
use crate::app::{Audit, UserId};
use crate::audit::Report;
use crate::audit::statistics::{Flag, SizeReport, Test};
use crate::view::card::dotted;
use crate::view::markup::shorten;
use crate::view::text::{phrases, small, typed};
use crate::view::{Card, Colour, Lines, Locale, Text, proof, rich, sessions, t};

/// The verdict on the log and on the dice, with up to `most_flags` signs of bias.
pub fn card(locale: Locale, audit: &Audit, most_flags: usize) -> Card {
    let (title, colour) = match (audit.is_intact(), audit.assessment.flags.is_empty()) {
        (false, _) => ("audit-verdict-changed", Colour::Failure),
        (true, false) => ("audit-verdict-bias", Colour::Mixed),
        (true, true) => ("audit-verdict-fine", Colour::Success),
    };
    let scope = sessions::scope(locale, audit.scope.session);
    let player = audit.scope.player.and_then(|player| audit.names.get(&player)).cloned();
    let header = dotted([Some(t!(locale, "audit-title")), audit.name.clone(), Some(scope), player]);
    let mut card = Card { header, colour, ..Card::titled(t!(locale, title)) };

    card.lines.push(log_verdict(locale, audit));
    if let Some(Some(found)) = &audit.receipt {
        card.lines.extend(receipt::lines(locale, audit, found).0);
    }
    card.lines.extend(bias(locale, audit, most_flags).0);
    card
}

/// Whether the faces show any sign of bias, with up to `most_flags` of the signs.
pub fn bias(locale: Locale, audit: &Audit, most_flags: usize) -> Lines {
    let assessment = &audit.assessment;
    let flags = &assessment.flags;
    let bias = match (assessment.tests, flags.is_empty()) {
        (0, _) => "audit-too-few",
        (_, true) => "audit-no-bias",
        (_, false) => "audit-bias",
    };
    let mut lines = Lines::default();
    lines.push(rich!(locale, bias, n = assessment.draws));
    lines.extend(flags.iter().take(most_flags).map(|flag| flag_line(locale, audit, flag)));
    if flags.len() > most_flags {
        lines.push(small(t!(locale, "audit-more-flags", n = flags.len() - most_flags)));
    }
    lines.extend((!flags.is_empty()).then(|| small(t!(locale, "audit-caveat"))));
    lines
}

/// How large a bias these draws would have shown. It is what could have been found, not what was.
pub fn reach(locale: Locale, size: &SizeReport) -> String {
    let sides = size.sides.to_string();
    let Some(factor) = size.noticeable else { return t!(locale, "audit-no-power", sides = sides, n = size.draws) };
    let fair = 1.0 / f64::from(size.sides);
    let [loaded, fair] = [(fair * factor).min(1.0), fair].map(|chance| locale.two_digit_percent(chance));
    t!(locale, "audit-power", sides = sides, n = size.draws, loaded = loaded, fair = fair)
}

/// The rolls whose dice cannot be checked against the seal yet. Their numbers are cut to fit `room`.
pub fn unchecked(locale: Locale, audit: &Audit, room: usize) -> impl Iterator<Item = Text> {
    let open = reports(audit).filter(|(_, report)| !report.unchecked_public.is_empty());
    let waits = open.map(move |(session, report)| {
        rich!(locale, "audit-waits", session = session, n = report.unchecked_public.len())
    });
    let numbers = |(session, report): (i64, &Report)| {
        format!("{} {}", t!(locale, "history-session", session = session), sessions::numbers(&report.unchecked_hidden))
    };
    let hidden: Vec<_> =
        reports(audit).filter(|(_, report)| !report.unchecked_hidden.is_empty()).map(numbers).collect();
    let numbers = shorten(&hidden.join("; "), room);
    waits.chain((!hidden.is_empty()).then(|| rich!(locale, "audit-hidden", numbers = numbers))).map(small)
}

fn reports(audit: &Audit) -> impl Iterator<Item = (i64, &Report)> {
    audit.sessions.iter().filter_map(|(session, result)| Some((session.number, result.as_ref().ok()?)))
}

pub fn log_verdict(locale: Locale, audit: &Audit) -> Text {
    if let Some((session, fault)) = audit.fault() {
        return rich!(locale, "audit-changed", session = session, fault = proof::fault(locale, fault));
    }
    if let Some(session) = audit.missing_session {
        return rich!(locale, "audit-changed", session = session, fault = rich!(locale, "fault-missing-session"));
    }
    if matches!(audit.receipt, Some(None)) {
        return rich!(locale, "audit-receipt-missing");
    }
    let entries: i64 = reports(audit).map(|(_, report)| report.entries).sum();
    let unchecked: usize =
        reports(audit).map(|(_, report)| report.unchecked_public.len() + report.unchecked_hidden.len()).sum();
    rich!(
        locale,
        if unchecked == 0 { "audit-intact" } else { "audit-intact-so-far" },
        n = entries,
        checked = entries - unchecked as i64
    )
}

fn flag_line(locale: Locale, audit: &Audit, flag: &Flag) -> Text {
    let name = flag.player.map(|player| {
        audit
            .names
            .get(&UserId(player.cast_signed()))
            .map_or_else(|| rich!(locale, "erased-player"), |name| typed(name))
    });
    let count = |id: &str, face: u32, observed: u64, expected: f64| {
        rich!(locale, id, face = face, n = observed, expected = locale.decimal(expected, 1))
    };
    let finding = match flag.test {
        Test::Spread => rich!(locale, "flag-spread"),
        Test::Lowest { observed, expected } => count("flag-face", 1, observed, expected),
        Test::Highest { observed, expected } => count("flag-face", flag.sides, observed, expected),
        Test::Repeats { observed, expected } => count("flag-repeats", 0, observed, expected),
    };
    let p = if flag.adjusted_p < 0.001 {
        format!("< {}", locale.decimal(0.001, 3))
    } else {
        format!("= {}", locale.decimal(flag.adjusted_p, 3))
    };
    rich!(locale, "flag", dice = phrases![format!("d{}", flag.sides), name], finding = finding, n = flag.draws, p = p)
}
