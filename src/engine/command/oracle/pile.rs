//! Drawing cards, which is rolling on a table whose rows leave it as they come up.

use super::table::Row;
use super::{Oracle, Source};
use crate::engine::command::{Command, Part};
use crate::engine::notation::{ErrorKind, limits};
use crate::engine::roll::{self, RollError, Throw};

/// A deck that needs no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Playing,
    WithJokers,
    Tarot,
}

impl Stock {
    pub const ALL: [(&str, Self); 3] = [("52", Self::Playing), ("54", Self::WithJokers), ("tarot", Self::Tarot)];

    /// The key of each card in `locales/`: a rank and a suit, or a name of its own. Stored decks hold these.
    pub fn cards(self) -> Vec<String> {
        const ARCANA: &str = "fool magician priestess empress emperor hierophant lovers chariot strength hermit wheel \
            justice hanged death temperance devil tower star moon sun judgement world";
        let (named, suits, courts) = match self {
            Self::Playing => ("", "spades hearts diamonds clubs", "jack queen king"),
            Self::WithJokers => ("red-joker black-joker", "spades hearts diamonds clubs", "jack queen king"),
            Self::Tarot => (ARCANA, "wands cups swords pentacles", "page knight queen king"),
        };
        let ranks = || "ace 2 3 4 5 6 7 8 9 10".split(' ').chain(courts.split(' '));
        let suited = suits.split(' ').flat_map(|suit| ranks().map(move |rank| format!("{rank} {suit}")));
        suited.chain(named.split_whitespace().map(String::from)).collect()
    }
}

/// A deck as it lies.
#[derive(Clone, Debug)]
pub struct Pile<'c> {
    /// The cards that can be drawn, in the deck's secret order.
    pub left: Vec<&'c str>,
    /// The cards that are out, but that the table has not seen.
    pub face_down: Vec<&'c str>,
}

impl Command {
    /// Asks for `count` cards. Its dice are settled by [`deal`](Self::deal), once the deck is at hand.
    pub fn draw(id: i64, name: &str, count: u32) -> Result<Self, ErrorKind> {
        let source = Source::Deck { id, name: name.to_owned(), is_stock: false, face_down: 0 };
        if !(1..=limits::REPEATS).contains(&count) {
            return Err(ErrorKind::TooManyResults);
        }
        let mut command = Self::read_stored_with("1d1", &[])?;
        command.parts[0].repeat = count;
        command.parts[0].oracle = Some(Oracle::of(source).into());
        Ok(command)
    }

    /// The deck that it draws from, and how many cards.
    pub fn deck(&self) -> Option<(i64, usize)> {
        let Source::Deck { id, .. } = self.parts[0].source()? else { return None };
        Some((*id, self.parts.iter().filter(|part| !part.is_nested()).map(|part| part.repeat as usize).sum()))
    }

    /// As [`unfold`](Self::unfold), for a draw. Each card is a part, whose die has a side for each card left.
    ///
    /// A card's chance is as the table sees it, since its true one would tell which cards are out face down.
    pub fn deal(
        mut self,
        mut pile: Pile,
        is_stock: bool,
        dice: &mut (impl roll::Source + ?Sized),
    ) -> Result<(Self, Vec<Vec<Throw>>), RollError> {
        let (Some((id, count)), Some(Source::Deck { name, .. })) = (self.deck(), self.parts[0].source()) else {
            return Err(RollError::OffScript);
        };
        let source = Source::Deck { id, name: name.clone(), is_stock, face_down: pile.face_down.len() };
        let card = |drawn: usize| {
            let sides = pile.left.len().checked_sub(drawn)?;
            let recipe = Self::read_stored_with(&format!("1d{sides}"), &[]).ok()?.parts.remove(0).recipe;
            Some(Part { oracle: Some(Oracle::of(source.clone()).into()), label: Some(name.clone()), ..recipe.into() })
        };
        self.parts = (0..count).map(card).collect::<Option<_>>().ok_or(RollError::OffScript)?;
        self.unfold_by(dice, |oracle, total| {
            let Source::Deck { .. } = oracle.source else { return oracle.hits(total) };
            let place = usize::try_from(total - 1).ok()?;
            let text = *pile.left.get(place)?;
            let unseen = || pile.left.iter().chain(&pile.face_down);
            let share = (unseen().filter(|card| **card == text).count(), unseen().count());
            pile.left.remove(place);
            Some(vec![(Row { from: total, to: total, text: text.to_owned() }, Some(share))])
        })
    }
}
