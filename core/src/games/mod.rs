//! The games. Each has a folder of its own, with its rules and its solvers or opponents.
//!
//! Every game implements [`Rules`](crate::Rules), so one function can play any of them:
//!
//! ```
//! use fivefold::games::{chat_noir::ChatNoir, twenty48::Twenty48};
//! use fivefold::{Rules, Seed, Standing};
//!
//! fn play_first_moves<G: Rules>(mut game: G) -> Result<Standing, G::Refusal> {
//!     while let Some(&first) = game.moves().first() {
//!         game.play(first)?;
//!     }
//!     Ok(game.standing())
//! }
//!
//! assert!(play_first_moves(Twenty48::deal(&Default::default(), Seed(1)))?.verdict.is_some());
//! assert!(play_first_moves(ChatNoir::deal(&Default::default(), Seed(1)))?.verdict.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod chat_noir;
pub mod gomoku;
pub mod ludo;
pub mod popstar;
pub mod twenty48;

#[cfg(test)]
pub(crate) mod nim;
