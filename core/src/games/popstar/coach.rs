//! Hints and the best known line, from the solver.

use std::time::Duration;

use super::{Move, PopStar, solve};
use crate::game::{Analysis, Budget, Coach, Hint, Rules};

const HINT_TIME: Duration = Duration::from_millis(250);
const REVIEW_TIME: Duration = Duration::from_millis(700);

impl Coach for PopStar {
    fn hint(&self, budget: &Budget) -> Hint<Move> {
        let line = solve(&self.board, &budget.within(HINT_TIME));
        line.taps.first().map_or(Hint::Unknown, |&tap| Hint::Play(Move::Tap(tap)))
    }

    /// The solver's line, unless the player's was better.
    fn analyse(&self, played: &[Move], budget: &Budget) -> Analysis<Move> {
        let found = solve(&self.board, &budget.within(REVIEW_TIME));
        let player_did_better = self.gain_of(played).is_some_and(|gain| gain > found.score.into());
        let line = if player_did_better { played.to_vec() } else { found.taps.into_iter().map(Move::Tap).collect() };
        Analysis { line, marked: None }
    }
}

impl PopStar {
    /// What these moves score from here, if they are legal.
    fn gain_of(&self, moves: &[Move]) -> Option<u64> {
        let mut game = self.clone();
        for &chosen in moves {
            game.play(chosen).ok()?;
        }
        Some(game.score - self.score)
    }
}
