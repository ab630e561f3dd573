//! The dice that are best to throw again.

use std::collections::BTreeMap;

use super::situation::{Offer, Situation};
use super::step::{Places, Step};
use crate::engine::odds::{Budget, Figure};

/// With more picks than this to compare, none is called the best.
const MOST_PICKS: usize = 2_000;
/// What making the recipe of one pick costs, in a budget's units.
const MAKING: u64 = 20_000;

impl Situation<'_> {
    /// The pick that is likeliest to pass, and among those the one with the fewest and lowest dice.
    ///
    /// `None` where there is nothing to pass, or where the picks are too many or too costly to compare.
    pub fn best_pick(&self, offer: &Offer, budget: &Budget) -> Option<(Places, Figure)> {
        let mut picks = self.picks(offer)?;
        picks.sort_by_cached_key(|pick| (pick.count(), pick.ids().map(|id| self.throw.dice[id].shown).sum::<i64>()));
        let mut best: Option<(Places, Figure)> = None;
        for pick in picks {
            budget.spend(MAKING).ok()?;
            let (recipe, _) = self.apply(&Step::named(&offer.key, pick)).ok()?;
            let chance = recipe.chance_to_pass(budget)?;
            if best.as_ref().is_none_or(|(_, best)| chance.ends().0 > best.ends().1) {
                best = Some((pick, chance));
            }
        }
        best
    }

    /// Each pick once. Dice of one group that fell alike are interchangeable.
    fn picks(&self, offer: &Offer) -> Option<Vec<Places>> {
        let most = offer.pick?;
        let mut kinds = BTreeMap::<_, Vec<usize>>::new();
        for chain in self.fallen.chains.iter().filter(|chain| offer.dice.has(chain.ids.start) && !chain.is_damage()) {
            let group = self.throw.groups.iter().position(|group| group.dice.contains(&chain.ids.start));
            kinds.entry((group, &chain.faces)).or_default().push(chain.ids.start);
        }
        let mut picks = vec![Places::default()];
        for alike in kinds.values() {
            for mut pick in picks.clone() {
                for &id in alike.iter().take(most - pick.count()) {
                    pick = pick.toggled(id);
                    picks.push(pick);
                }
            }
            if picks.len() > MOST_PICKS {
                return None;
            }
        }
        Some(picks.split_off(1))
    }
}
