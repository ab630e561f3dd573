//! Decks: making, shuffling and showing them, and taking cards out under the write lock.

use std::collections::{HashMap, HashSet};

use super::tables::{self, TableDenial};
use crate::app::access::Access;
use crate::app::{App, Audience, Caller, CampaignId, Refusal, RequestId, RollRequest, Shown, Target, tidy_name};
use crate::audit::{Hash, MOST_CARDS, Record, Secret, Shuffle};
use crate::engine::command::oracle::{Pile, Row, Stock};
use crate::engine::command::{Command, key};
use crate::engine::odds::Budget;
use crate::engine::roll::{RollError, Source, Throw, random_bytes};
use crate::store::{Db, Deck, Viewer};

const MOST_DECKS: usize = 25;

/// A deck as one viewer may see it. It says nothing of the order to come.
#[derive(Clone, Debug)]
pub struct DeckView {
    pub name: String,
    pub is_stock: bool,
    pub seal: Hash,
    pub size: usize,
    pub left: usize,
    /// The cards that everyone has seen. These lists are in the order of a new deck.
    pub face_up: Vec<String>,
    /// Those that are out face down, and that this viewer may see.
    pub known: Vec<String>,
    /// Some row gave more than one card.
    pub has_copies: bool,
}

/// A deck with its cards laid out.
struct Laid<'d> {
    shuffle: Shuffle,
    /// The text of each card, by its number less one.
    texts: Vec<&'d str>,
    /// For each place that is gone, the request that drew it if that was not in the open.
    gone: HashMap<u32, Option<RequestId>>,
    /// The hidden draws that have been revealed since.
    revealed: HashSet<RequestId>,
}

impl<'d> Laid<'d> {
    async fn out(db: &mut Db, deck: &'d Deck) -> Result<Self, Refusal> {
        let copies = |(text, copies): &'d (String, u32)| std::iter::repeat_n(text.as_str(), *copies as usize);
        let texts: Vec<_> = deck.faces.iter().flat_map(copies).collect();
        let gone: HashMap<_, _> =
            db.drawn_cards(deck.id).await?.iter().map(|card| (card.place, card.request)).collect();
        let requests: Vec<_> = gone.values().copied().flatten().collect();
        let revealed = db.seen_among(Viewer::Public, &requests).await?.into_iter().collect();
        Ok(Self { shuffle: Shuffle::new(deck.secret, texts.len() as u32)?, texts, gone, revealed })
    }

    /// The numbers of the cards that `is_meant` picks by their places, in the secret order.
    fn cards(&self, is_meant: impl Fn(u32) -> bool) -> Vec<u32> {
        self.shuffle.cards().filter(|&(place, _)| is_meant(place)).map(|(_, card)| card).collect()
    }

    fn texts(&self, cards: Vec<u32>) -> Vec<&'d str> {
        cards.into_iter().map(|card| self.texts[card as usize - 1]).collect()
    }

    /// The draw that holds the card of this place, if the table has not seen it.
    fn holder(&self, place: u32) -> Option<RequestId> {
        self.gone.get(&place).copied().flatten().filter(|request| !self.revealed.contains(request))
    }

    /// `seen` are the private and hidden draws that the viewer may see.
    fn view(&self, deck: &Deck, seen: &[RequestId]) -> DeckView {
        let sorted = |mut cards: Vec<u32>| {
            cards.sort_unstable();
            self.texts(cards).into_iter().map(String::from).collect()
        };
        DeckView {
            name: deck.name.clone(),
            is_stock: deck.is_stock,
            seal: self.shuffle.seal(),
            size: self.texts.len(),
            left: self.texts.len() - self.gone.len(),
            face_up: sorted(self.cards(|place| self.gone.contains_key(&place) && self.holder(place).is_none())),
            known: sorted(self.cards(|place| self.holder(place).is_some_and(|request| seen.contains(&request)))),
            has_copies: self.texts.len() > deck.faces.len(),
        }
    }
}

