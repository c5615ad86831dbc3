//! Random boards that are known to be winnable. Shared games name a seed, so what a seed deals must never change.

use super::cells::Cells;
use super::puzzle::Puzzle;
use super::solver::{Beam, Outcome};
use super::{Cat, Field, Size, campaign};
use crate::base::{Cell, Chance, Seed};
use crate::game::Budget;

/// Boards drawn before the deal settles for one from the campaign.
const ATTEMPTS: u32 = 64;
/// The fewest separate ways out. With fewer, the cat starts in a pen that is nearly closed.
const MIN_WAYS: usize = 5;
/// The lengths that a deal's line may have.
const PARS: std::ops::RangeInclusive<usize> = 6..=18;

pub(super) fn middle(size: Size) -> Cell {
    Cell::new(size.0 / 2, size.0 / 2)
}

/// The cat on or next to the middle, among so many random walls.
pub(super) fn scatter(size: Size, walls: u32, chance: &mut Chance) -> Field {
    let centre = Cells::of(middle(size));
    let cat = pick(centre | centre.around(), chance).unwrap_or(middle(size));
    let mut field = Field::bare(size, cat);
    for _ in 0..walls {
        if let Some(wall) = pick(field.free(), chance) {
            field = field.with_wall(wall);
        }
    }
    field
}

/// One of the cells, if there are any.
fn pick(cells: Cells, chance: &mut Chance) -> Option<Cell> {
    cells.iter().nth(chance.below(cells.len() as usize))
}

/// The board with its line, if it is open enough to enjoy and the beam wins it neither too soon nor too late.
pub(super) fn pose(board: Field, cat: Cat, beam: Beam, budget: &Budget) -> Option<Puzzle> {
    if !board.has_ways(MIN_WAYS) {
        return None;
    }
    match beam.solve(&board, cat, budget) {
        Outcome::Won(line) if PARS.contains(&line.len()) => Some(Puzzle { cat, board, line }),
        _ => None,
    }
}

/// The seed's deal; `None` once the budget is spent.
pub(super) fn winnable(size: Size, cat: Cat, seed: Seed, budget: &Budget) -> Option<Puzzle> {
    let (walls, width) = match cat {
        Cat::Classic => (10, 32),
        Cat::Clever => (11, 32),
        Cat::Master => (14, 14),
    };
    let mut chance = Chance::new(seed);
    let beam = Beam { width, slack: Some(2) };
    for attempt in 0..ATTEMPTS {
        // Each miss makes the next boards a little kinder, which keeps the slowest deals short.
        let board = scatter(size, walls + attempt / 3, &mut chance);
        let puzzle = pose(board, cat, beam, budget);
        if budget.is_spent() {
            return None;
        }
        if puzzle.is_some() {
            return puzzle;
        }
    }
    from_campaign(size, cat, &mut chance)
}

/// A random level of this size and cat.
fn from_campaign(size: Size, cat: Cat, chance: &mut Chance) -> Option<Puzzle> {
    let alike: Vec<_> = campaign::puzzles().filter(|level| level.board.size == size.0 && level.cat == cat).collect();
    chance.pick(&alike).cloned()
}
