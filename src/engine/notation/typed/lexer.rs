//! Text to tokens, with the look-alikes of phones and other keyboards made plain.

use unicode_normalization::char::is_combining_mark;

use super::thousands;
use crate::engine::notation::fold::{is_invisible, plain};
use crate::engine::notation::{Comparison, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Whether a space, or the start of the text, comes before it.
    pub spaced: bool,
}

impl Token {
    /// What the brackets of a note hold.
    pub fn inside(self, text: &str) -> &str {
        let mut inside = self.span.of(text).chars();
        inside.next();
        inside.next_back();
        inside.as_str().trim()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Saturates, so that a huge number is refused by the limit that it breaks. Only a saved one can be negative.
    Number(i64),
    Decimal,
    /// The name of a saved formula, by its place among the cursor's terms.
    Term(usize),
    /// In lower case. Letters come one by one, as `4dFkh` has no spaces between its words.
    Letter(char),
    Symbol(char),
    Compare(Comparison),
    /// `[fire]`, with its brackets.
    Note,
    /// Discord's markup for a mention or an emoji, which holds digits but is no notation.
    Mention,
    End,
}

/// The tokens of `text` within `span`; the last is always `End`.
pub fn lex(text: &str, span: Span) -> Vec<Token> {
    let glyphs: Vec<(char, Span)> = (span.of(text).char_indices())
        .filter(|&(_, c)| !is_invisible(c))
        .map(|(at, c)| (plain(c), Span::new(span.start + at, span.start + at + c.len_utf8())))
        .collect();
    let chars: Vec<char> = glyphs.iter().map(|glyph| glyph.0).collect();
    let mut tokens = Vec::with_capacity(chars.len() + 1);
    let mut at = 0;
    let mut spaced = true;
    while let Some(c) = chars.get(at) {
        if c.is_whitespace() {
            at += 1;
            spaced = true;
            continue;
        }
        let (kind, length) = match chars[at..] {
            // A Japanese keyboard's minus key types the mark of a long vowel, which in a word is a letter.
            ['ー' | 'ｰ', '0'..='9' | 'd' | 'D' | ' ', ..] if at > 0 && chars[at - 1].is_ascii() => {
                (Kind::Symbol('-'), 1)
            }
            _ => next_token(&chars[at..]),
        };
        tokens.push(Token { kind, span: glyphs[at].1.to(glyphs[at + length - 1].1), spaced });
        at += length;
        spaced = false;
    }
    thousands::join(text, &mut tokens);
    let end = tokens.last().map_or(span.start, |token| token.span.end);
    tokens.push(Token { kind: Kind::End, span: Span::new(end, end), spaced: true });
    tokens
}

fn next_token(chars: &[char]) -> (Kind, usize) {
    let digits = |from: usize| chars[from..].iter().take_while(|c| c.is_ascii_digit()).count();
    let closed_by = |closer: char| chars.iter().position(|&c| c == closer).map(|at| at + 1);
    match *chars {
        ['0'..='9', ..] => match chars[digits(0)..] {
            ['.', '0'..='9', ..] => (Kind::Decimal, digits(0) + 1 + digits(digits(0) + 1)),
            _ => (Kind::Number(value(&chars[..digits(0)])), digits(0)),
        },
        ['.', '0'..='9', ..] => (Kind::Decimal, 1 + digits(1)),
        ['[', '[', ..] => (Kind::Symbol('('), 2),
        [']', ']', ..] => (Kind::Symbol(')'), 2),
        ['[', ..] => closed_by(']').map_or((Kind::Symbol('['), 1), |length| (Kind::Note, length)),
        ['<', '@' | '#' | ':', ..] | ['<', 'a', ':', ..] => match closed_by('>') {
            Some(length) if !chars[..length].contains(&' ') => (Kind::Mention, length),
            _ => (Kind::Compare(Comparison::Less), 1),
        },
        ['/', '/', ..] => (Kind::Symbol('/'), 2),
        ['<', '=', ..] | ['=', '<', ..] => (Kind::Compare(Comparison::AtMost), 2),
        ['>', '=', ..] | ['=', '>', ..] => (Kind::Compare(Comparison::AtLeast), 2),
        ['=', '=', ..] => (Kind::Compare(Comparison::Equal), 2),
        ['≤' | '⩽' | '≦', ..] => (Kind::Compare(Comparison::AtMost), 1),
        ['≥' | '⩾' | '≧', ..] => (Kind::Compare(Comparison::AtLeast), 1),
        ['<', ..] => (Kind::Compare(Comparison::Less), 1),
        ['>', ..] => (Kind::Compare(Comparison::Greater), 1),
        ['=', ..] => (Kind::Compare(Comparison::Equal), 1),
        [c, ..] if c.is_alphabetic() || is_combining_mark(c) => (Kind::Letter(c.to_lowercase().next().unwrap_or(c)), 1),
        [c, ..] => (Kind::Symbol(c), 1),
        [] => (Kind::End, 0),
    }
}

fn value(digits: &[char]) -> i64 {
    let digits = digits.iter().filter_map(|c| c.to_digit(10));
    digits.fold(0, |value: i64, digit| value.saturating_mul(10).saturating_add(i64::from(digit)))
}
