//! Carries out the actions about rooms.

use super::{Arcade, Effect};
use crate::catalog::{GameId, RoomGame, Slot};
use crate::game::{Choices, MultiplayerView};
use crate::multiplayer::client::{RoomClient, RoomError};
use crate::multiplayer::protocol::Guest;
use crate::navigation::{LobbyAction, Route};
use crate::profile::Settings;
use crate::session::{self, Deal};

/// The most characters that are kept of a server's address.
const LONGEST_ADDRESS: usize = 256;

impl Arcade {
    pub(super) fn perform_in_lobby(&mut self, action: LobbyAction, typed: &str) -> Option<Effect> {
        let settings = self.saves.settings();
        let setup = RoomGame::setup_of(&settings.choices(GameId::of_rooms()).typed());
        let store = self.saves.store();
        match action {
            LobbyAction::HostNearby => {
                let entered = self.rooms.host(settings.name.clone(), setup, store);
                return self.show_room(entered);
            }
            LobbyAction::OpenOnServer => {
                let entered = self.rooms.open_on_server(&settings.server, settings.name.clone(), setup, store);
                return self.show_room(entered);
            }
            LobbyAction::Join(code) => return self.join_room(code.as_deref().unwrap_or(typed)),
            LobbyAction::Invite => return Some(Effect::Share { text: self.rooms.client()?.invitation(&self.text) }),
            LobbyAction::FinishAlone => return self.finish_alone(),
            LobbyAction::Leave => return self.leave_room(),

            LobbyAction::Name => self.saves.change_settings(|settings| settings.name = typed.to_owned().into()),
            LobbyAction::Server => {
                self.saves.change_settings(|settings| settings.server = typed.chars().take(LONGEST_ADDRESS).collect());
            }
            LobbyAction::Start => self.rooms.ask(Guest::start),
            LobbyAction::Resume => self.rooms.ask(Guest::resume),
            LobbyAction::Redial => self.rooms.reset(store),
        }
        self.update_rooms();
        None
    }

    /// Joins the room that a typed code or a pasted invitation names.
    pub(super) fn join_room(&mut self, invitation: &str) -> Option<Effect> {
        let settings = self.saves.settings();
        let found = self.rooms.find(invitation, &settings.server);
        let entered = found.and_then(|address| self.rooms.join(address, settings.name.clone(), self.saves.store()));
        self.show_room(entered)
    }

    /// Starts or stops the room's link and host, after anything that may change whether they are wanted.
    pub(super) fn update_rooms(&mut self) {
        if let Err(error) = self.rooms.update(self.saves.store()) {
            self.tell(error.words(&self.text));
        }
        self.poll();
    }

    /// Brings the library's copy of the room's game up to date.
    pub(super) fn keep_room_game(&mut self) {
        for recording in self.rooms.client_mut().map(RoomClient::take_recordings).unwrap_or_default() {
            let (earlier, deal) = match self.room_game.take() {
                Some((earlier, deal)) if recording.extends_the_last() => (Some(earlier), deal),
                _ => (None, self.dealer.random(Choices::default())),
            };
            let key = self.saves.keep_room_game(recording.into_session(deal.clone()), earlier, self.today);
            self.room_game = Some((key, deal));
        }
    }

    /// Leads to the room that has just been entered, or tells why it could not be.
    fn show_room(&mut self, entered: Result<(), RoomError>) -> Option<Effect> {
        if let Err(error) = entered {
            self.tell(error.words(&self.text));
            return None;
        }
        Some(Effect::show(Route::Board(Slot::room())))
    }

    /// Leaves the room, and keeps its game to be played on against bots.
    fn finish_alone(&mut self) -> Option<Effect> {
        self.poll();
        let state = self.rooms.client()?.state()?.clone();
        let deal = self.dealer.random(Choices::default());
        let (position, options) = MultiplayerView::against_bots(state.snapshot.game, state.seat, deal.seed);
        let options = Choices::of(&options);
        let slot = Slot::of(GameId::of_rooms(), &options);
        self.replace_game(slot, session::resumed(Deal { options, ..deal }, position));
        self.leave_room();
        Some(Effect::show(Route::Board(slot)))
    }

    fn leave_room(&mut self) -> Option<Effect> {
        self.poll();
        self.rooms.client()?;
        self.rooms.leave(self.saves.store());
        self.saves.change_settings(Settings::forget_room);
        Some(Effect::show(Route::Lobby))
    }
}
