//! What can be asked about Chat Noir.

use fivefold::games::chat_noir::{Cat, Field, Refusal};
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "cat.step")]
    Step { board: Field, cat: Cat },
}

impl Request {
    pub fn answer(self) -> Answer {
        Ok(match self {
            Self::Step { board, .. } if board.is_escaped() => Err(Refusal::Over)?,
            Self::Step { board, cat } => json!({ "to": cat.step(&board) }),
        })
    }
}
