//! A channel's fight: who is in it, whose turn it is, and how they fare.

mod conditions;
mod damage;
mod health;
mod joining;
mod turns;

pub use self::health::{Health, HealthChange, Vitals};
pub use self::joining::{Entrant, Joining};
pub use self::turns::Turn;
use crate::app::access::Access;
use crate::app::{
    App, Caller, Combat, Combatant, CombatantId, Denial, MessageId, Refusal, Roll, Target, UserId, Whose,
};
use crate::engine::command::{Foe, key};
use crate::store::Db;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CombatDenial {
    Empty,
    Full {
        most: usize,
    },
    AlreadyIn(String),
    NotIn(String),
    /// A button names somebody who has left.
    Gone,
    NeedsInitiative,
    NotYourTurn,
    TurnIsOver,
    NotStarted,
    NotYours(String),
    /// A hit point total, an armour class, a count or a number of rounds.
    BadNumber {
        text: String,
        least: i64,
        most: i64,
    },
    BadChange,
    NoHitPoints(String),
    TooManyConditions {
        most: usize,
    },
    NoSuchCondition(String),
    AlreadyApplied,
    NobodyToDamage,
}

/// A fight after something has happened in it. Its card is the same for everyone.
#[derive(Clone, Debug)]
pub struct Tracker {
    pub combat: Combat,
    pub news: Vec<News>,
}

#[derive(Clone, Debug)]
pub enum News {
    /// `/initiative start` found a fight that had begun.
    UnderWay,
    /// With the name of each throw.
    Joined(Box<Roll>, Vec<String>),
    Left(String),
    /// With the user to ping, unless they moved the turn themself.
    Turn(Option<UserId>),
    Health(HealthChange),
    Condition {
        name: String,
        text: String,
        rounds: Option<i64>,
    },
    ConditionEnded {
        name: String,
        text: String,
    },
}

/// Names a combatant as a user typed it, or as a button holds it.
#[derive(Clone, Copy, Debug)]
pub enum Whom<'t> {
    Named(&'t str),
    Id(CombatantId),
}

impl News {
    /// The roll that it took.
    pub fn roll(&self) -> Option<&Roll> {
        match self {
            Self::Joined(roll, _) => Some(roll),
            Self::Health(change) => change.roll.as_deref(),
            _ => None,
        }
    }
}

impl From<CombatDenial> for Refusal {
    fn from(denial: CombatDenial) -> Self {
        Denial::Combat(denial).into()
    }
}

impl From<&Combatant> for Foe {
    fn from(combatant: &Combatant) -> Self {
        Self { id: combatant.hp.map(|_| combatant.id.0), key: key(&combatant.name), armour: combatant.ac }
    }
}

impl Combat {
    /// Whose turn it is.
    pub fn up(&self) -> Option<&Combatant> {
        self.order.iter().find(|combatant| Some(combatant.id) == self.current)
    }

    /// Whom `user` acts for on this turn. A player's only combatant may have joined before they had a character.
    pub fn acting_for(&self, user: UserId) -> Whose {
        let Some(up) = self.up().filter(|up| up.user == user) else { return Whose::InUse };
        let is_only_hero = !up.is_monster && self.order.iter().filter(|one| one.user == user).count() == 1;
        match up.character {
            Some(id) => Whose::Character(id),
            None if is_only_hero => Whose::InUse,
            None => Whose::Combatant(up.id),
        }
    }

    /// Those whom whoever is up would attack. Where no GM tells monsters apart, they are everyone else's combatants.
    pub fn foes(&self) -> Vec<&Combatant> {
        let Some(up) = self.up() else { return Vec::new() };
        let has_monsters = self.order.iter().any(|one| one.is_monster);
        let is_foe = |one: &Combatant| if has_monsters { one.is_monster != up.is_monster } else { one.user != up.user };
        let is_target = |one: &Combatant| (one.hp.is_some() || one.ac.is_some()) && !one.is_out();
        self.order.iter().filter(|one| is_foe(one) && is_target(one)).collect()
    }

    /// Whether it has monsters, all of which are down.
    pub fn is_won(&self) -> bool {
        let mut monsters = self.order.iter().filter(|one| one.is_monster).peekable();
        monsters.peek().is_some() && monsters.all(Combatant::is_out)
    }

