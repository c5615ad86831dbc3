//! The clock of the last move's animation.

use crate::audio::Sound;
use crate::game::{Moment, Rules};

pub(super) struct Playback<G: Rules> {
    before: G,
    events: G::Events,
    /// The clock starts with the first frame, so that a move needs none and no animation loses its start.
    last_frame: Option<f64>,
    ms: f64,
    duration: f64,
    afterglow: f64,
    sounds: Vec<(f64, Sound)>,
}

impl<G: Rules> Playback<G> {
    pub fn new(before: G, events: G::Events, duration: f64, afterglow: f64, sounds: Vec<(f64, Sound)>) -> Self {
        Self { before, events, last_frame: None, ms: 0.0, duration, afterglow, sounds }
    }

    /// Moves on to the shell's time `now`, and gives the sounds that fell due.
    pub fn advance(&mut self, now: f64, tempo: f64) -> Vec<Sound> {
        self.ms += (now - self.last_frame.replace(now).unwrap_or(now)).max(0.0) * tempo;
        let mut due: Vec<Sound> =
            self.sounds.extract_if(.., |(at, _)| *at <= self.ms).map(|(_, sound)| sound).collect();
        due.dedup();
        due
    }

    /// Whether the move has been seen.
    pub fn is_settled(&self) -> bool {
        self.ms >= self.duration
    }

    pub fn is_over(&self) -> bool {
        self.ms >= self.duration + self.afterglow
    }

    pub fn moment(&self) -> Moment<'_, G> {
        Moment { before: &self.before, events: &self.events, ms: self.ms }
    }
}
