//! The transposition table.

use super::points::Point;
use super::search::WON;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Entry {
    pub score: i32,
    pub depth: i16,
    pub best: Point,
    pub bound: Bound,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    entry: Entry,
}

pub(super) struct Table(Vec<Slot>);

impl Table {
    /// Room for a search of so many nodes, in at most 8 MB.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![Slot::default(); nodes.clamp(1 << 8, 1 << 19).next_power_of_two() as usize])
    }

    /// Wins are kept as distances from the position, and given as distances from the root, `ply` moves above.
    pub fn get(&self, hash: u64, ply: i32) -> Option<Entry> {
        let Slot { check, entry } = self.0[self.index(hash)];
        (check == (hash >> 32) as u32 | 1).then(|| Entry { score: shifted(entry.score, -ply), ..entry })
    }

    pub fn put(&mut self, hash: u64, ply: i32, entry: Entry) {
        let (index, check) = (self.index(hash), (hash >> 32) as u32 | 1);
        let slot = &mut self.0[index];
        if slot.check != check
            || entry.depth >= slot.entry.depth
            || entry.bound == Bound::Exact
            || entry.score.abs() >= WON
        {
            let best = if entry.best == Point::NONE && slot.check == check { slot.entry.best } else { entry.best };
            *slot = Slot { check, entry: Entry { score: shifted(entry.score, ply), best, ..entry } };
        }
    }

    fn index(&self, hash: u64) -> usize {
        (hash >> 8) as usize & (self.0.len() - 1)
    }
}

fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= WON { score + score.signum() * plies } else { score }
}
