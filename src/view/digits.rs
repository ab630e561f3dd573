//! The marks with which each language writes digits.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NumberStyle {
    pub decimal: char,
    /// Separates thousands.
    pub group: char,
    /// The sign, with any space that comes before it.
    pub percent: &'static str,
}

impl NumberStyle {
    #[cfg(test)]
    pub const ENGLISH: Self = super::Locale::English.style();
    #[cfg(test)]
    pub const FRENCH: Self = super::Locale::French.style();

    /// Rewrites a number such as `-1234.5` with these marks.
    pub fn marked(self, plain: &str) -> String {
        let whole = plain.find('.').unwrap_or(plain.len());
        let mut text = String::with_capacity(plain.len() + 4);
        for (index, c) in plain.char_indices() {
            text.push(if c == '.' { self.decimal } else { c });
            if c != '-' && index + 1 < whole && (whole - index) % 3 == 1 {
                text.push(self.group);
            }
        }
        text
    }
}

pub fn superscript(exponent: i64) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    exponent.to_string().chars().map(|sign| sign.to_digit(10).map_or('⁻', |digit| DIGITS[digit as usize])).collect()
}
