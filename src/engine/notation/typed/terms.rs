//! Saved names that stand for a number or a formula within another roll.

use super::cursor::Cursor;
use super::lexer::{Kind, Token};
use super::vocabulary::WORDS;
use crate::engine::notation::{Error, Expr, Span};

/// The names that a text may use. Each method is given all that is left of the roll.
pub trait Scope {
    fn is_empty(&self) -> bool;

    /// Whether the text was stored by the first release, and so must mean what it did there.
    fn is_released(&self) -> bool {
        false
    }

    /// The name that `rest` begins with, and what it is worth. A name that cannot be a term is refused.
    fn term(&mut self, text: &str, rest: Span) -> Result<Option<(Span, Expr)>, Error>;

    /// The name of a number that `rest` begins with. Any other name is passed over.
    fn number(&mut self, text: &str, rest: Span) -> Option<(Span, i64)>;

    /// The name of a rider that `rest` begins with.
    fn rider(&self, text: &str, rest: Span) -> Option<Span>;

    /// The name of a foe that `rest` begins with.
    fn foe(&self, text: &str, rest: Span) -> Option<Span>;
}

pub struct NoNames;

impl Scope for NoNames {
    fn is_empty(&self) -> bool {
        true
    }

    fn term(&mut self, _: &str, _: Span) -> Result<Option<(Span, Expr)>, Error> {
        Ok(None)
    }

    fn number(&mut self, _: &str, _: Span) -> Option<(Span, i64)> {
        None
    }

    fn rider(&self, _: &str, _: Span) -> Option<Span> {
        None
    }

    fn foe(&self, _: &str, _: Span) -> Option<Span> {
        None
    }
}

/// What a name may stand for at some place.
#[derive(Clone, Copy, PartialEq)]
enum Room {
    None,
    Number,
    Term,
}

impl Cursor<'_> {
    /// Makes one token of each name that stands where a value goes. Among plain words, a name stays a word.
    pub fn resolve_terms(&mut self, scope: &mut dyn Scope) -> Result<(), Error> {
        self.resolve_from(Room::None, scope)
    }

    /// As [`resolve_terms`](Self::resolve_terms), where a number may come first, as in `v5 strength+brawl`.
    pub fn resolve(&mut self, scope: &mut dyn Scope) -> Result<(), Error> {
        self.resolve_from(Room::Number, scope)
    }

    fn resolve_from(&mut self, mut room: Room, scope: &mut dyn Scope) -> Result<(), Error> {
        if scope.is_released() {
            self.hide_newer_words();
            return Ok(());
        }
        if scope.is_empty() {
            return Ok(());
        }
        let start = self.at;
        // A hyphen, a bracket or a comma among words is only punctuation.
        let mut in_formula = true;
        let mut depth = 0_usize;
        while !self.is_done() {
            let is_value =
                matches!(self.kind(), Kind::Letter(_)) && (self.die_at(0) || self.resolve_name(room, scope)?);
            let starts_word = matches!(self.kind(), Kind::Letter(_)) && !is_value;
            let is_call = starts_word && self.touching(self.word_length()) == Some(Kind::Symbol('('));
            if starts_word && self.at_gap() && !is_call {
                in_formula = false;
            }
            let opens = room != Room::None || self.at == 0 || (in_formula && !self.at_gap());
            room = match self.kind() {
                Kind::Symbol('+') => Room::Term,
                Kind::Symbol('(' | '{') if opens => {
                    depth += 1;
                    Room::Term
                }
                Kind::Symbol(')' | '}') => {
                    depth = depth.saturating_sub(1);
                    Room::None
                }
                Kind::Symbol(',') if depth > 0 => Room::Term,
                Kind::Symbol('-' | '*' | '/') | Kind::Compare(_) if in_formula => Room::Term,
                Kind::Letter(_) if starts_word && self.at_target_word() => Room::Number,
                _ => Room::None,
            };
            in_formula |= room == Room::Term || is_value || (self.at_gap() && matches!(self.kind(), Kind::Number(_)));
            self.take(if starts_word { self.word_length() } else { 1 });
        }
        self.at = start;
        Ok(())
    }

    /// `vs` is left out, as `vs dex` is a label.
    fn at_target_word(&self) -> bool {
        WORDS.check_kinds.contains(&self.word().as_str())
    }

    fn resolve_name(&mut self, room: Room, scope: &mut dyn Scope) -> Result<bool, Error> {
        let found = match room {
            Room::None => None,
            Room::Number => scope.number(self.text, self.rest()).map(|(name, number)| (name, Kind::Number(number))),
            Room::Term => scope.term(self.text, self.rest())?.map(|(name, expr)| (name, self.token_for(expr))),
        };
        let Some((span, kind)) = found else { return Ok(false) };
        let covered = self.tokens[self.at..].iter().take_while(|token| token.span.start < span.end).count();
        let spaced = self.at_gap();
        self.tokens.splice(self.at..self.at + covered, [Token { kind, span, spaced }]);
        Ok(true)
    }

    fn token_for(&mut self, expr: Expr) -> Kind {
        expr.constant().map(Kind::Number).unwrap_or_else(|| {
            self.terms.push(expr);
            Kind::Term(self.terms.len() - 1)
        })
    }
}
