//! This phone as the host of one room.

use std::io;
use std::net::{SocketAddr, SocketAddrV4, TcpListener};
use std::path::PathBuf;

use crate::multiplayer::protocol::{Limits, NearbyCode, Timing};
use crate::multiplayer::transport::{Host, HostOptions, Interface, LocalNetwork, Trust};

/// Tried first, so that a phone's code is the same from one evening to the next.
const USUAL_PORT: u16 = 47_850;

/// How this phone reaches others.
pub(crate) struct Network {
    /// Stands in for the networks that the system lists.
    pub given: Option<Vec<LocalNetwork>>,
    /// A link does not start until the shell says so.
    pub dial_is_deferred: bool,
    /// For the rooms that this phone hosts.
    pub timing: Timing,
    pub trust: Trust,
    journal: PathBuf,
}

/// A room that this phone is hosting, for as long as this is kept.
pub(crate) struct Hosting {
    _host: Host,
    /// The code that the room is known by, which is that of its first endpoint.
    pub code: NearbyCode,
    pub endpoints: Vec<Endpoint>,
    /// The networks that the phone was on when the host started.
    tried: Vec<LocalNetwork>,
}

/// One of the networks that a host listens on, and the room's code there.
#[derive(Clone, Copy)]
pub(crate) struct Endpoint {
    pub network: LocalNetwork,
    pub code: NearbyCode,
}

impl Network {
    pub fn new(journal: PathBuf) -> Self {
        Self { given: None, dial_is_deferred: false, timing: Timing::default(), trust: Trust::default(), journal }
    }

    /// Listens on every local network. It keeps the `last` code if it can, so that guests find their way back.
    pub fn host(&self, last: Option<NearbyCode>) -> io::Result<Hosting> {
        let tried = self.local_networks();
        let mut networks = tried.clone();
        let mut ports = vec![USUAL_PORT, 0];
        if let Some(last) = last.map(NearbyCode::address) {
            let listed = networks.iter().position(|network| network.address == *last.ip());
            let first = listed.map_or(LocalNetwork::at(*last.ip()), |index| networks.remove(index));
            networks.insert(0, first);
            ports.insert(0, last.port());
        }

        let mut listeners = Vec::new();
        let mut endpoints = Vec::new();
        let mut failure = io::Error::from(io::ErrorKind::NetworkDown);
        for network in networks {
            match listen(network, &ports) {
                Ok((listener, code)) => {
                    listeners.push(listener);
                    endpoints.push(Endpoint { network, code });
                    // One port for all the networks, so that the last code brings every one of them back.
                    ports.insert(0, code.address().port());
                }
                Err(error) if tried.contains(&network) => failure = error,
                // The last code's address is no longer this phone's.
                Err(_) => {}
            }
        }
        let code = endpoints.first().ok_or(failure)?.code;
        let limits = Limits { rooms: 1, connections: 32, connections_per_address: 8, ..Limits::default() };
        let options = HostOptions { limits, timing: self.timing, ..HostOptions::default() };
        let host = Host::start_on_all(listeners, self.journal.clone(), options)?;
        Ok(Hosting { _host: host, code, endpoints, tried })
    }

    /// Whether the phone has joined a network, or turned its hotspot on, since the host started.
    pub fn has_grown_since(&self, hosting: &Hosting) -> bool {
        self.local_networks().iter().any(|network| !hosting.tried.contains(network))
    }

    /// Whether the code's host is in the subnet of one of this phone's networks.
    pub fn is_beside(&self, code: NearbyCode) -> bool {
        self.local_networks().iter().any(|network| network.contains(*code.address().ip()))
    }

    pub fn forget_room(&self) {
        // One that cannot be removed is found out when the next room's code is refused as taken.
        std::fs::remove_file(&self.journal).ok();
    }

    fn local_networks(&self) -> Vec<LocalNetwork> {
        self.given.clone().unwrap_or_else(|| LocalNetwork::among(&Interface::all()))
    }
}

/// Listens on the first of the ports that is free.
fn listen(network: LocalNetwork, ports: &[u16]) -> io::Result<(TcpListener, NearbyCode)> {
    let addresses: Vec<SocketAddr> = ports.iter().map(|&port| (network.address, port).into()).collect();
    let listener = TcpListener::bind(addresses.as_slice())?;
    let address = SocketAddrV4::new(network.address, listener.local_addr()?.port());
    Ok((listener, address.try_into().map_err(io::Error::other)?))
}
