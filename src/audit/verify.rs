//! Checks a session entry by entry. The proof file and the database go through the same checks.

use std::collections::HashSet;

use super::deck::Decks;
use super::links::Links;
use super::{Body, Content, Hash, Header, Key, Proof, Receipt, SealedDice};
use crate::engine::command::StoredCommands;
use crate::engine::roll::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The first bad roll, where one can be named.
    pub n: Option<i64>,
    pub kind: FaultKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// A secret does not match its commitment.
    Secret,
    Seal,
    Head,
    Unreadable,
    OutOfPlace,
    RepeatedRequest,
    Owner,
    Dice,
    Total,
    /// The file of an added game is missing, or is not the one that the roll names.
    GameFile,
    /// A follow-up has no parent, is its second, or is not what its step makes of it.
    Link,
    /// A card is not the one that its deck's seal has at the place drawn, or was drawn before.
    Deck,
    WithheldAfterUnveiling,
    /// The database's own receipt or columns disagree with the entry.
    Columns,
    OtherSeal,
    OtherHead,
    UnknownReceipt,
}

impl FaultKind {
    pub fn at(self, n: impl Into<Option<i64>>) -> Fault {
        Fault { n: n.into(), kind: self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub entries: i64,
    /// Rolls whose secret is not yet revealed, so that their dice could not be worked out again.
    pub unchecked_public: Vec<i64>,
    pub unchecked_hidden: Vec<i64>,
    /// Rolls drawn from the hidden secret. They are listed because a host could draw a public roll from it as a
    /// second try.
    pub unveiled: Vec<i64>,
    pub erased: i64,
    /// Of each shuffle that was drawn from. A host could deal from a deck of their own, but not with the seal they posted.
    pub deck_seals: Vec<Hash>,
    /// A roll opened the session, so the seal was not shown before that roll.
    pub opened_by_roll: bool,
}

/// A receipt copied from a card, with its number if that was copied too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Witnessed {
    pub n: Option<i64>,
    pub receipt: Receipt,
}

impl Witnessed {
    /// Finds `#14 · 9f3a1c07d2b84e55`, or the digits alone, in pasted text.
    pub fn find(text: &str) -> Option<Self> {
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '#');
        let n = words.clone().find_map(|word| word.strip_prefix('#').filter(|n| n.len() < 16)?.parse().ok());
        let digits =
            words.find(|word| [16, 64].contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        let mut receipt = Receipt([0; 8]);
        hex::decode_to_slice(&digits[..16], &mut receipt.0).ok()?;
        Some(Self { n, receipt })
    }

    pub fn matches(self, n: i64, head: Hash) -> bool {
        self.receipt == head.receipt() && self.n.is_none_or(|copied| copied == n)
    }
}

pub struct Verifier {
    header: Header,
    head: Hash,
    requests: HashSet<u64>,
    links: Links,
    decks: Decks,
    report: Report,
}

impl Verifier {
    pub fn new(header: Header) -> Result<Self, Fault> {
        if [header.open, header.hidden]
            .iter()
            .any(|key| key.secret.is_some_and(|secret| secret.commitment() != key.commitment))
        {
            return Err(FaultKind::Secret.at(None));
        }
        if header.open.commitment.then(header.hidden.commitment) != header.seal {
            return Err(FaultKind::Seal.at(None));
        }
        Ok(Self {
            header,
            head: header.seal,
            requests: HashSet::new(),
            links: Links::default(),
            decks: Decks::default(),
            report: Report::default(),
        })
    }

    pub fn head(&self) -> Hash {
        self.head
    }

