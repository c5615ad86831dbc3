//! Makes the graded levels.

use std::iter::repeat_with;

use super::player::wins;
use crate::base::{Chance, Seed};
use crate::game::{Budget, Side};
use crate::games::chat_noir::campaign::LEVELS;
use crate::games::chat_noir::puzzle::Puzzle;
use crate::games::chat_noir::solver::{Beam, Outcome};
use crate::games::chat_noir::{Cat, deal};

/// The games that grade a board.
const GAMES: u32 = 100;
/// The reference player's wins on the first level and on the last.
const EASIEST: u32 = 98;
const HARDEST: u32 = 2;
/// The boards graded for each cat, to choose its levels from.
const POOL: usize = 100;
const QUICK: Beam = Beam { width: 32, slack: Some(2) };
/// The beam that sets a level's par. It is wider than a deal can wait for.
const THOROUGH: Beam = Beam { width: 96, slack: Some(2) };

/// The lines of `levels.jsonl`. The reference player's wins fall from level to level, and each cat has a third.
///
/// # Errors
/// If a level cannot be written as JSON.
pub fn levels(seed: Seed) -> serde_json::Result<Vec<String>> {
    let mut chance = Chance::new(seed);
    let mut levels = Vec::new();
    let last = u32::from(LEVELS) - 1;
    let mut targets = (0..=last).map(|level| EASIEST - (EASIEST - HARDEST) * level / last);
    for cat in Cat::ALL {
        let mut pool: Vec<_> = repeat_with(|| graded(cat, &mut chance)).flatten().take(POOL).collect();
        for target in targets.by_ref().take(usize::from(LEVELS) / Cat::ALL.len()) {
            pool.sort_by_key(|(wins, _)| wins.abs_diff(target));
            levels.push(pool.remove(0));
        }
    }
    levels.sort_by_key(|(wins, puzzle)| (GAMES - wins, puzzle.cat as u8));
    levels.into_iter().map(|(_, puzzle)| serde_json::to_string(&shortened(puzzle))).collect()
}

/// A random puzzle and the reference player's wins on it, if the board is fit to play.
fn graded(cat: Cat, chance: &mut Chance) -> Option<(u32, Puzzle)> {
    let size = Side(chance.pick(&[9, 11])?);
    let walls = 8 + chance.below(12) as u32;
    let puzzle = deal::pose(deal::scatter(size, walls, chance), cat, QUICK, &Budget::default())?;
    let won = wins(&puzzle.board, cat, GAMES, Seed(chance.draw()));
    Some((won, puzzle))
}

/// The puzzle with the shorter of its own line and a wider beam's.
fn shortened(puzzle: Puzzle) -> Puzzle {
    match THOROUGH.solve(&puzzle.board, puzzle.cat, &Budget::default()) {
        Outcome::Won(line) if line.len() < puzzle.line.len() => Puzzle { line, ..puzzle },
        _ => puzzle,
    }
}
