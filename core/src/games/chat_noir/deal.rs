//! Random boards that are known to be winnable. Shared games name a seed, so what a seed deals must never change.

use super::cells::Cells;
use super::puzzle::Puzzle;
use super::solver::{Beam, Outcome};
use super::{Cat, Field, Size, campaign};
use crate::base::{Cell, Chance, Seed};
use crate::game::Budget;

/// Boards drawn before the deal settles for one from the campaign.
const ATTEMPTS: u32 = 64;
/// With fewer separate ways out, the cat starts in a pen that is nearly closed.
const LEAST_WAYS: usize = 5;
const PARS: std::ops::RangeInclusive<usize> = 6..=18;

pub(super) fn middle(size: Size) -> Cell {
    Cell::new(size.0 / 2, size.0 / 2)
}

/// The cat on or next to the middle, among so many random walls.
pub(super) fn scatter(size: Size, walls: u32, chance: &mut Chance) -> Field {
    let centre = Cells::of(middle(size));
    let mut any = |cells: Cells| cells.iter().nth(chance.below(cells.len() as usize));
    let bare = Field::bare(size, any(centre | centre.around()).unwrap_or(middle(size)));
    (0..walls).fold(bare, |field, _| any(field.free()).map_or(field, |wall| field.with_wall(wall)))
}

/// The board with its line, if it is open enough to enjoy and the beam wins it neither too soon nor too late.
pub(super) fn pose(board: Field, cat: Cat, beam: Beam, budget: &Budget) -> Option<Puzzle> {
    board.ways().nth(LEAST_WAYS - 1)?;
    match beam.solve(&board, cat, budget) {
        Outcome::Won(line) if PARS.contains(&line.len()) => Some(Puzzle { cat, board, line }),
        _ => None,
    }
}

/// `None` once the budget is spent.
pub(super) fn winnable(size: Size, cat: Cat, seed: Seed, budget: &Budget) -> Option<Puzzle> {
    let (walls, width) = match cat {
        Cat::Classic => (10, 32),
        Cat::Clever => (11, 32),
        Cat::Master => (14, 14),
    };
    let (mut chance, beam) = (Chance::new(seed), Beam { width, slack: Some(2) });
    // Each miss makes the next boards a little kinder, which keeps the slowest deals short.
    let mut boards = (0..ATTEMPTS).map(|attempt| scatter(size, walls + attempt / 3, &mut chance));
    let found = boards.find_map(|board| pose(board, cat, beam, budget));
    let spare = || {
        let alike: Vec<_> =
            campaign::puzzles().filter(|spare| (spare.board.size, spare.cat) == (size.0, cat)).collect();
        chance.pick(&alike).cloned()
    };
    found.or_else(spare).filter(|_| !budget.is_spent())
}
