//! Learns the evaluation by self-play, for the `popstar-tune` and `popstar-measure` examples.
//!
//! The beam plays random boards with the network as it stands. In each layer that its best line passes through, one
//! position led to that line and its rivals did not, and the network learns to pick that one out.
//!
//! ```
//! use fivefold::Seed;
//! use fivefold::games::popstar::training;
//!
//! // The shipped weights are learned from 2,500 boards.
//! let file = training::learn(1, Seed(1));
//! assert_eq!(file.len(), 4224);
//! ```

mod adam;

use std::collections::VecDeque;

use super::features::{FEATURES, features};
use super::network::{HIDDEN, UNIT, ValueNetwork};
use super::stars::Stars;
use super::tree::{Node, Tree};
use super::{Line, beam, width_for};
use crate::base::{Chance, Seed};
use crate::game::Budget;
use crate::games::popstar::Board;
use adam::{Adam, ZERO};

/// The beam's width at the start. It widens, as early samples should be cheap, and late ones true of a real search.
const FIRST_WIDTH: f32 = 6.0;
const LAST_WIDTH: f32 = 40.0;
/// The learning rate at the start, which falls linearly to 0.
const FIRST_RATE: f32 = 0.004;
/// The softmax temperature: a lead of so many points makes a position e times as likely to be the one.
const TEMPERATURE: f32 = 80.0;
/// How many of the latest samples are kept and used again, as they cost more to make than to learn from.
const REPLAY_BUFFER_SIZE: usize = 100_000;
const BATCHES_PER_BOARD: usize = 4;
const BATCH_SIZE: usize = 32;

/// The solver's beam with no evaluation, as a baseline.
pub fn solve_by_score_alone(board: &Board, budget: &Budget) -> Line {
    beam::search(Stars::of(board), budget.left().map_or(beam::MAX_WIDTH, width_for), budget, |_| 0).line()
}

/// The contents of `weights.bin`, learned from nothing on so many random boards.
pub fn learn(boards: u32, seed: Seed) -> Vec<u8> {
    trained(boards, seed).0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

fn trained(boards: u32, seed: Seed) -> ValueNetwork {
    let mut chance = Chance::new(seed);
    let mut small = || (chance.below(2001) as f32 - 1000.0) / 5000.0;
    let mut network = ValueNetwork(std::array::from_fn(|_| [(); HIDDEN].map(|()| small())));
    let mut adam = Adam::new();
    let mut samples = VecDeque::new();
    for played in 0..boards {
        let done = played as f32 / boards as f32;
        let width = FIRST_WIDTH + (LAST_WIDTH - FIRST_WIDTH) * done;
        let stars = Stars::of(&Board::random(&mut chance));
        let tree = beam::search(stars, width as usize, &Budget::default(), |stars| network.evaluate(stars));
        samples.extend(Sample::all_of(&tree));
        samples.drain(..samples.len().saturating_sub(REPLAY_BUFFER_SIZE));
        for _ in 0..BATCHES_PER_BOARD {
            let mut gradient = ZERO;
            for _ in 0..BATCH_SIZE {
                if let Some(sample) = samples.get(chance.below(samples.len())) {
                    sample.add_gradient(&network, &mut gradient);
                }
            }
            adam.step(&mut network, &gradient, FIRST_RATE * (1.0 - done));
        }
    }
    network
}

/// A layer of a search, and which of its positions led to the best line.
struct Sample {
    rivals: Vec<Node>,
    winner: usize,
}

impl Sample {
    fn all_of(tree: &Tree) -> impl Iterator<Item = Self> {
        let samples = tree.steps().map(|step| Self {
            rivals: tree.layers[usize::from(step.from.layer)].clone(),
            winner: step.from.index.into(),
        });
        samples.filter(|sample| sample.rivals.len() > 1)
    }

    /// Adds the gradient of the cross-entropy between the winner and a softmax of the rivals' priority.
    fn add_gradient(&self, network: &ValueNetwork, gradient: &mut ValueNetwork) {
        let judge = |rival: &Node| {
            let features = features(&rival.stars);
            let hidden = network.hidden(&features);
            ((rival.score as f32 + network.output(&hidden) * UNIT) / TEMPERATURE, features, hidden)
        };
        let judged: Vec<_> = self.rivals.iter().map(judge).collect();
        let top = judged.iter().map(|&(priority, ..)| priority).fold(f32::MIN, f32::max);
        let total: f32 = judged.iter().map(|(priority, ..)| (priority - top).exp()).sum();
        for (index, (priority, features, hidden)) in judged.iter().enumerate() {
            let error = (priority - top).exp() / total - f32::from(index == self.winner);
            let deltas: [f32; HIDDEN] =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * network.0[FEATURES][unit] } else { 0.0 });
            for (row, feature) in gradient.0.iter_mut().zip(features) {
                for (weight, delta) in row.iter_mut().zip(&deltas) {
                    *weight += delta * feature;
                }
            }
            for (weight, unit) in gradient.0[FEATURES].iter_mut().zip(hidden) {
                *weight += error * unit;
            }
        }
    }
}
