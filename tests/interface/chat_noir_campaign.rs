//! The released items of `fivefold::games::chat_noir::campaign`.

use fivefold::games::chat_noir::campaign::{LEVELS, PROVED};

fn use_functions_and_constants() {
    let _: u16 = LEVELS;
    let _: u16 = PROVED;
}
