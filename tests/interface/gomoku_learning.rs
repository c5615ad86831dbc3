//! The released items of `fivefold::games::gomoku::learning`.

use fivefold::games::gomoku::learning::{Lesson, fit, opening, self_play, untaught};

fn use_lesson() {
    implements!(Lesson: Send + Sync);
}

fn use_functions_and_constants() {
    let _: fn(&mut fivefold::Chance) -> fivefold::games::gomoku::Gomoku = opening;
    let _: fn(&fivefold::games::gomoku::Weights, u64, &mut fivefold::Chance) -> Vec<Lesson> = self_play;
    let _: fn(&[Lesson], &mut fivefold::Chance) -> (Vec<u8>, [f32; 2]) = fit;
    let _: fn() -> Vec<u8> = untaught;
}
