//! What can be asked about Gomoku.

use fivefold::Cell;
use fivefold::games::gomoku::{Gomoku, Rule, Size};
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "gomoku.judge")]
    Judge { size: Size, rule: Rule, moves: Vec<Cell> },
}

impl Request {
    pub fn answer(self) -> Answer {
        Ok(match self {
            Self::Judge { size, rule, moves } => json!({ "winner": Gomoku::from_moves(size, rule, moves)?.winner() }),
        })
    }
}
