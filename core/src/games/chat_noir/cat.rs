//! The cats. A step depends on the board alone, and saves replay it, so no cat may ever change its ways.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Field;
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
        let steps = field.steps();
        let nearer = field.rings().find(|ring| ring.meets(steps)).filter(|_| !field.is_escaped())? & steps;
        match self {
            // The solver's proofs of loss rest on this: no cat passes an edge cell by.
            _ if nearer.meets(field.edge()) => nearer.iter().next(),
            Self::Classic => nearer.iter().next(),
            Self::Clever => nearer.iter().min_by_key(|&step| narrowness(&field.with_cat(step))),
            Self::Master => look_ahead(field),
        }
    }
}

/// Less for a cat with more ways out: forks on the way count first, then the edge cells that its shortest ways end on,
/// then the cells that they cover.
fn narrowness(field: &Field) -> impl Ord + use<> {
    let corridor = field.corridor(0);
    (field.effort(), Reverse((corridor & field.edge()).len()), Reverse(corridor.len()))
}

/// The step that leaves the least effort after the most hindering wall.
fn look_ahead(field: &Field) -> Option<Cell> {
    let mut steps: Vec<_> = field.steps().iter().map(|step| (field.with_cat(step).route(), step)).collect();
    steps.sort_by_key(|(route, _)| (route.effort, Reverse(route.cells.len())));
    let (mut best, mut least) = (None, None);
    for (route, step) in steps {
        let stepped = field.with_cat(step);
        let replies = route.cells.iter().map(|wall| stepped.with_wall(wall).effort_on_turn());
        let worst = replies
            .chain([stepped.effort_on_turn()])
            .try_fold(0, |worst, effort| least.is_none_or(|least| effort < least).then_some(effort.max(worst)));
        if worst.is_some() {
            (best, least) = (Some(step), worst);
        }
    }
    best
}
