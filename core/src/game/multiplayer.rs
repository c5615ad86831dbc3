//! What a game gives rooms, so that it can be played across phones.

use std::fmt::Debug;

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Playable, Rules};
use crate::base::{Impossible, Name, Seed};
use crate::graphics::Picture;

/// A place at the board: 0 to 3, in the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The most seats that a game can have.
    pub(crate) const COUNT: usize = 4;

    /// Each one, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The number itself.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Seat {
    type Error = Impossible;

    fn try_from(number: u8) -> Result<Self, Impossible> {
        if usize::from(number) >= Self::COUNT {
            return Err(Impossible::new(format!("there is no seat {number}")));
        }
        Ok(Self(number))
    }
}

/// What a room's game is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Awaiting {
    /// A choice by the seat that is to move.
    Choice,
    /// A move with nothing to choose, which the host plays.
    ForcedMove,
    /// Nothing that has a clock: the game is over, or has paused.
    Nothing,
}

/// The rules of a game as a room's host applies them, and as its guests check them.
///
/// It is `pub` only because public aliases name types that it bounds. It cannot be named outside the crate.
pub trait Multiplayer: Rules<Events: Clone + Debug + PartialEq + Serialize + DeserializeOwned> {
    /// What the maker of a room chooses.
    type Setup: Copy + Debug + Eq + Serialize + DeserializeOwned + Send + Sync;

    /// A new game in which every seat chooses for itself, and whose chance is the host's.
    fn for_room(setup: Self::Setup) -> Self;

    /// The setup that this game was made with.
    fn setup(&self) -> Self::Setup;

    /// The seats that are in play.
    fn seats_in_play(&self) -> Vec<Seat>;

    /// The seat whose turn it is.
    fn seat_to_move(&self) -> Seat;

    /// What must happen next.
    fn awaiting(&self) -> Awaiting;

    /// Whether the game has a result, so that newcomers may sit down and another may be started.
    fn is_decided(&self) -> bool;

    /// Whether any seat may play this move, and not only the one whose turn it is.
    fn is_open_to_all(chosen: Self::Move) -> bool;

    /// [`Rules::play`], with any chance drawn from the host's generator.
    ///
    /// # Errors
    /// If the move is illegal; the game is then unchanged.
    fn play_as_host(&mut self, chosen: Self::Move, dice: &mut dyn Rng) -> Result<Self::Events, Self::Refusal>;

    /// The game after what the host says happened, if that can happen here.
    fn after(&self, events: &Self::Events) -> Option<Self>;

    /// How many milliseconds the move that led here takes to show.
    fn animation_ms(&self, events: &Self::Events) -> u64;

    /// The move that a bot plays for the seat whose turn it is. A host calls this off the hub's thread.
    fn stand_in_move(&self) -> Option<Self::Move>;
}

/// How a phone shows a room's game.
pub(crate) trait MultiplayerView: Multiplayer + Playable {
    /// The setup of a room that is made with these options.
    fn setup_of(options: &Self::Options) -> Self::Setup;

    /// The game as the phone at one seat shows it.
    fn seen_from(self, own: Seat) -> Self;

    /// Options that put these names on the seats. An empty one leaves the game to name its seat.
    fn options_with_names(names: [String; Seat::COUNT]) -> Self::Options;

    /// The same position on this phone alone, with chance from `seed` and bots in the other seats.
    fn against_bots(self, own: Seat, seed: Seed) -> (Self, Self::Options);

    /// The room's game from this position as one on a single phone: a start from which the moves bring these events.
    ///
    /// `owners` has the name of each seat that has a person in it. Chance after the last event comes from `seed`.
    fn recorded(
        self,
        events: &[Self::Events],
        owners: &[Option<Name>; Seat::COUNT],
        seed: Seed,
    ) -> (Self, Self::Options, Vec<Self::Move>);

    /// A small picture of the seat's piece.
    fn seat_badge(seat: Seat) -> Picture;
}
