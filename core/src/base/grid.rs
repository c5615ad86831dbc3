//! Cells of square boards, and the rows of characters that such boards are written in.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::Impossible;

/// A place on a board, counted from the top left. In JSON it is `[row, column]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// The row; 0 is the top one.
    pub row: u8,
    /// The column; 0 is the leftmost one.
    pub column: u8,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Every cell of a board, in reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    /// Whether a board of that size has this cell.
    pub fn is_on(self, size: u8) -> bool {
        self.row < size && self.column < size
    }

    /// The cell so many rows down and columns right, if the board has it.
    pub fn shifted(self, (down, right): (i8, i8), size: u8) -> Option<Self> {
        let cell = Self::new(self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?);
        cell.is_on(size).then_some(cell)
    }

    /// The cell's row-major index on a board of that size.
    pub(crate) fn index(self, size: u8) -> usize {
        usize::from(self.row) * usize::from(size) + usize::from(self.column)
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, column]: [u8; 2]) -> Self {
        Self::new(row, column)
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{}, {}]", self.row, self.column)
    }
}

/// The way that a swipe goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The name that messages select on.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}

/// The side of a square board whose rows have these lengths, if it is one of `sizes`.
pub(crate) fn side(mut lengths: impl ExactSizeIterator<Item = usize>, sizes: &[u8]) -> Result<u8, Impossible> {
    let rows = lengths.len();
    let size = sizes.iter().find(|&&size| usize::from(size) == rows);
    let size = size.ok_or_else(|| Impossible::new(format!("the board has {rows} rows, not one of {sizes:?}")))?;
    Impossible::unless(lengths.all(|length| length == rows), "the board is not square")?;
    Ok(*size)
}

/// Reads a square board of characters into its size and its contents in reading order.
pub(crate) fn parse<T>(
    rows: &[String],
    sizes: &[u8],
    read: impl Fn(char) -> Option<T>,
) -> Result<(u8, Vec<T>), Impossible> {
    let size = side(rows.iter().map(|row| row.chars().count()), sizes)?;
    let known = |mark: char| read(mark).ok_or_else(|| Impossible::new(format!("'{mark}' is not a piece of this game")));
    let contents = rows.iter().flat_map(|row| row.chars()).map(known).collect::<Result<_, _>>()?;
    Ok((size, contents))
}

/// Writes a square board as rows of characters.
pub(crate) fn print(size: u8, mark: impl Fn(Cell) -> char) -> Vec<String> {
    (0..size).map(|row| (0..size).map(|column| mark(Cell::new(row, column))).collect()).collect()
}
