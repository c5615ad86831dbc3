//! What the player has chosen, and where they were.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::Name;
use crate::catalog::{GameId, Slot};
use crate::game::Choices;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// Everything is on until it is switched off.
    pub off: BTreeSet<Switch>,
    pub options: BTreeMap<GameId, Choices>,
    /// The board that each game's card opens.
    pub latest: BTreeMap<GameId, Slot>,
    /// The games that have explained themselves.
    pub introduced: BTreeSet<GameId>,
    /// The board that the app was left on.
    pub open: Option<Slot>,
    /// What the player is called in rooms.
    pub name: Name,
    /// The address of a server for rooms, as it was typed.
    pub server: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Switch {
    Sound,
    Haptics,
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        !self.off.contains(&switch)
    }

    /// Takes from another phone's settings whatever has not been chosen on this one.
    pub fn take_in(&mut self, other: Self) {
        self.off.extend(other.off);
        self.introduced.extend(other.introduced);
        other.options.into_iter().for_each(|(game, choices)| _ = self.options.entry(game).or_insert(choices));
        let boards = other.latest.into_iter().filter(|&(game, slot)| slot.game == game && slot != Slot::room());
        boards.for_each(|(game, slot)| _ = self.latest.entry(game).or_insert(slot));
        if self.name == Name::default() {
            self.name = other.name;
        }
        if self.server.is_empty() {
            self.server = other.server;
        }
    }

    pub fn choices(&self, game: GameId) -> Choices {
        game.listing().complete(self.options.get(&game).unwrap_or(&Choices::default()))
    }

    pub fn latest(&self, game: GameId) -> Slot {
        self.latest.get(&game).copied().unwrap_or_else(|| Slot::of(game, &self.choices(game)))
    }
}
