//! The bot's six levels.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Engine, Gomoku, Weights};
use crate::base::{Cell, Chance};
use crate::game::{Budget, Rules};

/// How well the bot plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Plays natural moves, but often overlooks one of the other side's stones.
    Beginner,
    /// Plays on instinct, and sees every three and four.
    #[default]
    Casual,
    /// Looks a few moves ahead.
    Keen,
    /// Finds short combinations.
    Strong,
    /// Finds long ones.
    Expert,
    /// The whole engine.
    Master,
}

impl Level {
    /// The weakest first.
    pub const ALL: [Self; 6] = [Self::Beginner, Self::Casual, Self::Keen, Self::Strong, Self::Expert, Self::Master];

    /// The longest that any level thinks.
    const PATIENCE: Duration = Duration::from_millis(750);

    /// The move for the side to move; `None` if there is none.
    pub fn choose(self, game: &Gomoku, whim: &mut Chance, budget: &Budget) -> Option<Cell> {
        let budget = budget.within(budget.left().map_or(Self::PATIENCE, |left| left.min(Self::PATIENCE)));
        let nodes = [0, 0, 80, 700, 6000, u64::MAX][self as usize];
        let (mut engine, side) = (Engine::new(game.rule(), Weights::learned(), nodes), game.to_move());
        match self {
            Self::Beginner => {
                // People overlook stones, most of all those that were played a while ago, and never their own.
                let mut seen = game.board.clone();
                let theirs = game.played().iter().rev().step_by(2).skip(1);
                theirs.filter(|_| whim.below(4) == 0).for_each(|&stone| seen.put(stone, None));
                let mut instincts = engine.instincts(&seen, side);
                instincts.retain(|&(crossing, _)| game.check(crossing).is_ok());
                sample(&instincts, 1.1, whim).or_else(|| Self::Casual.choose(game, whim, &budget))
            }
            Self::Casual => sample(&engine.instincts(&game.board, side), 0.9, whim),
            _ if game.played().len() < 3 => sample(&engine.instincts(&game.board, side), 0.6, whim),
            _ => engine.think(&game.board, side, &budget).map(|thought| thought.best),
        }
    }
}

/// Draws by the log-odds; the `looser`, the less the favourite stands out.
fn sample(instincts: &[(Cell, f32)], looser: f32, whim: &mut Chance) -> Option<Cell> {
    let mut gumbel = || -(-((1 + whim.below(9999)) as f32 / 10_000.0).ln()).ln();
    let drawn = instincts.iter().take(12).map(|&(crossing, odds)| (crossing, odds / looser + gumbel()));
    drawn.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(crossing, _)| crossing)
}
