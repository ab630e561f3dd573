//! The form and the buttons of `/table`.

use super::{Component, Pair, Source};
use crate::app::{Rows, SavedFor, TableRequest};
use crate::discord::commands::table;
use crate::discord::exchange::{Exchange, Mode, Sent};
use crate::view::tables::cards;

pub struct ListPage;

impl Component for ListPage {
    const NAME: &str = "tables";
    type State = usize;

    async fn press(exchange: &Exchange, source: Source, page: usize) {
        let work = async { Ok(cards::list(source.language, &exchange.app().tables(&exchange.caller).await?, page)) };
        exchange.answer(source.update(), work).await;
    }
}

/// Its state is whether the table is personal, and its name.
pub struct Save;

impl Component for Save {
    const NAME: &str = "rows";
    type State = Pair<bool, String>;

    async fn press(exchange: &Exchange, source: Source, Pair(is_personal, name): Self::State) {
        let scope = if is_personal { SavedFor::Me } else { SavedFor::Campaign };
        let request = TableRequest { name, scope, dice: Some(source.entered(1).to_owned()) };
        let work = table::store(exchange, request, Rows::Pasted(source.entered(0).to_owned()));
        if matches!(exchange.answer(Mode::Private, work).await, Sent::Refusal) {
            exchange.follow_up(cards::not_saved(exchange.locale, source.entered(0))).await;
        }
    }
}
