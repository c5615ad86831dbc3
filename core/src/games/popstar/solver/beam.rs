//! A beam search that is as wide as the clock allows.
//!
//! Each round takes the branches one tap further, the most promising first, until its share of the time is gone.
//! A slow or busy phone therefore gets a narrower beam, not a later answer.

use std::cmp::Reverse;
use std::time::Duration;

use super::line::{Best, Branch, Line};
use super::seen::Seen;
use super::stars::Stars;
use crate::Budget;
use crate::games::popstar::Board;

const NARROWEST: usize = 64;
/// This caps the memory: two rounds of twice as many branches, and the transpositions.
const WIDEST: usize = 1 << 15;
/// How many branches grow between two looks at the clock.
const BATCH: usize = 4;

/// The best line found within the budget, which must have a deadline. `outlook` guesses the points still to come.
pub(super) fn search(board: &Board, budget: &Budget, outlook: impl Fn(&Stars) -> i32) -> Line {
    let widest = widest(budget.left().unwrap_or_default());
    let mut seen = Seen::with_room(8 * widest);
    let mut best = Best::default();
    let (mut beam, mut next) = (Shortlist::new(widest), Shortlist::new(widest));
    beam.branches.extend(best.sift(Branch::root(board)));

    while let Some(leader) = beam.branches.first() {
        let round = budget.within(share(budget.left().unwrap_or_default(), &leader.stars));
        let mut grown = 0;
        for branch in &beam.branches {
            if grown > 0 && seen.has_better(branch) {
                continue;
            }
            for mut child in branch.children().filter_map(|child| best.sift(child)) {
                if seen.admit(&child) {
                    child.promise = child.score as i32 + outlook(&child.stars);
                    next.offer(child);
                }
            }
            grown += 1;
            if grown % BATCH == 0 && round.is_spent() {
                break;
            }
        }
        // The next round should not run out of branches before it runs out of time.
        next.rank(if budget.is_spent() { 1 } else { widest });
        std::mem::swap(&mut beam, &mut next);
        next.reset((3 * grown).max(3 * beam.branches.len().min(16 * grown) / 2).clamp(NARROWEST, widest));
    }
    best.line()
}

/// More branches than a fast machine could grow in one round, so that a short search claims little memory.
fn widest(time: Duration) -> usize {
    (time.as_micros() / 25).clamp(NARROWEST as u128, WIDEST as u128) as usize
}

/// The part of the time left that one round may take. The fewer groups there are, the fewer rounds are to come.
fn share(left: Duration, stars: &Stars) -> Duration {
    left / (2 * stars.groups().count() as u32 + 6) * 3
}

/// The most promising of the branches that it is offered.
struct Shortlist {
    branches: Vec<Branch>,
    width: usize,
    /// The promise that a branch must beat to stand a chance.
    bar: i32,
}

impl Shortlist {
    fn new(width: usize) -> Self {
        Self { branches: Vec::with_capacity(2 * width), width, bar: i32::MIN }
    }

    fn reset(&mut self, width: usize) {
        self.branches.clear();
        (self.width, self.bar) = (width, i32::MIN);
    }

    /// Trimming only at twice the width keeps the cost of an offer constant on average.
    fn offer(&mut self, branch: Branch) {
        if branch.promise > self.bar {
            self.branches.push(branch);
            if self.branches.len() == 2 * self.width {
                self.trim(self.width);
            }
        }
    }

    fn trim(&mut self, width: usize) {
        if self.branches.len() > width {
            self.bar = self.branches.select_nth_unstable_by_key(width, |branch| Reverse(branch.promise)).1.promise;
            self.branches.truncate(width);
        }
    }

    /// Keeps no more than `most`, the best first.
    fn rank(&mut self, most: usize) {
        self.trim(self.width.min(most));
        self.branches.sort_unstable_by_key(|branch| Reverse(branch.promise));
    }
}
