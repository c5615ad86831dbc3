//! The learned evaluation: a network with one hidden layer, from a board's features to its worth in points.

use super::features::{FEATURES, Features, features};
use super::stars::Stars;

pub(super) const HIDDEN: usize = 24;
/// The points that an output of 1 stands for.
pub(super) const UNIT: f32 = 1000.0;

/// A number for each hidden unit.
pub(super) type Row = [f32; HIDDEN];

/// A row of weights for each feature, then the row of the output.
#[derive(Clone)]
pub(super) struct ValueNetwork(pub [Row; FEATURES + 1]);

/// The weights that the app plays with, made by the `popstar-tune` example.
pub(super) static LEARNED: ValueNetwork = ValueNetwork::from_bytes(include_bytes!("weights.bin"));

impl ValueNetwork {
    /// From little-endian weights, row after row.
    const fn from_bytes(bytes: &[u8; size_of::<Self>()]) -> Self {
        let (weights, _) = bytes.as_chunks();
        let mut rows = [[0.0; HIDDEN]; FEATURES + 1];
        let mut index = 0;
        while index < weights.len() {
            rows[index / HIDDEN][index % HIDDEN] = f32::from_le_bytes(weights[index]);
            index += 1;
        }
        Self(rows)
    }

    /// What an unfinished board is worth. Only differences between boards with as many stars mean anything.
    pub fn evaluate(&self, stars: &Stars) -> i32 {
        (self.output(&self.hidden(&features(stars))) * UNIT) as i32
    }

    /// The hidden layer's activations, after the ReLU.
    pub fn hidden(&self, features: &Features) -> Row {
        let mut sums = [0.0; HIDDEN];
        for (feature, row) in features.iter().zip(&self.0) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += feature * weight;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// The output layer, in [`UNIT`]s.
    pub fn output(&self, hidden: &Row) -> f32 {
        // Four running sums fit one vector register; the compiler may not reorder a single sum of floats.
        let mut sums = [0.0; 4];
        for (units, weights) in hidden.as_chunks::<4>().0.iter().zip(self.0[FEATURES].as_chunks::<4>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + units[lane] * weights[lane]);
        }
        sums.iter().sum()
    }
}
