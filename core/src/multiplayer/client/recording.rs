//! A room's game as this phone has seen it, for the library.

use crate::base::Name;
use crate::game::{MultiplayerView, Seat};
use crate::session::{self, Deal, Session};

/// An unbroken run of a room's moves. After a gap, such as a long outage, another begins.
#[derive(Clone)]
pub(crate) struct Recording<G: MultiplayerView> {
    start: G,
    events: Vec<G::Events>,
    now: G,
    /// The name of each seat that has had a person in it.
    pub(super) owners: [Option<Name>; Seat::COUNT],
    /// How many of the events have been handed out.
    handed_out: usize,
}

impl<G: MultiplayerView> Recording<G> {
    pub(super) fn new(start: G) -> Self {
        Self { now: start.clone(), start, events: Vec::new(), owners: Default::default(), handed_out: 0 }
    }

    /// Adds the move that led to this position, and says whether it follows from the last.
    pub(super) fn follow(&mut self, position: &G, events: Option<&G::Events>) -> bool {
        let Some(events) = events.filter(|events| self.now.after(events).as_ref() == Some(position)) else {
            return false;
        };
        self.events.push(events.clone());
        self.now = position.clone();
        true
    }

    /// A copy, if there are moves that no earlier one had.
    pub(super) fn hand_out(&mut self) -> Option<Self> {
        if self.handed_out == self.events.len() {
            return None;
        }
        let copy = self.clone();
        self.handed_out = self.events.len();
        Some(copy)
    }

    /// Whether this has all the moves of the copy that was handed out before it.
    pub fn extends_the_last(&self) -> bool {
        self.handed_out > 0
    }

    /// The game as one on this phone alone, whose options take the place of the deal's.
    pub fn into_session(self, deal: Deal) -> Box<dyn Session> {
        let (start, options, moves) = self.start.recorded(&self.events, &self.owners, deal.seed);
        session::recorded(Deal { options: crate::game::Choices::of(&options), ..deal }, start, &moves)
    }
}
