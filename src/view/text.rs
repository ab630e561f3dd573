//! Formatted text, which is drawn as Markdown for Discord, as plain text for a terminal or a file, or as HTML.

mod html;

use std::fmt::{Display, Write};

use super::markup::{escape, length, one_line, utc, without_backticks};
use crate::app::{Time, UserId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Span {
    /// Our own words and figures.
    Ours(String),
    /// A user's words, which show as they were typed.
    Typed(String),
    Bold(Text),
    Struck(Text),
    /// A whole line in another size, with the mark that starts it.
    Sized(&'static str, Text),
    Code(String),
    Block(String),
    Link {
        label: String,
        url: String,
    },
    Moment(Time),
    Mention(UserId),
    /// The tag of a server's own emoji, such as `<:sword:123>`.
    Emoji(String),
}

/// `text![a, b]` is `a` and then `b`, each of which is a [`Text`] or a string of our own.
macro_rules! text {
    ($($piece:expr),* $(,)?) => {{
        let mut text = $crate::view::Text::default();
        $(text.push($piece);)*
        text
    }};
}
pub(crate) use text;

/// A user's words: no format, link or mention in them takes effect.
pub fn typed(words: &str) -> Text {
    Span::Typed(one_line(words)).into()
}

pub fn bold(text: impl Into<Text>) -> Text {
    Span::Bold(text.into()).into()
}

/// It also stands in parentheses, as a line through one digit can hardly be seen.
pub fn struck(text: impl Into<Text>) -> Text {
    Span::Struck(text.into()).into()
}

/// Small print. It must be a whole line, as Discord has no smaller unit of it.
pub fn small(line: impl Into<Text>) -> Text {
    Span::Sized("-# ", line.into()).into()
}

/// A whole line, a little larger than the rest.
pub fn heading(line: impl Into<Text>) -> Text {
    Span::Sized("### ", line.into()).into()
}

/// A whole line that can be read from across the table.
pub fn large(line: impl Into<Text>) -> Text {
    Span::Sized("## ", line.into()).into()
}

pub fn code(text: impl Display) -> Text {
    Span::Code(without_backticks(&text.to_string())).into()
}

/// Lines in a fixed-width font.
pub fn block(lines: impl IntoIterator<Item = String>) -> Text {
    let lines: Vec<_> = lines.into_iter().map(|line| without_backticks(&line)).collect();
    Span::Block(lines.join("\n")).into()
}

/// Plain text has only the label.
pub fn link(label: String, url: String) -> Text {
    Span::Link { label, url }.into()
}

/// Discord shows it in each reader's own time zone.
pub fn moment(time: Time) -> Text {
    Span::Moment(time).into()
}

pub fn mention(user: UserId) -> Text {
    Span::Mention(user).into()
}

/// Only Discord has its picture, so a page shows its name.
pub fn emoji(tag: &str) -> Text {
    Span::Emoji(tag.to_owned()).into()
}

/// The pieces that are not empty, with `separator` between them.
pub fn joined(pieces: impl IntoIterator<Item = impl Into<Text>>, separator: &str) -> Text {
    let mut text = Text::default();
    for piece in pieces.into_iter().map(Into::into).filter(|piece| !piece.is_empty()) {
        if !text.is_empty() {
            text.push_str(separator);
        }
        text.push(piece);
    }
    text
}

/// `phrases![a, b]` puts dots between the pieces that are there. A piece may be an `Option`.
macro_rules! phrases {
    ($($piece:expr),* $(,)?) => {
        $crate::view::text::joined([$($crate::view::Text::from($piece)),*], " · ")
    };
}
pub(crate) use phrases;

impl Text {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        for span in more.into().0 {
            match (self.0.last_mut(), span) {
                (Some(Span::Ours(last)), Span::Ours(more)) => last.push_str(&more),
                (_, span) => self.0.push(span),
            }
        }
    }

    pub fn push_str(&mut self, ours: &str) {
        match self.0.last_mut() {
            Some(Span::Ours(last)) => last.push_str(ours),
            _ => self.push(ours),
        }
    }

    /// Puts a name in place of each mention of `user`.
    pub fn name(&mut self, user: UserId, name: &str) {
        for span in &mut self.0 {
            match span {
                Span::Mention(mentioned) if *mentioned == user => *span = Span::Typed(one_line(name)),
                Span::Bold(inner) | Span::Struck(inner) | Span::Sized(_, inner) => inner.name(user, name),
                _ => {}
            }
        }
    }

    /// The length of the Markdown, which is what Discord's limits count.
    pub fn length(&self) -> usize {
        length(&self.markdown())
    }

    pub fn markdown(&self) -> String {
        let mut out = String::new();
        self.write_markdown(&mut out);
        out
    }

    fn write_markdown(&self, out: &mut String) {
        for span in &self.0 {
            match span {
                Span::Ours(text) | Span::Emoji(text) => out.push_str(text),
                Span::Typed(text) => out.push_str(&escape(text)),
                Span::Bold(inner) | Span::Struck(inner) => {
                    let [open, close] = if matches!(span, Span::Bold(_)) { ["**"; 2] } else { ["~~(", ")~~"] };
                    out.push_str(open);
                    inner.write_markdown(out);
                    out.push_str(close);
                }
                Span::Sized(mark, inner) => {
                    out.push_str(mark);
                    inner.write_markdown(out);
                }
                Span::Code(text) => out.extend(["`", text, "`"]),
                Span::Block(text) => out.extend(["```\n", text, "\n```"]),
                Span::Link { label, url } => out.extend(["[", label, "](", url, ")"]),
                Span::Moment(time) => _ = write!(out, "<t:{time}:f>"),
                Span::Mention(user) => _ = write!(out, "<@{user}>"),
            }
        }
    }

    pub fn plain(&self) -> String {
        let mut out = String::new();
        for span in &self.0 {
            match span {
                Span::Ours(text) | Span::Typed(text) | Span::Code(text) | Span::Block(text) | Span::Emoji(text) => {
                    out.push_str(text)
                }
                Span::Link { label, .. } => out.push_str(label),
                Span::Bold(inner) | Span::Sized(_, inner) => out.push_str(&inner.plain()),
                Span::Struck(inner) => out.extend(["(", &inner.plain(), ")"]),
                Span::Moment(time) => out.extend([&utc(*time), " UTC"]),
                Span::Mention(user) => _ = write!(out, "<@{user}>"),
            }
        }
        out
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        match span {
            Span::Ours(text) | Span::Typed(text) if text.is_empty() => Self::default(),
            Span::Bold(inner) | Span::Struck(inner) | Span::Sized(_, inner) if inner.is_empty() => inner,
            span => Self(vec![span]),
        }
    }
}

impl From<String> for Text {
    fn from(ours: String) -> Self {
        Span::Ours(ours).into()
    }
}

impl From<&str> for Text {
    fn from(ours: &str) -> Self {
        ours.to_owned().into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Text {
    fn from(piece: Option<T>) -> Self {
        piece.map(Into::into).unwrap_or_default()
    }
}

/// The lines of a card.
#[derive(Clone, Debug, Default)]
pub struct Lines(pub Vec<Text>);

impl Lines {
    pub fn push(&mut self, line: impl Into<Text>) {
        self.0.push(line.into());
    }

    pub fn extend(&mut self, lines: impl IntoIterator<Item = impl Into<Text>>) {
        self.0.extend(lines.into_iter().map(Into::into));
    }

    /// Adds an empty line, unless it would be the first.
    pub fn gap(&mut self) {
        if !self.0.is_empty() {
            self.push("");
        }
    }
}

impl<T: Into<Text>> FromIterator<T> for Lines {
    fn from_iter<I: IntoIterator<Item = T>>(lines: I) -> Self {
        Self(lines.into_iter().map(Into::into).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_words_have_no_live_markup_and_read_back_as_typed() {
        let words = r"- **a** ~~b~~ `c` ||d|| [e](https://f.example) <@1> @everyone \ <t:0:f> # g";
        let wanted = r"\- \*\*a\*\* \~\~b\~\~ \`c\` \|\|d\|\| \[e\]\(https\:\/\/f.example\) \<\@1\> \@everyone \\ \<t:0:f\> \# g";
        assert_eq!(typed(words).markdown(), wanted);
        assert_eq!(typed(words).plain(), words);
        assert_eq!(typed("a\nb\u{202e}c").markdown(), "a bc");
    }

    #[test]
    fn each_span_is_drawn_both_ways() {
        let link = link("#3".into(), "https://x.example".into());
        let text =
            joined([bold("7"), code("1d6 * 2"), text!["[", struck("1"), ", 2]"], bold(""), link, moment(60)], " ");
        assert_eq!(text.markdown(), "**7** `1d6 * 2` [~~(1)~~, 2] [#3](https://x.example) <t:60:f>");
        assert_eq!(text.plain(), "7 1d6 * 2 [(1), 2] #3 1970-01-01 00:01:00 UTC");
    }
}
