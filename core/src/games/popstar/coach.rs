//! Hints and the best known line, from the solver.

use std::time::Duration;

use super::{Move, PopStar, solve};
use crate::game::{Aids, Analysis, Budget, Coach, Hint, Rules};

impl Coach for PopStar {
    const AIDS: Aids = Aids { hints: true, analysis: true, ..Aids::NONE };

    fn hint(&self, budget: &Budget) -> Hint<Move> {
        let line = solve(&self.board, &budget.within(Duration::from_millis(250)));
        line.taps.first().map_or(Hint::Unknown, |&tap| Hint::Play(Move::Tap(tap)))
    }

    /// The solver's line, unless the player's was better.
    fn analyse(&self, played: &[Move], budget: &Budget) -> Analysis<Move> {
        let (found, mut own) = (solve(&self.board, &budget.within(Duration::from_millis(700))), self.clone());
        let replayed = played.iter().all(|&tap| own.play(tap).is_ok());
        let beaten = replayed && own.score - self.score > found.score.into();
        Analysis {
            line: if beaten { played.to_vec() } else { found.taps.into_iter().map(Move::Tap).collect() },
            marked: None,
        }
    }
}
