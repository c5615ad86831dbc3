//! A sitting whose moves are judged elsewhere: it asks for its own, and shows everyone's as they come.

use std::collections::VecDeque;

use super::history::History;
use super::sitting::GameSession;
use super::{Playable, Session};
use crate::i18n::Text;

pub(super) struct Relay<G: Playable> {
    /// The positions still to show, each with the move that led to it.
    backlog: VecDeque<(G, G::Events)>,
    pub asked: Option<G::Move>,
    /// The host is ready to be asked for a move.
    open: bool,
}

impl<G: Playable> Relay<G> {
    pub fn is_behind(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub fn takes_moves(&self) -> bool {
        self.open && self.asked.is_none() && !self.is_behind()
    }
}

pub(crate) struct Remote<G: Playable>(GameSession<G>);

impl<G: Playable> Remote<G> {
    /// With more than this to catch up on, the board jumps.
    const PATIENCE: usize = 8;

    pub fn new(position: G) -> Self {
        Self(GameSession {
            relay: Some(Relay { backlog: VecDeque::new(), asked: None, open: false }),
            ..GameSession::showing(position)
        })
    }

    pub fn session(&mut self) -> &mut dyn Session {
        &mut self.0
    }

    pub fn show(&mut self, position: G, events: Option<G::Events>) {
        let Some(relay) = &mut self.0.relay else { return };
        if let Some(events) = events.filter(|_| relay.backlog.len() < Self::PATIENCE) {
            relay.backlog.push_back((position, events));
        } else {
            relay.backlog.clear();
            self.0.history = History::new(position);
            self.0.changed();
        }
    }

    pub fn take_asked(&mut self) -> Option<G::Move> {
        self.0.relay.as_mut()?.asked.take()
    }

    pub fn set(&mut self, options: G::Options, open: bool) {
        self.0.options = options;
        self.0.relay.iter_mut().for_each(|relay| relay.open = open);
    }
}

impl<G: Playable> GameSession<G> {
    /// Starts to show the next move that has come, once the last one has been seen.
    pub fn catch_up(&mut self, text: &Text) {
        let settled = self.unsettled().is_none();
        if let Some((position, events)) =
            self.relay.as_mut().filter(|_| settled).and_then(|relay| relay.backlog.pop_front())
        {
            let before = self.game().clone();
            self.history = History::new(position);
            self.show(before, events, text);
        }
    }
}
