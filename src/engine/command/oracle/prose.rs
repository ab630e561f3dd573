//! Reads a sentence with rolls in `[[ ]]`.

use super::message::edge_in;
use super::{Around, Source, holes};
use crate::engine::command::typed::{Misread, Reader};
use crate::engine::command::{Command, Names, Part, mending};
use crate::engine::notation::typed::{self, Doubt};
use crate::engine::notation::{Cost, ErrorKind, Span, fold, limits};

impl Command {
    /// Reads `text` as a sentence, even where it could be notation.
    pub fn read_sentence<'s>(text: &str, names: &Names<'s>) -> Result<Self, Misread<'s>> {
        typed::check_length(text)?;
        let read = |text: &str| Reader::new(names).sentence(text, Span::all(text));
        typed::refuse_wishes(text, names).map_err(Misread::from).and_then(|()| read(text)).map_err(|mut misread| {
            mending::keep_sound_fixes(&mut misread.error, misread.within.map_or(text, |saved| saved.text), &read);
            misread
        })
    }
}

impl<'s> Reader<'_, 's> {
    /// `[[ ]]` are also brackets of notation, as in `[[1d4]]d6`. What reads as notation stays notation, unless that would
    /// leave a roll standing unrolled among its words.
    pub(in crate::engine::command) fn rolls_or_sentence(&mut self, text: &str) -> Result<Command, Misread<'s>> {
        let holes = holes::find(text);
        let named_before = self.used.len();
        let rolls = self.rolls(text);
        let has_label_mark =
            || holes::between(text, &holes).iter().any(|words| words.contains('#') || words.contains(" ! "));
        let is_settled = match &rolls {
            Ok(command) => !command.parts.iter().any(has_hole_in_words) || has_label_mark() || is_list(command, text),
            Err(misread) => misread.error.kind == ErrorKind::OptionInText,
        };
        if is_settled || holes.is_empty() {
            return rolls;
        }
        self.used.truncate(named_before);
        let (private, rest) = typed::audience(text);
        match (self.sentence(text, rest), rolls) {
            (Ok(sentence), _) => Ok(Command { private, ..sentence }),
            (Err(_), Ok(rolls)) if !rolls.has_oracle() => Ok(rolls),
            (Err(misread), _) => Err(misread),
        }
    }

    fn sentence(&mut self, text: &str, within: Span) -> Result<Command, Misread<'s>> {
        // What comes before or after `within`, such as `/roll` or a backtick, holds no roll.
        let holes = holes::find(text);
        let mut words: Vec<_> = holes::between(text, &holes);
        words[0] = words[0].get(within.start..).unwrap_or_default();
        if let Some(last) = holes.last() {
            words[holes.len()] = Span::new(last.end + 2, within.end).of(text);
        }
        let mut command = Command { private: false, macros: Vec::new(), then: Vec::new(), parts: Vec::new() };
        let mut cost = Cost::default();
        for (&hole, before) in holes.iter().zip(&words) {
            for (index, mut part) in self.hole(text, hole)?.into_iter().enumerate() {
                cost.add(part.recipe.cost, part.repeat, hole)?;
                // A macro may be a sentence itself.
                let around = part.around.get_or_insert_with(|| Around {
                    before: if index > 0 { ", " } else { "" }.to_owned(),
                    after: String::new(),
                });
                around.before.insert_str(0, if index == 0 { before } else { "" });
                command.parts.push(part);
            }
            if command.parts.len() > limits::ROLLS_IN_SENTENCE {
                return Err(ErrorKind::TooManyHoles.at(hole).into());
            }
        }
        question_edge(&mut command.parts, text, &holes, &words);
        let last = command.parts.last_mut().and_then(|part| part.around.as_mut());
        last.ok_or(ErrorKind::Empty.at(within))?.after.push_str(words[holes.len()]);
        command.macros.clone_from(&self.used);
        command.check_results().and_then(|()| command.check_storable()).map_err(|kind| kind.at(within))?;
        Ok(command)
    }

    fn hole(&mut self, text: &str, hole: Span) -> Result<Vec<Part>, Misread<'s>> {
        // With spaces in place of the words before it, a refusal points to the right place in the whole sentence.
        let alone = " ".repeat(hole.start) + hole.of(text);
        let command =
            self.rolls(&alone).and_then(|command| match command.parts.iter().any(|part| part.recipe.cost.dice > 0) {
                true => Ok(command),
                false => Ok(command.require_dice(&alone)?),
            });
        let mut command = command.map_err(|mut misread| {
            if misread.within.is_none() {
                let fixes = std::mem::take(&mut misread.error.fixes);
                misread.error = fixes.iter().fold(misread.error, |error, fix| error.or_try(text, hole, fix));
                if misread.error.kind == ErrorKind::Empty {
                    misread.error.span = Span::new(hole.start - 2, hole.end + 2);
                }
            }
            misread
        })?;
        let others = command.parts.iter_mut().flat_map(|part| &mut part.hints).flat_map(|hint| &mut hint.others);
        others.flat_map(|other| &mut other.command).for_each(|other| *other = hole.replaced(text, other));
        if command.private { Err(ErrorKind::AudienceInText.at(hole).into()) } else { Ok(command.parts) }
    }
}

/// The words of a sentence never act, so its `with advantage` gets a hint unless a roll has an edge already.
fn question_edge(parts: &mut [Part], text: &str, holes: &[Span], words: &[&str]) {
    let Some(word) = words.iter().find_map(|words| edge_in(words)) else { return };
    let has_keep = |part: &Part| part.edge.is_some() || part.usual().contains("d20k");
    let Some(hole) = holes.iter().find(|hole| fold(hole.of(text)).contains("d20")) else { return };
    if !parts.iter().any(has_keep) {
        let with_edge = format!("{} {word}", hole.of(text));
        parts[0].hints.push(Doubt::OnlyLabel.at(word, Span::all(word)).or_try(text, *hole, &with_edge));
    }
}

fn faces(part: &Part) -> &[String] {
    if let Some(Source::Faces(faces)) = part.source() { faces } else { &[] }
}

fn has_hole_in_words(part: &Part) -> bool {
    faces(part).iter().chain(&part.label).any(|words| words.contains("[["))
}

/// Whether each `[[ ]]` belongs to a choice, and is rolled only if that comes up. `pick up [[1d6]] coins, then run` is a
/// sentence, so a list must show itself: by a `{` or a `:` before it, or by a choice that starts with its roll.
fn is_list(command: &Command, text: &str) -> bool {
    let faces: Vec<_> = command.parts.iter().flat_map(faces).collect();
    let has_all = faces.iter().map(|face| holes::find(face).len()).sum::<usize>() == holes::find(text).len();
    let opened = text.split_once(['{', ':']).map_or("", |(_, list)| list.trim_start());
    has_all && faces.iter().any(|face| face.starts_with("[[") || opened.starts_with(face.as_str()))
}
