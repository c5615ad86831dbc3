//! A game of Chat Noir: a wall, then the cat's step.

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::{Cat, Field, Options};
use crate::{Cell, Chance, Rules, Seed, Standing, Verdict};

/// A game of Chat Noir.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatNoir {
    pub(super) field: Field,
    pub(super) cat: Cat,
    /// The walls that the player has built.
    pub(super) walls: u8,
    pub(super) faces_left: bool,
}

/// What a move did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Events {
    /// The new wall.
    pub wall: Cell,
    /// Where the cat went, unless the wall trapped it.
    pub step: Option<Cell>,
}

/// Why a wall cannot be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("{0} holds a wall or the cat")]
    Taken(Cell),
    #[error("the game is over")]
    Over,
}

impl ChatNoir {
    /// A game that starts from this field.
    pub fn from_field(field: Field, cat: Cat) -> Self {
        Self { field, cat, walls: 0, faces_left: false }
    }

    /// The walls and the cat.
    pub fn field(&self) -> &Field {
        &self.field
    }
}

impl Rules for ChatNoir {
    type Options = Options;
    type Move = Cell;
    type Events = Events;
    type Refusal = Refusal;

    fn deal(options: &Options, seed: Seed) -> Self {
        let (mut chance, middle) = (Chance::new(seed), Cell::new(options.size.0 / 2, options.size.0 / 2));
        let near: Vec<Cell> = (Cells::of(middle) | Cells::of(middle).around()).iter().collect();
        let mut field = Field::bare(options.size, chance.pick(&near).unwrap_or(middle));
        while Cells::board(field.size).iter().filter(|&cell| field.is_wall(cell)).count() < 14 {
            let mut walled = field;
            let wall = chance.pick(&field.free().iter().collect::<Vec<_>>());
            if wall.is_some_and(|wall| walled.build(wall).is_ok()) && !walled.is_trapped() {
                field = walled;
            }
        }
        Self::from_field(field, Cat::Classic)
    }

    fn moves(&self) -> Vec<Cell> {
        if self.standing().verdict.is_some() { Vec::new() } else { self.field.free().iter().collect() }
    }

    fn check(&self, wall: Cell) -> Result<(), Refusal> {
        { self.field }.build(wall)
    }

    fn play(&mut self, wall: Cell) -> Result<Events, Refusal> {
        self.field.build(wall)?;
        self.walls = self.walls.saturating_add(1);
        let step = self.cat.step(&self.field);
        if let Some(to) = step {
            let across = |cell: Cell| 2 * cell.column + cell.row % 2;
            self.faces_left = across(to) < across(self.field.cat);
            self.field.cat = to;
        }
        Ok(Events { wall, step })
    }

    fn standing(&self) -> Standing {
        let verdict = match self.field.distance() {
            None => Some(Verdict::Won),
            Some(0) => Some(Verdict::Lost),
            Some(_) => None,
        };
        Standing { verdict, score: self.walls.into(), reached: None }
    }
}
