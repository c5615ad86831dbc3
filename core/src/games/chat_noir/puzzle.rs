//! A board together with the line that wins it.

use serde::{Deserialize, Serialize};

use super::{Cat, Field};
use crate::base::{Cell, Impossible};

/// A board, its cat and a winning line. Deserializing replays the line, so it always traps the cat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPuzzle")]
pub(super) struct Puzzle {
    pub cat: Cat,
    pub board: Field,
    pub line: Vec<Cell>,
}

/// A puzzle as it is read, before its line is replayed.
#[derive(Deserialize)]
struct UncheckedPuzzle {
    cat: Cat,
    board: Field,
    line: Vec<Cell>,
}

impl TryFrom<UncheckedPuzzle> for Puzzle {
    type Error = Impossible;

    fn try_from(UncheckedPuzzle { cat, board, line }: UncheckedPuzzle) -> Result<Self, Impossible> {
        let mut field = board;
        for &wall in &line {
            field.build(wall).map_err(|refusal| Impossible::new(format!("in the known line, {refusal}")))?;
            field.cat = cat.step(&field).unwrap_or(field.cat);
        }
        Impossible::unless(!line.is_empty() && field.is_trapped(), "the known line does not trap the cat")?;
        Ok(Self { cat, board, line })
    }
}

impl Puzzle {
    /// The next wall, if the line passes through this position.
    pub fn wall_at(&self, position: &Field) -> Option<Cell> {
        let mut field = self.board;
        for &wall in &self.line {
            if field == *position {
                return Some(wall);
            }
            field = field.with_wall(wall);
            field.cat = self.cat.step(&field)?;
        }
        None
    }
}
