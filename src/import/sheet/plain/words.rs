//! The words that mean something in a plain sheet, in English and French. All are compared without case or accents.

use crate::engine::command::key;
use crate::import::sheet::builder::{brief, plain_words};
use crate::import::sheet::{Group, fifth, pathbuilder};

/// The first of each group is the one that is written.
const HEADINGS: [(Group, &[&str]); 5] = [
    (Group::Attack, &["attacks", "weapons", "strikes", "attaques", "armes"]),
    (Group::Skill, &["skills", "competences"]),
    (Group::Save, &["saves", "saving throws", "sauvegardes", "jets de sauvegarde"]),
    (Group::Check, &["checks", "ability checks", "tests"]),
    (Group::Other, &["other", "others", "numbers", "riders", "abilities", "stats", "autres", "caracteristiques"]),
];
const CHARACTER: [&str; 6] = ["name", "character", "character name", "nom", "personnage", "nom du personnage"];
const NAME_COLUMN: [&str; 12] =
    ["name", "entry", "key", "macro", "skill", "stat", "attribute", "field", "nom", "entree", "competence", "champ"];
const VALUE_COLUMN: [&str; 12] = [
    "value",
    "roll",
    "formula",
    "dice",
    "total",
    "bonus",
    "modifier",
    "mod",
    "valeur",
    "jet",
    "formule",
    "modificateur",
];

fn word(text: &str) -> String {
    key(&plain_words(&brief(text).replace('_', " ")))
}

/// The group of `[attacks]`, `# Skills` or `Saves:`.
pub fn heading(text: &str) -> Option<Group> {
    let word = word(text);
    HEADINGS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|&(group, _)| group)
}

pub fn heading_of(group: Group) -> &'static str {
    HEADINGS[group as usize].1[0]
}

pub fn names_character(text: &str) -> bool {
    CHARACTER.contains(&word(text).as_str())
}

/// The places of the names and of the values, if this row is a header.
pub fn header(cells: &[String]) -> Option<[usize; 2]> {
    let words: Vec<_> = cells.iter().map(|cell| word(cell)).collect();
    // Of `Bonus` and `Total`, the one that is listed first wins.
    let place = |known: &[&str]| known.iter().find_map(|known| words.iter().position(|word| word == known));
    Some([place(&NAME_COLUMN)?, place(&VALUE_COLUMN)?])
}

/// Whether it is a skill or a save of D&D or Pathfinder, or initiative.
pub fn names_d20_roll(name: &str) -> bool {
    let name = word(name);
    let is_ability = |word: &str| fifth::ABILITIES.iter().any(|&(short, full)| word == short || word == full);
    fifth::SKILLS.iter().any(|&(skill, ..)| skill == name)
        || pathbuilder::SKILLS.iter().chain(&pathbuilder::SAVES).any(|&(skill, _)| skill == name)
        || [" save", " saving throw", " check"].iter().any(|end| name.strip_suffix(end).is_some_and(is_ability))
        || ["initiative", "init", "spell attack"].contains(&name.as_str())
}
