//! Gomoku: five in a row.
//!
//! ```
//! use fivefold::games::gomoku::{Engine, Gomoku, Options, Stone, Weights};
//! use fivefold::{Budget, Cell, Rules, Seed};
//!
//! let options = Options::default();
//! let mut game = Gomoku::deal(&options, Seed(0));
//! for column in 0..4 {
//!     game.play(Cell::new(0, column))?;
//!     game.play(Cell::new(5, column))?;
//! }
//!
//! let mut engine = Engine::new(options.rule, Weights::learned(), 1000);
//! let result = engine.think(game.board(), game.to_move(), &Budget::default()).ok_or("no move")?;
//! game.play(result.best)?;
//! assert_eq!(game.winner(), Some(Stone::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod coach;
mod engine;
mod level;
mod renju;
mod review;
mod rules;
pub mod swap2;
mod view;
mod words;

pub use board::{Board, Rule, Stone};
#[cfg(feature = "cli")]
pub use engine::network_training;
#[cfg(feature = "cli")]
pub use engine::training;
/// The released name of [`training`].
#[cfg(feature = "cli")]
pub use engine::training as learning;
pub use engine::{Engine, ForcedWin, Network, Thought, Weights};
pub use level::Level;
pub use rules::{Gomoku, Refusal, Setup};
use serde::{Deserialize, Serialize};

use crate::base::{Cell, Chance};
use crate::game::{About, Budget, Feature, Game, Opposition, Ranking, Rival, Seat, Setting, Side, Turn};
use crate::graphics::{Accent, rgb};

/// 15 or 19.
pub type Size = Side<15, 19, 4>;

/// Who plays the other side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// The app.
    Bot,
    /// A second person on the same phone.
    Friend,
}

/// What is chosen before a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// The number of lines each way.
    pub size: Size,
    /// What counts as five.
    pub rule: Rule,
    /// Who plays the other side.
    pub opponent: Opponent,
    /// How well the bot plays.
    pub level: Level,
    /// The person's side against the bot.
    pub colour: Stone,
    /// The first tap shows where the stone would go, and the second places it.
    pub preview: bool,
    #[serde(rename = "black-name", skip_serializing_if = "String::is_empty")]
    black_name: String,
    #[serde(rename = "white-name", skip_serializing_if = "String::is_empty")]
    white_name: String,
}

impl Options {
    /// The name of the person who holds a side in a game between two, which may be empty.
    fn name(&self, side: Stone) -> &str {
        if side == Stone::Black { &self.black_name } else { &self.white_name }
    }
}

impl Stone {
    fn seat(self) -> Seat {
        Seat(u8::from(self == Self::White))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: Side(15),
            rule: Rule::Freestyle,
            opponent: Opponent::Bot,
            level: Level::default(),
            colour: Stone::Black,
            preview: true,
            black_name: String::new(),
            white_name: String::new(),
        }
    }
}

impl Game for Gomoku {
    const ABOUT: About = About {
        id: "gomoku",
        accent: Accent { on_paper: rgb(0x176E50), on_ink: rgb(0x62D6AE) },
        ranking: Ranking::QuickestWin,
        features: &[Feature::Undo, Feature::Hints, Feature::Analysis],
        deals: None,
        campaign: None,
    };

    fn settings(options: &Options) -> Vec<Setting> {
        let mut settings = vec![Setting::choice("opponent", [Opponent::Bot, Opponent::Friend])];
        if options.opponent == Opponent::Bot {
            settings.extend([
                Setting::choice("level", Level::ALL),
                Setting::choice("colour", [Stone::Black, Stone::White]),
            ]);
        }
        settings.push(Setting::choice("rule", [Rule::Freestyle, Rule::Standard, Rule::Renju]));
        if options.rule != Rule::Renju {
            settings.push(Setting::size("size", Size::all()));
        }
        settings.push(Setting::switch("preview").live());
        if options.opponent == Opponent::Friend {
            settings.extend(["black-name", "white-name"].map(Setting::name));
        }
        settings
    }

    fn tidy(options: Options) -> Options {
        if options.rule == Rule::Renju { Options { size: rules::RENJU_SIZE, ..options } } else { options }
    }

    fn turn(&self) -> Turn<Cell> {
        if self.bot() == Some(self.to_move()) { Turn::Bot } else { Turn::Person }
    }

    fn opposition(&self, options: &Options) -> Opposition {
        if self.bot().is_some() {
            return Opposition::bot(self.level());
        }
        let rival = |side: Stone| Rival::new(side.seat(), options.name(side));
        Opposition::People { players: [Stone::Black, Stone::White].map(rival).into(), winner: self.winner().map(rival) }
    }

    fn think(&self, budget: &Budget) -> Option<Cell> {
        self.level().choose(self, &mut Chance::new(self.seed()).fork(self.played().len() as u32), budget)
    }
}
