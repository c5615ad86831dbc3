//! Finds high-scoring lines. See docs/popstar.md.

mod beam;
#[cfg(feature = "cli")]
mod descent;
mod features;
mod known;
mod network;
mod seen;
mod shortlist;
mod stars;
mod tree;
#[cfg(feature = "cli")]
pub mod tuning;

use std::time::Duration;

pub use known::known_line;
use network::TUNED;
use stars::Stars;

use super::Board;
use crate::base::Cell;
use crate::game::Budget;

/// A way to play a board to the level's end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// A star of each group to pop, in order.
    pub taps: Vec<Cell>,
    /// What the taps score, with the bonus for the stars left. A finished board has no taps, and scores its bonus.
    pub score: u32,
}

/// For a budget with no deadline.
const USUAL_TIME: Duration = Duration::from_millis(500);
/// The known line cannot be cut short, so a search with less time than this does without it.
const TIME_FOR_KNOWN_LINE: Duration = Duration::from_millis(20);

/// The best line that can be found in the budget's time, or in half a second if it has no deadline.
///
/// The line always reaches the level's end, even on a spent budget. Given 50 ms, it is no worse than [`known_line`].
pub fn solve(board: &Board, budget: &Budget) -> Line {
    let time = budget.left().unwrap_or(USUAL_TIME);
    solve_with(board, &budget.within(time), width_for(time))
}

fn solve_with(board: &Board, budget: &Budget, width: usize) -> Line {
    let has_time = !budget.is_spent() && budget.left().is_none_or(|time| time >= TIME_FOR_KNOWN_LINE);
    let known = has_time.then(|| known_line(board));
    let found = beam::search(Stars::of(board), width, budget, |stars| TUNED.outlook(stars)).line();
    known.filter(|known| known.score > found.score).unwrap_or(found)
}

/// More nodes than a fast machine could grow in a layer, so that a short search claims little memory.
fn width_for(time: Duration) -> usize {
    (time.as_micros() / 100).clamp(1, beam::WIDEST as u128) as usize
}

#[cfg(test)]
mod tests;
