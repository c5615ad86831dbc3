//! The released items of `fivefold::games::chat_noir::tools`.

use fivefold::games::chat_noir::tools::{levels, proved_boards, wall_against_any_cat, wins, wins_on_random_boards};

fn use_functions_and_constants() {
    let _: fn(fivefold::Seed) -> serde_json::error::Result<Vec<String>> = levels;
    let _: fn(&fivefold::games::chat_noir::Field, fivefold::games::chat_noir::Cat, u32, fivefold::Seed) -> u32 = wins;
    let _: fn(fivefold::games::chat_noir::Size, u32, fivefold::games::chat_noir::Cat, u32, fivefold::Seed) -> u32 =
        wins_on_random_boards;
    let _: fn(fivefold::Seed) -> serde_json::error::Result<Vec<String>> = proved_boards;
    let _: fn(&fivefold::games::chat_noir::Field) -> Option<fivefold::Cell> = wall_against_any_cat;
}
