//! A game of the list.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::GAMES;
use crate::base::Error;
use crate::base::json::serde_by_name;
use crate::game::{About, Choices, Kind};
use crate::session::Listing;

/// One of [`GAMES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(pub(super) usize);

impl GameId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..GAMES.len()).map(Self)
    }

    pub fn listing(self) -> &'static dyn Listing {
        GAMES[self.0]
    }

    pub fn about(self) -> About {
        self.listing().about()
    }

    /// The id of one of this game's messages.
    pub fn message(self, name: &str) -> String {
        format!("{self}-{name}")
    }

    /// The board sizes on offer; none if there is no choice.
    pub fn sizes(self) -> Vec<u8> {
        match self.listing().settings(&Choices::default()).into_iter().find(|setting| setting.id == "size") {
            Some(crate::game::Setting { kind: Kind::Choice(sizes), .. }) => sizes.iter().map(size).collect(),
            _ => Vec::new(),
        }
    }
}

/// The value of the option `size`; 0 in a game that has none.
pub(crate) fn size(value: &Value) -> u8 {
    value.as_u64().and_then(|size| size.try_into().ok()).unwrap_or(0)
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.about().id)
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::all().find(|game| game.about().id == id).ok_or_else(|| Error::Route(id.into()))
    }
}

serde_by_name!(GameId);
