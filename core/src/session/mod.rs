//! What every game shares while it is played: history, undo, touches, animation, bot turns and saving.

mod aids;
mod erased;
mod errand;
mod finger;
mod history;
mod listing;
mod past;
mod playback;
mod remote;
mod replay;
mod report;
mod save;
mod search;
mod sitting;
mod viewport;

pub use finger::{Gestures, Phase, Touch};
pub(crate) use listing::{Listed, Listing, resumed};
pub(crate) use remote::Remote;
pub(crate) use replay::{Progress, Step};
pub(crate) use report::{Mode, Report};
pub use search::Search;
pub(crate) use search::Ticket;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use viewport::Viewport;

use crate::audio::Sound;
use crate::base::{Error, Seed};
use crate::catalog::Slot;
use crate::game::{Choices, Coach, Game, Standing, View, Words};
use crate::graphics::{Layer, Picture, SpriteSheet, Theme};
use crate::i18n::Text;
use crate::storage::Store;
use crate::ui::{Block, Spot};

/// A game that has all its parts.
pub(crate) trait Playable: Game + View + Words + Coach {}

impl<G: Game + View + Words + Coach> Playable for G {}

/// How a game began.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deal {
    /// Tells this game from others on the same seed, so that the records count it once.
    pub run: u32,
    pub seed: Seed,
    pub options: Choices,
    /// Set in a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<jiff::civil::Date>,
}

/// What the player has leaned on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub undo: bool,
    pub hints: bool,
}

/// A jump through the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rewind {
    Undo,
    Redo,
    /// Back to the start of the same board.
    Retry,
}

impl Rewind {
    pub fn name(self) -> &'static str {
        ["undo", "redo", "retry"][self as usize]
    }
}

/// What has happened since the last frame.
#[derive(Debug, Default)]
pub(crate) struct FrameEvents {
    pub sounds: Vec<Sound>,
    pub told: Vec<String>,
    /// The words around the board have changed.
    pub stale: bool,
    pub moving: bool,
    pub think: bool,
}

/// Help that the player asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aid {
    Hint,
    /// To the last position that a hint knows to be winnable.
    GoBack,
    Watch,
    Replay,
    Step(Step),
    /// Ends whichever of these is on.
    Stop,
}

/// A game in progress, whichever it is.
pub(crate) trait Session: Send {
    fn deal(&self) -> &Deal;
    fn help(&self) -> Help;
    fn standing(&self) -> Standing;
    /// The number of a campaign's level.
    fn level(&self) -> Option<u16>;
    fn rating(&self) -> u8;
    /// Whether a new game would throw anything away.
    fn is_begun(&self) -> bool;
    /// Whether the game has changed since the last call.
    fn take_unsaved(&mut self) -> bool;
    /// All of them, the undone ones included.
    fn moves(&self) -> usize;
    /// After any change: seals or opens a long game's early moves, which are kept beside the document `name`.
    fn page(&mut self, store: &mut Store, name: &str);
    /// Before the game is saved under another name than this.
    fn take_along(&mut self, store: &mut Store, name: &str);
    fn save(&mut self, store: &Store, name: &str);
    /// The save, with every move in it.
    fn export(&mut self, store: &mut Store, name: &str) -> Option<Value>;

    /// Whether it has been begun and has no result.
    fn is_unfinished(&self) -> bool {
        self.is_begun() && self.standing().verdict.is_none()
    }

    /// Takes up the live options.
    fn prefer(&mut self, choices: &Choices);
    fn touch(&mut self, touch: Touch, viewport: Viewport, text: &Text);
    /// Plays a person's move that came with a button or an accessibility action.
    fn play_json(&mut self, chosen: &Value, text: &Text) -> Result<(), Error>;
    /// How many moves would stand after the jump, if it can be made.
    fn destination(&self, rewind: Rewind) -> Option<usize>;
    fn rewind(&mut self, rewind: Rewind, text: &Text);
    fn aid(&mut self, aid: Aid, text: &Text);
    fn advance(&mut self, now: f64, text: &Text) -> FrameEvents;
    fn search(&mut self) -> Option<Search>;
    /// Cancels any search and animation, for nobody is looking.
    fn rest(&mut self);

    fn draw(&self, viewport: Viewport, theme: Theme, animate: bool, sheet: Option<&mut SpriteSheet>) -> Vec<Layer>;
    fn miniature(&self, theme: Theme) -> Picture;
    fn report(&self, text: &Text) -> Report;
    fn summary(&self, text: &Text) -> String;
    fn details(&self, text: &Text, theme: Theme) -> Vec<Block>;
    fn spots(&self, slot: Slot, viewport: Viewport, text: &Text) -> Vec<Spot>;
    fn gestures(&self, viewport: Viewport) -> Gestures;
}
