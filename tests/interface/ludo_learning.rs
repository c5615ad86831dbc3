//! The released items of `fivefold::games::ludo::learning`.

use fivefold::games::ludo::learning::learn;

fn use_functions_and_constants() {
    let _: fn(u32, fivefold::Seed) -> Vec<u8> = learn;
}
