//! The walls, the cat, and the ways out.

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::{Refusal, Size};
use crate::base::{Cell, Impossible, grid};

/// A hex board with a cat on it. In JSON it is rows of `.`, `#` and one `C`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Field {
    pub(super) size: u8,
    /// Every cell without a wall, the cat's included.
    pub(super) open: Cells,
    pub(super) cat: Cell,
}

impl Field {
    /// A board with no walls.
    pub(super) fn bare(size: Size, cat: Cell) -> Self {
        Self { size: size.0, open: Cells::board(size.0), cat }
    }

    pub(super) fn edge(&self) -> Cells {
        if self.size == 9 { const { Cells::edge(9) } } else { const { Cells::edge(11) } }
    }

    /// Where a wall can go.
    pub(super) fn free(&self) -> Cells {
        self.open - Cells::of(self.cat)
    }

    /// Where the cat can step.
    pub(super) fn steps(&self) -> Cells {
        Cells::of(self.cat).around() & self.open
    }

    /// The edge cells that the cat can step to.
    pub(super) fn exits(&self) -> Cells {
        self.steps() & self.edge()
    }

    /// The same field with one more wall, unchecked.
    pub(super) fn with_wall(&self, wall: Cell) -> Self {
        Self { open: self.open - Cells::of(wall), ..*self }
    }

    /// The same field with the cat elsewhere, unchecked.
    pub(super) fn with_cat(&self, cat: Cell) -> Self {
        Self { cat, ..*self }
    }

    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        !self.open.meets(Cells::of(cell))
    }

    /// Whether the cat stands on an edge cell.
    pub fn is_escaped(&self) -> bool {
        self.edge().meets(Cells::of(self.cat))
    }

    /// Whether the cat has no way to an edge.
    pub fn is_trapped(&self) -> bool {
        self.distance().is_none()
    }

    /// Breadth-first search from the edge: the open cells at each distance from it, the edge first.
    pub(super) fn rings(&self) -> impl Iterator<Item = Cells> + use<> {
        let mut unreached = self.open;
        let mut next = self.open & self.edge();
        std::iter::from_fn(move || {
            let ring = next;
            unreached = unreached - ring;
            next = ring.around() & unreached;
            (!ring.is_empty()).then_some(ring)
        })
    }

    /// The cat's steps that begin a shortest way out; none if it is trapped.
    pub(super) fn nearer_steps(&self) -> Cells {
        let steps = self.steps();
        self.rings().find(|ring| ring.meets(steps)).unwrap_or_default() & steps
    }

    /// The steps in the cat's shortest way out.
    pub(super) fn distance(&self) -> Option<usize> {
        self.rings().position(|ring| ring.meets(Cells::of(self.cat)))
    }

    /// Walls a free cell, and leaves the cat where it is.
    ///
    /// # Errors
    /// If the cell is not free, or the game is over.
    pub fn build(&mut self, wall: Cell) -> Result<(), Refusal> {
        if self.is_escaped() || self.is_trapped() {
            return Err(Refusal::Over);
        }
        if !wall.is_on(self.size) {
            return Err(Refusal::OffBoard(wall));
        }
        if !self.free().meets(Cells::of(wall)) {
            return Err(Refusal::Taken(wall));
        }
        self.open = self.open - Cells::of(wall);
        Ok(())
    }
}

impl TryFrom<Vec<String>> for Field {
    type Error = Impossible;

    fn try_from(rows: Vec<String>) -> Result<Self, Impossible> {
        let (size, marks) = grid::parse(&rows, &Size::all(), |mark| ".#C".contains(mark).then_some(mark))?;
        let marked = |wanted: char| Cell::all(size).zip(&marks).filter(move |&(_, &mark)| mark == wanted);
        let [(cat, _)] = marked('C').collect::<Vec<_>>()[..] else {
            return Err(Impossible::new("there must be exactly one cat"));
        };
        let open = marked('.').fold(Cells::of(cat), |open, (cell, _)| open | Cells::of(cell));
        Ok(Self { size, open, cat })
    }
}

impl From<Field> for Vec<String> {
    fn from(field: Field) -> Self {
        grid::print(field.size, |cell| {
            if field.is_wall(cell) {
                '#'
            } else if cell == field.cat {
                'C'
            } else {
                '.'
            }
        })
    }
}
