//! The expert bot: a short expectimax over a value function that was learned from self-play. See docs/ludo.md.

mod features;
mod network;
#[cfg(feature = "cli")]
pub mod training;

use network::SeatNetwork;

use super::{Board, Die, HouseRules, Ludo, Seat, Sight, Token};

/// The search depth: how many rolls past its own move the bot looks.
const DEPTH: u8 = 1;

/// Each seat's chance of getting home first.
pub(super) type Odds = [f32; 4];

/// A position as the search needs it: the game just before a roll.
#[derive(Debug, Clone, Copy)]
struct Race {
    board: Board,
    rules: HouseRules,
    racing: [bool; 4],
    to_roll: Seat,
}

/// The token whose move gives the seat the best chance of winning.
pub(super) fn choose(sight: &Sight) -> Option<Token> {
    Race::of(sight).best_move(sight.die, SeatNetwork::learned(), DEPTH).map(|(token, _)| token)
}

/// The odds by which the expert compares its moves, in a game that waits for a roll. It does not read the dice.
pub(super) fn odds_before_roll(game: &Ludo) -> Odds {
    if let Some(winner) = game.winner() {
        return std::array::from_fn(|seat| f32::from(seat == winner.index()));
    }
    let racing = game.players.map(|player| player.is_some());
    let race = Race { board: game.board, rules: game.rules, racing, to_roll: game.seat };
    race.expected_odds(SeatNetwork::learned(), DEPTH)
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

    /// The position with the turn passed on.
    fn passed(&self) -> Self {
        Self { to_roll: self.order().nth(1).unwrap_or(self.to_roll), ..*self }
    }

    /// The position after a move, if it is legal.
    fn after(&self, token: Token, die: Die) -> Option<Self> {
        let mut moved = *self;
        let again = moved.board.advance(self.to_roll, token, die, self.rules).ok()?.again;
        Some(if again { moved } else { moved.passed() })
    }

    /// A max node: the best token for the seat that has rolled `die`, and the odds after its move.
    fn best_move(&self, die: Die, network: &SeatNetwork, depth: u8) -> Option<(Token, Odds)> {
        let own = self.to_roll.index();
        let step = |token: Token| self.board.step(self.to_roll, token);
        // Tokens on one step are one choice.
        let is_first_on_its_step =
            |&token: &Token| Token::all().take(token.index()).all(|other| step(other) != step(token));
        let outcome = |token: Token| Some((token, self.after(token, die)?.expected_odds(network, depth)));
        let outcomes = Token::all().filter(is_first_on_its_step).filter_map(outcome);
        outcomes.max_by(|(_, one), (_, other)| one[own].total_cmp(&other[own]))
    }

    /// A chance node: the mean odds over every way that `depth` rolls can fall. A third six is too rare to plan for.
    fn expected_odds(&self, network: &SeatNetwork, depth: u8) -> Odds {
        if let Some(winner) = self.order().find(|&seat| self.board.home(seat) >= self.rules.goal()) {
            return std::array::from_fn(|seat| f32::from(seat == winner.index()));
        }
        if depth == 0 {
            return network.evaluate(self);
        }
        let mut mean = [0.0; 4];
        for die in Die::all() {
            let odds = match self.best_move(die, network, depth - 1) {
                Some((_, odds)) => odds,
                None if die == Die::SIX => self.expected_odds(network, depth - 1),
                None => self.passed().expected_odds(network, depth - 1),
            };
            for (mean, odds) in mean.iter_mut().zip(odds) {
                *mean += odds / 6.0;
            }
        }
        mean
    }
}