    /// Returns the entry's body, unless it is withheld.
    pub fn push(&mut self, entry: &Content, commands: &mut StoredCommands) -> Result<Option<Body>, Fault> {
        self.report.entries += 1;
        let n = self.report.entries;
        match entry {
            Content::Withheld { .. } if self.header.hidden.secret.is_some() => {
                Err(FaultKind::WithheldAfterUnveiling.at(n))
            }
            Content::Withheld { digest } => {
                self.head = self.head.then(*digest);
                self.report.unchecked_hidden.push(n);
                self.links.push(None, commands).map(|()| None).map_err(|kind| kind.at(n))
            }
            Content::Shown { body, who } => {
                self.head = self.head.then(Hash::of(body));
                self.check(n, body, who.as_deref(), commands).map(Some).map_err(|kind| kind.at(n))
            }
        }
    }

    fn check(
        &mut self,
        n: i64,
        text: &str,
        who: Option<&str>,
        commands: &mut StoredCommands,
    ) -> Result<Body, FaultKind> {
        let body: Body = serde_json::from_str(text).map_err(|_| FaultKind::Unreadable)?;
        if body.n != n {
            return Err(FaultKind::OutOfPlace);
        }
        // Another spelling of the same id, such as `07`, would give other dice, so only one is accepted.
        let request = body.request.parse::<u64>().ok().filter(|request| request.to_string() == body.request);
        if !self.requests.insert(request.ok_or(FaultKind::Unreadable)?) {
            return Err(FaultKind::RepeatedRequest);
        }
        match who {
            Some(who) if Hash::of(who) != body.who => return Err(FaultKind::Owner),
            Some(_) => {}
            None => self.report.erased += 1,
        }
        let (key, unchecked) = match body.key {
            Key::Open => (self.header.open, &mut self.report.unchecked_public),
            Key::Hidden => (self.header.hidden, &mut self.report.unchecked_hidden),
        };
        match key.secret.map(|secret| SealedDice::new(secret, &body.request)) {
            Some(mut dice) => {
                if !body.record.draws.iter().all(|&(sides, face)| sides > 0 && dice.face(sides) == Ok(face)) {
                    return Err(FaultKind::Dice);
                }
                self.report.unveiled.extend((body.key == Key::Hidden).then_some(n));
            }
            None => unchecked.push(n),
        }
        if !body.record.games.iter().all(|digest| commands.knows(digest)) {
            return Err(FaultKind::GameFile);
        }
        let command = commands.get(&body.record.notation, &body.record.games).ok_or(FaultKind::Unreadable)?;
        body.record.replay(command).ok_or(FaultKind::Total)?;
        if let Some(dealt) = &body.record.deck {
            self.report.deck_seals.extend((!self.decks.has_seen(dealt.seal)).then_some(dealt.seal));
            self.decks.push(dealt, &body.record.draws).ok_or(FaultKind::Deck)?;
        }
        self.links.push(Some((&body, text)), commands)?;
        self.report.opened_by_roll |= body.opens;
        Ok(body)
    }

    pub fn finish(self) -> Result<Report, Fault> {
        if self.head == self.header.head { Ok(self.report) } else { Err(FaultKind::Head.at(None)) }
    }
}

impl Proof {
    /// Checks the proof, and holds it against what was copied from the channel.
    pub fn verify(&self, seal: Option<Hash>, head: Option<Hash>, receipts: &[Witnessed]) -> Result<Report, Fault> {
        let mut verifier = Verifier::new(self.header)?;
        let mut commands = StoredCommands::default();
        commands.learn(&self.games);
        if seal.is_some_and(|seal| seal != self.header.seal) {
            return Err(FaultKind::OtherSeal.at(None));
        }
        let mut unmatched = receipts.to_vec();
        for (entry, n) in self.entries.iter().zip(1..) {
            verifier.push(entry, &mut commands)?;
            unmatched.retain(|copied| !copied.matches(n, verifier.head()));
        }
        let report = verifier.finish()?;
        match unmatched.first() {
            Some(copied) => Err(FaultKind::UnknownReceipt.at(copied.n)),
            None if head.is_some_and(|head| head != self.header.head) => Err(FaultKind::OtherHead.at(None)),
            None => Ok(report),
        }
    }
}
