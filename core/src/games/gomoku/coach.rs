//! Hints, and the review that finds the move that lost.

use std::time::Duration;

use super::{Engine, Gomoku, Stone, Weights};
use crate::base::Cell;
use crate::game::{Aids, Analysis, Budget, Coach, Hint, Rules};

impl Coach for Gomoku {
    const AIDS: Aids = Aids { hints: true, analysis: true, ..Aids::NONE };

    fn hint(&self, budget: &Budget) -> Hint<Cell> {
        let mut engine = Engine::new(self.rule(), Weights::learned(), 400_000);
        let thought = engine.think(&self.board, self.to_move(), &budget.within(Duration::from_millis(500)));
        thought.map_or(Hint::Unknown, |thought| Hint::Play(thought.best))
    }

    /// Walks back through the loser's moves for as long as the winner can be shown to force five after them.
    fn analyse(&self, played: &[Cell], budget: &Budget) -> Analysis<Cell> {
        let after = |moves: usize| {
            played[..moves].iter().try_fold(self.clone(), |mut game, &crossing| game.play(crossing).map(|_| game)).ok()
        };
        let mut engine = Engine::new(self.rule(), Weights::learned(), 60_000);
        let winner = after(played.len()).and_then(|end| end.winner());
        let mut is_lost =
            |index: &usize| after(index + 1).is_some_and(|game| forced_winner(game, &mut engine, budget) == winner);
        let losers = (0..played.len().saturating_sub(1)).rev().step_by(2).filter(|_| winner.is_some());
        Analysis { line: played.to_vec(), marked: losers.take_while(&mut is_lost).last() }
    }
}

/// The side that the engine finds can force five.
fn forced_winner(mut game: Gomoku, engine: &mut Engine, budget: &Budget) -> Option<Stone> {
    loop {
        let (side, thought) = (game.to_move(), engine.think(&game.board, game.to_move(), budget)?);
        if thought.nodes > 0 {
            return thought.is_won().then_some(side).or(thought.is_lost().then_some(side.rival()));
        }
        // The only move is given without a search, and so without a verdict.
        game.play(thought.best).ok()?;
    }
}
