//! Making, joining and leaving a room.

use crate::navigation::LobbyAction;
use rand::TryRng;
use rand::rngs::SysRng;

use super::{Arcade, Effect, Route, Slot};
use crate::base::{Error, Seed};
use crate::game::Choices;
use crate::games::ludo::Options;
use crate::i18n::say;
use crate::multiplayer::client::{BadInvitation, Hosting, Place, RoomAddress, RoomClient};
use crate::multiplayer::protocol::{Guest, Intent, LinkState, Pass, RoomCode, Secret};
use crate::session;
use crate::session::Deal;

impl Arcade {
    pub(super) fn meet(&mut self, meeting: LobbyAction, typed: &str) -> Result<Option<Effect>, Error> {
        let table = self.memory.settings().choices(Slot::room().game).typed::<Options>().table();
        match (meeting, &mut self.party) {
            (LobbyAction::Name, _) => self.memory.change_settings(|settings| settings.name = typed.to_owned().into()),
            (LobbyAction::Server, _) => {
                self.memory.change_settings(|settings| settings.server = typed.chars().take(256).collect())
            }
            (LobbyAction::Join(code), _) => return self.join(code.as_deref().unwrap_or(typed)),
            (LobbyAction::HostNearby | LobbyAction::OpenOnServer, Some(_)) => {
                self.tell(say!(self.text, "room-leave-first"))
            }
            (LobbyAction::HostNearby, None) => {
                self.network.forget_room();
                match self.network.host(None) {
                    Ok(host) => return self.enter(RoomAddress::Here(host.code), Intent::Open(table), Some(host)),
                    Err(error) => self.tell_cannot_host(&error),
                }
            }
            (LobbyAction::OpenOnServer, None) => match self.memory.settings().server.parse() {
                Ok(server) => {
                    return self.enter(
                        RoomAddress::Server(server, RoomCode::new(random()? as u32)),
                        Intent::Open(table),
                        None,
                    );
                }
                Err(_) => self.tell(say!(self.text, "room-no-server")),
            },
            (LobbyAction::Invite, Some(party)) => {
                let (text, code) = (&self.text, party.place.venue.code());
                return Ok(Some(Effect::Share {
                    text: match &party.place.venue {
                        RoomAddress::Server(server, _) => {
                            say!(text, "room-invitation", server = server.to_string(), code = code)
                        }
                        RoomAddress::Here(_) if party.endpoints().len() > 1 => {
                            // The room's own code goes last, which is the one that is taken if no other is better.
                            let codes = party.endpoints().iter().rev().map(|endpoint| endpoint.code.to_string());
                            say!(text, "room-invitation-nearby", code = Vec::from_iter(codes).join(" "))
                        }
                        RoomAddress::Here(_) | RoomAddress::Nearby(_) => {
                            say!(text, "room-invitation-nearby", code = code)
                        }
                    },
                }));
            }
            (LobbyAction::Start, Some(party)) => party.link.ask(Guest::start),
            (LobbyAction::Resume, Some(party)) => party.link.ask(Guest::resume),
            (LobbyAction::Redial, Some(party)) => {
                // A host whose address has changed finds its new one by starting again.
                party.host = None;
                party.link.stop();
            }
            (LobbyAction::FinishAlone, Some(_)) => return Ok(self.finish_alone()),
            (LobbyAction::Leave, Some(_)) => {
                self.leave();
                return Ok(Some(Effect::Show { route: Route::Meet.to_string() }));
            }
            (_, None) => {}
        }
        self.follow_room();
        Ok(None)
    }

    pub(super) fn invitation(&self, message: &str) -> Result<RoomAddress, BadInvitation> {
        RoomAddress::find(message, self.memory.settings().server.parse().ok(), |code| self.network.is_beside(code))
    }

    pub(super) fn join(&mut self, message: &str) -> Result<Option<Effect>, Error> {
        let lost = self.party.as_ref().is_some_and(|party| party.link_state() != LinkState::Connected);
        let trouble = match (self.invitation(message), self.party.as_ref().map(|party| &party.place)) {
            (Err(BadInvitation::NoCode), _) => "room-no-code",
            (Err(BadInvitation::NoServer), _) => "room-no-server",
            (Ok(venue), Some(place)) if place.venue.url() == venue.url() => {
                return Ok(Some(Effect::show(Slot::room())));
            }
            // A host that has moved to another address has another code, and still knows its guests' secrets.
            (Ok(venue @ RoomAddress::Nearby(_)), Some(place @ Place { venue: RoomAddress::Nearby(_), .. })) if lost => {
                let place = Place {
                    venue,
                    pass: Pass { intent: Intent::Join, ..place.pass.clone() },
                    state: place.state.clone(),
                };
                return Ok(Some(self.sit_down(place, None)));
            }
            (Ok(_), Some(Place { state: Some(_), .. })) => "room-leave-first",
            (Ok(venue), _) => return self.enter(venue, Intent::Join, None),
        };
        self.tell(say!(self.text, trouble));
        Ok(None)
    }

    fn enter(&mut self, venue: RoomAddress, intent: Intent, host: Option<Hosting>) -> Result<Option<Effect>, Error> {
        let secret = Secret(u128::from(random()?) << 64 | u128::from(random()?));
        let pass = Pass { secret, name: self.memory.settings().name.clone(), intent };
        Ok(Some(self.sit_down(Place { venue, pass, state: None }, host)))
    }

    fn sit_down(&mut self, place: Place, host: Option<Hosting>) -> Effect {
        self.party = Some(RoomClient::new(place, host));
        self.save_place();
        Effect::show(Slot::room())
    }

    fn finish_alone(&mut self) -> Option<Effect> {
        self.pump();
        let state = self.party.as_ref()?.place.state.clone()?;
        let (seed, run) = (Seed(self.chance.draw()), self.chance.draw());
        let (game, options) = state.snapshot.game.against_bots(state.seat, seed);
        let options = Choices::of(&options);
        let slot = Slot::of(Slot::room().game, &options);
        self.seat(slot, session::resumed(Deal { run, seed, options, day: None }, game));
        self.leave();
        Some(Effect::show(slot))
    }

    fn leave(&mut self) {
        if let Some(party) = self.party.take() {
            party.link.ask(Guest::leave);
        }
        self.network.forget_room();
        self.save_place();
        self.forget_way_to_room();
    }

    /// Keeps the next launch and the home screen from leading to a room that this phone has no seat in.
    pub(super) fn forget_way_to_room(&mut self) {
        self.memory.change_settings(|settings| {
            settings.latest.retain(|_, slot| *slot != Slot::room());
            settings.open.take_if(|slot| *slot == Slot::room());
        });
    }
}

/// Secrets and codes must not be guessable, so they never come from the stream that deals games.
fn random() -> Result<u64, Error> {
    SysRng.try_next_u64().map_err(|error| Error::Input(error.to_string()))
}
