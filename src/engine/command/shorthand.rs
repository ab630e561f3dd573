//! The names of Dungeons & Dragons 5e that stand for notation: `dndstats` and `crit`.

use super::part::Part;
use super::recipe::Recipe;
use crate::engine::games::Arguments;
use crate::engine::notation::typed::{self, Scope};
use crate::engine::notation::{Amount, Die, Error, ErrorKind, Expr, ExprKind, Formula, Keep, Pool};

pub fn read(arguments: Arguments, scope: &mut dyn Scope) -> Result<Part, Error> {
    if arguments.name == "crit" { critical_hit(&arguments, scope) } else { ability_scores(arguments) }
}

fn ability_scores(mut arguments: Arguments) -> Result<Part, Error> {
    let label = arguments.label()?;
    let dice = Pool::plain(Amount::Fixed(4), Die::Sides(Amount::Fixed(6)));
    let pool = Pool { keeps: vec![Keep::DropLowest(1)], ..dice };
    let formula = Formula { expr: Expr::new(ExprKind::Pool(Box::new(pool)), arguments.body), check: None };
    let recipe = Recipe::of_formula(formula).map_err(|kind| kind.at(arguments.body))?;
    Ok(Part { repeat: 6, label, ..recipe.into() })
}

fn critical_hit(arguments: &Arguments, scope: &mut dyn Scope) -> Result<Part, Error> {
    arguments.refuse_count_before()?;
    let mut damage = typed::read(arguments.text, arguments.cursor.rest(), scope).map_err(|error| match error.kind {
        ErrorKind::Empty => arguments.usage(arguments.body),
        ErrorKind::UnknownWord | ErrorKind::NoDice | ErrorKind::NoD20 => arguments.usage(error.span),
        _ => error,
    })?;
    let is_attack = damage.formula.check.is_some() || damage.edge.is_some();
    if is_attack || damage.cost.dice == 0 {
        return Err(arguments.usage(arguments.cursor.rest()));
    }
    damage.formula.expr.double_dice_after(0);
    damage.cost = damage.formula.cost().map_err(|error| error.kind.at(arguments.body))?;
    Ok(Part { is_critical: true, ..damage.into() })
}

#[cfg(test)]
mod tests {
    use crate::engine::command::Command;
    use crate::engine::notation::ErrorKind;

    fn canonical(text: &str) -> String {
        Command::read(text).unwrap().to_string()
    }

    #[test]
    fn ability_scores_are_six_rolls() {
        assert_eq!(canonical("DnDStats"), "6#4d6dl1");
        assert_eq!(canonical("2#dndstats for Ada"), "12#4d6dl1");
    }

    #[test]
    fn a_critical_hit_doubles_the_dice_alone() {
        assert_eq!(canonical("crit 2d6+3"), "4d6 + 3");
        assert_eq!(canonical("crit d8 + 2d6[fire] - 1 smite"), "2d8 + 4d6 - 1");
        assert_eq!(canonical("crit {2d6,2d6}kh1"), "{4d6, 4d6}kh1");
        assert_eq!(canonical("crit 2d6kh1*2"), "(2d6kh1 + 2d6kh1) * 2");
        assert_eq!(canonical("crit (1d20>=15)*1d8"), canonical("(1d20>=15)*2d8"));
    }

    #[test]
    fn doubled_dice_are_held_to_the_limits() {
        assert_eq!(Command::read("crit 500d6").unwrap().parts[0].recipe.cost.dice, 1000);
        assert_eq!(Command::read("crit 501d6").unwrap_err().kind, ErrorKind::TooManyDice);
    }
}
