//! Makes a sentence to roll out of somebody's message.

use super::holes;
use crate::engine::command::{Command, Names, single_spaced};
use crate::engine::notation::typed::{INPUT_CHARS, WORDS, edge};
use crate::engine::notation::{Span, fold, limits};

/// Discord's longest message.
const MOST_CHARS: usize = 4_000;
/// The most words that dice found in a message may run to, as in `1d20 + 1d4 + 5 with advantage`.
const MOST_WORDS: usize = 12;

impl Command {
    /// The `[[ ]]` parts of `message`, or else the dice found in it, each in `[[ ]]`. The first text has the words around
    /// them, cut to fit a command, and the second has none. `None` if there is nothing to roll.
    pub fn sentences_in(message: &str, names: &Names) -> Option<[String; 2]> {
        let message: String = message.chars().take(MOST_CHARS).collect();
        let marked = if holes::find(&single_spaced(&message)).is_empty() {
            // Each line stands alone, or the bullet of the next would be read as a minus.
            single_spaced(
                &message
                    .lines()
                    .map(|line| with_dice_marked(&single_spaced(line), names))
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        } else {
            single_spaced(&message)
        };
        let holes = holes::find(&marked);
        let rolls: Vec<_> = holes.iter().map(|hole| format!("[[{}]]", hole.of(&marked))).collect();
        let bare = holes.iter().map(|hole| format!("[[{}]]", unlabelled(hole.of(&marked), names)));
        let bare = bare.collect::<Vec<_>>().join(" ");
        // A card would show what a spoiler hides.
        if marked.contains("||") {
            return (!holes.is_empty()).then(|| [bare.clone(), bare]);
        }
        let words = holes::between(&marked, &holes);
        let fits = marked.chars().count() <= INPUT_CHARS;
        let room =
            if fits { INPUT_CHARS } else { INPUT_CHARS.saturating_sub(rolls.join(" ").chars().count()) / words.len() };
        let pieces = words.iter().enumerate().map(|(index, words)| {
            cut(&without_emphasis(words), room, index > 0, index < rolls.len())
                + rolls.get(index).map_or("", String::as_str)
        });
        (!holes.is_empty()).then(|| [pieces.collect(), bare])
    }
}

/// A label is the author's words too.
fn unlabelled(roll: &str, names: &Names) -> String {
    let without_mark = roll.split_once(" #").map_or(roll, |(dice, _)| dice);
    let has_label = |command: &Command| command.parts.iter().any(|part| part.label.is_some());
    match Command::read_with(roll, names) {
        Ok(command) if command.parts.len() == 1 && command.has_oracle() => without_mark.to_owned(),
        Ok(command) if has_label(&command) && !command.has_oracle() => command.usual(),
        _ => roll.to_owned(),
    }
}

/// A card shows words as typed, so their Markdown would stand there as stray marks.
fn without_emphasis(words: &str) -> String {
    words.replace(['*', '`'], "").replace("__", "").replace("~~", "")
}

/// Keeps the words that are next to a roll.
fn cut(words: &str, room: usize, follows_roll: bool, leads_to_roll: bool) -> String {
    let chars: Vec<char> = words.chars().collect();
    if chars.len() <= room {
        return words.to_owned();
    }
    let each = room.saturating_sub(3) / (usize::from(follows_roll) + usize::from(leads_to_roll)).max(1);
    let start: String = chars[..if follows_roll { each } else { 0 }].iter().collect();
    let end: String = chars[chars.len() - if leads_to_roll { each } else { 0 }..].iter().collect();
    let start = start.rsplit_once(' ').map_or("", |(whole_words, _)| whole_words);
    let end = end.split_once(' ').map_or("", |(_, whole_words)| whole_words);
    if room < 3 { " ".to_owned() } else { format!("{start} … {end}") }
}

/// The word after `with`, if it asks for advantage or disadvantage. It goes to the first d20 of its line.
pub(super) fn edge_in(line: &str) -> Option<&str> {
    let words: Vec<_> = line.split(|c: char| !c.is_alphabetic()).collect();
    let asks = |pair: &&[&str]| WORDS.with.contains(&fold(pair[0]).as_str()) && edge(&fold(pair[1])).is_some();
    words.windows(2).find(asks).map(|pair| pair[1])
}

fn with_dice_marked(message: &str, names: &Names) -> String {
    let mut marked = String::new();
    let mut rest = message;
    let mut found = 0;
    let mut edge = edge_in(message);
    // One past the limit is enough for the sentence to be refused.
    while !rest.is_empty() && found <= limits::ROLLS_IN_SENTENCE {
        let word = rest.split_inclusive(' ').next().unwrap_or(rest);
        let opening = word.len() - word.trim_start_matches(|c| "([*_~|`\"'“«".contains(c)).len();
        let Some(dice) = dice_at_start(&rest[opening..], names) else {
            marked.push_str(word);
            rest = &rest[word.len()..];
            continue;
        };
        let roll = dice.of(&rest[opening..]);
        marked.extend([&rest[..opening], "[[", roll]);
        let is_d20 = roll.to_lowercase().contains("d20");
        if let Some(edge) = edge.take_if(|_| is_d20).filter(|_| edge_in(roll).is_none()) {
            marked.extend([" ", edge]);
        }
        marked.push_str("]]");
        rest = &rest[opening + dice.end..];
        found += 1;
    }
    marked + rest
}

/// The longest run of words that is a roll with no label. Dice with a slip in them are found too, and refused later.
fn dice_at_start(text: &str, names: &Names) -> Option<Span> {
    let after_count = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '#');
    let sides = after_count.strip_prefix(['d', 'D'])?;
    let has_sides = sides.starts_with(|c: char| c.is_ascii_digit());
    if !has_sides && !sides.starts_with(['%', 'f', 'F', '{']) {
        return None;
    }
    let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]).take(MOST_WORDS);
    // A `!` may be an explosion, but at the end of a sentence it more likely is not. `[[ ]]` says which.
    let tidy = |end: usize, closers: &str| text[..end].trim_end_matches(|c| closers.contains(c));
    let candidates: Vec<_> =
        ends.flat_map(|end| [tidy(end, ".,;:?…]*_~|`\"'”»)!"), tidy(end, ".,;:?…]*_~|`\"'”»")]).collect();
    let is_roll = |dice: &&&str| {
        let is_bare = |command: Command| matches!(&command.parts[..], [part] if part.label.is_none());
        !dice.contains(';') && Command::read_with(dice, names).is_ok_and(is_bare)
    };
    let longest = candidates.chunks(2).rev().find_map(|pair| pair.iter().find(is_roll));
    let is_surely_dice = has_sides && after_count.len() < text.len();
    let dice = longest.or(candidates.first().filter(|_| is_surely_dice))?;
    // What is added but not understood, as in `1d20 + dex`, must be refused and not left out.
    let is_cut_short = text[dice.len()..].trim_start().starts_with('+');
    let with_term = candidates.iter().find(|more| is_cut_short && more.len() > dice.len() && !more.ends_with('+'));
    Some(Span::all(with_term.unwrap_or(dice)))
}
