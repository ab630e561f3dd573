//! The words and the tables of HTML.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::grid::{Grid, Room};
use super::model::{MOST_COLUMNS, Unreadable, tidy};

/// Tags that stand between words.
const BLOCKS: &str = "p br div li ul ol dl dt dd hr h1 h2 h3 h4 h5 h6 table thead tbody tr td th section blockquote";
/// Tags that stand within a sentence. Any other, such as the `<name>` of a template, is text.
const INLINE: &str = "a b i u s em strong span sup sub small big code pre img font mark del ins abbr cite q center";

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

fn is_among(names: &str, name: &[u8]) -> bool {
    names.split(' ').any(|known| known.as_bytes() == name)
}

pub fn text(html: &str) -> String {
    if !html.contains(['<', '&']) {
        return html.to_owned();
    }
    let mut words = String::new();
    for token in tokens(html) {
        let (name, is_start) = match &token {
            Token::String(piece) => {
                words.push_str(&String::from_utf8_lossy(piece));
                continue;
            }
            Token::StartTag(tag) => (&tag.name, true),
            Token::EndTag(tag) => (&tag.name, false),
            _ => continue,
        };
        if is_among(BLOCKS, name) {
            words.push(' ');
        } else if is_start && !is_among(INLINE, name) && !html.contains("</") && !html.contains('=') {
            words.extend(["<", &String::from_utf8_lossy(name), ">"]);
        }
    }
    words
}

/// Each `<table>`, with its caption or the heading before it as its title.
pub fn grids(html: &str, room: &mut Room) -> Result<Vec<Grid>, Unreadable> {
    let mut grids = Vec::new();
    let mut open: Vec<Table> = Vec::new();
    let mut title = None;
    let mut words = String::new();
    for token in tokens(html) {
        let (name, start) = match &token {
            Token::String(piece) => {
                words.push_str(&String::from_utf8_lossy(piece));
                continue;
            }
            Token::StartTag(tag) => (&tag.name[..], Some(tag)),
            Token::EndTag(tag) => (&tag.name[..], None),
            _ => continue,
        };
        let is_heading = is_among("h1 h2 h3 h4 h5 h6", name) && open.is_empty();
        if !is_heading && !is_among("table caption tr td th", name) {
            words.extend(is_among(BLOCKS, name).then_some(' '));
            continue;
        }
        let before = tidy(&std::mem::take(&mut words));
        if let Some(table) = open.last_mut() {
            table.end_cell(&before, room)?;
        }
        match (name, start, open.last_mut()) {
            (_, None, _) if is_heading => title = Some(before),
            (b"table", Some(_), _) => {
                room.take(MOST_COLUMNS / 10)?;
                open.push(Table { grid: Grid { title: title.take(), ..Grid::default() }, ..Table::default() });
            }
            (b"table", None, Some(table)) => {
                table.end_row(room)?;
                grids.extend(open.pop().map(|table| table.grid));
            }
            (b"caption", None, Some(table)) => table.grid.title = Some(before),
            (b"tr", _, Some(table)) => table.end_row(room)?,
            (b"td" | b"th", Some(tag), Some(table)) => table.cell = Some((size(tag, "colspan"), size(tag, "rowspan"))),
            _ => {}
        }
    }
    if open.is_empty() { Ok(grids) } else { Err(Unreadable::Cut) }
}

fn size(tag: &StartTag<()>, attribute: &str) -> usize {
    let value = tag.attributes.get(attribute.as_bytes()).and_then(|value| str::from_utf8(value).ok()?.parse().ok());
    value.unwrap_or(1).clamp(1, MOST_COLUMNS)
}

#[derive(Default)]
struct Table {
    grid: Grid,
    row: Vec<String>,
    /// How many columns and rows the open cell spans.
    cell: Option<(usize, usize)>,
    /// For each column, a cell that reaches down from above, and how many more rows it spans.
    hanging: Vec<(String, usize)>,
}

impl Table {
    fn end_cell(&mut self, words: &str, room: &mut Room) -> Result<(), Unreadable> {
        let Some((columns, rows)) = self.cell.take() else { return Ok(()) };
        self.add_hanging(room)?;
        room.take(columns)?;
        if rows > 1 {
            self.hanging.resize(self.hanging.len().max(self.row.len() + 1), Default::default());
            self.hanging[self.row.len()] = (words.to_owned(), rows - 1);
        }
        self.row.push(words.to_owned());
        self.row.resize(self.row.len() + columns - 1, String::new());
        Ok(())
    }

    fn add_hanging(&mut self, room: &mut Room) -> Result<(), Unreadable> {
        while let Some((words, rows @ 1..)) = self.hanging.get_mut(self.row.len()) {
            // A copy costs memory that the file's size does not show.
            room.take(1 + words.len() / 100)?;
            *rows -= 1;
            self.row.push(words.clone());
        }
        Ok(())
    }

    fn end_row(&mut self, room: &mut Room) -> Result<(), Unreadable> {
        if !self.row.is_empty() {
            self.add_hanging(room)?;
        }
        self.grid.push(std::mem::take(&mut self.row), room)
    }
}
