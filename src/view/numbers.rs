//! Numbers as each language writes them. A figure is rounded half up from its exact fraction, and an enclosed one
//! shows only the digits on which both of its ends agree.

use dashu_int::ops::{BitTest, DivEuclid};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::digits::superscript;
use super::{Locale, t};
use crate::engine::odds::Figure;

/// The longest denominator that is worth reading.
const SHORT_DENOMINATOR: u32 = 99_999;
const ABOUT: &str = "≈\u{a0}";

fn power_of_ten(exponent: i64) -> RBig {
    let power = UBig::from(10_u8).pow(exponent.unsigned_abs() as usize);
    if exponent < 0 { RBig::from_parts(IBig::ONE, power) } else { power.into() }
}

/// `value × 10^shift`, to the nearest whole number.
fn scaled(value: &RBig, shift: i64) -> IBig {
    let power = UBig::from(10_u8).pow(shift.unsigned_abs() as usize);
    let (numerator, denominator) = match shift {
        0.. => (value.numerator() * power, value.denominator().clone()),
        _ => (value.numerator().clone(), value.denominator() * power),
    };
    let denominator = IBig::from(denominator);
    (numerator * 2_u8 + &denominator).div_euclid(denominator * 2_u8)
}

/// The finest of `shifts` at which both ends round alike.
fn agreed(figure: &Figure, shifts: impl DoubleEndedIterator<Item = i64>) -> Option<(IBig, i64)> {
    let (low, high) = figure.ends();
    shifts
        .rev()
        .map(|shift| (scaled(low, shift), shift))
        .find(|(digits, shift)| low == high || *digits == scaled(high, *shift))
}

/// The `e` for which `10^e ≤ value < 10^(e+1)`; `value` is above zero.
fn exponent(value: &RBig) -> i64 {
    let bits = value.numerator().bit_len() as f64 - value.denominator().bit_len() as f64;
    let above = (bits * std::f64::consts::LOG10_2) as i64 + 1;
    (above - 4..=above).rev().find(|&exponent| power_of_ten(exponent) <= *value).unwrap_or(above - 4)
}

/// Up to `most` significant digits of a figure above zero, as `1.23`, and their power of ten.
fn significant(figure: &Figure, most: i64) -> Option<(String, i64)> {
    let (low, _) = figure.ends();
    if *low <= RBig::ZERO {
        return None;
    }
    let first = -exponent(low);
    let (digits, shift) = agreed(figure, first..first + most)?;
    let places = digits.to_string().len() as i64 - 1;
    Some((point(&digits, places), places - shift))
}

/// `digits` with a point before the last `places`.
fn point(digits: &IBig, places: i64) -> String {
    let text = digits.to_string();
    let places = places as usize;
    let (sign, text) = text.strip_prefix('-').map_or(("", text.as_str()), |text| ("-", text));
    let padded = format!("{text:0>width$}", width = places + 1);
    let (whole, fraction) = padded.split_at(padded.len() - places);
    format!("{sign}{whole}{}{fraction}", if places == 0 { "" } else { "." })
}

fn trimmed(decimal: &str) -> &str {
    if decimal.contains('.') { decimal.trim_end_matches('0').trim_end_matches('.') } else { decimal }
}

/// For JSON: a reduced fraction, or `~` and a decimal.
pub fn machine(figure: &Figure) -> Option<String> {
    let Figure::Exact(value) = figure else {
        return match significant(figure, 10) {
            Some((digits, exponent)) if exponent < -4 => Some(format!("~{digits}e{exponent}")),
            _ => agreed(figure, 0..=10).map(|(digits, places)| format!("~{}", point(&digits, places))),
        };
    };
    Some(value.to_string())
}

/// The square root of a variance, if it is known to within `tolerance`.
pub fn deviation(variance: &Figure, tolerance: f64) -> Option<f64> {
    let (low, high) = variance.ends();
    let [low, high] = [low, high].map(|end| end.to_f64().value().max(0.0).sqrt());
    (high - low <= tolerance).then_some(low.midpoint(high))
}

impl Locale {
    fn marked(self, plain: &str) -> String {
        self.style().marked(plain)
    }

    pub fn integer(self, number: impl Into<i128>) -> String {
        self.marked(&number.into().to_string())
    }

    pub(super) fn decimal(self, number: f64, places: usize) -> String {
        self.marked(trimmed(&format!("{number:.places$}")))
    }

