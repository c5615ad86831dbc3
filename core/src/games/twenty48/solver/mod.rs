//! The hint: expectimax over a learned network on 4×4, and over a rule of thumb elsewhere. See docs/2048.md.

mod bitboard;
mod expectimax;
mod learned;
#[cfg(feature = "cli")]
mod learning;
mod network;
mod patterns;
mod plain;
#[cfg(test)]
mod tests;

use std::time::Duration;

use learned::Learned;
#[cfg(feature = "cli")]
pub use learning::Learner;
use plain::Plain;

use super::Board;
use crate::base::Direction;
use crate::game::Budget;

/// For a budget without a deadline.
const DEFAULT_TIME: Duration = Duration::from_millis(50);

/// The best swipe found within the budget, or `None` if no swipe changes anything.
///
/// Even a spent budget gets a legal swipe. The first call on 4×4 also unpacks the network.
pub fn hint(board: &Board, budget: &Budget) -> Option<Direction> {
    let budget = budget.within(budget.left().unwrap_or(DEFAULT_TIME));
    let plain = Plain::from(board);
    match Learned::new(&plain) {
        Some(learned) => expectimax::best_swipe(learned, &budget),
        None => expectimax::best_swipe(plain, &budget),
    }
}
