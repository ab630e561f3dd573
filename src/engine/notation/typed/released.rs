//! Text that the first release stored. Words that have gained a meaning since are still only its label.

use super::cursor::Cursor;
use super::lexer::{Kind, Token};

/// Every word of two letters or more that the first release acted on after the start of a roll. Never change it.
const WORDS: &str = "advantage adv avantage disadvantage dis disadv disad dadv desavantage desav with at an any avec de \
    vs dc dd ac ca keep drop the highest high best lowest low worst abs floor ceil round \
    min max mi ma kh kl km dl pl dh ph ds df cs ro rr ir ie xo sd \
    ability again bonus boost challenge difficulty hunger malus penalty proficiency rote setback soif stress";

impl Cursor<'_> {
    /// Whether the text was stored by the first release, and so must be read with no new question.
    pub fn is_released(&self) -> bool {
        self.is_released
    }

    /// Makes each other word one token, which no reader takes for notation.
    pub(super) fn hide_newer_words(&mut self) {
        self.is_released = true;
        let start = self.at;
        while !self.is_done() {
            let length = self.word_length();
            let starts_word = self.at_gap() || matches!(self.last().kind, Kind::Symbol('(' | ',' | '/' | ':' | '\''));
            let word = self.word();
            if length > 1 && starts_word && !self.at_letters("df") && !WORDS.split(' ').any(|known| known == word) {
                let token = Token { kind: Kind::Mention, span: self.span_of(length), spaced: self.at_gap() };
                self.tokens.splice(self.at..self.at + length, [token]);
            }
            self.take(self.word_length().max(1));
        }
        self.at = start;
    }
}
