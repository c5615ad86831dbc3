//! What the people in a room are called, and the news of their coming and going.

use crate::game::{MultiplayerView, Seat};
use crate::i18n::{Text, say};
use crate::multiplayer::protocol::{Person, Presence, Roster, State};

/// The name of a seat's owner, or else what the game calls the seat.
pub(crate) fn seat_name<G: MultiplayerView>(owner: Option<&Person>, seat: Seat, text: &Text) -> String {
    match owner {
        Some(person) if !person.name.as_str().is_empty() => person.name.as_str().to_owned(),
        _ => G::seat_name(seat, text),
    }
}

/// Each seat's name on the board, which says so when a bot is playing it. The player's own is left to the game.
pub(super) fn board_names<G: MultiplayerView>(state: &State<G>, text: &Text) -> [String; Seat::COUNT] {
    let mut names: [String; Seat::COUNT] = Default::default();
    for seat in Seat::all().filter(|&seat| seat != state.seat) {
        let name = seat_name::<G>(state.roster.person(seat), seat, text);
        names[seat.index()] = match state.roster.presence(seat) {
            Some(Presence::Here) => name,
            _ => say!(text, "room-covered", name = name),
        };
    }
    names
}

/// A sentence about the seat's owner, if they have come or gone between two rosters.
pub(super) fn presence_news<G: MultiplayerView>(
    before: &Roster,
    after: &Roster,
    seat: Seat,
    text: &Text,
) -> Option<String> {
    let message = match (before.presence(seat), after.presence(seat)) {
        (Some(_), None) => "room-left",
        (Some(Presence::Here), Some(Presence::Away | Presence::Idle)) => "room-stood-in",
        (None | Some(Presence::Away | Presence::Idle), Some(Presence::Here)) => "room-back",
        _ => return None,
    };
    let owner = after.person(seat).or(before.person(seat));
    Some(say!(text, message, name = seat_name::<G>(owner, seat, text)))
}
