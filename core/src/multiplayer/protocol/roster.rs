//! Who sits in a room.

use serde::{Deserialize, Serialize};

use crate::base::Name;
use crate::game::Seat;

/// Whether a person is playing their own seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// They are at their seat, and choose its moves.
    Here,
    /// Their link is down, and a bot plays until it is back.
    Away,
    /// They let a turn run out, and a bot plays until they ask for the seat.
    Idle,
}

/// The owner of a seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Person {
    pub name: Name,
    pub presence: Presence,
}

/// What everyone in a room knows of the others.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// Play has begun.
    pub started: bool,
    /// By seat. A bot plays each seat of the game that has nobody.
    pub people: [Option<Person>; Seat::COUNT],
}

impl Roster {
    /// The presence of the seat's owner; `None` for a seat that has no owner.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.person(seat).map(|person| person.presence)
    }

    /// The seat's owner, if it has one.
    pub(crate) fn person(&self, seat: Seat) -> Option<&Person> {
        self.people[seat.index()].as_ref()
    }

    /// Who may start a game: the first person whose link is up.
    pub fn leader(&self) -> Option<Seat> {
        Seat::all().find(|&seat| self.presence(seat).is_some_and(|presence| presence != Presence::Away))
    }
}
