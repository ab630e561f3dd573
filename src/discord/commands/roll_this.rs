//! The message command. Discord sends it the message's text, so it needs no privileged intent.

use serenity::all::{CommandType, CreateCommand};

use super::{Exchange, Mode, roll};
use crate::discord::transport::interaction::Quoted;
use crate::view::{Locale, t};

pub fn definition() -> CreateCommand {
    const NAME: &str = "told-roll-this";
    let command = CreateCommand::new(t!(Locale::English, NAME)).kind(CommandType::Message);
    Locale::translations(NAME).fold(command, |command, (tag, name)| command.name_localized(tag, name))
}

pub async fn run(exchange: &Exchange, message: Quoted) {
    let is_own = message.author == Some(exchange.caller.user);
    let work = async {
        let shown = exchange.app().roll_message(&exchange.caller, &message.text, is_own).await?;
        roll::card(exchange, shown).await
    };
    exchange.answer_roll(Mode::Public, work).await;
}
