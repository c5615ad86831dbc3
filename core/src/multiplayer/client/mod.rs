//! The room that this phone sits in: its link, its board, and its host if that is here too.

mod hosting;
mod venue;

pub(crate) use hosting::{Endpoint, Hosting, Network};
use serde::{Deserialize, Serialize};
pub(crate) use venue::{BadInvitation, RoomAddress};

use crate::game::View;
use crate::games::ludo::{Ludo, Options, Seat};
use crate::i18n::{Text, say};
use crate::multiplayer::protocol::{Guest, LinkState, NearbyCode, Pass, Person, Presence, Roster, State, Update};
use crate::multiplayer::transport::Link;
use crate::session::{Remote, Session};

/// What is saved, so that the seat outlives the app and the game outlives its host.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub venue: RoomAddress,
    pub pass: Pass,
    pub state: Option<State>,
}

pub(crate) struct RoomClient {
    /// As of the last [`pump`](Self::pump).
    pub place: Place,
    pub link: Link,
    pub host: Option<Hosting>,
    board: Remote<Ludo>,
}

impl RoomClient {
    pub fn new(place: Place, host: Option<Hosting>) -> Self {
        let game =
            place.state.as_ref().map_or_else(Ludo::showcase, |state| state.snapshot.game.clone().seen_from(state.seat));
        Self {
            link: Link::new(Guest::new(place.pass.clone(), place.state.clone())),
            place,
            host,
            board: Remote::new(game),
        }
    }

    pub fn session(&mut self) -> &mut dyn Session {
        self.board.session()
    }

    /// Where this phone is listening for guests, which is nowhere unless it is hosting now.
    pub fn endpoints(&self) -> &[Endpoint] {
        self.host.as_ref().map_or(&[], |hosting| &hosting.endpoints)
    }

    /// Whether the code leads to the room that this phone hosts.
    pub fn is_hosted_at(&self, code: NearbyCode) -> bool {
        self.place.venue == RoomAddress::Here(code) || self.endpoints().iter().any(|endpoint| endpoint.code == code)
    }

    pub fn link_state(&self) -> LinkState {
        self.link.guest().link()
    }

    /// Passes the player's move to the link, and the link's news to the board. Gives what to tell in passing.
    pub fn pump(&mut self, text: &Text) -> Vec<String> {
        let (asked, mut told) = (self.board.take_asked(), Vec::new());
        let mut guest = self.link.guest();
        let moves = |state: Option<&State>| state.map(|state| state.snapshot.moves);
        // The link's thread may have heard of a bot's move since the board was drawn.
        let in_time = asked.filter(|_| moves(guest.state()) == moves(self.place.state.as_ref()));
        in_time.into_iter().for_each(|chosen| guest.play(chosen));
        let mut updates = guest.take_updates();
        updates.extend((asked != in_time).then_some(Update::TakenBack));
        let (open, state) = (!guest.is_waiting() && guest.due().is_some(), guest.state().cloned());
        self.place.pass = guest.pass().clone();
        drop(guest);
        in_time.into_iter().for_each(|_| self.link.ask(|_| {}));

        let Some(state) = state else { return told };
        for update in updates {
            match update {
                Update::Game(game, events) => self.board.show(game.seen_from(state.seat), events),
                Update::TakenBack => told.push(say!(text, "room-taken-back")),
            }
        }
        if let Some(before) = self.place.state.as_ref().filter(|before| before.roster.started) {
            let others = Seat::all().filter(|&seat| seat != state.seat);
            told.extend(others.filter_map(|seat| coming_or_going(&before.roster, &state.roster, seat, text)));
        }
        let mut names = Seat::all().map(|seat| label(&state, seat, text));
        self.board.set(
            Options::named(std::array::from_fn(|_| names.next().unwrap_or_default())),
            open && state.roster.started,
        );
        self.place.state = Some(state);
        told
    }
}

/// A person who gave no name goes by their colour.
pub(crate) fn name(person: Option<&Person>, seat: Seat, text: &Text) -> String {
    let given = person.map(|person| person.name.as_str()).filter(|name| !name.is_empty());
    given.map_or_else(|| say!(text, &format!("ludo-option-{}", seat.colour())), String::from)
}

/// The seat's name on the board, which says so when a bot is playing it. The player's own is left to read "You".
fn label(state: &State, seat: Seat, text: &Text) -> String {
    let name = name(state.roster.people[seat.index()].as_ref(), seat, text);
    match state.roster.presence(seat) {
        _ if seat == state.seat => String::new(),
        Some(Presence::Here) => name,
        _ => say!(text, "room-covered", name = name),
    }
}

fn coming_or_going(before: &Roster, after: &Roster, seat: Seat, text: &Text) -> Option<String> {
    let message = match (before.presence(seat), after.presence(seat)) {
        (Some(_), None) => "room-left",
        (Some(Presence::Here), Some(Presence::Away | Presence::Idle)) => "room-stood-in",
        (None | Some(Presence::Away | Presence::Idle), Some(Presence::Here)) => "room-back",
        _ => return None,
    };
    let person = after.people[seat.index()].as_ref().or(before.people[seat.index()].as_ref());
    Some(say!(text, message, name = name(person, seat, text)))
}
