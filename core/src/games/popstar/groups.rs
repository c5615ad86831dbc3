//! Touching stars of one colour, found by union-find.

use super::Board;
use super::board::{CELLS, SIZE};
use crate::base::Cell;

/// A disjoint-set forest over the cells. An empty cell is a group of its own.
pub(super) struct Groups {
    parents: [usize; CELLS],
    sizes: [usize; CELLS],
}

impl Groups {
    pub fn of(board: &Board) -> Self {
        let mut groups = Self { parents: std::array::from_fn(|index| index), sizes: [1; CELLS] };
        for (cell, star) in board.stars() {
            let neighbours = [(0, 1), (1, 0)].into_iter().filter_map(|step| cell.shifted(step, SIZE));
            for next in neighbours {
                if board.at(next) == Some(star) {
                    groups.join(cell, next);
                }
            }
        }
        groups
    }

    pub fn size(&self, cell: Cell) -> usize {
        self.sizes[self.root(cell)]
    }

    pub fn members(&self, cell: Cell) -> Vec<Cell> {
        let root = self.root(cell);
        Cell::all(SIZE).filter(|&other| self.root(other) == root).collect()
    }

    fn root(&self, cell: Cell) -> usize {
        let mut index = cell.index(SIZE);
        while self.parents[index] != index {
            index = self.parents[index];
        }
        index
    }

    /// Union by size: the smaller tree goes under the larger, which keeps them all shallow.
    fn join(&mut self, one: Cell, other: Cell) {
        let mut roots = [self.root(one), self.root(other)];
        roots.sort_by_key(|&root| self.sizes[root]);
        let [smaller, larger] = roots;
        if smaller != larger {
            self.parents[smaller] = larger;
            self.sizes[larger] += self.sizes[smaller];
        }
    }
}
