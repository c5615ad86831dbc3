//! The small search that vouches for each deal.
//!
//! Which boards are dealt depends on it, and saves and shared codes replay from their seeds. So it is frozen: it
//! counts nodes, not time, uses only integers, leaves no tie to the sort, and owes nothing to the learned weights.

use std::cmp::Reverse;

use super::line::{Best, Branch, Line};
use super::stars::{Stars, alone};
use crate::games::popstar::Board;

const WIDTH: usize = 40;

/// A good line, found in a few milliseconds, and the same on every phone and in every version.
pub fn known_line(board: &Board) -> Line {
    let mut best = Best::default();
    let mut beam = Vec::from_iter(best.sift(Branch::root(board)));
    while !beam.is_empty() {
        let children = beam.iter().flat_map(Branch::children).filter_map(|child| best.sift(child));
        let children: Vec<Branch> = children.collect();
        // The index settles ties.
        let mut ranking: Vec<_> = children.iter().map(|child| Reverse(promise(child))).zip(0_usize..).collect();
        ranking.sort_unstable();
        beam.clear();
        for child in ranking.into_iter().map(|(_, index)| &children[index]) {
            if beam.len() == WIDTH {
                break;
            }
            if beam.iter().all(|kept| kept.stars != child.stars) {
                beam.push(*child);
            }
        }
    }
    best.line()
}

fn promise(branch: &Branch) -> i32 {
    branch.score as i32 + outlook(&branch.stars)
}

/// A colour is worth most if it is saved for one big pop, and stars that stand alone put that and the bonus at risk.
fn outlook(stars: &Stars) -> i32 {
    let worth = |colour| 3 * u128::count_ones(colour).pow(2) as i32 - 60 * alone(colour).count_ones() as i32;
    stars.colours().into_iter().map(worth).sum()
}
