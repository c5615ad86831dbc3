//! The messages of version 1. They are enums of their own, so that the private ones are free to gain variants.

use serde::{Deserialize, Serialize};

use super::{Name, Refusal, Roster, Secret, Snapshot, State};
use crate::games::ludo::{Events, Move, Table};

/// What to do for a secret that owns no seat in the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    /// Make the room.
    Open(Table),
    /// Take a free seat.
    Join,
    /// Nothing: the room that it knew is gone.
    Return,
}

/// A message from a phone. Each is idempotent: sending it twice does no more than sending it once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are told by their variants")]
pub enum Command {
    /// Takes a seat, or takes it back. The answer is the state.
    Hello { secret: Secret, name: Name, intent: Intent },
    /// Asks for the state, unless `seq` is still the latest. It is also the heartbeat.
    Sync { seq: Option<u64> },
    /// Starts a game, if the room has had just so many moves.
    Start { after: u64 },
    /// Plays for the sender's own seat, if the room has had just so many moves.
    Play { after: u64, chosen: Move },
    /// Takes an idle seat back from its bot.
    Resume,
    /// Gives the seat up for good.
    Leave,
}

/// An event in a room.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[doc(alias = "RoomEvent")]
pub enum Happening {
    /// A move, told as it is in a game on one phone.
    Played(Events),
    /// Someone came or went, or a game started.
    Seated(Roster),
}

/// A message from the host.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are told by their variants")]
pub enum Message {
    /// The whole state, sent to one seat.
    State(State),
    /// An event and the game after it, sent to every seat.
    Event { what: Happening, snapshot: Snapshot },
    /// The answer to a sync that has missed nothing.
    Current,
    /// A refusal. `text` is the cause in English, and `after` is the refused command's, if it had one.
    Refused { why: Refusal, text: String, after: Option<u64> },
}
