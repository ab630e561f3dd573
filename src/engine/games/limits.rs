//! What a game's file may hold. Proofs carry files, so each limit may grow but never shrink.

pub const FILE_BYTES: usize = 32_000;
/// The most that is read of a file, as UTF-16 takes twice the bytes.
pub const ENCODED_BYTES: usize = 2 * FILE_BYTES;
pub const NAMES: usize = 12;
pub const NAME_CHARS: usize = 20;
pub const EXAMPLES: usize = 12;
pub const CASES: usize = 200;

pub const OPTIONS: usize = 16;
pub const OPTION_VALUE: i64 = 9_999;
/// Of one option, and also of its named values.
pub const WORDS: usize = 40;

pub const POOLS: usize = 12;
pub const DICE: i64 = 100;
pub const SIDES: i64 = 100;
/// `throw` counts up to this and then stays, so that every die settles into one way of behaving.
pub const THROW: usize = 20;
/// The share of its faces on which such a die may be thrown again, in tenths.
pub const AGAIN_TENTHS: usize = 9;

pub const TALLIES: usize = 24;
pub const VALUES: usize = 64;
pub const OUTCOMES: usize = 32;
pub const DETAILS: usize = 32;
pub const FOLLOW_UPS: usize = 6;
/// The numbers that one follow-up offers, each of which is a button.
pub const CHOICES: usize = 20;
/// The highest of them. A step holds it as it does the place of a die.
pub const CHOICE: i64 = 100;

pub const FORMULA_CHARS: usize = 400;
pub const FORMULA_DEPTH: usize = 24;
/// A pool's formulas are worked out for every throw.
pub const STEPS_IN_POOL: usize = 400;
/// `reroll`, `explode` and `compound` are worked out for every face and throw whenever a roll is read.
pub const STEPS_TO_THROW_AGAIN: usize = 200;
pub const STEPS_IN_FILE: usize = 3_000;

pub const LANGUAGES: usize = 40;
pub const TEXT_CHARS: usize = 100;
pub const POOL_NAME_CHARS: usize = 40;
pub const USAGE_CHARS: usize = 500;
pub const NOTES_CHARS: usize = 1_500;
