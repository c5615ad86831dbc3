//! The list of games.

use crate::games::{chat_noir, gomoku, ludo, popstar, twenty48};
use crate::session::{Listed, Listing};

/// In the order of the home screen.
pub(crate) static GAMES: [&dyn Listing; 5] = [
    &Listed::<popstar::PopStar>::GAME,
    &Listed::<twenty48::Twenty48>::GAME,
    &Listed::<gomoku::Gomoku>::GAME,
    &Listed::<chat_noir::ChatNoir>::GAME,
    &Listed::<ludo::Ludo>::GAME,
];
