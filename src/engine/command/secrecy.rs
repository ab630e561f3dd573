//! What the search for wishes of secrecy needs to know of names, and what a private roll cannot do.

use super::names::Names;
use super::oracle;
use super::whole::Command;
use crate::engine::games;
use crate::engine::notation::Span;
use crate::engine::notation::typed::{Cursor, Doubt, Known, StatLine, WORDS, clauses, end_of_choices};

impl Known for Names<'_> {
    fn begins_roll(&self, rest: &str) -> bool {
        let is_saved = self.at_start_of(rest).is_some() || self.table_at_start_of(rest).is_some();
        let is_pasted_attack =
            || matches!(StatLine::read(rest, Span::all(rest)), Ok(Some(StatLine { to_hit: Some(_), .. })));
        is_saved
            || games::names_game(rest, self.games)
            || clauses::opens(rest)
            || oracle::is_keyword(rest)
            || is_pasted_attack()
    }

    fn name_length(&self, rest: &str, is_value: bool) -> Option<usize> {
        // A name of several words, such as `Spot Hidden`, is no wish even where it is only a label.
        let saved = self.at_start_of(rest);
        let acting = saved.filter(|(saved, _)| is_value || saved.key.contains(' ') || clauses::is_rider(saved.text));
        let table = || self.table_at_start_of(rest).filter(|_| is_value).map(|(_, length)| length);
        // The words after `pick` are its choices.
        let is_pick = is_value && Cursor::new(rest, Span::all(rest)).eat_word(&WORDS.pick);
        let choices = is_pick.then(|| end_of_choices(rest.split([';', '#', '(', '[', ']']).next().unwrap_or(rest)));
        let foe = || self.foe_at_start_of(rest).map(|(_, length)| length);
        acting.map(|(_, length)| length).or_else(table).or(choices).or_else(foe)
    }
}

impl Command {
    /// Points out a mention in a private roll, which its roller may think is shown to that person.
    pub(super) fn doubt_mentions(&mut self) {
        for part in &mut self.parts {
            let words = part.label.iter().flat_map(|label| label.split(' '));
            let mention =
                words.into_iter().find(|word| word.len() > 1 && word.trim_start_matches('<').starts_with('@'));
            let hint = mention.map(|word| Doubt::UnseenMention.at(word, Span::all(word)));
            part.hints.extend(hint);
        }
    }
}
