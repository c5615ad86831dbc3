//! A room: who is in it, and once play has begun its board.

use super::{Context, board, lobby};
use crate::catalog::{GameId, RoomGame, Slot};
use crate::game::{GameMessage, Multiplayer, MultiplayerView, Seat};
use crate::i18n::say;
use crate::multiplayer::client::{self, Endpoint, RoomAddress};
use crate::multiplayer::protocol::{self, LinkState, Presence, Refusal};
use crate::multiplayer::transport::NetworkKind;
use crate::navigation::{Action, LobbyAction, Route};
use crate::session::{Activity, Stop};
use crate::ui::{Block, Board, Command, Figure, Icon, Item, Page, Panel, Screen};

type RoomClient = client::RoomClient<RoomGame>;
type State = protocol::State<RoomGame>;

/// After so many failed dials, the player is offered a way out.
const FAILED_DIALS: u32 = 4;

/// The room's board once play has begun, and until then its page.
pub(super) fn screen(context: &Context) -> Screen {
    if let Some(client) = context.rooms.client()
        && let Some(state) = client.state()
        && state.roster.started
    {
        return Screen::Playing { board: room_board(context, client, state) };
    }
    Screen::Listing { page: page(context) }
}

/// The room's code and seats. A phone that has no room is shown the lobby.
pub(super) fn page(context: &Context) -> Page {
    let Some(client) = context.rooms.client() else { return lobby::page(context) };
    let mut blocks = vec![code_block(context, client.address()), seats_block(context, client)];
    if !client.endpoints().is_empty() {
        blocks.push(networks_block(context, client.endpoints()));
    }

    let mut commands = Vec::new();
    if awaiting_start(client).is_some_and(leads) {
        commands.push(button(context, "room-start", LobbyAction::Start));
    }
    if let LinkState::Refused(_) = client.link_state() {
        commands.push(button(context, "room-redial", LobbyAction::Redial));
    } else if client.state().is_some() {
        commands.push(button(context, "room-invite", LobbyAction::Invite));
    }
    commands.extend(ways_out(context, client));
    Page { commands, ..context.page("room-title", Some(GameId::of_rooms()), blocks) }
}

/// The room's state, while its link is up and its first game has yet to start.
fn awaiting_start(client: &RoomClient) -> Option<&State> {
    let state = client.state()?;
    (!state.roster.started && client.link_state() == LinkState::Connected).then_some(state)
}

/// Whether it is this phone's player who may start a game.
fn leads(state: &State) -> bool {
    state.roster.leader() == Some(state.seat)
}

fn code_block(context: &Context, address: &RoomAddress) -> Block {
    let about = match address {
        RoomAddress::Here(_) => context.words(GameId::of_rooms(), GameMessage::RoomHosting),
        RoomAddress::Nearby(_) => say!(context.text, "room-about-nearby"),
        RoomAddress::Server(server, _) => say!(context.text, "room-about-server", server = server.to_string()),
    };
    let code = Figure::new(say!(context.text, "room-code"), address.code()).active();
    Block::plain(vec![Item::Figures { figures: vec![code] }, Item::Prose { text: about }])
}

fn seats_block(context: &Context, client: &RoomClient) -> Block {
    let mut items = Vec::new();
    if let Some(trouble) = link_message(client) {
        items.push(context.prose(trouble));
    }
    if let Some(state) = client.state() {
        items.extend(state.snapshot.game.seats_in_play().into_iter().map(|seat| seat_row(context, state, seat)));
    }
    if let Some(state) = awaiting_start(client) {
        items.push(context.prose(if leads(state) { "room-you-start" } else { "room-they-start" }));
    }
    context.block("room-seats", items)
}

fn seat_row(context: &Context, state: &State, seat: Seat) -> Item {
    let detail = match state.roster.presence(seat) {
        None if state.roster.started => "room-seat-bot",
        None => "room-seat-free",
        Some(Presence::Here) if seat == state.seat => "room-seat-you",
        Some(Presence::Here) => "room-seat-here",
        Some(Presence::Away) => "room-seat-away",
        Some(Presence::Idle) => "room-seat-idle",
    };
    Item::Entry {
        badge: Some(RoomGame::seat_badge(seat)),
        title: client::seat_name::<RoomGame>(state.roster.person(seat), seat, context.text),
        detail: Some(say!(context.text, detail)),
        value: None,
        action: None,
    }
}

