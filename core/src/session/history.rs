//! The moves of a game, and the way back through them.

use serde::{Deserialize, Serialize};

use crate::base::Impossible;
use crate::game::Rules;

/// A history as it is saved.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Log<G: Rules> {
    start: G,
    moves: Vec<G::Move>,
    /// The moves past this many have been undone.
    played: usize,
}

pub(super) struct History<G: Rules> {
    log: Log<G>,
    now: G,
    /// The position after every `STRIDE` moves, so that undo replays a few moves and not the whole game.
    checkpoints: Vec<G>,
}

impl<G: Rules> History<G> {
    const STRIDE: usize = 32;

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

    pub fn now(&self) -> &G {
        &self.now
    }

    pub fn played(&self) -> usize {
        self.log.played
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[G::Move] {
        &self.log.moves[..self.log.played]
    }

    /// How many moves there are, the undone ones included.
    pub fn len(&self) -> usize {
        self.log.moves.len()
    }

    /// Plays a move, and forgets what was undone.
    pub fn play(&mut self, chosen: G::Move) -> Result<G::Events, G::Refusal> {
        let events = self.now.play(chosen)?;
        self.log.moves.truncate(self.log.played);
        self.checkpoints.truncate(self.log.played / Self::STRIDE + 1);
        self.log.moves.push(chosen);
        self.log.played += 1;
        if self.log.played.is_multiple_of(Self::STRIDE) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(events)
    }

    /// The position after `played` moves, which is at most [`len`](Self::len).
    pub fn after(&self, played: usize) -> G {
        let checkpoint = played / Self::STRIDE;
        let mut position = self.checkpoints[checkpoint].clone();
        for &chosen in &self.log.moves[checkpoint * Self::STRIDE..played] {
            let replayed = position.play(chosen);
            debug_assert!(replayed.is_ok(), "rules are pure, so a move that was legal still is");
        }
        position
    }

    /// Takes off the first moves, as a log of their own. They stand, and their number is a multiple of the stride.
    pub fn split_off_first(&mut self, count: usize) -> Log<G> {
        self.checkpoints.drain(..count / Self::STRIDE);
        self.log.played -= count;
        let start = std::mem::replace(&mut self.log.start, self.checkpoints[0].clone());
        Log { start, moves: self.log.moves.drain(..count).collect(), played: count }
    }

    /// Puts earlier logs back in front. Says whether they lead to this one; nothing changes if they do not.
    pub fn prepend<'a>(&mut self, earlier: impl Iterator<Item = &'a Log<G>> + Clone) -> bool {
        let start = earlier.clone().next().map_or(&self.log.start, |first| &first.start).clone();
        let moves: Vec<G::Move> = earlier.flat_map(|log| &log.moves).chain(&self.log.moves).copied().collect();
        let added = moves.len() - self.len();
        let whole = Self::replay(Log { start, moves, played: added + self.played() }).ok();
        whole.filter(|whole| whole.after(added) == self.log.start).map(|whole| *self = whole).is_some()
    }

    pub fn seek(&mut self, played: usize) {
        self.now = self.after(played);
        self.log.played = played;
    }
}
