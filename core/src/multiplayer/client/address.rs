//! Where a room is, and how friends are told that.

use serde::{Deserialize, Serialize};

use super::RoomError;
use crate::multiplayer::protocol::{NearbyCode, RoomCode, codes_in};
use crate::multiplayer::transport::ServerAddress;

/// Where a room is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RoomAddress {
    /// This phone hosts it.
    Here(NearbyCode),
    /// Another phone on a local network hosts it.
    Nearby(NearbyCode),
    /// A server hosts it.
    Server(ServerAddress, RoomCode),
}

impl RoomAddress {
    /// The room that a typed code or a pasted invitation names. An address in the invitation comes before `server`.
    ///
    /// A host that is on several networks sends a code for each, and one that `is_beside` this phone comes first.
    pub fn find(
        message: &str,
        server: Option<ServerAddress>,
        is_beside: impl Fn(NearbyCode) -> bool,
    ) -> Result<Self, RoomError> {
        let nearby = || codes_in(message).filter_map(|code| code.parse::<NearbyCode>().ok());
        if let Some(nearby) = nearby().find(|&code| is_beside(code)).or_else(|| nearby().next()) {
            return Ok(Self::Nearby(nearby));
        }
        let code = codes_in(message).find_map(|code| code.parse().ok()).ok_or(RoomError::NoCode)?;
        let mut words = message.split(|letter: char| !letter.is_ascii_graphic());
        let named = words.find(|word| word.starts_with("ws://") || word.starts_with("wss://"));
        let named = named.and_then(|word| word.trim_end_matches(['.', ',']).parse().ok());
        Ok(Self::Server(named.or(server).ok_or(RoomError::NoServer)?, code))
    }

    /// The code as people see it.
    pub fn code(&self) -> String {
        match self {
            Self::Here(code) | Self::Nearby(code) => code.to_string(),
            Self::Server(_, code) => code.spaced(),
        }
    }

    /// The URL that a link dials.
    pub fn url(&self) -> String {
        match self {
            Self::Here(code) | Self::Nearby(code) => format!("ws://{}/rooms/{}", code.address(), RoomCode::NEARBY),
            Self::Server(address, code) => format!("{address}/rooms/{code}"),
        }
    }
}
