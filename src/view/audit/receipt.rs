//! The roll that an audit was asked about.

use crate::app::{Audit, Found, Standing};
use crate::view::text::{bold, moment, phrases, small};
use crate::view::{Lines, Locale, history, rich, roll, t};

/// One roll has several times the room of a line of history.
const ROOM: usize = 4;

pub fn lines(locale: Locale, audit: &Audit, found: &Found) -> Lines {
    let stamp = found.stamp;
    let mut lines = Lines::default();
    lines.push("");
    lines.push(rich!(locale, "audit-receipt-found", session = stamp.session, roll = stamp.n.to_string()));
    if let Some(logged) = &found.logged {
        lines.push(match &logged.roll {
            Some(roll) => history::described(locale, logged, roll, ROOM),
            None => bold(t!(locale, "history-hidden")),
        });
        lines.push(small(phrases![roll::receipt_text(stamp), moment(logged.at)]));
    }
    let standing = match found.standing(audit) {
        Standing::Checked => "receipt-stands",
        Standing::WaitsForEnd => "receipt-waits-for-end",
        Standing::WaitsForUnveiling => "receipt-waits-for-unveiling",
        Standing::InChangedLog => "receipt-in-changed-log",
    };
    lines.push(rich!(locale, standing));
    lines.extend(found.followed_by.map(|n| rich!(locale, "receipt-followed-up", roll = n.to_string())));
    lines.gap();
    lines
}
