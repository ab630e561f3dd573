//! The command line. Options may be added, but never changed or removed.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::app::{CampaignId, UserId};
use crate::audit::{Hash, Witnessed};

/// A Discord dice bot that shows the exact odds of every roll and keeps an auditable log.
///
/// With no command, runs the bot. Settings come from the environment or from `.env`.
#[derive(Parser)]
#[command(version, after_help = "Try: pipseal roll 1d20+5 advantage")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Roll dice, with the exact odds of the result
    Roll(Roll),
    /// Show a roll's exact distribution
    Stats(Stats),
    /// Roll many times, and compare what came up with what is expected
    Simulate(Simulate),
    /// List the built-in games, or print the file of one
    Game {
        #[command(subcommand)]
        action: GameAction,
    },
    /// Show how a character sheet, a file of tables or a game's file is read; nothing is stored
    Inspect(Inspect),
    /// Check a session's proof or report, with no database or network
    Verify(Verify),
    #[command(flatten)]
    Log(LogCommand),
    /// Copy the database, even while the bot runs; open sessions are ended in the copy
    Backup {
        /// Must not exist yet
        file: PathBuf,
    },
}

impl Command {
    pub fn asks_for_json(&self) -> bool {
        match self {
            Self::Roll(Roll { json, .. }) | Self::Stats(Stats { json, .. }) | Self::Inspect(Inspect { json, .. }) => {
                *json
            }
            _ => false,
        }
    }
}

#[derive(Args)]
pub struct Dice {
    /// Such as 1d20+5 advantage; put -- before one that starts with a minus
    #[arg(required = true, allow_negative_numbers = true)]
    dice: Vec<String>,
    /// A game's file, whose names the dice may then use; may be given several times
    #[arg(long = "game", value_name = "FILE")]
    pub games: Vec<PathBuf>,
}

impl Dice {
    pub fn text(&self) -> String {
        self.dice.join(" ")
    }
}

#[derive(Args)]
pub struct Roll {
    #[command(flatten)]
    pub dice: Dice,
    /// Replay the roll of this seed, which is not logged
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Follow the roll up: "reroll 2 5", "add 1d4", "damage 2d6", or a game's own, such as push; may be given several times
    #[arg(long, value_name = "ACTION")]
    pub then: Vec<String>,
    /// Write a PNG picture of the dice
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Stats {
    #[command(flatten)]
    pub dice: Dice,
    /// Give the chances of this total
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    pub total: Option<i64>,
    /// Give the chances of winning, tying and losing against this roll
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    pub versus: Option<String>,
    /// Write a PNG chart
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
    /// Write the whole table as CSV
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub dice: Dice,
    /// The number of trials, up to 1000000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub times: i64,
    /// Replay an earlier run
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Write a row for each of the first 100000 trials
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write a PNG chart
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum GameAction {
    /// List each game's key, title and typical roll
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a game's file, to read or to start your own from
    Show {
        /// As `game list` shows it
        key: String,
    },
}

#[derive(Args)]
pub struct Inspect {
    /// The file to read
    pub file: PathBuf,
    /// What the file is, where its contents leave a doubt
    #[arg(long = "as", value_name = "KIND")]
    pub kind: Option<FileKind>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum FileKind {
    Sheet,
    Table,
    Game,
}

#[derive(Args)]
pub struct Verify {
    /// From /export format:json or format:report
    pub file: PathBuf,
    /// The seal, copied from the channel
    #[arg(long, value_name = "HEX", value_parser = pasted_hash)]
    pub seal: Option<Hash>,
    /// The last head, copied from the channel
    #[arg(long, value_name = "HEX", value_parser = pasted_hash)]
    pub head: Option<Hash>,
    /// A receipt, copied from a card; may be given several times
    #[arg(long, value_name = "TEXT", value_parser = |text: &str| Witnessed::find(text).ok_or("expected 16 hexadecimal digits"))]
    pub receipt: Vec<Witnessed>,
}

fn pasted_hash(text: &str) -> Result<Hash, &'static str> {
    text.trim_matches(|c: char| c.is_whitespace() || c == '`').parse()
}

#[derive(Subcommand)]
pub enum LogCommand {
    /// List logged rolls, newest first
    History {
        #[command(flatten)]
        within: Within,
        /// Only rolls with these words in their label, macro or sentence
        #[arg(long, value_name = "WORDS")]
        search: Option<String>,
        /// The most to list
        #[arg(long, value_name = "N", default_value_t = 20)]
        limit: u16,
    },
    /// Check the log against its seals, and test the dice for bias
    Audit {
        #[command(flatten)]
        within: Within,
        /// Compare this roll's logged totals with its distribution
        #[arg(long, allow_hyphen_values = true)]
        dice: Option<String>,
        /// Show the roll of a receipt copied from a card, or of a number such as '#14'
        #[arg(long, value_name = "TEXT")]
        receipt: Option<String>,
        /// Write a PNG chart
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// Print the log as CSV, a session's proof as JSON, or its report as HTML
    Export {
        #[command(flatten)]
        within: Within,
        /// The log, a proof or a report
        #[arg(long, value_enum, default_value_t = Format::Csv)]
        format: Format,
    },
    /// Start, end or list sessions
    Session {
        #[command(subcommand)]
        action: Option<SessionAction>,
        /// A Discord campaign, by the id that /campaign info shows
        #[arg(long, value_name = "ID", global = true)]
        campaign: Option<CampaignId>,
    },
}

#[derive(Args)]
pub struct Within {
    /// A Discord campaign, by the id that /campaign info shows; by default, the rolls made in the terminal
    #[arg(long, value_name = "ID")]
    pub campaign: Option<CampaignId>,
    /// Only the session with this number
    #[arg(long, value_name = "N")]
    pub session: Option<i64>,
    /// Only this Discord user's rolls
    #[arg(long, value_name = "ID")]
    pub player: Option<UserId>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Csv,
    Json,
    Report,
}

#[derive(Subcommand)]
pub enum SessionAction {
    /// Start a session, ending any that is open, and print its seal
    Start {
        /// A name for the session
        name: Option<String>,
    },
    /// End the open session, and print its secret
    End,
    /// List the sessions with their hashes (the default)
    List,
}