/// Rolls a command. If it draws from a deck of this `campaign`, its cards leave the deck; the caller commits.
///
/// `face_down` is the request of a roll that is private or hidden.
pub(super) async fn throw(
    db: &mut Db,
    campaign: Option<CampaignId>,
    face_down: Option<RequestId>,
    command: Command,
    dice: &mut (impl Source + Send + ?Sized),
) -> Result<(Command, Vec<Vec<Throw>>, Record), Refusal> {
    let Some((id, count)) = command.deck() else {
        let (command, throws) = command.unfold(dice)?;
        let record = Record::new(&command, &throws);
        return Ok((command, throws, record));
    };
    Box::pin(async {
        let deck = db.deck(campaign.ok_or(TableDenial::DeckGone)?, id).await?.ok_or(TableDenial::DeckGone)?;
        let laid = Laid::out(db, &deck).await?;
        let pile = Pile {
            left: laid.texts(laid.cards(|place| !laid.gone.contains_key(&place))),
            face_down: laid.texts(laid.cards(|place| laid.holder(place).is_some())),
        };
        if pile.left.len() < count {
            return Err(TableDenial::TooFewCards { name: deck.name.clone(), left: pile.left.len() }.into());
        }
        let (command, throws) = command.deal(pile, deck.is_stock, dice)?;
        let record = Record::new(&command, &throws);
        let mut gone: Vec<_> = laid.gone.keys().copied().collect();
        gone.sort_unstable();
        let (dealt, places) = laid.shuffle.open(gone, &record.draws[..count]).ok_or(RollError::OffScript)?;
        db.take_cards(id, &places, face_down).await?;
        Ok((command, throws, Record { deck: Some(dealt), ..record }))
    })
    .await
}

async fn find(db: &mut Db, access: Option<&Access>, name: &str) -> Result<Deck, Refusal> {
    let unknown = || TableDenial::UnknownDeck(name.to_owned());
    let campaign = access.ok_or_else(unknown)?.campaign.id;
    let (id, _) = db.decks(campaign).await?.into_iter().find(|(_, own)| key(own) == key(name)).ok_or_else(unknown)?;
    Ok(db.deck(campaign, id).await?.ok_or_else(unknown)?)
}

fn new_secret() -> Result<Secret, RollError> {
    random_bytes().map(Secret::new)
}

impl App {
    pub async fn deck_names(&self, caller: &Caller) -> Result<Vec<String>, Refusal> {
        let mut db = self.store.read().await?;
        let Some(home) = db.home(caller.place).await? else { return Ok(Vec::new()) };
        Ok(db.decks(home.campaign).await?.into_iter().map(|(_, name)| name).collect())
    }

