//! The board as bits, for searches that try millions of pops.

use crate::base::Cell;
use crate::games::popstar::board::{Board, COLOURS, SIZE};

/// A set of cells: column after column from the left, each from the floor up.
pub(super) type Cells = u128;

/// Each column has a spare bit on top, so that shifts and carries never leak into the next.
pub(super) const STRIDE: u32 = SIZE as u32 + 1;
/// The lowest cell of each column.
pub(super) const FLOOR: Cells = ((1 << (STRIDE * SIZE as u32)) - 1) / ((1 << STRIDE) - 1);
/// The spare bit of each column.
const SPARE: Cells = FLOOR << SIZE;

#[inline]
fn neighbours(cells: Cells) -> Cells {
    cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

/// The stars of one colour that touch no other.
#[inline]
pub(super) fn alone(colour: Cells) -> Cells {
    colour & !neighbours(colour)
}

/// Flood fill: the cells that are connected to `seed`.
#[inline]
fn flood(seed: Cells, cells: Cells) -> Cells {
    let grow = |component: Cells| (component | neighbours(component)) & cells;
    // Most groups are small, and a mispredicted branch costs more than a needless step.
    let mut component = grow(seed);
    loop {
        let near = grow(component);
        component = grow(near);
        if component == near {
            return component;
        }
    }
}

/// The connected components of the cells.
#[inline]
pub(super) fn components(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let lowest = cells & cells.wrapping_neg();
        let component = flood(lowest, cells);
        cells ^= component;
        Some(component)
    })
}

/// One bit for each column that holds any of the cells, the leftmost lowest.
#[inline]
pub(super) fn columns(cells: Cells) -> usize {
    // A carry marks each such column, and a multiplication gathers five marks, eleven bits apart, side by side.
    let marks = (cells + (SPARE - FLOOR)) >> SIZE & FLOOR;
    let gather = |marks: Cells| ((marks as u64).wrapping_mul(0x100_4010_0401) >> 40 & 0b11111) as usize;
    gather(marks) | gather(marks >> (5 * STRIDE)) << 5
}

/// The cells, and all that lie under them.
#[inline]
pub(super) fn beneath(cells: Cells) -> Cells {
    let lower = |cells: Cells, rows: u32| cells | cells >> rows & (FLOOR * ((1 << (u32::from(SIZE) - rows)) - 1));
    lower(lower(lower(lower(cells, 1), 2), 4), 8)
}

fn bit(cell: Cell) -> Cells {
    1 << (u32::from(cell.column) * STRIDE + u32::from(SIZE - 1 - cell.row))
}

/// The cell that a bit stands for.
pub(super) fn cell(bit: u8) -> Cell {
    Cell::new(SIZE - 1 - bit % STRIDE as u8, bit / STRIDE as u8)
}

/// A bitboard of stars at rest. Each cell's colour, from 1, is written in binary across three planes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Stars([Cells; 3]);

impl Stars {
    pub fn of(board: &Board) -> Self {
        let plane = |digit: u8| {
            let set = board.stars().filter(|(_, star)| (star.0 + 1) & digit != 0);
            set.map(|(cell, _)| bit(cell)).sum()
        };
        Self([1, 2, 4].map(plane))
    }

    pub fn all(&self) -> Cells {
        self.0[0] | self.0[1] | self.0[2]
    }

    pub fn left(&self) -> u32 {
        self.all().count_ones()
    }

    /// The stars of each colour.
    #[inline]
    pub fn colours(&self) -> [Cells; COLOURS] {
        let [ones, twos, fours] = self.0;
        [ones & !(twos | fours), twos & !ones, ones & twos, fours & !ones, fours & ones]
    }

    /// The stars whose colour is that of the star `step` bits on.
    fn matching(&self, step: u32) -> Cells {
        let [ones, twos, fours] = self.0;
        self.all() & !((ones ^ ones >> step) | (twos ^ twos >> step) | (fours ^ fours >> step))
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.matching(1) | self.matching(STRIDE) == 0
    }

