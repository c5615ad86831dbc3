//! The generators of the shipped boards, and the reference player that grades them. The phones do without these.
//!
//! ```
//! use fivefold::Seed;
//! use fivefold::games::chat_noir::{Cat, Options, training};
//!
//! // With so many walls at the start, the reference player wins most games.
//! let wins = training::wins_on_random_boards(Options::default().size, 40, Cat::Classic, 10, Seed(1));
//! assert!(wins > 5);
//! ```

mod levels;
mod player;
mod proved;
mod prover;

pub use levels::levels;
pub use player::{wins, wins_on_random_boards};
pub use proved::{proved_boards, wall_against_any_cat};
