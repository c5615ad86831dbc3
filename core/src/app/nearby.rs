//! When the network runs, and what it needs of the phone.

use std::io;

use super::{Arcade, Route, Slot};
use crate::base::{Error, Name};
use crate::i18n::say;
use crate::multiplayer::client::{Endpoint, RoomAddress};
use crate::multiplayer::protocol::{NearbyCode, Timing};
use crate::multiplayer::transport::{Bell, Interface, LocalNetwork};
use crate::storage::secrets;

/// What the shell should keep going now. Ask again whenever a screen may have changed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Needs {
    /// A room to announce by DNS-SD, as a `_fivefold._tcp` service. It is the first of [`Arcade::adverts`].
    pub advert: Option<Advert>,
    /// Look for such services, and pass their names to [`found`](Arcade::found).
    pub browse: bool,
    /// Wait on the [`bell`](Arcade::bell) off the main thread, and then fetch the screen again.
    pub listen: bool,
    /// Keep the screen on, for others depend on this phone.
    pub screen_on: bool,
}

/// A service's name and port. The name holds the room's code, so no service ever needs resolving.
#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Advert {
    pub name: String,
    pub port: u16,
}

impl Arcade {
    /// What the shell should keep going now.
    pub fn needs(&mut self) -> Needs {
        self.pump();
        let browse = self.awake && self.front == Route::Meet;
        let Some(party) = &self.party else { return Needs { browse, ..Needs::default() } };
        let advert = self.adverts().into_iter().next();
        let listen = party.link.bell().is_some();
        let playing = party.place.state.as_ref().is_some_and(|state| state.snapshot.game.winner().is_none());
        Needs { advert, browse, listen, screen_on: listen && playing }
    }

    /// The services to announce: one for each network that this phone is hosting on, since each has its own code.
    pub fn adverts(&self) -> Vec<Advert> {
        let Some(party) = &self.party else { return Vec::new() };
        let advert = |endpoint: &Endpoint| Advert {
            name: format!("{} {}", endpoint.code, party.place.pass.name.as_str()).trim_end().into(),
            port: endpoint.code.address().port(),
        };
        party.endpoints().iter().map(advert).collect()
    }

    /// Takes the names of all the services that are in sight.
    pub fn found(&mut self, names: &[String]) {
        let room = |name: &String| {
            let (code, host) = name.split_once(' ').unwrap_or((name, ""));
            Some((code.parse::<NearbyCode>().ok()?, Name::from(host.to_owned())))
        };
        let rooms = names.iter().filter_map(room).take(20);
        let (beside, mut elsewhere): (Vec<_>, Vec<_>) = rooms.partition(|(code, _)| self.network.is_beside(*code));
        // A host that is on two networks announces both of its codes on each.
        elsewhere.retain(|(_, host)| beside.iter().all(|(_, other)| other != host));
        self.nearby = [beside, elsewhere].concat();
        self.nearby.sort_by_key(|(code, _)| code.address());
        self.nearby.dedup_by_key(|(code, _)| *code);
    }

    /// A way to wait for news of the room, while its link runs.
    pub fn bell(&self) -> Option<Bell> {
        self.party.as_ref()?.link.bell()
    }

    /// Hosts nearby rooms on this IPv4 address, and not on the Wi-Fi's or the hotspot's.
    ///
    /// # Errors
    /// If it is no such address.
    pub fn host_on(&mut self, address: &str) -> Result<(), Error> {
        let address = address.parse().map_err(|_| Error::Input(format!("'{address}' is no IPv4 address")))?;
        self.network.given = Some(vec![LocalNetwork::at(address)]);
        Ok(())
    }

    /// Takes these for the phone's network interfaces, in place of the system's list.
    pub fn set_interfaces(&mut self, interfaces: &[Interface]) {
        self.network.given = Some(LocalNetwork::among(interfaces));
    }

    /// Sets how long the rooms that this phone hosts from now on wait for people and for bots.
    pub fn set_timing(&mut self, timing: Timing) {
        self.network.timing = timing;
    }

    /// Also trusts `wss://` servers whose certificates come from this authority, given as PEM.
    ///
    /// # Errors
    /// If that is no certificate.
    pub fn trust(&mut self, authority: &str) -> Result<(), Error> {
        self.network.trust.add(authority)
    }

    /// The link runs while the player is at the room, and the host while the app is in front.
    pub(super) fn follow_room(&mut self) {
        match self.front {
            Route::Board(slot) => self.at_room = slot == Slot::room(),
            Route::Home => self.at_room = false,
            _ => {}
        }
        let wants_link = self.wants_link();
        let Some(party) = &mut self.party else { return };
        if !self.awake || party.host.as_ref().is_some_and(|host| self.network.has_grown_since(host)) {
            party.host = None;
        }
        let mut trouble = None;
        if let RoomAddress::Here(last) = party.place.venue
            && self.awake
            && party.host.is_none()
        {
            match self.network.host(Some(last)) {
                Ok(host) => {
                    party.place.venue = RoomAddress::Here(host.code);
                    party.host = Some(host);
                    party.link.stop();
                }
                Err(error) => trouble = Some(error),
            }
        }
        if !wants_link {
            party.link.stop();
        } else if !self.network.dial_is_deferred {
            self.dial();
        }
        self.save_place();
        if let Some(error) = trouble
            && self.at_room
        {
            self.tell_cannot_host(&error);
        }
    }

    /// Takes in what the link has brought.
    pub(crate) fn pump(&mut self) {
        let Some(party) = &mut self.party else { return };
        let before = party.place.clone();
        let told = party.pump(&self.text);
        if party.place != before {
            self.save_place();
        }
        told.into_iter().for_each(|text| self.tell(text));
    }

    pub(super) fn save_place(&self) {
        self.memory.store.write(secrets::SEAT, self.party.as_ref().map(|party| party.place.clone()));
    }

    pub(super) fn tell_cannot_host(&mut self, error: &io::Error) {
        let message = if error.kind() == io::ErrorKind::NetworkDown { "room-no-network" } else { "room-cannot-host" };
        self.tell(say!(self.text, message, cause = error.to_string()));
    }
}
