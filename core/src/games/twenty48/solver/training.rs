//! Learns the n-tuple network's weights from self-play, by TD(λ) with temporal coherence.
//!
//! ```
//! use fivefold::Seed;
//! use fivefold::games::twenty48::training::Learner;
//!
//! let mut learner = Learner::new(Seed(1));
//! let swipes_a_game = learner.practise(1000, 1.0);
//! assert!(swipes_a_game > 20);
//! ```

use rand::Rng;
use rand_pcg::Pcg32;

use super::bitboard::Bitboard;
use super::network;
use super::patterns::{PATTERNS, SHOWN, patterns};
use crate::base::{Direction, Seed};

/// The share of a board's target that comes from later boards' targets, not from the next one's estimate.
const LAMBDA: f32 = 0.5;
/// A lost game is taken up again halfway through its last stretch, until a stretch is shorter than this.
/// Late boards are the hard ones, and would otherwise be the rarest.
const SHORTEST_STRETCH: usize = 100;

/// The sums of one pattern's errors, from which temporal coherence sets its learning rate.
#[derive(Clone, Copy, Default)]
struct Coherence {
    sum: f32,
    absolute_sum: f32,
    count: u32,
}

/// A trainer, and the network that it is training.
#[doc(alias = "Trainer")]
pub struct Learner {
    weights: Vec<f32>,
    errors: Vec<Coherence>,
    /// The source of drops. `Chance` seeks to its place on every draw, which is too slow here.
    dice: Pcg32,
}

impl Learner {
    /// A trainer whose weights are all 0.
    pub fn new(seed: Seed) -> Self {
        let dice = Pcg32::new(seed.0.into(), 0);
        Self { weights: vec![0.0; PATTERNS], errors: vec![Coherence::default(); PATTERNS], dice }
    }

    /// Learns from whole games until `swipes` are played, at a `rate` of up to 1. Returns a first try's mean length.
    pub fn practise(&mut self, swipes: usize, rate: f32) -> usize {
        let mut played = 0;
        let mut games = 0;
        let mut first_tries = 0;
        while played < swipes {
            let mut stretch = vec![self.drop_tile(Bitboard(0))];
            self.play_out(&mut stretch);
            games += 1;
            first_tries += stretch.len();
            loop {
                self.learn(&stretch, rate);
                played += stretch.len();
                if stretch.len() < SHORTEST_STRETCH {
                    break;
                }
                stretch = vec![stretch[stretch.len() / 2]];
                self.play_out(&mut stretch);
            }
        }
        first_tries / games.max(1)
    }

    /// The network's file, with only the `kept` weights whose loss would add the most squared error.
    pub fn pack(&self, kept: usize) -> Vec<u8> {
        let importance = |pattern: usize| self.errors[pattern].count as f32 * self.weights[pattern].powi(2);
        let mut ranked: Vec<usize> = (0..PATTERNS).collect();
        ranked.sort_by(|&a, &b| importance(b).total_cmp(&importance(a)));
        let mut weights = vec![0.0; PATTERNS];
        for &pattern in ranked.iter().take(kept) {
            weights[pattern] = self.weights[pattern];
        }
        network::pack(&weights)
    }

    /// Plays on from the last board until the game is lost, noting each board before its drop.
    fn play_out(&mut self, stretch: &mut Vec<Bitboard>) {
        while let Some(&last) = stretch.last() {
            let Some(next) = self.step(last) else { break };
            stretch.push(next);
        }
    }

    /// Drops a tile, and takes the greedy swipe; `None` if the game is lost.
    fn step(&mut self, board: Bitboard) -> Option<Bitboard> {
        let board = self.drop_tile(board);
        let swiped = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        let valued = swiped.map(|after| (after, self.estimate(&patterns(after))));
        valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(after, _)| after)
    }

    fn drop_tile(&mut self, board: Bitboard) -> Bitboard {
        let cell = self.dice.next_u32() as usize % board.drops().count().max(1);
        let is_four = self.dice.next_u32().is_multiple_of(10);
        board.drops().nth(cell).map_or(board, |dropped| dropped[usize::from(is_four)])
    }

    /// The TD(λ) update. It goes backwards, so that one pass carries the loss to the boards that led to it.
    fn learn(&mut self, stretch: &[Bitboard], rate: f32) {
        let mut target = 0.0;
        for &board in stretch.iter().rev() {
            let shown = patterns(board);
            let error = target - self.estimate(&shown);
            for pattern in shown {
                // A weight whose errors cancel out is near its mark, and slows down.
                let seen = &mut self.errors[pattern];
                let coherence = if seen.absolute_sum > 0.0 { seen.sum.abs() / seen.absolute_sum } else { 1.0 };
                self.weights[pattern] += rate / SHOWN as f32 * error * coherence;
                seen.sum += error;
                seen.absolute_sum += error.abs();
                seen.count = seen.count.saturating_add(1);
            }
            target = 1.0 + LAMBDA * target + (1.0 - LAMBDA) * self.estimate(&shown);
        }
    }

    fn estimate(&self, shown: &[usize; SHOWN]) -> f32 {
        shown.iter().map(|&pattern| self.weights[pattern]).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn practice_makes_games_longer() {
        let mut learner = Learner::new(Seed(0));
        let untaught = learner.practise(5_000, 0.0);
        learner.practise(100_000, 1.0);
        assert!(learner.practise(5_000, 0.0) > 2 * untaught);
    }
}
