//! A deck's secret order, and the proof that a card lay where the sealed dice pointed.
//!
//! A shuffle lays the cards face down on numbered places, and the dice choose a place. So the dice can be replayed by
//! anyone, and still say nothing of any card. The deck's seal is the root of a Merkle tree over the places, which lets a
//! draw open its own cards and no others.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Hash, SealedDice, Secret};
use crate::engine::roll::{RollError, Source};

pub const MOST_CARDS: u32 = 2_000;

/// What an entry holds of a draw. Places and cards count from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dealt {
    pub seal: Hash,
    pub size: u32,
    /// The places that were empty before it, in order.
    pub gone: Vec<u32>,
    pub cards: Vec<Opened>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opened {
    pub card: u32,
    pub salt: Hash,
    /// The hashes beside the way from its place up to the seal.
    pub path: Vec<Hash>,
}

pub struct Shuffle {
    secret: Secret,
    /// The card at each place.
    order: Vec<u32>,
    /// The tree, from its leaves to its root.
    levels: Vec<Vec<Hash>>,
}

impl Shuffle {
    pub fn new(secret: Secret, size: u32) -> Result<Self, RollError> {
        let mut dice = SealedDice::new(secret, "order");
        let mut order: Vec<u32> = (1..=size).collect();
        for last in (2..=size).rev() {
            order.swap(last as usize - 1, dice.face(last)? as usize - 1);
        }
        let mut level: Vec<_> = order.iter().zip(1..).map(|(&card, place)| leaf(salt(secret, place), card)).collect();
        level.resize(level.len().next_power_of_two(), Hash([0; 32]));
        let above =
            |level: &Vec<Hash>| (level.len() > 1).then(|| level.chunks(2).map(|pair| pair[0].then(pair[1])).collect());
        Ok(Self { secret, order, levels: std::iter::successors(Some(level), above).collect() })
    }

    pub fn seal(&self) -> Hash {
        self.levels[self.levels.len() - 1][0]
    }

    /// Each place with its card.
    pub fn cards(&self) -> impl Iterator<Item = (u32, u32)> {
        (1..).zip(self.order.iter().copied())
    }

    /// The proof of a draw that made these `draws` for its cards, and the places that it took.
    pub fn open(&self, gone: Vec<u32>, draws: &[(u32, u32)]) -> Option<(Dealt, Vec<u32>)> {
        let size = self.order.len() as u32;
        let places = places_taken(size, &gone, draws)?;
        let opened = |&place: &u32| {
            let index = place as usize - 1;
            let below_root = self.levels[..self.levels.len() - 1].iter().enumerate();
            let path = below_root.map(|(height, level)| level[(index >> height) ^ 1]).collect();
            Opened { card: self.order[index], salt: salt(self.secret, place), path }
        };
        Some((Dealt { seal: self.seal(), size, gone, cards: places.iter().map(opened).collect() }, places))
    }
}

fn salt(secret: Secret, place: u32) -> Hash {
    secret.expose().then(Hash::of(place.to_string()))
}

fn leaf(salt: Hash, card: u32) -> Hash {
    Hash::of([&salt.0, card.to_string().as_bytes()].concat())
}

/// Each die has a side for each place that is left.
fn places_taken(size: u32, gone: &[u32], draws: &[(u32, u32)]) -> Option<Vec<u32>> {
    let mut left: Vec<_> = (1..=size).filter(|place| gone.binary_search(place).is_err()).collect();
    let take = |&(sides, face): &(u32, u32)| {
        (sides as usize == left.len() && (1..=sides).contains(&face)).then(|| left.remove(face as usize - 1))
    };
    draws.iter().map(take).collect()
}

/// What a session's entries have shown of each shuffle, by its seal.
#[derive(Default)]
pub struct Decks(HashMap<[u8; 32], Seen>);

struct Seen {
    size: u32,
    gone: Vec<u32>,
    cards: BTreeSet<u32>,
}

impl Decks {
    pub fn has_seen(&self, seal: Hash) -> bool {
        self.0.contains_key(&seal.0)
    }

