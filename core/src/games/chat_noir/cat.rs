//! The cats. A step depends on the board alone, and saves replay it, so no cat may ever change its ways.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Field;
use super::cells::Cells;
use crate::base::Cell;

/// How the cat chooses its step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cat {
    /// Takes the first step of a shortest way out.
    #[default]
    Classic,
    /// Takes the shortest way that leads to the most ways out.
    Clever,
    /// Takes the step that stands up best to the player's best reply, even if it is the longer way.
    Master,
}

impl Cat {
    /// Every cat, the easiest first.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Clever, Self::Master];

    /// Where the cat goes; `None` if it is trapped or already out.
    pub fn step(self, field: &Field) -> Option<Cell> {
        let nearer = field.nearer_steps();
        if field.is_escaped() || nearer.is_empty() {
            return None;
        }
        // No cat passes an edge cell by. The solver's proofs of loss rest on that.
        if nearer.meets(field.edge()) {
            return nearer.iter().next();
        }
        match self {
            Self::Classic => nearer.iter().next(),
            Self::Clever => nearer.iter().min_by_key(|&step| narrowness(&field.with_cat(step))),
            Self::Master => look_ahead(field),
        }
    }
}

/// The clever cat's sort key, which is less with more ways out. Forks on the way count first, then the edge cells that
/// the shortest ways end on, then the cells that they cover.
fn narrowness(field: &Field) -> impl Ord + use<> {
    let corridor = field.corridor(0);
    (field.effort(), Reverse((corridor & field.edge()).len()), Reverse(corridor.len()))
}

/// Two-ply minimax: the step that leaves the least effort after the most hindering wall.
fn look_ahead(field: &Field) -> Option<Cell> {
    let mut steps: Vec<_> = field.steps().iter().map(|step| (field.with_cat(step).route(), step)).collect();
    steps.sort_by_key(|(route, _)| (route.effort, Reverse(route.cells.len())));
    let mut best = None;
    let mut least_effort = None;
    for (route, step) in steps {
        if let Some(effort) = worst_effort(&field.with_cat(step), route.cells, least_effort) {
            best = Some(step);
            least_effort = Some(effort);
        }
    }
    best
}

/// The most effort that one of the walls, or none, leaves the cat; `None` as soon as that reaches the `cutoff`.
fn worst_effort(field: &Field, walls: Cells, cutoff: Option<u32>) -> Option<u32> {
    let after_walls = walls.iter().map(|wall| field.with_wall(wall).effort_on_turn());
    let mut worst = 0;
    for effort in after_walls.chain([field.effort_on_turn()]) {
        if cutoff.is_some_and(|cutoff| effort >= cutoff) {
            return None;
        }
        worst = worst.max(effort);
    }
    Some(worst)
}
