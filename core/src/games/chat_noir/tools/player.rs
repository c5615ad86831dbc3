//! The yardstick: a player of middling skill, who looks one wall ahead and does not know which cat it faces.

use crate::base::{Cell, Chance, Seed};
use crate::games::chat_noir::solver::playable;
use crate::games::chat_noir::{Cat, Field, Size, deal};

/// How many of so many games the player wins from this board.
pub fn wins(board: &Field, cat: Cat, games: u32, seed: Seed) -> u32 {
    let mut chance = Chance::new(seed);
    (0..games).map(|_| u32::from(traps(*board, cat, &mut chance))).sum()
}

/// How many of so many random boards the player wins, winnable or not. A seed gives every cat the same boards.
pub fn wins_on_random_boards(size: Size, walls: u32, cat: Cat, boards: u32, seed: Seed) -> u32 {
    let mut chance = Chance::new(seed);
    (0..boards).map(|_| wins(&deal::scatter(size, walls, &mut chance), cat, 1, Seed(chance.draw()))).sum()
}

fn traps(mut field: Field, cat: Cat, chance: &mut Chance) -> bool {
    while !field.is_escaped() {
        field = choose(&field, chance).map_or(field, |wall| field.with_wall(wall));
        let Some(step) = cat.step(&field) else { return true };
        field.cat = step;
    }
    false
}

/// The wall that looks safest after the cat's worst step along a shortest way, each misjudged by up to a tenth.
fn choose(field: &Field, chance: &mut Chance) -> Option<Cell> {
    (playable(field) & field.corridor(1)).iter().min_by_key(|&wall| {
        let walled = field.with_wall(wall);
        let nearer = walled.rings().find(|ring| ring.meets(walled.steps())).unwrap_or_default() & walled.steps();
        let danger = |step| match walled.with_cat(step) {
            stepped if stepped.exits().len() > 1 => 100_000,
            stepped => stepped.danger() as usize,
        };
        nearer.iter().map(danger).max().unwrap_or(0) * (90 + chance.below(21))
    })
}
