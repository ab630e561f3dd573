//! Holds each follow-up to the entry that it changes.

use std::collections::VecDeque;

use super::{Body, FaultKind, Key, Record};
use crate::engine::command::follow::{self, HOLDING};
use crate::engine::command::{Command, StoredCommands};

/// A follow-up comes within this many entries of its parent, so a verifier need remember no more.
pub const REACH: i64 = 500;

/// The latest entries of a session, the newest last.
#[derive(Default)]
pub struct Links(VecDeque<Seen>);

enum Seen {
    /// With the text of its body. Few entries are ever followed up, and those are read again.
    Open(Box<str>),
    Withheld,
    /// It has been followed up already, or it has too many dice for that.
    Closed,
}

impl Links {
    /// Takes the next entry's body and its text, or `None` if it is withheld.
    pub fn push(&mut self, body: Option<(&Body, &str)>, commands: &mut StoredCommands) -> Result<(), FaultKind> {
        body.map_or(Ok(()), |(body, _)| self.check(body, commands))?;
        if self.0.len() == REACH as usize {
            self.0.pop_front();
        }
        self.0.push_back(match body {
            // A percentile die takes two draws.
            Some((body, text)) if body.record.draws.len() <= 2 * follow::MOST_DICE => Seen::Open(text.into()),
            Some(_) => Seen::Closed,
            None => Seen::Withheld,
        });
        Ok(())
    }

    fn check(&mut self, body: &Body, commands: &mut StoredCommands) -> Result<(), FaultKind> {
        let Some((request, n)) = body.parent.as_ref().zip(body.parent_n) else {
            let is_first =
                body.parent.is_none() && body.record.then.is_empty() && !body.record.notation.contains(HOLDING);
            return if is_first { Ok(()) } else { Err(FaultKind::Link) };
        };
        let back = body.n.checked_sub(n).and_then(|back| usize::try_from(back).ok());
        let seen = back.and_then(|back| self.0.len().checked_sub(back)).and_then(|place| self.0.get_mut(place));
        let holds = match std::mem::replace(seen.ok_or(FaultKind::Link)?, Seen::Closed) {
            Seen::Closed => false,
            // A GM has revealed the follow-up alone. Its link is checked once the session is unveiled.
            Seen::Withheld => body.key == Key::Hidden,
            Seen::Open(parent) => {
                let parent: Body = serde_json::from_str(&parent).map_err(|_| FaultKind::Link)?;
                let hides = parent.key == Key::Open && body.key == Key::Hidden;
                parent.request == *request && !hides && follows(&parent.record, &body.record, commands).is_some()
            }
        };
        if holds { Ok(()) } else { Err(FaultKind::Link) }
    }
}

/// `None` unless the last step of `child` makes of `parent` exactly what `child` rolled.
fn follows(parent: &Record, child: &Record, commands: &mut StoredCommands) -> Option<()> {
    let command = Command { then: parent.then.clone(), ..commands.get(&parent.notation, &parent.games)?.clone() };
    let next = command.follow(&parent.replay(&command)?, &child.then.last()?.parse().ok()?).ok()?;
    let made = Record::new(&next, &[]);
    (made.notation == child.notation && made.games == child.games && made.then == child.then).then_some(())
}
