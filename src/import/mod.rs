//! Readers of the files that people bring. They take bytes or text, and touch no file or socket.

pub mod sheet;
pub mod table;

/// What stands within one block of code, as chat programs copy it, or else all the text. A byte order mark is dropped.
fn without_fence(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let Some(within) = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```")) else { return text };
    // One word after the fence names a language. Anything more is the first line.
    let is_language = |first: &str| first.trim_end().chars().all(|c| c.is_ascii_alphabetic());
    within.split_once('\n').filter(|(first, _)| is_language(first)).map_or(within, |(_, body)| body)
}
