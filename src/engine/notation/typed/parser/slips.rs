//! The refusals of a word or a decimal that stands where a value should, with their fixes.

use super::Parser;
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::typed::{Cursor, phrases, vocabulary};
use crate::engine::notation::{Error, ErrorKind, Span, fold};

impl Parser<'_, '_> {
    pub(super) fn unknown_word(&mut self) -> Error {
        let text = self.cursor.text;
        let rest = self.cursor.rest();
        let span = self.cursor.span_of(self.cursor.word_length());
        let error = ErrorKind::UnknownWord.at(span);
        if let Some(meant) = vocabulary::nearly_edge(&self.cursor.word()) {
            return ErrorKind::MisspeltAdvantage.at(span).or_try(text, span, meant);
        }
        if span.start != self.level.start {
            let operator = self.cursor.last();
            return match (operator.kind, self.cursor.word().as_str()) {
                (Kind::Symbol('-'), end @ ("l" | "h" | "lowest" | "highest")) => {
                    error.or_try(text, operator.span.to(span), &format!("d{}1", &end[..1]))
                }
                (_, word) if vocabulary::is_keyword(word) => error.or_try(text, operator.span, ""),
                _ => error.or_try(text, operator.span, "#"),
            };
        }
        // A label before the dice: move it after them.
        let at_dice = |cursor: &mut Cursor| cursor.at_dice() || phrases::spelled_count(cursor).is_some();
        while !(self.cursor.is_done() || self.cursor.at_gap() && self.cursor.peeking(at_dice)) {
            self.cursor.take(1);
        }
        let dice = self.cursor.rest();
        let label = Span::new(rest.start, dice.start).of(text).trim_end_matches([' ', ':', ',']);
        if self.cursor.is_done() { error } else { error.or_try(text, rest, &format!("{} {label}", dice.of(text))) }
    }

    /// Suggests `*3/2` for `*1.5`.
    pub fn decimal(&self) -> Error {
        let text = self.cursor.text;
        let span = self.cursor.peek(0).span;
        let error = ErrorKind::Decimal.at(span);
        let typed = fold(span.of(text));
        let Some((whole, fraction)) = typed.split_once('.').filter(|(_, fraction)| fraction.len() <= 6) else {
            return error;
        };
        // Much of Europe writes a thousand as `1.000`.
        if fraction == "000" {
            return error.or_try(text, span, &typed.replace('.', ""));
        }
        let Ok(numerator) = format!("{whole}{fraction}").parse::<u64>() else { return error };
        let denominator = 10_u64.pow(fraction.len() as u32);
        let common = [2, 5].into_iter().fold(1, |mut common, prime| {
            while numerator.is_multiple_of(common * prime) && denominator.is_multiple_of(common * prime) {
                common *= prime;
            }
            common
        });
        let numerator = numerator / common;
        let denominator = denominator / common;
        let operator = self.cursor.last();
        match operator.kind {
            Kind::Symbol('*') => error.or_try(text, span, &format!("{numerator}/{denominator}")),
            Kind::Symbol('/') => error.or_try(text, operator.span.to(span), &format!("*{denominator}/{numerator}")),
            _ => error,
        }
    }
}
