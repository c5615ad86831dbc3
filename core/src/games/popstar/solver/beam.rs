//! A beam search that is as wide as the clock allows.
//!
//! A layer holds the positions with the same number of stars left, so that like competes with like and all the ways
//! to a position meet. Each layer is grown, the most promising first, until its share of the time is gone. A slow or
//! busy phone therefore gets a narrower beam, not a later answer.

use std::time::Duration;

use super::seen::Seen;
use super::shortlist::Shortlist;
use super::stars::Stars;
use super::tree::{Node, Place, Step, Tree};
use crate::game::Budget;

/// This caps the memory: a hundred layers of 64-byte nodes take 26 MB.
pub(super) const WIDEST: usize = 4096;
/// How many nodes grow between two looks at the clock.
const BATCH: usize = 4;

/// Grows up to `width` nodes a layer, and at least one even on a spent budget, so that some line always ends.
///
/// `outlook` rates an unfinished board in points, against others with as many stars.
pub(super) fn search(stars: Stars, width: usize, budget: &Budget, outlook: impl Fn(&Stars) -> i32) -> Tree {
    let (root, left) = (Node::root(stars), stars.left() as usize);
    let mut beam = Beam {
        tree: Tree { layers: vec![Vec::new(); left + 1], best: root },
        waiting: vec![Shortlist::new(width); left],
        seen: Seen::with_room(64 * width),
        outlook,
    };
    beam.grow(root, left);
    while let Some(shortlist) = beam.waiting.pop() {
        let layer = beam.waiting.len();
        let turn = budget.left().map_or_else(|| budget.clone(), |time| budget.within(share(time, layer)));
        let steps = shortlist.ranked(if budget.is_spent() { 1 } else { width });
        beam.grow_layer(steps, layer, &turn);
    }
    beam.tree
}

/// The part of the time left that one layer may take.
fn share(time: Duration, layer: usize) -> Duration {
    time / (layer as u32 + 3) * 3
}

struct Beam<Outlook> {
    tree: Tree,
    /// For each layer that is still to be grown.
    waiting: Vec<Shortlist>,
    seen: Seen,
    outlook: Outlook,
}

impl<Outlook: Fn(&Stars) -> i32> Beam<Outlook> {
    fn grow_layer(&mut self, steps: impl ExactSizeIterator<Item = Step>, layer: usize, turn: &Budget) {
        self.tree.layers[layer].reserve_exact(steps.len());
        for (tried, step) in (1..).zip(steps) {
            let node = self.tree.follow(step);
            if !self.seen.has_better(&node) {
                self.grow(node, layer);
            }
            if tried % BATCH == 0 && turn.is_spent() {
                break;
            }
        }
    }

    /// Adds the node to the tree, and offers its children to their layers.
    fn grow(&mut self, node: Node, layer: usize) {
        let place = Place { layer: layer as u8, index: self.tree.layers[layer].len() as u16 };
        self.tree.layers[layer].push(node);
        for group in node.stars.groups() {
            let child = node.child(place, group);
            if child.stars.is_finished() {
                // A pop scores more than the root, which stands for the best until a line ends.
                if child.final_score() > self.tree.best.final_score() {
                    self.tree.best = child;
                }
            } else if self.seen.admit(&child) {
                let promise = child.score as i32 + (self.outlook)(&child.stars);
                self.waiting[layer - group.count_ones() as usize].offer(promise, Step::new(place, group));
            }
        }
    }
}
