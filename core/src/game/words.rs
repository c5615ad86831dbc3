//! How a game is put into words, for the score line and for screen readers.

use kurbo::Rect;

use super::{Analysis, Rules};
use crate::base::Cell;
use crate::graphics::Theme;
use crate::i18n::Text;
use crate::ui::{Block, Figure};

/// What words are made with: the language, and the options, which may hold the players' names.
pub(crate) struct Voice<'a, G: Rules> {
    pub text: &'a Text,
    pub options: &'a G::Options,
}

/// A part of the board that a screen reader can stop on.
pub(crate) struct AccessibilityNode<M> {
    pub area: Rect,
    pub label: String,
    /// What activating it plays, with a name for that.
    pub tap: Option<(String, M)>,
    /// Other moves to offer here.
    pub others: Vec<(String, M)>,
}

pub(crate) trait Words: Rules {
    /// The numbers above the board.
    fn figures(&self, voice: &Voice<Self>) -> Vec<Figure>;

    /// One line under the board that says what to do.
    fn status(&self, voice: &Voice<Self>, selection: Option<Cell>) -> String;

    /// Where the player left off, for the home screen.
    fn summary(&self, voice: &Voice<Self>) -> String;

    /// The headline and the detail of a pause or of the result.
    fn result(&self, voice: &Voice<Self>) -> (String, String);

    /// What the move that led here did.
    fn tell(&self, voice: &Voice<Self>, events: &Self::Events) -> String;

    /// A hint, in a game that has them.
    fn advice(&self, _voice: &Voice<Self>, _hint: Self::Move) -> String {
        String::new()
    }

    /// What a analysis of this game came to, in a game that has them. Its line leads from `start` to `end`.
    fn findings(&self, _voice: &Voice<Self>, _start: &Self, _study: &Analysis<Self::Move>, _end: &Self) -> String {
        String::new()
    }

    /// A page of its own about this game, for a game that has the message `{id}-details` to name it.
    fn details(&self, _voice: &Voice<Self>, _theme: Theme) -> Vec<Block> {
        Vec::new()
    }

    /// The board in reading order. The session drops the moves that are not legal now.
    fn accessibility_nodes(&self, voice: &Voice<Self>) -> Vec<AccessibilityNode<Self::Move>>;
}
