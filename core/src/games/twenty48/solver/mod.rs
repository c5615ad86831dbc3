//! The hint: expectimax over an n-tuple network on 3×3 and 4×4, and over a heuristic elsewhere. See docs/2048.md.

mod bitboard;
mod byte_board;
mod compare;
mod expectimax;
mod network;
mod network_board;
mod patterns;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub mod training;

use std::time::Duration;

use byte_board::ByteBoard;
pub(super) use compare::{Comparison, RISK_HORIZON, compare_swipes};
use network_board::NetworkBoard;

use super::Board;
use crate::base::Direction;
use crate::game::Budget;

/// The time limit for a budget without a deadline.
const DEFAULT_TIME: Duration = Duration::from_millis(50);

/// The best swipe found within the budget, or `None` if no swipe changes anything.
///
/// Even a spent budget gets a legal swipe. The first call on 3×3 or on 4×4 also unpacks its network.
pub fn hint(board: &Board, budget: &Budget) -> Option<Direction> {
    let budget = budget.within(budget.left().unwrap_or(DEFAULT_TIME));
    let byte_board = ByteBoard::from(board);
    if let Some(board) = NetworkBoard::<4>::new(&byte_board) {
        expectimax::best_swipe(board, &budget)
    } else if let Some(board) = NetworkBoard::<3>::new(&byte_board) {
        expectimax::best_swipe(board, &budget)
    } else {
        expectimax::best_swipe(byte_board, &budget)
    }
}
