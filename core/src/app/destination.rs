//! Where the room's link leads, for a shell that must clear the way with its system.

use super::{Action, Arcade};
use crate::i18n::say;
use crate::multiplayer::client::RoomAddress;
use crate::ui::{Command, Notice};

/// The other end of the room's link.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Destination {
    /// A phone on a local network, which may be this one.
    Nearby {
        /// The host's IPv4 address.
        address: String,
    },
    /// A server.
    Server {
        /// Its address as an `http://` or `https://` URL.
        url: String,
    },
}

impl Arcade {
    /// Where the room's link leads, while it runs or waits for [`dial`](Self::dial). Ask whenever you ask for
    /// [`needs`](Self::needs).
    pub fn destination(&self) -> Option<Destination> {
        let party = self.party.as_ref()?;
        let has_stopped = party.link.guest().due().is_none();
        if !self.wants_link() || has_stopped {
            return None;
        }
        Some(match &party.place.venue {
            RoomAddress::Here(code) | RoomAddress::Nearby(code) => {
                Destination::Nearby { address: code.address().ip().to_string() }
            }
            RoomAddress::Server(server, _) => Destination::Server { url: server.web_url() },
        })
    }

    /// From now on a link starts only on [`dial`](Self::dial), so that the shell can first choose the network that
    /// leads to its [`destination`](Self::destination).
    pub fn defer_dialling(&mut self) {
        self.network.dial_is_deferred = true;
    }

    /// Starts the link to the [`destination`](Self::destination), if there is one and the link is not running.
    pub fn dial(&mut self) {
        if self.wants_link()
            && let Some(party) = &mut self.party
        {
            party.link.start(party.place.venue.url(), &self.network.trust);
        }
    }

    /// For when the system keeps the app off the local network. Leaves a notice that says so, with a button that gives
    /// [`Effect::SystemSettings`](super::Effect::SystemSettings).
    pub fn local_network_denied(&mut self) {
        let command = Command::new(say!(self.text, "room-open-settings"), &Action::SystemSettings);
        let notice = Notice { text: say!(self.text, "room-network-denied"), command: Some(command) };
        // Looking for rooms and announcing one are refused together.
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// The link runs while the app is in front and the player is at the room.
    pub(super) fn wants_link(&self) -> bool {
        self.awake && self.at_room
    }
}
