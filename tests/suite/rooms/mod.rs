//! Ludo across phones. Every socket here is on loopback, and leads to a host that the test itself has started.

mod across_phones;
mod hub;
mod networks;
mod nginx;
mod secrets;
mod server;
mod simulation;
mod wire;

pub use server::play;
