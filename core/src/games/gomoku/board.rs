//! Stones on crossings, and the rows that they make.

use serde::{Deserialize, Serialize};

use super::Size;
use crate::Cell;

/// The four lines through a crossing, each as one step along it.
pub(super) const AXES: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A side, or one of its stones.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stone {
    /// Moves first.
    #[default]
    Black,
    /// Moves second.
    White,
}

impl Stone {
    /// The other side.
    pub fn rival(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    pub(super) fn name(self) -> &'static str {
        ["black", "white"][self as usize]
    }
}

/// What counts as five.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
}

impl Rule {
    pub(super) fn wins_with(self, length: usize) -> bool {
        length == 5 || (length > 5 && self == Self::Freestyle)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Board {
    size: u8,
    stones: Vec<Option<Stone>>,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size: size.0, stones: vec![None; usize::from(size.0).pow(2)] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    /// The stone on a crossing of this board.
    pub fn at(&self, crossing: Cell) -> Option<Stone> {
        self.stones[crossing.index(self.size)]
    }

    pub fn put(&mut self, crossing: Cell, stone: Stone) {
        self.stones[crossing.index(self.size)] = Some(stone);
    }

    pub fn free(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.size).filter(|&crossing| self.at(crossing).is_none())
    }

    /// The unbroken row, from end to end, that a stone at `crossing` is or would be part of.
    pub fn row(&self, crossing: Cell, stone: Stone, (down, right): (i8, i8)) -> Vec<Cell> {
        let along = |from: Cell, step: (i8, i8)| {
            let next = move |cell: &Cell| cell.shifted(step, self.size);
            std::iter::successors(Some(from), next)
                .take_while(move |&cell| cell == crossing || self.at(cell) == Some(stone))
        };
        along(along(crossing, (-down, -right)).last().unwrap_or(crossing), (down, right)).collect()
    }
}
