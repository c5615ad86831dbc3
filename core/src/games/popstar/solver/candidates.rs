//! Top-k selection of the steps that compete for one layer of the beam.

use std::cmp::Reverse;

use super::tree::Step;

/// A step and its priority. The step settles ties, so the outcome does not depend on how the standard library sorts.
type Candidate = (Reverse<i32>, Step);

/// The most promising of the steps that it is offered.
#[derive(Clone)]
pub(super) struct Candidates {
    entries: Vec<Candidate>,
    width: usize,
    /// The best entry that has been dropped.
    cutoff: Option<Candidate>,
}

impl Candidates {
    pub fn new(width: usize) -> Self {
        Self { entries: Vec::new(), width, cutoff: None }
    }

    /// Adds a step, unless a better one has been dropped. Trimming only at twice the width amortises the cost.
    pub fn offer(&mut self, priority: i32, step: Step) {
        let entry = (Reverse(priority), step);
        if self.cutoff.is_none_or(|cutoff| entry < cutoff) {
            self.entries.push(entry);
            if self.entries.len() == 2 * self.width {
                self.trim(self.width);
            }
        }
    }

    fn trim(&mut self, width: usize) {
        if self.entries.len() > width {
            self.cutoff = Some(*self.entries.select_nth_unstable(width).1);
            self.entries.truncate(width);
        }
    }

    /// No more than `most` steps, the best first.
    pub fn ranked(mut self, most: usize) -> impl ExactSizeIterator<Item = Step> {
        self.trim(self.width.min(most));
        self.entries.sort_unstable();
        self.entries.into_iter().map(|(_, step)| step)
    }
}
