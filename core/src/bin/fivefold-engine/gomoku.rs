//! What can be asked about Gomoku.

use fivefold::games::gomoku::{Board, Engine, Gomoku, Rule, Size, Stone, Weights};
use fivefold::{Budget, Cell};
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "gomoku.judge")]
    Judge { size: Size, rule: Rule, moves: Vec<Cell> },
    #[serde(rename = "gomoku.forbidden")]
    Forbidden { board: Board, point: Cell },
    #[serde(rename = "gomoku.threats")]
    Threats { board: Board, rule: Rule, side: Stone, threes: u8 },
}

impl Request {
    pub fn answer(self) -> Answer {
        Ok(match self {
            Self::Judge { size, rule, moves } => json!({ "winner": Gomoku::from_moves(size, rule, moves)?.winner() }),
            Self::Forbidden { board, point } => {
                board.check_free(point)?;
                json!({ "forbidden": board.is_forbidden(point) })
            }
            Self::Threats { board, rule, side, threes } => {
                json!({ "win": Engine::forced_win(&board, rule, side, threes, Weights::learned(), &Budget::default()) })
            }
        })
    }
}
