//! Other rollers' modifiers, where they clash with none of ours.
//!
//! Unlike our own, they are read only straight after dice. Further on, `tl12` and `sa` are words of a label.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::modifiers::Modifier;
use super::vocabulary;
use crate::engine::notation::{Amount, Comparison, Condition, Edge, Error, ErrorKind, Keep, Pool, Sort, Span, limits};

/// `signed` tells whether the die has faces below 1, so that its lowest is not a 1.
pub fn modifier(cursor: &mut Cursor, signed: bool) -> Option<Modifier> {
    let touches = !cursor.at_gap();
    let word = cursor.word();
    cursor.attempt(|cursor| {
        cursor.take_word();
        let number = match cursor.touching(0) {
            Some(Kind::Number(number)) if number <= limits::VALUE => cursor.number(),
            _ => None,
        };
        let is_bare = !matches!(cursor.kind(), Kind::Number(_) | Kind::Decimal | Kind::Compare(_))
            && cursor.touching(0) != Some(Kind::Symbol('('));
        let reroll = |comparison, face, until_clear| Modifier::Reroll {
            on: Condition::new(comparison, face),
            bare: false,
            until_clear,
        };
        Some(match (word.as_str(), number) {
            ("tl", Some(most)) => Modifier::Target(Condition::new(Comparison::AtMost, most)),
            ("rg" | "irg", Some(least)) => reroll(Comparison::AtLeast, least, word == "irg"),
            ("ro" | "rr", None) if is_bare && touches && !signed => reroll(Comparison::AtMost, 1, word == "rr"),
            ("ds", None) if is_bare && !signed => Modifier::DoubleAll,
            ("sa", None) if is_bare && touches => Modifier::Sort(Sort::Ascending),
            _ => return None,
        })
    })
}

/// Dice Maiden's `adv2` and `dis1`: so many more dice are rolled, and as many dropped. They cancel each other.
#[derive(Clone, Copy, Debug, Default)]
pub struct ExtraDice {
    /// Below zero for disadvantage.
    net: i64,
    last: Span,
}

impl ExtraDice {
    /// Reads one such word, if it comes next.
    pub fn read(&mut self, cursor: &mut Cursor) -> bool {
        let length = cursor.word_length();
        let Some(Kind::Number(count)) = cursor.touching(length).filter(|_| length > 0) else { return false };
        let Some(edge) = vocabulary::edge(&cursor.word()).filter(|_| !cursor.die_at(length + 1)) else { return false };
        self.net = self.net.saturating_add(if edge == Edge::Advantage { count } else { -count });
        self.last = cursor.take(length + 1);
        true
    }

    pub fn apply(self, pool: &mut Pool) -> Result<(), Error> {
        if self.net == 0 {
            return Ok(());
        }
        // Dice Maiden drops them before anything is rerolled or explodes, and our keeps come after.
        let (Amount::Fixed(count), None, None) = (&pool.count, &pool.reroll, pool.explode) else {
            return Err(ErrorKind::ExtraDice.at(self.last));
        };
        let extra = u32::try_from(self.net.unsigned_abs()).unwrap_or(u32::MAX);
        pool.keeps.insert(0, if self.net > 0 { Keep::Highest(*count) } else { Keep::Lowest(*count) });
        pool.count = Amount::Fixed(count.saturating_add(extra));
        Ok(())
    }
}
