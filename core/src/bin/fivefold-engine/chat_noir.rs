//! What can be asked about Chat Noir.

use std::time::Duration;

use fivefold::games::chat_noir::{Advice, Cat, ChatNoir, Field, Options, Refusal, Size, campaign, tools};
use fivefold::{Budget, Chance, Rules, Seed};
use serde::Deserialize;
use serde_json::json;

use crate::Answer;

/// How long a hint against a named cat may search, unless the request says.
const HINT_MS: u64 = 2000;

#[derive(Deserialize)]
#[serde(tag = "ask")]
pub enum Request {
    #[serde(rename = "cat.step")]
    Step { board: Field, cat: Cat },
    #[serde(rename = "cat.deal")]
    Deal { cat: Opponent, seed: Seed, size: Option<Size> },
    #[serde(rename = "cat.hint")]
    Hint { board: Field, cat: Opponent, ms: Option<u64> },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", expecting = "`cat` must be classic, clever, master or any")]
pub enum Opponent {
    Any,
    #[serde(untagged)]
    Known(Cat),
}

impl Request {
    pub fn answer(self) -> Answer {
        Ok(match self {
            Self::Step { board, .. } if board.is_escaped() => Err(Refusal::Over)?,
            Self::Step { board, cat } => json!({ "to": cat.step(&board) }),
            Self::Deal { cat, seed, size } => deal(cat, seed, size)?,
            Self::Hint { board, .. } if board.is_escaped() || board.is_trapped() => Err(Refusal::Over)?,
            Self::Hint { board, cat: Opponent::Any, .. } => {
                json!({ "wall": tools::wall_against_any_cat(&board).ok_or("no win against every cat was found")? })
            }
            Self::Hint { board, cat: Opponent::Known(cat), ms } => {
                let budget = Budget::default().within(Duration::from_millis(ms.unwrap_or(HINT_MS)));
                match ChatNoir::from_field(board, cat).advise(&budget) {
                    Advice::Wall(wall) => json!({ "wall": wall }),
                    Advice::Unknown => Err("no win was found, and none was ruled out")?,
                    Advice::Lost => Err("the position is lost: this cat gets out whatever is built")?,
                }
            }
        })
    }
}

fn deal(opponent: Opponent, seed: Seed, size: Option<Size>) -> Answer {
    let mut options = Options::default();
    match opponent {
        Opponent::Known(cat) => (options.cat, options.size) = (cat, size.unwrap_or(options.size)),
        Opponent::Any if size.is_some_and(|size| u8::from(size) != 9) => Err("the proved boards are all of size 9")?,
        Opponent::Any => {
            let proved: Vec<u16> = (1..=campaign::PROVED).map(|number| campaign::LEVELS + number).collect();
            options.level = Chance::new(seed).pick(&proved);
        }
    }
    let game = ChatNoir::deal(&options, seed);
    Ok(match game.level() {
        Some(level) => json!({ "board": game.field(), "level": level }),
        None => json!({ "board": game.field(), "line": game.line() }),
    })
}
