//! Switching characters, and the forms that fill one in.

use super::{Component, Source};
use crate::app::CharacterId;
use crate::discord::commands::character::{edit_form, put_in_use, revised};
use crate::discord::exchange::{Exchange, Mode};
use crate::import::sheet;

/// The menu of `/character list`.
pub struct Use;

impl Component for Use {
    const NAME: &str = "cast";
    /// Its place on the card.
    type State = usize;

    async fn press(exchange: &Exchange, source: Source, _: usize) {
        exchange.answer(source.private_answer(exchange), put_in_use(exchange, source.entered(0).parse().ok())).await;
    }
}

pub struct Edit;

impl Component for Edit {
    const NAME: &str = "edit";
    type State = CharacterId;

    async fn press(exchange: &Exchange, _: Source, id: CharacterId) {
        exchange.ask(edit_form(exchange, exchange.app().character(&exchange.caller, id).await)).await;
    }
}

/// The form that [`Edit`] opens.
pub struct Save;

impl Component for Save {
    const NAME: &str = "edited";
    type State = CharacterId;

    async fn press(exchange: &Exchange, source: Source, id: CharacterId) {
        let lines = source.entered.join("\n");
        let work = async { revised(exchange, exchange.app().edit_character(&exchange.caller, id, lines).await?).await };
        exchange.answer(source.private_answer(exchange), work).await;
    }
}

/// The form of `/character import` with no file.
pub struct Paste;

impl Component for Paste {
    const NAME: &str = "pasted";
    type State = String;

    async fn press(exchange: &Exchange, source: Source, _: String) {
        let text = source.entered(0).to_owned();
        let imported =
            exchange.app().import_character(&exchange.caller, source.filled(1), move || sheet::read_text(&text));
        exchange.answer(Mode::Private, async { revised(exchange, imported.await?).await }).await;
    }
}
