//! Where games in progress are kept.

use std::fmt;
use std::str::FromStr;

use super::{GameId, size};
use crate::base::Error;
use crate::base::json::serde_by_name;
use crate::game::{Choices, Game};
use crate::games::ludo::Ludo;

/// A place where one game in progress is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot {
    pub game: GameId,
    pub shelf: SlotKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SlotKind {
    Main,
    Size(u8),
    Daily,
    Campaign,
    /// The game of the room that this phone sits in.
    Room,
}

impl Slot {
    /// Where a game with these options is kept.
    pub fn of(game: GameId, choices: &Choices) -> Self {
        let shelf =
            if game.about().saves_each_size { SlotKind::Size(size(choices.get("size"))) } else { SlotKind::Main };
        Self { game, shelf }
    }

    pub fn room() -> Self {
        let ludo = GameId::all().find(|game| game.about().id == Ludo::ABOUT.id);
        Self { game: ludo.unwrap_or(GameId(0)), shelf: SlotKind::Room }
    }

    /// Every slot in which the game is saved.
    pub fn all(game: GameId) -> Vec<Self> {
        let shelves = if game.about().saves_each_size {
            game.sizes().into_iter().map(SlotKind::Size).collect()
        } else {
            vec![SlotKind::Main]
        };
        shelves
            .into_iter()
            .chain(game.about().deals.and(Some(SlotKind::Daily)))
            .chain(game.about().campaign.and(Some(SlotKind::Campaign)))
            .map(|shelf| Self { game, shelf })
            .collect()
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shelf {
            SlotKind::Main => write!(formatter, "{}", self.game),
            SlotKind::Daily => write!(formatter, "{}.daily", self.game),
            SlotKind::Campaign => write!(formatter, "{}.campaign", self.game),
            SlotKind::Room => write!(formatter, "{}.room", self.game),
            SlotKind::Size(size) => write!(formatter, "{}.{size}", self.game),
        }
    }
}

impl FromStr for Slot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let game = name.split_once('.').map_or(name, |(game, _)| game).parse()?;
        Self::all(game)
            .into_iter()
            .chain([Self::room()])
            .find(|slot| slot.to_string() == name)
            .ok_or_else(|| Error::Route(name.into()))
    }
}

serde_by_name!(Slot);
