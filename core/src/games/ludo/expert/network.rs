//! The value network. One hidden layer scores each seat, and a softmax over the scores gives the odds.

use std::sync::LazyLock;

use super::features::{self, FEATURES};
use super::{Odds, Race};
use crate::games::ludo::Seat;

/// The size of the hidden layer.
pub(super) const UNITS: usize = 16;
/// The file holds each weight as a little-endian 16-bit multiple of 1 / `SCALE`.
pub(super) const SCALE: f32 = 4096.0;
/// The limit on a seat's score, which keeps its exponential finite.
const MAX_SCORE: f32 = 40.0;

/// A row of weights for each feature. The first half of the units count for the seat, and the rest against it.
pub(super) struct SeatNetwork(pub Vec<[f32; UNITS]>);

impl SeatNetwork {
    /// The weights that the app plays with, made by the `ludo-learn` example.
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<SeatNetwork> =
            LazyLock::new(|| SeatNetwork::from_bytes(include_bytes!("weights.bin")));
        &LEARNED
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE);
        Self((0..FEATURES).map(|_| std::array::from_fn(|_| weights.next().unwrap_or(0.0))).collect())
    }

    /// The fixed weight from a hidden unit to the score.
    pub fn output_weight(unit: usize) -> f32 {
        if unit < UNITS / 2 { 1.0 } else { -1.0 }
    }

    /// The hidden layer's sums, before the ReLU.
    pub fn hidden(&self, race: &Race, seat: Seat) -> [f32; UNITS] {
        let mut sums = [0.0; UNITS];
        features::of(race, seat, |feature, amount| {
            for (sum, weight) in sums.iter_mut().zip(self.0[feature]) {
                *sum += amount * weight;
            }
        });
        sums
    }

    /// The static evaluation: each racing seat's chance of winning.
    pub fn evaluate(&self, race: &Race) -> Odds {
        let mut odds = [0.0; 4];
        for seat in race.order() {
            let units = self.hidden(race, seat).into_iter().enumerate();
            let score: f32 = units.map(|(unit, sum)| Self::output_weight(unit) * sum.max(0.0)).sum();
            odds[seat.index()] = score.clamp(-MAX_SCORE, MAX_SCORE).exp();
        }
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }
}
