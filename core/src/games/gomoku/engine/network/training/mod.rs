//! Learns the [`Network`](super::Network) from self-play: the value from what searches and results say, and the policy
//! from the moves that were chosen.
//!
//! One generation is many games of [`self_play()`], and then [`Trainer::fit`] on their [`Sample`]s.
//!
//! ```
//! use fivefold::games::gomoku::network_training::{Trainer, self_play};
//! use fivefold::games::gomoku::{Engine, Network, Rule, Weights};
//! use fivefold::{Chance, Seed};
//!
//! let mut chance = Chance::new(Seed(1));
//! let game = self_play(&mut Engine::new(Rule::Renju, Weights::learned(), 50), &mut chance);
//! let mut trainer = Trainer::new(&mut chance);
//! trainer.fit(&game.samples(), 1, 0.001, &mut chance);
//! assert!(Network::from_bytes(&trainer.to_bytes()).is_some());
//! ```

mod gradient;
mod sample;
mod self_play;
mod terms;
mod trainer;

pub use gradient::Losses;
pub use sample::Sample;
pub use self_play::{Record, self_play};
pub use trainer::Trainer;

use super::layout::CHANNELS;

/// The trainer's unit of weights: an embedding, or half a row of a head.
type Block = [f32; CHANNELS];

/// Adds a multiple of one list of numbers to another.
#[inline]
fn add_scaled(sum: &mut [f32], factor: f32, addend: &[f32]) {
    for (sum, addend) in sum.iter_mut().zip(addend) {
        *sum += factor * addend;
    }
}
