//! A beam search that is as wide as the clock allows.
//!
//! A layer holds the positions with the same number of stars left, so that like competes with like and all the ways
//! to a position meet. Each layer is expanded, the most promising first, until its share of the time is gone. A slow or
//! busy phone therefore gets a narrower beam, not a later answer.

use std::time::Duration;

use super::candidates::Candidates;
use super::stars::Stars;
use super::transposition::TranspositionTable;
use super::tree::{Node, NodeId, Step, Tree};
use crate::game::Budget;

/// The widest beam. It caps the memory: a hundred layers of 64-byte nodes take 26 MB.
pub(super) const MAX_WIDTH: usize = 4096;
const NODES_BETWEEN_CLOCK_CHECKS: usize = 4;
const TABLE_SLOTS_PER_NODE: usize = 64;

/// Expands up to `width` nodes a layer, and at least one even on a spent budget, so that some line always ends.
///
/// `evaluate` rates an unfinished board in points, against others with as many stars.
pub(super) fn search(stars: Stars, width: usize, budget: &Budget, evaluate: impl Fn(&Stars) -> i32) -> Tree {
    let root = Node::root(stars);
    let left = stars.left() as usize;
    let mut beam = Beam {
        tree: Tree { layers: vec![Vec::new(); left + 1], best: root },
        waiting: vec![Candidates::new(width); left],
        table: TranspositionTable::with_room(TABLE_SLOTS_PER_NODE * width),
        evaluate,
    };
    beam.expand(root, left);
    while let Some(candidates) = beam.waiting.pop() {
        let layer = beam.waiting.len();
        let layer_budget = budget.left().map_or_else(|| budget.clone(), |time| budget.within(share(time, layer)));
        let steps = candidates.ranked(if budget.is_spent() { 1 } else { width });
        beam.expand_layer(steps, layer, &layer_budget);
    }
    beam.tree
}

/// The part of the time left that one layer may take.
fn share(time: Duration, layer: usize) -> Duration {
    time / (layer as u32 + 3) * 3
}

/// The state of one search.
struct Beam<Evaluate> {
    tree: Tree,
    /// The candidates of each layer that is still to be expanded.
    waiting: Vec<Candidates>,
    table: TranspositionTable,
    evaluate: Evaluate,
}

impl<Evaluate: Fn(&Stars) -> i32> Beam<Evaluate> {
    fn expand_layer(&mut self, steps: impl ExactSizeIterator<Item = Step>, layer: usize, layer_budget: &Budget) {
        self.tree.layers[layer].reserve_exact(steps.len());
        for (tried, step) in (1..).zip(steps) {
            let node = self.tree.follow(step);
            if !self.table.has_better(&node) {
                self.expand(node, layer);
            }
            if tried % NODES_BETWEEN_CLOCK_CHECKS == 0 && layer_budget.is_spent() {
                break;
            }
        }
    }

    /// Adds the node to the tree, and offers its children to their layers.
    fn expand(&mut self, node: Node, layer: usize) {
        let id = NodeId { layer: layer as u8, index: self.tree.layers[layer].len() as u16 };
        self.tree.layers[layer].push(node);
        for group in node.stars.groups() {
            let child = node.child(id, group);
            if child.stars.is_finished() {
                // A pop scores more than the root, which stands for the best until a line ends.
                if child.final_score() > self.tree.best.final_score() {
                    self.tree.best = child;
                }
                continue;
            }
            let is_new = self.table.admit(&child);
            if is_new {
                let priority = child.score as i32 + (self.evaluate)(&child.stars);
                self.waiting[layer - group.count_ones() as usize].offer(priority, Step::new(id, group));
            }
        }
    }
}
