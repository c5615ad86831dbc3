//! What makes and measures the shipped boards. The phones do without it.

mod levels;
mod player;
mod proved;
mod prover;

pub use levels::levels;
pub use player::{wins, wins_on_random_boards};
pub use proved::{proved_boards, wall_against_any_cat};
