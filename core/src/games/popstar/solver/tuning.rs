//! Learns the evaluation by self-play, for the `popstar-tune` and `popstar-measure` examples.

use super::beam;
use super::features::{FEATURES, Features, features};
use super::line::{Branch, Line};
use super::network::{HIDDEN, Network, UNIT};
use crate::games::popstar::Board;
use crate::games::popstar::board::bonus;
use crate::{Budget, Chance, Seed};

const FIRST_RATE: f32 = 0.002;
/// How much a guess that was too high counts, beside one that was too low. A beam finds more than greedy play does,
/// so the evaluation should lean towards the lucky outcomes.
const CAUTION: f32 = 0.5;
/// One tap in so many is random, so that the network also meets the boards that it would avoid.
const WANDER: usize = 12;

/// The solver's beam with no evaluation, as a baseline. The budget must have a deadline.
pub fn solve_by_score_alone(board: &Board, budget: &Budget) -> Line {
    beam::search(board, budget, |_| 0)
}

/// The contents of `weights.bin`, learned from nothing on so many random boards.
pub fn learn(boards: u32, seed: Seed) -> Vec<u8> {
    trained(boards, seed).0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

fn trained(boards: u32, seed: Seed) -> Network {
    let mut chance = Chance::new(seed);
    let mut small = || (chance.below(2001) as f32 - 1000.0) / 5000.0;
    let mut network = Network(std::array::from_fn(|_| [(); HIDDEN].map(|()| small())));
    for played in 0..boards {
        let rate = FIRST_RATE * (1.0 - played as f32 / boards as f32);
        let mut chance = chance.fork(played);
        play(&mut network, &Board::random(&mut chance), rate, &mut chance);
    }
    network
}

/// Plays a board greedily, and teaches the network that each position is worth as much as its best tap.
fn play(network: &mut Network, board: &Board, rate: f32, chance: &mut Chance) {
    let mut branch = Branch::root(board);
    loop {
        let children: Vec<Branch> = branch.children().map(|child| judged(network, child)).collect();
        let Some(&best) = children.iter().max_by_key(|child| child.promise) else { return };
        let to_come = best.promise - branch.score as i32;
        nudge(network, &features(&branch.stars), to_come as f32 / UNIT, rate);
        branch = if chance.below(WANDER) == 0 { chance.pick(&children).unwrap_or(best) } else { best };
    }
}

fn judged(network: &Network, branch: Branch) -> Branch {
    let Branch { stars, score, .. } = branch;
    let to_come = if stars.is_finished() { bonus(stars.all().count_ones()) as i32 } else { network.outlook(&stars) };
    let mut branch = branch;
    branch.promise = score as i32 + to_come;
    branch
}

/// One step of gradient descent on the squared error.
fn nudge(network: &mut Network, features: &Features, target: f32, rate: f32) {
    let hidden = network.hidden(features);
    let error = target - network.output(&hidden);
    let step = rate * error * if error < 0.0 { CAUTION } else { 1.0 };
    let output = network.0[FEATURES];
    let steps: [f32; HIDDEN] = std::array::from_fn(|unit| if hidden[unit] > 0.0 { step * output[unit] } else { 0.0 });
    for (row, feature) in network.0.iter_mut().zip(features) {
        row.iter_mut().zip(steps).for_each(|(weight, step)| *weight += step * feature);
    }
    network.0[FEATURES].iter_mut().zip(hidden).for_each(|(weight, unit)| *weight += step * unit);
}
