//! Makes plain the look-alikes of phones and other keyboards.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Lower case without accents, for matching words.
pub fn fold(text: &str) -> String {
    // The reader folds each word many times, and most have nothing to decompose.
    if text.is_ascii() && !text.contains('`') {
        return text.to_ascii_lowercase();
    }
    text.nfd().filter(|&c| !is_combining_mark(c) && !is_invisible(c)).flat_map(|c| plain(c).to_lowercase()).collect()
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

pub fn plain(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '−' | '–' | '‐' | '‑' | '‒' | '➖' => '-',
        '➕' => '+',
        '×' | '✕' | '✖' | '∗' => '*',
        '÷' | '➗' | '∕' => '/',
        '’' => '\'',
        '`' => ' ',
        _ => c,
    }
}
