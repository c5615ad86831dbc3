//! A deal as twelve characters that survive being read aloud, retyped or pasted in the middle of a chat.
//!
//! The 60 bits are the game's number (3), its shared options (3 each for three), the seed (32) and a CRC (16), in
//! Crockford's base 32. The CRC catches every wrong character and every swap of two neighbours.

use std::fmt;

use serde_json::Value;

use crate::base::{Seed, base32};
use crate::catalog::GameId;
use crate::game::Choices;

/// The characters in a code.
const LENGTH: usize = 12;
/// The most options that a code holds.
const OPTIONS: usize = 3;
/// How many characters of a message are searched. Past this, the chance of taking other words for a code would start to count.
const SEARCHED: usize = 2000;

/// All that it takes to deal the same game on another phone.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ShareCode {
    pub game: GameId,
    pub seed: Seed,
    pub options: Choices,
}

/// Why a message gives no deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BadCode {
    /// It is too short to hold a code.
    Missing,
    /// No run of its characters has a right checksum.
    Mistyped,
    /// The checksum holds, but this version has no such game or option.
    Newer,
}

impl BadCode {
    /// The id of the message that tells of it.
    pub fn message(self) -> &'static str {
        match self {
            Self::Missing => "code-missing",
            Self::Mistyped => "code-mistyped",
            Self::Newer => "code-newer",
        }
    }
}

impl ShareCode {
    /// The code in a message, whatever its case, spacing and width.
    pub fn find(message: &str) -> Result<Self, BadCode> {
        let digits: Vec<u64> = message.chars().take(SEARCHED).filter_map(base32::digit).collect();
        let mut failure = if digits.len() < LENGTH - 1 { BadCode::Missing } else { BadCode::Mistyped };
        for bits in digits.windows(LENGTH).map(base32::number) {
            if bits == with_checksum(bits >> 16) {
                match Self::unpack(bits >> 16) {
                    Some(code) => return Ok(code),
                    None => failure = BadCode::Newer,
                }
            }
        }
        Err(failure)
    }

    fn unpack(payload: u64) -> Option<Self> {
        let numbered = |game: &GameId| game.about().deals.is_some_and(|deals| deals.number == payload >> 41);
        let game = GameId::all().find(numbered)?;
        let mut options = game.default_choices();
        for position in 0..OPTIONS {
            let index = (payload >> (38 - 3 * position) & 7) as usize;
            match shared(game).get(position) {
                Some((id, values)) => options.set(id, values.get(index)?.clone()),
                None if index == 0 => {}
                None => return None,
            }
        }
        Some(Self { game, seed: Seed(payload as u32), options })
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut payload = self.game.about().deals.map_or(0, |deals| deals.number) << 41 | u64::from(self.seed.0);
        for (position, (id, values)) in shared(self.game).iter().enumerate() {
            let index = values.iter().position(|value| value == self.options.get(id)).unwrap_or(0);
            payload |= (index as u64) << (38 - 3 * position);
        }
        formatter.write_str(&base32::write(with_checksum(payload), LENGTH, 4))
    }
}

/// The options that are part of the game's deals, each with its values.
fn shared(game: GameId) -> Vec<(&'static str, Vec<Value>)> {
    let settings = game.factory().settings(&Choices::default());
    let values = |&id: &&'static str| Some((id, settings.iter().find(|setting| setting.id == id)?.values()));
    game.about().deals.iter().flat_map(|deals| deals.shared).filter_map(values).collect()
}

fn with_checksum(payload: u64) -> u64 {
    const CRC: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740);
    payload << 16 | u64::from(CRC.checksum(&payload.to_be_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::base32::ALPHABET;

    fn code(seed: u32) -> ShareCode {
        let game: GameId = "twenty48".parse().unwrap();
        let mut options = game.default_choices();
        options.set("size", 5.into());
        ShareCode { game, seed: Seed(seed), options }
    }

    #[test]
    fn case_spaces_width_and_the_message_around_it_do_not_matter() {
        for code in [0, 1, 0xDEAD_BEEF, u32::MAX].map(code) {
            let plain = code.to_string();
            let wide: String = plain.chars().map(|letter| char::from_u32(letter as u32 + 0xFEE0).unwrap()).collect();
            let spaced: String = plain.chars().flat_map(|letter| [letter, '\u{3000}']).collect();
            let misread = plain.replace('0', "o").replace('1', "l").replace('-', "");
            let chat = format!("Beat my 2048 score of 31337! Code {plain}. See you at 8");
            for typed in [plain.to_lowercase(), format!("来玩：{}。", wide.to_lowercase()), spaced, misread, chat] {
                assert_eq!(ShareCode::find(&typed).as_ref(), Ok(&code), "{typed}");
            }
        }
    }

    #[test]
    fn every_wrong_character_and_every_swap_is_refused() {
        let right = code(0x1234_5678).to_string().replace('-', "").into_bytes();
        for (place, &letter) in (0..LENGTH).flat_map(|place| ALPHABET.iter().map(move |letter| (place, letter))) {
            let mut wrong = right.clone();
            wrong[place] = letter;
            let mut swapped = right.clone();
            swapped.swap(place, place.saturating_sub(1));
            for typed in [wrong, swapped].into_iter().filter(|typed| *typed != right) {
                assert_eq!(ShareCode::find(std::str::from_utf8(&typed).unwrap()), Err(BadCode::Mistyped));
            }
        }
        assert_eq!(ShareCode::find("hello"), Err(BadCode::Missing));
    }

    #[test]
    fn a_code_of_a_game_that_we_lack_is_known_to_be_newer() {
        let typed = base32::write(with_checksum(7 << 41), LENGTH, LENGTH);
        assert_eq!(ShareCode::find(&typed), Err(BadCode::Newer));
    }
}
