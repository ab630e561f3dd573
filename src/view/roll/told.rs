//! The lines of a roll that is told in words. The words come first, and then the dice and chances behind them.

use super::{as_replay, compact, lone_label};
use crate::app::{Origin, PartOdds, Roll};
use crate::engine::command::Part;
use crate::engine::command::oracle::{self, Answer, Piece, Source};
use crate::engine::odds::Figure;
use crate::view::markup::{length, shorten};
use crate::view::text::{bold, code, heading, joined, large, phrases, small, text, typed};
use crate::view::told::{self, Told};
use crate::view::{Lines, Locale, Text, dice, hints, rich, t};

/// The longest words that are set in the largest type, and in a heading.
const LARGE: usize = 17;
const HEADING: usize = 60;
/// A card that is too long has its words cut to this in all, which fits it even if each character must be escaped.
const BRIEF: usize = 1_500;
const LONGEST_NOTE: usize = 120;

pub struct Teller<'r> {
    pub locale: Locale,
    pub roll: &'r Roll,
    pub odds: &'r [PartOdds],
}

impl Teller<'_> {
    /// The words alone.
    pub fn brief(&self) -> Lines {
        let whole = told::whole(self.locale, self.roll);
        // A sentence must keep every result. Rows read better when the first ones are whole.
        let words = match self.roll.command.is_sentence() {
            true => whole.text(BRIEF),
            false => told::with_emoji(&shorten(&whole.plain(), BRIEF)),
        };
        self.replay_mark().into_iter().chain([words]).collect()
    }

    pub fn lines(&self) -> Lines {
        let Self { locale, roll, .. } = *self;
        let mut lines: Lines = self.replay_mark().into_iter().collect();
        if roll.command.is_sentence() {
            lines.push(told::whole(locale, roll).text(usize::MAX));
            self.own().for_each(|place| self.write_notes(&mut lines, place, 0));
        } else if roll.command.deck().is_some() {
            self.write_cards(&mut lines);
        } else {
            self.own().for_each(|place| self.write_part(&mut lines, place));
        }
        let mut pieces = (0..roll.throws.len()).flat_map(|place| self.answers(place)).flat_map(|answer| &answer.pieces);
        lines.extend(
            pieces.any(|piece| matches!(piece, Piece::Unrolled { .. })).then(|| small(rich!(locale, "told-unrolled"))),
        );
        lines.extend(self.own().flat_map(|place| hints::lines(locale, self.part(place))));
        lines
    }

    /// The words and the chance of each result, for a plain message.
    pub fn line(&self) -> Text {
        let words = told::whole(self.locale, self.roll);
        let words = if self.roll.command.is_sentence() { words.text(usize::MAX) } else { words.strong(usize::MAX) };
        let notes = self.own().flat_map(|place| self.notes(place)).map(|(note, _)| note);
        phrases![self.replay_mark().map(|_| bold(t!(self.locale, "told-replay"))), words, joined(notes, " | ")]
    }

    fn replay_mark(&self) -> Option<Text> {
        matches!(self.roll.origin, Origin::Seeded { .. }).then(|| heading(t!(self.locale, "told-replay")))
    }

    fn own(&self) -> impl Iterator<Item = usize> {
        (0..self.roll.throws.len()).filter(|&place| !self.part(place).is_nested())
    }

    fn part(&self, place: usize) -> &Part {
        &self.roll.command.parts[place]
    }

    fn answers(&self, place: usize) -> impl Iterator<Item = &Answer> {
        self.part(place).oracle.iter().flat_map(|oracle| oracle.answers.iter().flatten())
    }

    fn chance(&self, place: usize, index: usize, answer: usize) -> Option<&Figure> {
        self.odds.get(place)?.answers.get(index)?.get(answer)?.as_ref()
    }

    /// As large as its length allows.
    fn headline(&self, told: &Told, is_alone: bool) -> Text {
        match length(&told.plain()) {
            ..=LARGE if is_alone => large(told::with_emoji(&told.plain())),
            ..=HEADING => heading(told::with_emoji(&told.plain())),
            _ => told.text(usize::MAX),
        }
    }

    fn write_part(&self, lines: &mut Lines, place: usize) {
        let Self { locale, roll, .. } = *self;
        let part = self.part(place);
        let is_alone = self.own().count() == 1;
        // Plain dice have their label in their note.
        let label = part.label.as_deref().filter(|_| part.oracle.is_some() && lone_label(roll).is_none());
        lines.extend(label.map(|label| bold(typed(label))));
        if !matches!(part.source(), Some(Source::Table { .. })) {
            lines.push(self.headline(&told::of_part(locale, roll, place), is_alone));
            return match part.oracle {
                Some(_) => self.write_faces(lines, place),
                None => self.write_notes(lines, place, 0),
            };
        }
        for (index, throw) in roll.throws[place].iter().enumerate() {
            let answers = told::answers(roll, place, index).unwrap_or_default();
            let rolled =
                rich!(locale, "read-as", reading = dice::notation(locale, part), dice = self.dice(place, index));
            if answers.is_empty() {
                lines.push(text!["▸ ", told::of_throw(locale, roll, place, index).text(usize::MAX)]);
                lines.push(small(rolled.clone()));
            }
            for (nth, answer) in answers.iter().enumerate() {
                let is_only = is_alone && part.repeat == 1 && answers.len() == 1;
                let words = told::of_answer(locale, roll, place, answer);
                lines.push(if is_only { self.headline(&words, true) } else { text!["▸ ", words.text(usize::MAX)] });
                let row = self.row(answer, throw.total);
                let chance = self.chance(place, index, nth);
                if is_only {
                    lines.push(phrases![rolled.clone(), row]);
                    lines.push(self.lead_chance("told-row-chance", chance));
                } else {
                    lines.push(small(phrases![rolled.clone(), row, chance.map(|chance| locale.chance(chance))]));
                }
                self.write_inner(lines, answer, 1);
            }
        }
    }

    /// The dice, and their total where they do not show it.
    fn dice(&self, place: usize, index: usize) -> Text {
        let throw = &self.roll.throws[place][index];
        let dice = dice::dice(self.locale, &self.part(place).recipe, throw);
        let is_shown = dice.plain() == format!("[{}]", throw.total);
        text![dice, (!is_shown).then(|| format!(" → {}", self.locale.integer(throw.total)))]
    }

    fn row(&self, answer: &Answer, total: i64) -> String {
        let numbers = crate::view::tables::numbers(answer.from, answer.to);
        let id = if (answer.from..=answer.to).contains(&total) { "told-row" } else { "told-nearest-row" };
        t!(self.locale, id, numbers = numbers)
    }

    fn lead_chance(&self, id: &str, chance: Option<&Figure>) -> Text {
        match chance {
            Some(chance) => rich!(self.locale, id, chance = bold(self.locale.chance_with_fraction(chance))),
            None => small(t!(self.locale, "odds-too-costly")),
        }
    }

    fn write_faces(&self, lines: &mut Lines, place: usize) {
        let Self { locale, roll, .. } = *self;
        let part = self.part(place);
        if part.repeat == 1 {
            lines.push(self.lead_chance("told-face-chance", self.chance(place, 0, 0)));
        } else {
            let faces =
                (0..part.repeat as usize).map(|index| told::of_throw(locale, roll, place, index).text(LONGEST_NOTE));
            lines.push(text!["[", joined(faces, ", "), "]"]);
            lines.push(self.lead_chance("told-tally-chance", Some(&self.tally_chance(place))));
        }
        self.answers(place).for_each(|answer| self.write_inner(lines, answer, 1));
        if let Some(Source::Faces(faces)) = part.source() {
            let all = joined(faces.iter().map(|face| told::with_emoji(face)), ", ");
            lines.push(small(rich!(locale, "told-among", n = faces.len(), faces = all)));
        }
    }

    fn tally_chance(&self, place: usize) -> Figure {
        oracle::tally_chance(
            self.answers(place),
            self.roll.throws[place][0].dice.first().map_or(1, |die| die.draw.sides as usize),
        )
    }

    fn write_cards(&self, lines: &mut Lines) {
        let Self { locale, roll, .. } = *self;
        let count = self.own().count();
        for place in self.own() {
            let card = told::of_throw(locale, roll, place, 0);
            let chance = self.chance(place, 0, 0);
            if count == 1 {
                lines.push(self.headline(&card, true));
                lines.push(self.lead_chance("told-card-chance", chance));
            } else {
                lines.push(phrases![card.strong(usize::MAX), chance.map(|chance| locale.chance(chance))]);
            }
            self.answers(place).for_each(|answer| self.write_inner(lines, answer, 1));
        }
        let before = roll.throws[0][0].dice.first().map_or(0, |die| die.draw.sides as usize);
        lines.push(small(t!(locale, "deck-left", n = before.saturating_sub(count))));
        lines.extend((count > 1).then(|| small(t!(locale, "told-cards-in-turn"))));
        if let Some(&Source::Deck { face_down: n @ 1.., .. }) = self.part(0).source() {
            lines.push(small(t!(locale, "told-face-down", n = n)));
        }
    }

    fn write_inner(&self, lines: &mut Lines, answer: &Answer, depth: usize) {
        for piece in &answer.pieces {
            if let Piece::Part(inner) = piece {
                self.write_notes(lines, *inner, depth);
            }
        }
    }

    /// Small print for a roll whose result stands in other words, and for the rolls within its own.
    fn write_notes(&self, lines: &mut Lines, place: usize, depth: usize) {
        for (note, answers) in self.notes(place) {
            lines.push(small(text!["↳".repeat(depth), (depth > 0).then_some(" "), note]));
            answers.into_iter().for_each(|answer| self.write_inner(lines, answer, depth + 1));
        }
    }

    /// Each note, with the rows that it is about.
    fn notes(&self, place: usize) -> Vec<(Text, Vec<&Answer>)> {
        let Self { locale, roll, .. } = *self;
        let part = self.part(place);
        let chance = |index, nth| self.chance(place, index, nth).map(|chance| locale.chance(chance));
        let name = || code(shorten(&part.usual(), LONGEST_NOTE));
        match part.source() {
            Some(Source::Table { name, .. }) => {
                let of_throw = |(index, throw): (usize, &crate::engine::roll::Throw)| {
                    let rolled = text![typed(name), " ", dice::notation(locale, part), " ", self.dice(place, index)];
                    let answers = told::answers(roll, place, index).unwrap_or_default().iter().enumerate();
                    let note = |(nth, answer)| {
                        (phrases![rolled.clone(), self.row(answer, throw.total), chance(index, nth)], vec![answer])
                    };
                    let notes: Vec<_> = answers.map(note).collect();
                    if notes.is_empty() { vec![(rolled, Vec::new())] } else { notes }
                };
                roll.throws[place].iter().enumerate().flat_map(of_throw).collect()
            }
            Some(Source::Deck { .. }) => vec![(chance(0, 0).into(), Vec::new())],
            Some(Source::Coin | Source::Faces(_)) => {
                vec![(phrases![name(), locale.chance(&self.tally_chance(place))], self.answers(place).collect())]
            }
            Some(Source::Dice) | None => {
                let odds = self.odds.get(place).cloned().unwrap_or_default();
                vec![(compact::of_part(locale, roll, part, &roll.throws[place], &odds, |result| result), Vec::new())]
            }
        }
    }
}

/// What happened, in bold and about `most` long. It may hold a user's words.
pub fn headline(locale: Locale, roll: &Roll, most: usize) -> Text {
    if !roll.command.is_told() {
        return bold(shorten(&as_replay(locale, roll, super::title(locale, roll)), most));
    }
    let told = told::whole(locale, roll);
    let replay = matches!(roll.origin, Origin::Seeded { .. }).then(|| bold(t!(locale, "told-replay")));
    phrases![replay, if roll.command.is_sentence() { told.text(most) } else { told.strong(most) }]
}
