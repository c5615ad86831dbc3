//! The page on which a room is found or made.

use super::{Context, options};
use crate::catalog::{GameId, Slot};
use crate::game::{GameMessage, Scope};
use crate::i18n::say;
use crate::multiplayer::transport::ServerAddress;
use crate::navigation::{Action, LobbyAction};
use crate::ui::{Block, Item, Page};

pub(super) fn page(context: &Context) -> Page {
    let game = GameId::of_rooms();
    let setup = options::controls(context, game, |scope| scope == Scope::NextGameOrRoom);
    let blocks = vec![
        Block::plain(own_items(context)),
        context.block("room-joining", joining_items(context)),
        context.block("room-making", setup),
        server_block(context),
    ];
    let commands = vec![
        context.command("room-host", &Action::Lobby(LobbyAction::HostNearby)),
        context.command("room-open", &Action::Lobby(LobbyAction::OpenOnServer)),
    ];
    Page { commands, ..context.page(&game.message(GameMessage::RoomsTitle), Some(game), blocks) }
}

/// The field for a server's address, which the settings show too.
pub(super) fn server_block(context: &Context) -> Block {
    let typed = &context.saves.settings().server;
    let field = Item::Field {
        title: say!(context.text, "room-server"),
        text: typed.clone(),
        placeholder: "wss://".into(),
        submit: None,
        action: Action::Lobby(LobbyAction::Server).encode(),
    };
    let is_bad = !typed.trim().is_empty() && typed.parse::<ServerAddress>().is_err();
    let about = context.prose(if is_bad { "room-server-bad" } else { "room-server-about" });
    context.block(&GameId::of_rooms().message(GameMessage::RoomsFar), vec![field, about])
}

/// The player's name, and the way back to the room that they have a seat in.
fn own_items(context: &Context) -> Vec<Item> {
    let text = context.text;
    let mut items = vec![Item::Field {
        title: say!(text, "room-name"),
        text: context.saves.settings().name.as_str().into(),
        placeholder: say!(text, "name-placeholder"),
        submit: None,
        action: Action::Lobby(LobbyAction::Name).encode(),
    }];
    if let Some(client) = context.rooms.client() {
        let action = Action::Resume(Slot::room());
        items.push(room_row(say!(text, "room-return"), client.address().code(), say!(text, "continue"), &action));
    }
    items
}

/// The rooms in sight, and the field for a code.
fn joining_items(context: &Context) -> Vec<Item> {
    let text = context.text;
    let mut items = Vec::new();
    for room in context.rooms.nearby() {
        let title = match room.host.as_str() {
            "" => say!(text, "room-unnamed"),
            name => say!(text, "room-of", name = name),
        };
        let action = Action::Lobby(LobbyAction::Join(Some(room.code.to_string())));
        items.push(room_row(title, room.code.to_string(), say!(text, "room-join"), &action));
    }
    if items.is_empty() {
        items.push(context.prose("room-looking"));
    }
    items.push(Item::Field {
        title: say!(text, "room-code-prompt"),
        text: String::new(),
        placeholder: "XXXXX-XXXXX".into(),
        submit: Some(say!(text, "room-join")),
        action: Action::Lobby(LobbyAction::Join(None)).encode(),
    });
    items
}

fn room_row(title: String, code: String, verb: String, action: &Action) -> Item {
    Item::Entry { badge: None, title, detail: Some(code), value: Some(verb), action: Some(action.encode()) }
}
