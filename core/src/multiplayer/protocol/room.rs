//! One table: its seats, its game, and the bots that stand in for whoever is missing.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Happening, Message, Millis, Name, Person, Presence, Refusal, Roster, Secret, Snapshot, State};
use crate::game::{Game, Turn, View};
use crate::games::ludo::{Bot, Ludo, Move, Seat, Table};

/// How long a room waits, in milliseconds.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    /// For a person's move.
    pub turn: Millis,
    /// For a dropped link to come back, before a bot stands in.
    pub grace: Millis,
    /// For each move to be seen before a bot plays, in percent of its animation.
    pub pace: u64,
    /// For anyone to come back to a game under way.
    pub idle: Millis,
    /// For anyone to do something in a room that has no game under way.
    pub idle_between_games: Millis,
}

impl Default for Timing {
    fn default() -> Self {
        Self { turn: 30_000, grace: 8000, pace: 100, idle: 24 * 3_600_000, idle_between_games: 3_600_000 }
    }
}

/// The time, and what the host lends a room to act with.
pub(super) struct Moment<'a> {
    pub now: Millis,
    pub timing: Timing,
    pub dice: &'a mut dyn Rng,
}

/// A room, as it is also kept on disk.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Room {
    snapshot: Snapshot,
    roster: Roster,
    secrets: [Option<Secret>; 4],
    /// When a person last did something.
    touched: Millis,
    /// When each seat's link dropped, until it is back or its grace is over.
    #[serde(skip)]
    dropped: [Option<Millis>; 4],
    /// When the last move has been seen, and the next one's time starts.
    #[serde(skip)]
    ready: Millis,
    /// Waiting to be sent to every seat.
    #[serde(skip)]
    pub(super) events: Vec<Message>,
}

impl Room {
    pub(super) fn new(table: Table, now: Millis) -> Self {
        let snapshot = Snapshot { seq: 0, moves: 0, acted: [0; 4], game: Ludo::for_room(table) };
        Self {
            snapshot,
            roster: Roster::default(),
            secrets: [None; 4],
            touched: now,
            dropped: [None; 4],
            ready: now,
            events: Vec::new(),
        }
    }

