//! A board of any size with any tiles, with a heuristic evaluation.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::expectimax::Position;
use crate::base::{Cell, Direction};
use crate::games::twenty48::Board;
use crate::games::twenty48::board::MAX_CELLS;

/// Each tile's power of two in reading order, or 0 for no tile. Unlike [`Board`], it swipes without allocating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct ByteBoard {
    size: u8,
    powers: [u8; MAX_CELLS],
}

impl From<&Board> for ByteBoard {
    fn from(board: &Board) -> Self {
        let mut powers = [0; MAX_CELLS];
        for (power, cell) in powers.iter_mut().zip(Cell::all(board.size())) {
            *power = board.at(cell).map_or(0, |tile| tile.0);
        }
        Self { size: board.size(), powers }
    }
}

impl ByteBoard {
    pub fn powers(&self) -> &[u8] {
        &self.powers[..usize::from(self.size).pow(2)]
    }

    /// The number on a cell's tile, or 0 for no tile.
    fn tile_value(&self, index: usize) -> i64 {
        (1 << self.powers[index]) & !1
    }

    fn with(mut self, index: usize, power: u8) -> Self {
        self.powers[index] = power;
        self
    }
}

impl Position for ByteBoard {
    /// Less than any evaluation: twice the roughest that these tiles could be, with each one's four neighbours empty.
    fn lost(self) -> f64 {
        -8.0 * (0..self.powers().len()).map(|index| self.tile_value(index)).sum::<i64>() as f64
    }

    fn slide(self, direction: Direction) -> Option<Self> {
        let size = usize::from(self.size);
        let mut after = Self { powers: [0; MAX_CELLS], ..self };
        for line in 0..size {
            let index = |depth: usize| match direction {
                Direction::Left => line * size + depth,
                Direction::Right => line * size + size - 1 - depth,
                Direction::Up => depth * size + line,
                Direction::Down => (size - 1 - depth) * size + line,
            };
            let mut filled = 0;
            // The last tile set down, while it can still take a merge.
            let mut mergeable = None;
            for power in (0..size).map(|depth| self.powers[index(depth)]).filter(|&power| power != 0) {
                if mergeable == Some(power) {
                    mergeable = None;
                    after.powers[index(filled - 1)] += 1;
                } else {
                    after.powers[index(filled)] = power;
                    filled += 1;
                    mergeable = Some(power);
                }
            }
        }
        (after != self).then_some(after)
    }

    fn drops(self) -> impl Iterator<Item = [Self; 2]> {
        let empty = (0..self.powers().len()).filter(move |&index| self.powers[index] == 0);
        empty.map(move |index| [self.with(index, 1), self.with(index, 2)])
    }

    /// The points that made the tiles, less the differences between neighbours. That draws a large tile to a corner,
    /// where it has the fewest neighbours, and lines the others up behind it.
    fn value(self) -> f64 {
        let size = usize::from(self.size);
        let step = |from: usize, to: usize| (self.tile_value(from) - self.tile_value(to)).abs();
        let mut roughness = 0;
        for line in 0..size {
            for depth in 1..size {
                roughness += step(line * size + depth - 1, line * size + depth);
                roughness += step((depth - 1) * size + line, depth * size + line);
            }
        }
        let points: i64 =
            (0..size * size).map(|index| self.tile_value(index) * (i64::from(self.powers[index]) - 1)).sum();
        (points - roughness) as f64
    }

    fn key(self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.powers)
    }
}
