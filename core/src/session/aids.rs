//! The help that a player asks of a session: hints, watching, undo and redo.

use serde::{Deserialize, Serialize};

use super::game_session::{GameSession, turn};
use super::mode::{HintResult, Mode};
use super::review::Step;
use crate::audio::Sound;
use crate::game::{Feature, Playable, Turn};
use crate::i18n::{Text, say};

/// Help that the player asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aid {
    Hint,
    /// Go back to the last position that a hint knows to be winnable.
    GoBack,
    /// Let the hints play.
    Watch,
    /// Open the game's review. It is the app that gives this aid and the next, and not the session.
    Replay,
    Step(Step),
    /// End whichever of these is on.
    Stop,
}

/// A jump through the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rewind {
    Undo,
    Redo,
    /// Back to the start of the same board.
    Retry,
}

impl<G: Playable> GameSession<G> {
    /// Gives the aid. One that makes no sense now does nothing: its button may have been pressed as the game moved on.
    pub fn give_aid(&mut self, aid: Aid) {
        self.events.is_stale = true;
        match aid {
            Aid::Hint => self.start_hint(),
            Aid::GoBack => self.go_back(),
            Aid::Watch => self.start_watching(),
            Aid::Replay | Aid::Step(_) => {}
            Aid::Stop => {
                if matches!(self.mode, Mode::Hinting(_) | Mode::Hinted(_) | Mode::Watching) {
                    self.set_mode(Mode::Playing);
                }
            }
        }
    }

    /// Ends the job, the animation and any aid that runs by itself, because nobody is looking.
    pub fn come_to_rest(&mut self) {
        match self.mode {
            Mode::Hinting(Some(earlier)) => self.set_mode(Mode::Hinted(HintResult::Play(earlier))),
            Mode::Hinting(None) | Mode::Watching => self.set_mode(Mode::Playing),
            Mode::DealFailed => self.set_mode(Mode::Dealing),
            _ => {}
        }
        self.job = None;
        self.animator.stop();
    }

    /// How many moves would stand after the jump, if it can be made.
    pub fn rewind_target(&self, rewind: Rewind) -> Option<usize> {
        if !G::ABOUT.offers(Feature::Undo) {
            return None;
        }
        let played = self.history.played();
        let end = self.history.len();
        let had_choice = |moves: usize| turn(&self.history.after(moves)) == Some(Turn::Person);
        let last_choice = || (0..played).rev().find(|&moves| had_choice(moves));
        match rewind {
            Rewind::Undo => last_choice(),
            Rewind::Redo => (played + 1..=end).find(|&moves| moves == end || had_choice(moves)),
            Rewind::Retry => last_choice().map(|_| 0),
        }
    }

    /// Makes the jump, if it can be made.
    pub fn jump(&mut self, rewind: Rewind, text: &Text) {
        let Some(played) = self.rewind_target(rewind) else { return };
        self.seek(played);
        self.is_retrying = rewind == Rewind::Retry;
        self.events.announcements.push(match rewind {
            Rewind::Undo => say!(text, "undo-done"),
            Rewind::Redo => say!(text, "redo-done"),
            Rewind::Retry => say!(text, "retry-done"),
        });
    }

    fn seek(&mut self, played: usize) {
        if played < self.history.played() {
            self.line_help.get_or_insert(self.help);
            self.help.undo = true;
        }
        self.history.seek(played);
        self.set_mode(Mode::Playing);
        self.position_changed();
        self.events.sounds.push(Sound::Slide);
    }

    /// Whether the game offers this help, and a person on this phone alone is to move.
    fn can_start(&self, feature: Feature) -> bool {
        G::ABOUT.offers(feature) && self.awaits_person() && !matches!(self.mode, Mode::Remote(_))
    }

    fn start_hint(&mut self) {
        if self.can_start(Feature::Hints) && !matches!(self.mode, Mode::Hinting(_)) {
            self.set_mode(Mode::Hinting(self.mode.hint_on_show()));
        }
    }

    fn go_back(&mut self) {
        if let Mode::Hinted(HintResult::Stuck { last_winnable: Some(played), .. }) = self.mode {
            self.seek(played);
            self.set_mode(Mode::Hinting(None));
        }
    }

    fn start_watching(&mut self) {
        if self.can_start(Feature::Watch) {
            self.set_mode(Mode::Watching);
            self.help.hints = true;
        }
    }
}
