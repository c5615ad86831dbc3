//! What can be asked, and the answers.

use std::error::Error;

use fivefold::games::{chat_noir, gomoku, ludo, popstar, twenty48};
use fivefold::{Cell, Chance, Direction};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "popstar.tap")]
    PopStarTap { board: popstar::Board, tap: Cell },
    #[serde(rename = "2048.slide")]
    Slide { board: twenty48::Board, r#move: Direction },
    #[serde(rename = "gomoku.judge")]
    GomokuJudge { size: gomoku::Size, rule: gomoku::Rule, moves: Vec<Cell> },
    #[serde(rename = "cat.step")]
    CatStep { board: chat_noir::Field, cat: chat_noir::Cat },
    #[serde(rename = "ludo.play")]
    LudoPlay { board: ludo::Board, seat: ludo::Seat, die: ludo::Die, token: ludo::Token },
    #[serde(rename = "ludo.bot")]
    LudoBot { board: ludo::Board, seat: ludo::Seat, die: ludo::Die, level: ludo::Bot },
}

impl Request {
    /// `whim` breaks the bots' ties.
    pub fn answer(self, whim: &mut Chance) -> Result<Value, Box<dyn Error>> {
        let plain = ludo::HouseRules::default();
        Ok(match self {
            Self::PopStarTap { mut board, tap } => {
                let pop = board.pop(tap)?;
                json!({ "board": board, "gained": pop.gained, "bonus": pop.bonus })
            }
            Self::Slide { board, r#move } => {
                let (board, slide) = board.slide(r#move).ok_or(twenty48::Refusal::NothingMoves)?;
                json!({ "board": board, "gained": slide.gained })
            }
            Self::GomokuJudge { size, rule, moves } => {
                json!({ "winner": gomoku::Gomoku::from_moves(size, rule, moves)?.winner() })
            }
            Self::CatStep { board, .. } if board.is_escaped() => Err(chat_noir::Refusal::Over)?,
            Self::CatStep { board, cat } => json!({ "to": cat.step(&board) }),
            Self::LudoPlay { mut board, seat, die, token } => {
                board.validate(plain)?;
                let advance = board.advance(seat, token, die, plain)?;
                json!({ "board": board, "again": advance.again })
            }
            Self::LudoBot { board, seat, die, level } => {
                board.validate(plain)?;
                json!({ "token": level.choose(&board, seat, die, plain, whim).ok_or("no token can move by that roll")? })
            }
        })
    }
}
