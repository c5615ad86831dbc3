//! WebSockets, threads and the clock around [`rooms`](crate::rooms): all that a server needs.
//!
//! ```
//! use std::net::{TcpListener, TcpStream};
//!
//! use fivefold::net::{Host, HostOptions};
//!
//! let folder = tempfile::tempdir()?;
//! let listener = TcpListener::bind("127.0.0.1:0")?;
//! let address = listener.local_addr()?;
//!
//! let host = Host::start(listener, folder.path().join("rooms.jsonl"), HostOptions::default())?;
//! assert!(TcpStream::connect(address).is_ok());
//! drop(host);
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io;
use std::net::TcpListener;
use std::path::PathBuf;

use crate::catalog::RoomGame;
pub use crate::multiplayer::transport::{Bell, Host, HostOptions, Interface};

impl Host {
    /// Takes up the rooms in the file `journal`, and keeps them there.
    ///
    /// # Errors
    /// If the journal cannot be read or written, or is from a newer version.
    pub fn start(listener: TcpListener, journal: PathBuf, options: HostOptions) -> io::Result<Self> {
        let (host, started) = Self::spawn::<RoomGame>(vec![listener], journal, options, async {})?;
        started.recv().map_err(io::Error::other)??;
        Ok(host)
    }
}
