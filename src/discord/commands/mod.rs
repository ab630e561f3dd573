//! The slash commands, a file each. Their descriptions are in `locales/`.

mod arguments;
mod audit;
pub mod autocomplete;
mod campaign;
pub mod character;
mod check;
mod deck;
mod dispatch;
pub mod export;
mod game;
mod help;
pub mod history;
mod initiative;
mod luck;
mod macros;
mod pad;
mod privacy;
pub mod registration;
pub mod roll;
pub mod roll_this;
mod session;
mod settings;
mod simulate;
mod stats;
pub mod table;

use futures_util::FutureExt;

pub use self::dispatch::Dispatcher;
use super::exchange::{Exchange, Mode, Work};
use crate::app::Target;

type Context<'a> = poise::ApplicationContext<'a, Exchange, Never>;
type Command = poise::Command<Exchange, Never>;
/// Handlers answer their own refusals, so none reaches poise.
type Never = std::convert::Infallible;
type Done = Result<(), Never>;

fn all() -> Vec<Command> {
    vec![
        roll::roll(),
        stats::stats(),
        simulate::simulate(),
        history::history(),
        luck::luck(),
        audit::audit(),
        export::export(),
        session::session(),
        campaign::campaign(),
        macros::macros(),
        game::game(),
        character::character(),
        pad::pad(),
        table::table(),
        deck::deck(),
        check::check(),
        initiative::initiative(),
        settings::settings(),
        help::help(),
        privacy::privacy(),
    ]
}

impl Exchange {
    fn of(context: Context<'_>) -> &Self {
        context.data()
    }

    /// Answers a command.
    fn reply<'e>(&'e self, mode: Mode, work: impl Work + 'e) -> impl Future<Output = Done> {
        self.answer(mode, work).map(|_| Ok(()))
    }
}

/// A report on a campaign that was named is private, as this channel may not be part of that campaign.
fn mode_for(target: &Target) -> Mode {
    if matches!(target, Target::Here) { Mode::Public } else { Mode::Private }
}
