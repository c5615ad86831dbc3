//! What the rules of every game have in common.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::Seed;

/// A game in progress. Rules are pure: they know no clock, screen or disk.
///
/// Deserializing validates, so a value of the type is always a position that play can go on from.
///
/// ```
/// use fivefold::games::gomoku::{Gomoku, Options, Refusal};
/// use fivefold::{Cell, Rules, Seed};
///
/// let mut game = Gomoku::deal(&Options::default(), Seed(1));
/// let centre = Cell::new(7, 7);
/// assert!(game.play(centre).is_ok());
/// assert_eq!(game.play(centre), Err(Refusal::Taken(centre)));
/// ```
pub trait Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What the player chooses before a game.
    type Options: Clone + Default + Serialize + DeserializeOwned + Send;
    /// One thing that a player can do.
    type Move: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What a move did, in enough detail to animate it.
    type Events: Send;
    /// Why a move cannot be played.
    type Refusal: std::error::Error;

    /// A new game. The same options and seed give the same game everywhere.
    fn deal(options: &Self::Options, seed: Seed) -> Self;

    /// Every legal move; none once the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    /// Whether the move is legal.
    ///
    /// # Errors
    /// The reason why [`play`](Self::play) would refuse it.
    fn check(&self, chosen: Self::Move) -> Result<(), Self::Refusal>;

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is illegal; the game is then unchanged.
    fn play(&mut self, chosen: Self::Move) -> Result<Self::Events, Self::Refusal>;

    /// How the game stands.
    fn standing(&self) -> Standing;
}

/// How a game ended, for the person who holds the phone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The person won.
    Won,
    /// The person lost.
    Lost,
    /// Nobody won.
    Drawn,
    /// The game is over, and winning does not apply: a run for points, or people who share the phone.
    Ended,
}

/// What the records keep of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// `None` until the game is decided.
    pub verdict: Option<Verdict>,
    /// Points, or the moves taken, as the game ranks it.
    pub score: u64,
    /// The level or tile reached, in games that have them.
    pub reached: Option<u64>,
}
