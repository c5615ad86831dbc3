//! The room that this phone sits in: it passes moves to the link, and the link's news to the board.

use serde::{Deserialize, Serialize};

use super::hosting::Hosting;
use super::names::{board_names, presence_news};
use super::recording::Recording;
use super::{Endpoint, RoomAddress};
use crate::game::{GameMessage, MultiplayerView, Seat};
use crate::i18n::{Text, say};
use crate::multiplayer::protocol::{Credentials, Guest, LinkState, NearbyCode, State, Update};
use crate::multiplayer::transport::Link;
use crate::session::{RemoteSession, Session};

/// What is saved of a room, so that the seat outlives the app and the game outlives its host.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct SavedSeat<G: MultiplayerView> {
    #[serde(rename = "venue")]
    pub address: RoomAddress,
    #[serde(rename = "pass")]
    pub credentials: Credentials<G>,
    /// The latest that the host has said; `None` until it has given a seat.
    pub state: Option<State<G>>,
}

/// This phone's seat in a room. What it tells is as of the last [`poll`](Self::poll), so that a screen is of one moment.
pub(crate) struct RoomClient<G: MultiplayerView> {
    pub(super) seat: SavedSeat<G>,
    pub(super) link: Link<G>,
    /// The room's host, while this phone is it.
    pub(super) hosting: Option<Hosting>,
    board: RemoteSession<G>,
    recording: Option<Recording<G>>,
    /// The recordings that have grown, until they are taken.
    recorded: Vec<Recording<G>>,
    link_state: LinkState,
    is_waiting: bool,
}

impl<G: MultiplayerView> RoomClient<G> {
    pub(super) fn new(seat: SavedSeat<G>, hosting: Option<Hosting>) -> Self {
        let position = match &seat.state {
            Some(state) => state.snapshot.game.clone().seen_from(state.seat),
            None => G::showcase(),
        };
        let guest = Guest::new(seat.credentials.clone(), seat.state.clone());
        Self {
            link_state: guest.link(),
            is_waiting: false,
            recording: seat.state.as_ref().map(|state| Recording::new(state.snapshot.game.clone())),
            recorded: Vec::new(),
            link: Link::new(guest),
            seat,
            hosting,
            board: RemoteSession::new(position),
        }
    }

    pub fn address(&self) -> &RoomAddress {
        &self.seat.address
    }

    pub fn state(&self) -> Option<&State<G>> {
        self.seat.state.as_ref()
    }

    pub fn link_state(&self) -> LinkState {
        self.link_state
    }

    /// Whether a move or another command has had no answer yet.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Whether the room has a game that has no result yet, started or not.
    pub fn is_undecided(&self) -> bool {
        self.state().is_some_and(|state| !state.snapshot.game.is_decided())
    }

    pub fn session(&self) -> &dyn Session {
        self.board.session()
    }

    pub fn session_mut(&mut self) -> &mut dyn Session {
        self.board.session_mut()
    }

    /// Where this phone is listening for guests, which is nowhere unless it is hosting now.
    pub fn endpoints(&self) -> &[Endpoint] {
        self.hosting.as_ref().map_or(&[], |hosting| &hosting.endpoints)
    }

    /// Whether the code leads to the room that this phone hosts.
    pub fn is_hosted_at(&self, code: NearbyCode) -> bool {
        *self.address() == RoomAddress::Here(code) || self.endpoints().iter().any(|endpoint| endpoint.code == code)
    }

    /// A message that lets a friend join.
    pub fn invitation(&self, text: &Text) -> String {
        let mut code = self.address().code();
        if let RoomAddress::Server(server, _) = self.address() {
            let message = GameMessage::ServerInvitation.id(G::ABOUT.id);
            return say!(text, &message, server = server.to_string(), code = code);
        }
        if self.endpoints().len() > 1 {
            // The room's own code goes last, which is the one that is taken if no other is better.
            let codes: Vec<String> = self.endpoints().iter().rev().map(|endpoint| endpoint.code.to_string()).collect();
            code = codes.join(" ");
        }
        say!(text, &GameMessage::NearbyInvitation.id(G::ABOUT.id), code = code)
    }

    /// Passes the player's move to the link, and the link's news to the board. Gives what to tell in passing.
    pub(super) fn poll(&mut self, text: &Text) -> Vec<String> {
        let is_in_time = self.send_move();

        let mut guest = self.link.guest();
        let mut updates = guest.take_updates();
        let state = guest.state().cloned();
        let takes_commands = !guest.is_waiting() && !guest.has_stopped();
        self.seat.credentials = guest.credentials().clone();
        self.link_state = guest.link();
        self.is_waiting = guest.is_waiting();
        drop(guest);

        let Some(state) = state else { return Vec::new() };
        if !is_in_time {
            updates.push(Update::TakenBack);
        }
        let mut news = Vec::new();
        for update in updates {
            match update {
                Update::Game(game, events) => {
                    self.record(&game, events.as_ref(), &state);
                    self.board.show(game.seen_from(state.seat), events);
                }
                Update::TakenBack => news.push(say!(text, "room-taken-back")),
            }
        }
        self.recorded.extend(self.recording.as_mut().and_then(Recording::hand_out));
        if let Some(before) = self.state().filter(|before| before.roster.started) {
            let others = Seat::all().filter(|&seat| seat != state.seat);
            news.extend(others.filter_map(|seat| presence_news::<G>(&before.roster, &state.roster, seat, text)));
        }
        self.board.set_options(G::options_with_names(board_names(&state, text)));
        self.board.set_open(takes_commands && state.roster.started);
        self.seat.state = Some(state);
        news
    }

    /// The room's game, each time that it has grown since the last call.
    pub fn take_recordings(&mut self) -> Vec<Recording<G>> {
        std::mem::take(&mut self.recorded)
    }

    fn record(&mut self, position: &G, events: Option<&G::Events>, state: &State<G>) {
        let recording = self.recording.get_or_insert_with(|| Recording::new(position.clone()));
        let follows = recording.follow(position, events);
        if !follows {
            self.recorded.extend(recording.hand_out());
            *recording = Recording::new(position.clone());
            return;
        }
        for (owner, person) in recording.owners.iter_mut().zip(&state.roster.people) {
            if let Some(person) = person {
                *owner = Some(person.name.clone());
            }
        }
    }

    /// Sends any move that the player has made. It is not in time if the link has heard of a later one meanwhile.
    fn send_move(&mut self) -> bool {
        let Some(chosen) = self.board.take_requested() else { return true };
        let moves_in = |state: Option<&State<G>>| state.map(|state| state.snapshot.moves);
        let mut guest = self.link.guest();
        let is_in_time = moves_in(guest.state()) == moves_in(self.state());
        if is_in_time {
            guest.play(chosen);
            self.link.wake();
        }
        is_in_time
    }
}
