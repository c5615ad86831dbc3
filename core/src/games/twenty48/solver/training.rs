//! Learns an n-tuple network's weights from self-play, by TD(λ) with temporal coherence.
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
use super::network::Network;
use super::patterns::{Features, LARGE_PATTERNS, SHOWN, SMALL_PATTERNS, STAGES};
use crate::base::{Direction, Seed};

/// The share of a board's target that comes from later boards' targets, not from the next one's estimate.
const LAMBDA: f32 = 0.5;
/// The learning rate of a stage's scale, which is far lower than a weight's, since every board of the stage moves it.
const SCALE_RATE: f32 = 0.001;
/// How much of a pattern's past errors is remembered at each new one.
const MEMORY: f32 = 0.9995;
/// One episode in so many is a whole game. Each other is a stretch of so many swipes, from a board of an earlier one.
const WHOLE_GAME_EVERY: usize = 400;
const STRETCH: usize = 500;
/// A checkpoint comes each time that the tiles have grown by this sum, and there are so many on the way to 32768.
const CHECKPOINT_SUM: usize = 512;
const CHECKPOINTS: usize = 64;
/// How many boards are remembered at each checkpoint.
const BOARDS_AT_CHECKPOINT: usize = 256;

/// The sums of one pattern's errors, from which temporal coherence sets its learning rate.
#[derive(Clone, Copy, Default)]
struct Coherence {
    sum: f32,
    absolute_sum: f32,
    count: u32,
}

/// The weights of one size of pattern, as they are learned.
struct Table {
    weights: Vec<f32>,
    errors: Vec<Coherence>,
}

impl Table {
    fn new(patterns: usize) -> Self {
        Self { weights: vec![0.0; patterns], errors: vec![Coherence::default(); patterns] }
    }

    fn sum(&self, shown: &[u32]) -> f32 {
        shown.iter().map(|&pattern| self.weights[pattern as usize]).sum()
    }

    /// Moves a weight by up to `step`. One whose errors cancel out is near its mark, and moves less.
    fn update(&mut self, pattern: u32, error: f32, step: f32) {
        let seen = &mut self.errors[pattern as usize];
        let coherence = if seen.absolute_sum > 0.0 { seen.sum.abs() / seen.absolute_sum } else { 1.0 };
        self.weights[pattern as usize] += step * coherence;
        seen.sum = MEMORY * seen.sum + error;
        seen.absolute_sum = MEMORY * seen.absolute_sum + error.abs();
        seen.count = seen.count.saturating_add(1);
    }

    /// The weights, with only those `kept` whose loss would add the most squared error.
    fn most_important(&self, kept: usize) -> Vec<f32> {
        let importance = |pattern: usize| self.errors[pattern].count as f32 * self.weights[pattern].powi(2);
        let mut ranked: Vec<usize> = (0..self.weights.len()).filter(|&pattern| importance(pattern) > 0.0).collect();
        ranked.sort_by_cached_key(|&pattern| std::cmp::Reverse(importance(pattern).to_bits()));
        let mut weights = vec![0.0; self.weights.len()];
        for &pattern in ranked.iter().take(kept) {
            weights[pattern] = self.weights[pattern];
        }
        weights
    }
}

/// The trainer of the 4×4 network.
pub type Learner = Trainer<4>;

/// A trainer, and the network that it is training for a board of 3 or 4 cells a side.
pub struct Trainer<const SIDE: usize> {
    scales: Vec<f32>,
    small: Table,
    large: Table,
    /// Whether the six-cell weights that are 0 stay so.
    pruned: bool,
    /// For each checkpoint, some boards that reached it.
    starts: Vec<Vec<Bitboard<SIDE>>>,
    /// The source of drops. `Chance` seeks to its place on every draw, which is too slow here.
    dice: Pcg32,
}

impl<const SIDE: usize> Trainer<SIDE> {
    /// A trainer whose weights are all 0, and whose scales are the length of a good game.
    pub fn new(seed: Seed) -> Self {
        let good_game = if SIDE == 3 { 400.0 } else { 10_000.0 };
        Self {
            scales: vec![good_game; STAGES],
            small: Table::new(SMALL_PATTERNS),
            large: Table::new(LARGE_PATTERNS),
            pruned: false,
            starts: vec![Vec::new(); CHECKPOINTS],
            dice: Pcg32::new(seed.0.into(), 0),
        }
    }

    /// Learns until `swipes` are played, at a `rate` of up to 1. Returns the mean length of the whole games among them.
    pub fn practise(&mut self, swipes: usize, rate: f32) -> usize {
        let mut played = 0;
        let mut games = 0;
        let mut swipes_in_games = 0;
        for number in 0.. {
            if played >= swipes {
                break;
            }
            // A game on 3×3 is no longer than a stretch.
            let start = if SIDE == 3 || number % WHOLE_GAME_EVERY == 0 { None } else { self.pick_start() };
            played += match start {
                Some(start) => self.run_episode(start, STRETCH, rate),
                None => {
                    let start = self.drop_tile(Bitboard(0));
                    let length = self.run_episode(start, usize::MAX, rate);
                    games += 1;
                    swipes_in_games += length;
                    length
                }
            };
        }
        swipes_in_games / games.max(1)
    }