    /// `from` is the name of a table or of a [`Stock`]. A row gives one card for each of its numbers.
    pub async fn create_deck(&self, caller: &Caller, name: &str, from: &str) -> Result<DeckView, Refusal> {
        let name = tidy_name(name)?;
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        access.require_lead()?;
        let others = db.decks(access.campaign.id).await?;
        if others.iter().any(|(_, other)| key(other) == key(&name)) {
            return Err(TableDenial::DeckExists(name).into());
        }
        if others.len() >= MOST_DECKS {
            return Err(TableDenial::TooManyDecks { most: MOST_DECKS }.into());
        }
        let table = tables::headings(&mut db, caller).await?.into_iter().find(|table| table.key == key(from));
        let stock = Stock::ALL.into_iter().find(|(own, _)| *own == key(from));
        let faces: Vec<(String, u32)> = match (&table, stock) {
            (Some(table), _) => {
                let rows = db.table_rows(table.id).await?.unwrap_or_default();
                // A d66 has no 17, so a row of 11-26 is twelve cards.
                let totals = Command::read(&table.dice).ok().and_then(|die| die.parts[0].recipe.table(&Budget::card()));
                let totals: Vec<_> =
                    totals.iter().flat_map(|all| all.rows()).filter(|(_, ways)| !ways.is_zero()).collect();
                let place = |total: i64| totals.partition_point(|(own, _)| *own < total);
                let copies = |row: &Row| match totals.is_empty() {
                    true => row.to.abs_diff(row.from).saturating_add(1),
                    false => (place(row.to.saturating_add(1)) - place(row.from)) as u64,
                };
                // A row that only a bonus reaches is still a card.
                rows.iter().map(|row| (row.text.clone(), copies(row).max(1).try_into().unwrap_or(u32::MAX))).collect()
            }
            (None, Some((_, stock))) => stock.cards().into_iter().map(|card| (card, 1)).collect(),
            (None, None) => return Err(TableDenial::UnknownStock(from.to_owned()).into()),
        };
        if faces.iter().map(|(_, copies)| u64::from(*copies)).sum::<u64>() > MOST_CARDS.into() {
            return Err(TableDenial::TooManyCards { most: MOST_CARDS }.into());
        }
        self.quota.check(caller.user)?;
        self.quota.spend(caller.user, faces.iter().map(|(text, _)| text.len()).sum());
        let deck = Deck { id: 0, name, is_stock: table.is_none(), secret: new_secret()?, faces };
        let author = table.filter(|table| table.is_personal).map(|_| caller.user);
        db.add_deck(access.campaign.id, author, &key(&deck.name), &deck).await?;
        let view = Laid::out(&mut db, &deck).await?.view(&deck, &[]);
        db.commit().await?;
        Ok(view)
    }

    /// Puts back every card, be it out face up or face down.
    pub async fn shuffle_deck(&self, caller: &Caller, name: &str) -> Result<DeckView, Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        access.require_lead()?;
        let deck = Deck { secret: new_secret()?, ..find(&mut db, Some(&access), name).await? };
        db.shuffle_deck(deck.id, deck.secret).await?;
        let view = Laid::out(&mut db, &deck).await?.view(&deck, &[]);
        db.commit().await?;
        Ok(view)
    }

    /// Returns its name as it was saved.
    pub async fn delete_deck(&self, caller: &Caller, name: &str) -> Result<String, Refusal> {
        let (mut db, access) = self.write(caller, &Target::Here).await?;
        access.require_lead()?;
        let deck = find(&mut db, Some(&access), name).await?;
        db.delete_deck(deck.id).await?;
        db.commit().await?;
        Ok(deck.name)
    }

    /// For a reply that only the caller sees.
    pub async fn show_deck(&self, caller: &Caller, name: &str) -> Result<DeckView, Refusal> {
        let mut db = self.store.read().await?;
        let access = Access::find(&mut db, caller, &Target::Here).await?;
        let deck = find(&mut db, access.as_ref(), name).await?;
        let laid = Laid::out(&mut db, &deck).await?;
        let requests: Vec<_> = laid.gone.values().copied().flatten().collect();
        let mut seen = db.seen_among(access.as_ref().map_or(Viewer::Public, Access::viewer), &requests).await?;
        seen.extend(db.private_draws(deck.id, caller.user).await?);
        Ok(laid.view(&deck, &seen))
    }

    /// Returns once the cards are out of the deck, on disk.
    pub async fn draw(
        &self,
        caller: &Caller,
        name: &str,
        count: u32,
        audience: Option<Audience>,
    ) -> Result<Shown, Refusal> {
        let mut db = self.store.read().await?;
        let access = Access::find(&mut db, caller, &Target::Here).await?;
        let deck = find(&mut db, access.as_ref(), name).await?;
        drop(db);
        let command = Command::draw(deck.id, &deck.name, count).map_err(|_| TableDenial::DrawCount)?;
        self.roll_command(caller, RollRequest { audience, ..RollRequest::default() }, command).await
    }
}
