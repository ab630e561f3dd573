//! The throws within a throw, a line each: a roll to hit and its damage, saves, or two opponents.

use crate::engine::command::Recipe;
use crate::engine::roll::{Role, Step, Throw};
use crate::view::text::{bold, joined, phrases, small, text, typed};
use crate::view::{Lines, Locale, dice, t};

pub fn write(locale: Locale, lines: &mut Lines, recipe: &Recipe, throw: &Throw, with_dice: bool) {
    for (recipe, step) in recipe.steps(throw) {
        if !step.throw.steps.is_empty() {
            write(locale, lines, recipe, &step.throw, with_dice);
            continue;
        }
        let name = t!(locale, name_of(step.role));
        let dice = with_dice.then(|| dice::after_total(locale, recipe, &step.throw, throw));
        let line = text![name, " ", bold(locale.integer(step.throw.total)), dice];
        lines.push(phrases![line, taken(locale, step)]);
        if matches!(step.role, Role::Damage | Role::CriticalDamage) {
            let by_type = recipe.by_note(&step.throw);
            let name =
                |kind: Option<&str>| kind.map_or_else(|| text![t!(locale, "step-untyped")], |kind| text![typed(kind)]);
            let each = by_type.iter().map(|(kind, total)| text![locale.integer(*total), " ", name(*kind)]);
            lines.extend((by_type.len() > 1).then(|| small(joined(each, " · "))));
        }
    }
}

fn name_of(role: Role) -> &'static str {
    match role {
        Role::Own => "step-own",
        Role::Rival => "step-rival",
        Role::ToHit => "step-to-hit",
        Role::Save => "step-save",
        Role::Damage => "step-damage",
        Role::CriticalDamage => "step-critical-damage",
    }
}

fn taken(locale: Locale, step: &Step) -> Option<String> {
    let sign = dice::sign(step.throw.outcome.filter(|_| step.role == Role::Save)?.tone)?;
    Some(format!("{sign}\u{a0}{}", t!(locale, "step-takes", damage = step.taken.unwrap_or(0))))
}
