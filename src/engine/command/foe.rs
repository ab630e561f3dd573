//! Whom an attack is aimed at.

use super::{Command, Part};

/// Somebody whom an attack may name, as in `sword vs Ogre`.
#[derive(Clone, Debug)]
pub struct Foe {
    /// What the attack remembers them by. `None` if damage to them is not tracked.
    pub id: Option<i64>,
    /// The name as it is matched.
    pub key: String,
    pub armour: Option<i64>,
}

impl Command {
    /// Aims each of its attacks at a foe.
    pub fn aim(&mut self, foe: &Foe) {
        aim(&mut self.parts, foe);
    }

    /// The foe of each of its rolls. Empty if none has one.
    pub fn foes(&self) -> Vec<Option<i64>> {
        let has_any = self.parts.iter().any(|part| part.foe.is_some());
        self.parts.iter().map(|part| part.foe).filter(|_| has_any).collect()
    }

    /// Takes back what [`foes`](Self::foes) gave, which no text holds.
    pub fn set_foes(&mut self, foes: &[Option<i64>]) {
        self.parts.iter_mut().zip(foes).for_each(|(part, foe)| part.foe = *foe);
    }
}

/// The first roll is always aimed, and the others if they deal damage.
pub(super) fn aim(parts: &mut [Part], foe: &Foe) {
    let aimed = parts.iter_mut().enumerate().filter(|(place, part)| *place == 0 || part.recipe.deals_damage());
    for (_, part) in aimed {
        part.foe = foe.id;
        // A roll that has a target of its own keeps it: a save has its DC, and cover can raise an armour class.
        if let Some(Ok(recipe)) = foe.armour.map(|armour| part.recipe.with_target(armour)) {
            part.recipe = recipe;
        }
    }
}
