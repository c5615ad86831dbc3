//! Playing across phones, for any game that is [`Multiplayer`](crate::game::Multiplayer). See docs/rooms.md.
//!
//! The [`protocol`] is state machines with no I/O, the [`transport`] gives them sockets, threads and a clock, and the
//! [`client`] is this phone's part in a room.

pub(crate) mod protocol;

pub(crate) mod transport;

pub(crate) mod client;
