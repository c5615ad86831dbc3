//! Ludo across phones, as state machines that have no sockets and no clock.

pub use crate::base::Name;
pub use crate::multiplayer::protocol::*;
