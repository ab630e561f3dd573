//! The names that a file declares, and which of them each formula may read.

use super::node::Node;
use crate::engine::games::formula::{Context, DIE_NAMES, Formula, Slots, is_keyword, only};
use crate::engine::games::limits;
use crate::engine::games::problem::{Fault, Problem};
use crate::engine::wording::Key;

// One more slot is for `choice`.
const _: () = assert!(DIE_NAMES.len() + 2 * limits::OPTIONS + limits::TALLIES + limits::VALUES < Slots::BITS as usize);

pub struct Scope {
    /// By slot: its name, and all the slots that it depends on.
    names: Vec<(String, Slots)>,
    pub options: Slots,
    pub tallies: Slots,
    values: Slots,
    choice: Option<usize>,
    steps: usize,
}

/// Small letters, digits and `_`, as JSON keys and formulas need.
pub fn check_name(name: &str, at: usize) -> Result<(), Fault> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_');
    if name.len() > Key::BYTES {
        return Err(Problem::TooLong(Key::BYTES).at(at, name));
    }
    if is_plain && name.starts_with(char::is_alphabetic) { Ok(()) } else { Err(Problem::BadName.at(at, name)) }
}

impl Scope {
    pub fn new() -> Self {
        let names = DIE_NAMES.iter().enumerate().map(|(slot, name)| ((*name).to_owned(), only(slot))).collect();
        Self { names, options: 0, tallies: 0, values: 0, choice: None, steps: 0 }
    }

    pub fn slot_count(&self) -> usize {
        self.names.len()
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|(known, _)| known == name)
    }

    /// The slot after the one returned holds whether the option was given.
    pub fn add_option(&mut self, node: Node) -> Result<usize, Fault> {
        let slot = self.add(node.key, node.at, 0)?;
        self.names.push((format!("given({})", node.key), only(slot + 1)));
        self.options |= only(slot) | only(slot + 1);
        Ok(slot)
    }

    pub fn add_tally(&mut self, name: &str, node: Node) -> Result<usize, Fault> {
        if self.tallies.count_ones() as usize == limits::TALLIES {
            return Err(Problem::TooMany(limits::TALLIES).at(node.at, "sum, max, min"));
        }
        let slot = self.add(name, node.at, 0)?;
        self.tallies |= only(slot);
        Ok(slot)
    }

    pub fn add_value(&mut self, node: Node) -> Result<(usize, Formula), Fault> {
        let formula = self.formula(node, self.results())?;
        let slot = self.add(node.key, node.at, formula.reads)?;
        self.values |= only(slot);
        Ok((slot, formula))
    }

    /// The slot of the number that a player chooses for a follow-up. Its name is free in a file that has no such thing.
    pub fn choice(&mut self, at: usize) -> Result<usize, Fault> {
        let slot = self.choice.map_or_else(|| self.add("choice", at, 0), Ok)?;
        Ok(*self.choice.insert(slot))
    }

    fn add(&mut self, name: &str, at: usize, reads: Slots) -> Result<usize, Fault> {
        check_name(name, at)?;
        if is_keyword(name) || self.slot(name).is_some() {
            return Err(Problem::Taken.at(at, name));
        }
        let slot = self.names.len();
        self.names.push((name.to_owned(), reads | only(slot)));
        Ok(slot)
    }

    /// What is known once all the dice are thrown.
    pub fn results(&self) -> Slots {
        self.options | self.tallies
    }

    /// A formula that reads only the `known` slots, and the values that are made from them.
    pub fn formula(&mut self, node: Node, known: Slots) -> Result<Formula, Fault> {
        self.formula_on(&[], node, known)
    }

    /// As [`formula`](Self::formula), for dice whose faces bear these `symbols`.
    pub fn formula_on(&mut self, symbols: &[String], node: Node, known: Slots) -> Result<Formula, Fault> {
        if node.is_number() {
            return Ok(Formula::constant(node.number(-limits::OPTION_VALUE..=limits::OPTION_VALUE)?, node.at));
        }
        self.parse(node.text()?, node.at, symbols, known)
    }

    pub fn parse(&mut self, text: &str, at: usize, symbols: &[String], known: Slots) -> Result<Formula, Fault> {
        let formula = Formula::parse(text, at, &Context { names: &self.names, symbols })?;
        self.steps += formula.steps;
        match formula.reads & !(known | self.values) {
            0 if self.steps <= limits::STEPS_IN_FILE => Ok(formula),
            0 => Err(Problem::TooManySteps(limits::STEPS_IN_FILE).at(at, "")),
            unknown => Err(Problem::NotKnownHere.at(at, &self.names[unknown.trailing_zeros() as usize].0)),
        }
    }
}
