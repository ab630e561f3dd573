//! The terminal: the same engine and store as the bot, with no token.

mod arguments;
mod bot;
mod database;
mod dice;
mod failure;
mod games;
mod inspect;
mod verify;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use failure::Failure;

use crate::view::{Card, Locale};

type Done = Result<(), Failure>;

/// Where results go, and in which language.
struct Terminal {
    locale: Locale,
    out: BufWriter<io::Stdout>,
}

impl Terminal {
    fn card(&mut self, card: &Card) -> Done {
        Ok(self.out.write_all(card.plain().as_bytes())?)
    }

    fn line(&mut self, line: &str) -> Done {
        Ok(writeln!(self.out, "{line}")?)
    }

    fn json(&mut self, value: &impl serde::Serialize) -> Done {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        self.line("")
    }
}

/// Runs the `pipseal` command with this process's arguments: the bot, or one of the terminal commands.
pub fn run() -> ExitCode {
    let language = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()));
    let mut terminal =
        Terminal { locale: Locale::from_tag(&language.unwrap_or_default()), out: BufWriter::new(io::stdout()) };
    let command = Arguments::parse().command;
    let as_json = command.as_ref().is_some_and(Command::asks_for_json);
    let result = match command {
        None => bot::run(terminal.locale),
        Some(Command::Roll(roll)) => dice::roll(&mut terminal, roll),
        Some(Command::Stats(stats)) => dice::stats(&mut terminal, stats),
        Some(Command::Simulate(simulate)) => dice::simulate(&mut terminal, simulate),
        Some(Command::Game { action }) => games::run(&mut terminal, action),
        Some(Command::Inspect(inspect)) => inspect::run(&mut terminal, &inspect),
        Some(Command::Verify(verify)) => verify::run(&mut terminal, verify),
        Some(Command::Log(command)) => database::run(&mut terminal, command),
        Some(Command::Backup { file }) => database::backup(&mut terminal, &file),
    };
    let flushed = terminal.out.flush();
    result
        .and(flushed.map_err(Failure::from))
        .map_or_else(|failure| failure.report(terminal.locale, as_json), |()| ExitCode::SUCCESS)
}
