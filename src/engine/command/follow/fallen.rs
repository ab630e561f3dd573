//! The dice of one throw, and how they stay in the recipe that follows it.

use std::ops::Range;

use super::step::Places;
use crate::engine::command::recipe::{Kind, Recipe};
use crate::engine::games::Aftermath;
use crate::engine::notation::{Amount, Die, Expr, ExprKind, Pool, Span};
use crate::engine::roll::{DieRoll, Held, HeldDie, Role, Throw};

/// One die, with its rerolls and explosions.
pub(super) struct Chain {
    /// The place of its roll among the [stages](Recipe::stages).
    stage: usize,
    pool: usize,
    pub role: Role,
    /// Its places in the throw's list. The first stands for it.
    pub ids: Range<usize>,
    pub faces: Vec<u32>,
}

impl Chain {
    pub fn is_damage(&self) -> bool {
        matches!(self.role, Role::Damage | Role::CriticalDamage)
    }
}

pub(super) struct Fallen<'r> {
    recipe: &'r Recipe,
    pub chains: Vec<Chain>,
    /// Where the first stage is a game's roll.
    pub aftermath: Option<Aftermath<'r>>,
}

impl<'r> Fallen<'r> {
    pub fn new(recipe: &'r Recipe, throw: &Throw) -> Self {
        let thrown = thrown_stages(Role::Own, throw);
        let aftermath = match &recipe.test().kind {
            Kind::Game(game) => Aftermath::new(game, thrown[0].1),
            Kind::Formula(_) | Kind::Staged(_) => None,
        };
        let mut chains: Vec<Chain> = Vec::new();
        for (place, (role, throw)) in thrown.into_iter().enumerate() {
            // A critical is thrown in place of the plain damage, and is the stage after it.
            let stage = place + usize::from(role == Role::CriticalDamage);
            for throws in throw.dice.split_inclusive(|die| !die.goes_on()) {
                let start = chains.last().map_or(0, |last| last.ids.end);
                let pool = aftermath.as_ref().filter(|_| stage == 0).map_or(0, |game| game.pool_of(start));
                chains.push(Chain { stage, pool, role, ids: start..start + throws.len(), faces: faces(throws) });
            }
        }
        Self { recipe, chains, aftermath }
    }

    /// `next`, holding all of these dice but those that are `thrown_again`. It has the same tests as their recipe.
    pub fn held_in(&self, next: &Recipe, thrown_again: Places) -> Recipe {
        let of_stage = |stage: usize| {
            let die = |chain: &Chain| (chain.pool, (!thrown_again.has(chain.ids.start)).then(|| chain.faces.clone()));
            Held::of(self.chains.iter().filter(|chain| chain.stage == stage).map(die))
        };
        let stages = self.recipe.stages();
        let tests = stages.len() - self.recipe.damages().len();
        let damage = match self.chains.last().filter(|chain| chain.is_damage()) {
            Some(chain) => Some((stages[chain.stage], of_stage(chain.stage))),
            // A miss shows no damage, but keeps any from before, so that missing is no way to throw it again.
            None => self.recipe.damages().pop().and_then(|last| Some((last, last.hold.as_ref()?.dice.clone()))),
        };
        let carried = |to: &Recipe| damage.as_ref().and_then(|(from, held)| carry(from, held, to)).unwrap_or_default();
        next.holding(&mut (0..tests).map(of_stage).chain(next.damages().into_iter().map(carried)))
    }
}

/// The throws that have no steps of their own, in order.
fn thrown_stages(role: Role, throw: &Throw) -> Vec<(Role, &Throw)> {
    if throw.steps.is_empty() {
        return vec![(role, throw)];
    }
    throw.steps.iter().flat_map(|step| thrown_stages(step.role, &step.throw)).collect()
}

fn faces(throws: &[DieRoll]) -> Vec<u32> {
    throws.iter().flat_map(DieRoll::draws).map(|draw| draw.face).collect()
}

/// Gives the held dice of one formula to the like pools of another, so that a hit that turns critical keeps its damage.
///
/// `None` where dice set a count or sides, as it is then not known which die is of which pool.
fn carry(from: &Recipe, held: &Held, to: &Recipe) -> Option<Held> {
    let (from, to) = (&from.formula()?.expr, &to.formula()?.expr);
    if from.to_string() == to.to_string() {
        return Some(held.clone());
    }
    let mut dice = held.pool(0).iter().cloned();
    let mut spare: Vec<(String, Vec<HeldDie>)> = Vec::new();
    for pool in from.pools() {
        let (kind, count) = kind_and_count(pool)?;
        spare.push((kind, dice.by_ref().take(count).collect()));
    }
    let mut carried = Vec::new();
    for pool in to.pools() {
        let (kind, count) = kind_and_count(pool)?;
        let like = spare.iter().position(|(own, _)| *own == kind);
        let mut dice = like.map(|place| spare.remove(place).1).unwrap_or_default();
        dice.resize(count, None);
        carried.extend(dice);
    }
    Some(Held::of(carried.into_iter().map(|die| (0, die))))
}

/// A pool is of the same kind as the one that a critical makes of it.
fn kind_and_count(pool: &Pool) -> Option<(String, usize)> {
    let Amount::Fixed(count) = pool.count else { return None };
    if matches!(pool.die, Die::Sides(Amount::Rolled(_))) {
        return None;
    }
    // A critical throws a pool that keeps some dice twice over, and doubles the count of any other.
    let kind = Pool { count: Amount::Fixed(if pool.keeps.is_empty() { 1 } else { count }), ..pool.clone() };
    Some((Expr::new(ExprKind::Pool(kind.into()), Span::default()).to_string(), count as usize))
}
