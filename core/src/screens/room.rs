//! A room: who is in it, and once play has begun its board.

use super::{Block, Board, Command, Figure, Item, Page, Panel, Screen};
use crate::app::Arcade;
use crate::catalog::Slot;
use crate::games::ludo;
use crate::games::ludo::Seat;
use crate::i18n::say;
use crate::multiplayer::client;
use crate::multiplayer::client::{Endpoint, RoomAddress, RoomClient};
use crate::multiplayer::protocol::{LinkState, Presence, Refusal, State};
use crate::multiplayer::transport::NetworkKind;
use crate::navigation::{Action, LobbyAction, Route};
use crate::session::{Mode, Report};
use crate::ui::Icon;

/// After so many failed dials, the player is offered a way out.
const PATIENCE: u32 = 4;

impl Arcade {
    pub(super) fn room_screen(&mut self) -> Screen {
        let report = self.with_session(Slot::room(), |session, text| session.report(text));
        match self.party.as_ref().and_then(|party| Some((party, party.place.state.as_ref()?))) {
            Some((party, state)) if state.roster.started => {
                Screen::Playing { board: self.room_board(party, state, report) }
            }
            _ => Screen::Listing { page: self.room_page() },
        }
    }

    pub(super) fn room_page(&self) -> Page {
        let Some(party) = &self.party else { return self.meet_page() };
        let (text, venue, state) = (&self.text, &party.place.venue, party.place.state.as_ref());
        let about = match venue {
            RoomAddress::Here(_) => say!(text, "room-about-hosting"),
            RoomAddress::Nearby(_) => say!(text, "room-about-nearby"),
            RoomAddress::Server(server, _) => say!(text, "room-about-server", server = server.to_string()),
        };
        let code = Item::Figures { figures: vec![Figure::new(say!(text, "room-code"), venue.code()).active()] };
        let mut blocks = vec![Block { heading: None, items: vec![code, Item::Prose { text: about }] }];
        let seats = state.iter().flat_map(|state| state.snapshot.game.seats().map(|seat| self.seat_entry(state, seat)));
        let waiting = state.filter(|state| !state.roster.started && party.link_state() == LinkState::Connected);
        let leads = waiting.map(|state| state.roster.leader() == Some(state.seat));
        let next = leads
            .map(|leads| Item::Prose { text: say!(text, if leads { "room-you-start" } else { "room-they-start" }) });
        let trouble = self.link_words(party).map(|text| Item::Prose { text });
        blocks.push(Block {
            heading: Some(say!(text, "room-seats")),
            items: trouble.into_iter().chain(seats).chain(next).collect(),
        });
        if !party.endpoints().is_empty() {
            blocks.push(self.networks_block(party.endpoints()));
        }

        let mut commands =
            Vec::from_iter((leads == Some(true)).then(|| self.meeting("room-start", LobbyAction::Start)));
        commands.extend(match party.link_state() {
            LinkState::Refused(_) => Some(self.meeting("room-redial", LobbyAction::Redial)),
            _ => state.and(Some(self.meeting("room-invite", LobbyAction::Invite))),
        });
        commands.extend(self.ways_out(party));
        Page { commands, ..Page::new(say!(text, "room-title"), self.theme(Some(Slot::room().game)).palette(), blocks) }
    }

    /// The networks that a room hosted here is on, each with this phone's address and the room's code there.
    fn networks_block(&self, endpoints: &[Endpoint]) -> Block {
        let entry = |endpoint: &Endpoint| {
            let kind = match endpoint.network.kind {
                NetworkKind::Hotspot => "room-on-hotspot",
                _ if endpoints.len() == 1 => "room-on-either",
                NetworkKind::Wifi => "room-on-wifi",
                NetworkKind::Other => "room-on-other",
            };
            Item::Entry {
                badge: None,
                title: say!(self.text, kind),
                detail: Some(endpoint.network.address.to_string()),
                value: Some(endpoint.code.to_string()),
                action: None,
            }
        };
        Block { heading: Some(say!(self.text, "room-networks")), items: endpoints.iter().map(entry).collect() }
    }

