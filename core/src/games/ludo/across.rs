//! What Ludo needs to be played across phones, where the dice are the host's and each phone holds one seat.

use serde::{Deserialize, Serialize};

use super::{Bot, Die, Events, HouseRules, Ludo, Move, Options, Player, Refusal, Seat};
use crate::base::{Chance, Seed};
use crate::game::{Rules, Side};

/// What the maker of a room chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// How many seats there are.
    pub players: Side<2, 4, 1>,
    /// The house rules.
    pub rules: HouseRules,
}

impl Options {
    pub(crate) fn table(&self) -> Table {
        Table { players: self.players, rules: self.rules }
    }

    pub(crate) fn named([red_name, green_name, yellow_name, blue_name]: [String; 4]) -> Self {
        Self { red_name, green_name, yellow_name, blue_name, ..Self::default() }
    }

    fn seated(Table { players, rules }: Table, player: impl Fn(Seat) -> Player) -> Self {
        let [red, green, yellow, blue] = [0, 1, 2, 3].map(|seat| player(Seat(seat)));
        Self { players, rules, red, green, yellow, blue, ..Self::default() }
    }
}

impl Ludo {
    /// A game in which every seat chooses for itself, and whose own dice are never rolled.
    pub(crate) fn for_room(table: Table) -> Self {
        Self::deal(&Options::seated(table, |_| Player::Person), Seed(0))
    }

    pub(crate) fn table(&self) -> Table {
        Table { players: Side(self.seats().count() as u8), rules: self.rules }
    }

    /// [`Rules::play`], with a roll that is one more than what `draw` gives, from 0 to 5.
    pub(crate) fn play_with(&mut self, chosen: Move, draw: impl FnOnce() -> u8) -> Result<Events, Refusal> {
        self.check(chosen)?;
        if chosen == Move::Roll { Ok(self.roll(Die(1 + draw() % 6))) } else { self.play(chosen) }
    }

    /// The game after what the host says happened, if that can happen here.
    pub(crate) fn after(&self, events: &Events) -> Option<Self> {
        let (chosen, face) = match events {
            Events::Rolled(_, die, _) => (Move::Roll, die.0),
            Events::Advanced(advance) => (Move::Token(advance.token), 1),
            Events::Resumed => (Move::Onward, 1),
        };
        let mut game = self.clone();
        (game.play_with(chosen, || face - 1).as_ref() == Ok(events)).then_some(game)
    }

    /// The game as the phone at one seat shows it.
    pub(crate) fn seen_from(self, own: Seat) -> Self {
        self.with_players(|seat| if seat == own { Player::Person } else { Player::Remote })
    }

    /// The same position on this phone alone, with dice of its own and bots in the other seats.
    pub(crate) fn against_bots(mut self, own: Seat, seed: Seed) -> (Self, Options) {
        let player = |seat: Seat| if seat == own { Player::Person } else { Player::Bot(Bot::Classic) };
        self.dice = Chance::new(seed);
        let options = Options::seated(self.table(), player);
        (self.with_players(player), options)
    }

    fn with_players(mut self, player: impl Fn(Seat) -> Player) -> Self {
        Seat::all().for_each(|seat| self.players[seat.index()] = self.players[seat.index()].and(Some(player(seat))));
        self
    }
}
