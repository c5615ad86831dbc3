//! Proofs that a board is won against every cat, and how to play by them. docs/chat-noir.md gives the format.

use serde::{Deserialize, Serialize};

use super::Field;
use super::cells::Cells;
use crate::base::{Cell, Impossible};

/// With the cat on any of `cats`, and walls on `needs` besides the board's own, building `wall` wins.
///
/// More walls never help the cat, so one lemma stands for many positions. Its text is `cats:needs:wall`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Lemma {
    pub cats: Cells,
    pub needs: Cells,
    pub wall: Cell,
}

impl Lemma {
    /// Whether the lemma applies to the position.
    pub fn covers(&self, field: &Field) -> bool {
        !self.needs.meets(field.open) && self.cats.meets(Cells::of(field.cat))
    }
}

/// Lemmas, the quickest wins first. Each rests on earlier ones only, and the last needs no wall at all.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Proof(pub Vec<Lemma>);

impl Proof {
    /// A wall that wins against every cat, if this proof of `board` covers the field.
    pub fn wall_at(&self, board: &Field, field: &Field) -> Option<Cell> {
        if board.size != field.size || !board.open.holds(field.open) {
            return None;
        }
        let Lemma { wall, .. } = *self.0.iter().find(|lemma| lemma.covers(field))?;
        // If the wall stands already, the player is a move ahead and any other will do.
        if field.is_wall(wall) { field.corridor(0).iter().next() } else { Some(wall) }
    }
}

/// Reads cells that are each written as a row digit and a column digit, with `a` for 10.
fn read_cells(text: &str) -> Option<Cells> {
    let digit = |mark: u8| char::from(mark).to_digit(11).map(|digit| digit as u8);
    let mut cells = Cells::default();
    for pair in text.as_bytes().chunks(2) {
        let &[row, column] = pair else { return None };
        cells = cells | Cells::of(Cell::new(digit(row)?, digit(column)?));
    }
    Some(cells)
}

/// The reverse of [`read_cells`].
fn write_cells(cells: Cells) -> String {
    cells.iter().map(|cell| format!("{:x}{:x}", cell.row, cell.column)).collect()
}

impl TryFrom<String> for Lemma {
    type Error = Impossible;

    fn try_from(text: String) -> Result<Self, Impossible> {
        let parts: Option<Vec<Cells>> = text.split(':').map(read_cells).collect();
        let lemma = match parts.as_deref() {
            Some(&[cats, needs, wall]) if wall.len() == 1 => wall.iter().next().map(|wall| Self { cats, needs, wall }),
            _ => None,
        };
        lemma.ok_or_else(|| Impossible::new(format!("'{text}' is not a lemma")))
    }
}

impl From<Lemma> for String {
    fn from(Lemma { cats, needs, wall }: Lemma) -> Self {
        [cats, needs, Cells::of(wall)].map(write_cells).join(":")
    }
}
