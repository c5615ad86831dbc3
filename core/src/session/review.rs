//! A review of any game, as the layers above hold it.

use serde::{Deserialize, Serialize};

use super::{Notes, Session, Surface};
use crate::game::Comment;
use crate::i18n::Text;

/// The controls of a review or a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Step {
    Back,
    Forward,
    Run,
    Pause,
    /// To the game's position after so many moves.
    Seek(usize),
    /// To the next of the moves that cost most.
    KeyMove,
    /// Plays the best line out from this position.
    BestLine,
    /// Back from that line to the game.
    BackToGame,
}

/// What a review's screen needs to know.
#[expect(clippy::struct_excessive_bools, reason = "each enables one button")]
pub(crate) struct ReviewReport {
    /// What there is to say of the position, with the numbers to show above it.
    pub comment: Comment,
    /// How much of the review is done, from 0 to 1, while it is being made.
    pub progress: Option<f32>,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub is_running: bool,
    /// The board shows a best line, and not the game.
    pub is_in_best_line: bool,
    pub has_key_moves: bool,
    pub has_best_line: bool,
    /// The position on show is not the end of a game.
    pub can_play_on: bool,
}

/// A game that is being stepped through.
pub(crate) trait AnyReviewer: Surface {
    fn report(&self, text: &Text) -> ReviewReport;
    fn step(&mut self, step: Step, text: &Text);
    /// Goes on with the review after a [`rest`](Surface::rest).
    fn wake(&mut self);
    /// The notes, if they have grown since the last call.
    fn take_notes(&mut self) -> Option<Notes>;
    /// A new game with the moves that lead to the position on show, as this run.
    fn play_from_here(&self, run: u32) -> Box<dyn Session>;
}
