//! The steps that compete for a place in one layer of the beam.

use std::cmp::Reverse;

use super::tree::Step;

/// The step settles ties of promise, so the outcome does not depend on how the standard library sorts.
type Entry = (Reverse<i32>, Step);

/// The most promising of the steps that it is offered.
#[derive(Clone)]
pub(super) struct Shortlist {
    entries: Vec<Entry>,
    width: usize,
    /// The best entry that has been dropped.
    bar: Option<Entry>,
}

impl Shortlist {
    pub fn new(width: usize) -> Self {
        Self { entries: Vec::new(), width, bar: None }
    }

    /// Trimming only at twice the width keeps the cost of an offer constant on average.
    pub fn offer(&mut self, promise: i32, step: Step) {
        let entry = (Reverse(promise), step);
        if self.bar.is_none_or(|bar| entry < bar) {
            self.entries.push(entry);
            if self.entries.len() == 2 * self.width {
                self.trim(self.width);
            }
        }
    }

    fn trim(&mut self, width: usize) {
        if self.entries.len() > width {
            self.bar = Some(*self.entries.select_nth_unstable(width).1);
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
