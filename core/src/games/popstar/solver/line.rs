//! Lines of taps, finished and under way.

use super::stars::{Cells, Stars, cell};
use crate::Cell;
use crate::games::popstar::board::{Board, SIZE, bonus, points};

/// A way to play a board to the level's end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// A star of each group to pop, in order.
    pub taps: Vec<Cell>,
    /// What the taps score, with the bonus for the stars left. A finished board has no taps, and scores its bonus.
    pub score: u32,
}

/// Each tap pops two stars or more.
const MOST_TAPS: usize = (SIZE * SIZE / 2) as usize;

/// A line under way. It holds its own taps, so a search need not keep the branches that led to it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Branch {
    pub stars: Stars,
    /// Without the bonus.
    pub score: u32,
    /// The final score that a search expects of it.
    pub promise: i32,
    length: u8,
    taps: [u8; MOST_TAPS],
}

impl Branch {
    pub fn root(board: &Board) -> Self {
        Self { stars: Stars::of(board), score: 0, promise: 0, length: 0, taps: [0; MOST_TAPS] }
    }

    /// The bit of each tap so far.
    pub fn taps(&self) -> &[u8] {
        &self.taps[..self.length.into()]
    }

    /// The branches one tap on.
    pub fn children(&self) -> impl Iterator<Item = Self> {
        self.stars.groups().map(|group| self.popping(group))
    }

    fn popping(mut self, group: Cells) -> Self {
        self.stars = self.stars.without(group);
        self.score += points(group.count_ones());
        self.taps[usize::from(self.length)] = group.trailing_zeros() as u8;
        self.length += 1;
        self
    }

    /// The score, if the level ends here.
    pub fn final_score(&self) -> u32 {
        self.score + bonus(self.stars.all().count_ones())
    }
}

/// The best of the finished branches that a search has met; the first, among equals.
#[derive(Default)]
pub(super) struct Best(Option<Line>);

impl Best {
    /// Takes a finished branch into account, and hands back one that can go on.
    pub fn sift(&mut self, branch: Branch) -> Option<Branch> {
        if !branch.stars.is_finished() {
            return Some(branch);
        }
        let score = branch.final_score();
        if self.0.as_ref().is_none_or(|best| score > best.score) {
            self.0 = Some(Line { taps: branch.taps().iter().copied().map(cell).collect(), score });
        }
        None
    }

    pub fn line(self) -> Line {
        self.0.unwrap_or(Line { taps: Vec::new(), score: 0 })
    }
}
