//! The network's inputs: which patterns a board shows, and which large tiles it has.
//!
//! A pattern is one shape with one filling. There are four shapes of six cells, and the four cells marked `#` in each
//! are also a shape of their own, which stands in where the six-cell pattern is too rare to be learned.
//!
//! ```text
//! # # # #    . . . .    # # + .    . . . .
//! + + . .    # # # #    # # + .    # # + .
//! . . . .    + + . .    . . . .    # # + .
//! . . . .    . . . .    . . . .    . . . .
//! ```
//!
//! A pattern knows a large tile only by its rank among the board's large tiles. Building a 512 beside 8192, 4096 and
//! 1024 is the same task as beside 16384, 2048 and 1024, so all stages of a game learn and share the same weights.

use super::bitboard::Bitboard;

/// The power of 512, the smallest large tile.
const LARGE: usize = 9;
/// How many ranks of large tile are told apart, from the smallest up. All the tiles above those look like the last.
const RANKS: usize = 4;
/// What a cell of a pattern can hold.
const SYMBOLS: usize = LARGE + RANKS;
/// The sets of large tiles, from 512 to 32768.
const SETS: usize = 1 << (16 - LARGE);
/// A stage counts up to so many large tiles that have an equal.
const MOST_REPEATS: usize = 2;

const SHAPES: usize = 4;
/// The ways to fill two cells, four and six.
const PAIRS: usize = SYMBOLS.pow(2);
const QUADS: usize = SYMBOLS.pow(4);
const SEXTETS: usize = SYMBOLS.pow(6);

/// How many patterns of four cells there are.
pub(super) const SMALL_PATTERNS: usize = SHAPES * QUADS;
/// How many patterns of six cells there are.
pub(super) const LARGE_PATTERNS: usize = SHAPES * SEXTETS;
/// How many patterns of each size a board shows: each shape in eight symmetries.
pub(super) const SHOWN: usize = SHAPES * 8;
/// How many [stages](Features::stage) there are.
pub(super) const STAGES: usize = SETS * (MOST_REPEATS + 1);

/// For each set of large tiles, the symbol of each power of two, in four bits apiece.
const SYMBOL_TABLES: [u64; SETS] = {
    let mut tables = [0; SETS];
    let mut entry = 0;
    while entry < 16 * SETS {
        let set = entry / 16;
        let power = entry % 16;
        let mut symbol = power;
        if power >= LARGE {
            let rank = (set % (1 << (power - LARGE))).count_ones() as usize;
            symbol = if rank < RANKS { LARGE + rank } else { SYMBOLS - 1 };
        }
        tables[set] |= (symbol as u64) << (4 * power);
        entry += 1;
    }
    tables
};

/// What the network sees of a board.
pub(super) struct Features {
    /// The set of large tiles, and how many of them are repeats.
    pub stage: usize,
    /// The numbers of the four-cell patterns.
    pub small: [u32; SHOWN],
    /// The numbers of the six-cell patterns.
    pub large: [u32; SHOWN],
}

impl Features {
    #[inline]
    pub fn of<const SIDE: usize>(board: Bitboard<SIDE>) -> Self {
        let (stage, ranked) = rank_large_tiles(board);
        let mut features = Self { stage, small: [0; SHOWN], large: [0; SHOWN] };
        for (symmetry, Bitboard(cells)) in ranked.symmetries().into_iter().enumerate() {
            // Each byte becomes the filling of its two cells.
            const EVEN_CELLS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
            let pairs = (cells & EVEN_CELLS) + (cells >> 4 & EVEN_CELLS) * SYMBOLS as u64;
            let left = |row: usize| (pairs >> (16 * row) & 0xFF) as usize;
            let right = |row: usize| (pairs >> (16 * row + 8) & 0xFF) as usize;
            let third = |row: usize| (cells >> (16 * row + 8) & 0xF) as usize;
            let hook = |row: usize| (left(row) * PAIRS + right(row), left(row + 1));
            let block = |row: usize| (left(row) * PAIRS + left(row + 1), third(row) * SYMBOLS + third(row + 1));
            for (shape, (quad, pair)) in [hook(0), hook(1), block(0), block(1)].into_iter().enumerate() {
                let small = shape * QUADS + quad;
                features.small[symmetry * SHAPES + shape] = small as u32;
                features.large[symmetry * SHAPES + shape] = (small * PAIRS + pair) as u32;
            }
        }
        features
    }
}

/// The board's stage, and the board with a symbol in the place of each power.
#[inline]
fn rank_large_tiles<const SIDE: usize>(board: Bitboard<SIDE>) -> (usize, Bitboard<SIDE>) {
    let power = |cell: usize| board.0 >> (4 * cell) & 0xF;
    let present = (0..16).fold(0_usize, |present, cell| present | 1 << power(cell));
    let set = present >> LARGE;
    let count = (0..16).filter(|&cell| power(cell) >= LARGE as u64).count();
    let repeats = (count - set.count_ones() as usize).min(MOST_REPEATS);
    let symbols = SYMBOL_TABLES[set];
    let ranked = (0..16).fold(0, |cells, cell| cells | (symbols >> (4 * power(cell)) & 0xF) << (4 * cell));
    (repeats * SETS + set, Bitboard(ranked))
}
