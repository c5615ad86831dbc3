//! Making, joining and leaving a room.

use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

use super::{Arcade, Effect, Route, Slot};
use crate::game::Choices;
use crate::games::ludo::Options;
use crate::party::{BadInvitation, Hosting, Party, Place, Venue};
use crate::rooms::{Guest, Intent, LinkState, Pass, RoomCode, Secret};
use crate::session::{self, Deal};
use crate::text::say;
use crate::{Error, Seed};

/// What the buttons about rooms do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Meeting {
    /// Takes the typed text as the player's name.
    Name,
    /// Takes the typed text as the server's address.
    Server,
    HostNearby,
    OpenOnServer,
    /// By this code, or else by the one that was typed.
    Join(Option<String>),
    Invite,
    Start,
    Resume,
    Redial,
    /// Leaves, and plays the game on against bots.
    FinishAlone,
    Leave,
}

impl Arcade {
    pub(super) fn meet(&mut self, meeting: Meeting, typed: &str) -> Result<Option<Effect>, Error> {
        let table = self.memory.settings().choices(Slot::room().game).typed::<Options>().table();
        match (meeting, &mut self.party) {
            (Meeting::Name, _) => self.memory.change_settings(|settings| settings.name = typed.to_owned().into()),
            (Meeting::Server, _) => {
                self.memory.change_settings(|settings| settings.server = typed.chars().take(256).collect())
            }
            (Meeting::Join(code), _) => return self.join(code.as_deref().unwrap_or(typed)),
            (Meeting::HostNearby | Meeting::OpenOnServer, Some(_)) => self.tell(say!(self.text, "room-leave-first")),
            (Meeting::HostNearby, None) => {
                self.network.forget_room();
                match self.network.host(None) {
                    Ok(host) => return self.enter(Venue::Here(host.code), Intent::Open(table), Some(host)),
                    Err(error) => self.tell_cannot_host(&error),
                }
            }
            (Meeting::OpenOnServer, None) => match self.memory.settings().server.parse() {
                Ok(server) => {
                    return self.enter(
                        Venue::Server(server, RoomCode::new(random()? as u32)),
                        Intent::Open(table),
                        None,
                    );
                }
                Err(_) => self.tell(say!(self.text, "room-no-server")),
            },
            (Meeting::Invite, Some(party)) => {
                let (text, code) = (&self.text, party.place.venue.code());
                return Ok(Some(Effect::Share {
                    text: match &party.place.venue {
                        Venue::Server(server, _) => {
                            say!(text, "room-invitation", server = server.to_string(), code = code)
                        }
                        Venue::Here(_) if party.endpoints().len() > 1 => {
                            // The room's own code goes last, which is the one that is taken if no other is better.
                            let codes = party.endpoints().iter().rev().map(|endpoint| endpoint.code.to_string());
                            say!(text, "room-invitation-nearby", code = Vec::from_iter(codes).join(" "))
                        }
                        Venue::Here(_) | Venue::Nearby(_) => say!(text, "room-invitation-nearby", code = code),
                    },
                }));
            }
            (Meeting::Start, Some(party)) => party.link.ask(Guest::start),
            (Meeting::Resume, Some(party)) => party.link.ask(Guest::resume),
            (Meeting::Redial, Some(party)) => {
                // A host whose address has changed finds its new one by starting again.
                party.host = None;
                party.link.stop();
            }
            (Meeting::FinishAlone, Some(_)) => return Ok(self.finish_alone()),
            (Meeting::Leave, Some(_)) => {
                self.leave();
                return Ok(Some(Effect::Show { route: Route::Meet.to_string() }));
            }
            (_, None) => {}
        }
        self.follow_room();
        Ok(None)
    }

    pub(super) fn invitation(&self, message: &str) -> Result<Venue, BadInvitation> {
        Venue::find(message, self.memory.settings().server.parse().ok(), |code| self.network.is_beside(code))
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
            (Ok(venue @ Venue::Nearby(_)), Some(place @ Place { venue: Venue::Nearby(_), .. })) if lost => {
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

    fn enter(&mut self, venue: Venue, intent: Intent, host: Option<Hosting>) -> Result<Option<Effect>, Error> {
        let secret = Secret(u128::from(random()?) << 64 | u128::from(random()?));
        let pass = Pass { secret, name: self.memory.settings().name.clone(), intent };
        Ok(Some(self.sit_down(Place { venue, pass, state: None }, host)))
    }

    fn sit_down(&mut self, place: Place, host: Option<Hosting>) -> Effect {
        self.party = Some(Party::new(place, host));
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
