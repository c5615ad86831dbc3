//! What can be asked about 2048.

use fivefold::Direction;
use fivefold::games::twenty48::{Board, Refusal};
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "2048.slide")]
    Slide { board: Board, r#move: Direction },
}

impl Request {
    pub fn answer(self) -> Answer {
        Ok(match self {
            Self::Slide { board, r#move } => {
                let (board, slide) = board.slide(r#move).ok_or(Refusal::NothingMoves)?;
                json!({ "board": board, "gained": slide.gained })
            }
        })
    }
}
