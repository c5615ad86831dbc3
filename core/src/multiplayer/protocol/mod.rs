//! The protocol of rooms, as state machines that have no sockets and no clock.
//!
//! A [`Hub`] holds [`Room`]s, and alone rolls dice and judges moves. Each phone's [`Guest`] follows one room.

mod bot;
mod code;
mod guest;
mod hub;
mod limits;
mod messages;
mod refusal;
mod room;
mod roster;

pub(crate) use bot::{BotJob, BotMove};
pub(crate) use code::codes_in;
pub use code::{NearbyCode, RoomCode};
pub use guest::{Credentials, Guest, LinkRequest, LinkState, Update};
pub use hub::{Hub, LinkId, Output};
pub use limits::Limits;
pub use messages::{Command, Intent, Message, RoomEvent, Secret, Snapshot, State, VERSION, decode, encode};
pub use refusal::Refusal;
pub use room::{Room, Timing};
pub use roster::{Person, Presence, Roster};

/// Milliseconds since 1970, so that a room's age outlives a restart.
pub type Millis = u64;
