//! Learns the engine's [`Weights`](super::Weights) from self-play: the evaluation from what searches and results say,
//! and the policy from the moves that were chosen.
//!
//! One generation is [`self_play()`] with the last weights, from [`untaught`] at first, and then [`fit()`].
//!
//! ```
//! use fivefold::games::gomoku::{Weights, training};
//! use fivefold::{Chance, Seed};
//!
//! let weights = Weights::from_bytes(&training::untaught());
//! let samples = training::self_play(&weights, 50, &mut Chance::new(Seed(1)));
//! assert!(!samples.is_empty());
//! ```

mod fit;
mod model;
mod self_play;

pub use fit::{fit, untaught};
pub use self_play::{opening, self_play};

use super::evaluator::sigmoid;
use super::shapes::BLENDS;

/// The first feature that is no blend. Features are numbered: blends for the side to move, blends for the other side,
/// and then the evaluation's threat summaries or the policy's vicinities.
const EXTRAS: usize = 2 * BLENDS;

/// A training sample: one position that was searched.
#[doc(alias = "Sample")]
pub struct Lesson {
    /// Each feature of the evaluation, and how many points have it.
    features: Vec<(u16, f32)>,
    /// The chance that the side to move wins.
    target: f32,
    /// The three policy features of each move, the chosen move first.
    moves: Vec<[u16; 3]>,
}
