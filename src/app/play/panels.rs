//! Panels: a sheet, a pad, or the attacks on one foe. Each offers rolls to tap, and switches for what goes with them.

use std::fmt::{self, Display, Formatter};
use std::num::ParseIntError;
use std::str::FromStr;

use super::CharacterDenial;
use super::ledger::{Draft, Speaker};
use super::usable::{Usable, Whose, refusal, without_oracle};
use crate::app::{App, Caller, CombatDenial, CombatantId, Denial, EntryKind, PadId, Refusal, Shown, Target};
use crate::audit::Hash;
use crate::engine::command::{Command, Saved, key};
use crate::engine::notation::typed::{self, clauses};
use crate::engine::notation::{Edge, ErrorKind};
use crate::store::{Combatant, Db};

const USUAL_DICE: &str = "d4; d6; d8; d10; d12; d20; d100; 2d6";
/// Four rows of buttons, which leaves one for the switches.
const MOST_PAD_ROLLS: usize = 20;
/// As many as a button's id has room for.
const MOST_RIDERS: usize = 5;

/// All that a panel's buttons need to know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub rolls: Rolls,
    pub edge: Option<Edge>,
    /// Those that are switched on.
    pub riders: Vec<Tag>,
}

/// Where a panel's rolls come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rolls {
    Sheet {
        whose: Whose,
        page: usize,
    },
    /// With no id, the usual dice.
    Pad(Option<PadId>),
    Attacks {
        whose: Whose,
        foe: CombatantId,
    },
}

/// A short digest that stands for a name or a roll in a button's id, and keeps its meaning when a sheet changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag(pub u32);

/// A panel, with all that it offers one user.
#[derive(Clone, Debug)]
pub struct OpenPanel {
    /// It names the character that was in use.
    pub panel: Panel,
    /// The name of the character or combatant that it rolls for.
    pub character: Option<String>,
    pub offers: Vec<PanelOffer>,
    pub riders: Vec<PanelOffer>,
    pub foe: Option<Combatant>,
    /// The channel's last pad, beside the usual dice.
    pub last_pad: Option<PadId>,
}

#[derive(Clone, Debug)]
pub struct PanelOffer {
    pub tag: Tag,
    pub name: String,
    /// What its name stands for, or on a pad the roll itself.
    pub text: String,
    /// `None` for a macro or a pad's roll.
    pub kind: Option<EntryKind>,
}

impl Display for Tag {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Tag {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u32::from_str_radix(text, 16).map(Self)
    }
}

impl From<Rolls> for Panel {
    fn from(rolls: Rolls) -> Self {
        Self { rolls, edge: None, riders: Vec::new() }
    }
}

impl PanelOffer {
    fn new(name: &str, text: &str, known_by: &str, kind: Option<EntryKind>) -> Self {
        let [first, second, third, fourth, ..] = Hash::of(known_by).0;
        let tag = Tag(u32::from_be_bytes([first, second, third, fourth]));
        Self { tag, name: name.to_owned(), text: text.to_owned(), kind }
    }
}

impl App {
    /// Opens a pad of `rolls`, which are parted by `;`, for the whole channel. With none, it has the usual dice.
    pub async fn post_pad(&self, caller: &Caller, rolls: Option<&str>) -> Result<OpenPanel, Refusal> {
        let mut id = None;
        if let Some(rolls) = rolls {
            let (mut db, access) = self.write(caller, &Target::Here).await?;
            check_pad(rolls, &Usable::by(&mut db, caller).await?)?;
            id = Some(db.add_pad(access.campaign.id, caller.place.channel, caller.request, rolls.trim()).await?);
            db.commit().await?;
        }
        let open = self.open_panel(caller, Rolls::Pad(id).into()).await?;
        Ok(OpenPanel { character: None, riders: Vec::new(), ..open })
    }

    /// For a reply that only the caller sees.
    pub async fn open_panel(&self, caller: &Caller, panel: Panel) -> Result<OpenPanel, Refusal> {
        Ok(open(&mut self.store.read().await?, caller, panel).await?.0)
    }

    /// Makes one of a panel's rolls in public. Returns the panel too, with its switches off again.
    pub async fn roll_from(&self, caller: &Caller, panel: Panel, tag: Tag) -> Result<(OpenPanel, Shown), Refusal> {
        let (open, usable) = open(&mut self.store.read().await?, caller, panel).await?;
        let offer = open.offers.iter().find(|offer| offer.tag == tag).ok_or(Denial::StaleButton)?;
        let text = if let Rolls::Pad(_) = open.panel.rolls { &offer.text } else { &offer.name };
        let mut command = read_offer(text, &usable)?;
        let words = open.switched_on()?.join(" ");
        if !words.is_empty() {
            command = without_oracle(command)?
                .amended(&words, &usable.names())
                .map_err(|misread| refusal(&words, misread))?;
        }
        if let Some(foe) = &open.foe {
            command.aim(&foe.into());
        }
        let typed = if words.is_empty() && open.foe.is_none() { text.clone() } else { command.spelled_out() };
        let command = self.with_rows(caller, command).await?;
        let speaker = Speaker::Named(open.character.clone());
        let mut roll = self.recorder.roll(Draft { speaker, ..Draft::public(caller, typed, command) }).await?;
        // The foe's name is erased with whoever runs them, so it goes on the card but not in the attacker's entry.
        roll.command.parts[0].add_label(open.foe.as_ref().map(|foe| format!("→ {}", foe.name)).as_deref());
        Ok((OpenPanel { panel: open.panel.rolls.into(), ..open }, roll.into()))
    }
}

