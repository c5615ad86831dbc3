//! How the four swipes of a board compare, for the review. Depths are fixed, so results do not depend on the clock.

use std::collections::HashMap;

use super::byte_board::ByteBoard;
use super::expectimax::{CHANCE_OF_FOUR, Position, swipe_values};
use super::network_board::NetworkBoard;
use crate::base::Direction;
use crate::game::Budget;
use crate::games::twenty48::Board;

/// The risk of a swipe is that of being stuck within so many swipes, itself included.
pub const RISK_HORIZON: u8 = 6;
/// A board with at most so many free cells is searched two drops deep, and any other one drop.
const CROWDED: usize = 7;
/// The heuristic's differences are measured against twice the sum of the tiles, but against no less than this.
const LEAST_SCALE: f64 = 512.0;

/// The swipes of one board, in the order of [`Direction::ALL`].
pub struct Comparison {
    /// Each swipe's outlook, as a share of the best one's; `None` if it moves nothing.
    pub outlooks: [Option<f64>; 4],
    /// Each swipe's exact chance of being stuck within [`RISK_HORIZON`] swipes, if all later ones are the safest.
    pub risks: [f64; 4],
    /// How many more swipes the network expects the board to last, if it can judge the board.
    pub swipes_left: Option<f64>,
    pub free_cells: usize,
}

/// Compares the swipes; `None` once the budget is spent.
pub fn compare_swipes(board: &Board, budget: &Budget) -> Option<Comparison> {
    let bytes = ByteBoard::from(board);
    let free_cells = free_cells(bytes);
    let depth = if free_cells <= CROWDED { 2 } else { 1 };
    let mut swipes_left = None;
    let shares = if let Some(network_board) = NetworkBoard::<4>::new(&bytes) {
        let values = swipe_values(network_board, depth, budget)?;
        swipes_left = Some(highest(values).max(0.0));
        values
    } else {
        let values = swipe_values(bytes, depth, budget)?;
        let best = highest(values);
        let tile_sum: f64 = bytes.powers().iter().map(|&power| f64::from(power).exp2()).sum();
        let scale = (2.0 * tile_sum).max(LEAST_SCALE);
        values.map(|value| Some((1.0 - (best - value?) / scale).max(0.0)))
    };

    let mut search = RiskSearch::default();
    let risks = Direction::ALL.map(|way| bytes.slide(way).map_or(1.0, |after| search.before_drop(after, RISK_HORIZON)));
    // The risk search sees further than the evaluation, so it discounts the outlook. The margin keeps swipes apart
    // when all of them are doomed.
    const MARGIN: f64 = 1e-6;
    let discounted = std::array::from_fn(|way| Some((shares[way]? + MARGIN) * (1.0 - risks[way] + MARGIN)));
    let best = highest(discounted);
    let outlooks = discounted.map(|outlook| Some(outlook? / best));
    Some(Comparison { outlooks, risks, swipes_left, free_cells })
}

fn highest(values: [Option<f64>; 4]) -> f64 {
    values.into_iter().flatten().fold(f64::NEG_INFINITY, f64::max)
}

fn free_cells(board: ByteBoard) -> usize {
    board.powers().iter().filter(|&&power| power == 0).count()
}

/// Expectimax over the chance of getting stuck, with its transposition table.
#[derive(Default)]
struct RiskSearch(HashMap<(u64, u8), f64>);

impl RiskSearch {
    /// A chance node: the risk of being stuck after one of the next `drops` drops.
    fn before_drop(&mut self, board: ByteBoard, drops: u8) -> f64 {
        let free = free_cells(board);
        // Each drop fills one cell, and only a full board can be stuck.
        if drops == 0 || free > usize::from(drops) {
            return 0.0;
        }
        let key = (board.key(), drops);
        if let Some(&risk) = self.0.get(&key) {
            return risk;
        }
        let mut sum = 0.0;
        for [two, four] in board.drops() {
            sum += (1.0 - CHANCE_OF_FOUR) * self.before_swipe(two, drops - 1);
            sum += CHANCE_OF_FOUR * self.before_swipe(four, drops - 1);
        }
        let risk = sum / free as f64;
        self.0.insert(key, risk);
        risk
    }

    /// The risk of the safest swipe. The roomiest is tried first, as one with no risk ends the search.
    fn before_swipe(&mut self, board: ByteBoard, drops: u8) -> f64 {
        let mut swipes = Direction::ALL.map(|way| board.slide(way));
        swipes.sort_by_key(|after| after.map(free_cells));
        let mut least = 1.0_f64;
        for after in swipes.into_iter().rev().flatten() {
            least = least.min(self.before_drop(after, drops));
            if least == 0.0 {
                break;
            }
        }
        least
    }
}
