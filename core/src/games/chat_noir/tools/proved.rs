//! Makes the boards that are proved against every cat.

use std::collections::HashSet;
use std::iter::repeat_with;

use super::player::wins;
use super::prover::prove;
use crate::games::chat_noir::campaign::{self, PROVED, Proved};
use crate::games::chat_noir::cells::Cells;
use crate::games::chat_noir::solver::{Beam, playable};
use crate::games::chat_noir::{Cat, Field, deal};
use crate::{Budget, Cell, Chance, Seed, Side};

/// No proved board falls to fewer walls.
const FEWEST_WALLS: u8 = 6;
/// The most walls that a proof may take.
const LONGEST: u8 = 10;
/// Keeps the shipped file small.
const MOST_LEMMAS: usize = 160;
const NODES: u32 = 3000;
const HINT_NODES: u32 = 50_000;
const BEAM: Beam = Beam { width: 512, slack: Some(3) };

/// The lines of `proved.jsonl`, in the order of the yardstick's wins.
///
/// # Errors
/// If a board cannot be written as JSON.
pub fn proved_boards(seed: Seed) -> serde_json::Result<Vec<String>> {
    let mut chance = Chance::new(seed);
    let mut boards: Vec<Proved> = repeat_with(|| attempt(&mut chance)).flatten().take(PROVED.into()).collect();
    boards.sort_by_cached_key(|proved| std::cmp::Reverse(wins(&proved.puzzle.board, Cat::Master, 200, seed)));
    boards.iter().map(serde_json::to_string).collect()
}

/// A wall that wins against every cat, from a shipped proof or else from a search of bounded size.
pub fn wall_against_any_cat(field: &Field) -> Option<Cell> {
    if field.is_escaped() || field.is_trapped() {
        return None;
    }
    campaign::proved_wall(field).or_else(|| prove(field, LONGEST, HINT_NODES)?.wall_at(field, field))
}

fn attempt(chance: &mut Chance) -> Option<Proved> {
    let board = deal::scatter(Side(11), 26 + chance.below(12) as u32, chance);
    board.ways().nth(usize::from(FEWEST_WALLS) - 1)?;
    let proof = prove(&board, LONGEST, NODES).filter(|proof| proof.0.len() <= MOST_LEMMAS)?;
    let puzzle = deal::pose(board, Cat::Master, BEAM, &Budget::default())?;
    (!falls_within(&board, FEWEST_WALLS - 1, &mut HashSet::new())).then_some(Proved { puzzle, proof })
}

/// Whether any line of at most so many walls traps the master cat. The search is exhaustive.
fn falls_within(field: &Field, walls: u8, seen: &mut HashSet<Field>) -> bool {
    (playable(field) & closing_walls(field, walls)).iter().any(|wall| {
        let walled = field.with_wall(wall);
        if walls == 1 {
            return walled.is_trapped();
        }
        Cat::Master.step(&walled).map(|step| walled.with_cat(step)).is_none_or(|stepped| {
            !stepped.is_escaped() && seen.insert(stepped) && falls_within(&stepped, walls - 1, seen)
        })
    })
}

/// Every wall that could begin a win within so many walls, wherever the cat goes.
///
/// The cat is trapped at most `walls - 1` steps from here, and each separate way out of that cell takes a wall. If
/// there are as many ways as walls, every wall must be on one of them.
fn closing_walls(field: &Field, walls: u8) -> Cells {
    let reach = (1..walls).fold(Cells::of(field.cat), |reach, _| reach | reach.around() & (field.open - field.edge()));
    let mut closing = Cells::default();
    for end in reach.iter() {
        let ways = field.with_cat(end).ways().take(usize::from(walls) + 1);
        let (count, cells) = ways.fold((0, Cells::default()), |(count, cells), way| (count + 1, cells | way));
        if count < walls {
            return field.free();
        } else if count == walls {
            closing = closing | cells;
        }
    }
    closing
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every wall, with no pruning.
    fn falls_plainly(field: &Field, walls: u8) -> bool {
        let falls = |walled: Field| match Cat::Master.step(&walled).map(|step| walled.with_cat(step)) {
            Some(stepped) => walls > 1 && !stepped.is_escaped() && falls_plainly(&stepped, walls - 1),
            None => true,
        };
        field.free().iter().any(|wall| falls(field.with_wall(wall)))
    }

    #[test]
    fn the_pruned_lower_bound_agrees_with_trying_every_wall() {
        let (mut chance, mut verdicts) = (Chance::new(Seed(3)), HashSet::new());
        let boards = repeat_with(|| deal::scatter(Side(9), 32, &mut chance));
        for board in boards.filter(|board| board.ways().count() > 2).take(20) {
            let falls = falls_plainly(&board, 3);
            assert_eq!(falls_within(&board, 3, &mut HashSet::new()), falls, "{board:?}");
            verdicts.insert(falls);
        }
        assert_eq!(verdicts.len(), 2, "some boards fall and some do not");
    }
}