    fn room_board(&self, party: &RoomClient, state: &State, report: Report) -> Board {
        let (text, slot, link) = (&self.text, Slot::room(), party.link_state());
        let status = match link {
            LinkState::Connected => report.status,
            _ if party.link.guest().is_waiting() => say!(text, "room-move-waits"),
            _ => say!(text, "room-reconnecting"),
        };
        let panel = match (report.mode, link) {
            (Mode::Stopped { title, text: detail, onward, .. }, _) => {
                let (up, leads) = (link == LinkState::Connected, state.roster.leader() == Some(state.seat));
                let again = (up && leads).then(|| self.meeting("play-again", LobbyAction::Start));
                let onward =
                    onward.filter(|_| up).map(|onward| self.command("ludo-onward", &Action::Play(slot, onward)));
                Some(Panel {
                    title,
                    text: detail,
                    commands: again.into_iter().chain(onward).chain(self.ways_out(party)).collect(),
                })
            }
            (_, LinkState::Refused(_) | LinkState::Connecting(PATIENCE..)) => Some(Panel {
                title: say!(text, "room-cut-off"),
                text: self.link_words(party).unwrap_or_default(),
                commands: [self.meeting("room-redial", LobbyAction::Redial)]
                    .into_iter()
                    .chain(self.ways_out(party))
                    .collect(),
            }),
            (_, LinkState::Connected) if state.roster.presence(state.seat) == Some(Presence::Idle) => Some(Panel {
                title: say!(text, "room-idle"),
                text: say!(text, "room-idle-detail"),
                commands: vec![self.meeting("room-resume", LobbyAction::Resume)],
            }),
            _ => None,
        };
        let (guide, room) = (self.link("guide", Route::Guide(slot.game)), self.link("room-title", Route::Room));
        let details = self.link("ludo-details", Route::Details(slot)).with_icon(Icon::Chart);
        Board {
            title: say!(text, "room-board", code = party.place.venue.code()),
            palette: self.theme(Some(slot.game)).palette(),
            figures: report.figures,
            status,
            tools: vec![guide.clone().with_icon(Icon::Guide), details, room.clone().with_icon(Icon::People)],
            panel,
            menu: vec![room, guide, self.link("settings", Route::Settings)],
        }
    }

    fn ways_out(&self, party: &RoomClient) -> Vec<Command> {
        let under_way = party
            .place
            .state
            .as_ref()
            .is_some_and(|state| state.roster.started && state.snapshot.game.winner().is_none());
        let leave = if matches!(party.place.venue, RoomAddress::Here(_)) { "room-close" } else { "room-leave" };
        under_way
            .then(|| self.meeting("room-alone", LobbyAction::FinishAlone))
            .into_iter()
            .chain([self.meeting(leave, LobbyAction::Leave)])
            .collect()
    }

    fn link_words(&self, party: &RoomClient) -> Option<String> {
        let message = match party.link_state() {
            LinkState::Connected | LinkState::Left => return None,
            LinkState::Connecting(PATIENCE..) if matches!(party.place.venue, RoomAddress::Server(..)) => {
                "room-server-unreachable"
            }
            LinkState::Connecting(PATIENCE..) => "room-host-unreachable",
            LinkState::Connecting(_) => "room-connecting",
            LinkState::Refused(why) => match why {
                Refusal::Older => "room-update-app",
                Refusal::Newer => "room-update-host",
                Refusal::NoRoom => "room-gone",
                Refusal::Full => "room-full",
                Refusal::Started => "room-started",
                Refusal::Replaced => "room-replaced",
                Refusal::TooManyTries => "room-too-many-tries",
                Refusal::TooManyRooms => "room-too-many-rooms",
                _ => "room-refused",
            },
        };
        Some(say!(self.text, message))
    }

    fn seat_entry(&self, state: &State, seat: Seat) -> Item {
        let person = state.roster.people[seat.index()].as_ref();
        let detail = match state.roster.presence(seat) {
            None if state.roster.started => "room-seat-bot",
            None => "room-seat-free",
            Some(Presence::Here) if seat == state.seat => "ludo-you",
            Some(Presence::Here) => "room-seat-here",
            Some(Presence::Away) => "room-seat-away",
            Some(Presence::Idle) => "room-seat-idle",
        };
        let (title, detail) = (client::name(person, seat, &self.text), Some(say!(self.text, detail)));
        Item::Entry { badge: Some(ludo::badge(seat)), title, detail, value: None, action: None }
    }

    fn meeting(&self, message: &str, meeting: LobbyAction) -> Command {
        self.command(message, &Action::Meet(meeting))
    }
}