impl OpenPanel {
    /// The words for the switches that are on.
    fn switched_on(&self) -> Result<Vec<&str>, Denial> {
        let edge = self.panel.edge.map(Edge::word);
        let name = |tag: &Tag| self.riders.iter().find(|rider| rider.tag == *tag).map(|rider| rider.name.as_str());
        edge.map(Some)
            .into_iter()
            .chain(self.panel.riders.iter().map(name))
            .collect::<Option<_>>()
            .ok_or(Denial::StaleButton)
    }
}

async fn open(db: &mut Db, caller: &Caller, mut panel: Panel) -> Result<(OpenPanel, Usable), Refusal> {
    let channel = caller.place.channel;
    let mut in_use = Whose::InUse;
    let whose = match &mut panel.rolls {
        Rolls::Sheet { whose, .. } | Rolls::Attacks { whose, .. } => whose,
        Rolls::Pad(_) => &mut in_use,
    };
    let usable = Usable::acting_as(db, caller, *whose).await?;
    let combatant = |id| usable.combatants.iter().find(|combatant| combatant.id == id);
    let character = match (&usable.character, *whose) {
        (Some(character), _) => {
            *whose = Whose::Character(character.id);
            Some(character.name.clone())
        }
        (None, Whose::Combatant(id)) => {
            Some(combatant(id).filter(|own| own.user == caller.user).ok_or(CombatDenial::Gone)?.name.clone())
        }
        (None, _) => None,
    };
    let (mut riders, mut offers): (Vec<_>, _) =
        named(&usable).into_iter().partition(|offer| clauses::is_rider(&offer.text));
    riders.truncate(MOST_RIDERS);
    let mut foe = None;
    let mut last_pad = None;
    match panel.rolls {
        Rolls::Sheet { .. } => {}
        Rolls::Pad(None) => {
            offers = pad_offers(USUAL_DICE)?;
            last_pad = db.pad(channel, None).await?.map(|(id, _)| id);
        }
        Rolls::Pad(id) => offers = pad_offers(&db.pad(channel, id).await?.ok_or(Denial::StaleButton)?.1)?,
        Rolls::Attacks { foe: id, .. } => {
            offers.retain(|offer| offer.kind == Some(EntryKind::Attack) || (offer.kind.is_none() && is_attack(offer)));
            foe = Some(combatant(id).ok_or(CombatDenial::Gone)?.clone());
        }
    }
    Ok((OpenPanel { panel, character, offers, riders, foe, last_pad }, usable))
}

/// The character's entries, and then each macro that its name would roll.
fn named(usable: &Usable) -> Vec<PanelOffer> {
    let entries = usable.character.iter().flat_map(|character| &character.entries);
    let entries = entries.map(|entry| (Saved::from(entry), Some(entry.kind)));
    let macros = usable.macros.iter().map(|saved| {
        let is_number = saved.text.parse::<u32>().is_ok();
        (Saved::from(saved), is_number.then_some(EntryKind::Number))
    });
    distinct(entries.chain(macros).map(|(saved, kind)| PanelOffer::new(saved.name, saved.text, saved.key, kind)))
}

fn distinct(offers: impl Iterator<Item = PanelOffer>) -> Vec<PanelOffer> {
    let mut distinct: Vec<PanelOffer> = Vec::new();
    for offer in offers {
        if distinct.iter().all(|other| other.tag != offer.tag) {
            distinct.push(offer);
        }
    }
    distinct
}

/// The macro is read alone, as one that names others could take long.
fn is_attack(offer: &PanelOffer) -> bool {
    clauses::opens(&offer.text)
        || Command::read(&offer.text).is_ok_and(|command| command.parts[0].recipe.deals_damage())
}

/// A button is named by its roll's label, or else by the roll.
fn pad_offers(rolls: &str) -> Result<Vec<PanelOffer>, Refusal> {
    let offer = |roll: &str| {
        let split = typed::split(roll, &|_| false).map_err(Refusal::notation(roll))?;
        if split.private {
            return Err(Refusal::from(CharacterDenial::PadIsPublic));
        }
        let label = split.segments[0].label.map(|label| label.of(roll).trim());
        Ok(PanelOffer::new(label.filter(|label| !key(label).is_empty()).unwrap_or(roll), roll, roll, None))
    };
    let rolls = rolls.split([';', '；']).map(str::trim).filter(|roll| !roll.is_empty());
    Ok(distinct(rolls.map(offer).collect::<Result<Vec<_>, _>>()?.into_iter()))
}

/// A name that the poster lacks may well be on the players' sheets.
fn check_pad(rolls: &str, usable: &Usable) -> Result<(), Refusal> {
    typed::check_length(rolls).map_err(Refusal::notation(rolls))?;
    let offers = pad_offers(rolls)?;
    if !(1..=MOST_PAD_ROLLS).contains(&offers.len()) {
        return Err(CharacterDenial::TooManyPadRolls { most: MOST_PAD_ROLLS }.into());
    }
    offers.iter().try_for_each(|offer| match read_offer(&offer.text, usable) {
        Err(Refusal::Denied(Denial::Character(CharacterDenial::NoEntry(_)))) => Ok(()),
        read => read.map(drop),
    })
}

fn read_offer(text: &str, usable: &Usable) -> Result<Command, Refusal> {
    match usable.interpret(text) {
        Err(Refusal::Notation { text, error }) if error.kind == ErrorKind::UnknownWord => {
            // A name may have several words, of which the error has only the first.
            let rest = text.get(error.span.start..).unwrap_or_default();
            let name = rest.split(|c: char| !c.is_alphabetic() && !" '’".contains(c)).next().unwrap_or_default();
            Err(CharacterDenial::NoEntry(name.trim().to_owned()).into())
        }
        read => read?.require_dice(text).map_err(Refusal::notation(text)),
    }
}
