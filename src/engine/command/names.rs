//! The names that a command may use, beside those of the built-in games.

use std::sync::Arc;

use unicode_normalization::char::is_combining_mark;

use super::Foe;
use super::oracle::Heading;
use crate::engine::games::Definition;
use crate::engine::notation::fold;

/// The most that a name may hold.
pub const NAME_CHARS: usize = 40;

/// The scope against which a command is read.
#[derive(Clone, Debug, Default)]
pub struct Names<'s> {
    /// Where two have the same key, the first wins.
    pub macros: Vec<Saved<'s>>,
    /// They come after the macros. Where two have the same key, the first wins.
    pub tables: &'s [Heading],
    /// The games that were added. They come after the tables, and before the built-in games.
    pub games: &'s [Arc<Definition>],
    /// Those whom an attack may be aimed at.
    pub foes: &'s [Foe],
}

#[derive(Clone, Copy, Debug)]
pub struct Saved<'s> {
    pub name: &'s str,
    pub key: &'s str,
    /// As it was typed.
    pub text: &'s str,
    /// It was saved by the first release, and is read with the words of that.
    pub is_released: bool,
}

/// A name as it is matched.
pub fn key(name: &str) -> String {
    single_spaced(&fold(name))
}

/// On one line, with one space between words and none at the ends.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// At most `most` characters, in whole words if it can be.
pub fn cut_name(name: &str, most: usize) -> String {
    let Some((end, next)) = name.char_indices().nth(most) else { return name.to_owned() };
    let end = if next == ' ' { end } else { name[..end].rfind(' ').unwrap_or(end) };
    name[..end].to_owned()
}

impl<'s> Names<'s> {
    /// The macro with the longest name that `text` begins with, and how many bytes of `text` that name takes.
    pub(super) fn at_start_of(&self, text: &str) -> Option<(Saved<'s>, usize)> {
        longest_at_start(text, &self.macros, |saved| saved.key).map(|(&saved, length)| (saved, length))
    }

    /// As [`at_start_of`](Self::at_start_of), for a foe.
    pub(super) fn foe_at_start_of(&self, text: &str) -> Option<(&'s Foe, usize)> {
        longest_at_start(text, self.foes, |foe| &foe.key)
    }
}

fn longest_at_start<'n, N>(text: &str, named: &'n [N], key_of: fn(&N) -> &str) -> Option<(&'n N, usize)> {
    if named.is_empty() {
        return None;
    }
    let joins_word = |c: char| c.is_alphanumeric() || c == '_' || is_combining_mark(c);
    // Extra spaces and separate accents make a typed name longer than the saved one.
    let reach = text.char_indices().chain([(text.len(), ' ')]).take(2 * NAME_CHARS);
    let found = reach.filter(|&(_, c)| !joins_word(c)).filter_map(|(end, _)| {
        let key = key(&text[..end]);
        named.iter().find(|one| key_of(one) == key).map(|one| (one, end))
    });
    found.reduce(|shorter, longer| if key_of(longer.0).len() > key_of(shorter.0).len() { longer } else { shorter })
}
