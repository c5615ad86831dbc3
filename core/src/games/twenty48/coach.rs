//! Hints, which can also play on by themselves.

use std::time::Duration;

use super::{Move, Twenty48, hint};
use crate::game::{Budget, Coach, Hint};

/// The time for a hint. It is short, because watching asks at every move and should not warm the phone.
const HINT_TIME: Duration = Duration::from_millis(20);

impl Coach for Twenty48 {
    fn hint(&self, budget: &Budget) -> Hint<Move> {
        let swipe = hint(&self.board, &budget.within(HINT_TIME));
        swipe.map_or(Hint::Unknown, |direction| Hint::Play(Move::Swipe(direction)))
    }
}
