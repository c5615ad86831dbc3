//! Looks ahead over swipes and drops, one drop deeper at a time, for as long as the budget allows.

use std::time::Duration;

use crate::base::Direction;
use crate::game::Budget;

const CHANCE_OF_FOUR: f64 = 0.1;
/// Ends the deepening where every line is soon lost, and so costs no time.
const DEEPEST: u8 = 12;
/// A depth may take this many times as long as all before it, and is begun only if it would still finish.
/// Crowded boards have few drops, so they are searched the deepest.
const GROWTH: u32 = 16;
/// Reading the clock costs about as much as judging a board.
const BOARDS_BETWEEN_CHECKS: u32 = 32;
const MOST_SLOTS: u128 = 1 << 18;

/// A board as the search needs it.
pub(super) trait Position: Copy {
    /// The worth of a board that no swipe changes; no other is worth less.
    fn lost(self) -> f64;

    /// The board after a swipe, or `None` if it would change nothing.
    fn slide(self, direction: Direction) -> Option<Self>;

    /// For each empty cell, the boards with a 2 and with a 4 dropped on it.
    fn drops(self) -> impl Iterator<Item = [Self; 2]>;

    /// How good a board that waits for its drop looks.
    fn worth(self) -> f64;

    /// Tells boards apart in the table.
    fn key(self) -> u64;
}

/// The best swipe by the deepest search that finished. Even a spent budget gets the one that looks best.
pub(super) fn best_swipe(position: impl Position, budget: &Budget) -> Option<Direction> {
    let swipes: Vec<_> = Direction::ALL.into_iter().filter_map(|way| Some((way, position.slide(way)?))).collect();
    if swipes.len() < 2 {
        return swipes.first().map(|&(direction, _)| direction);
    }
    let time = budget.left().unwrap_or(Duration::MAX);
    let mut search = Search::new(budget, time);
    let mut best = None;
    for depth in 0..=DEEPEST {
        let Some(swipe) = search.choose(&swipes, depth) else { break };
        best = Some(swipe);
        if budget.left().is_some_and(|left| left < time - time / GROWTH) {
            break;
        }
    }
    best
}

/// A board's worth as searched to some depth. Depth 0 marks an empty slot.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    depth: u8,
    worth: f64,
}

/// Each of its steps returns `None` once the budget is spent.
struct Search<'a> {
    budget: &'a Budget,
    /// Drops in another order often lead to the same board. The length is a power of two.
    table: Vec<Slot>,
    boards: u32,
}

impl<'a> Search<'a> {
    /// The table has a slot for each microsecond, so that a short search does not spend its time clearing memory.
    fn new(budget: &'a Budget, time: Duration) -> Self {
        let slots = time.as_micros().min(MOST_SLOTS).next_power_of_two();
        Self { budget, table: vec![Slot::default(); slots as usize], boards: 0 }
    }

    fn choose(&mut self, swipes: &[(Direction, impl Position)], depth: u8) -> Option<Direction> {
        let mut best = (None, f64::NEG_INFINITY);
        for &(direction, after) in swipes {
            let worth = self.before_drop(after, depth)?;
            if worth > best.1 {
                best = (Some(direction), worth);
            }
        }
        best.0
    }

    fn before_swipe(&mut self, position: impl Position, depth: u8) -> Option<f64> {
        let mut best = position.lost();
        for direction in Direction::ALL {
            if let Some(after) = position.slide(direction) {
                best = best.max(self.before_drop(after, depth)?);
            }
        }
        Some(best)
    }

    fn before_drop(&mut self, position: impl Position, depth: u8) -> Option<f64> {
        if depth == 0 {
            return Some(position.worth());
        }
        let key = position.key();
        let place = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (self.table.len() - 1);
        let slot = self.table[place];
        if slot.key == key && slot.depth >= depth {
            return Some(slot.worth);
        }
        if self.boards.is_multiple_of(BOARDS_BETWEEN_CHECKS) && self.budget.is_spent() {
            return None;
        }
        self.boards = self.boards.wrapping_add(1);

        let (mut sum, mut cells) = (0.0, 0.0);
        for [two, four] in position.drops() {
            // A 4 is rare, so its lines are cut off one drop sooner.
            sum += (1.0 - CHANCE_OF_FOUR) * self.before_swipe(two, depth - 1)?;
            sum += CHANCE_OF_FOUR * self.before_swipe(four, depth.saturating_sub(2))?;
            cells += 1.0;
        }
        // A swipe always leaves an empty cell.
        let worth = sum / cells;
        self.table[place] = Slot { key, depth, worth };
        Some(worth)
    }
}
