//! A reply, before any front end has shown it.

use super::markup::{one_line, shorten};
use super::picture::Picture;
use super::{Action, Lines, Locale, Menu, Text, t};
use crate::app::UserId;
use crate::engine::roll::Tone;

#[derive(Clone, Debug, Default)]
pub struct Card {
    /// The message above the card. Notifications show it, and it is all that people who turn embeds off can see.
    pub content: Text,
    /// Plain text, which Discord never formats.
    pub header: String,
    /// Never holds a user's text, as Discord formats some of it.
    pub title: String,
    pub lines: Lines,
    /// Plain text.
    pub footer: String,
    pub colour: Colour,
    /// Each takes one of the five rows, above the buttons.
    pub menus: Vec<Menu>,
    pub buttons: Vec<Button>,
    /// More buttons, which begin a row of their own.
    pub switches: Vec<Button>,
    /// The one user whom a mention in the content notifies.
    pub ping: Option<UserId>,
    /// The first PNG is shown within the card.
    pub files: Vec<File>,
    /// The dice. They are in the text too, so it can be left out.
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A colour only repeats what the words say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Plain = 0x58_65f2,
    Muted = 0x80_848e,
    Triumph = 0xf0_b232,
    Success = 0x23_a55a,
    Mixed = 0xe6_7e22,
    Failure = 0xda_373c,
    Disaster = 0x8b_1a1e,
}

impl From<Tone> for Colour {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Triumph => Self::Triumph,
            Tone::Success => Self::Success,
            Tone::Mixed => Self::Mixed,
            Tone::Neutral => Self::Plain,
            Tone::Failure => Self::Failure,
            Tone::Disaster => Self::Disaster,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub action: Action,
}

impl Button {
    pub const IN_A_ROW: usize = 5;

    /// For a label that holds a user's text.
    pub fn naming(label: &str, action: Action) -> Self {
        const LONGEST: usize = 80;
        Self { label: shorten(&one_line(label), LONGEST), action }
    }
}

impl Card {
    /// With a header, title and footer at their longest, the card stays within the 6,000 of a whole message.
    pub const BODY_LIMIT: usize = 4_096;
    pub const HEADING_LIMIT: usize = 256;
    pub const CONTENT_LIMIT: usize = 2_000;

    pub fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub fn saying(line: impl Into<Text>) -> Self {
        Self { lines: Lines(vec![line.into()]), ..Self::default() }
    }

    #[must_use]
    pub fn with_button(mut self, label: String, action: Action) -> Self {
        self.buttons.push(Button { label, action });
        self
    }

    /// How many switches fit in the rows that its menus and buttons leave.
    pub fn room_for_switches(&self) -> usize {
        const ROWS: usize = 5;
        ROWS.saturating_sub(self.menus.len() + self.buttons.len().div_ceil(Button::IN_A_ROW)) * Button::IN_A_ROW
    }

    /// Markdown.
    pub fn body(&self) -> String {
        self.lines.0.iter().map(Text::markdown).collect::<Vec<_>>().join("\n")
    }

    pub fn fits(&self) -> bool {
        self.lines.0.iter().map(|line| line.length() + 1).sum::<usize>() <= Self::BODY_LIMIT
    }

    pub fn plain(&self) -> String {
        let body = self.lines.0.iter().map(Text::plain).collect::<Vec<_>>().join("\n");
        let parts = [one_line(&self.header), self.title.clone(), body, self.footer.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).map(|part| part + "\n").collect()
    }

    /// Attaches `whole`, which this card is the short form of, and says so.
    pub fn attach_whole(&mut self, whole: &Self, locale: Locale) {
        const NAME: &str = "details.txt";
        if self.files.iter().all(|file| file.name != NAME) {
            self.files.push(File { name: NAME.to_owned(), bytes: whole.plain().into_bytes() });
        }
        self.lines.push(t!(locale, "shortened"));
    }

    /// Cuts whole lines to fit Discord's limits, and attaches what was cut.
    #[must_use]
    pub fn fitted(mut self, locale: Locale) -> Self {
        if !self.fits() {
            let whole = Self { files: Vec::new(), ..self.clone() };
            let mut room = Self::BODY_LIMIT - 200;
            self.lines.0.retain(|line| {
                room = room.saturating_sub(line.length() + 1);
                room > 0
            });
            self.attach_whole(&whole, locale);
        }
        for text in [&mut self.header, &mut self.title, &mut self.footer] {
            *text = shorten(&one_line(text), Self::HEADING_LIMIT);
        }
        self
    }

    /// Adds buttons for the pages on either side of `page`, and returns its items.
    pub fn paged<'i, T>(
        &mut self,
        locale: Locale,
        items: &'i [T],
        size: usize,
        page: usize,
        action: impl Fn(usize) -> Action,
    ) -> &'i [T] {
        let last = items.len().saturating_sub(1) / size;
        let page = page.min(last);
        if last > 0 {
            self.footer = t!(locale, "page-of", page = page + 1, pages = last + 1);
        }
        let sides = [("button-previous", page.checked_sub(1)), ("button-next", (page < last).then_some(page + 1))];
        self.buttons.extend(
            sides
                .into_iter()
                .filter_map(|(label, page)| Some(Button { label: t!(locale, label), action: action(page?) })),
        );
        items.chunks(size).nth(page).unwrap_or_default()
    }
}

/// The parts that are there, between dots.
pub fn dotted<S: AsRef<str>>(parts: impl IntoIterator<Item = Option<S>>) -> String {
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    parts.iter().map(AsRef::as_ref).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
