//! A bot's turn in a room, as work that can be done away from the hub.

use super::RoomCode;
use crate::game::Multiplayer;

/// A position in which a room waits for a bot's move.
pub(crate) struct BotJob<G> {
    pub(super) code: RoomCode,
    /// How many moves the room has had, by which a late answer is known.
    pub(super) after: u64,
    pub(super) game: G,
}

/// A bot's answer, for [`Hub::play_bot_move`](super::Hub::play_bot_move).
pub(crate) struct BotMove<G: Multiplayer> {
    pub(super) code: RoomCode,
    pub(super) after: u64,
    pub(super) chosen: Option<G::Move>,
}

impl<G: Multiplayer> BotJob<G> {
    /// Thinks, for as long as the game's bot takes.
    pub fn run(self) -> BotMove<G> {
        BotMove { code: self.code, after: self.after, chosen: self.game.stand_in_move() }
    }
}
