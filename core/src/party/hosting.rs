//! This phone as the host of one room.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::path::PathBuf;

use crate::net::{Host, HostOptions, Trust, own_address};
use crate::rooms::{Limits, NearbyCode};

/// Tried first, so that a phone's code is the same from one evening to the next.
const USUAL_PORT: u16 = 47_850;

/// How this phone reaches others.
pub(crate) struct Network {
    /// Where it hosts, if not on its Wi-Fi or hotspot.
    pub address: Option<Ipv4Addr>,
    pub trust: Trust,
    pub journal: PathBuf,
}

impl Network {
    /// At the `last` code if that can still be had, so that guests find their way back by themselves.
    pub fn host(&self, last: Option<NearbyCode>) -> io::Result<(Host, NearbyCode)> {
        let again = last.and_then(|last| TcpListener::bind(last.address()).ok());
        let address = again.as_ref().and(last).map(|last| *last.address().ip()).or(self.address).or_else(own_address);
        let address = address.ok_or(io::ErrorKind::NetworkDown)?;
        let listener = again
            .map_or_else(|| TcpListener::bind([USUAL_PORT, 0].map(|port| (address, port).into()).as_slice()), Ok)?;
        let code = SocketAddrV4::new(address, listener.local_addr()?.port()).try_into().map_err(io::Error::other)?;
        let limits = Limits { rooms: 1, connections: 32, connections_per_address: 8, ..Limits::default() };
        Ok((Host::start(listener, self.journal.clone(), HostOptions { limits, ..HostOptions::default() })?, code))
    }

    pub fn forget_room(&self) {
        // One that cannot be removed is found out when the next room's code is refused as taken.
        std::fs::remove_file(&self.journal).ok();
    }
}
