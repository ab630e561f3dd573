//! Joins the digits of `1,000`, `1 000` and `1'000` into one number.

use super::lexer::{Kind, Token};
use crate::engine::notation::Span;

/// A comma also parts the items of a list, and a space a repeat from its dice, so only a sure case is joined.
pub fn join(text: &str, tokens: &mut Vec<Token>) {
    let mut at = 0;
    // For each open bracket, whether it may hold a list.
    let mut lists = Vec::new();
    while let Some(&token) = tokens.get(at) {
        let before = at.checked_sub(1).map(|before| tokens[before].kind);
        match token.kind {
            Kind::Symbol('{') => lists.push(true),
            Kind::Symbol('(') => lists.push(!token.spaced && matches!(before, Some(Kind::Letter(_)))),
            Kind::Symbol(')' | '}') => _ = lists.pop(),
            Kind::Number(mut number) if token.span.of(text).chars().count() <= 3 => {
                let is_factor = matches!(before, Some(Kind::Symbol('*') | Kind::Letter('x')));
                let is_amount =
                    is_factor || (lists.is_empty() && (token.spaced || !matches!(before, Some(Kind::Letter(_)))));
                while let Some(group) = group(text, &tokens[at..]).filter(|group| match group.separator {
                    "," if lists.last() == Some(&true) => is_factor && group.digits == 0,
                    " " => group.digits == 0,
                    _ => is_amount || group.digits == 0,
                }) {
                    number = number.saturating_mul(1_000).saturating_add(group.digits);
                    let span = token.span.to(tokens[at + group.tokens].span);
                    tokens.splice(at..=at + group.tokens, [Token { kind: Kind::Number(number), span, ..token }]);
                }
            }
            _ => {}
        }
        at += 1;
    }
}

struct Group<'t> {
    separator: &'t str,
    digits: i64,
    /// How many it takes, with its separator.
    tokens: usize,
}

/// The three digits that may carry on the number with which `tokens` begin.
fn group<'t>(text: &'t str, tokens: &[Token]) -> Option<Group<'t>> {
    let taken = if matches!(tokens.get(1)?.kind, Kind::Symbol(',' | '\'')) { 2 } else { 1 };
    let &Token { kind: Kind::Number(digits), span, .. } = tokens.get(taken)? else { return None };
    let separator = Span::new(tokens[0].span.end, span.start).of(text);
    let is_separator = [",", "'", "’", " ", "\u{a0}", "\u{2009}", "\u{202f}"].contains(&separator);
    let counts_dice = tokens.get(taken + 1).is_some_and(|next| !next.spaced && next.kind == Kind::Letter('d'));
    let is_group = span.of(text).chars().count() == 3 && (digits == 0 || !counts_dice);
    (is_separator && is_group).then_some(Group { separator, digits, tokens: taken })
}
