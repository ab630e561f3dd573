//! Rolling initiative, and taking a place in the order.

use std::collections::{HashMap, HashSet};
use std::ops::RangeFrom;

use super::super::ledger::{self, Draft, Speaker};
use super::super::usable::Usable;
use super::health::MOST_HP;
use super::{CombatDenial, News, Tracker, Whom, commit, number};
use crate::app::access::Access;
use crate::app::{
    App, Caller, Combat, Combatant, Denial, MessageId, NAME_CHARS, Origin, Refusal, Roll, SheetEntry, Stamp, Target,
    tidy_name,
};
use crate::engine::command::{Command, Meaning, key};
use crate::engine::notation::typed::{self, WORDS, clauses};
use crate::store::{Db, Viewer};

const MOST_COMBATANTS: usize = 50;
const MOST_AC: i64 = 1_000;

/// What was typed to join. Whatever is left out comes from the character.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entrant<'t> {
    pub dice: Option<&'t str>,
    /// That of one of the caller's characters brings its entries.
    pub name: Option<&'t str>,
    pub hp: Option<&'t str>,
    pub ac: Option<&'t str>,
    /// For several of one kind.
    pub count: Option<&'t str>,
}

/// What a press of Join needs to know before it acts.
#[derive(Clone, Debug)]
pub struct Joining {
    /// The presser's character has its initiative, and is not in the fight yet.
    pub is_ready: bool,
    /// What they would be called, unless that is taken.
    pub name: Option<String>,
    /// They may add several at once.
    pub leads: bool,
    /// The hit points of whoever they add are not public.
    pub hides_hp: bool,
}

impl App {
    pub async fn joining(&self, caller: &Caller) -> Result<Joining, Refusal> {
        let mut db = self.store.read().await?;
        let access = Access::find(&mut db, caller, &Target::Here).await?;
        let usable = Usable::by(&mut db, caller).await?;
        let name = usable.character.as_ref().map_or(&caller.name, |character| &character.name);
        let name: String = name.chars().take(NAME_CHARS).collect();
        let is_in = db.combat(caller.place.channel).await?.find(Whom::Named(&name)).is_ok();
        let is_gm = access.as_ref().is_some_and(|access| access.is_gm);
        // A GM's own macro is not a monster's.
        let has_initiative = usual_initiative(&usable).is_some() && (usable.character.is_some() || !is_gm);
        Ok(Joining {
            is_ready: has_initiative && !is_in,
            name: Some(name).filter(|_| !is_in && (usable.character.is_some() || !is_gm)),
            leads: access.as_ref().is_none_or(|access| access.require_lead().is_ok()),
            hides_hp: access.as_ref().is_none_or(hides_hp),
        })
    }

    /// `card` is the message that will show the roll, where that is not a new one. Its news has all the rolls on it.
    pub async fn join_combat(
        &self,
        caller: &Caller,
        entrant: Entrant<'_>,
        card: Option<MessageId>,
    ) -> Result<Tracker, Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        let given = entrant.name.map(tidy_name).transpose()?;
        let mut usable = Usable::by(&mut db, caller).await?;
        let named = match &given {
            Some(name) => db.character_named(caller.user, name).await?,
            None => usable.character.clone(),
        };
        usable.character = named.clone().or(usable.character);
        let typed = match entrant.dice {
            Some(dice) => with_d20(dice, &usable),
            None if given.is_some() && named.is_none() => return Err(CombatDenial::NeedsInitiative.into()),
            None => usual_initiative(&usable).ok_or(CombatDenial::NeedsInitiative)?,
        };
        let count = entrant.count.map(|count| number(count, 1, MOST_COMBATANTS as i64)).transpose()?;
        let typed = count.filter(|&count| count > 1).map_or(typed.clone(), |count| format!("{count}#{typed}"));
        let command = usable.interpret_total(&typed)?;
        if command.private {
            return Err(Denial::TwoAudiences.into());
        }
        // A GM's `1d20 # Wolf` is a wolf, whereas a player's label, or a macro's, says what the roll is for.
        let has_own_labels = typed.contains('#') && !command.names_macro();
        let is_labelled = has_own_labels && (access.is_gm || command.recipes().count() > 1);
        let labels: Vec<_> = command.parts.iter().map(|part| part.label.as_deref().filter(|_| is_labelled)).collect();
        let character = named.filter(|_| given.is_some() || labels.iter().all(Option::is_none));
        let base = given.as_deref().filter(|_| labels.len() == 1);
        let fallback = given.as_deref().or(character.as_ref().map(|own| own.name.as_str())).unwrap_or(&caller.name);
        let combat = db.combat(caller.place.channel).await?;
        let names = names(&command, labels.iter().map(|&label| base.or(label).unwrap_or(fallback)), &combat)?;
        if names.len() > 1 {
            access.require_lead()?;
        }
        let stat = |typed: Option<&str>, keys: &[&str], least, most| match typed {
            Some(typed) => number(typed, least, most).map(Some),
            None => {
                let entry = character.as_ref().and_then(|own| keys.iter().find_map(|key| own.entry(key)));
                entry.map(|entry| stated(entry, &usable, least, most)).transpose()
            }
        };
        let hp = stat(entrant.hp, &WORDS.hit_point_entries, 1, MOST_HP)?;
        let each = Combatant {
            user: caller.user,
            request: Some(caller.request),
            message: card,
            character: character.as_ref().map(|own| own.id),
            hp,
            full_hp: hp,
            ac: stat(entrant.ac, &WORDS.armour_entries, 0, MOST_AC)?,
            is_monster: access.is_gm,
            hides_hp: hides_hp(&access),
            ..Combatant::default()
        };
        let speaker = Speaker::Named(character.map(|own| own.name));
        let roll = ledger::append_one(&mut db, &self.quota, Draft { speaker, ..Draft::public(caller, typed, command) })
            .await?;
        db.begin_combat(caller.place.channel, access.campaign.id).await?;
        for ((part, throw), name) in roll.each_throw().zip(&names) {
            let new =
                Combatant { name: name.clone(), total: throw.total, bonus: part.recipe.flat_bonus(), ..each.clone() };
            db.add_combatant(caller.place.channel, &new).await?;
        }
        let news = match card {
            Some(card) => rolls_on(&mut db, caller, card).await?,
            None => vec![News::Joined(roll.into(), names)],
        };
        commit(db, caller, news).await
    }
}

