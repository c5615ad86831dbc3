//! The transposition table.

use super::points::Point;
use super::search::WON;

/// How a stored score bounds the true value: a fail low gives an upper bound, and a fail high a lower one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

/// What a search of one position found.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct TableEntry {
    pub score: i32,
    pub depth: i16,
    pub best: Point,
    pub bound: Bound,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// See [`check_of`].
    check: u32,
    entry: TableEntry,
}

/// A hash table of search results, with one slot for each index.
pub(super) struct TranspositionTable(Vec<Slot>);

impl TranspositionTable {
    /// Room for a search of so many nodes, in at most 8 MB.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![Slot::default(); nodes.clamp(1 << 8, 1 << 19).next_power_of_two() as usize])
    }

    /// The position's entry. Wins are stored as distances from the position, and given as distances from the root.
    pub fn get(&self, hash: u64, ply: i32) -> Option<TableEntry> {
        let Slot { check, entry } = self.0[self.index(hash)];
        (check == check_of(hash)).then(|| TableEntry { score: shifted(entry.score, -ply), ..entry })
    }

    /// Stores an entry, unless it is a mere bound and the slot holds a deeper search of the same position.
    pub fn put(&mut self, hash: u64, ply: i32, entry: TableEntry) {
        let index = self.index(hash);
        let check = check_of(hash);
        let slot = &mut self.0[index];
        if slot.check != check
            || entry.depth >= slot.entry.depth
            || entry.bound == Bound::Exact
            || entry.score.abs() >= WON
        {
            let best = if entry.best == Point::NONE && slot.check == check { slot.entry.best } else { entry.best };
            *slot = Slot { check, entry: TableEntry { score: shifted(entry.score, ply), best, ..entry } };
        }
    }

    fn index(&self, hash: u64) -> usize {
        (hash >> 8) as usize & (self.0.len() - 1)
    }
}

/// A win or a loss brought so many plies nearer. Any other score stays as it is.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= WON { score + score.signum() * plies } else { score }
}

/// The part of a hash that tells apart the positions of one slot. It is never 0, which marks an empty slot.
fn check_of(hash: u64) -> u32 {
    (hash >> 32) as u32 | 1
}
