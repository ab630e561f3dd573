//! The words and the tables of HTML.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::grid::Grid;
use super::model::{MOST_COLUMNS, Unreadable, tidy};
use super::room::Room;

/// Tags that stand between words.
const BLOCKS: &str = "p br div li ul ol dl dt dd hr h1 h2 h3 h4 h5 h6 table thead tbody tr td th section blockquote";
/// Tags that stand within a sentence. Any other, such as the `<name>` of a template, is text.
const INLINE: &str = "a b i u s em strong span sup sub small big code pre img font mark del ins abbr cite q center";

enum Token {
    Words(String),
    /// A tag's name and, if it is a start tag, its size.
    Tag(Vec<u8>, Option<Size>),
}

/// How many columns and rows a cell spans.
type Size = (usize, usize);

/// The crate's own tokens would keep every attribute, at many times the size of its text.
fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut tag = Vec::new();
    let mut attribute = Vec::new();
    let mut size = (1, 1);
    let mut emitter = CallbackEmitter::new(move |event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::String { value } => return Some(Token::Words(String::from_utf8_lossy(value).into_owned())),
            CallbackEvent::EndTag { name } => return Some(Token::Tag(name.to_vec(), None)),
            CallbackEvent::CloseStartTag { .. } => return Some(Token::Tag(std::mem::take(&mut tag), Some(size))),
            CallbackEvent::OpenStartTag { name } => (tag, size) = (name.to_vec(), (1, 1)),
            CallbackEvent::AttributeName { name } => name.clone_into(&mut attribute),
            CallbackEvent::AttributeValue { value } if attribute == b"colspan" => size.0 = span(value),
            CallbackEvent::AttributeValue { value } if attribute == b"rowspan" => size.1 = span(value),
            _ => {}
        }
        None
    });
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
            Token::Words(piece) => {
                words.push_str(piece);
                continue;
            }
            Token::Tag(name, size) => (name, size.is_some()),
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
            Token::Words(piece) => {
                words.push_str(piece);
                continue;
            }
            Token::Tag(name, size) => (&name[..], *size),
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
            (b"td" | b"th", Some(size), Some(table)) => table.cell = Some(size),
            _ => {}
        }
    }
    if open.is_empty() { Ok(grids) } else { Err(Unreadable::Cut) }
}

fn span(value: &[u8]) -> usize {
    let value = str::from_utf8(value).ok().and_then(|value| value.parse().ok());
    value.unwrap_or(1).clamp(1, MOST_COLUMNS)
}

#[derive(Default)]
struct Table {
    grid: Grid,
    row: Vec<String>,
    /// The size of the cell that is open.
    cell: Option<Size>,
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
