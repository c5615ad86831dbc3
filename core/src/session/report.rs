//! The words around a board.

use serde_json::Value;

use super::Progress;
use super::game_session::GameSession;
use super::mode::{HintResult, Mode};
use super::replay::Replay;
use super::searches::AnalysisState;
use crate::game::{Feature, GameMessage, Playable, Turn, Voice};
use crate::i18n::{Text, say};
use crate::ui::Figure;

/// What a board's screen needs to know of its session.
pub(crate) struct Report {
    pub figures: Vec<Figure>,
    pub score: u64,
    pub status: String,
    pub activity: Activity,
}

/// A session's mode as the player meets it, which decides the tools and the panel under the board.
pub(crate) enum Activity {
    Playing {
        /// A person is to move, and so may ask for help.
        awaits_person: bool,
    },
    Watching,
    Replaying(Progress),
    /// A hint found no winning line.
    Stuck {
        is_proved: bool,
        /// How many moves stood in the last position that has one.
        last_winnable: Option<usize>,
    },
    Stopped(Stop),
    DealFailed,
}

/// A pause in play, or its end.
pub(crate) struct Stop {
    pub title: String,
    pub text: String,
    /// The move that ends a pause, with its label.
    pub onward: Option<(String, Value)>,
    /// There is an analysis to step through.
    pub is_analysed: bool,
}

impl<G: Playable> GameSession<G> {
    pub fn describe(&self, text: &Text) -> Report {
        let voice = self.voice(text);
        if let Mode::Replaying(replay) = &self.mode {
            return self.describe_replay(replay, &voice);
        }
        // The words wait for the picture, so that they give away no roll and no result.
        let shown = match self.animator.moment() {
            Some(moment) if !self.animator.is_settled() => moment.before,
            _ => self.game(),
        };
        let status = match self.mode {
            Mode::Dealing | Mode::Redealing(_) => say!(text, "dealing"),
            Mode::DealFailed => say!(text, "deal-failed"),
            Mode::Hinting(_) => say!(text, "hint-searching"),
            Mode::Watching => say!(text, "watching"),
            Mode::Hinted(HintResult::Play(hint)) if self.selection.is_none() => self.game().advice(&voice, hint),
            _ => shown.status(&voice, self.selection),
        };
        Report {
            figures: shown.figures(&voice),
            score: shown.standing().score,
            status,
            activity: self.activity(&voice),
        }
    }

    fn describe_replay(&self, replay: &Replay<G>, voice: &Voice<G>) -> Report {
        let progress = replay.progress();
        let status = if progress.is_marked {
            G::marked(voice, progress.shown, progress.length)
        } else {
            say!(voice.text, "replay-status", shown = progress.shown, length = progress.length)
        };
        Report {
            figures: replay.history.now().figures(voice),
            score: self.game().standing().score,
            status,
            activity: Activity::Replaying(progress),
        }
    }

    fn activity(&self, voice: &Voice<G>) -> Activity {
        match self.mode {
            Mode::DealFailed => Activity::DealFailed,
            Mode::Watching => Activity::Watching,
            Mode::Hinted(HintResult::Stuck { is_proved, last_winnable }) => {
                Activity::Stuck { is_proved, last_winnable }
            }
            Mode::Playing | Mode::Remote(_) if self.has_stopped() && self.animator.is_settled() => {
                Activity::Stopped(self.stop(voice))
            }
            _ => Activity::Playing { awaits_person: self.awaits_person() },
        }
    }

    fn stop(&self, voice: &Voice<G>) -> Stop {
        let (title, mut text) = self.game().result(voice);
        if let Some(findings) = self.findings(voice) {
            text = format!("{text}\n{findings}");
        }
        let onward = match self.turn() {
            Some(Turn::Pause(onward)) => serde_json::to_value(onward).ok().map(|onward| (G::onward(voice), onward)),
            _ => None,
        };
        Stop { title, text, onward, is_analysed: matches!(self.analysis, AnalysisState::Done { .. }) }
    }

    /// The line about the analysis, if there is one or one is on its way.
    fn findings(&self, voice: &Voice<G>) -> Option<String> {
        if !G::ABOUT.offers(Feature::Analysis) || matches!(self.mode, Mode::Remote(_)) {
            return None;
        }
        match &self.analysis {
            AnalysisState::Pending => Some(say!(voice.text, &GameMessage::Analysing.id(G::ABOUT.id))),
            AnalysisState::Done { analysis, end } => {
                Some(self.game().findings(voice, self.history.start(), analysis, end))
            }
            AnalysisState::Failed => None,
        }
    }
}
