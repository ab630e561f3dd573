//! Draws [`Text`] as HTML. Every string is escaped, whether it is a user's or our own.

use super::{Span, Text};
use crate::view::markup::utc;

impl Text {
    /// A phrase, which can stand in a paragraph, a heading or a cell.
    pub fn html(&self) -> String {
        self.0.iter().map(Span::html).collect()
    }
}

impl Span {
    fn html(&self) -> String {
        match self {
            Self::Ours(text) => escape(text),
            // A name that is written from right to left must not move the figures beside it.
            Self::Typed(text) => format!("<bdi>{}</bdi>", escape(text)),
            Self::Bold(inner) => format!("<b>{}</b>", inner.html()),
            Self::Struck(inner) => format!("<s>({})</s>", inner.html()),
            Self::Sized("-# ", inner) => format!("<small>{}</small>", inner.html()),
            Self::Sized(_, inner) => format!("<strong>{}</strong>", inner.html()),
            Self::Code(text) | Self::Block(text) => format!("<code>{}</code>", escape(text)),
            Self::Link { label, url } => format!(r#"<a href="{}" rel="noreferrer">{}</a>"#, escape(url), escape(label)),
            Self::Moment(time) => format!(r#"<time datetime="{0}Z">{0} UTC</time>"#, utc(*time)),
            Self::Mention(user) => format!("@{user}"),
            Self::Emoji(tag) => format!(":{}:", escape(tag.split(':').nth(1).unwrap_or(tag))),
        }
    }
}

/// The result is safe within an element, and within an attribute in double quotes.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\n' => escaped.push_str("<br>"),
            c => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use crate::view::text::{bold, code, emoji, joined, link, moment, small, struck, typed};

    #[test]
    fn no_span_lets_markup_through() {
        let words = r#"<i a="&">"#;
        let spans =
            [typed(words), bold(words), struck(words), small(words), code(words), link(words.into(), words.into())];
        let html = joined(spans, "\n").html().replace("&lt;i a=&quot;&amp;&quot;&gt;", "…");
        let wanted = r#"<bdi>…</bdi><br><b>…</b><br><s>(…)</s><br><small>…</small><br><code>…</code><br><a href="…" rel="noreferrer">…</a>"#;
        assert_eq!(html, wanted);
        assert_eq!(emoji("<a:axe:12>").html(), ":axe:");
        assert_eq!(moment(60).html(), r#"<time datetime="1970-01-01 00:01:00Z">1970-01-01 00:01:00 UTC</time>"#);
    }
}
