//! A roll as one line of a plain message.

use super::result::{all_damage, naturals, result};
use super::told::Teller;
use super::{MOST_LISTED_DICE, as_replay, footer, lone_label, odds, seal_line, who_and_why};
use crate::app::{Origin, PartOdds, Roll};
use crate::engine::command::Part;
use crate::engine::roll::Throw;
use crate::view::text::{bold, joined, phrases, small, text, typed};
use crate::view::{Card, Locale, Text, dice, hints};

/// Past this, one line is harder to read than a card.
const LONGEST_LINE: usize = 500;

/// `None` if the roll is too long for a line. Only a warning or a session's seal gets a line of its own.
pub fn line(locale: Locale, roll: &Roll, odds: &[PartOdds]) -> Option<Text> {
    if roll.dice_count() > MOST_LISTED_DICE {
        return None;
    }
    let parts = roll.command.parts.iter().zip(&roll.throws).zip(odds);
    let parts = parts.map(|((part, throws), odds)| {
        of_part(locale, roll, part, throws, odds, |result| as_replay(locale, roll, result))
    });
    let results = if roll.command.is_told() { Teller { locale, roll, odds }.line() } else { joined(parts, " | ") };
    let line = phrases![
        typed(&who_and_why(locale, roll)),
        results,
        all_damage(locale, roll).map(bold),
        typed(&footer(locale, roll))
    ];
    if line.length() > LONGEST_LINE {
        return None;
    }
    let hints = roll.command.parts.iter().flat_map(|part| hints::lines(locale, part)).map(small);
    let seal = if let Origin::Logged(stamp) = roll.origin { seal_line(locale, stamp) } else { None };
    Some(joined([line].into_iter().chain(hints).chain(seal), "\n")).filter(|all| all.length() <= Card::CONTENT_LIMIT)
}

/// `word` has the last say on each result.
pub fn of_part(
    locale: Locale,
    roll: &Roll,
    part: &Part,
    throws: &[Throw],
    odds: &PartOdds,
    word: impl Fn(String) -> String,
) -> Text {
    let recipe = &part.recipe;
    let label = part.label.as_deref().filter(|_| lone_label(roll).is_none()).map(typed);
    let results = throws.iter().enumerate().map(|(index, throw)| {
        let result = bold(word(result(locale, recipe, throw)));
        let natural = naturals(locale, std::iter::once(throw)).pop().map(bold);
        let details = joined(dice::details(locale, throw), " · ");
        let chances = odds.chances.get(index).and_then(Option::as_ref).filter(|_| odds.to_pass.is_none());
        let exactly = chances.filter(|_| throws.len() == 1);
        phrases![
            text![dice::dice(locale, recipe, throw), " → ", result],
            natural,
            details,
            exactly.map(|chances| odds::exactly(locale, throw.total, locale.chance(&chances.exactly))),
            chances.map(|chances| odds::as_good(locale, recipe, throw.total, chances, Text::from)),
        ]
    });
    phrases![label, text![dice::reading(locale, part), " ", joined(results, "; ")], odds::to_pass(locale, recipe, odds)]
}
