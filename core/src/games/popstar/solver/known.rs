//! The small search that vouches for each deal.
//!
//! Which boards are dealt depends on it, and saves and shared codes replay from their seeds. So it is frozen: it
//! counts nodes, not time, uses only integers, and owes nothing to the learned weights. A test pins its results, so
//! that a change to the beam cannot move them unnoticed.

use super::stars::{Cells, Stars, alone};
use super::{Line, beam};
use crate::game::Budget;
use crate::games::popstar::Board;

const WIDTH: usize = 24;

/// A good line, found in a few milliseconds, and the same on every phone and in every version.
pub fn known_line(board: &Board) -> Line {
    beam::search(Stars::of(board), WIDTH, &Budget::default(), evaluate).line()
}

/// The frozen evaluation. A colour is worth most if it is saved for one big pop, and lone stars put that and the bonus
/// at risk.
fn evaluate(stars: &Stars) -> i32 {
    const PER_STAR_SQUARED: i32 = 4;
    const PER_LONE_STAR: i32 = -80;
    let worth = |colour: Cells| {
        PER_STAR_SQUARED * colour.count_ones().pow(2) as i32 + PER_LONE_STAR * alone(colour).count_ones() as i32
    };
    stars.colours().into_iter().map(worth).sum()
}
