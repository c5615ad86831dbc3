//! Stepping through an analysis, apart from the game itself.

use serde::{Deserialize, Serialize};

use super::FrameEvents;
use super::animation::Animator;
use super::history::History;
use crate::audio::Sound;
use crate::game::{Analysis, Playable, Voice};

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
    /// How many moves have been shown.
    pub shown: usize,
    pub length: usize,
    pub is_running: bool,
    /// The move just shown is the one that the analysis marked.
    pub is_marked: bool,
}

/// A board of its own, on which an analysis's line is played.
pub(super) struct Replay<G: Playable> {
    pub history: History<G>,
    pub animator: Animator<G>,
    analysis: Analysis<G::Move>,
    is_running: bool,
}

impl<G: Playable> Replay<G> {
    /// Opens on the marked move, or else runs from the start.
    pub fn new(start: G, analysis: Analysis<G::Move>, voice: &Voice<G>, events: &mut FrameEvents) -> Self {
        let marked = analysis.marked;
        let mut replay =
            Self { history: History::new(start), animator: Animator::new(), analysis, is_running: marked.is_none() };
        if let Some(marked) = marked {
            let mut unannounced = FrameEvents::default();
            for _ in 0..marked {
                replay.forward(voice, &mut unannounced);
            }
            replay.forward(voice, events);
        }
        replay
    }

    pub fn progress(&self) -> Progress {
        let shown = self.history.played();
        let is_marked = self.analysis.marked.is_some_and(|marked| marked + 1 == shown);
        Progress { shown, length: self.analysis.line.len(), is_running: self.is_running, is_marked }
    }

    pub fn step(&mut self, step: Step, voice: &Voice<G>, events: &mut FrameEvents) {
        let Progress { shown, length, .. } = self.progress();
        self.is_running = step == Step::Run;
        match step {
            Step::Back => self.seek(shown.saturating_sub(1), events),
            Step::Forward => self.forward(voice, events),
            Step::Run if shown == length => self.seek(0, events),
            Step::Run | Step::Pause => {}
        }
    }

    /// Runs the animation up to the shell's time `now`, and goes on to the next move if the replay is running.
    pub fn tick(&mut self, now: f64, voice: &Voice<G>, events: &mut FrameEvents) {
        let tempo = G::tempo(voice.options);
        self.animator.advance(now, tempo, events);
        if self.is_running && !self.animator.is_moving() {
            self.forward(voice, events);
            self.animator.advance(now, tempo, events);
        }
    }

    fn seek(&mut self, shown: usize, events: &mut FrameEvents) {
        self.history.seek(shown);
        self.animator.stop();
        events.sounds.push(Sound::Slide);
    }

    /// Shows the line's next move, or stops running at its end.
    fn forward(&mut self, voice: &Voice<G>, events: &mut FrameEvents) {
        events.is_stale = true;
        let before = self.history.now().clone();
        let next = self.analysis.line.get(self.history.played());
        let Some(Ok(played)) = next.map(|&chosen| self.history.play(chosen)) else {
            self.is_running = false;
            return;
        };
        events.announcements.push(self.history.now().tell(voice, &played));
        self.animator.start(before, self.history.now(), played, None);
    }
}