    pub fn find(&self, whom: Whom) -> Result<&Combatant, CombatDenial> {
        let mut all = self.order.iter();
        match whom {
            Whom::Named(name) => {
                all.find(|one| key(&one.name) == key(name)).ok_or(CombatDenial::NotIn(name.to_owned()))
            }
            Whom::Id(id) => all.find(|one| one.id == id).ok_or(CombatDenial::Gone),
        }
    }

    fn place_of(&self, id: Option<CombatantId>) -> Option<usize> {
        self.order.iter().position(|combatant| Some(combatant.id) == id)
    }
}

impl App {
    pub async fn combat(&self, caller: &Caller) -> Result<Combat, Refusal> {
        Ok(self.store.read().await?.combat(caller.place.channel).await?)
    }

    /// Opens a fight for everyone to join. One that is there already stays as it is.
    pub async fn start_combat(&self, caller: &Caller) -> Result<Tracker, Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        db.begin_combat(caller.place.channel, access.campaign.id).await?;
        let is_under_way = !db.combatants(caller.place.channel).await?.is_empty();
        commit(db, caller, is_under_way.then_some(News::UnderWay)).await
    }

    pub async fn leave_combat(&self, caller: &Caller, name: &str) -> Result<Tracker, Refusal> {
        let (mut db, access, mut combat) = self.write_combat(caller).await?;
        let leaving = combat.find(Whom::Named(name))?.clone();
        if leaving.user != caller.user {
            access.require_lead()?;
        }
        let mut news = vec![News::Left(leaving.name)];
        if combat.current == Some(leaving.id) {
            combat.advance();
            // Nobody else could take the turn.
            if combat.current == Some(leaving.id) {
                combat.round = 0;
                combat.current = None;
            }
            db.save_turn(caller.place.channel, &combat).await?;
            news.extend(combat.current.map(|_| combat.turn_news(caller)));
        }
        db.remove_combatant(leaving.id).await?;
        commit(db, caller, news).await
    }

    /// Returns the message that last showed the fight. It is refused if the turn `from` has passed.
    pub async fn clear_combat(&self, caller: &Caller, from: Option<Turn>) -> Result<Option<MessageId>, Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        access.require_lead()?;
        let combat = db.combat(caller.place.channel).await?;
        if combat.order.is_empty() && combat.message.is_none() {
            return Err(CombatDenial::Empty.into());
        }
        if from.is_some_and(|from| from != Turn::from(&combat)) {
            return Err(CombatDenial::TurnIsOver.into());
        }
        db.clear_combat(caller.place.channel).await?;
        db.commit().await?;
        Ok(combat.message)
    }

    /// Notes that a new message shows the fight. Returns the one that is now out of date, which in a race is this one.
    pub async fn move_tracker(&self, caller: &Caller, message: MessageId) -> Result<Option<MessageId>, Refusal> {
        let mut db = self.store.write().await?;
        let earlier = db.combat(caller.place.channel).await?.message;
        db.save_combat_message(caller.place.channel, caller.request, message).await?;
        db.commit().await?;
        Ok(earlier.filter(|&earlier| earlier != message).map(|earlier| earlier.min(message)))
    }

    async fn write_combat(&self, caller: &Caller) -> Result<(Db, Access, Combat), Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        let combat = db.combat(caller.place.channel).await?;
        combat.order.first().ok_or(CombatDenial::Empty)?;
        Ok((db, access, combat))
    }
}

async fn commit(mut db: Db, caller: &Caller, news: impl IntoIterator<Item = News>) -> Result<Tracker, Refusal> {
    let combat = db.combat(caller.place.channel).await?;
    db.commit().await?;
    Ok(Tracker { combat, news: news.into_iter().collect() })
}

/// Those in a fight heal and hinder one another. Anyone else must be running the game.
fn require_part(caller: &Caller, access: &Access, combat: &Combat) -> Result<(), Denial> {
    if combat.order.iter().any(|combatant| combatant.user == caller.user) { Ok(()) } else { access.require_lead() }
}

/// Reads a whole number from a form or an option.
fn number(text: &str, least: i64, most: i64) -> Result<i64, CombatDenial> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| CombatDenial::BadNumber { text: text.to_owned(), least, most })
}
