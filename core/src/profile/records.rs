//! What is remembered of finished games: the top ten, the latest results and the furthest level.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Choices, Days, Ranking, Standing, Stars, Verdict};
use crate::session::Help;

/// One game's records, by board size; a game of one size keeps them under 0.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    pub tables: BTreeMap<u8, Table>,
    pub days: Days,
    pub stars: Stars,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// The best first.
    pub top: Vec<Entry>,
    /// The latest last.
    pub recent: Vec<Entry>,
    /// The runs, and not just their number, so that two phones' records merge without counting a game twice.
    pub played: BTreeSet<u32>,
    pub won: BTreeSet<u32>,
    /// The furthest level or largest tile of any game, finished or not.
    pub reached: Option<u64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub run: u32,
    pub date: Date,
    pub standing: Standing,
    pub help: Help,
    pub options: Choices,
}

impl Records {
    /// How many games have been played to a result.
    pub fn results(&self) -> usize {
        self.tables.values().map(|table| table.played.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.tables.values().all(|table| *table == Table::default())
            && self.days.0.is_empty()
            && self.stars.total() == 0
    }

    /// Adds another phone's records. Adding them again changes nothing.
    pub fn take_in(&mut self, other: Self, ranking: Ranking) {
        for (size, table) in other.tables {
            self.tables.entry(size).or_default().take_in(table, ranking);
        }
        self.days.0.extend(other.days.0);
        self.stars.take_in(other.stars);
    }
}

impl Entry {
    pub fn is_won(&self) -> bool {
        self.standing.verdict == Some(Verdict::Won)
    }
}

impl Table {
    const TOP: usize = 10;
    pub const RECENT: usize = 20;

    /// A run that ends again after an undo counts once: with its last result, and its best in the top ten.
    pub fn enter(&mut self, entry: Entry, ranking: Ranking) {
        self.played.insert(entry.run);
        if entry.is_won() {
            self.won.insert(entry.run)
        } else {
            self.won.remove(&entry.run)
        };
        self.recent.retain(|earlier| earlier.run != entry.run);
        self.recent.push(entry.clone());
        if ranking == Ranking::MostPoints || entry.is_won() {
            self.top.push(entry);
        }
        self.trim(ranking);
    }

    fn take_in(&mut self, mut other: Self, ranking: Ranking) {
        other.recent.retain(|entry| !self.played.contains(&entry.run) && other.played.contains(&entry.run));
        self.recent.append(&mut other.recent);
        self.recent.sort_by_key(|entry| entry.date);
        self.top.append(&mut other.top);
        self.won.extend(other.won.intersection(&other.played));
        self.played.append(&mut other.played);
        self.reached = self.reached.max(other.reached);
        self.trim(ranking);
    }

    fn trim(&mut self, ranking: Ranking) {
        self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT));
        match ranking {
            Ranking::MostPoints => self.top.sort_by_key(|entry| Reverse(entry.standing.score)),
            Ranking::QuickestWin => self.top.sort_by_key(|entry| entry.standing.score),
        }
        let mut seen = BTreeSet::new();
        self.top.retain(|entry| seen.insert(entry.run));
        self.top.truncate(Self::TOP);
    }

    /// The place in the top ten, from 1, that the run holds with this very standing.
    pub fn place(&self, run: u32, standing: Standing) -> Option<usize> {
        self.top.iter().position(|entry| entry.run == run && entry.standing == standing).map(|index| index + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(run: u32, verdict: Verdict, score: u64) -> Entry {
        let standing = Standing { verdict: Some(verdict), score, reached: None };
        Entry { run, date: Date::ZERO, standing, help: Help::default(), options: Choices::default() }
    }

    fn scores(table: &Table) -> Vec<u64> {
        table.top.iter().map(|entry| entry.standing.score).collect()
    }

    #[test]
    fn the_ten_best_are_kept_in_order() {
        let mut table = Table::default();
        (1..=25).for_each(|run| table.enter(entry(run, Verdict::Ended, (run * 7 % 26).into()), Ranking::MostPoints));
        assert_eq!(scores(&table), [25, 24, 23, 22, 21, 20, 19, 18, 17, 16]);
        assert_eq!((table.played.len(), table.recent.len()), (25, 20));
    }

    #[test]
    fn only_wins_rank_where_the_quickest_is_best() {
        let mut table = Table::default();
        for (run, verdict, score) in [(1, Verdict::Won, 12), (2, Verdict::Lost, 5), (3, Verdict::Won, 9)] {
            table.enter(entry(run, verdict, score), Ranking::QuickestWin);
        }
        assert_eq!(scores(&table), [9, 12]);
        assert_eq!((table.played.len(), table.won.len()), (3, 2));
    }

    #[test]
    fn a_run_that_ends_twice_counts_once() {
        let mut table = Table::default();
        table.enter(entry(1, Verdict::Won, 900), Ranking::MostPoints);
        table.enter(entry(1, Verdict::Ended, 700), Ranking::MostPoints);
        assert_eq!(scores(&table), [900]);
        assert_eq!((table.played.len(), table.won.len()), (1, 0));
    }
}
