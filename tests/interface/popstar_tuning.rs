//! The released items of `fivefold::games::popstar::tuning`.

use fivefold::games::popstar::tuning::{learn, solve_by_score_alone};

fn use_functions_and_constants() {
    let _: fn(&fivefold::games::popstar::Board, &fivefold::Budget) -> fivefold::games::popstar::Line =
        solve_by_score_alone;
    let _: fn(u32, fivefold::Seed) -> Vec<u8> = learn;
}
