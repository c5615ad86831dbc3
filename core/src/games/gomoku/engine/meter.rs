//! The limits of a search.

use crate::game::Budget;

const NODES_BETWEEN_CLOCK_CHECKS: u64 = 128;

/// Counts a search's nodes, and stops it at their limit or once its budget is spent.
pub(super) struct Meter {
    pub nodes: u64,
    limit: u64,
    budget: Budget,
    spent: bool,
}

impl Meter {
    pub fn new(limit: u64, budget: Budget) -> Self {
        Self { nodes: 0, limit, budget, spent: false }
    }

    /// Counts a node, and says whether the search must stop.
    pub fn visit_or_stop(&mut self) -> bool {
        self.nodes += 1;
        self.spent |= self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_CHECKS) && self.budget.is_spent();
        self.is_stopped()
    }

    pub fn is_stopped(&self) -> bool {
        self.spent || self.nodes > self.limit
    }
}
