//! The buttons that roll a fix, or the other reading of a hint.
//!
//! A text that is too long for a custom id is read back from the card, which Discord sends with every press. So no
//! refused text is ever stored, and the button still works after a restart.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serenity::all::ButtonStyle;

use super::{Blank, Component, Pair, Source};
use crate::app::{Audience, Denial, RollRequest, Style, Visibility};
use crate::audit::Hash;
use crate::discord::commands;
use crate::discord::exchange::Exchange;
use crate::view::hints::ROOM_FOR_A_FIX;
use crate::view::markup::length;

pub struct Fix;

impl Component for Fix {
    const NAME: &str = "fix";
    const STYLE: ButtonStyle = ButtonStyle::Primary;
    const MAKES_ROLL: bool = true;
    type State = ShortRequest;

    async fn press(exchange: &Exchange, source: Source, ShortRequest { options, text }: ShortRequest) {
        let typed = match text {
            ShortText::Whole(text) => Some(text),
            ShortText::Digest(wanted) => {
                source.text.split('`').find(|piece| digest(piece) == wanted).map(str::to_owned)
            }
        };
        match typed {
            Some(typed) => commands::roll::answer(exchange, RollRequest { typed, ..options }).await,
            None => exchange.refuse(Denial::StaleButton.into()).await,
        }
    }
}

/// Written `audience:style:seed:text`, where each option is empty if it was not chosen.
#[derive(Debug, PartialEq)]
pub struct ShortRequest {
    options: RollRequest,
    text: ShortText,
}

#[derive(Debug, PartialEq)]
enum ShortText {
    /// Written after `=`.
    Whole(String),
    Digest(String),
}

const AUDIENCES: [(char, Audience); 4] = [
    ('a', Audience::Logged(Visibility::Public)),
    ('g', Audience::Logged(Visibility::Gm)),
    ('b', Audience::Logged(Visibility::Blind)),
    ('p', Audience::Private),
];
const STYLES: [(char, Style); 3] = [('p', Style::Picture), ('t', Style::Text), ('c', Style::Compact)];

fn digest(text: &str) -> String {
    Hash::of(text).receipt().to_string()
}

fn letter<T: PartialEq>(letters: &[(char, T)], value: Option<T>) -> Blank<char> {
    Blank(letters.iter().find(|(_, own)| Some(own) == value.as_ref()).map(|&(letter, _)| letter))
}

/// An unknown letter is an error, so that a hidden roll can never fall back on a public one.
fn value<T: Copy>(letters: &[(char, T)], Blank(letter): Blank<char>) -> Result<Option<T>, ()> {
    letter.map(|letter| letters.iter().find(|(own, _)| *own == letter).map(|&(_, value)| value).ok_or(())).transpose()
}

impl From<RollRequest> for ShortRequest {
    fn from(mut options: RollRequest) -> Self {
        let text = std::mem::take(&mut options.typed);
        let fits = length(&text) <= ROOM_FOR_A_FIX;
        Self { options, text: if fits { ShortText::Whole(text) } else { ShortText::Digest(digest(&text)) } }
    }
}

impl Display for ShortRequest {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let RollRequest { audience, style, seed, .. } = self.options;
        write!(f, "{}:{}:{}:", letter(&AUDIENCES, audience), letter(&STYLES, style), Blank(seed))?;
        match &self.text {
            ShortText::Whole(text) => write!(f, "={text}"),
            ShortText::Digest(digest) => f.write_str(digest),
        }
    }
}

impl FromStr for ShortRequest {
    type Err = ();

    fn from_str(state: &str) -> Result<Self, ()> {
        let Pair(audience, Pair(style, Pair(Blank(seed), text))): Pair<_, Pair<_, Pair<_, String>>> = state.parse()?;
        let (audience, style) = (value(&AUDIENCES, audience)?, value(&STYLES, style)?);
        let text =
            text.strip_prefix('=').map(|whole| ShortText::Whole(whole.to_owned())).unwrap_or(ShortText::Digest(text));
        Ok(Self { options: RollRequest { audience, style, seed, ..RollRequest::default() }, text })
    }
}
