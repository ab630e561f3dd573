//! Leads someone who typed a game's title, such as `vampire 7`, to its name.

use crate::engine::games::{Shelf, catalog};
use crate::engine::notation::typed::start_of_roll;
use crate::engine::notation::{Error, Span, fold};

/// Fewer letters begin too many titles.
const SHORTEST: usize = 4;
const SHORTEST_WITH_A_SLIP: usize = 6;
const MOST_WORDS: usize = 6;
const MOST_GAMES: usize = 2;

/// Adds fixes to the refusal of an unknown word. The caller keeps those that work.
pub fn suggest(error: Error, text: &str, added: &Shelf) -> Error {
    let start = error.span.start;
    suggest_from(error, text, start, 1, added)
}

/// The `mork` of `mork borg +1` is a name already, so there it is the rest of the title that gets refused.
pub fn suggest_whole(mut error: Error, text: &str, added: &Shelf) -> Error {
    let start = start_of_roll(text, error.span.start);
    let others = std::mem::take(&mut error.fixes);
    error = suggest_from(error, text, start, 2, added);
    // They would make a label of the rest of a title.
    if error.fixes.is_empty() {
        error.fixes = others;
    }
    error
}

fn suggest_from(mut error: Error, text: &str, start: usize, least_words: usize, added: &Shelf) -> Error {
    let rest = Span::new(start, text.len()).of(text);
    let words = &rest[..rest.find(|c: char| !c.is_alphabetic() && !" :&'’".contains(c)).unwrap_or(rest.len())];
    let ends = words.match_indices(' ').map(|(at, _)| at).chain([words.len()]).take(MOST_WORDS);
    for end in ends.collect::<Vec<_>>().into_iter().rev() {
        let title = words[..end].trim_end();
        let wanted = fold(title);
        if wanted.chars().count() < SHORTEST || wanted.split(' ').count() < least_words {
            break;
        }
        let mut games = catalog::search(&wanted, added);
        if games.is_empty() && wanted.len() >= SHORTEST_WITH_A_SLIP {
            let is_near =
                |(_, title): (&str, &str)| fold(title).split(' ').any(|word| strsim::osa_distance(word, &wanted) == 1);
            games = catalog::search("", added);
            games.retain(|game| game.about.title.versions().any(is_near));
        }
        games.truncate(MOST_GAMES);
        let gap = if rest[title.len()..].starts_with(' ') { "" } else { " " };
        for game in &games {
            error = error.or_try(text, Span::new(start, start + title.len()), &format!("{}{gap}", game.about.key));
        }
        // An example would roll its own numbers in place of those that were typed.
        for example in games.iter().map(|game| &game.about.examples[0]).filter(|_| !text.contains(char::is_numeric)) {
            if !error.fixes.contains(example) {
                error.fixes.push(example.clone());
            }
        }
        if !games.is_empty() {
            break;
        }
    }
    error
}
