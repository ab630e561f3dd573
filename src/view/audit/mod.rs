//! An audit: its verdict and a chart at first, with the count of every face behind a button.

mod receipt;
pub(super) mod verdict;

use std::cmp::Reverse;

use super::text::{bold, code, small};
use super::{Action, Card, File, Lines, Locale, ReportScope, ShortDice, frequencies, rich, sessions, t};
use crate::app::{Audit, Refusal, Row, SessionInfo};
use crate::audit::statistics::SizeReport;

const FLAGS_ON_FIRST_VIEW: usize = 2;
pub(super) const MOST_FLAGS: usize = 10;
const CHARTED_SIZES: usize = 3;
/// Fewer draws than this make a chart of noise.
pub(super) const FEWEST_CHARTED_DRAWS: u64 = 20;

/// The first view.
pub fn illustrated(locale: Locale, audit: &Audit) -> Result<Card, Refusal> {
    let mut card = verdict::card(locale, audit, FLAGS_ON_FIRST_VIEW);
    if audit.is_intact() && audit.assessment.flags.is_empty() {
        let tested = by_interest(audit).into_iter().find(|size| size.noticeable.is_some());
        card.lines.extend(tested.map(|size| small(verdict::reach(locale, size))));
    }
    card.lines.extend(verdict::unchecked(locale, audit, 60));
    add_totals(locale, &mut card.lines, audit);
    if let Some(session) = session_to_show(audit) {
        card.lines.extend(session.timed_out.then(|| small(t!(locale, "audit-timed-out", session = session.number))));
        card.footer = sessions::footer(locale, session);
    }
    card.files.extend(
        chart_from(locale, audit, FEWEST_CHARTED_DRAWS)?.map(|bytes| File { name: "audit.png".to_owned(), bytes }),
    );

    let dice = audit.totals.as_ref().and_then(|(part, _)| ShortDice::of(&part.recipe, ShortDice::ROOM_BESIDE_SCOPE));
    if dice.is_none() && audit.totals.is_some() {
        card.attach_whole(&whole(locale, audit), locale);
    }
    let details = Action::AuditDetails(ReportScope::new(audit.campaign, &audit.scope), dice);
    Ok(card.with_button(t!(locale, "button-details"), details))
}

/// With every table, however long.
pub fn whole(locale: Locale, audit: &Audit) -> Card {
    let mut card = verdict::card(locale, audit, MOST_FLAGS);
    let lines = &mut card.lines;
    lines.extend(verdict::unchecked(locale, audit, 1_000));
    if !audit.assessment.sizes.is_empty() {
        lines.gap();
        lines.push(small(t!(locale, "usual-range")));
    }
    add_totals(locale, lines, audit);
    if let Some((_, totals)) = audit.totals.as_ref().filter(|(_, totals)| totals.trials > 0) {
        lines.push(frequencies::table(locale, "column-total", &totals.rows()));
    }
    for size in by_interest(audit) {
        lines.gap();
        lines.push(bold(die_title(locale, size)));
        lines.push(small(verdict::reach(locale, size)));
        lines.push(frequencies::table(locale, "column-face", &rows(size)));
    }
    if let Some(session) = session_to_show(audit) {
        lines.gap();
        lines.push(sessions::summary(locale, session));
    }
    card
}

/// The session that was asked about, or else the last that timed out, and so never posted its secret.
fn session_to_show(audit: &Audit) -> Option<&SessionInfo> {
    let mut sessions = audit.sessions.iter().rev().map(|(session, _)| session);
    sessions.find(|session| session.timed_out || audit.scope.session.is_some())
}

fn add_totals(locale: Locale, lines: &mut Lines, audit: &Audit) {
    let Some((part, totals)) = &audit.totals else { return };
    lines.gap();
    lines.push(rich!(locale, "audit-totals", notation = code(part.recipe.usual()), n = totals.trials));
    lines.extend((totals.trials > 0).then(|| frequencies::means(locale, totals)));
}

/// A flagged die comes first, then the d20 that players care most about, then the most drawn.
pub(super) fn by_interest(audit: &Audit) -> Vec<&SizeReport> {
    let is_flagged = |size: &SizeReport| audit.assessment.flags.iter().any(|flag| flag.sides == size.sides);
    let mut sizes: Vec<_> = audit.assessment.sizes.iter().collect();
    sizes.sort_by_key(|size| Reverse((is_flagged(size), size.sides == 20, size.draws)));
    sizes
}

/// The die with the most bars comes first, as that panel gets the most room.
pub(super) fn charted(audit: &Audit, fewest_draws: u64) -> Vec<&SizeReport> {
    let has_enough = |size: &&SizeReport| size.draws >= fewest_draws;
    let mut sizes: Vec<_> = by_interest(audit).into_iter().filter(has_enough).take(CHARTED_SIZES).collect();
    sizes.sort_by_key(|size| Reverse(size.groups.len()));
    sizes
}

pub(super) fn rows(size: &SizeReport) -> Vec<Row> {
    size.groups.iter().map(Row::from).collect()
}

pub(super) fn die_title(locale: Locale, size: &SizeReport) -> String {
    t!(locale, "chart-die", sides = size.sides.to_string(), n = size.draws)
}

/// A chart that was asked for by name, which is drawn however few the draws are.
pub fn chart(locale: Locale, audit: &Audit) -> Result<Option<Vec<u8>>, Refusal> {
    chart_from(locale, audit, FEWEST_CHARTED_DRAWS)?.map_or_else(|| chart_from(locale, audit, 1), |png| Ok(Some(png)))
}

/// The totals that were asked for, or else the faces of the dice that matter most. `None` where draws are too few.
pub(super) fn chart_from(locale: Locale, audit: &Audit, fewest_draws: u64) -> Result<Option<Vec<u8>>, Refusal> {
    let chart = match audit.totals.as_ref().filter(|(_, totals)| totals.trials > 0) {
        Some((part, totals)) => {
            frequencies::chart(locale, "chart-total", vec![frequencies::panel(part.recipe.usual(), &totals.rows())])
        }
        None => {
            let panel = |size| frequencies::panel(die_title(locale, size), &rows(size));
            frequencies::chart(locale, "chart-face", charted(audit, fewest_draws).into_iter().map(panel).collect())
        }
    };
    Ok((!chart.panels.is_empty()).then(|| chart.png(locale.style())).transpose()?)
}
