//! The positions that a search has expanded, and the lines that lead to them.

use super::Line;
use super::stars::{Cells, Stars, cell};
use crate::games::popstar::board::{bonus, points};

/// Where a node is in the tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId {
    /// How many stars it has left.
    pub layer: u8,
    /// Its position in that layer.
    pub index: u16,
}

/// A tap on a node of the tree. It is far smaller than a node, so many can wait their turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub from: NodeId,
    /// The lowest bit of the group.
    bit: u8,
}

impl Step {
    pub fn new(from: NodeId, group: Cells) -> Self {
        Self { from, bit: group.trailing_zeros() as u8 }
    }
}

/// A position, and how it came about.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    pub stars: Stars,
    /// The points so far, without the bonus.
    pub score: u32,
    /// The tap that led here; the root has none.
    pub step: Option<Step>,
}

impl Node {
    pub fn root(stars: Stars) -> Self {
        Self { stars, score: 0, step: None }
    }

    /// What follows from popping a group of this node, which is at `id`.
    pub fn child(&self, id: NodeId, group: Cells) -> Self {
        let score = self.score + points(group.count_ones());
        Self { stars: self.stars.without(group), score, step: Some(Step::new(id, group)) }
    }

    /// The score, if the level ends here.
    pub fn final_score(&self) -> u32 {
        self.score + bonus(self.stars.left())
    }
}

/// What a search leaves behind.
pub(super) struct Tree {
    /// The nodes that were expanded, by the number of stars left.
    pub layers: Vec<Vec<Node>>,
    /// The end of the best line.
    pub best: Node,
}

impl Tree {
    pub fn at(&self, id: NodeId) -> &Node {
        &self.layers[usize::from(id.layer)][usize::from(id.index)]
    }

    /// The node that a step leads to.
    pub fn follow(&self, step: Step) -> Node {
        let parent = self.at(step.from);
        parent.child(step.from, parent.stars.group(step.bit))
    }

    /// The steps of the best line, the last first.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        std::iter::successors(self.best.step, |step| self.at(step.from).step)
    }

    pub fn line(&self) -> Line {
        let mut taps: Vec<_> = self.steps().map(|step| cell(step.bit)).collect();
        taps.reverse();
        Line { taps, score: self.best.final_score() }
    }
}
