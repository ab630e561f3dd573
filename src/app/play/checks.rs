//! A call for one roll from everyone.

use super::games;
use super::ledger::{self, Draft};
use super::usable::{Usable, refusal};
use crate::app::access::Access;
use crate::app::{
    App, Caller, Delivery, Denial, Logged, Page, Refusal, RequestId, Stamp, Target, Visibility, tidy_name,
};
use crate::engine::command::{Command, NAME_CHARS, Names, Part, Saved, is_free_name, key};
use crate::engine::games::uploads;
use crate::engine::notation::{Error, ErrorKind, Span, typed};
use crate::engine::odds::Budget;
use crate::store::{Check, Db, Entry, Filter, Viewer};

/// What `/check` was given.
#[derive(Clone, Copy, Debug)]
pub struct Call<'t> {
    pub dice: Option<&'t str>,
    pub dc: Option<i64>,
    pub skill: Option<&'t str>,
    pub visibility: Visibility,
    /// Rolled once for everyone, and halved for those who pass.
    pub damage: Option<&'t str>,
}

/// What a player brings to a check, beside their entry for its skill.
#[derive(Clone, Copy, Debug, Default)]
pub struct Answer<'t> {
    /// A bonus or a roll, in place of that entry.
    pub own: Option<&'t str>,
    /// Words such as `adv bless`.
    pub additions: Option<&'t str>,
}

#[derive(Clone, Debug)]
pub struct GroupCheck {
    pub request: RequestId,
    pub part: Part,
    pub skill: Option<String>,
    pub visibility: Visibility,
    pub damage: Option<Logged>,
    /// In the order rolled.
    pub rolls: Vec<Logged>,
    /// Who made each of those, which a hidden roll tells too.
    pub names: Vec<Option<String>>,
    /// Whether anyone in the channel's fight has hit points for the damage to come off.
    pub has_fight: bool,
}

impl App {
    pub async fn call_check(&self, caller: &Caller, call: Call<'_>) -> Result<GroupCheck, Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        let usable = Usable::by(&mut db, caller).await?;
        let without_wish =
            |text: Option<&str>| text.map(|text| without_wish(text, call.visibility, &usable)).transpose();
        let (dice, skill) = (without_wish(call.dice)?, without_wish(call.skill)?);
        let (dice, skill) = dice_and_skill(dice.as_deref(), skill.as_deref(), &usable)?;
        let mut command = one_roll(&dice, &usable)?;
        if let Some(dc) = call.dc {
            command = command.with_target(dc).map_err(|kind| Refusal::notation(&dice)(kind.at(Span::all(&dice))))?;
        }
        let Call { visibility, damage, .. } = call;
        if visibility != Visibility::Public && access.gms.is_empty() {
            return Err(Denial::NeedsGm.into());
        }
        if let Some(typed) = damage {
            let outcomes = command.parts[0].recipe.outcomes(&Budget::instant());
            if !outcomes.iter().any(|(outcome, _)| outcome.passes()) {
                return Err(Denial::DamageWithoutTarget.into());
            }
            let damage = Draft::public(caller, typed.to_owned(), one_roll(typed, &usable)?);
            ledger::append_one(&mut db, &self.quota, Draft { visibility, ..damage }).await?;
        }
        let check = Check {
            request: caller.request,
            campaign: access.campaign.id,
            channel: caller.place.channel,
            text: command.spelled_out(),
            skill,
            visibility,
        };
        games::keep_files(&mut db, check.campaign, &command).await?;
        db.add_check(&check).await?;
        let answered = with_answers(&mut db, check, Viewer::Public).await?;
        db.commit().await?;
        Ok(answered)
    }

    /// A check's skill, if the caller has yet to roll it and has no entry for it that fits.
    pub async fn missing_skill(&self, caller: &Caller, request: RequestId) -> Result<Option<String>, Refusal> {
        let mut db = self.store.read().await?;
        let check = find(&mut db, caller, request).await?;
        if check.skill.is_none() || db.has_answered(request, caller.user).await? {
            return Ok(None);
        }
        let call = called_for(&mut db, &check).await?;
        let own = own_roll(&check, &call, None, &Usable::by(&mut db, caller).await?)?;
        Ok(check.skill.filter(|_| own.is_none()))
    }

