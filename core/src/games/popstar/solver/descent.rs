//! Gradient descent with Adam's steps, which suit features of unlike sizes.

use super::features::FEATURES;
use super::network::{HIDDEN, Network};

pub(super) const ZERO: Network = Network([[0.0; HIDDEN]; FEATURES + 1]);

/// For each weight, running means of its slope and of the slope's square.
pub(super) struct Descent(Vec<(f32, f32)>);

impl Descent {
    /// The squares start at 1, so that the first steps are short.
    pub fn new() -> Self {
        Self(vec![(0.0, 1.0); ZERO.0.as_flattened().len()])
    }

    pub fn step(&mut self, network: &mut Network, slope: &Network, rate: f32) {
        let weights = network.0.as_flattened_mut().iter_mut().zip(slope.0.as_flattened());
        for ((weight, &slope), (mean, square)) in weights.zip(&mut self.0) {
            // The offset keeps the means of a dead unit out of the subnormal numbers, which are slow.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}
