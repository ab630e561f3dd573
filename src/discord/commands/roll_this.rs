//! The message command. Discord sends it the message's text, so it needs no privileged intent.

use serenity::all::{CommandType, CreateCommand};

use super::{Exchange, Mode, roll};
use crate::app::UserId;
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
        let reword = |words: &str| with_names(words, &message.mentions);
        let shown = exchange.app().roll_message(&exchange.caller, &message.text, is_own, reword).await?;
        roll::card(exchange, shown).await
    };
    exchange.answer_roll(Mode::Public, work).await;
}

/// Turns each tag such as `<@12>` into plain words. Discord gives no name for a role or a channel.
fn with_names(words: &str, users: &[(UserId, String)]) -> String {
    let named = |tag: &str| {
        let (sign, id) = tag.split_at(tag.find(|c: char| c.is_ascii_digit())?);
        let id: UserId = id.parse().ok()?;
        let user = users.iter().find(|(user, _)| *user == id);
        match (sign, user) {
            ("@" | "@!", Some((_, name))) => Some(format!("@{name}")),
            ("@" | "@!" | "@&", _) => Some("@…".to_owned()),
            ("#", _) => Some("#…".to_owned()),
            _ => None,
        }
    };
    let mut pieces = words.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>').and_then(|(tag, rest)| Some((named(tag)?, rest))) {
            Some((name, rest)) => plain.extend([&name, rest]),
            None => plain.extend(["<", piece]),
        }
    }
    plain
}
