//! Whom a game was played against, which decides where its result counts.

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::base::Name;

/// The other side of a game.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Opposition {
    /// There is none, or it is part of the puzzle.
    Nobody,
    /// One person plays bots, of which the strongest is this value of an option.
    Bot(String),
    /// People play each other. There is no `winner` after a draw, or if a bot beat them all.
    People { players: Vec<Rival>, winner: Option<Rival> },
    /// Only bots play.
    OnlyBots,
}

/// A person in a game between people.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rival {
    Name(Name),
    /// Someone who gave no name, and goes by their seat.
    Seat(Seat),
}

impl Rival {
    pub fn new(seat: Seat, name: &str) -> Self {
        if name.is_empty() { Self::Seat(seat) } else { Self::Name(name.to_owned().into()) }
    }
}

impl Opposition {
    /// Play against the bot that this value of an option stands for.
    pub fn bot(level: impl Serialize) -> Self {
        Self::Bot(serde_json::to_value(level).ok().and_then(|word| word.as_str().map(String::from)).unwrap_or_default())
    }
}
