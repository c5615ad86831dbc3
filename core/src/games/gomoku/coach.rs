//! Hints, from the engine.

use std::time::Duration;

use super::{Engine, Gomoku, Weights};
use crate::base::Cell;
use crate::game::{Budget, Coach, Hint};

const HINT_NODES: u64 = 400_000;
const HINT_TIME: Duration = Duration::from_millis(500);

impl Coach for Gomoku {
    fn hint(&self, budget: &Budget) -> Hint<Cell> {
        let mut engine = Engine::new(self.rule(), Weights::learned(), HINT_NODES);
        let thought = engine.think(&self.board, self.to_move(), &budget.within(HINT_TIME));
        thought.map_or(Hint::Unknown, |thought| Hint::Play(thought.best))
    }
}
