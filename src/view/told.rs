//! What a roll says in words: its sentence, its rows, its faces or its cards, with each result in place.

use super::markup::{length, one_line, shorten};
use super::text::{bold, emoji, typed};
use super::{Locale, Text, roll, t};
use crate::app::Roll;
use crate::engine::command::oracle::{Answer, Piece, Source};

/// Stretches of a user's words, each with whether it is a result.
#[derive(Clone, Debug, Default)]
pub struct Told(Vec<(String, bool)>);

impl Told {
    fn words(&mut self, words: &str) {
        self.0.push((words.to_owned(), false));
    }

    fn result(&mut self, inner: Self) {
        self.0.extend(inner.0.into_iter().map(|(words, _)| (words, true)));
    }

    fn of(words: String) -> Self {
        Self(vec![(words, false)])
    }

    fn joined(all: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut whole = Self::default();
        for (index, told) in all.into_iter().enumerate() {
            whole.words(if index > 0 { separator } else { "" });
            whole.0.extend(told.0);
        }
        whole
    }

    pub fn plain(&self) -> String {
        one_line(&self.0.iter().map(|(words, _)| words.as_str()).collect::<String>()).trim().to_owned()
    }

    /// About `most` long, with its results in bold. Words give way before results do.
    pub fn text(&self, most: usize) -> Text {
        let stretches = self.0.chunk_by(|first, second| first.1 == second.1);
        let stretches: Vec<(String, bool)> =
            stretches.map(|same| (same.iter().map(|(words, _)| words.as_str()).collect(), same[0].1)).collect();
        let fits = stretches.iter().map(|(words, _)| length(words)).sum::<usize>() <= most;
        let each = if fits { most } else { (most / stretches.len()).max(SHORTEST_STRETCH) };
        let mut text = Text::default();
        let mut room = most;
        for (words, is_result) in &stretches {
            let words = shorten(words, each.min(room).max(1));
            room = room.saturating_sub(length(&words));
            text.push(if *is_result { bold(with_emoji(words.trim())) } else { with_emoji(&words) });
            if room == 0 && !fits {
                break;
            }
        }
        text
    }

    /// All of it in bold.
    pub fn strong(&self, most: usize) -> Text {
        bold(with_emoji(&shorten(&self.plain(), most)))
    }
}

const SHORTEST_STRETCH: usize = 12;

/// A user's words, in which a server's own emoji, such as `<:sword:123>`, still shows as one.
pub fn with_emoji(words: &str) -> Text {
    let is_emoji = |tag: &str| match tag.split(':').collect::<Vec<_>>()[..] {
        ["" | "a", name, id] => {
            let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            is_name && id.bytes().all(|byte| byte.is_ascii_digit()) && id.parse::<u64>().is_ok()
        }
        _ => false,
    };
    let mut text = Text::default();
    let mut done = 0;
    for (start, _) in words.match_indices('<') {
        if let Some((tag, _)) = words[start + 1..].split_once('>').filter(|(tag, _)| is_emoji(tag)) {
            text.push(typed(&words[done..start]));
            done = start + tag.len() + 2;
            text.push(emoji(&words[start..done]));
        }
    }
    text.push(typed(&words[done..]));
    text
}

/// The sentence, or else what each of the command's own parts came to.
pub fn whole(locale: Locale, roll: &Roll) -> Told {
    let own = || roll.command.parts.iter().enumerate().filter(|(_, part)| !part.is_nested());
    if !roll.command.is_sentence() {
        return Told::joined(own().map(|(place, _)| of_part(locale, roll, place)), " · ");
    }
    let mut told = Told::default();
    for (place, part) in own() {
        told.words(part.around.as_ref().map_or(" · ", |around| &around.before));
        told.result(of_part(locale, roll, place));
        told.words(part.around.as_ref().map_or("", |around| &around.after));
    }
    told
}

/// Word dice are tallied, and other results are listed.
pub fn of_part(locale: Locale, roll: &Roll, place: usize) -> Told {
    let each = (0..roll.throws[place].len()).map(|index| of_throw(locale, roll, place, index));
    if !roll.command.parts[place].has_word_faces() {
        return Told::joined(each, ", ");
    }
    let counted = |(face, n): (String, usize)| Told::of(if n > 1 { format!("{face}\u{a0}×{n}") } else { face });
    match roll.throws[place].len() {
        1 => Told::joined(each, ""),
        _ => Told::joined(tally(each.map(|told| told.plain())).into_iter().map(counted), ", "),
    }
}

/// Each text with its count, the most frequent first.
pub fn tally(texts: impl Iterator<Item = String>) -> Vec<(String, usize)> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for text in texts {
        match counts.iter_mut().find(|(known, _)| *known == text) {
            Some((_, count)) => *count += 1,
            None => counts.push((text, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

/// The rows that a throw brought up. `None` if it is not of a table, a word die or a deck.
pub fn answers(roll: &Roll, place: usize, index: usize) -> Option<&[Answer]> {
    roll.command.parts[place].oracle.as_ref()?.answers.get(index).map(Vec::as_slice)
}

pub fn of_throw(locale: Locale, roll: &Roll, place: usize, index: usize) -> Told {
    let throw = &roll.throws[place][index];
    match answers(roll, place, index) {
        None => Told::of(roll::in_sentence(locale, &roll.command.parts[place].recipe, throw)),
        Some([]) => Told::of(t!(locale, "told-no-row", total = throw.total)),
        Some(answers) => Told::joined(answers.iter().map(|answer| of_answer(locale, roll, place, answer)), " + "),
    }
}

pub fn of_answer(locale: Locale, roll: &Roll, place: usize, answer: &Answer) -> Told {
    let is_stock =
        matches!(roll.command.parts[place].source(), Some(Source::Coin | Source::Deck { is_stock: true, .. }));
    let mut told = Told::default();
    for piece in &answer.pieces {
        match piece {
            Piece::Words(key) if is_stock => told.words(&stock(locale, key)),
            Piece::Words(words) => told.words(words),
            Piece::Part(inner) => told.result(of_part(locale, roll, *inner)),
            Piece::Unrolled { unrolled } => told.words(&format!("[[{unrolled}]]")),
        }
    }
    told
}

/// The name of a coin's face, or of a card of a built-in deck.
pub fn stock(locale: Locale, key: &str) -> String {
    let name = |key: &str| locale.find(&format!("face.{key}"), []).unwrap_or_else(|| key.to_owned());
    let Some((rank, suit)) = key.split_once(' ') else { return name(key) };
    locale.find(&format!("suit.{suit}"), [("rank", name(rank).into())]).unwrap_or_else(|| key.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_servers_emoji_is_left_live() {
        let text = with_emoji("<:axe_2:12> <@12> <a:b:3> <:a b:1> <t:1:1> <<:c:4>");
        assert_eq!(text.markdown(), r"<:axe_2:12> \<\@12\> <a:b:3> \<:a b:1\> \<t:1:1\> \<<:c:4>");
    }

    #[test]
    fn a_long_sentence_keeps_its_results() {
        let told =
            Told(vec![("a".repeat(500), false), ("17".into(), true), ("b".repeat(500), false), ("4".into(), true)]);
        let text = told.text(100).markdown();
        assert!(text.contains("**17**") && text.ends_with("**4**") && length(&text) < 110, "{text}");
    }
}
