//! What one command may ask for.
//!
//! Stored rolls are replayed under these limits, so each may grow but never shrink. A tighter limit on new rolls
//! belongs in the reader of typed text.

/// Canonical text has spaces and counts that typing may leave out.
pub const CANONICAL_BYTES: usize = 4_000;
pub const DEPTH: usize = 32;
/// Each `*` or `/` makes the tree one deeper, and the tree is walked on the stack.
pub const PRODUCTS: usize = 100;
pub const DICE_IN_ROLL: u64 = 1_000;
pub const DICE_IN_COMMAND: u64 = 10_000;
pub const SIDES: u32 = 1_000_000;
pub const REPEATS: u32 = 100;
pub const ROLLS: usize = 10;
pub const ROLLS_IN_SENTENCE: usize = 25;
/// The rolls that the rows of a command's tables may add to it.
pub const NESTED_ROLLS: usize = 250;
/// These two are for a command with those rolls added.
pub const UNFOLDED_ROLLS: usize = 300;
pub const UNFOLDED_BYTES: usize = 40_000;
/// Those who save against one roll of damage.
pub const TARGETS: u32 = 20;
pub const VALUE: i64 = 1_000_000_000_000_000;
pub const EXPECTED_DRAWS: u32 = 20_000;
pub const DRAWS: usize = 100_000;
