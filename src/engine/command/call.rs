//! What one player rolls when everyone is called on: their own entry, against the caller's target.

use super::names::{Names, Saved};
use super::recipe::{Kind, Recipe};
use super::typed::Misread;
use super::{Command, Meaning, Part};
use crate::engine::notation::{Comparison, Condition, ErrorKind, Formula, Span};

impl Command {
    /// This call for one roll, made with a player's `own` entry, which must be the first of its name among `names`.
    ///
    /// `None` if the entry does not fit the call, as `1d20+5` does not fit `coc 50`.
    pub fn answered_with<'s>(&self, own: Saved<'s>, names: &Names<'s>) -> Result<Option<Self>, Misread<'s>> {
        let call = &self.parts[0];
        let answer = match Meaning::of(own, names)? {
            // A bonus would hurt whoever rolls under.
            Meaning::Rider if call.recipe.rolls_under() && call.recipe.game().is_none() => None,
            Meaning::Rider => {
                let within = |misread: Misread<'s>| Misread { within: misread.within.or(Some(own)), ..misread };
                return self.clone().amended(own.text, names).map(Some).map_err(within);
            }
            Meaning::Number(number) => with_number(call.recipe.test(), number).map(Part::from),
            Meaning::Roll(own) if own.has_oracle() => None,
            Meaning::Roll(own) => with_roll(call, &own.parts[0]),
        };
        let Some(answer) = answer else { return Ok(None) };
        let refuse = |kind: ErrorKind| Misread { within: Some(own), error: kind.at(Span::all(own.text)) };
        let recipe = call.recipe.with_test(answer.recipe).map_err(refuse)?;
        let command = Self { parts: vec![Part { recipe, label: call.label.clone(), ..answer }], ..self.clone() };
        command.check_storable().map_err(refuse)?;
        Ok(Some(command))
    }
}

/// A number is the skill to roll under, a game's first number, or else a bonus.
fn with_number(call: &Recipe, number: i64) -> Option<Recipe> {
    match &call.kind {
        Kind::Formula(Formula { expr, check: Some(check) }) if check.rolls_under() => {
            let check = Some(Condition::new(check.comparison, number));
            Recipe::of_formula(Formula { expr: expr.clone(), check }).ok()
        }
        Kind::Game(game) if game.has_lead() => game.with_lead(number).map(Recipe::from),
        // It may as well be the size of the pool as successes to add.
        Kind::Formula(_) if call.counts_successes() => None,
        _ => call.with_bonus(number).ok(),
    }
}

fn with_roll(call: &Part, own: &Part) -> Option<Part> {
    let called = call.recipe.test();
    let mut test = own.recipe.test().clone();
    match (&called.kind, &test.kind) {
        (Kind::Game(called), Kind::Game(game)) if game.is_of(called) => {
            return game.with_terms_of(called).map(|game| Recipe::from(game).into());
        }
        // With `pf2 +0 dc 15`, an entry of `1d20+7` is only a way to write +7.
        (Kind::Game(_), Kind::Formula(formula)) if is_plain(formula) && !called.rolls_under() => {
            return called.with_bonus(test.flat_bonus()).ok().map(Part::from);
        }
        _ if called.rolls_under() && !test.rolls_under() => return None,
        _ => {}
    }
    // Whoever rolls under their own skill has no use for a number to reach, and a bonus would hurt them.
    if !test.rolls_under() {
        test = with_target_of(test, called);
        if called.flat_bonus() != 0 {
            test = test.with_bonus(called.flat_bonus()).unwrap_or(test);
        }
    }
    let answer = Part { edge: own.edge, ..test.into() };
    Some(call.edge.and_then(|edge| answer.with_edge(edge)).unwrap_or(answer))
}

/// The caller's target takes the place of any that the entry has. A game with no difficulty stays as it is.
fn with_target_of(own: Recipe, called: &Recipe) -> Recipe {
    let check = match &called.kind {
        Kind::Game(game) => game.difficulty().map(|target| Condition::new(Comparison::AtLeast, target)),
        _ => called.check(),
    };
    let changed = check.and_then(|check| match &own.kind {
        Kind::Formula(formula) => Recipe::of_formula(Formula { expr: formula.expr.clone(), check: Some(check) }).ok(),
        Kind::Game(game) if check.comparison == Comparison::AtLeast => game.against(check.target).map(Recipe::from),
        _ => None,
    });
    changed.unwrap_or(own)
}

/// Whether it is no more than a d20 and a bonus.
fn is_plain(formula: &Formula) -> bool {
    let terms = formula.expr.clone().into_terms();
    terms[0].to_string() == "1d20" && terms[1..].iter().all(|term| term.constant().is_some()) && formula.check.is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(call: &str, entry: &str) -> Option<String> {
        let own = Saved { name: "spot", key: "spot", text: entry, is_released: false };
        let names = Names { macros: vec![own], ..Names::default() };
        Command::read(call).unwrap().answered_with(own, &names).unwrap().map(|command| command.usual())
    }

    #[test]
    fn a_player_rolls_their_whole_entry_on_the_callers_terms() {
        for (call, entry, rolled) in [
            ("1d20 dc 15", "1d20r1min10+10", "1d20r1min10 + 10 vs 15"),
            ("1d20 dc 15", "1d20+1d4+3 adv; 1d6", "2d20kh1 + 1d4 + 3 vs 15"),
            ("1d20-2 dis dc 15", "1d20+3 vs 10", "2d20kl1 + 3 - 2 vs 15"),
            ("1d20 dis", "1d20+3 adv", "1d20 + 3"),
            ("1d20 dc 15", "attack +7 2d6+4", "1d20 + 7 vs 15"),
            ("1d20 dc 15", "4", "1d20 + 4 vs 15"),
            ("1d20 dc 15", "+1d4", "1d20 + 1d4 vs 15"),
            ("1d20 dc 15", "pf2 +7", "pf2 +7 dc 15"),
            ("1d20 dc 15", "coc 70", "coc 70"),
            ("coc 50", "coc 70", "coc 70"),
            ("coc 50 hard p1", "coc 70 b2", "coc 70 b1 hard"),
            ("coc 50 hard", "70", "coc 70 hard"),
            ("1d100<=50", "70", "1d100<=70"),
            ("1d100<=50", "1d100<=35", "1d100<=35"),
            ("v5 5 dc 3", "v5 7 h2", "v5 7 h2 dc 3"),
            ("pf2 +1 dc 15", "1d20+10", "pf2 +11 dc 15"),
            ("pf2 +0 dc 15", "pf2 +7 dc 10", "pf2 +7 dc 15"),
            ("pf2 +0 dc 15", "1d20min10+7", "1d20min10 + 7 vs 15"),
            ("pf2 +0 dc 15", "2d6+3", "2d6 + 3 vs 15"),
            ("save +0 dc 15 8d6", "1d20+1d4+2", "save 1d20+1d4+2 dc 15 8d6"),
        ] {
            let rolled = Command::read(rolled).unwrap().usual();
            assert_eq!(answer(call, entry), Some(rolled), "{call} with {entry}");
        }
    }

    #[test]
    fn an_entry_of_another_kind_of_game_is_not_used() {
        assert_eq!(answer("coc 50", "1d20+5"), None);
        assert_eq!(answer("1d100<=50", "1d20+5"), None);
        assert_eq!(answer("1d100<=50", "+3"), None);
        assert_eq!(answer("5d6t5", "4"), None);
    }
}
