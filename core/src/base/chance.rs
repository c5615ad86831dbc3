//! Randomness that is the same on every phone and in every version.

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// What a deal is made from. It is short, so that people can pass it on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u32);

/// A seeded random number generator: a position in a seed's stream of PCG-32 numbers.
///
/// Saves replay their moves, so the stream and the way that ranges are cut from it are part of the save format.
/// That is why this does not use `rand`'s ranges and shuffles, which may change between its versions.
///
/// ```
/// use fivefold::{Chance, Seed};
///
/// let mut chance = Chance::new(Seed(7));
/// let mut replay = chance;
/// assert_eq!(chance.below(6), replay.below(6));
/// ```
#[doc(alias("Rng", "Random"))]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    seed: Seed,
    draws: u64,
}

impl Chance {
    const STREAM: u64 = 5;

    /// The start of the seed's stream.
    pub fn new(seed: Seed) -> Self {
        Self { seed, draws: 0 }
    }

    /// Whether this is the default, as in a game whose dice are rolled elsewhere.
    pub(crate) fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    /// A stream that depends on this position and on `salt`, and leaves this one as it is.
    pub fn fork(mut self, salt: u32) -> Self {
        Self::new(Seed(self.draw() ^ salt.wrapping_mul(0x9E37_79B9)))
    }

    /// The next 32 bits.
    pub fn draw(&mut self) -> u32 {
        let mut generator = Pcg32::new(self.seed.0.into(), Self::STREAM);
        generator.advance(self.draws);
        self.draws = self.draws.wrapping_add(1);
        generator.next_u32()
    }

    /// A number from 0 up to but not including `bound`, each as likely as the others; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).unwrap_or(u32::MAX).max(1);
        // Rejection sampling: the draws from here up would favour the low numbers.
        let first_biased = u32::MAX - u32::MAX % bound;
        loop {
            let drawn = self.draw();
            if drawn < first_biased {
                return (drawn % bound) as usize;
            }
        }
    }

    /// A random one of the items, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// The item with the greatest weight, with ties broken at random.
    pub fn heaviest<T: Copy, W: Ord + Copy>(&mut self, weighed: impl IntoIterator<Item = (T, W)>) -> Option<T> {
        let weighed: Vec<(T, W)> = weighed.into_iter().collect();
        let top = weighed.iter().map(|&(_, weight)| weight).max()?;
        let best: Vec<T> = weighed.iter().filter(|&&(_, weight)| weight == top).map(|&(item, _)| item).collect();
        self.pick(&best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_plain_pcg_32() {
        let mut chance = Chance::new(Seed(7));
        let mut plain = Pcg32::new(7, 5);
        for _ in 0..100 {
            assert_eq!(chance.draw(), plain.next_u32());
        }
    }

    #[test]
    fn a_die_is_fair() {
        let mut chance = Chance::new(Seed(1));
        let mut counts = [0.0_f64; 6];
        for _ in 0..60_000 {
            counts[chance.below(6)] += 1.0;
        }
        let chi_squared: f64 = counts.iter().map(|count| (count - 10_000.0).powi(2) / 10_000.0).sum();
        assert!(chi_squared < 20.5, "{counts:?} is beyond the 99.9th percentile");
    }
}