    /// Drops all but `kept` of the six-cell weights for good. Later practice teaches the rest to make up for them.
    pub fn prune(&mut self, kept: usize) {
        self.large.weights = self.large.most_important(kept);
        self.pruned = true;
    }

    /// The network's file, with at most `kept` of the six-cell weights.
    pub fn pack(&self, kept: usize) -> Vec<u8> {
        Network::rounded(&self.scales, &self.small.weights, &self.large.most_important(kept)).pack()
    }

    /// A board from a random checkpoint, or from the last one before it that has been reached. Late boards are the hard
    /// ones, and would otherwise be the rarest.
    fn pick_start(&mut self) -> Option<Bitboard<SIDE>> {
        let mut checkpoint = 0;
        for bit in 0..CHECKPOINTS.ilog2() {
            checkpoint |= self.below(2) << bit;
        }
        let reached = (0..=checkpoint).rfind(|&checkpoint| !self.starts[checkpoint].is_empty())?;
        let index = self.below(self.starts[reached].len());
        Some(self.starts[reached][index])
    }

    /// Plays at most so many swipes from an afterstate, and learns from them. Returns how many it played.
    fn run_episode(&mut self, start: Bitboard<SIDE>, most_swipes: usize, rate: f32) -> usize {
        let mut boards = vec![start];
        let mut board = start;
        let mut last_value = 0.0;
        while let Some((next, value)) = self.step(board) {
            if boards.len() == most_swipes {
                last_value = 1.0 + value;
                break;
            }
            if checkpoint(next) > checkpoint(board) {
                self.remember(next);
            }
            boards.push(next);
            board = next;
        }
        self.learn(&boards, last_value, rate);
        boards.len()
    }

    /// Keeps a board that has just reached a checkpoint, in the place of a random older one.
    fn remember(&mut self, board: Bitboard<SIDE>) {
        let index = self.below(BOARDS_AT_CHECKPOINT);
        let Some(starts) = self.starts.get_mut(checkpoint(board)) else { return };
        if starts.len() < BOARDS_AT_CHECKPOINT {
            starts.push(board);
        } else {
            starts[index] = board;
        }
    }

    /// Drops a tile, and gives the board after the greedy swipe with its estimate; `None` if the game is lost.
    fn step(&mut self, board: Bitboard<SIDE>) -> Option<(Bitboard<SIDE>, f32)> {
        let board = self.drop_tile(board);
        let swiped = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        let valued = swiped.map(|after| (after, self.estimate(&Features::of(after))));
        valued.max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn drop_tile(&mut self, board: Bitboard<SIDE>) -> Bitboard<SIDE> {
        let cell = self.below(board.drops().count().max(1));
        let is_four = self.below(10) == 0;
        board.drops().nth(cell).map_or(board, |dropped| dropped[usize::from(is_four)])
    }

    /// The TD(λ) update. It goes backwards from the last board's `target`, so that one pass carries a loss to the
    /// boards that led to it.
    fn learn(&mut self, boards: &[Bitboard<SIDE>], mut target: f32, rate: f32) {
        for &board in boards.iter().rev() {
            let features = Features::of(board);
            let estimate = self.estimate(&features);
            let scale = &mut self.scales[features.stage];
            let error = ((target - estimate) / *scale).clamp(-1.0, 1.0);
            *scale *= 1.0 + rate * SCALE_RATE * error;
            let step = rate * error / (2 * SHOWN) as f32;
            for pattern in features.small {
                self.small.update(pattern, error, step);
            }
            for pattern in features.large {
                if !self.pruned || self.large.weights[pattern as usize] != 0.0 {
                    self.large.update(pattern, error, step);
                }
            }
            target = 1.0 + LAMBDA * target + (1.0 - LAMBDA) * self.estimate(&features).max(0.0);
        }
    }

    fn estimate(&self, features: &Features) -> f32 {
        (self.small.sum(&features.small) + self.large.sum(&features.large)) * self.scales[features.stage]
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }
}

/// How many checkpoints a board has passed.
fn checkpoint<const SIDE: usize>(board: Bitboard<SIDE>) -> usize {
    let tile = |cell: usize| (1 << (board.0 >> (4 * cell) & 0xF)) & !1;
    (0..16).map(tile).sum::<usize>() / CHECKPOINT_SUM
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn practice_makes_games_longer() {
        let mut trainer = Trainer::<3>::new(Seed(0));
        let untaught = trainer.practise(5_000, 0.0);
        trainer.practise(300_000, 1.0);
        assert!(trainer.practise(5_000, 0.0) > 2 * untaught);
    }
}
