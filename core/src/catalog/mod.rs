//! The list of games, and the names by which the rest of the app knows a game and the places where it is saved.

mod game_id;
mod list;
mod slot;

pub(crate) use game_id::{GameId, size};
pub(crate) use list::GAMES;
pub(crate) use slot::{Slot, SlotKind};
