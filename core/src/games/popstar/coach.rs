//! Hints, from the solver.

use std::time::Duration;

use super::{Move, PopStar, solve};
use crate::game::{Budget, Coach, Hint};

const HINT_TIME: Duration = Duration::from_millis(250);

impl Coach for PopStar {
    fn hint(&self, budget: &Budget) -> Hint<Move> {
        let line = solve(&self.board, &budget.within(HINT_TIME));
        line.taps.first().map_or(Hint::Unknown, |&tap| Hint::Play(Move::Tap(tap)))
    }
}
