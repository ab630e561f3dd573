//! Readings that a player might not expect, which the reply points out.

use crate::engine::notation::Span;

/// The roll stands as it was read. The hint says why that may not be what was meant, and what else to type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub doubt: Doubt,
    /// The part of the text that it is about.
    pub about: String,
    pub others: Vec<OtherReading>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherReading {
    /// Only what is spelled differently.
    pub piece: String,
    /// The whole command with that piece in place. `None` if the piece belongs in a macro's text.
    pub command: Option<String>,
}

/// The wording is in `locales/*/hints.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    // What the dice do.
    KeepDropsNothing,
    KeepOnLastDice,
    ExplosionDropped,
    AlwaysCounts,
    ExtrasRollOver,
    CertainCheck,
    TwoTargets,
    /// Two or three dice are counted one by one, where a check on their total may have been meant.
    Counted,
    Digits,
    ScaledBonus,

    // What another roller would do.
    Strict,
    ExactFace,
    ExplodesOnComparison,
    ExplodesAgain,
    LetterExplodes,
    SignedDie,
    SpacedCount,
    DoubleSign,
    Colours,

    // What the words do not do.
    OnlyLabel,
    NoSuchFoe,
    NearlyRider,
    UnseenMention,
    /// Dice in the prose of a stat block.
    NotRolled,
    /// The DC beside a stat block's damage.
    SaveNotRolled,
}

impl Doubt {
    pub fn at(self, text: &str, span: Span) -> Hint {
        Hint { doubt: self, about: span.of(text).trim().to_owned(), others: Vec::new() }
    }
}

impl Hint {
    /// Suggests `text` with `span` replaced.
    #[must_use]
    pub fn or_try(mut self, text: &str, span: Span, piece: &str) -> Self {
        self.others.push(OtherReading { piece: piece.to_owned(), command: Some(span.replaced(text, piece)) });
        self
    }

    /// For a hint about a text that is not the whole command.
    #[must_use]
    pub fn in_pieces(mut self) -> Self {
        self.others.iter_mut().for_each(|other| other.command = None);
        self
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.others.iter().filter_map(|other| other.command.as_deref())
    }
}
