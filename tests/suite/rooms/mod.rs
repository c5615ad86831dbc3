//! Ludo across phones. Every socket here is on loopback, and leads to a host that the test itself has started.

mod across_phones;
mod hub;
mod nginx;
mod server;
mod simulation;
mod wire;

pub use server::play;
