//! Rolls a command, and then whatever the rows that came up ask for.

use std::sync::Arc;

use super::table::{Row, Table};
use super::{Answer, Oracle, Piece, Source, holes};
use crate::engine::command::{Command, Part};
use crate::engine::notation::{Cost, Span, limits};
use crate::engine::roll::{self, Limited, RollError, Throw};

/// A row that came up, with its [`Answer::share`].
pub(super) type Hit = (Row, Option<(usize, usize)>);

impl Command {
    /// The command as the log holds it, and its throws. Its own parts come first, and then those of its rows.
    ///
    /// A roll that would pass a limit is left unrolled in its row. To refuse the whole would bias the dice.
    pub fn unfold(self, dice: &mut (impl roll::Source + ?Sized)) -> Result<(Self, Vec<Vec<Throw>>), RollError> {
        self.unfold_by(dice, Oracle::hits)
    }

    pub(super) fn unfold_by(
        mut self,
        dice: &mut (impl roll::Source + ?Sized),
        mut look_up: impl FnMut(&Oracle, i64) -> Option<Vec<Hit>>,
    ) -> Result<(Self, Vec<Vec<Throw>>), RollError> {
        let mut dice = Limited::new(dice);
        let mut throws = self.roll(&mut dice)?;
        if !self.has_oracle() {
            return Ok((self, throws));
        }
        let mut room = Room::after(&self);
        let mut next = 0;
        while next < self.parts.len() {
            if let Some(mut oracle) =
                self.parts[next].oracle.clone().filter(|oracle| !matches!(oracle.source, Source::Dice))
            {
                let inner = oracle.table.as_ref().map(|table| table.inner.clone()).unwrap_or_default();
                for total in throws[next].iter().map(|throw| throw.total) {
                    // Only a table that was never bound has no rows to look in.
                    let hits = look_up(&oracle, total).ok_or(RollError::OffScript)?;
                    let answer = |(row, share): Hit| {
                        let pieces = room.fill(&row.text, &inner, &mut self.parts);
                        Answer { from: row.from, to: row.to, pieces, share }
                    };
                    oracle.answers.push(hits.into_iter().map(answer).collect());
                }
                self.parts[next].oracle = Some(oracle);
            }
            for part in &self.parts[throws.len()..] {
                throws.push((0..part.repeat).map(|_| part.recipe.roll(&mut dice)).collect::<Result<_, _>>()?);
            }
            next += 1;
        }
        Ok((self, throws))
    }
}

impl Oracle {
    pub(super) fn hits(&self, total: i64) -> Option<Vec<Hit>> {
        let rows = self.table.as_ref()?.rows.iter().filter(|row| self.totals_of(row.from, row.to).contains(&total));
        Some(rows.map(|row| (row.clone(), None)).collect())
    }
}

/// What the rows of one command may still ask for.
struct Room {
    /// A `[[ ]]` that cannot be read uses one up too, which bounds the work.
    throws: usize,
    bytes: usize,
    cost: Cost,
}

impl Room {
    fn after(command: &Command) -> Self {
        let costs = command.recipes().map(|recipe| recipe.cost);
        Self {
            throws: limits::NESTED_ROLLS,
            bytes: limits::UNFOLDED_BYTES.saturating_sub(command.to_string().len()),
            cost: costs.fold(Cost::default(), Cost::plus),
        }
    }

    /// The pieces of a row's text. Its rolls are added to `parts`.
    fn fill(&mut self, text: &str, inner: &[Arc<Table>], parts: &mut Vec<Part>) -> Vec<Piece> {
        let holes = holes::find(text);
        let mut pieces = Vec::new();
        for (index, words) in holes::between(text, &holes).into_iter().enumerate() {
            pieces.extend((!words.is_empty()).then(|| Piece::Words(words.to_owned())));
            let Some(hole) = holes.get(index).map(|hole| hole.of(text)) else { break };
            let Some(rolls) = self.take(hole, inner) else {
                pieces.push(Piece::Unrolled { unrolled: hole.to_owned() });
                continue;
            };
            for (index, part) in rolls.into_iter().enumerate() {
                pieces.extend((index > 0).then(|| Piece::Words(", ".to_owned())));
                pieces.push(Piece::Part(parts.len()));
                parts.push(part);
            }
        }
        pieces
    }

    fn take(&mut self, hole: &str, inner: &[Arc<Table>]) -> Option<Vec<Part>> {
        self.throws = self.throws.checked_sub(1)?;
        let mut parts = Table::rolls_of(hole, inner)?;
        let mut cost = self.cost;
        for part in &mut parts {
            part.oracle.get_or_insert_default().is_nested = true;
            cost.add(part.recipe.cost, part.repeat, Span::default()).ok()?;
        }
        let throws = (self.throws + 1).checked_sub(parts.iter().map(|part| part.repeat as usize).sum())?;
        let bytes = self.bytes.checked_sub(parts.iter().map(|part| "; ".len() + part.to_string().len()).sum())?;
        *self = Self { throws, bytes, cost };
        Some(parts)
    }
}
