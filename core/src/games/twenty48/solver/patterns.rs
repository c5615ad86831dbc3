//! The network's n-tuples: four shapes of five cells. A pattern is one shape with one filling.
//!
//! ```text
//! # # # #    . . . .    # # # .    . . . .
//! # . . .    # # # #    # # . .    # # # .
//! . . . .    # . . .    . . . .    # # . .
//! . . . .    . . . .    . . . .    . . . .
//! ```

use super::bitboard::Bitboard;

const SHAPES: usize = 4;
/// The ways to fill five cells.
const FILLINGS: usize = 1 << 20;

/// How many patterns there are: every filling of every shape.
pub(super) const PATTERNS: usize = SHAPES * FILLINGS;
/// How many patterns a board shows: each shape in eight symmetries.
pub(super) const SHOWN: usize = SHAPES * 8;

/// The numbers of the patterns that the board shows.
#[inline]
pub(super) fn patterns(board: Bitboard) -> [usize; SHOWN] {
    let hook = |cells: u64| cells & 0xF_FFFF;
    let block = |cells: u64| cells & 0xFFF | cells >> 4 & 0xF_F000;
    let mut shown = [0; SHOWN];
    for (shown, Bitboard(cells)) in shown.chunks_exact_mut(SHAPES).zip(board.symmetries()) {
        let fillings = [hook(cells), hook(cells >> 16), block(cells), block(cells >> 16)];
        for shape in 0..SHAPES {
            shown[shape] = shape * FILLINGS + fillings[shape] as usize;
        }
    }
    shown
}
