//! A 3×3 or 4×4 board in one word, swiped by table look-up.

use std::sync::LazyLock;

use crate::base::Direction;

/// Four bits a cell, in reading order from the lowest: a tile's power of two, or 0 for no tile.
///
/// A row takes 16 bits whatever the side, so a 3×3 board is the top left of a 4×4 one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bitboard<const SIDE: usize>(pub u64);

/// The largest power that a cell can hold. Two such tiles do not merge.
const FULL: u16 = 15;

/// Every row after a swipe to the left.
static SLID: LazyLock<Vec<u16>> = LazyLock::new(|| (0..=u16::MAX).map(slide_row).collect());

fn slide_row(row: u16) -> u16 {
    let mut slid = 0;
    let mut filled = 0;
    // The last tile set down, while it can still take a merge.
    let mut mergeable = None;
    for power in (0..4).map(|column| row >> (4 * column) & 0xF).filter(|&power| power != 0) {
        if mergeable == Some(power) && power < FULL {
            mergeable = None;
            slid += 1 << (4 * (filled - 1));
        } else {
            slid |= power << (4 * filled);
            filled += 1;
            mergeable = Some(power);
        }
    }
    slid
}

impl<const SIDE: usize> Bitboard<SIDE> {
    /// The lowest bit of each cell of the board.
    const LOWEST_BITS: u64 = if SIDE == 4 { 0x1111_1111_1111_1111 } else { 0x0111_0111_0111 };
    /// How many rows and columns of the word are not on the board.
    const SPARE: usize = 4 - SIDE;

    /// The board after a swipe, or `None` if it would change nothing.
    #[inline]
    pub fn slide(self, direction: Direction) -> Option<Self> {
        let after = match direction {
            Direction::Left => self.slide_left(),
            Direction::Right => self.mirror().slide_left().mirror(),
            Direction::Up => self.transpose().slide_left().transpose(),
            Direction::Down => self.transpose().mirror().slide_left().mirror().transpose(),
        };
        (after != self).then_some(after)
    }

    /// For each empty cell, the boards with a 2 and with a 4 dropped on it.
    #[inline]
    pub fn drops(self) -> impl Iterator<Item = [Self; 2]> {
        let pairs = self.0 | self.0 >> 2;
        let mut empty = !(pairs | pairs >> 1) & Self::LOWEST_BITS;
        (0..empty.count_ones()).map(move |_| {
            let two = empty & empty.wrapping_neg();
            empty ^= two;
            [Self(self.0 | two), Self(self.0 | two << 1)]
        })
    }

    /// The board in each of its eight turns and reflections.
    #[inline]
    pub fn symmetries(self) -> [Self; 8] {
        let transposed = self.transpose();
        let mirrored = self.mirror();
        let turned = transposed.mirror();
        [self, transposed, mirrored, turned, self.flip(), transposed.flip(), mirrored.flip(), turned.flip()]
    }

    #[inline]
    fn slide_left(self) -> Self {
        let slid = &*SLID;
        let row = |shift: u32| u64::from(slid[usize::from((self.0 >> shift) as u16)]) << shift;
        Self(row(0) | row(16) | row(32) | row(48))
    }

    /// Left for right.
    #[inline]
    fn mirror(self) -> Self {
        let mirrored = self.exchange(0x0F0F_0F0F_0F0F_0F0F, 4).exchange(0x00FF_00FF_00FF_00FF, 8);
        Self(mirrored.0 >> (4 * Self::SPARE))
    }

    /// Top for bottom.
    #[inline]
    fn flip(self) -> Self {
        let flipped = Self(self.0.rotate_left(32)).exchange(0x0000_FFFF_0000_FFFF, 16);
        Self(flipped.0 >> (16 * Self::SPARE))
    }

    /// Rows for columns: first within each quarter of the board, then the quarters themselves.
    #[inline]
    fn transpose(self) -> Self {
        self.exchange(0x0000_F0F0_0000_F0F0, 12).exchange(0x0000_0000_FF00_FF00, 24)
    }

    /// A delta swap: exchanges the bits of `mask` with those `distance` above them.
    #[inline]
    fn exchange(self, mask: u64, distance: u32) -> Self {
        let differing = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ differing ^ differing << distance)
    }
}
