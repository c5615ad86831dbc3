//! The words around a board.

use serde_json::Value;

use super::errand::{Errand, HintResult};
use super::sitting::{GameSession, turn};
use super::{Playable, Progress};
use crate::game::Turn;
use crate::i18n::{Text, say};
use crate::ui::Figure;

pub(crate) struct Report {
    pub figures: Vec<Figure>,
    pub score: u64,
    pub status: String,
    pub mode: Mode,
}

/// What the player can do now.
pub(crate) enum Mode {
    Playing {
        can_ask: bool,
    },
    Watching,
    Replaying(Progress),
    /// A hint found no winning line; `back` is how many moves stood at the last position that has one.
    Stuck {
        proved: bool,
        back: Option<usize>,
    },
    /// Play has come to a pause or to its end.
    Stopped {
        title: String,
        text: String,
        /// The move that ends a pause.
        onward: Option<Value>,
        studied: bool,
    },
}

impl<G: Playable> GameSession<G> {
    pub fn describe(&self, text: &Text) -> Report {
        if let Some(replay) = &self.replay {
            let (game, progress) = (replay.sitting.game(), replay.progress());
            let id = if progress.marked { format!("{}-marked", G::ABOUT.id) } else { "replay-status".into() };
            return Report {
                figures: game.figures(&self.voice(text)),
                score: self.game().standing().score,
                status: say!(text, &id, shown = progress.shown, length = progress.length),
                mode: Mode::Replaying(progress),
            };
        }
        // The words wait for the picture, so that they give away no roll and no result.
        let shown = self.unsettled().map_or(self.game(), |playback| playback.moment().before);
        let voice = self.voice(text);
        let status = match (self.errand, self.counsel) {
            (Some(Errand::Deal | Errand::Redeal(_)), _) => say!(text, "dealing"),
            (Some(Errand::Hint), _) => say!(text, "hint-searching"),
            (Some(Errand::Watch), _) => say!(text, "watching"),
            (None, Some(HintResult::Play(chosen))) if self.selection.is_none() => self.game().advice(&voice, chosen),
            (None, _) => shown.status(&voice, self.selection),
        };
        Report { figures: shown.figures(&voice), score: shown.standing().score, status, mode: self.mode(text) }
    }

    fn mode(&self, text: &Text) -> Mode {
        let onward = match (self.errand, self.counsel, turn(self.game())) {
            (Some(Errand::Watch), ..) => return Mode::Watching,
            (None, Some(HintResult::Stuck { proved, back }), _) => return Mode::Stuck { proved, back },
            (None, _, None) if self.unsettled().is_none() => None,
            (None, _, Some(Turn::Pause(onward))) if self.unsettled().is_none() => serde_json::to_value(onward).ok(),
            _ => return Mode::Playing { can_ask: self.can_ask() },
        };
        let voice = self.voice(text);
        let (title, mut detail) = self.game().result(&voice);
        if G::AIDS.analysis {
            let found = self
                .study
                .as_ref()
                .map(|(study, end)| self.game().findings(&voice, &self.history.after(0), study, end));
            detail = format!("{detail}\n{}", found.unwrap_or_else(|| say!(text, &format!("{}-studying", G::ABOUT.id))));
        }
        Mode::Stopped { title, text: detail, onward, studied: self.study.is_some() }
    }
}
