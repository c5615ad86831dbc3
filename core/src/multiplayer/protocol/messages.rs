//! What a phone and a host say to each other. Each message is `{"version": 1, "body": …}`.

use std::fmt;
use std::num::ParseIntError;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Name, Roster};
use crate::base::json;
use crate::games::ludo::{Events, Ludo, Move, Seat, Table};

/// The version of the protocol that this build speaks.
pub const VERSION: u32 = 1;

/// The token that owns a seat. The phone makes it up, so that a hello whose answer is lost can be said again.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub u128);

impl TryFrom<String> for Secret {
    type Error = ParseIntError;

    fn try_from(hex: String) -> Result<Self, ParseIntError> {
        u128::from_str_radix(&hex, 16).map(Self)
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        format!("{:032x}", secret.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

/// What to do for a secret that owns no seat in the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    /// Make the room.
    Open(Table),
    /// Take a free seat.
    Join,
    /// Nothing: the room that it knew is gone.
    Return,
}

/// From a phone. Saying any of these twice does no more than saying it once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are told by their variants")]
pub enum Command {
    /// Takes a seat, or takes it back. The answer is the state.
    Hello { secret: Secret, name: Name, intent: Intent },
    /// Asks for the state, unless `seq` is still the latest. It is also the heartbeat.
    Sync { seq: Option<u64> },
    /// Starts a game, if the room has had just so many moves.
    Start { after: u64 },
    /// Plays for the sender's own seat, if the room has had just so many moves.
    Play { after: u64, chosen: Move },
    /// Takes an idle seat back from its bot.
    Resume,
    /// Gives the seat up for good.
    Leave,
}

/// The game after an event. It holds no dice: the host draws each roll only when it is asked for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// How many events the room has had.
    pub seq: u64,
    /// How many of them were moves or starts.
    pub moves: u64,
    /// By seat, what `moves` was just after its owner's own last move.
    pub acted: [u64; 4],
    /// The whole board, and whose turn it is.
    pub game: Ludo,
}

/// All that one seat may know.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct State {
    pub seat: Seat,
    pub roster: Roster,
    pub snapshot: Snapshot,
}

/// What an event was.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Happening {
    /// A move, told as it is in a game on one phone.
    Played(Events),
    /// Someone came or went, or a game started.
    Seated(Roster),
}

/// From the host.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are told by their variants")]
pub enum Message {
    /// To one seat.
    State(State),
    /// To every seat.
    Event { what: Happening, snapshot: Snapshot },
    /// The answer to a sync that has missed nothing.
    Current,
    /// `text` is the cause in English, and `after` is the refused command's, if it had one.
    Refused { why: Refusal, text: String, after: Option<u64> },
}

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
        encode(&Message::Refused { why: self, text: self.to_string(), after })
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    body: T,
}

/// A [`Command`] or a [`Message`] as it is sent.
pub fn encode(body: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { version: VERSION, body }).unwrap_or_default()
}

/// Reads a [`Command`] or a [`Message`].
///
/// # Errors
/// If the sender's version is `Older` or `Newer`, or the text is `Garbled`.
pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    if let Ok(Envelope { version: VERSION, body }) = json::read(text.as_bytes()) {
        return Ok(body);
    }
    Err(match json::read::<Envelope<Option<IgnoredAny>>>(text.as_bytes()) {
        Ok(Envelope { version, .. }) if version < VERSION => Refusal::Older,
        Ok(Envelope { version, .. }) if version > VERSION => Refusal::Newer,
        _ => Refusal::Garbled,
    })
}
