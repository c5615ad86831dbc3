//! The expert bot: a short expectimax over a value function that was learned from self-play. See docs/ludo.md.

mod features;
#[cfg(feature = "cli")]
pub mod learning;
mod network;

use network::Network;

use super::{Board, Die, HouseRules, Seat, Sight, Token};

/// How many rolls past its own move the bot looks.
const FORESIGHT: u8 = 1;

/// Each seat's chance of getting home first.
type Odds = [f32; 4];

/// The table just before a roll.
#[derive(Debug, Clone, Copy)]
struct Race {
    board: Board,
    rules: HouseRules,
    racing: [bool; 4],
    to_roll: Seat,
}

pub(super) fn choose(sight: &Sight) -> Option<Token> {
    Race::of(sight).best(sight.die, Network::learned(), FORESIGHT).map(|(token, _)| token)
}

impl Race {
    fn of(sight: &Sight) -> Self {
        let mut racing = sight.racing;
        racing[sight.seat.index()] = true;
        Self { board: sight.board, rules: sight.rules, racing, to_roll: sight.seat }
    }

    /// The seats that are still racing, in the order that they will roll.
    fn order(&self) -> impl Iterator<Item = Seat> + Clone {
        (0..4).map(|later| Seat((self.to_roll.0 + later) % 4)).filter(|seat| self.racing[seat.index()])
    }

    fn passed(&self) -> Self {
        Self { to_roll: self.order().nth(1).unwrap_or(self.to_roll), ..*self }
    }

    fn after(&self, token: Token, die: Die) -> Option<Self> {
        let mut moved = *self;
        let again = moved.board.advance(self.to_roll, token, die, self.rules).ok()?.again;
        Some(if again { moved } else { moved.passed() })
    }

    fn best(&self, die: Die, network: &Network, rolls: u8) -> Option<(Token, Odds)> {
        let (own, step) = (self.to_roll.index(), |token: Token| self.board.step(self.to_roll, token));
        let distinct =
            Token::all().filter(|&token| Token::all().take(token.index()).all(|other| step(other) != step(token)));
        let outcomes = distinct.filter_map(|token| Some((token, self.after(token, die)?.odds(network, rolls))));
        outcomes.max_by(|one, other| one.1[own].total_cmp(&other.1[own]))
    }

    /// The mean over every way that so many rolls can fall. A third six is too rare to plan for.
    fn odds(&self, network: &Network, rolls: u8) -> Odds {
        if let Some(winner) = self.order().find(|&seat| self.board.home(seat) >= self.rules.goal()) {
            return std::array::from_fn(|seat| f32::from(seat == winner.index()));
        } else if rolls == 0 {
            return network.odds(self);
        }
        Die::all().fold([0.0; 4], |sum, die| {
            let lost = || if die == Die::SIX { *self } else { self.passed() }.odds(network, rolls - 1);
            let odds = self.best(die, network, rolls - 1).map_or_else(lost, |(_, odds)| odds);
            std::array::from_fn(|seat| sum[seat] + odds[seat] / 6.0)
        })
    }
}
