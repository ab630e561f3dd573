//! The seal, the hash chain, the proof file and its verifier, and the statistics of fairness.

mod deck;
mod entry;
mod links;
mod proof;
mod seal;
pub mod statistics;
#[cfg(test)]
mod tests;
mod verify;

pub use deck::{Dealt, MOST_CARDS, Shuffle};
pub use entry::{Body, Content, Key, Record, Who};
pub use links::REACH;
pub use proof::{Commitment, Header, Proof, ProofError, ProofWriter};
pub use seal::{Hash, Receipt, SealedDice, Secret, Secrets};
pub use verify::{Fault, FaultKind, Report, Verifier, Witnessed};
