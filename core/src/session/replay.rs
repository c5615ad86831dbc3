//! Stepping through a study, apart from the game itself.

use serde::{Deserialize, Serialize};

use super::Playable;
use super::sitting::GameSession;
use crate::game::Analysis;
use crate::i18n::Text;

/// The controls of a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Step {
    Back,
    Forward,
    Run,
    Pause,
}

/// Where a replay stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Progress {
    pub shown: usize,
    pub length: usize,
    pub running: bool,
    /// The move just shown is the study's marked one.
    pub marked: bool,
}

pub(super) struct Replay<G: Playable> {
    pub sitting: GameSession<G>,
    study: Analysis<G::Move>,
    running: bool,
}

impl<G: Playable> Replay<G> {
    /// Opens on the marked move, or else runs from the start.
    pub fn new(start: G, study: Analysis<G::Move>, text: &Text) -> Self {
        let mut replay = Self { sitting: GameSession::showing(start), running: study.marked.is_none(), study };
        for _ in 0..replay.study.marked.map_or(0, |marked| marked + 1) {
            replay.sitting.news.told.clear();
            replay.forward(text);
        }
        replay
    }

    pub fn progress(&self) -> Progress {
        let shown = self.sitting.history.played();
        let marked = self.study.marked.is_some_and(|marked| marked + 1 == shown);
        Progress { shown, length: self.study.line.len(), running: self.running, marked }
    }

    pub fn step(&mut self, step: Step, text: &Text) {
        let Progress { shown, length, .. } = self.progress();
        self.running = step == Step::Run;
        match step {
            Step::Back => self.sitting.seek(shown.saturating_sub(1)),
            Step::Forward => self.forward(text),
            Step::Run if shown == length => self.sitting.seek(0),
            Step::Run | Step::Pause => {}
        }
    }

    pub fn tick(&mut self, now: f64, text: &Text) {
        self.sitting.run_playback(now);
        if self.running && self.sitting.playback.is_none() {
            self.forward(text);
            self.sitting.run_playback(now);
        }
    }

    fn forward(&mut self, text: &Text) {
        let sitting = &mut self.sitting;
        let (before, next) = (sitting.game().clone(), self.study.line.get(sitting.history.played()));
        match next.and_then(|&chosen| sitting.history.play(chosen).ok()) {
            Some(events) => sitting.animate(before, events, None, text),
            None => (self.running, sitting.news.stale) = (false, true),
        }
    }
}
