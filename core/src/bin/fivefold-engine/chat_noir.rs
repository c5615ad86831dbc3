//! What can be asked about Chat Noir.

use std::time::Duration;

use fivefold::games::chat_noir::{Advice, Cat, ChatNoir, Field, Options, Refusal, Size, campaign, training};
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

/// The cat that a request is about: a named one, or every possible one.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase", expecting = "`cat` must be classic, clever, master or any")]
pub enum Opponent {
    Any,
    #[serde(untagged)]
    Known(Cat),
}

impl Request {
    pub fn answer(self) -> Answer {
        match self {
            Self::Step { board, cat } => step(&board, cat),
            Self::Deal { cat, seed, size } => deal(cat, seed, size),
            Self::Hint { board, cat, ms } => hint(board, cat, ms.unwrap_or(HINT_MS)),
        }
    }
}

fn step(board: &Field, cat: Cat) -> Answer {
    if board.is_escaped() {
        return Err(Refusal::Over.into());
    }
    Ok(json!({ "to": cat.step(board) }))
}

fn hint(board: Field, opponent: Opponent, ms: u64) -> Answer {
    if board.is_escaped() || board.is_trapped() {
        return Err(Refusal::Over.into());
    }
    let Opponent::Known(cat) = opponent else {
        let wall = training::wall_against_any_cat(&board).ok_or("no win against every cat was found")?;
        return Ok(json!({ "wall": wall }));
    };
    let budget = Budget::default().within(Duration::from_millis(ms));
    match ChatNoir::from_field(board, cat).advise(&budget) {
        Advice::Wall(wall) => Ok(json!({ "wall": wall })),
        Advice::Unknown => Err("no win was found, and none was ruled out".into()),
        Advice::Lost => Err("the position is lost: this cat gets out whatever is built".into()),
    }
}

fn deal(opponent: Opponent, seed: Seed, size: Option<Size>) -> Answer {
    let mut options = Options::default();
    match opponent {
        Opponent::Known(cat) => {
            options.cat = cat;
            options.size = size.unwrap_or(options.size);
        }
        Opponent::Any => {
            if size.is_some_and(|size| u8::from(size) != 9) {
                return Err("the proved boards are all of size 9".into());
            }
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
