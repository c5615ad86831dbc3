//! A 4×4 board that the n-tuple network evaluates.

use super::bitboard::Bitboard;
use super::byte_board::ByteBoard;
use super::expectimax::Position;
use super::network;
use crate::base::Direction;

/// The power of 16384. The network has seen too little of larger tiles.
const LARGEST_KNOWN: u8 = 14;
/// The power of 8. Halving a smaller tile would change what the drops merge with.
const SMALLEST_GAP: u8 = 3;

/// A bitboard that the network can judge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct NetworkBoard(pub Bitboard);

impl NetworkBoard {
    /// `None` unless the board is 4×4 and its tiles can be brought down to ones that the network knows.
    ///
    /// All tiles above a missing value are halved, as often as needed. Equal tiles stay equal and unequal ones
    /// unequal, so the same swipes are legal.
    pub fn new(board: &ByteBoard) -> Option<Self> {
        let mut powers: [u8; 16] = board.powers().try_into().ok()?;
        while let Some(largest) = powers.into_iter().max().filter(|&largest| largest > LARGEST_KNOWN) {
            let gap = (SMALLEST_GAP..largest).rev().find(|power| !powers.contains(power))?;
            powers = powers.map(|power| power - u8::from(power > gap));
        }
        Some(Self(Bitboard(powers.iter().rev().fold(0, |cells, &power| cells << 4 | u64::from(power)))))
    }
}

impl Position for NetworkBoard {
    fn lost(self) -> f64 {
        0.0
    }

    #[inline]
    fn slide(self, direction: Direction) -> Option<Self> {
        self.0.slide(direction).map(Self)
    }

    #[inline]
    fn drops(self) -> impl Iterator<Item = [Self; 2]> {
        self.0.drops().map(|dropped| dropped.map(Self))
    }

    /// The swipes still to come, counting the one that led here, so that any board is worth more than a lost one.
    #[inline]
    fn value(self) -> f64 {
        1.0 + f64::from(network::swipes_left(self.0)).max(0.0)
    }

    fn key(self) -> u64 {
        self.0.0
    }
}