/// The networks that a room hosted here is on, each with this phone's address and the room's code there.
fn networks_block(context: &Context, endpoints: &[Endpoint]) -> Block {
    let row = |endpoint: &Endpoint| {
        let kind = match endpoint.network.kind {
            NetworkKind::Hotspot => "room-on-hotspot",
            _ if endpoints.len() == 1 => "room-on-either",
            NetworkKind::Wifi => "room-on-wifi",
            NetworkKind::Other => "room-on-other",
        };
        Item::Entry {
            badge: None,
            title: say!(context.text, kind),
            detail: Some(endpoint.network.address.to_string()),
            value: Some(endpoint.code.to_string()),
            action: None,
        }
    };
    context.block("room-networks", endpoints.iter().map(row).collect())
}

fn room_board(context: &Context, client: &RoomClient, state: &State) -> Board {
    let text = context.text;
    let slot = Slot::room();
    let report = client.session().report(text);
    let status = match client.link_state() {
        LinkState::Connected => report.status,
        _ if client.is_waiting() => say!(text, "room-move-waits"),
        _ => say!(text, "room-reconnecting"),
    };
    let panel = match report.activity {
        Activity::Stopped(stop) => Some(result_panel(context, client, state, stop)),
        _ => trouble_panel(context, client, state),
    };
    let room = context.link("room-title", Route::Room);
    let mut tools = board::page_tools(context, slot);
    tools.push(room.clone().with_icon(Icon::People));
    Board {
        title: say!(text, &slot.game.message(GameMessage::RoomBoard), code = client.address().code()),
        palette: context.theme(Some(slot.game)).palette(),
        figures: report.figures,
        status,
        tools,
        panel,
        menu: vec![room, context.link("guide", Route::Guide(slot.game)), context.link("settings", Route::Settings)],
    }
}

fn result_panel(context: &Context, client: &RoomClient, state: &State, stop: Stop) -> Panel {
    let mut commands = Vec::new();
    if client.link_state() == LinkState::Connected {
        if leads(state) {
            commands.push(button(context, "play-again", LobbyAction::Start));
        }
        if let Some((label, onward)) = stop.onward {
            commands.push(Command::new(label, &Action::Play(Slot::room(), onward)));
        }
    }
    commands.extend(ways_out(context, client));
    Panel { title: stop.title, text: stop.text, commands }
}

/// The panel for a link that stays down, or for a seat that a bot has taken over.
fn trouble_panel(context: &Context, client: &RoomClient, state: &State) -> Option<Panel> {
    let text = context.text;
    match client.link_state() {
        LinkState::Refused(_) | LinkState::Connecting(FAILED_DIALS..) => {
            let mut commands = vec![button(context, "room-redial", LobbyAction::Redial)];
            commands.extend(ways_out(context, client));
            Some(Panel { title: say!(text, "room-cut-off"), text: say!(text, link_message(client)?), commands })
        }
        LinkState::Connected if state.roster.presence(state.seat) == Some(Presence::Idle) => Some(Panel {
            title: say!(text, "room-idle"),
            text: say!(text, "room-idle-detail"),
            commands: vec![button(context, "room-resume", LobbyAction::Resume)],
        }),
        _ => None,
    }
}

fn ways_out(context: &Context, client: &RoomClient) -> Vec<Command> {
    let mut commands = Vec::new();
    if client.is_undecided() && client.state().is_some_and(|state| state.roster.started) {
        commands.push(button(context, "room-alone", LobbyAction::FinishAlone));
    }
    let leave = if matches!(client.address(), RoomAddress::Here(_)) { "room-close" } else { "room-leave" };
    commands.push(button(context, leave, LobbyAction::Leave));
    commands
}

/// The id of the message that says why the link is down, if it is.
fn link_message(client: &RoomClient) -> Option<&'static str> {
    let is_on_server = matches!(client.address(), RoomAddress::Server(..));
    Some(match client.link_state() {
        LinkState::Connected | LinkState::Left => return None,
        LinkState::Connecting(FAILED_DIALS..) if is_on_server => "room-server-unreachable",
        LinkState::Connecting(FAILED_DIALS..) => "room-host-unreachable",
        LinkState::Connecting(_) => "room-connecting",
        LinkState::Refused(Refusal::Older) => "room-update-app",
        LinkState::Refused(Refusal::Newer) => "room-update-host",
        LinkState::Refused(Refusal::NoRoom) => "room-gone",
        LinkState::Refused(Refusal::Full) => "room-full",
        LinkState::Refused(Refusal::Started) => "room-started",
        LinkState::Refused(Refusal::Replaced) => "room-replaced",
        LinkState::Refused(Refusal::TooManyTries) => "room-too-many-tries",
        LinkState::Refused(Refusal::TooManyRooms) => "room-too-many-rooms",
        LinkState::Refused(_) => "room-refused",
    })
}

fn button(context: &Context, message: &str, action: LobbyAction) -> Command {
    context.command(message, &Action::Lobby(action))
}
