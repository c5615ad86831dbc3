//! Finds high-scoring lines. See docs/popstar.md.

mod beam;
mod features;
mod known;
mod line;
mod network;
mod seen;
mod stars;
#[cfg(feature = "cli")]
pub mod tuning;

use std::time::Duration;

pub use known::known_line;
pub use line::Line;

use super::Board;
use crate::Budget;

/// For a budget with no deadline.
const USUAL_TIME: Duration = Duration::from_millis(500);
/// The known line cannot be cut short, so a search with less time than this does without it.
const TIME_FOR_KNOWN_LINE: Duration = Duration::from_millis(20);

/// The best line that can be found in the budget's time, or in half a second if it has no deadline.
///
/// The line always reaches the level's end, even on a spent budget. Given 50 ms, it is no worse than [`known_line`].
pub fn solve(board: &Board, budget: &Budget) -> Line {
    let time = budget.left().unwrap_or(USUAL_TIME);
    let budget = budget.within(time);
    let known = (time >= TIME_FOR_KNOWN_LINE && !budget.is_spent()).then(|| known_line(board));
    let found = beam::search(board, &budget, |stars| network::TUNED.outlook(stars));
    known.filter(|known| known.score > found.score).unwrap_or(found)
}
