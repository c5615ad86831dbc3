//! What can be asked about Ludo.

use fivefold::Chance;
use fivefold::games::ludo::{Board, Bot, Die, HouseRules, Seat, Sight, Token};
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "ludo.play")]
    Play { board: Board, seat: Seat, die: Die, token: Token },
    #[serde(rename = "ludo.bot")]
    Bot { board: Board, seat: Seat, die: Die, level: Bot },
}

impl Request {
    pub fn answer(self, tie_breaks: &mut Chance) -> Answer {
        let plain = HouseRules::default();
        Ok(match self {
            Self::Play { mut board, seat, die, token } => {
                board.validate(plain)?;
                let advance = board.advance(seat, token, die, plain)?;
                json!({ "board": board, "again": advance.again })
            }
            Self::Bot { board, seat, die, level } => {
                board.validate(plain)?;
                let sight = Sight { board, seat, die, rules: plain, racing: [true; 4] };
                let token = level.choose(&sight, tie_breaks).ok_or("no token can move by that roll")?;
                json!({ "token": token })
            }
        })
    }
}
