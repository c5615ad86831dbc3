//! Makes the boards that are proved against every cat.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;
use std::iter::repeat_with;

use super::player::wins;
use super::prover::prove;
use crate::base::{Cell, Chance, Seed};
use crate::game::{Budget, Side};
use crate::games::chat_noir::campaign::{PROVED, Proved};
use crate::games::chat_noir::cells::Cells;
use crate::games::chat_noir::proof::Proof;
use crate::games::chat_noir::solver::{Beam, playable};
use crate::games::chat_noir::{Cat, Field, campaign, deal};

/// No proved board falls to fewer walls.
const MIN_WALLS: u8 = 6;
/// The most walls that a proof may take.
const MAX_WALLS: u8 = 10;
/// The most lemmas in a proof, which keeps the shipped file small.
const MAX_LEMMAS: usize = 270;
/// The prover's node limits, for a new board and for a hint.
const NODES: u32 = 1200;
const HINT_NODES: u32 = 50_000;
const NARROW_BEAM: Beam = Beam { width: 4, slack: Some(2) };
const WIDE_BEAM: Beam = Beam { width: 64, slack: Some(2) };

/// The lines of `proved.jsonl`, in the order of the reference player's wins.
///
/// # Errors
/// If a board cannot be written as JSON.
pub fn proved_boards(seed: Seed) -> serde_json::Result<Vec<String>> {
    let mut chance = Chance::new(seed);
    let mut boards: Vec<Proved> = repeat_with(|| attempt(&mut chance)).flatten().take(PROVED.into()).collect();
    boards.sort_by_cached_key(|proved| Reverse(wins(&proved.puzzle.board, Cat::Master, 200, seed)));
    boards.iter().map(serde_json::to_string).collect()
}

/// A wall that wins against every cat, from a shipped proof or else from a search of bounded size.
pub fn wall_against_any_cat(field: &Field) -> Option<Cell> {
    if field.is_escaped() || field.is_trapped() {
        return None;
    }
    campaign::proved_wall(field).or_else(|| prove(field, MAX_WALLS, HINT_NODES)?.wall_at(field, field))
}

/// Draws one board, and gives it with its proof if it passes every test. The cheapest tests come first.
fn attempt(chance: &mut Chance) -> Option<Proved> {
    let walls = 17 + chance.below(8) as u32;
    let board = deal::scatter(Side(9), walls, chance);
    if !board.has_ways(MIN_WALLS.into()) {
        return None;
    }
    let quick_win = deal::pose(board, Cat::Master, NARROW_BEAM, &Budget::default())?;
    if quick_win.line.len() >= MAX_WALLS.into() {
        return None;
    }
    let proof = smallest_proof(&board)?;
    let puzzle = deal::pose(board, Cat::Master, WIDE_BEAM, &Budget::default())?;
    let is_too_easy = falls_within(&board, MIN_WALLS - 1, &mut HashSet::new());
    (!is_too_easy).then_some(Proved { puzzle, proof })
}

/// The proof with the fewest lemmas over all limits on its walls, if that is small enough to ship.
fn smallest_proof(board: &Field) -> Option<Proof> {
    let first = prove(board, MAX_WALLS, NODES).filter(|proof| proof.0.len() <= 2 * MAX_LEMMAS)?;
    let shorter = (MIN_WALLS..MAX_WALLS).rev().map_while(|walls| prove(board, walls, NODES));
    let smallest = shorter.chain([first]).min_by_key(|proof| proof.0.len())?;
    (smallest.0.len() <= MAX_LEMMAS).then_some(smallest)
}

/// Whether any line of at most so many walls traps the master cat. The search is exhaustive.
fn falls_within(field: &Field, walls: u8, seen: &mut HashSet<Field>) -> bool {
    let mut candidates = (playable(field) & closing_walls(field, walls)).iter();
    if walls == 1 {
        return candidates.any(|wall| field.with_wall(wall).is_trapped());
    }
    for wall in candidates {
        let walled = field.with_wall(wall);
        let Some(step) = Cat::Master.step(&walled) else { return true };
        let stepped = walled.with_cat(step);
        if stepped.is_escaped() {
            continue;
        }
        let is_new = seen.insert(stepped);
        if is_new && falls_within(&stepped, walls - 1, seen) {
            return true;
        }
    }
    false
}

/// Every wall that could begin a win over the master cat within so many walls.
///
/// Each separate way out takes a wall. The master cat steps where one wall traps it only if all its steps are so. So
/// the last wall but one must cover each step or leave it a single way out, and the last must close the only way.
fn closing_walls(field: &Field, walls: u8) -> Cells {
    let closing = |field: &Field| {
        let ways = field.ways().take(usize::from(walls) + 1);
        let (count, cells) = ways.fold((0, Cells::default()), |(count, cells), way| (count + 1, cells | way));
        match count.cmp(&walls) {
            Ordering::Less => field.free(),
            Ordering::Equal => cells,
            Ordering::Greater => Cells::default(),
        }
    };
    match walls {
        1 => closing(field),
        2 => {
            let mut candidates = field.free();
            for step in (field.steps() - field.edge()).iter() {
                if candidates.is_empty() {
                    break;
                }
                candidates = candidates & (Cells::of(step) | closing(&field.with_cat(step)));
            }
            candidates
        }
        _ => field.free(),
    }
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
        let mut chance = Chance::new(Seed(3));
        let mut verdicts = HashSet::new();
        let boards = repeat_with(|| deal::scatter(Side(9), 32, &mut chance));
        for board in boards.filter(|board| board.ways().count() > 2).take(20) {
            let falls = falls_plainly(&board, 3);
            assert_eq!(falls_within(&board, 3, &mut HashSet::new()), falls, "{board:?}");
            verdicts.insert(falls);
        }
        assert_eq!(verdicts.len(), 2, "some boards fall and some do not");
    }

    #[test]
    fn no_proved_board_falls_early() {
        for level in (1..=PROVED).map(|number| campaign::LEVELS + number) {
            let board = campaign::puzzle(level).unwrap().board;
            assert!(!falls_within(&board, MIN_WALLS - 1, &mut HashSet::new()), "level {level}");
        }
    }

    #[test]
    fn a_board_that_was_never_shipped_is_proved_on_demand() {
        let mut chance = Chance::new(Seed(4));
        let mut pens = repeat_with(|| deal::scatter(Side(11), 55, &mut chance));
        let mut field = pens.find(|pen| pen.ways().count() == 2).unwrap();
        while let Some(wall) = wall_against_any_cat(&field) {
            field.build(wall).unwrap();
            field.cat = Cat::Master.step(&field).unwrap_or(field.cat);
        }
        assert!(field.is_trapped());
    }
}
