//! Numbered levels, and the stars won on them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A game's levels, which it deals when its option `level` is set.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Campaign {
    pub levels: u16,
    /// A second series, numbered after the first and open from the start.
    pub extras: u16,
}

impl Campaign {
    pub fn last(self) -> u16 {
        self.levels + self.extras
    }
}

/// The most stars won on each level.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stars(BTreeMap<u16, u8>);

impl Stars {
    pub const MOST: u8 = 3;

    pub fn of(&self, level: u16) -> u8 {
        self.0.get(&level).copied().unwrap_or(0)
    }

    /// Says whether these are more than the level had.
    pub fn earn(&mut self, level: u16, stars: u8) -> bool {
        let better = stars > self.of(level);
        self.0.extend(better.then_some((level, stars)));
        better
    }

    pub fn take_in(&mut self, other: Self) {
        other.0.into_iter().for_each(|(level, stars)| _ = self.earn(level, stars.min(Self::MOST)));
    }

    /// Winning a level opens the next.
    pub fn is_open(&self, level: u16, campaign: Campaign) -> bool {
        let first = level == 1 || level == campaign.levels + 1;
        (1..=campaign.last()).contains(&level) && (first || self.of(level - 1) > 0)
    }

    pub fn levels(&self) -> usize {
        self.0.len()
    }

    pub fn total(&self) -> usize {
        self.0.values().map(|&stars| usize::from(stars)).sum()
    }
}
