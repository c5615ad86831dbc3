//! Why a host says no.

use serde::{Deserialize, Serialize};

use super::{VERSION, encode};

/// Why a host turns a phone or a command down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("this is version {VERSION} of the protocol, and yours is older: update Fivefold")]
    Older,
    #[error("this is version {VERSION} of the protocol, and yours is newer: update Fivefold on this side")]
    Newer,
    #[error("there is no such room")]
    NoRoom,
    #[error("another room has that code")]
    Taken,
    #[error("every seat is taken")]
    Full,
    #[error("the game has started")]
    Started,
    #[error("the seat was taken up on another connection")]
    Replaced,
    #[error("too many wrong codes: wait a minute")]
    TooManyTries,
    #[error("too many rooms are open")]
    TooManyRooms,
    #[error("too many connections are open")]
    Busy,
    #[error("too many messages")]
    TooFast,
    #[error("the message is too long")]
    TooLong,
    #[error("the message cannot be read")]
    Garbled,
    #[error("say hello first")]
    Unseated,
    #[error("the game has moved on")]
    Stale,
    #[error("that is not yours to do now")]
    OutOfTurn,
    #[error("the rules do not allow that move")]
    Illegal,
}

impl Refusal {
    /// Whether the host hangs up after it.
    pub fn ends_link(self) -> bool {
        !matches!(self, Self::Unseated | Self::Stale | Self::OutOfTurn | Self::Illegal)
    }

    /// Whether dialling again would only bring the same answer.
    pub fn is_final(self) -> bool {
        self.ends_link() && !matches!(self, Self::Busy | Self::TooFast)
    }

    /// The refusal as it is sent.
    pub fn message(self, after: Option<u64>) -> String {
        encode(&AnyGame::Refused { why: self, text: self.to_string(), after })
    }
}

/// [`Message::Refused`](super::Message::Refused), for a sender that need not know the room's game.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum AnyGame {
    Refused { why: Refusal, text: String, after: Option<u64> },
}
