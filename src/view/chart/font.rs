//! The embedded font, and how much room a text takes in it.

use std::collections::HashMap;
use std::sync::LazyLock;

use resvg::usvg::{self, FontData, FontKey, FontResolver};

const MEDIUM: &[u8] = include_bytes!("../../../assets/fonts/Inter-Medium.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-Bold.otf");

/// Stands for a character that the font lacks.
const MISSING: char = '□';
const ELLIPSIS: char = '…';

/// Each character's advance in ems, medium then bold. Asking the shaper would cost more than drawing the chart.
static ADVANCES: LazyLock<HashMap<char, [f64; 2]>> =
    LazyLock::new(|| include_str!("../../../assets/fonts/advances.txt").lines().filter_map(parse_advances).collect());

fn parse_advances(line: &str) -> Option<(char, [f64; 2])> {
    let mut fields = line.split(' ');
    let character = char::from_u32(u32::from_str_radix(fields.next()?, 16).ok()?)?;
    let mut ems = || Some(fields.next()?.parse::<f64>().ok()? / 1000.0);
    Some((character, [ems()?, ems()?]))
}

#[derive(Debug, Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
}

impl Font {
    pub const TITLE: Self = Self { size: 16.0, bold: true };
    pub const LABEL: Self = Self { size: 13.0, bold: false };
    pub const STRONG: Self = Self { size: 13.0, bold: true };
    pub const TICK: Self = Self { size: 12.0, bold: false };

    pub fn width(self, text: &str) -> f64 {
        printable(text).map(|character| self.advance(character)).sum()
    }

    /// The text, cut with an ellipsis if it is wider than `room`.
    pub fn shorten(self, text: &str, room: f64) -> String {
        // The slack forgives the rounding in a `room` that was worked out from this very text.
        if self.width(text) <= room + 1e-6 {
            return text.to_owned();
        }
        let mut used = self.advance(ELLIPSIS);
        let kept: String = printable(text)
            .take_while(|&character| {
                used += self.advance(character);
                used <= room
            })
            .collect();
        format!("{}{ELLIPSIS}", kept.trim_end())
    }

    fn advance(self, character: char) -> f64 {
        ADVANCES.get(&character).map_or(0.0, |ems| ems[usize::from(self.bold)] * self.size)
    }
}

/// The text in characters that the font has, all of which XML allows.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|character| match character {
        _ if ADVANCES.contains_key(&character) => Some(character),
        _ if character.is_whitespace() => Some(' '),
        _ if character.is_control() => None,
        // Combining accents, joiners, direction marks and variation selectors take no room of their own.
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' => None,
        _ => Some(MISSING),
    })
}

/// A name without the characters that the font lacks, which would be drawn as boxes. It may come out empty.
pub fn legible(name: &str) -> String {
    let kept: String = printable(name).filter(|&character| character != MISSING).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Serves the two embedded weights, whatever the system has installed.
pub struct EmbeddedFonts;

impl FontResolver for EmbeddedFonts {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() >= 700)))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(bold): FontKey) -> Option<FontData> {
        Some(FontData::new(if bold == 0 { MEDIUM } else { BOLD }, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mathematical_signs_and_every_languages_letters_are_in_the_font() {
        let text = "àâæçéèêëîïôœùûüÿÀÇÉŒ«»’ ≈≥≤−–×·…\u{a0}\u{202f}⁻⁰¹²³⁴⁵⁶⁷⁸⁹□";
        assert_eq!(printable(text).collect::<String>(), text);
        for locale in crate::view::Locale::ALL {
            let letters =
                locale.sources().iter().flat_map(|source| source.chars()).filter(|&c| c.is_alphabetic() && c != 'ℹ');
            let text = letters.collect::<String>() + &locale.integer(1_000) + locale.style().percent;
            assert!(printable(&text).eq(text.chars()), "{locale:?}");
        }
    }

    #[test]
    fn other_characters_are_replaced_or_dropped() {
        assert_eq!(printable("a\nb\0\u{2068}c🎲\u{fe0f}\u{ffff}").collect::<String>(), "a bc□□");
    }

    #[test]
    fn only_a_text_that_overflows_is_shortened() {
        let text = "Réussite critique avec complication";
        assert_eq!(Font::LABEL.shorten(text, Font::LABEL.width(text)), text);
        let short = Font::LABEL.shorten(text, 120.0);
        assert_eq!(short, "Réussite critique…");
        assert!(Font::LABEL.width(&short) <= 120.0);
        assert_eq!(Font::LABEL.shorten(text, -5.0), "…");
    }
}
