//! Tries the follow-ups of a game's file, which only a whole command can.

use super::situation::{Situation, other_roll};
use crate::engine::command::{Command, Recipe};
use crate::engine::games::{Aftermath, Flaw, Inspection, Problem};

/// [Inspects](Inspection::of_upload) a game's file, and then tries its follow-ups on the throws that were made.
pub fn inspect_game(source: &str) -> Result<Inspection, Flaw> {
    let mut inspection = Inspection::of_upload(source)?;
    check_other_rolls(&inspection)?;
    let mut unoffered: Vec<_> = inspection.definition.follow_up_keys().collect();
    for (game, throw) in &inspection.trials {
        let command = Command::of_parts(vec![Recipe::from(game.clone()).into()]);
        let throws = [vec![throw.clone()]];
        if let Ok(situation) = Situation::new(&command, &throws, None) {
            unoffered.retain(|key| situation.offers.iter().all(|offer| *key != offer.key.as_str()));
        }
    }
    inspection.unoffered = unoffered;
    Ok(inspection)
}

/// A `then` may be refused for some numbers, but one that is a roll for none of them is a slip.
fn check_other_rolls(Inspection { definition, trials, .. }: &Inspection) -> Result<(), Flaw> {
    let aftermaths: Vec<_> = trials.iter().filter_map(|(game, throw)| Aftermath::new(game, throw)).collect();
    for key in definition.follow_up_keys() {
        let mut texts = aftermaths.iter().filter_map(|aftermath| aftermath.other_roll(&key)).peekable();
        let Some((first, at)) = texts.peek().cloned() else { continue };
        if texts.all(|(text, _)| other_roll(&text, &[]).is_none()) {
            let meant = Command::read(&first).ok().filter(|typed| typed.parts[0].label.is_none());
            let meant = meant.map(|typed| typed.to_string()).filter(|text| other_roll(text, &[]).is_some());
            return Err(Problem::NotALoggedRoll(meant).at(at, &first).within(&definition.source));
        }
    }
    Ok(())
}
