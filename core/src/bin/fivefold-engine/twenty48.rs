//! What can be asked about 2048.

use std::time::Duration;

use fivefold::games::twenty48::{Board, Refusal, hint};
use fivefold::{Budget, Direction};
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "2048.slide")]
    Slide { board: Board, r#move: Direction },
    #[serde(rename = "2048.hint")]
    Hint { board: Board, ms: u64 },
}

impl Request {
    pub fn answer(self) -> Answer {
        Ok(match self {
            Self::Slide { board, r#move } => {
                let (board, slide) = board.slide(r#move).ok_or(Refusal::NothingMoves)?;
                json!({ "board": board, "gained": slide.gained })
            }
            Self::Hint { board, ms } => {
                let swipe = hint(&board, &Budget::default().within(Duration::from_millis(ms)));
                json!({ "move": swipe.ok_or("the game is over: no swipe moves a tile")? })
            }
        })
    }
}
