//! Where faces come from.

use rand::TryRng;
use rand::rngs::SysRng;

use super::throw::Draw;
use crate::engine::notation::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error("the dice kept rerolling or exploding past the limit on draws")]
    TooManyDraws,
    #[error("a value went past the limit")]
    TooLarge,
    #[error("the operating system gave no random bytes")]
    NoRandomness,
    #[error("the recorded dice do not fit the notation")]
    OffScript,
}

pub trait Source {
    /// A face from 1 to `sides`, which is at least 1.
    fn face(&mut self, sides: u32) -> Result<u32, RollError>;

    /// Says that the faces which follow are those of the next die of this pool, with its rerolls and explosions.
    fn begin_die(&mut self, _pool: usize) {}
}

/// Discards the few highest words, which would favour the low faces.
pub fn face_from_words(sides: u32, mut next_word: impl FnMut() -> Result<u32, RollError>) -> Result<u32, RollError> {
    let usable = (1 << 32) - (1 << 32) % u64::from(sides);
    loop {
        let word = next_word()?;
        if u64::from(word) < usable {
            return Ok(word % sides + 1);
        }
    }
}

pub fn random_bytes<const N: usize>() -> Result<[u8; N], RollError> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| RollError::NoRandomness)?;
    Ok(bytes)
}

/// The operating system's generator.
#[derive(Debug)]
pub struct System;

impl Source for System {
    fn face(&mut self, sides: u32) -> Result<u32, RollError> {
        face_from_words(sides, || random_bytes().map(u32::from_be_bytes))
    }
}

/// Mulberry32, for replays and simulations. Its faces are part of the interface and never change.
#[derive(Clone, Debug)]
pub struct Seeded(u32);

impl Seeded {
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }
}

impl Source for Seeded {
    fn face(&mut self, sides: u32) -> Result<u32, RollError> {
        self.0 = self.0.wrapping_add(0x6d2b_79f5);
        let mut word = (self.0 ^ (self.0 >> 15)).wrapping_mul(self.0 | 1);
        word ^= word.wrapping_add((word ^ (word >> 7)).wrapping_mul(word | 61));
        word ^= word >> 14;
        Ok(((u64::from(word) * u64::from(sides)) >> 32) as u32 + 1)
    }
}

/// Draws that were made before.
#[derive(Debug)]
pub struct Scripted<'d>(std::slice::Iter<'d, Draw>);

impl<'d> Scripted<'d> {
    pub fn new(draws: &'d [Draw]) -> Self {
        Self(draws.iter())
    }

    pub fn is_spent(&self) -> bool {
        self.0.len() == 0
    }
}

impl Source for Scripted<'_> {
    fn face(&mut self, sides: u32) -> Result<u32, RollError> {
        let draw = self.0.next().filter(|draw| draw.sides == sides && (1..=sides).contains(&draw.face));
        draw.map(|draw| draw.face).ok_or(RollError::OffScript)
    }
}

/// Gives these faces, whatever the dice.
#[derive(Debug)]
pub struct Faces<'f> {
    pub left: std::slice::Iter<'f, u32>,
    /// The sides of the die that was wanted when they ran out.
    pub wanted: Option<u32>,
}

impl<'f> Faces<'f> {
    pub fn new(faces: &'f [u32]) -> Self {
        Self { left: faces.iter(), wanted: None }
    }
}

impl Source for Faces<'_> {
    fn face(&mut self, sides: u32) -> Result<u32, RollError> {
        let face = self.left.next().copied();
        self.wanted = face.is_none().then_some(sides);
        face.filter(|face| (1..=sides).contains(face)).ok_or(RollError::OffScript)
    }
}

/// Stops a whole command at the limit on draws.
#[derive(Debug)]
pub struct Limited<'s, S: ?Sized> {
    source: &'s mut S,
    left: usize,
}

impl<'s, S: Source + ?Sized> Limited<'s, S> {
    pub fn new(source: &'s mut S) -> Self {
        Self { source, left: limits::DRAWS }
    }
}

impl<S: Source + ?Sized> Source for Limited<'_, S> {
    fn face(&mut self, sides: u32) -> Result<u32, RollError> {
        self.left = self.left.checked_sub(1).ok_or(RollError::TooManyDraws)?;
        self.source.face(sides)
    }
}
