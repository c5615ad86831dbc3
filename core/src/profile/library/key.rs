//! The names by which games are known.

use std::fmt;
use std::str::FromStr;

use crate::base::Error;
use crate::base::json::serde_by_name;
use crate::catalog::Slot;

/// A game in the library, as a checksum of all that it is. The same game has the same key on every phone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameKey(u64);

impl GameKey {
    const DIGITS: usize = 16;

    pub(super) fn of(parts: [&[u8]; 2]) -> Self {
        static CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
        let mut digest = CRC.digest();
        for part in parts {
            digest.update(part);
        }
        Self(digest.finalize())
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:0digits$x}", self.0, digits = Self::DIGITS)
    }
}

impl FromStr for GameKey {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match u64::from_str_radix(name, 16) {
            Ok(number) if name.len() == Self::DIGITS => Ok(Self(number)),
            _ => Err(Error::Route(name.into())),
        }
    }
}

serde_by_name!(GameKey);

/// Any game that the player has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GameRef {
    /// The game that is being played in this slot.
    InHand(Slot),
    /// A game in the library.
    Kept(GameKey),
}

impl GameRef {
    /// Its key, if it is in the library.
    pub fn key(self) -> Option<GameKey> {
        match self {
            Self::InHand(_) => None,
            Self::Kept(key) => Some(key),
        }
    }
}

impl fmt::Display for GameRef {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InHand(slot) => slot.fmt(formatter),
            Self::Kept(key) => key.fmt(formatter),
        }
    }
}

impl FromStr for GameRef {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        name.parse().map(Self::Kept).or_else(|_| name.parse().map(Self::InHand))
    }
}

serde_by_name!(GameRef);
