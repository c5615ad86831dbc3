//! Transpositions: the same stars, reached by other taps.

use super::tree::Node;

/// No level scores 2¹⁶: one pop of the whole board makes 52,000.
const SCORE: u64 = 0xFFFF;

/// The best score with which each board was reached. An entry is a hash, with the score in its low bits.
///
/// A new board evicts an old one from its slot, which at worst makes the search look at something twice.
pub(super) struct Seen(Vec<u64>);

impl Seen {
    pub fn with_room(boards: usize) -> Self {
        Self(vec![0; boards.next_power_of_two()])
    }

    /// Notes the node, unless its board has been reached with as high a score.
    pub fn admit(&mut self, node: &Node) -> bool {
        let (slot, entry) = self.locate(node);
        let is_news = (self.0[slot] ^ entry) > SCORE || self.0[slot] < entry;
        if is_news {
            self.0[slot] = entry;
        }
        is_news
    }

    /// Whether the node's board has since been reached with a higher score.
    pub fn has_better(&self, node: &Node) -> bool {
        let (slot, entry) = self.locate(node);
        (self.0[slot] ^ entry) <= SCORE && self.0[slot] > entry
    }

    fn locate(&self, node: &Node) -> (usize, u64) {
        let hash = node.stars.hash();
        (hash as usize & (self.0.len() - 1), hash & !SCORE | u64::from(node.score))
    }
}
