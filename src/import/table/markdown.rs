//! Markdown within a line. Blocks are found by `document`, which forgives more than CommonMark does.

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::html;
use super::model::{MOST_ROW_CHARS, tidy};

pub fn plain(text: &str) -> String {
    with_links(text, |_| None)
}

/// The words of `text`. A link becomes what `replace` gives for its address, or else its label.
pub fn with_links(text: &str, mut replace: impl FnMut(&str) -> Option<String>) -> String {
    // A text this long is refused as a row, and is not worth the parser's memory.
    if !text.contains(['*', '_', '`', '[', '<', '&', '\\']) || text.len() > 16 * MOST_ROW_CHARS {
        return tidy(text);
    }
    // After a no-break space, nothing can start a heading or a list.
    let source = format!("\u{a0}{}", tidy(text));
    let mut words = String::new();
    let mut link = None;
    // The stars of `2d6*10 or 1d4*100` are no emphasis.
    let is_product = |at: usize| source[..at].ends_with(|c: char| c.is_ascii_digit() || c == ')');
    for (event, span) in Parser::new(&source).into_offset_iter() {
        match event {
            Event::Text(piece) | Event::Code(piece) => words.push_str(&piece),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_product(span.start) => words.push('*'),
            Event::Start(Tag::Link { dest_url, .. }) => link = replace(&dest_url).map(|text| (words.len(), text)),
            Event::End(TagEnd::Link) => {
                if let Some((start, text)) = link.take() {
                    words.replace_range(start.., &text);
                }
            }
            Event::InlineHtml(tag) => words.push_str(&html::text(&tag)),
            _ => {}
        }
    }
    tidy(&words)
}

/// The text of a row. Outside a Markdown file, only marks that can be nothing else are read as Markdown.
pub fn words(text: &str, is_markdown: bool) -> String {
    // Foundry's importers put `###` between a result and its description.
    let text = text.replace(" ### ", ": ");
    if is_markdown || ["**", "](", "</"].iter().any(|mark| text.contains(mark)) { plain(&text) } else { tidy(&text) }
}

/// The words of a line such as `## Loot` or `**Loot**`.
pub fn heading(line: &str) -> Option<&str> {
    let bold =
        || line.strip_prefix("**")?.trim_end_matches(':').strip_suffix("**").filter(|words| !words.contains("**"));
    line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' ')).or_else(bold)
}

pub fn without_bullet(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(['-', '*', '+', '–']).filter(|rest| rest.starts_with([' ', '\t']));
    rest.or_else(|| line.strip_prefix(['•', '◦', '▪', '●'])).map(str::trim_start)
}

/// A line such as `---`, `|:--|--|` or a fence of code, which has no words.
pub fn is_rule(line: &str) -> bool {
    let is_drawn =
        line.chars().all(|c| "-=*_|:+ \t─".contains(c)) && line.matches(['-', '=', '*', '_', '─']).count() > 1;
    is_drawn || line.starts_with("```")
}

/// The cells of a table's line. A pipe after a backslash, or within `[[ ]]`, parts nothing.
pub fn cells(line: &str) -> impl Iterator<Item = String> {
    let line = line.strip_prefix('|').unwrap_or(line);
    split_outside_rolls(line, '|').map(|cell| {
        let cell: Cow<str> = if cell.contains("\\|") { cell.replace("\\|", "|").into() } else { cell.into() };
        plain(&cell)
    })
}

/// Splits `text` at each `separator` that is neither within `[[ ]]` nor after a backslash.
pub fn split_outside_rolls(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let last_close = text.rfind("]]").unwrap_or(0);
    let mut at = 0;
    let mut previous = ' ';
    let mut is_within = false;
    text.split(move |c: char| {
        match (previous, c) {
            ('[', '[') => is_within = at < last_close,
            (']', ']') => is_within = false,
            _ => {}
        }
        let parts = c == separator && !is_within && previous != '\\';
        at += c.len_utf8();
        previous = c;
        parts
    })
}
