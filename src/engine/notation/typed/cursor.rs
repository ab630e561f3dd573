//! A position among tokens, with the small readers that every parser shares.

use super::lexer::{Kind, Token, lex};
use super::vocabulary::{FUNCTIONS, spelled_number};
use crate::engine::notation::{Error, ErrorKind, Expr, Pattern, Span, fold, limits};

pub(super) const DIE_LETTERS: [char; 4] = ['d', 'w', 'к', 'д'];

#[derive(Debug)]
pub struct Cursor<'t> {
    pub(super) text: &'t str,
    pub(super) tokens: Vec<Token>,
    pub(super) at: usize,
    pub(super) terms: Vec<Expr>,
    pub(super) is_released: bool,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str, span: Span) -> Self {
        Self { text, tokens: lex(text, span), at: 0, terms: Vec::new(), is_released: false }
    }

    /// A cursor over `body` that has already read `name`, with which `body` begins.
    pub fn after(text: &'t str, name: Span, body: Span) -> Self {
        let mut tokens = lex(text, name);
        tokens.pop();
        let at = tokens.len();
        let mut rest = lex(text, Span::new(name.end, body.end));
        rest[0].spaced = rest[0].kind == Kind::End || rest[0].span.start > name.end;
        tokens.extend(rest);
        Self { text, tokens, at, terms: Vec::new(), is_released: false }
    }

    /// A cursor over what has been read from the token `start` on.
    pub(super) fn since(&self, start: usize) -> Self {
        let end = self.last().span.end;
        let mut tokens = self.tokens[start..self.at].to_vec();
        tokens.push(Token { kind: Kind::End, span: Span::new(end, end), spaced: true });
        Self { text: self.text, tokens, at: 0, terms: self.terms.clone(), is_released: self.is_released }
    }

    pub(super) fn peek(&self, ahead: usize) -> Token {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    pub(super) fn kind(&self) -> Kind {
        self.peek(0).kind
    }

    /// The kind of a coming token, if no space comes before it.
    pub(super) fn touching(&self, ahead: usize) -> Option<Kind> {
        Some(self.peek(ahead)).filter(|token| !token.spaced).map(|token| token.kind)
    }

    /// Moves past `count` tokens, and returns their span.
    pub fn take(&mut self, count: usize) -> Span {
        let span = self.span_of(count);
        self.at = (self.at + count).min(self.tokens.len() - 1);
        span
    }

    pub(super) fn span_of(&self, count: usize) -> Span {
        self.peek(0).span.to(self.peek(count.saturating_sub(1)).span)
    }

    /// The token just read.
    pub(super) fn last(&self) -> Token {
        self.tokens[self.at.saturating_sub(1)]
    }

    /// Where the token just read ends.
    pub fn read_end(&self) -> usize {
        self.last().span.end
    }

    /// Reads a number such as `three`.
    pub fn spelled_number(&mut self) -> Option<i64> {
        spelled_number(&self.word()).inspect(|_| _ = self.take_word())
    }

    pub fn is_done(&self) -> bool {
        self.kind() == Kind::End
    }

    /// All that is not yet read.
    pub fn rest(&self) -> Span {
        self.span_of(self.tokens.len())
    }

    /// Whether a space, or either end of the text, comes next.
    pub fn at_gap(&self) -> bool {
        self.peek(0).spaced
    }

    /// The coming tokens, up to the next space.
    pub fn chunk(&self) -> Span {
        self.span_of(1 + (1..).take_while(|&ahead| self.touching(ahead).is_some()).count())
    }

    /// Runs `read`, and moves back to where it began if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// Runs `read`, and moves back to where it began.
    pub fn peeking<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.at;
        let found = read(self);
        self.at = start;
        found
    }

    pub fn eat(&mut self, symbol: char) -> bool {
        let found = self.kind() == Kind::Symbol(symbol);
        self.at += usize::from(found);
        found
    }

    /// How many letters run together from here.
    pub(super) fn word_length(&self) -> usize {
        let is_letter = |ahead: usize| matches!(self.peek(ahead).kind, Kind::Letter(_));
        (0..).take_while(|&ahead| is_letter(ahead) && (ahead == 0 || !self.peek(ahead).spaced)).count()
    }

    /// The letters that run together from here, in lower case and without accents.
    pub fn word(&self) -> String {
        match self.word_length() {
            0 => String::new(),
            length => fold(self.span_of(length).of(self.text)),
        }
    }

    pub(super) fn take_word(&mut self) -> Span {
        self.take(self.word_length())
    }

    /// Reads the next word if it is, as a whole, one of `words`.
    pub fn eat_word(&mut self, words: &[&str]) -> bool {
        let found = self.word_length() > 0 && words.contains(&self.word().as_str());
        if found {
            self.take_word();
        }
        found
    }

    /// Reads the words of `phrase`, which may be joined by hyphens, underscores or apostrophes.
    pub fn eat_words(&mut self, phrase: &str) -> bool {
        let eat = |cursor: &mut Self, (index, word): (usize, &str)| {
            _ = index > 0 && (cursor.eat('-') || cursor.eat('_') || cursor.eat('\''));
            cursor.eat_word(&[word])
        };
        self.attempt(|cursor| phrase.split(' ').enumerate().all(|word| eat(cursor, word)).then_some(())).is_some()
    }

    /// Reads the longest phrase of `lists` that comes next.
    pub(super) fn eat_phrase(&mut self, lists: &[&[&str]]) -> bool {
        let first = self.word();
        let Some(letter) = first.as_bytes().first() else { return false };
        // The lists are long, and one byte rules out most of their phrases.
        let may_fit = |phrase: &&&str| phrase.as_bytes().first() == Some(letter) && phrase.starts_with(&first);
        let phrases = lists.iter().copied().flatten().filter(may_fit);
        let end = |phrase: &&str| self.peeking(|cursor| cursor.eat_words(phrase).then_some(cursor.at));
        phrases.filter_map(end).max().map(|end| self.at = end).is_some()
    }

    /// Whether these letters come next, perhaps as the start of a longer word.
    pub(super) fn at_letters(&self, letters: &str) -> bool {
        letters.chars().enumerate().all(|(ahead, letter)| {
            let token = self.peek(ahead);
            token.kind == Kind::Letter(letter) && (ahead == 0 || !token.spaced)
        })
    }

    /// Reads a number with no sign.
    pub fn number(&mut self) -> Option<i64> {
        let Kind::Number(number) = self.kind() else { return None };
        self.at += 1;
        Some(number)
    }

    /// Reads a number with an optional sign, or refuses with `missing`.
    pub(super) fn signed_number(&mut self, missing: Error) -> Result<i64, Error> {
        let sign = if self.eat('-') { -1 } else { 1 };
        if sign > 0 {
            self.eat('+');
        }
        let span = self.peek(0).span;
        match self.kind() {
            Kind::Number(number) if number > limits::VALUE => Err(ErrorKind::TooLarge.at(span)),
            Kind::Decimal => Err(ErrorKind::Decimal.at(span)),
            _ => self.number().or_else(|| self.bracketed_number()).map(|number| sign * number).ok_or(missing),
        }
    }

    /// Whether a die letter and its sides come `ahead` tokens from here.
    pub(super) fn die_at(&self, ahead: usize) -> bool {
        let Kind::Letter(letter) = self.peek(ahead).kind else { return false };
        let ends_word = |ahead| !matches!(self.touching(ahead), Some(Kind::Letter(_)));
        DIE_LETTERS.contains(&letter)
            && match self.peek(ahead + 1).kind {
                Kind::Number(_) | Kind::Symbol('%' | '{' | '(') => true,
                Kind::Letter('f') => letter == 'd' && ends_word(ahead + 2),
                _ => false,
            }
    }

    /// Whether a function and its bracket come `ahead` tokens from here.
    pub(super) fn call_at(&self, ahead: usize) -> bool {
        let letters = (ahead..).map(|ahead| self.peek(ahead)).enumerate();
        let name: String = letters
            .map_while(|(index, token)| match token.kind {
                Kind::Letter(letter) if index == 0 || !token.spaced => Some(letter),
                _ => None,
            })
            .collect();
        let is_known = FUNCTIONS.contains(&name.as_str()) || Pattern::named(&name).is_some();
        is_known && self.touching(ahead + name.len()) == Some(Kind::Symbol('('))
    }

    /// Whether this is the `#` of `{6#4d6}`, which starts no label.
    pub(super) fn at_repeat_in_group(&self) -> bool {
        let [earlier @ .., count] = &self.tokens[..self.at] else { return false };
        let count_of = |symbol| earlier.iter().filter(|token| token.kind == Kind::Symbol(symbol)).count();
        self.kind() == Kind::Symbol('#')
            && matches!(count.kind, Kind::Number(_))
            && earlier.last().is_some_and(|token| matches!(token.kind, Kind::Symbol('{' | ',')))
            && count_of('{') > count_of('}')
    }

    /// Whether the number `ahead` tokens from here is part of a word, as in `2nd` or `2e`.
    pub(super) fn is_ordinal(&self, ahead: usize) -> bool {
        let is_letter = |ahead| matches!(self.touching(ahead), Some(Kind::Letter(_)));
        is_letter(ahead + 1) && (is_letter(ahead + 2) || self.touching(ahead + 1) == Some(Kind::Letter('e')))
    }

    /// What the brackets of the coming note hold.
    pub(super) fn note(&self) -> &'t str {
        self.peek(0).inside(self.text)
    }

    pub(super) fn notation_in_note(&self) -> Error {
        let span = self.peek(0).span;
        let gap = if self.at_gap() { "" } else { " " };
        ErrorKind::NotNotation.at(span).or_try(self.text, span, &format!("{gap}{}", self.note()))
    }

    /// Refuses the coming `—`, which a phone makes of two hyphens.
    pub(super) fn long_dash(&self) -> Error {
        let span = self.peek(0).span;
        ErrorKind::LongDash.at(span).or_try(self.text, span, "-").or_try(self.text, span, "+")
    }

    /// Reads the `d4` of `+1d4`, and returns its sides.
    pub fn plain_die(&mut self) -> Option<i64> {
        let Some(Kind::Number(sides)) = self.touching(1).filter(|_| self.die_at(0)) else { return None };
        self.take(2);
        Some(sides)
    }

    /// Whether dice begin here, with or without their count.
    pub(super) fn at_dice(&self) -> bool {
        self.die_at(usize::from(matches!(self.kind(), Kind::Number(_))))
    }
}
