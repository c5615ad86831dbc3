//! The bots. They are given the board and the roll, and so cannot see the dice to come.

use serde::{Deserialize, Serialize};

use super::{Board, Die, HouseRules, Seat, Step, Token, expert};
use crate::base::Chance;

/// A bot's level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bot {
    /// `Classic`, but it often passes over its best move.
    Easy,
    /// Captures, flees, and otherwise stays on safe squares.
    Classic,
    /// Weighs the risk to each token against the race.
    Expert,
}

/// All that a bot is shown when it must move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sight {
    /// The tokens.
    pub board: Board,
    /// The bot's seat.
    pub seat: Seat,
    /// Its roll.
    pub die: Die,
    /// The house rules in force.
    pub rules: HouseRules,
    /// Which seats are taken and have not finished.
    pub racing: [bool; 4],
}

impl Bot {
    /// The weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Classic, Self::Expert];

    /// The token to move, if any can. `whim` breaks ties, and must not be the dice's stream.
    pub fn choose(self, sight: &Sight, whim: &mut Chance) -> Option<Token> {
        let Sight { board, seat, die, rules, .. } = *sight;
        let movable = board.movable(seat, die, rules);
        if self == Self::Expert && movable.len() > 1 {
            return expert::choose(sight);
        }
        let weighed = movable.iter().map(|&token| (token, weight(&board, seat, token, die, rules)));
        let best = whim.heaviest(weighed.clone())?;
        if self == Self::Easy && whim.below(2) == 0 {
            return whim.heaviest(weighed.filter(|&(token, _)| token != best)).or(Some(best));
        }
        Some(best)
    }
}

fn weight(board: &Board, seat: Seat, token: Token, die: Die, rules: HouseRules) -> i32 {
    let captures = { *board }.advance(seat, token, die, rules).map_or(0, |advance| advance.captured.len() as i32);
    let standing = match board.step(seat, token).square(seat) {
        None => 0,
        Some(square) if square.is_safe() => -2,
        Some(square) => {
            let threatens = |&(rival, _, step): &(Seat, Token, Step)| {
                rival != seat
                    && step != Step::BASE
                    && Die::all().any(|die| Step(step.0 + die.0).square(rival) == Some(square))
            };
            3 * board.tokens().filter(threatens).count() as i32
        }
    };
    3 * captures + standing
}
