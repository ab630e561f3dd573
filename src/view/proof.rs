//! What the verifier found, in words.

use super::sessions::numbers;
use super::{Locale, t};
use crate::audit::{Fault, FaultKind, Header, ProofError, Report};

pub fn fault(locale: Locale, fault: Fault) -> String {
    let id = match fault.kind {
        FaultKind::Secret => "fault-secret",
        FaultKind::Seal => "fault-seal",
        FaultKind::Head => "fault-head",
        FaultKind::Unreadable => "fault-unreadable",
        FaultKind::OutOfPlace => "fault-out-of-place",
        FaultKind::RepeatedRequest => "fault-repeated",
        FaultKind::Owner => "fault-owner",
        FaultKind::Dice => "fault-dice",
        FaultKind::GameFile => "fault-game-file",
        FaultKind::Link => "fault-link",
        FaultKind::Deck => "fault-deck",
        FaultKind::Total => "fault-total",
        FaultKind::WithheldAfterUnveiling => "fault-withheld",
        FaultKind::Columns => "fault-columns",
        FaultKind::OtherSeal => "fault-other-seal",
        FaultKind::OtherHead => "fault-other-head",
        FaultKind::UnknownReceipt => "fault-unknown-receipt",
    };
    match fault.n {
        Some(n) => t!(locale, "fault-at", roll = n.to_string(), fault = t!(locale, id)),
        None => t!(locale, id),
    }
}

pub fn unreadable(locale: Locale, error: &ProofError) -> String {
    let detail = super::markup::one_line;
    match error {
        ProofError::Empty => t!(locale, "proof-empty"),
        ProofError::Zipped => t!(locale, "proof-zipped"),
        ProofError::NotText => t!(locale, "proof-not-text"),
        ProofError::NotJson { line } => t!(locale, "proof-not-json", line = *line),
        ProofError::Truncated => t!(locale, "proof-truncated"),
        ProofError::Foreign => t!(locale, "proof-foreign"),
        ProofError::OtherFormat(format) => t!(locale, "proof-other-format", format = detail(format)),
        ProofError::Malformed(cause) => t!(locale, "proof-malformed", cause = detail(cause)),
    }
}

/// `compared` tells whether the seal, and the head, were held against copies from the channel.
pub fn verified(locale: Locale, header: &Header, report: &Report, compared: [bool; 2]) -> Vec<String> {
    let unchecked =
        [("verify-unchecked-public", &report.unchecked_public), ("verify-unchecked-hidden", &report.unchecked_hidden)];
    let unchecked: Vec<_> = unchecked
        .into_iter()
        .filter(|(_, rolls)| !rolls.is_empty())
        .map(|(id, rolls)| t!(locale, id, numbers = numbers(rolls)))
        .collect();
    let mut lines =
        vec![t!(locale, if unchecked.is_empty() { "verify-complete" } else { "verify-partial" }, n = report.entries)];
    lines.extend(unchecked);
    lines.extend(
        (!report.unveiled.is_empty()).then(|| t!(locale, "verify-unveiled", numbers = numbers(&report.unveiled))),
    );
    lines.extend(report.opened_by_roll.then(|| t!(locale, "verify-opened-by-roll")));
    lines.extend((report.erased > 0).then(|| t!(locale, "verify-erased", n = report.erased)));
    for ((id, hash), compared) in [("hash-seal", header.seal), ("hash-head", header.head)].into_iter().zip(compared) {
        lines.push(format!(
            "{} {}",
            t!(locale, id, hash = hash.to_string()),
            t!(locale, if compared { "verify-matches" } else { "verify-compare" })
        ));
    }
    let deck = |seal| format!("{} {}", t!(locale, "deck-seal", seal = seal), t!(locale, "verify-compare"));
    lines.extend(report.deck_seals.iter().map(ToString::to_string).map(deck));
    lines
}
