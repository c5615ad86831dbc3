//! The Adam optimiser, whose steps suit features of unlike sizes.

use crate::games::popstar::solver::features::FEATURES;
use crate::games::popstar::solver::network::{HIDDEN, ValueNetwork};

/// A gradient of nothing, to add to.
pub(super) const ZERO: ValueNetwork = ValueNetwork([[0.0; HIDDEN]; FEATURES + 1]);

/// For each weight, running means of its gradient and of the gradient's square.
pub(super) struct Adam(Vec<(f32, f32)>);

impl Adam {
    /// The squares start at 1, so that the first steps are short.
    pub fn new() -> Self {
        Self(vec![(0.0, 1.0); ZERO.0.as_flattened().len()])
    }

    /// Moves the weights one step against the gradient.
    pub fn step(&mut self, network: &mut ValueNetwork, gradient: &ValueNetwork, rate: f32) {
        let weights = network.0.as_flattened_mut().iter_mut().zip(gradient.0.as_flattened());
        for ((weight, &gradient), (mean, square)) in weights.zip(&mut self.0) {
            // The offset keeps the means of a dead unit out of the subnormal numbers, which are slow.
            let gradient = gradient + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.005 * (gradient * gradient - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}