    /// The game as it stands.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub(super) fn state(&self, seat: Seat) -> Message {
        Message::State(State { seat, roster: self.roster.clone(), snapshot: self.snapshot.clone() })
    }

    pub(super) fn seat_of(&self, secret: Secret) -> Option<Seat> {
        Seat::all().find(|seat| self.secrets[seat.index()] == Some(secret))
    }

    pub(super) fn join(&mut self, secret: Secret, name: Name) -> Result<Seat, Refusal> {
        let free = self.snapshot.game.seats().find(|seat| self.secrets[seat.index()].is_none());
        let seat = if self.is_under_way() { Err(Refusal::Started) } else { free.ok_or(Refusal::Full) }?;
        self.secrets[seat.index()] = Some(secret);
        self.roster.people[seat.index()] = Some(Person { name, presence: Presence::Away });
        Ok(seat)
    }

    /// The owner is at their seat, whatever played it until now.
    pub(super) fn attend(&mut self, seat: Seat, now: Millis) {
        let own_turn_begins = seat == self.snapshot.game.seat() && self.roster.presence(seat) != Some(Presence::Here);
        if own_turn_begins || !self.is_attended() {
            self.ready = self.ready.max(now);
        }
        (self.dropped[seat.index()], self.touched) = (None, now);
        self.mark(seat, Presence::Here);
    }

    pub(super) fn drop_link(&mut self, seat: Seat, now: Millis) {
        self.dropped[seat.index()] = Some(now);
    }

    pub(super) fn leave(&mut self, seat: Seat) {
        (self.secrets[seat.index()], self.roster.people[seat.index()]) = (None, None);
        self.announce(Happening::Seated(self.roster.clone()));
    }

    pub(super) fn start(&mut self, seat: Seat, after: u64, now: Millis) -> Result<(), Refusal> {
        self.check(after, self.roster.leader() == Some(seat) && !self.is_under_way())?;
        self.attend(seat, now);
        (self.snapshot.game, self.roster.started, self.ready) = (Ludo::for_room(self.snapshot.game.table()), true, now);
        self.snapshot.moves = after.wrapping_add(1);
        self.announce(Happening::Seated(self.roster.clone()));
        Ok(())
    }

    pub(super) fn play(&mut self, seat: Seat, after: u64, chosen: Move, moment: &mut Moment) -> Result<(), Refusal> {
        self.check(after, self.roster.started && (chosen == Move::Onward || seat == self.snapshot.game.seat()))?;
        self.apply(chosen, Some(seat), moment)?;
        self.attend(seat, moment.now);
        Ok(())
    }

    /// Does whatever has fallen due.
    pub(super) fn tick(&mut self, moment: &mut Moment) {
        for seat in Seat::all() {
            if self.dropped[seat.index()].take_if(|dropped| *dropped + moment.timing.grace <= moment.now).is_some() {
                self.mark(seat, Presence::Away);
            }
        }
        if self.move_due(moment.timing).is_some_and(|due| due <= moment.now) {
            if self.awaits_person() {
                self.mark(self.snapshot.game.seat(), Presence::Idle);
            }
            let played = self.apply(self.snapshot.game.bot_move(Bot::Classic).unwrap_or(Move::Roll), None, moment);
            debug_assert!(played.is_ok(), "the bot's move was refused");
        }
    }

    /// When it next needs a [`tick`](Self::tick), or expires.
    pub(super) fn due(&self, timing: Timing) -> Millis {
        let graces = self.dropped.iter().flatten().map(|dropped| dropped + timing.grace);
        graces.chain(self.move_due(timing)).fold(self.expiry(timing), Millis::min)
    }

    pub(super) fn expiry(&self, timing: Timing) -> Millis {
        match self.secrets {
            [None, None, None, None] => 0,
            _ => self.touched.saturating_add(if self.is_under_way() { timing.idle } else { timing.idle_between_games }),
        }
    }

    /// Bots never play on with nobody watching, so a game waits out an outage that takes everyone.
    fn move_due(&self, timing: Timing) -> Option<Millis> {
        let game = &self.snapshot.game;
        let running = self.roster.started && !game.is_over() && !matches!(game.turn(), Turn::Pause(_));
        (running && self.is_attended()).then(|| self.ready + if self.awaits_person() { timing.turn } else { 0 })
    }

    fn awaits_person(&self) -> bool {
        self.snapshot.game.turn() == Turn::Person
            && self.roster.presence(self.snapshot.game.seat()) == Some(Presence::Here)
    }

    fn is_attended(&self) -> bool {
        Seat::all()
            .any(|seat| self.roster.presence(seat) == Some(Presence::Here) && self.dropped[seat.index()].is_none())
    }

    fn is_under_way(&self) -> bool {
        self.roster.started && self.snapshot.game.winner().is_none()
    }

    fn check(&self, after: u64, entitled: bool) -> Result<(), Refusal> {
        if after == self.snapshot.moves {
            entitled.then_some(()).ok_or(Refusal::OutOfTurn)
        } else {
            Err(Refusal::Stale)
        }
    }

    fn apply(&mut self, chosen: Move, by: Option<Seat>, moment: &mut Moment) -> Result<(), Refusal> {
        let snapshot = &mut self.snapshot;
        let events =
            snapshot.game.play_with(chosen, || moment.dice.random_range(0..6)).map_err(|_| Refusal::Illegal)?;
        snapshot.moves = snapshot.moves.wrapping_add(1);
        by.into_iter().for_each(|seat| snapshot.acted[seat.index()] = snapshot.moves);
        self.ready = moment.now + snapshot.game.duration(&events) as u64 * moment.timing.pace / 100;
        self.announce(Happening::Played(events));
        Ok(())
    }

    fn mark(&mut self, seat: Seat, presence: Presence) {
        if let Some(person) = self.roster.people[seat.index()].as_mut().filter(|person| person.presence != presence) {
            person.presence = presence;
            self.announce(Happening::Seated(self.roster.clone()));
        }
    }

    fn announce(&mut self, what: Happening) {
        self.snapshot.seq = self.snapshot.seq.wrapping_add(1);
        self.events.push(Message::Event { what, snapshot: self.snapshot.clone() });
    }
}
