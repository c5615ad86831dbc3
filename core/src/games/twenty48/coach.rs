//! Hints, which can also play on by themselves.

use std::time::Duration;

use super::{Move, Twenty48, hint};
use crate::game::{Aids, Budget, Coach, Hint};

impl Coach for Twenty48 {
    const AIDS: Aids = Aids { hints: true, watch: true, ..Aids::NONE };

    /// Short, because watching asks at every move and should not warm the phone.
    fn hint(&self, budget: &Budget) -> Hint<Move> {
        hint(&self.board, &budget.within(Duration::from_millis(20)))
            .map_or(Hint::Unknown, |way| Hint::Play(Move::Swipe(way)))
    }
}