    /// Rolls the caller's one roll, and returns the check with it.
    pub async fn answer_check(
        &self,
        caller: &Caller,
        request: RequestId,
        answer: Answer<'_>,
    ) -> Result<GroupCheck, Refusal> {
        let mut db = self.store.write().await?;
        let check = find(&mut db, caller, request).await?;
        let is_repeated_delivery = !db.logged_requests(&[caller.request]).await?.is_empty();
        if !db.answer_check(request, caller.user, caller.request).await? && !is_repeated_delivery {
            return Err(Denial::AlreadyRolled.into());
        }
        if !is_repeated_delivery && db.may_be_erased_answerer(request, caller.user).await? {
            return Err(Denial::AnswerErased.into());
        }
        let usable = Usable::by(&mut db, caller).await?;
        let call = called_for(&mut db, &check).await?;
        let mut command = match (own_roll(&check, &call, answer.own, &usable)?, answer.own) {
            (None, Some(_)) => return Err(Denial::UnfitAnswer(call.usual()).into()),
            (own, _) => own.unwrap_or(call),
        };
        command.parts[0].add_label(check.skill.as_deref());
        if let Some(words) = answer.additions {
            command = command.amended(words, &usable.names()).map_err(|misread| refusal(words, misread))?;
        }
        let draft = Draft { visibility: check.visibility, ..Draft::public(caller, command.spelled_out(), command) };
        ledger::append_one(&mut db, &self.quota, draft).await?;
        let answered = with_answers(&mut db, check, Viewer::Public).await?;
        db.commit().await?;
        Ok(answered)
    }

    /// The check as it stands, if the caller has rolled it and its card was never updated to show that.
    pub async fn check_behind_on(&self, caller: &Caller, request: RequestId) -> Result<Option<GroupCheck>, Refusal> {
        // The note that the roll was shown may still be on its way to the database.
        self.recorder.flush().await;
        let mut db = self.store.read().await?;
        let check = find(&mut db, caller, request).await?;
        let check = with_answers(&mut db, check, Viewer::Public).await?;
        let is_behind = check.unshown().any(|logged| logged.user == Some(caller.user));
        Ok(is_behind.then_some(check))
    }

    /// A hidden check, for a reply that only the caller sees.
    pub async fn view_check(&self, caller: &Caller, request: RequestId) -> Result<GroupCheck, Refusal> {
        let mut db = self.store.read().await?;
        let check = find(&mut db, caller, request).await?;
        let viewer = Access::require(&mut db, caller, &Target::Operator(check.campaign)).await?.viewer();
        let seen = with_answers(&mut db, check, viewer).await?;
        let sees_any = seen.rolls.iter().chain(&seen.damage).any(|logged| logged.roll.is_some());
        if sees_any || viewer == Viewer::Gm { Ok(seen) } else { Err(Denial::HiddenFromYou.into()) }
    }
}

impl GroupCheck {
    /// The rolls that no message is known to have shown.
    pub fn unshown(&self) -> impl Iterator<Item = &Logged> {
        self.rolls.iter().filter(|logged| !matches!(logged.delivery, Delivery::Message(_)))
    }

    /// The damage that whoever made this answer takes. `None` where either roll is missing or hidden.
    pub fn damage_for(&self, answer: &Logged) -> Option<i64> {
        let damage = self.damage.as_ref()?.roll.as_ref()?.throws[0][0].total.max(0);
        let outcome = answer.roll.as_ref()?.throws[0][0].outcome?;
        Some(if outcome.passes() { damage / 2 } else { damage })
    }
}

/// A skill may have any name, so a wish for secrecy would pass for part of it. A hidden check has granted the wish.
fn without_wish(text: &str, visibility: Visibility, usable: &Usable) -> Result<String, Refusal> {
    match typed::check_length(text).and_then(|()| typed::refuse_wishes(text, &usable.names())) {
        Ok(()) => Ok(text.to_owned()),
        Err(Error { kind: ErrorKind::Secret { without, .. }, .. }) if visibility != Visibility::Public => {
            Ok(without.into())
        }
        Err(error) => Err(Refusal::notation(text)(Error { fixes: Vec::new(), ..error })),
    }
}

