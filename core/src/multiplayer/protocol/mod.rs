//! Ludo across phones, as state machines that have no sockets and no clock. See docs/rooms.md.
//!
//! A [`Hub`] holds [`Room`]s and alone rolls and judges; each phone's [`Guest`] follows one of them.
//! [`net`](crate::net) carries their messages.

mod code;
mod doorman;
mod guest;
mod hub;
mod messages;
mod room;
mod roster;

use crate::base::Name;
pub(crate) use code::codes_in;
pub use code::{NearbyCode, RoomCode};
pub use doorman::Limits;
pub use guest::{Errand, Guest, LinkState, Pass, Update};
pub use hub::{Hub, LinkId, Output};
pub use messages::{Command, Happening, Intent, Message, Refusal, Secret, Snapshot, State, VERSION, decode, encode};
pub use room::{Room, Timing};
pub use roster::{Person, Presence, Roster};

/// Milliseconds since 1970, so that a room's age outlives a restart.
pub type Millis = u64;
