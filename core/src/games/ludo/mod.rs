//! Ludo: race four tokens home. The screens call a [`Token`] a pawn, and its base the yard.
//!
//! ```
//! use fivefold::games::ludo::{Bot, Ludo, Move, Options};
//! use fivefold::{Chance, Rules, Seed};
//!
//! let mut game = Ludo::deal(&Options::default(), Seed(1));
//! let mut tie_breaks = Chance::new(Seed(2));
//! while game.winner().is_none() {
//!     let chosen = match game.sight() {
//!         Some(sight) => Move::Token(Bot::Classic.choose(&sight, &mut tie_breaks).ok_or("no token can move")?),
//!         None => Move::Roll,
//!     };
//!     game.play(chosen)?;
//! }
//! assert!(game.standing().verdict.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod across;
mod board;
mod bot;
mod expert;
mod layout;
mod paint;
mod pieces;
mod review;
mod rules;
mod view;
mod words;

pub use across::Table;
pub use board::{Advance, Board, HouseRules};
pub use bot::{Bot, Sight};
#[cfg(feature = "cli")]
pub use expert::training;
/// The released name of [`training`].
#[cfg(feature = "cli")]
pub use expert::training as learning;
pub use pieces::{Die, Seat, Square, Step, Token};
pub use rules::{Events, Ludo, Move, Player, Refusal, Roll};
use serde::{Deserialize, Serialize};

use crate::base::{Chance, Seed};
use crate::game::{About, Budget, Coach, Feature, Game, Opposition, Ranking, Rival, Setting, Side, Turn};
use crate::graphics::{Accent, rgb};

/// How fast moves are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Speed {
    Relaxed,
    Normal,
    Fast,
}

/// What is chosen before a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Options {
    players: Side<2, 4, 1>,
    red: Player,
    green: Player,
    yellow: Player,
    blue: Player,
    #[serde(flatten)]
    rules: HouseRules,
    speed: Speed,
    red_name: String,
    green_name: String,
    yellow_name: String,
    blue_name: String,
}

impl Default for Options {
    fn default() -> Self {
        let bot = Player::Bot(Bot::Classic);
        Self {
            players: Side(4),
            red: Player::Person,
            green: bot,
            yellow: bot,
            blue: bot,
            rules: HouseRules::default(),
            speed: Speed::Normal,
            red_name: String::new(),
            green_name: String::new(),
            yellow_name: String::new(),
            blue_name: String::new(),
        }
    }
}

impl Options {
    /// Who is in each seat. Two players sit opposite each other.
    fn seating(&self) -> [Option<Player>; 4] {
        let count = self.players.0;
        [Some(self.red), (count > 2).then_some(self.green), Some(self.yellow), (count > 3).then_some(self.blue)]
    }

    fn name(&self, seat: Seat) -> &str {
        [&self.red_name, &self.green_name, &self.yellow_name, &self.blue_name][seat.index()]
    }
}

impl Game for Ludo {
    const ABOUT: About = About {
        id: "ludo",
        accent: Accent { on_paper: rgb(0x1860BA), on_ink: rgb(0x82B9FF) },
        ranking: Ranking::QuickestWin,
        features: &[Feature::GuideButton, Feature::Details],
        deals: None,
        campaign: None,
    };

    fn settings(options: &Options) -> Vec<Setting> {
        const NAMES: [&str; 4] = ["red-name", "green-name", "yellow-name", "blue-name"];
        let seating = options.seating();
        let players = [Player::Person, Player::Bot(Bot::Easy), Player::Bot(Bot::Classic), Player::Bot(Bot::Expert)];
        let mut settings = vec![Setting::choice("players", [2, 3, 4]).also_in_rooms()];
        let taken = Seat::all().filter(|seat| seating[seat.index()].is_some());
        settings.extend(taken.map(|seat| Setting::choice(seat.colour(), players)));
        settings.extend(["quick", "pairs", "ones"].map(|id| Setting::switch(id).also_in_rooms()));
        settings.push(Setting::choice("speed", [Speed::Relaxed, Speed::Normal, Speed::Fast]).live());
        let people = Seat::all().filter(|seat| seating[seat.index()] == Some(Player::Person));
        settings.extend(people.map(|seat| Setting::name(NAMES[seat.index()])));
        settings
    }

    fn turn(&self) -> Turn<Move> {
        let step = |token: &Token| self.board.step(self.seat, *token);
        if self.is_paused() {
            return Turn::Pause(Move::Onward);
        }
        match &self.movable()[..] {
            // Pawns on one step are one choice.
            [first, rest @ ..] if rest.iter().all(|other| step(other) == step(first)) => {
                Turn::Forced(Move::Token(*first))
            }
            _ if self.is_person(self.seat) => Turn::Person,
            [] => Turn::Forced(Move::Roll),
            _ => Turn::Bot,
        }
    }

    fn is_under_way(&self) -> bool {
        self.seats().any(|seat| self.rolls(seat) > 0)
    }

    fn is_over(&self) -> bool {
        self.is_finished()
    }

    fn opposition(&self, options: &Options) -> Opposition {
        let rival = |seat: Seat| Rival::new(seat, options.name(seat));
        let players: Vec<Rival> = self.seats().filter(|&seat| self.is_person(seat)).map(rival).collect();
        let strongest = Bot::ALL.into_iter().rfind(|&bot| self.players.contains(&Some(Player::Bot(bot))));
        match (players.len(), strongest) {
            (0, _) => Opposition::OnlyBots,
            (1, Some(bot)) => Opposition::bot(bot),
            _ => Opposition::People { players, winner: self.winner().filter(|&seat| self.is_person(seat)).map(rival) },
        }
    }

    fn think(&self, _: &Budget) -> Option<Move> {
        let Some(Player::Bot(bot)) = self.players[self.seat.index()] else { return None };
        self.bot_move(bot)
    }
}

impl Ludo {
    /// What this bot would play now, if there is a roll to play.
    pub(crate) fn bot_move(&self, bot: Bot) -> Option<Move> {
        // Seeded by the past rolls alone, so that a tie-break says nothing of the next one.
        let past =
            self.tallies.as_flattened().iter().fold(0_u32, |hash, &count| hash.wrapping_mul(31).wrapping_add(count));
        bot.choose(&self.sight()?, &mut Chance::new(Seed(past))).map(Move::Token)
    }
}

impl Coach for Ludo {}
