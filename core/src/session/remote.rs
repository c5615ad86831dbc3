//! A session whose moves are judged by a room's host: it requests its own, and shows everyone's as they come.

use std::collections::VecDeque;

use super::Session;
use super::game_session::GameSession;
use super::history::History;
use super::mode::Mode;
use crate::game::Playable;
use crate::i18n::Text;

/// With more moves than this to catch up on, the board jumps instead of showing them.
const LONGEST_BACKLOG: usize = 8;

/// The state of [`Mode::Remote`].
pub(super) struct Remote<G: Playable> {
    /// The positions still to show, each with the move that led to it.
    backlog: VecDeque<(G, G::Events)>,
    /// The player's move, until it is passed to the host.
    requested: Option<G::Move>,
    /// The host is ready to be asked for a move.
    is_open: bool,
}

impl<G: Playable> Remote<G> {
    pub fn is_behind(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub fn takes_moves(&self) -> bool {
        self.is_open && self.requested.is_none() && !self.is_behind()
    }

    pub fn request(&mut self, chosen: G::Move) {
        self.requested = Some(chosen);
    }
}

/// A session in [`Mode::Remote`], with the calls by which a room's client feeds it.
pub(crate) struct RemoteSession<G: Playable>(GameSession<G>);

impl<G: Playable> RemoteSession<G> {
    pub fn new(position: G) -> Self {
        let mut session = GameSession::showing(position);
        session.mode = Mode::Remote(Remote { backlog: VecDeque::new(), requested: None, is_open: false });
        Self(session)
    }

    pub fn session(&self) -> &dyn Session {
        &self.0
    }

    pub fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.0
    }

    /// Queues a position from the host. Without the `events` of a move that led to it, the board jumps there.
    pub fn show(&mut self, position: G, events: Option<G::Events>) {
        let Mode::Remote(remote) = &mut self.0.mode else { return };
        if let Some(events) = events
            && remote.backlog.len() < LONGEST_BACKLOG
        {
            remote.backlog.push_back((position, events));
            return;
        }
        remote.backlog.clear();
        self.0.history = History::new(position);
        self.0.position_changed();
    }

    /// The move that the player has made since the last call.
    pub fn take_requested(&mut self) -> Option<G::Move> {
        let Mode::Remote(remote) = &mut self.0.mode else { return None };
        remote.requested.take()
    }

    /// Sets the options, which carry the players' names.
    pub fn set_options(&mut self, options: G::Options) {
        self.0.options = options;
    }

    /// Says whether the host is ready to be asked for a move.
    pub fn set_open(&mut self, is_open: bool) {
        if let Mode::Remote(remote) = &mut self.0.mode {
            remote.is_open = is_open;
        }
    }
}

impl<G: Playable> GameSession<G> {
    /// Starts to show the next move that has come from the host, once the last one has been seen.
    pub fn catch_up(&mut self, text: &Text) {
        let Mode::Remote(remote) = &mut self.mode else { return };
        if !self.animator.is_settled() {
            return;
        }
        if let Some((position, events)) = remote.backlog.pop_front() {
            self.restart_at(position, events, text);
        }
    }
}
