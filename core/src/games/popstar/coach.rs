//! Hints and the best known line, from the solver.

use std::time::Duration;

use super::{Move, PopStar, solve};
use crate::game::{Aids, Coach, Hint, Study};
use crate::{Budget, Rules};

impl Coach for PopStar {
    const AIDS: Aids = Aids { hints: true, study: true, ..Aids::NONE };

    fn hint(&self, budget: &Budget) -> Hint<Move> {
        let line = solve(&self.board, &budget.within(Duration::from_millis(250)));
        line.taps.first().map_or(Hint::Unknown, |&tap| Hint::Play(Move::Tap(tap)))
    }

    /// The solver's line, unless the player's was better.
    fn study(&self, played: &[Move], budget: &Budget) -> Study<Move> {
        let (found, mut own) = (solve(&self.board, &budget.within(Duration::from_millis(700))), self.clone());
        let replayed = played.iter().all(|&tap| own.play(tap).is_ok());
        let beaten = replayed && own.score - self.score > found.score.into();
        Study {
            line: if beaten { played.to_vec() } else { found.taps.into_iter().map(Move::Tap).collect() },
            marked: None,
        }
    }
}
