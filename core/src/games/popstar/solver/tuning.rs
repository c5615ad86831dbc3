//! Learns the evaluation by self-play, for the `popstar-tune` and `popstar-measure` examples.
//!
//! The beam plays random boards with the network as it stands. In each layer that its best line passes through, one
//! position led to that line and its rivals did not, and the network learns to pick that one out.

use std::collections::VecDeque;

use super::descent::{Descent, ZERO};
use super::features::{FEATURES, features};
use super::network::{HIDDEN, Network, UNIT};
use super::stars::Stars;
use super::tree::{Node, Tree};
use super::{Line, beam, width_for};
use crate::base::{Chance, Seed};
use crate::game::Budget;
use crate::games::popstar::Board;

/// The beam widens as the network improves: early lessons should be cheap, and late ones true of a real search.
const FIRST_WIDTH: f32 = 6.0;
const LAST_WIDTH: f32 = 40.0;
const FIRST_RATE: f32 = 0.004;
/// A lead of so many points makes a position e times as likely to be the one.
const TEMPERATURE: f32 = 80.0;
/// Lessons cost more to come by than to study, so the latest are kept and studied again.
const KEPT: usize = 100_000;
const BATCHES_A_BOARD: usize = 4;
const LESSONS_A_BATCH: usize = 32;

/// The solver's beam with no evaluation, as a baseline.
pub fn solve_by_score_alone(board: &Board, budget: &Budget) -> Line {
    beam::search(Stars::of(board), budget.left().map_or(beam::WIDEST, width_for), budget, |_| 0).line()
}

/// The contents of `weights.bin`, learned from nothing on so many random boards.
pub fn learn(boards: u32, seed: Seed) -> Vec<u8> {
    trained(boards, seed).0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

fn trained(boards: u32, seed: Seed) -> Network {
    let mut chance = Chance::new(seed);
    let mut small = || (chance.below(2001) as f32 - 1000.0) / 5000.0;
    let mut network = Network(std::array::from_fn(|_| [(); HIDDEN].map(|()| small())));
    let (mut descent, mut lessons) = (Descent::new(), VecDeque::new());
    for played in 0..boards {
        let done = played as f32 / boards as f32;
        let width = FIRST_WIDTH + (LAST_WIDTH - FIRST_WIDTH) * done;
        let stars = Stars::of(&Board::random(&mut chance));
        let tree = beam::search(stars, width as usize, &Budget::default(), |stars| network.outlook(stars));
        lessons.extend(Lesson::all_of(&tree));
        lessons.drain(..lessons.len().saturating_sub(KEPT));
        for _ in 0..BATCHES_A_BOARD {
            let batch = (0..LESSONS_A_BATCH).filter_map(|_| lessons.get(chance.below(lessons.len())));
            let mut slope = ZERO;
            batch.for_each(|lesson| lesson.study(&network, &mut slope));
            descent.step(&mut network, &slope, FIRST_RATE * (1.0 - done));
        }
    }
    network
}

/// A layer of a search, and which of its positions led to the best line.
struct Lesson {
    rivals: Vec<Node>,
    winner: usize,
}

impl Lesson {
    fn all_of(tree: &Tree) -> impl Iterator<Item = Self> {
        let lessons = tree.steps().map(|step| Self {
            rivals: tree.layers[usize::from(step.from.layer)].clone(),
            winner: step.from.index.into(),
        });
        lessons.filter(|lesson| lesson.rivals.len() > 1)
    }

    /// Adds the gradient of the cross-entropy between the winner and a softmax of the rivals' promise.
    fn study(&self, network: &Network, slope: &mut Network) {
        let judge = |rival: &Node| {
            let features = features(&rival.stars);
            let hidden = network.hidden(&features);
            ((rival.score as f32 + network.output(&hidden) * UNIT) / TEMPERATURE, features, hidden)
        };
        let judged: Vec<_> = self.rivals.iter().map(judge).collect();
        let top = judged.iter().map(|&(promise, ..)| promise).fold(f32::MIN, f32::max);
        let total: f32 = judged.iter().map(|(promise, ..)| (promise - top).exp()).sum();
        for (index, (promise, features, hidden)) in judged.iter().enumerate() {
            let error = (promise - top).exp() / total - f32::from(index == self.winner);
            let blame: [f32; HIDDEN] =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * network.0[FEATURES][unit] } else { 0.0 });
            for (row, feature) in slope.0.iter_mut().zip(features) {
                row.iter_mut().zip(&blame).for_each(|(weight, blame)| *weight += blame * feature);
            }
            slope.0[FEATURES].iter_mut().zip(hidden).for_each(|(weight, unit)| *weight += error * unit);
        }
    }
}
