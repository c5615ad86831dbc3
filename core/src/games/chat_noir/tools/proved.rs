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
use crate::games::chat_noir::solver::{Beam, playable};
use crate::games::chat_noir::{Cat, Field, campaign, deal};

/// No proved board falls to fewer walls.
const FEWEST_WALLS: u8 = 6;
/// The most walls that a proof may take.
const LONGEST: u8 = 10;
/// Keeps the shipped file small.
const MOST_LEMMAS: usize = 270;
const NODES: u32 = 1200;
const HINT_NODES: u32 = 50_000;
const GLANCE: Beam = Beam { width: 4, slack: Some(2) };
const BEAM: Beam = Beam { width: 64, slack: Some(2) };

/// The lines of `proved.jsonl`, in the order of the yardstick's wins.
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
    campaign::proved_wall(field).or_else(|| prove(field, LONGEST, HINT_NODES)?.wall_at(field, field))
}

fn attempt(chance: &mut Chance) -> Option<Proved> {
    let board = deal::scatter(Side(9), 17 + chance.below(8) as u32, chance);
    board.ways().nth(usize::from(FEWEST_WALLS) - 1)?;
    // A glance at the master cat costs far less than a failed proof.
    deal::pose(board, Cat::Master, GLANCE, &Budget::default()).filter(|puzzle| puzzle.line.len() < LONGEST.into())?;
    let first = prove(&board, LONGEST, NODES).filter(|proof| proof.0.len() <= 2 * MOST_LEMMAS)?;
    let shorter = (FEWEST_WALLS..LONGEST).rev().map_while(|walls| prove(&board, walls, NODES));
    let proof =
        shorter.chain([first]).min_by_key(|proof| proof.0.len()).filter(|proof| proof.0.len() <= MOST_LEMMAS)?;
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
        2 => (field.steps() - field.edge()).iter().fold(field.free(), |left, step| {
            if left.is_empty() { left } else { left & (Cells::of(step) | closing(&field.with_cat(step))) }
        }),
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
        let (mut chance, mut verdicts) = (Chance::new(Seed(3)), HashSet::new());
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
            assert!(!falls_within(&board, FEWEST_WALLS - 1, &mut HashSet::new()), "level {level}");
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