    /// Every group of two or more.
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = Cells> + use<> {
        self.colours().into_iter().flat_map(|colour| components(colour & !alone(colour)))
    }

    /// The group that holds the star at a bit.
    pub fn group(&self, bit: u8) -> Cells {
        let star = 1 << bit;
        flood(star, self.colours().into_iter().find(|colour| colour & star != 0).unwrap_or(0))
    }

    /// What is left when the group has popped, stars have fallen and empty columns have closed.
    #[inline]
    pub fn without(mut self, group: Cells) -> Self {
        let mut holes = group;
        while holes != 0 {
            // In every column at once, the borrow stops at the lowest hole, and all above it falls by one.
            let stops = holes | SPARE;
            let borrowed = stops - FLOOR;
            let below = borrowed & !stops;
            let above = !(borrowed ^ stops);
            let fall = |cells: Cells| cells & below | (cells & above) >> 1;
            self.0 = [fall(self.0[0]), fall(self.0[1]), fall(self.0[2])];
            holes = fall(holes);
        }
        let mut emptied = group & FLOOR & !self.all();
        // Empty columns close from the right, so that those still to close keep their places.
        while emptied != 0 {
            let before = (1 << emptied.ilog2()) - 1;
            self.0 = self.0.map(|cells| cells & before | cells >> STRIDE & !before);
            emptied &= before;
        }
        self
    }

    /// Folded multiplications: quick, well mixed, and the same on every machine.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.0.iter().fold(0, |hash, &plane| {
            let low = plane as u64 ^ hash ^ 0x9E37_79B9_7F4A_7C15;
            let high = (plane >> 64) as u64 ^ 0xD1B5_4A32_D192_ED03;
            let product = u128::from(low) * u128::from(high);
            product as u64 ^ (product >> 64) as u64
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::{Chance, Seed};

    #[test]
    fn bits_agree_with_the_plain_rules_in_random_play() {
        for seed in 0..100 {
            let mut chance = Chance::new(Seed(seed));
            // Fewer colours make the big groups that empty several columns at once.
            let colours = 2 + seed as usize % 4;
            let mut row = || (0..SIZE).map(|_| char::from(b'5' - chance.below(colours) as u8)).collect();
            let mut board = Board::try_from((0..SIZE).map(|_| row()).collect::<Vec<String>>()).unwrap();
            let mut stars = Stars::of(&board);
            loop {
                let groups: Vec<Cells> = stars.groups().collect();
                let plain = Cell::all(SIZE).filter_map(|tap| board.group(tap).ok());
                let plain: BTreeSet<Cells> = plain.map(|group| group.into_iter().map(bit).sum()).collect();
                assert_eq!(groups.len(), plain.len());
                assert!(groups.iter().all(|group| plain.contains(group)));
                assert_eq!(stars.is_finished(), board.is_finished());
                let Some(group) = chance.pick(&groups) else { break };
                assert_eq!(stars.group(group.ilog2() as u8), group);
                board.pop(cell(group.trailing_zeros() as u8)).unwrap();
                stars = stars.without(group);
                assert_eq!(stars, Stars::of(&board));
            }
        }
    }

    #[test]
    fn columns_and_what_lies_beneath_agree_with_counting_cells() {
        let mut chance = Chance::new(Seed(1));
        for number in 0..30 {
            let mut cells = Vec::new();
            for cell in Cell::all(SIZE) {
                if chance.below(100) < number {
                    cells.push(cell);
                }
            }
            let bits = cells.iter().copied().map(bit).sum();
            assert_eq!(columns(bits), cells.iter().fold(0, |held, cell| held | 1 << cell.column));
            let is_under = |low: &Cell| cells.iter().any(|cell| cell.column == low.column && cell.row <= low.row);
            assert_eq!(beneath(bits), Cell::all(SIZE).filter(is_under).map(bit).sum());
        }
    }
}
