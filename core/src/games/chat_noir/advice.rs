//! Hints: the next wall of a winning line.

use super::solver::{Beam, Outcome};
use super::{ChatNoir, campaign};
use crate::base::Cell;
use crate::game::Budget;

/// The beams of a hint, which are tried in turn. The early ones find most wins, and the late ones prove losses.
const BEAMS: [Beam; 5] = [
    Beam { width: 32, slack: Some(2) },
    Beam { width: 128, slack: None },
    Beam { width: 1024, slack: Some(2) },
    Beam { width: 2048, slack: None },
    Beam { width: 16_384, slack: None },
];

/// What is known about a position, against the cat in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    /// The next wall of a line that wins.
    Wall(Cell),
    /// No win was found, and none was ruled out.
    Unknown,
    /// Whatever the player does, the cat gets out.
    Lost,
}

impl ChatNoir {
    /// Looks for a win until it knows, gives up, or the budget is spent; without a deadline that can take minutes.
    ///
    /// A position on the known line or within a shipped proof needs no budget. A game that is already won has no next
    /// wall, and gives [`Advice::Unknown`].
    pub fn advise(&self, budget: &Budget) -> Advice {
        if self.field.is_escaped() {
            return Advice::Lost;
        }
        if self.field.is_trapped() {
            return Advice::Unknown;
        }
        if let Some(wall) = self.known_wall() {
            return Advice::Wall(wall);
        }
        let decided = BEAMS.iter().find_map(|beam| match beam.solve(&self.field, self.cat, budget) {
            Outcome::Won(line) => line.first().copied().map(Advice::Wall),
            Outcome::Lost => Some(Advice::Lost),
            Outcome::Unknown => None,
        });
        decided.unwrap_or(Advice::Unknown)
    }

    /// The next wall of the known line or of a shipped proof, if either covers the position.
    pub(super) fn known_wall(&self) -> Option<Cell> {
        let on_line = self.puzzle.as_ref()?.wall_at(&self.field);
        if on_line.is_none() && self.is_proved() { campaign::proved_wall(&self.field) } else { on_line }
    }
}
