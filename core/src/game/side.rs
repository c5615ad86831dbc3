//! A number with a few allowed values, such as the side of a board.

use serde::{Deserialize, Serialize};

use crate::base::Error;

/// The side of a board, from `LEAST` to `MOST` in steps of `STEP`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Side<const LEAST: u8, const MOST: u8, const STEP: usize>(pub(crate) u8);

impl<const LEAST: u8, const MOST: u8, const STEP: usize> Side<LEAST, MOST, STEP> {
    /// Every side on offer, the smallest first.
    pub fn all() -> Vec<u8> {
        (LEAST..=MOST).step_by(STEP).collect()
    }
}

impl<const LEAST: u8, const MOST: u8, const STEP: usize> TryFrom<u8> for Side<LEAST, MOST, STEP> {
    type Error = Error;

    fn try_from(side: u8) -> Result<Self, Error> {
        let all = Self::all();
        if !all.contains(&side) {
            return Err(Error::Option(format!("size {side} is not in {all:?}")));
        }
        Ok(Self(side))
    }
}

impl<const LEAST: u8, const MOST: u8, const STEP: usize> From<Side<LEAST, MOST, STEP>> for u8 {
    fn from(side: Side<LEAST, MOST, STEP>) -> Self {
        side.0
    }
}
