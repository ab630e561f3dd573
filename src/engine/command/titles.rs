//! Leads someone who typed a game's title, such as `vampire 7`, to its name.

use crate::engine::games::{Shelf, catalog};
use crate::engine::notation::{Error, Span, fold};

/// Fewer letters begin too many titles.
const SHORTEST: usize = 4;
const MOST_WORDS: usize = 6;
const MOST_GAMES: usize = 2;

/// Adds fixes to the refusal of an unknown word. The caller keeps those that work.
pub fn suggest(mut error: Error, text: &str, added: &Shelf) -> Error {
    let start = error.span.start;
    let rest = Span::new(start, text.len()).of(text);
    let words = &rest[..rest.find(|c: char| !c.is_alphabetic() && !" :&'’".contains(c)).unwrap_or(rest.len())];
    let ends = words.match_indices(' ').map(|(at, _)| at).chain([words.len()]).take(MOST_WORDS);
    for end in ends.collect::<Vec<_>>().into_iter().rev() {
        let title = words[..end].trim_end();
        let wanted = fold(title);
        if wanted.chars().count() < SHORTEST {
            break;
        }
        let games: Vec<_> = catalog::search(&wanted, added).into_iter().take(MOST_GAMES).collect();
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
