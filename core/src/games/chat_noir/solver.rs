//! A beam search for walls that trap a known cat. A beam that never had to drop anything is an exhaustive search.

use super::cells::Cells;
use super::{Cat, Field};
use crate::base::Cell;
use crate::game::Budget;

/// The most walls in a line.
const MAX_WALLS: usize = 30;

/// What a search came to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Outcome {
    /// These walls trap the cat.
    Won(Vec<Cell>),
    /// Every line was tried, and the cat gets out in all of them.
    Lost,
    /// The beam or the budget ran out first.
    Unknown,
}

/// How much a search looks at. It bounds the nodes, so that a search ends the same way on every machine.
#[derive(Debug, Clone, Copy)]
pub(super) struct Beam {
    /// The positions kept after each wall.
    pub width: usize,
    /// Walls are tried in the [corridor](Field::corridor) with this slack, or everywhere.
    pub slack: Option<usize>,
}

/// A position with the player to move, and the walls that led to it.
#[derive(Clone, Copy)]
struct Node {
    field: Field,
    danger: u32,
    line: [Cell; MAX_WALLS],
}

impl Beam {
    /// Searches a game that is not over, with the player to move.
    pub fn solve(self, field: &Field, cat: Cat, budget: &Budget) -> Outcome {
        self.solve_limited(field, cat, usize::MAX, budget)
    }

    /// [`solve`](Self::solve), which also gives up once it has tried about `most_walls` walls.
    pub fn solve_limited(self, field: &Field, cat: Cat, most_walls: usize, budget: &Budget) -> Outcome {
        let mut walls_tried = 0;
        let mut nodes = vec![Node { field: *field, danger: 0, line: [field.cat; MAX_WALLS] }];
        let mut is_exhaustive = true;
        for built in 0..MAX_WALLS {
            for Node { field, mut line, .. } in std::mem::take(&mut nodes) {
                if walls_tried > most_walls || budget.is_spent() {
                    return Outcome::Unknown;
                }
                let playable = playable(&field);
                let tried = self.slack.map_or(playable, |slack| playable & field.corridor(slack));
                is_exhaustive &= tried == playable;
                walls_tried += tried.len() as usize;
                for wall in tried.iter() {
                    line[built] = wall;
                    let walled = field.with_wall(wall);
                    let Some(step) = cat.step(&walled) else { return Outcome::Won(line[..=built].to_vec()) };
                    let field = walled.with_cat(step);
                    if !field.is_escaped() && field.exits().len() < 2 {
                        nodes.push(Node { field, danger: field.danger(), line });
                    }
                }
                if nodes.len() > 2 * self.width {
                    is_exhaustive &= self.prune(&mut nodes);
                }
            }
            is_exhaustive &= self.prune(&mut nodes);
        }
        if is_exhaustive && nodes.is_empty() { Outcome::Lost } else { Outcome::Unknown }
    }

    /// Keeps the safest positions, each once, and tells whether that was all of them.
    fn prune(self, nodes: &mut Vec<Node>) -> bool {
        nodes.sort_by_key(|node| (node.danger, node.field.open, node.field.cat));
        nodes.dedup_by_key(|node| node.field);
        let is_all = nodes.len() <= self.width;
        nodes.truncate(self.width);
        is_all
    }
}

/// The walls that do not lose at once: an edge cell next to the cat must be walled.
pub(super) fn playable(field: &Field) -> Cells {
    if field.exits().is_empty() { field.free() } else { field.exits() }
}
