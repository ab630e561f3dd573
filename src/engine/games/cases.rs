//! Rolls a game with scripted faces, and writes the result as its file's cases do.

use super::game::Game;
use crate::engine::roll::{Detail, DieRoll, Faces, Fate, Item, Mark, Throw};

/// `None` unless the roll takes exactly these faces.
pub fn play(game: &Game, faces: &[u32]) -> Option<Throw> {
    game.roll(&mut Faces::new(faces)).ok().filter(|throw| throw.dice.len() == faces.len())
}

/// `total outcome: group | group; detail, detail`.
pub fn describe(game: &Game, throw: &Throw) -> String {
    let group = |item| match item {
        Item::Dice { name, chains, .. } => {
            let name = name.map(|name| name.get("en").to_owned());
            name.into_iter().chain(chains.into_iter().flatten().map(marked)).collect::<Vec<_>>().join(" ")
        }
        Item::Symbol(symbol) => format!(" |{symbol}"),
        Item::Number(number) => number.to_string(),
        Item::Check(_) | Item::Note(_) => String::new(),
    };
    let groups: String = game.layout(throw).into_iter().map(group).collect();
    let outcome = throw.outcome.map(|outcome| format!(" {}", outcome.key)).unwrap_or_default();
    let dice = format!("{}{outcome}: {groups}", throw.total);
    let details: Vec<_> = throw.details.iter().map(detail).collect();
    if details.is_empty() { dice } else { format!("{dice}; {}", details.join(", ")) }
}

fn detail(detail: &Detail) -> String {
    detail.numbers.iter().fold(detail.key.to_string(), |text, number| format!("{text} {number}"))
}

fn marked(die: &DieRoll) -> String {
    let before = match die.mark {
        _ if die.fate != Fate::Kept => "~",
        Mark::None => "",
        Mark::Strong | Mark::Success | Mark::DoubleSuccess | Mark::Best => "*",
        Mark::Failure | Mark::Danger | Mark::Worst => "?",
    };
    [before, &die.face(), if die.exploded { "!" } else { "" }].concat()
}
