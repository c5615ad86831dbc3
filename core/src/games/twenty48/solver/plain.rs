//! A board of any size with any tiles, judged by a rule of thumb.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::expectimax::Position;
use crate::base::{Cell, Direction};
use crate::games::twenty48::Board;

/// Each tile's power of two in reading order, or 0 for no tile. Unlike [`Board`], it swipes without allocating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Plain {
    size: u8,
    powers: [u8; 36],
}

impl From<&Board> for Plain {
    fn from(board: &Board) -> Self {
        let mut powers = [0; 36];
        for (power, cell) in powers.iter_mut().zip(Cell::all(board.size())) {
            *power = board.at(cell).map_or(0, |tile| tile.0);
        }
        Self { size: board.size(), powers }
    }
}

impl Plain {
    pub fn powers(&self) -> &[u8] {
        &self.powers[..usize::from(self.size).pow(2)]
    }

    fn value(&self, index: usize) -> i64 {
        (1 << self.powers[index]) & !1
    }

    fn with(mut self, index: usize, power: u8) -> Self {
        self.powers[index] = power;
        self
    }
}

impl Position for Plain {
    /// Twice the roughest that these tiles could be, with each one's four neighbours empty.
    fn lost(self) -> f64 {
        -8.0 * (0..self.powers().len()).map(|index| self.value(index)).sum::<i64>() as f64
    }

    fn slide(self, direction: Direction) -> Option<Self> {
        let size = usize::from(self.size);
        let mut after = Self { powers: [0; 36], ..self };
        for line in 0..size {
            let index = |depth: usize| match direction {
                Direction::Left => line * size + depth,
                Direction::Right => line * size + size - 1 - depth,
                Direction::Up => depth * size + line,
                Direction::Down => (size - 1 - depth) * size + line,
            };
            let (mut filled, mut open) = (0, None);
            for power in (0..size).map(|depth| self.powers[index(depth)]).filter(|&power| power != 0) {
                if open.take() == Some(power) {
                    after.powers[index(filled - 1)] += 1;
                } else {
                    after.powers[index(filled)] = power;
                    (filled, open) = (filled + 1, Some(power));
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
    fn worth(self) -> f64 {
        let size = usize::from(self.size);
        let step = |from: usize, to: usize| (self.value(from) - self.value(to)).abs();
        let mut roughness = 0;
        for line in 0..size {
            for depth in 1..size {
                roughness += step(line * size + depth - 1, line * size + depth);
                roughness += step((depth - 1) * size + line, depth * size + line);
            }
        }
        let points: i64 = (0..size * size).map(|index| self.value(index) * (i64::from(self.powers[index]) - 1)).sum();
        (points - roughness) as f64
    }

    fn key(self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.powers)
    }
}
