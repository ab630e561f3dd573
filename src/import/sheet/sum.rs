//! Bonuses and damage as they are added up, and their notation.

use std::fmt::{self, Display, Formatter};
use std::ops::Add;

use crate::engine::notation::fold;
use crate::engine::notation::typed::WORDS;

/// Terms with dice, and a number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    /// Each has its sign, `+` or `-`.
    pub dice: Vec<(char, String)>,
    pub number: i64,
}

impl Sum {
    pub fn dice(sign: char, term: String) -> Self {
        Self { dice: vec![(sign, term)], number: 0 }
    }

    pub fn is_zero(&self) -> bool {
        self.dice.is_empty() && self.number == 0
    }

    /// As it follows something else: ` + 1d4 - 1`, or nothing for zero.
    pub fn appended(&self) -> String {
        let mut text: String = self.dice.iter().map(|(sign, term)| format!(" {sign} {term}")).collect();
        if self.number != 0 {
            text += &format!(" {} {}", if self.number < 0 { '-' } else { '+' }, self.number.unsigned_abs());
        }
        text
    }

    /// As it follows `attack` or a game's name: `+5`, or `+5 + 1d4`.
    pub fn signed(&self) -> String {
        format!("{:+}{}", self.number, Self { number: 0, ..self.clone() }.appended())
    }
}

impl From<i64> for Sum {
    fn from(number: i64) -> Self {
        Self { dice: Vec::new(), number }
    }
}

impl<T: Into<Self>> Add<T> for Sum {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        let more = more.into();
        for (sign, term) in more.dice {
            // A cantrip's `1d10 + 1d10` is `2d10`.
            let last = self.dice.last_mut().filter(|(last_sign, _)| *last_sign == sign).map(|(_, last)| last);
            match (last.as_deref().and_then(|last| plain_dice(last)).zip(plain_dice(&term)), last) {
                (Some(([count, sides], [more, same])), Some(last)) if sides == same => {
                    *last = format!("{}d{sides}", count + more)
                }
                _ => self.dice.push((sign, term)),
            }
        }
        self.number = self.number.saturating_add(more.number);
        self
    }
}

/// The count and the sides of dice with no modifier.
fn plain_dice(term: &str) -> Option<[u32; 2]> {
    let (count, sides) = term.split_once('d')?;
    let count = if count.is_empty() { 1 } else { count.parse::<u16>().ok()? };
    Some([count.into(), sides.parse().ok()?])
}

/// The damage of a hit, by type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Damage(Vec<(Option<&'static str>, Sum)>);

impl Damage {
    pub fn add(&mut self, kind: Option<&'static str>, sum: Sum) {
        match self.0.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, earlier)) => *earlier = earlier.clone() + sum,
            None => self.0.push((kind, sum)),
        }
    }

    pub fn merge(&mut self, more: Self) {
        more.0.into_iter().for_each(|(kind, sum)| self.add(kind, sum));
    }

    /// The type of the first part, which a bonus with no type of its own takes.
    pub fn kind(&self) -> Option<&'static str> {
        self.0.first().and_then(|(kind, _)| *kind)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_dice(&self) -> bool {
        self.0.iter().any(|(_, sum)| !sum.dice.is_empty())
    }

    /// The sides of the first die.
    pub fn first_sides(&self) -> Option<u32> {
        let (_, term) = self.0.first()?.1.dice.first()?;
        term.split_once('d')?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }

    /// Reads what people write, such as `1d8+3 Slashing + 1d6 fire` or `1d6 + 2 (P)`, and nothing that is in doubt.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > 200 {
            return None;
        }
        let spaced = fold(text).replace('+', " + ").replace('-', " - ").replace(['(', ')', '[', ']', '/', ','], " ");
        let mut damage = Self::default();
        let mut pending = Sum::default();
        let mut sign = Some('+');
        let mut has_term = false;
        for word in spaced.split_whitespace().map(|word| word.trim_end_matches('.')) {
            if let Ok(symbol @ ('+' | '-')) = word.parse() {
                sign = Some(symbol).filter(|_| sign != Some('-'));
            } else if word.contains(|c: char| c.is_ascii_digit()) {
                pending = pending + term(sign.take()?, word)?;
                has_term = true;
            } else if !["damage", "dmg"].contains(&word) {
                let kind = damage_type(word).filter(|_| has_term && sign.is_none())?;
                damage.add(Some(kind), std::mem::take(&mut pending));
                has_term = false;
            }
        }
        if has_term {
            // In `1d8 slashing + 3`, the 3 is slashing too.
            damage.add(damage.kind().filter(|_| pending.dice.is_empty()), pending);
        }
        sign.is_none().then_some(damage)
    }
}

fn term(sign: char, word: &str) -> Option<Sum> {
    match plain_dice(word) {
        Some([count, sides]) => Some(Sum::dice(sign, format!("{count}d{sides}"))),
        None => Some((i64::from(word.parse::<u16>().ok()?) * if sign == '-' { -1 } else { 1 }).into()),
    }
}

/// A type that the notation knows, from its name or the start of that.
pub fn damage_type(word: &str) -> Option<&'static str> {
    let word = word.trim().to_lowercase();
    match word.as_str() {
        "b" => Some("bludgeoning"),
        "p" => Some("piercing"),
        "s" => Some("slashing"),
        // Pathfinder's names before its remaster.
        "positive" => Some("vitality"),
        "negative" => Some("void"),
        _ => WORDS.damage_types.iter().copied().find(|kind| word.len() >= 3 && kind.starts_with(&word)),
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        // A type covers all that stands before it, so what has none comes last.
        let mut parts: Vec<_> = self.0.iter().filter(|(_, sum)| !sum.is_zero()).collect();
        parts.sort_by_key(|(kind, _)| kind.is_none());
        let text: String = (parts.iter())
            .map(|(kind, sum)| sum.appended() + &kind.map(|kind| format!(" {kind}")).unwrap_or_default())
            .collect();
        match text.strip_prefix(" + ") {
            Some(text) => f.write_str(text),
            None => write!(f, "0{text}"),
        }
    }
}

/// A D&D attack in the notation.
pub fn attack(to_hit: &Sum, damage: &Damage) -> String {
    let shown = damage.to_string();
    // Only dice can follow a plain bonus with no word between.
    let is_clear = to_hit.dice.is_empty() && shown.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('d');
    match (damage.is_empty(), is_clear) {
        (true, _) => format!("attack {}", to_hit.signed()),
        (false, true) => format!("attack {} {shown}", to_hit.signed()),
        (false, false) => format!("attack {} damage {shown}", to_hit.signed()),
    }
}
