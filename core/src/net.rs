//! WebSockets, threads and the clock around [`rooms`](crate::rooms).

pub use crate::multiplayer::transport::{Bell, Host, HostOptions, Interface};
