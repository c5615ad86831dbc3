//! Hints, from the engine.

use std::time::Duration;

use super::{Engine, Gomoku, Network};
use crate::base::Cell;
use crate::game::{Budget, Coach, Hint};

const HINT_NODES: u64 = 400_000;
const HINT_TIME: Duration = Duration::from_millis(500);
/// The part of that time in which only threats are searched, since a forced win is the best hint that there is.
const THREAT_TIME: Duration = Duration::from_millis(250);

impl Coach for Gomoku {
    fn hint(&self, budget: &Budget) -> Hint<Cell> {
        let budget = budget.within(HINT_TIME);
        let mut engine = Engine::with_network(self.rule(), Network::learned(), HINT_NODES);
        let threats = engine.search_threats(&self.board, self.to_move(), u8::MAX, &budget.within(THREAT_TIME));
        let best = threats.first_move().or_else(|| Some(engine.think(&self.board, self.to_move(), &budget)?.best));
        best.map_or(Hint::Unknown, Hint::Play)
    }
}
