//! The network's sizes, and where each of its weights lies. The trainer and the engine share them.
//!
//! 1. Each pattern has an embedding as black sees it, and one as white sees it.
//! 2. A free point's features are the sum of its patterns' embeddings, less a threshold, and never below 0.
//! 3. The features are summed over the board. Two layers make a hidden vector of that sum and the threat summary.
//! 4. The value is read off the hidden vector. So are the weights that turn a point's features into its policy score.
//!
//! The embeddings serve all rules. Steps 3 and 4 are a head, and each rule has its own; Renju has one for each side.

use crate::games::gomoku::Rule;
use crate::games::gomoku::engine::evaluator::{THREAT_SUMMARIES, VICINITIES};
use crate::games::gomoku::engine::points::Point;
use crate::games::gomoku::engine::position::Position;
use crate::games::gomoku::engine::shapes::Threat;

/// The length of an embedding.
pub(super) const CHANNELS: usize = 16;
/// The length of every other vector: the two sides' embeddings, one after the other.
pub(super) const WIDTH: usize = 2 * CHANNELS;

/// The integer that stands for 1 in an embedding.
pub(super) const EMBEDDING_ONE: i16 = 64;
/// What a feature has to exceed. It leaves a point with no stone around it at 0, so the board's size does not matter.
pub(super) const THRESHOLD: i16 = EMBEDDING_ONE / 2;
/// The integer that stands for 1 in a head and in its input, as a power of two.
pub(super) const HEAD_ONE_BITS: u32 = 10;

pub(super) const HEADS: usize = 4;

/// The head for a side to move.
pub(super) fn head_number(rule: Rule, side: usize) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + side,
    }
}

// A head is a list of rows. A layer has a row for each output, and then one of biases.

pub(super) const FIRST_LAYER: usize = 0;
pub(super) const SECOND_LAYER: usize = FIRST_LAYER + WIDTH + 1;
pub(super) const POLICY_LAYER: usize = SECOND_LAYER + WIDTH + 1;
/// The weights from the hidden vector to the value.
pub(super) const VALUE_ROW: usize = POLICY_LAYER + WIDTH + 1;
/// What each bit of the threat summary adds to the first layer.
pub(super) const SUMMARY_ROWS: usize = VALUE_ROW + 1;
pub(super) const SUMMARY_BITS: usize = THREAT_SUMMARIES.ilog2() as usize;
/// What a move's [traits](move_traits) add to its policy score, one weight after another.
pub(super) const TRAIT_ROWS: usize = SUMMARY_ROWS + SUMMARY_BITS;
pub(super) const HEAD_ROWS: usize = TRAIT_ROWS + (THREAT_PAIRS + VICINITIES).div_ceil(WIDTH);

const THREATS: usize = Threat::Five as usize + 1;
const THREAT_PAIRS: usize = THREATS * THREATS;

/// What the patterns cannot tell of a move: the threats that each side makes there by the rule, and its vicinity.
#[inline]
pub(super) fn move_traits(position: &Position, point: Point) -> [usize; 2] {
    let threat = |side: usize| position.threat(side, point) as usize;
    [threat(position.side()) * THREATS + threat(position.side() ^ 1), THREAT_PAIRS + position.vicinity(point)]
}
