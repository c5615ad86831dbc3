//! Sets of hex cells as bits. Rows are 11 bits apart on both board sizes, and odd rows sit half a cell to the right.

use std::ops::{BitAnd, BitOr, Sub};

use crate::base::Cell;

const STRIDE: u8 = 11;

/// A set of cells, as a bitboard.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cells(pub u128);

/// The cells in every `step`th row from `first` and before `end`, within the columns that `row` has bits for.
const fn rows(first: u8, end: u8, step: u8, row: u128) -> u128 {
    if first >= end { 0 } else { row << (first * STRIDE) | rows(first + step, end, step, row) }
}

impl Cells {
    /// The set of one cell of the largest board.
    pub fn of(cell: Cell) -> Self {
        Self(1 << cell.index(STRIDE))
    }

    /// Every cell of a board.
    pub const fn board(size: u8) -> Self {
        Self(rows(0, size, 1, (1 << size) - 1))
    }

    /// The outermost cells of a board.
    pub const fn edge(size: u8) -> Self {
        Self(Self::board(size).0 & !rows(1, size - 1, 1, (1 << (size - 1)) - 2))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The set of the first of these in reading order.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Whether these are a superset of the others.
    pub fn holds(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Whether the two sets intersect.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// These cells moved left, moved right, and moved to the other column that they touch in the next rows.
    fn sideways(self) -> [u128; 3] {
        const EVEN: u128 = rows(0, STRIDE, 2, 0x7FF);
        const HAS_LEFT: u128 = rows(0, STRIDE, 1, 0x7FE);
        const HAS_RIGHT: u128 = rows(0, STRIDE, 1, 0x3FF);
        let left = (self.0 & HAS_LEFT) >> 1;
        let right = (self.0 & HAS_RIGHT) << 1;
        [left, right, left & EVEN | right & !EVEN]
    }

    /// The cells next to any of these.
    pub fn around(self) -> Self {
        let [left, right, slanted] = self.sideways();
        let spanned = self.0 | slanted;
        Self(left | right | spanned << STRIDE | spanned >> STRIDE) & const { Self::board(STRIDE) }
    }

    /// The cells next to two or more of these.
    pub fn around_twice(self) -> Self {
        let [left, right, slanted] = self.sideways();
        let either = self.0 | slanted;
        let both = self.0 & slanted;
        let below = either << STRIDE;
        let above = either >> STRIDE;
        let in_one_row = left & right | both << STRIDE | both >> STRIDE;
        Self(in_one_row | below & above | (left | right) & (below | above)) & const { Self::board(STRIDE) }
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let index = self.0.trailing_zeros() as u8;
            self.0 &= self.0 - 1;
            Some(Cell::new(index / STRIDE, index % STRIDE))
        })
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_agree_with_the_geometry() {
        let centre = super::super::view::centre;
        for cell in Cell::all(STRIDE) {
            let touching = Cell::all(STRIDE).filter(|&other| (centre(cell).distance(centre(other)) - 1.0).abs() < 0.01);
            assert_eq!(Cells::of(cell).around().iter().collect::<Vec<_>>(), touching.collect::<Vec<_>>());
        }
    }

    #[test]
    fn cells_around_twice_touch_both_of_a_pair() {
        for (one, other) in Cell::all(STRIDE).flat_map(|one| Cell::all(STRIDE).map(move |other| (one, other))) {
            let one = Cells::of(one);
            let other = Cells::of(other) - one;
            assert_eq!((one | other).around_twice(), one.around() & other.around());
        }
    }
}
