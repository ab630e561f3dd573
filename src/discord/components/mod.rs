//! The buttons and menus under cards, and forms. Each is a [`Component`], which holds its id, its look and its handler.
//!
//! `view` puts a button on a card as a label and an [`Action`](crate::view::Action). All that the handler needs goes in the 100 characters
//! of the custom id, `1:language:name:state`, so the button still works after a restart. Posted buttons outlive the
//! program, so never change a name or the form of its state: add another.

mod campaign;
mod characters;
mod check;
mod combat;
mod fixes;
mod follow_ups;
pub mod history;
mod lists;
mod macros;
mod panels;
mod privacy;
mod reports;
mod roll;
mod session;
mod state;
mod tables;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::str::FromStr;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateModal};

use self::lists::{READERS, identify};
use self::state::{Blank, Pair};
use super::exchange::{Exchange, Mode};
use super::transport::controls;
use super::transport::interaction::PressedMessage;
use crate::app::MessageId;
use crate::view::{Button, Card, Form, Locale};

const VERSION: &str = "1";

trait Component: 'static {
    /// Its name in a custom id.
    const NAME: &str;
    const STYLE: ButtonStyle = ButtonStyle::Secondary;
    /// Whether a press makes a logged roll. The log then keeps a repeated delivery from rolling twice.
    const MAKES_ROLL: bool = false;
    /// What follows its name in a custom id. It grants nothing: `app` checks the presser each time.
    type State: Display + FromStr + Send;

    fn press(exchange: &Exchange, source: Source, state: Self::State) -> impl Future<Output = ()> + Send;
}

/// The menus and buttons of a card in the language `locale`.
pub fn rows(locale: Locale, card: &Card) -> Vec<CreateActionRow> {
    let menus = card.menus.iter().map(|menu| controls::menu(identify(locale, &menu.action).0, menu));
    let row = |row: &[Button]| CreateActionRow::Buttons(row.iter().map(|own| button(locale, own)).collect());
    let rows = [&card.buttons, &card.switches].into_iter().flat_map(|buttons| buttons.chunks(Button::IN_A_ROW));
    menus.chain(rows.map(row)).collect()
}

pub fn form(locale: Locale, form: &Form) -> CreateModal {
    controls::form(identify(locale, &form.action).0, form)
}

fn button(locale: Locale, button: &Button) -> CreateButton {
    let (custom_id, style) = identify(locale, &button.action);
    CreateButton::new(custom_id).style(style).label(&button.label)
}

/// The message whose component was used, and what was entered in it.
#[derive(Clone)]
struct Source {
    id: MessageId,
    /// The language that it was written in, which may not be the presser's.
    language: Locale,
    is_private: bool,
    /// The Markdown of its card.
    text: String,
    entered: Vec<String>,
}

impl Source {
    /// The text of a form's box, or at 0 the value of a menu's choice.
    fn entered(&self, place: usize) -> &str {
        self.entered.get(place).map_or("", |text| text.trim())
    }

    /// As [`entered`](Self::entered), for a box that may be left empty.
    fn filled(&self, place: usize) -> Option<&str> {
        Some(self.entered(place)).filter(|text| !text.is_empty())
    }

    /// The mode of an answer that only the presser may see. It replaces this message only if that is private too.
    fn private_answer(&self, exchange: &Exchange) -> Mode {
        if self.is_private { Mode::Update(exchange.locale) } else { Mode::Private }
    }

    /// The mode of an answer that replaces this message.
    fn update(&self) -> Mode {
        Mode::Update(self.language)
    }
}

type Handler = Box<dyn for<'e> FnOnce(&'e Exchange) -> BoxFuture<'e, ()> + Send>;

/// A custom id that was understood, ready to be handled.
pub struct Press {
    pub makes_roll: bool,
    handler: Handler,
}

impl Press {
    pub fn read(custom_id: &str, message: PressedMessage, entered: Vec<String>) -> Option<Self> {
        let id = CustomId::split(custom_id)?;
        let source = Source {
            id: message.id,
            language: id.language,
            is_private: message.is_private,
            text: message.text,
            entered,
        };
        READERS.iter().find_map(|read| read(id, &source))
    }

    pub fn handle(self, exchange: &Exchange) -> BoxFuture<'_, ()> {
        (self.handler)(exchange)
    }
}

#[derive(Clone, Copy)]
struct CustomId<'t> {
    language: Locale,
    name: &'t str,
    state: &'t str,
}

impl<'t> CustomId<'t> {
    fn split(text: &'t str) -> Option<Self> {
        match text.splitn(4, ':').collect::<Vec<_>>()[..] {
            [VERSION, language, name, state] => Some(Self { language: Locale::from_tag(language), name, state }),
            _ => None,
        }
    }
}

fn write<C: Component>(locale: Locale, state: C::State) -> (String, ButtonStyle) {
    (format!("{VERSION}:{}:{}:{state}", locale.tag(), C::NAME), C::STYLE)
}

fn read_as<C: Component>(id: CustomId, source: &Source) -> Option<Press> {
    if id.name != C::NAME {
        return None;
    }
    let state = id.state.parse().ok()?;
    let source = source.clone();
    let handler: Handler = Box::new(move |exchange| C::press(exchange, source, state).boxed());
    Some(Press { makes_roll: C::MAKES_ROLL, handler })
}
