//! Doubts about one kind of dice and their modifiers.

use super::{Dice, of_pool};
use crate::engine::notation::typed::hint::Doubt;
use crate::engine::notation::{
    Amount, Comparison, Condition, Die, Explode, Explosion, Expr, ExprKind, Keep, Pool, Reroll, Span, Tally,
};

/// With the dice that may have been meant instead.
type Found = Option<(Doubt, Vec<Pool>)>;

pub fn doubt(dice: &Dice) -> Option<(Doubt, Vec<Expr>)> {
    if let Some(other) = digits(dice.pool) {
        return Some((Doubt::Digits, vec![other]));
    }
    let tests: [fn(&Dice) -> Found; 10] = [
        idle_keep,
        coloured_d20,
        dropped_explosion,
        certain_count,
        extras_that_roll_over,
        explosion_on_comparison,
        strict_comparison,
        lone_letter,
        explosion_of_dice_maiden,
        bare_number,
    ];
    let (doubt, others) = tests.iter().find_map(|test| test(dice))?;
    Some((doubt, others.into_iter().map(of_pool).collect()))
}

/// The dice that give the digits of a `d66` or a `d666`.
pub fn digits(pool: &Pool) -> Option<Expr> {
    let Die::Sides(Amount::Fixed(sides @ (44 | 66 | 88 | 666))) = pool.die else { return None };
    if let Some(die) = Die::digits(sides) {
        return Some(of_pool(Pool { die, ..pool.clone() }));
    }
    let node = |kind| Expr::new(kind, Span::default());
    let plain = |die| of_pool(Pool::plain(Amount::Fixed(1), die));
    let hundreds = ExprKind::Product(plain(Die::Sides(Amount::Fixed(6))).into(), node(ExprKind::Number(100)).into());
    let all = ExprKind::Sum(vec![node(hundreds), plain(Die::Digits { tens: 6, units: 6 })]);
    (pool.is_plain() && matches!(pool.count, Amount::Fixed(1))).then(|| node(all))
}

fn adds_dice(pool: &Pool) -> bool {
    pool.explode.is_some_and(|explode| explode.kind != Explosion::Compound)
}

/// Whether it has a keep that drops no die.
pub fn keeps_all(pool: &Pool) -> bool {
    let Amount::Fixed(count) = pool.count else { return false };
    !pool.keeps.is_empty() && !adds_dice(pool) && Keep::ranks(&pool.keeps, count as usize).len() == count as usize
}

/// Whether a count is spelled with `t` or `cs`, rather than as a bare comparison.
pub fn names_count(spelling: &str) -> bool {
    spelling.contains('t') || spelling.contains("cs")
}