    /// For a column: with its trailing zeros, and no marks between thousands.
    pub(super) fn fixed(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.style().decimal.to_string())
    }

    /// An estimate, to two significant digits.
    pub(super) fn two_digit_percent(self, chance: f64) -> String {
        let places = (-1.0 - chance.log10().floor()).clamp(0.0, 12.0) as i32;
        let scale = 10_f64.powi(places);
        self.decimal((chance * 100.0 * scale).round() / scale, places as usize) + self.style().percent
    }

    /// A mean, with up to two decimals.
    pub(super) fn figure(self, figure: &Figure) -> String {
        match (figure, agreed(figure, 0..=2)) {
            (Figure::Exact(_), Some((digits, places))) => self.marked(trimmed(&point(&digits, places))),
            (_, Some((digits, places))) => format!("{ABOUT}{}", self.marked(&point(&digits, places))),
            (_, None) => self.span(figure, 0),
        }
    }

    /// The ends of a wide enclosure, rounded outwards.
    fn span(self, figure: &Figure, shift: i64) -> String {
        let (low, high) = figure.ends();
        let [low, high] = [(low * power_of_ten(shift + 2)).floor(), (high * power_of_ten(shift + 2)).ceil()];
        format!("{ABOUT}{}–{}", self.marked(trimmed(&point(&low, 2))), self.marked(trimmed(&point(&high, 2))))
    }

    /// What is possible never shows as 0%, and what is not certain never as 100%.
    pub(super) fn chance(self, chance: &Figure) -> String {
        let (low, high) = chance.ends();
        if high.is_zero() || !scaled(high, 4).is_zero() {
            return self.percent(chance);
        }
        if !low.is_zero() && *low > power_of_ten(-12) {
            let one_in = Figure::Between(RBig::ONE / high, RBig::ONE / low);
            if let Some((count, _)) = agreed(&one_in, 0..=0) {
                let text = t!(self, "one-in", count = self.marked(&count.to_string()));
                return if low == high && low.numerator().is_one() { text } else { format!("{ABOUT}{text}") };
            }
        }
        match significant(chance, 3) {
            Some((digits, exponent)) => {
                format!("{ABOUT}{}\u{a0}×\u{a0}10{}", self.marked(&digits), superscript(exponent))
            }
            None => format!("<\u{a0}10{}", superscript(exponent(high) + 1)),
        }
    }

    /// A chance that is always short enough for a column.
    pub(super) fn percent(self, chance: &Figure) -> String {
        let (low, high) = chance.ends();
        let percent = self.style().percent;
        let certain = IBig::from(10_000);
        if !high.is_zero() && scaled(high, 4).is_zero() {
            return format!("<{}{percent}", self.marked("0.01"));
        }
        if !low.is_one() && scaled(low, 4) == certain {
            return format!(">{}{percent}", self.marked("99.99"));
        }
        let is_extreme = |(digits, shift): &(IBig, i64)| digits.is_zero() || *digits == scaled(&RBig::ONE, *shift);
        match agreed(chance, 2..=4) {
            Some((digits, shift)) if low == high => {
                format!("{}{percent}", self.marked(trimmed(&point(&digits, shift - 2))))
            }
            Some(found) if !is_extreme(&found) => {
                format!("{ABOUT}{}{percent}", self.marked(&point(&found.0, found.1 - 2)))
            }
            _ => format!("{}{percent}", self.span(chance, 2)),
        }
    }

    /// A chance, and its fraction where that is short.
    pub(super) fn chance_with_fraction(self, chance: &Figure) -> String {
        let text = self.chance(chance);
        match chance {
            Figure::Exact(value)
                if !value.is_int() && *value.denominator() <= SHORT_DENOMINATOR.into() && text.ends_with('%') =>
            {
                format!("{text} ({value})")
            }
            _ => text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exact(text: &str) -> Figure {
        Figure::Exact(text.parse().unwrap())
    }

    fn between(low: &str, high: &str) -> Figure {
        Figure::Between(low.parse().unwrap(), high.parse().unwrap())
    }

    #[test]
    fn chances_round_half_up_and_never_to_an_extreme() {
        let tiny = Figure::Exact(power_of_ten(-6_000) * RBig::from(3));
        let cases = [
            (exact("0"), "0%"),
            (exact("1"), "100%"),
            (exact("9/25"), "36%"),
            (exact("1/800"), "0.13%"),
            (exact("1/20000"), "0.01%"),
            (exact("1/1679616"), "1 in 1,679,616"),
            (exact("2/100001"), "≈ 1 in 50,001"),
            (exact("1679615/1679616"), ">99.99%"),
            (tiny, "≈ 3.00 × 10⁻⁶⁰⁰⁰"),
            (between("14285/100000", "14286/100000"), "≈ 14.29%"),
            (between("1421/10000", "1434/10000"), "≈ 14%"),
            (between("1/10000", "4/1000"), "≈ 0.01–0.4%"),
            (between("0", "3/10000000"), "< 10⁻⁶"),
        ];
        for (chance, wanted) in cases {
            assert_eq!(Locale::English.chance(&chance).replace('\u{a0}', " "), wanted);
        }
        assert_eq!(Locale::French.chance_with_fraction(&exact("5/36")), "13,89\u{202f}% (5/36)");
    }

    #[test]
    fn means_and_totals_take_each_languages_marks() {
        assert_eq!(Locale::English.figure(&exact("753/40")), "18.83");
        assert_eq!(Locale::English.figure(&exact("-1/2")), "-0.5");
        assert_eq!(Locale::French.figure(&exact("1000001/2")), "500\u{202f}000,5");
        assert_eq!([0.125, 0.05, 0.001_234].map(|p| Locale::English.two_digit_percent(p)), ["13%", "5%", "0.12%"]);
        assert_eq!(Locale::English.integer(-123_456), "-123,456");
    }

    #[test]
    fn json_marks_what_is_not_exact() {
        assert_eq!(machine(&exact("6/800")).unwrap(), "3/400");
        assert_eq!(machine(&between("647858/100000", "647861/100000")).unwrap(), "~6.4786");
        assert_eq!(machine(&between("1234/1000000000", "12341/10000000000")).unwrap(), "~1.234e-6");
        assert_eq!(machine(&between("1", "9")), None);
    }
}