/// Where there is no GM, nothing tells a monster from a hero, so everyone's hit points are kept to their owner.
fn hides_hp(access: &Access) -> bool {
    access.is_gm || access.gms.is_empty()
}

/// The roll for the caller's `initiative` entry. A number or a rider there is a bonus.
fn usual_initiative(usable: &Usable) -> Option<String> {
    let names = usable.names();
    let saved = *names.macros.iter().find(|saved| WORDS.initiative_entries.contains(&saved.key))?;
    Some(with_d20(saved.name, usable))
}

/// Puts a d20 before each roll that is only a bonus: `+4`, or the name of a rider or a number.
fn with_d20(dice: &str, usable: &Usable) -> String {
    let names = usable.names();
    let opening = |roll: &str| match names.macros.iter().find(|saved| saved.key == key(roll)) {
        Some(&saved) => match Meaning::of(saved, &names) {
            Ok(Meaning::Number(_)) => "1d20+",
            Ok(Meaning::Rider) => "1d20 ",
            _ => "",
        },
        None if clauses::is_rider(roll) => "1d20 ",
        None => "",
    };
    let segments = typed::split(dice, &clauses::is_rider).map(|split| split.segments).unwrap_or_default();
    let mut whole = dice.to_owned();
    for segment in segments.iter().rev() {
        whole.insert_str(segment.body.start, opening(segment.body.of(dice)));
    }
    whole
}

/// The number that an entry stands for.
fn stated(entry: &SheetEntry, usable: &Usable, least: i64, most: i64) -> Result<i64, CombatDenial> {
    // `20/30` is hit points out of a full number, and no division.
    match Meaning::of(entry.into(), &usable.names()) {
        Ok(Meaning::Number(number)) if (least..=most).contains(&number) && !entry.text.contains('/') => Ok(number),
        _ => Err(CombatDenial::BadNumber { text: format!("{} = {}", entry.name, entry.text), least, most }),
    }
}

/// A name for each throw, from the name of each of the command's rolls. Namesakes are numbered.
fn names<'n>(
    command: &Command,
    bases: impl Iterator<Item = &'n str>,
    combat: &Combat,
) -> Result<Vec<String>, CombatDenial> {
    if combat.order.len() + command.recipes().count() > MOST_COMBATANTS {
        return Err(CombatDenial::Full { most: MOST_COMBATANTS });
    }
    let each = |(base, repeat): (&str, u32)| vec![base.chars().take(NAME_CHARS).collect::<String>(); repeat as usize];
    let bases: Vec<_> = bases.zip(command.parts.iter().map(|part| part.repeat)).flat_map(each).collect();
    let mut taken: HashSet<_> = combat.order.iter().map(|other| key(&other.name)).collect();
    let mut names = Vec::new();
    let mut numbers: HashMap<&str, RangeFrom<u32>> = HashMap::new();
    for base in &bases {
        let has_namesakes = bases.iter().filter(|other| *other == base).count() > 1;
        let name = if has_namesakes {
            let mut numbered = numbers.entry(base).or_insert(1..).map(|number| format!("{base} {number}"));
            numbered.find(|name| !taken.contains(&key(name))).unwrap_or_default()
        } else {
            base.clone()
        };
        if !taken.insert(key(&name)) {
            return Err(CombatDenial::AlreadyIn(name));
        }
        names.push(name);
    }
    Ok(names)
}

/// The rolls of initiative that a message shows, in the order rolled.
async fn rolls_on(db: &mut Db, caller: &Caller, card: MessageId) -> Result<Vec<News>, Refusal> {
    let mut shown = db.combatants(caller.place.channel).await?;
    shown.retain(|combatant| combatant.message == Some(card));
    shown.sort_by_key(|combatant| combatant.id);
    let mut news = Vec::new();
    for together in shown.chunk_by(|first, second| first.request == second.request) {
        let Some(request) = together[0].request else { continue };
        let Some(entry) = db.entry(Viewer::Public, request).await? else { continue };
        let Some(roll) = Roll::from_entry(&entry)? else { continue };
        let roll = Roll { origin: Origin::Logged(Stamp::with_seal(db, &entry).await?), ..roll };
        // Some may have left since, so each throw goes by its total.
        let mut left = together.iter().peekable();
        let name = |total| left.next_if(|one| one.total == total).map(|one| one.name.clone()).unwrap_or_default();
        let names = roll.each_throw().map(|(_, throw)| throw.total).map(name).collect();
        news.push(News::Joined(roll.into(), names));
    }
    Ok(news)
}
