//! The transposition table, which spots the same stars when they are reached by other taps.

use super::tree::Node;

/// The bits of an entry that hold the score. They suffice: one pop of the whole board makes 52,000.
const SCORE_MASK: u64 = 0xFFFF;

/// The best score with which each board was reached. An entry is a hash, with the score in its low bits.
///
/// A new board evicts an old one from its slot, which at worst makes the search look at something twice.
pub(super) struct TranspositionTable(Vec<u64>);

impl TranspositionTable {
    pub fn with_room(boards: usize) -> Self {
        Self(vec![0; boards.next_power_of_two()])
    }

    /// Notes the node, unless its board has been reached with as high a score.
    pub fn admit(&mut self, node: &Node) -> bool {
        let (slot, entry) = self.locate(node);
        let is_new = (self.0[slot] ^ entry) > SCORE_MASK || self.0[slot] < entry;
        if is_new {
            self.0[slot] = entry;
        }
        is_new
    }

    /// Whether the node's board has since been reached with a higher score.
    pub fn has_better(&self, node: &Node) -> bool {
        let (slot, entry) = self.locate(node);
        (self.0[slot] ^ entry) <= SCORE_MASK && self.0[slot] > entry
    }

    /// The node's slot, and the entry that it would have there.
    fn locate(&self, node: &Node) -> (usize, u64) {
        let hash = node.stars.hash();
        (hash as usize & (self.0.len() - 1), hash & !SCORE_MASK | u64::from(node.score))
    }
}
