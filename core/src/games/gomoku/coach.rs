//! Hints, and the review that finds the move that lost.

use std::time::Duration;

use super::{Engine, Gomoku, Stone, Weights};
use crate::base::Cell;
use crate::game::{Analysis, Budget, Coach, Hint, Rules};

const HINT_NODES: u64 = 400_000;
const HINT_TIME: Duration = Duration::from_millis(500);
/// The nodes for each position of a review.
const REVIEW_NODES: u64 = 60_000;

impl Coach for Gomoku {
    fn hint(&self, budget: &Budget) -> Hint<Cell> {
        let mut engine = Engine::new(self.rule(), Weights::learned(), HINT_NODES);
        let thought = engine.think(&self.board, self.to_move(), &budget.within(HINT_TIME));
        thought.map_or(Hint::Unknown, |thought| Hint::Play(thought.best))
    }

    /// Walks back through the loser's moves for as long as the winner can be shown to force five after them.
    fn analyse(&self, played: &[Cell], budget: &Budget) -> Analysis<Cell> {
        Analysis { line: played.to_vec(), marked: self.losing_move(played, budget) }
    }
}

impl Gomoku {
    /// The game after these moves, if they are legal.
    fn replayed(&self, moves: &[Cell]) -> Option<Self> {
        let mut game = self.clone();
        for &crossing in moves {
            game.play(crossing).ok()?;
        }
        Some(game)
    }

    /// The index of the loser's earliest move from which on the winner always had a forced win.
    fn losing_move(&self, played: &[Cell], budget: &Budget) -> Option<usize> {
        let winner = self.replayed(played)?.winner()?;
        let mut engine = Engine::new(self.rule(), Weights::learned(), REVIEW_NODES);
        let mut earliest = None;
        for index in (0..played.len().saturating_sub(1)).rev().step_by(2) {
            let game = self.replayed(&played[..=index])?;
            if forced_winner(game, &mut engine, budget) != Some(winner) {
                break;
            }
            earliest = Some(index);
        }
        earliest
    }
}

/// The side that the engine finds can force five.
fn forced_winner(mut game: Gomoku, engine: &mut Engine, budget: &Budget) -> Option<Stone> {
    loop {
        let side = game.to_move();
        let thought = engine.think(&game.board, game.to_move(), budget)?;
        if thought.nodes > 0 {
            if thought.is_won() {
                return Some(side);
            }
            return thought.is_lost().then_some(side.rival());
        }
        // The only move is given without a search, and so without a verdict.
        game.play(thought.best).ok()?;
    }
}