/// Whether `letters` are followed by a number with no comparison.
fn has_bare(spelling: &str, letters: &str) -> bool {
    spelling.split(letters).skip(1).any(|after| after.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

fn with_tally(pool: &Pool, tally: Tally) -> Pool {
    Pool { tally: Some(tally), ..pool.clone() }
}

fn with_explosion(pool: &Pool, explode: Explode) -> Pool {
    Pool { explode: Some(explode), ..pool.clone() }
}

fn with_reroll(pool: &Pool, reroll: &Reroll, on: Condition) -> Pool {
    Pool { reroll: Some(Reroll { on: vec![on], ..*reroll }), ..pool.clone() }
}

fn exactly(on: Condition) -> Condition {
    Condition::new(Comparison::Equal, on.target)
}

fn idle_keep(&Dice { pool, .. }: &Dice) -> Found {
    let Amount::Fixed(count) = pool.count else { return None };
    let one_more = Pool { count: Amount::Fixed(count.saturating_add(1)), ..pool.clone() };
    let others = Some(one_more).filter(|other| !keeps_all(other));
    keeps_all(pool).then(|| (Doubt::KeepDropsNothing, others.into_iter().collect()))
}

/// Roll20's `cs20` and `cs>18` mark the faces that are critical. Foundry's flat checks have `>=`, and are left alone.
fn coloured_d20(Dice { pool, spelling, .. }: &Dice) -> Found {
    let is_d20 = matches!(pool.die, Die::Sides(Amount::Fixed(20))) && !pool.keeps_several();
    let is_roll20 = has_bare(spelling, "cs") || has_bare(spelling, "cs>");
    (is_d20 && is_roll20).then(|| (Doubt::Colours, vec![Pool { tally: None, ..(*pool).clone() }]))
}

/// Games that roll and keep add each explosion to its die. With `!`, no kept die is ever above the top face.
fn dropped_explosion(&Dice { pool, .. }: &Dice) -> Found {
    let keeps_so_many = |keep: &Keep| matches!(keep, Keep::Highest(_) | Keep::Lowest(_) | Keep::Middle(_));
    let compound = with_explosion(pool, Explode { kind: Explosion::Compound, ..pool.explode? });
    let is_lost = adds_dice(pool) && pool.tally.is_none() && pool.keeps.iter().any(keeps_so_many);
    is_lost.then(|| (Doubt::ExplosionDropped, vec![compound]))
}

/// A count that no die can meet is refused, and so never gets here.
fn certain_count(&Dice { pool, .. }: &Dice) -> Found {
    let tally = pool.tally.filter(|tally| tally.double.is_none() && tally.failure.is_none())?;
    let (_, can_fail) = pool.can_pass_and_fail(tally.success);
    (!can_fail)
        .then(|| (Doubt::AlwaysCounts, vec![with_tally(pool, Tally { success: exactly(tally.success), ..tally })]))
}

/// `ds` and `!` reward high faces and `f` punishes low ones, which is backwards where low dice succeed.
fn extras_that_roll_over(&Dice { pool, .. }: &Dice) -> Found {
    let tally = pool.tally.filter(|tally| tally.success.rolls_under())?;
    // In `ds1` only the direction is wrong, whereas `ds20` is at the wrong end of the die.
    let turn = |on: Condition, from, to, should_succeed: bool| {
        let target =
            if tally.success.holds(on.target) == should_succeed { on.target } else { pool.top_face() + 1 - on.target };
        if on.comparison == from { Condition::new(to, target) } else { on }
    };
    let turned = Tally {
        double: tally.double.map(|on| turn(on, Comparison::AtLeast, Comparison::AtMost, true)),
        failure: tally.failure.map(|on| turn(on, Comparison::AtMost, Comparison::AtLeast, false)),
        ..tally
    };
    let on_ones = Condition::new(Comparison::Equal, 1);
    let explode = pool.explode.map(|explode| Explode { on: explode.on.or(Some(on_ones)), ..explode });
    let is_changed = turned != tally || explode != pool.explode;
    is_changed.then(|| (Doubt::ExtrasRollOver, vec![Pool { explode, ..with_tally(pool, turned) }]))
}

/// In `6d10!>=8` the comparison belongs to the explosion, where it looks like that of a count.
fn explosion_on_comparison(Dice { pool, spelling, .. }: &Dice) -> Found {
    let explode = pool.explode?;
    let on = explode.on.filter(|_| spelling.contains("!>") && pool.tally.is_none() && pool.keeps_several())?;
    let tally =
        Tally { success: Condition::new(Comparison::AtLeast, *on.range().start()), double: None, failure: None };
    let counted = with_tally(&with_explosion(pool, Explode { on: None, ..explode }), tally);
    let others =
        [counted].into_iter().chain(inclusive(on).map(|on| with_explosion(pool, Explode { on: Some(on), ..explode })));
    (on.target < pool.top_face()).then(|| (Doubt::ExplodesOnComparison, others.collect()))
}

/// What Roll20 takes a `<` or a `>` for.
fn inclusive(on: Condition) -> Option<Condition> {
    match on.comparison {
        Comparison::Less => Some(Condition::new(Comparison::AtMost, on.target)),
        Comparison::Greater => Some(Condition::new(Comparison::AtLeast, on.target)),
        _ => None,
    }
}

/// A strict count in Roll20's spelling, or a strict condition that does so little that it was probably not meant.
fn strict_comparison(Dice { pool, spelling, .. }: &Dice) -> Found {
    let does_little = |on: &Condition| match on.comparison {
        Comparison::Less => on.target <= 2 && !pool.has_negative_faces(),
        Comparison::Greater => on.target >= pool.top_face(),
        _ => false,
    };
    let mut other = (*pool).clone();
    let rerolls = other.reroll.iter_mut().flat_map(|reroll| &mut reroll.on);
    let explosion = other.explode.iter_mut().flat_map(|explode| &mut explode.on);
    let count = other.tally.iter_mut().map(|tally| &mut tally.success).filter(|_| !names_count(spelling));
    let mut is_changed = false;
    for on in rerolls.chain(explosion).filter(|on| does_little(on)).chain(count) {
        if let Some(inclusive) = inclusive(*on) {
            *on = inclusive;
            is_changed = true;
        }
    }
    is_changed.then(|| (Doubt::Strict, vec![other]))
}

/// The `E` of `1d10+3 E` is a type of damage in Warhammer 40,000's games.
fn lone_letter(Dice { pool, typed, .. }: &Dice) -> Found {
    let is_lone = pool.explode.is_some() && typed.trim_end_matches([' ', '+']).ends_with(" E");
    is_lone.then(|| (Doubt::LetterExplodes, vec![Pool { explode: None, ..(*pool).clone() }]))
}

/// A spaced `e` is how Dice Maiden's users ask for one explosion and no more.
fn explosion_of_dice_maiden(Dice { pool, spelling, .. }: &Dice) -> Found {
    let once = with_explosion(pool, Explode { kind: Explosion::Once, ..pool.explode? });
    let is_spaced_e = |word: &str| word.strip_prefix('e').is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    spelling.split(' ').any(is_spaced_e).then(|| (Doubt::ExplodesAgain, vec![once]))
}

/// Elsewhere a bare number is one face. That is the likelier meaning where ours takes in most of the die, and in
/// Foundry's own `cs8`.
fn bare_number(Dice { pool, spelling, .. }: &Dice) -> Found {
    let top = pool.top_face();
    let is_most = |on: &Condition| match on.comparison {
        Comparison::AtMost => 2 * on.target > top + 1,
        Comparison::AtLeast => 2 * on.target <= top,
        _ => false,
    };
    let is_bare = |letters: &[&str]| letters.iter().any(|letters| has_bare(spelling, letters));
    let reroll = || {
        let reroll = pool.reroll.as_ref().filter(|_| is_bare(&["r", "ro"]))?;
        let on = reroll.on.first().copied().filter(is_most)?;
        Some(with_reroll(pool, reroll, exactly(on)))
    };
    let explosion = || {
        let explode = pool.explode.filter(|_| is_bare(&["!", "e", "xo"]))?;
        Some(with_explosion(pool, Explode { on: Some(exactly(explode.on.filter(is_most)?)), ..explode }))
    };
    let failure = || {
        let tally = pool.tally.filter(|_| is_bare(&["f"]))?;
        let failure = tally.failure.filter(|on| tally.success.holds(on.target))?;
        Some(with_tally(pool, Tally { failure: Some(exactly(failure)), ..tally }))
    };
    let count = || {
        let tally = pool.tally.filter(|tally| is_bare(&["cs"]) && tally.success.target < top)?;
        Some(with_tally(pool, Tally { success: exactly(tally.success), ..tally }))
    };
    let other = reroll().or_else(explosion).or_else(failure).or_else(count)?;
    (!pool.has_negative_faces()).then(|| (Doubt::ExactFace, vec![other]))
}
