//! Hints, from the solver.

use std::time::Duration;

use super::{Advice, ChatNoir};
use crate::base::Cell;
use crate::game::{Aids, Budget, Coach, Hint};

impl Coach for ChatNoir {
    const AIDS: Aids = Aids { hints: true, ..Aids::NONE };

    fn hint(&self, budget: &Budget) -> Hint<Cell> {
        match self.advise(&budget.within(Duration::from_millis(600))) {
            Advice::Wall(wall) => Hint::Play(wall),
            Advice::Unknown => Hint::Unknown,
            Advice::Lost => Hint::Lost,
        }
    }
}