    /// `None` unless the draw holds, alone and beside those before it.
    pub fn push(&mut self, Dealt { seal, size, gone, cards }: &Dealt, draws: &[(u32, u32)]) -> Option<()> {
        let is_in_deck = |number: &u32| (1..=*size).contains(number);
        let is_in_order = gone.is_sorted_by(|first, second| first < second) && gone.iter().all(is_in_deck);
        (*size <= MOST_CARDS && is_in_order && !cards.is_empty()).then_some(())?;
        let places = places_taken(*size, gone, draws.get(..cards.len())?)?;
        let seen = self.0.entry(seal.0).or_insert(Seen { size: *size, gone: Vec::new(), cards: BTreeSet::new() });
        (seen.size == *size && seen.gone.iter().all(|place| gone.binary_search(place).is_ok())).then_some(())?;
        for (Opened { card, salt, path }, place) in cards.iter().zip(&places) {
            (path.len() as u32 == size.next_power_of_two().ilog2()).then_some(())?;
            let climb = |hash: Hash, (height, &beside): (usize, &Hash)| match (place - 1) >> height & 1 {
                0 => hash.then(beside),
                _ => beside.then(hash),
            };
            let root = path.iter().enumerate().fold(leaf(*salt, *card), climb);
            (root == *seal && is_in_deck(card) && seen.cards.insert(*card)).then_some(())?;
        }
        seen.gone = [gone.as_slice(), &places].concat();
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shuffle(seed: u32, size: u32) -> Shuffle {
        Shuffle::new(Secret::new(Hash::of(seed.to_string()).0), size).unwrap()
    }

    #[test]
    fn every_card_of_any_size_of_deck_opens_once() {
        for size in [1, 2, 3, 52, 64, 65] {
            let shuffle = shuffle(size, size);
            let mut decks = Decks::default();
            let mut gone = Vec::new();
            for left in (1..=size).rev() {
                let draws = [(left, left.div_ceil(2))];
                let (dealt, places) = shuffle.open(gone.clone(), &draws).unwrap();
                assert!(decks.push(&dealt, &draws).is_some(), "{size}");
                assert!(decks.push(&dealt, &draws).is_none(), "{size}");
                gone.extend(places);
                gone.sort_unstable();
            }
        }
    }

    #[test]
    fn a_changed_draw_does_not_hold() {
        let draws = [(50, 7), (49, 7)];
        let (honest, _) = shuffle(1, 52).open(vec![3, 9], &draws).unwrap();
        assert!(Decks::default().push(&honest, &draws).is_some());
        let changes: [fn(&mut Dealt); 8] = [
            |dealt| dealt.cards[0].card = dealt.cards[0].card % 52 + 1,
            |dealt| dealt.cards.swap(0, 1),
            |dealt| dealt.cards[1].path.truncate(5),
            |dealt| dealt.cards.clear(),
            |dealt| dealt.gone = vec![3, 4],
            |dealt| dealt.gone = vec![9, 3],
            |dealt| dealt.gone = vec![3, 9, 53],
            |dealt| dealt.size = u32::MAX,
        ];
        for (index, change) in changes.into_iter().enumerate() {
            let mut dealt = honest.clone();
            change(&mut dealt);
            assert!(Decks::default().push(&dealt, &draws).is_none(), "{index}");
        }
    }

    #[test]
    fn a_place_that_was_gone_cannot_come_back() {
        let shuffle = shuffle(2, 52);
        let mut decks = Decks::default();
        let mut push = |gone, draw| decks.push(&shuffle.open(gone, &[draw]).unwrap().0, &[draw]).is_some();
        assert!(push(vec![3], (51, 1)));
        assert!(!push(vec![1, 4], (50, 9)));
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut counts: HashMap<Vec<u32>, u32> = HashMap::new();
        for seed in 0..6_000 {
            *counts.entry(shuffle(seed, 3).order).or_default() += 1;
        }
        assert!(counts.len() == 6 && counts.values().all(|count| (900..1_100).contains(count)), "{counts:?}");
    }
}
