//! What can be asked about PopStar.

use fivefold::Cell;
use fivefold::games::popstar::Board;
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "popstar.tap")]
    Tap { board: Board, tap: Cell },
}

impl Request {
    pub fn answer(self) -> Answer {
        Ok(match self {
            Self::Tap { mut board, tap } => {
                let pop = board.pop(tap)?;
                json!({ "board": board, "gained": pop.gained, "bonus": pop.bonus })
            }
        })
    }
}
