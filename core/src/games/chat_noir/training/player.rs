//! The reference player: of middling skill, it looks one wall ahead and does not know which cat it faces.

use crate::base::{Cell, Chance, Seed};
use crate::games::chat_noir::solver::playable;
use crate::games::chat_noir::{Cat, Field, Size, deal};

/// The danger of a cat next to two edge cells, which no wall stops.
const LOST: usize = 100_000;

/// How many of so many games the player wins from this board.
pub fn wins(board: &Field, cat: Cat, games: u32, seed: Seed) -> u32 {
    let mut chance = Chance::new(seed);
    let mut won = 0;
    for _ in 0..games {
        won += u32::from(traps(*board, cat, &mut chance));
    }
    won
}

/// How many of so many random boards the player wins, winnable or not. A seed gives every cat the same boards.
pub fn wins_on_random_boards(size: Size, walls: u32, cat: Cat, boards: u32, seed: Seed) -> u32 {
    let mut chance = Chance::new(seed);
    let mut won = 0;
    for _ in 0..boards {
        let board = deal::scatter(size, walls, &mut chance);
        won += wins(&board, cat, 1, Seed(chance.draw()));
    }
    won
}

/// Plays one game, and tells whether the player won.
fn traps(mut field: Field, cat: Cat, chance: &mut Chance) -> bool {
    while !field.is_escaped() {
        if let Some(wall) = choose(&field, chance) {
            field = field.with_wall(wall);
        }
        let Some(step) = cat.step(&field) else { return true };
        field.cat = step;
    }
    false
}

/// The wall that looks safest after the cat's worst step along a shortest way, each misjudged by up to a tenth.
fn choose(field: &Field, chance: &mut Chance) -> Option<Cell> {
    (playable(field) & field.corridor(1)).iter().min_by_key(|&wall| {
        let walled = field.with_wall(wall);
        let danger = |step| {
            let stepped = walled.with_cat(step);
            if stepped.exits().len() > 1 { LOST } else { stepped.danger() as usize }
        };
        let worst = walled.nearer_steps().iter().map(danger).max().unwrap_or(0);
        let misjudged_percent = 90 + chance.below(21);
        worst * misjudged_percent
    })
}
