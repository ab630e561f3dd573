//! What happened, in a few words and a colour.

use crate::app::{Origin, Roll};
use crate::engine::command::Recipe;
use crate::engine::roll::{Role, Step, Throw, Tone};
use crate::view::card::dotted;
use crate::view::{Colour, Locale, dice, t};

/// More totals than this are counted and not listed.
const MOST_TOTALS: usize = 12;

pub fn result(locale: Locale, recipe: &Recipe, throw: &Throw) -> String {
    dotted([amount(locale, recipe, throw), throw.outcome.map(|outcome| dice::outcome(locale, recipe, outcome))])
}

/// As it stands among a user's words.
pub fn in_sentence(locale: Locale, recipe: &Recipe, throw: &Throw) -> String {
    result(locale, recipe, throw).replace(" · ", " ") + natural_sign(throw).unwrap_or_default()
}

/// The total in words. A miss has none, and an attack with no verdict says what it would hit.
pub fn amount(locale: Locale, recipe: &Recipe, throw: &Throw) -> Option<String> {
    let total = dice::total(locale, recipe, throw.total);
    match &throw.steps[..] {
        [Step { role: Role::ToHit, .. }] => None,
        [Step { role: Role::ToHit, throw: to_hit, .. }, ..] if throw.outcome.is_none() => {
            Some(dotted([t!(locale, "to-hit-total", total = to_hit.total), total].map(Some)))
        }
        _ => Some(total),
    }
}

/// The summed damage, where more than one throw deals it.
pub fn all_damage(locale: Locale, roll: &Roll) -> Option<String> {
    let dealt = roll.each_throw().filter(|(part, _)| part.recipe.deals_damage());
    let dealt: Vec<_> = dealt.map(|(_, throw)| i128::from(throw.total)).collect();
    (dealt.len() > 1).then(|| t!(locale, "damage-in-all", total = locale.integer(dealt.iter().sum::<i128>())))
}

/// Every total, or for a lone throw its whole result.
pub fn title(locale: Locale, roll: &Roll) -> String {
    let throws = || roll.each_throw().map(|(_, throw)| throw);
    let results = match throws().count() {
        1 => result(locale, &roll.command.parts[0].recipe, &roll.throws[0][0]),
        _ => totals(locale, throws(), |throw| throw.outcome.and_then(|outcome| dice::sign(outcome.tone))),
    };
    dotted([results].into_iter().chain(all_damage(locale, roll)).chain(naturals(locale, throws())).map(Some))
}

/// Each total, followed by its `sign` if it has one.
pub fn totals<'t>(
    locale: Locale,
    throws: impl Iterator<Item = &'t Throw>,
    sign: fn(&Throw) -> Option<&'static str>,
) -> String {
    let throws: Vec<_> = throws.collect();
    if throws.len() > MOST_TOTALS {
        return t!(locale, "many-rolls", n = throws.len());
    }
    dotted(throws.into_iter().map(|throw| Some(locale.integer(throw.total) + sign(throw).unwrap_or_default())))
}

pub fn natural_sign(throw: &Throw) -> Option<&'static str> {
    throw.natural().map(|(_, tone)| if tone == Tone::Triumph { "✨" } else { "💀" })
}

/// A phrase for each kind of natural 20 or 1 among the throws.
pub fn naturals<'t>(locale: Locale, throws: impl Iterator<Item = &'t Throw>) -> Vec<String> {
    let mut found: Vec<_> = throws.filter_map(|throw| Some((throw.natural()?.0, natural_sign(throw)?))).collect();
    found.sort_by(|first, second| second.cmp(first));
    let phrase = |same: &[(i64, &str)]| {
        let (face, sign) = same[0];
        format!("{sign}\u{a0}{}", t!(locale, "natural", face = face, n = same.len()))
    };
    found.chunk_by(PartialEq::eq).map(phrase).collect()
}

/// A natural 20 or 1 gives the colour, unless the outcome or another natural says the opposite.
pub fn colour(roll: &Roll) -> Colour {
    if matches!(roll.origin, Origin::Seeded { .. }) {
        return Colour::Muted;
    }
    if roll.command.has_oracle() {
        return Colour::Plain;
    }
    let outcome = roll.throws[0][0].outcome.filter(|_| roll.throws[0].len() == 1);
    let mut naturals = roll.each_throw().filter_map(|(_, throw)| Some(throw.natural()?.1));
    let natural = naturals.next().filter(|&first| naturals.all(|tone| tone == first));
    let agrees = |tone: &Tone| outcome.is_none_or(|outcome| outcome.passes() == (*tone == Tone::Triumph));
    natural.filter(agrees).or(outcome.map(|outcome| outcome.tone)).map(Colour::from).unwrap_or_default()
}