/// `/check perception dc 15` names a skill, unless that is a macro or a game, which everyone then rolls.
fn dice_and_skill(
    dice: Option<&str>,
    skill: Option<&str>,
    usable: &Usable,
) -> Result<(String, Option<String>), Refusal> {
    const USUAL: &str = "1d20";
    let dice = dice.map(str::trim).filter(|dice| !dice.is_empty()).unwrap_or(USUAL);
    let is_entry = usable.character.as_ref().is_some_and(|character| character.entry(&key(dice)).is_some());
    let shared = Names { macros: usable.macros.iter().map(Saved::from).collect(), ..usable.names() };
    if skill.is_some() || (!is_entry && Command::read_with(dice, &shared).is_ok()) {
        return Ok((dice.to_owned(), skill.map(tidy_name).transpose()?));
    }
    let usual = Command::read(USUAL).map_err(Refusal::notation(USUAL))?;
    let are_terms = |terms: &str| terms.is_empty() || usual.clone().amended(terms, &Names::default()).is_ok();
    let ends = dice.match_indices([' ', '+', '-']).map(|(end, _)| end).filter(|_| !is_entry).chain([dice.len()]);
    let mut splits = ends.take(NAME_CHARS).map(|end| dice.split_at(end));
    Ok(match splits.find(|(name, terms)| (is_entry || is_free_name(name)) && are_terms(terms)) {
        Some((name, terms)) => (format!("{USUAL}{terms}"), Some(tidy_name(name)?)),
        None => (dice.to_owned(), None),
    })
}

fn one_roll(typed: &str, usable: &Usable) -> Result<Command, Refusal> {
    let command = usable.interpret_total(typed)?.require_dice(typed).map_err(Refusal::notation(typed))?;
    match command.recipes().count() {
        _ if command.private => Err(Denial::TwoAudiences.into()),
        1 => Ok(command),
        _ => Err(Denial::OneRollOnly.into()),
    }
}

pub(super) async fn find(db: &mut Db, caller: &Caller, request: RequestId) -> Result<Check, Refusal> {
    Ok(db.check(request).await?.filter(|check| check.channel == caller.place.channel).ok_or(Denial::StaleButton)?)
}

pub(super) async fn with_answers(db: &mut Db, check: Check, viewer: Viewer) -> Result<GroupCheck, Refusal> {
    const MOST_SHOWN: usize = 1_000;
    let filter = Filter { check: Some(check.request), ..Filter::default() };
    let mut rolls = Vec::new();
    for entry in db.entries(viewer, &filter, Page::OLDEST, MOST_SHOWN).await? {
        rolls.push(with_seal(db, &entry).await?);
    }
    let damage = match db.entry(viewer, check.request).await? {
        Some(entry) => Some(with_seal(db, &entry).await?),
        None => None,
    };
    let has_fight = damage.is_some() && db.combatants(check.channel).await?.iter().any(|one| one.hp.is_some());
    Ok(GroupCheck {
        request: check.request,
        part: called_for(db, &check).await?.parts.swap_remove(0),
        names: db.answerers(check.request, MOST_SHOWN).await?,
        skill: check.skill,
        visibility: check.visibility,
        damage,
        rolls,
        has_fight,
    })
}

async fn with_seal(db: &mut Db, entry: &Entry) -> Result<Logged, Refusal> {
    Ok(Logged { stamp: Stamp::with_seal(db, entry).await?, ..Logged::try_from(entry)? })
}

/// It keeps the rules that its game had when it was called.
async fn called_for(db: &mut Db, check: &Check) -> Result<Command, Refusal> {
    let files =
        if check.text.contains('@') { db.game_files_in(check.campaign, &check.text).await? } else { Vec::new() };
    let games = uploads::load_all(&files);
    let read = Command::read_again(&check.text, &games).or_else(|_| Command::read_as_released(&check.text, &games));
    read.map_err(Refusal::notation(&check.text))
}

/// The call, made with what the player `typed` or else with their entry for its skill. `None` if neither fits.
fn own_roll(check: &Check, call: &Command, typed: Option<&str>, usable: &Usable) -> Result<Option<Command>, Refusal> {
    const OWN: &str = "own roll";
    let mut names = usable.names();
    let own = match (typed, check.skill.as_deref().map(key)) {
        (Some(text), _) => Some(Saved { name: OWN, key: OWN, text, is_released: false }),
        (None, skill) => names.macros.iter().find(|saved| Some(saved.key) == skill.as_deref()).copied(),
    };
    let Some(own) = own else { return Ok(None) };
    names.macros.insert(0, own);
    call.answered_with(own, &names).map_err(|misread| refusal(own.name, misread))
}
