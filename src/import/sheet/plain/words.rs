//! The words that mean something in a plain sheet, from the vocabulary. All are compared without case or accents.

use crate::engine::command::key;
use crate::engine::notation::typed::WORDS;
use crate::import::sheet::builder::{brief, plain_words};
use crate::import::sheet::{Group, fifth, pathbuilder};

/// The first is the one that is written.
fn headings(group: Group) -> &'static [&'static str] {
    match group {
        Group::Attack => &WORDS.attack_headings,
        Group::Skill => &WORDS.skill_headings,
        Group::Save => &WORDS.save_headings,
        Group::Check => &WORDS.check_headings,
        Group::Other => &WORDS.other_headings,
    }
}

fn word(text: &str) -> String {
    key(&plain_words(&brief(text).replace('_', " ")))
}

/// The group of `[attacks]`, `# Skills` or `Saves:`.
pub fn heading(text: &str) -> Option<Group> {
    let word = word(text);
    let groups = [Group::Attack, Group::Skill, Group::Save, Group::Check, Group::Other];
    groups.into_iter().find(|&group| headings(group).contains(&word.as_str()))
}

pub fn heading_of(group: Group) -> &'static str {
    headings(group)[0]
}

pub fn names_character(text: &str) -> bool {
    WORDS.character_names.contains(&word(text).as_str())
}

/// The places of the names and of the values, if this row is a header.
pub fn header(cells: &[String]) -> Option<[usize; 2]> {
    let words: Vec<_> = cells.iter().map(|cell| word(cell)).collect();
    // Of `Bonus` and `Total`, the one that is listed first wins.
    let place = |known: &[&str]| known.iter().find_map(|known| words.iter().position(|word| word == known));
    Some([place(&WORDS.name_columns)?, place(&WORDS.value_columns)?])
}

/// Whether it is a skill or a save of D&D or Pathfinder, or initiative.
pub fn names_d20_roll(name: &str) -> bool {
    let name = word(name);
    let is_ability = |word: &str| fifth::ABILITIES.iter().any(|&(short, full)| word == short || word == full);
    fifth::SKILLS.iter().any(|&(skill, ..)| skill == name)
        || pathbuilder::SKILLS.iter().chain(&pathbuilder::SAVES).any(|&(skill, _)| skill == name)
        || [" save", " saving throw", " check"].iter().any(|end| name.strip_suffix(end).is_some_and(is_ability))
        || [&WORDS.initiative_entries, &WORDS.d20_rolls].iter().any(|names| names.contains(&name.as_str()))
}
