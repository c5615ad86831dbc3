//! A game of Chat Noir: a wall, then the cat's step.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::{Cat, Field, Options, campaign, deal};
use crate::base::{Cell, Impossible, Seed};
use crate::game::{Budget, Rules, Standing, Verdict};

/// A game of Chat Noir.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedGame")]
pub struct ChatNoir {
    pub(super) field: Field,
    pub(super) cat: Cat,
    /// The walls that the player has built.
    pub(super) walls: u8,
    pub(super) faces_left: bool,
    /// The board as it was dealt, and the line that is known to win it.
    pub(super) puzzle: Option<Puzzle>,
    level: Option<u16>,
}

/// A game as it is read, before its parts are checked against each other.
#[derive(Deserialize)]
struct UncheckedGame {
    field: Field,
    cat: Cat,
    walls: u8,
    faces_left: bool,
    puzzle: Option<Puzzle>,
    level: Option<u16>,
}

impl TryFrom<UncheckedGame> for ChatNoir {
    type Error = Impossible;

    fn try_from(
        UncheckedGame { field, cat, walls, faces_left, puzzle, level }: UncheckedGame,
    ) -> Result<Self, Impossible> {
        if let Some(Puzzle { board, cat: dealt, .. }) = &puzzle {
            let follows = board.size == field.size && board.open.holds(field.open) && *dealt == cat;
            Impossible::unless(follows, "the game does not follow from its deal")?;
            Impossible::unless((board.open - field.open).len() == u32::from(walls), "the walls are miscounted")?;
        }
        let is_dealt = |level| puzzle.is_some() && campaign::puzzle(level) == puzzle.as_ref();
        Impossible::unless(level.is_none_or(is_dealt), "the board is not that of its level")?;
        Ok(Self { field, cat, walls, faces_left, puzzle, level })
    }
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
    /// How many walls over par still earn two stars.
    const LEEWAY: u8 = 3;

    /// A game that starts from this field, with no known line and so no par.
    pub fn from_field(field: Field, cat: Cat) -> Self {
        Self { field, cat, walls: 0, faces_left: false, puzzle: None, level: None }
    }

    /// The game that [`Rules::deal`] gives, or `None` once the budget is spent.
    ///
    /// A level that the campaign does not have gives the nearest one that it has.
    pub fn deal_within(options: &Options, seed: Seed, budget: &Budget) -> Option<Self> {
        if budget.is_spent() {
            return None;
        }
        let level = options.level.map(|level| level.clamp(1, campaign::LEVELS + campaign::PROVED));
        let puzzle = match level {
            Some(level) => campaign::puzzle(level)?.clone(),
            None => deal::winnable(options.size, options.cat, seed, budget)?,
        };
        let start = Self::from_field(puzzle.board, puzzle.cat);
        Some(Self { puzzle: Some(puzzle), level, ..start })
    }

    /// The walls and the cat.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The cat in play, which a level chooses for itself.
    pub fn cat(&self) -> Cat {
        self.cat
    }

    /// The walls that are known to win the board as it was dealt; none for a game [from a field](Self::from_field).
    pub fn line(&self) -> &[Cell] {
        self.puzzle.as_ref().map_or(&[], |puzzle| &puzzle.line)
    }

    /// The length of the known line, which every dealt game has. A shorter one may exist.
    pub fn par(&self) -> Option<u8> {
        self.puzzle.as_ref().and_then(|puzzle| puzzle.line.len().try_into().ok())
    }

    /// The level of the campaign, from 1.
    pub fn level(&self) -> Option<u16> {
        self.level
    }

    /// Whether the board as it was dealt is proved winnable against every possible cat.
    pub fn is_proved(&self) -> bool {
        self.level.is_some_and(|level| level > campaign::LEVELS)
    }

    /// 0 unless the game is won; then 3 at par or better, 2 within three walls of par, and otherwise 1.
    pub fn stars(&self) -> u8 {
        if !self.field.is_trapped() {
            return 0;
        }
        let over_par = self.par().map(|par| self.walls.saturating_sub(par));
        match over_par {
            Some(0) => 3,
            Some(1..=Self::LEEWAY) => 2,
            _ => 1,
        }
    }
}

impl Rules for ChatNoir {
    type Options = Options;
    type Move = Cell;
    type Events = Events;
    type Refusal = Refusal;

    fn deal(options: &Options, seed: Seed) -> Self {
        // Nothing spends this budget, so only a build with broken campaign data can come to the bare board.
        Self::deal_within(options, seed, &Budget::default())
            .unwrap_or_else(|| Self::from_field(Field::bare(options.size, deal::middle(options.size)), options.cat))
    }

    fn moves(&self) -> Vec<Cell> {
        if self.standing().verdict.is_some() { Vec::new() } else { self.field.free().iter().collect() }
    }

    fn check(&self, wall: Cell) -> Result<(), Refusal> {
        let mut field = self.field;
        field.build(wall)
    }

    fn play(&mut self, wall: Cell) -> Result<Events, Refusal> {
        self.field.build(wall)?;
        self.walls = self.walls.saturating_add(1);
        let step = self.cat.step(&self.field);
        if let Some(to) = step {
            // Odd rows sit half a cell to the right, so this counts half cells.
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
