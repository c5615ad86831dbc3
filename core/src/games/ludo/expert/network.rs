//! One hidden layer scores each seat, and a softmax over the scores gives the odds.

use std::sync::LazyLock;

use super::features::{self, FEATURES};
use super::{Odds, Race};
use crate::games::ludo::Seat;

pub(super) const UNITS: usize = 16;
/// The file holds each weight as a little-endian 16-bit multiple of 1 / `SCALE`.
pub(super) const SCALE: f32 = 4096.0;

/// A row of weights for each feature. The first half of the units count for the seat, and the rest against it.
pub(super) struct Network(pub Vec<[f32; UNITS]>);

impl Network {
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &LEARNED
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE);
        Self((0..FEATURES).map(|_| std::array::from_fn(|_| weights.next().unwrap_or(0.0))).collect())
    }

    pub fn sign(unit: usize) -> f32 {
        if unit < UNITS / 2 { 1.0 } else { -1.0 }
    }

    pub fn hidden(&self, race: &Race, seat: Seat) -> [f32; UNITS] {
        let mut sums = [0.0; UNITS];
        features::of(race, seat, |feature, amount| {
            sums.iter_mut().zip(self.0[feature]).for_each(|(sum, weight)| *sum += amount * weight)
        });
        sums
    }

    pub fn odds(&self, race: &Race) -> Odds {
        let mut odds = [0.0; 4];
        for seat in race.order() {
            let units = self.hidden(race, seat).into_iter().enumerate();
            odds[seat.index()] =
                units.map(|(unit, sum)| Self::sign(unit) * sum.max(0.0)).sum::<f32>().clamp(-40.0, 40.0).exp();
        }
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }
}
