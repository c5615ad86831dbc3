//! The moves of a game, and the way back through them.

use super::log::Log;
use crate::base::Impossible;
use crate::game::{Played, Rules};

/// How many moves lie between two checkpoints.
pub(super) const STRIDE: usize = 32;

/// A log that the rules have accepted, with its current position.
#[derive(Clone)]
pub(super) struct History<G: Rules> {
    log: Log<G>,
    now: G,
    /// The start, and the position after every [`STRIDE`] moves, so that undo replays a few moves and not them all.
    checkpoints: Vec<G>,
}

impl<G: Rules> History<G> {
    pub fn new(start: G) -> Self {
        Self { now: start.clone(), checkpoints: vec![start.clone()], log: Log { start, moves: Vec::new(), played: 0 } }
    }

    /// Replays the log through the rules: it is taken whole or not at all.
    pub fn replay(log: Log<G>) -> Result<Self, Impossible> {
        Impossible::unless(log.played <= log.moves.len(), "more moves are played than were made")?;
        let mut history = Self::new(log.start);
        for chosen in log.moves {
            history.play(chosen).map_err(|refusal| Impossible::new(refusal.to_string()))?;
        }
        history.seek(log.played);
        Ok(history)
    }

    pub fn log(&self) -> &Log<G> {
        &self.log
    }

    pub fn start(&self) -> &G {
        &self.log.start
    }

    /// The position after the moves that stand.
    pub fn now(&self) -> &G {
        &self.now
    }

    /// How many moves stand.
    pub fn played(&self) -> usize {
        self.log.played
    }

    /// The position after every move, the undone ones included.
    pub fn end(&self) -> G {
        if self.played() == self.len() { self.now.clone() } else { self.after(self.len()) }
    }

    /// Forgets the moves that have been undone.
    pub fn truncate(&mut self) {
        self.log.moves.truncate(self.log.played);
        self.checkpoints.truncate(self.log.played / STRIDE + 1);
    }

    /// How many moves there are, the undone ones included.
    pub fn len(&self) -> usize {
        self.log.moves.len()
    }

    /// Plays a move, and forgets what was undone.
    pub fn play(&mut self, chosen: G::Move) -> Result<G::Events, G::Refusal> {
        let events = self.now.play(chosen)?;
        self.truncate();
        self.log.moves.push(chosen);
        self.log.played += 1;
        if self.log.played.is_multiple_of(STRIDE) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(events)
    }

    /// The position after `played` moves, which is at most [`len`](Self::len).
    pub fn after(&self, played: usize) -> G {
        let checkpoint = played / STRIDE;
        let mut position = self.checkpoints[checkpoint].clone();
        for &chosen in &self.log.moves[checkpoint * STRIDE..played] {
            let replayed = position.play(chosen);
            debug_assert!(replayed.is_ok(), "rules are pure, so a move that was legal still is");
        }
        position
    }

    /// Undoes or redoes moves until `played` of them stand.
    pub fn seek(&mut self, played: usize) {
        self.now = self.after(played);
        self.log.played = played;
    }

    /// Takes `count` histories of `length` moves off the front. Those moves stand, and `length` is whole strides.
    pub fn split_off_first(&mut self, count: usize, length: usize) -> Vec<Self> {
        let part = |index: usize| {
            let checkpoints = self.checkpoints[index * length / STRIDE..=(index + 1) * length / STRIDE].to_vec();
            let moves = self.log.moves[index * length..(index + 1) * length].to_vec();
            let log = Log { start: checkpoints[0].clone(), moves, played: length };
            Self { log, now: checkpoints[length / STRIDE].clone(), checkpoints }
        };
        let parts = (0..count).map(part).collect();
        self.checkpoints.drain(..count * length / STRIDE);
        self.log.moves.drain(..count * length);
        self.log.played -= count * length;
        self.log.start = self.checkpoints[0].clone();
        parts
    }

    /// This history with earlier ones in front of it, if each is whole strides that lead to the next.
    pub fn joined_after(&self, earlier: &[&Self]) -> Option<Self> {
        let start = earlier.first().map_or(self.start(), |first| first.start()).clone();
        let mut joined = Self::new(start);
        for &part in earlier.iter().chain([&self]) {
            let follows = joined.now == *part.start() && joined.played() == joined.len();
            if !follows || !joined.len().is_multiple_of(STRIDE) {
                return None;
            }
            joined.log.moves.extend(&part.log.moves);
            joined.log.played += part.played();
            joined.checkpoints.extend_from_slice(&part.checkpoints[1..]);
            joined.now = part.now.clone();
        }
        Some(joined)
    }
}

/// A review sees every move, the undone ones included.
impl<G: Rules> Played<G> for History<G> {
    fn moves(&self) -> &[G::Move] {
        &self.log.moves
    }

    fn position(&self, index: usize) -> G {
        self.after(index.min(self.len()))
    }
}
