//! `game`, and the files that `--game` names.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::GameAction;
use super::{Done, Failure, Terminal};
use crate::engine::command::follow::inspect_game;
use crate::engine::games::{Definition, Flaw, Inspection, catalog, limits};
use crate::text_file;
use crate::view::{self, Locale, t};

pub fn run(terminal: &mut Terminal, action: GameAction) -> Done {
    let locale = terminal.locale;
    match action {
        GameAction::List { json: true } => {
            terminal.json(&catalog::all().map(|game| view::games::json(locale, &game)).collect::<Vec<_>>())
        }
        GameAction::List { json: false } => catalog::all().try_for_each(|game| {
            terminal.line(&format!("{:<14}{}", game.about.key, view::games::line(locale, &game.about).plain()))
        }),
        GameAction::Show { key } => {
            let game = catalog::named(&key.to_lowercase());
            let game = game.ok_or_else(|| Failure::Refused(t!(locale, "game-unknown-key", name = key)))?;
            Ok(terminal.out.write_all(game.source.as_bytes())?)
        }
    }
}

pub fn shelf(locale: Locale, paths: &[PathBuf]) -> Result<Vec<Arc<Definition>>, Failure> {
    paths.iter().map(|path| Ok(read(locale, path)?.definition)).collect()
}

fn read(locale: Locale, path: &Path) -> Result<Inspection, Failure> {
    load(locale, path, read_at_most(locale, path, limits::ENCODED_BYTES as u64)?.as_deref())
}

/// `None` for a file of more than `limit` bytes.
pub fn read_at_most(locale: Locale, path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Failure> {
    match text_file::read(path, limit) {
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(None),
        other => other.map(Some).map_err(Failure::file(locale, path)),
    }
}

/// `bytes` is `None` for a file that was too large to read.
pub fn load(locale: Locale, path: &Path, bytes: Option<&[u8]>) -> Result<Inspection, Failure> {
    let inspection = match bytes.filter(|bytes| bytes.len() <= limits::ENCODED_BYTES) {
        Some(bytes) => inspect_game(&text_file::decode(bytes)),
        None => Err(Flaw::TOO_LARGE),
    };
    inspection.map_err(|flaw| Failure::in_file(path, &view::games::flaw(locale, &flaw)))
}
