//! Hints, from the solver.

use std::time::Duration;

use super::{Advice, ChatNoir};
use crate::base::Cell;
use crate::game::{Budget, Coach, Hint};

const HINT_TIME: Duration = Duration::from_millis(600);

impl Coach for ChatNoir {
    fn hint(&self, budget: &Budget) -> Hint<Cell> {
        match self.advise(&budget.within(HINT_TIME)) {
            Advice::Wall(wall) => Hint::Play(wall),
            Advice::Unknown => Hint::Unknown,
            Advice::Lost => Hint::Lost,
        }
    }
}
