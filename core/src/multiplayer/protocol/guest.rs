//! A phone's side of a room: dialling, catching up, and saying each wish until it is answered.

use serde::{Deserialize, Serialize};

use super::{
    Command, Happening, Intent, Message, Millis, Name, Presence, Refusal, Secret, Snapshot, State, decode, encode,
};
use crate::games::ludo::{Events, Ludo, Move};

const REPEAT: Millis = 1000;
const HEARTBEAT: Millis = 4000;
/// A link that says nothing for this long is taken for dead.
const SILENCE: Millis = 10_000;
const FIRST_BACK_OFF: Millis = 250;
const LONGEST_BACK_OFF: Millis = 8000;

/// What gets a phone to its seat. Keep it, to come back after the app was ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Pass {
    pub secret: Secret,
    pub name: Name,
    pub intent: Intent,
}

/// How the link stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkState {
    /// It is down, and has failed so many times running.
    Connecting(u32),
    /// It is up.
    Connected,
    /// It will not be tried again.
    Refused(Refusal),
    /// The player left.
    Left,
}

/// What the guest wants done with its connection.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Errand {
    /// Connect, and call [`Guest::opened`] or [`Guest::closed`].
    Dial,
    /// Send this text.
    Send(String),
    /// Drop the connection, or the attempt at one.
    HangUp,
}

/// What there is to show the player.
#[derive(Debug, Clone, PartialEq)]
pub enum Update {
    /// The game after a move, or without one after a jump.
    Game(Box<Ludo>, Option<Events>),
    /// The player's move came too late, and was not played.
    TakenBack,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Phase {
    Waiting(Millis),
    Dialling,
    Greeting,
    Seated,
    Stopped(LinkState),
}

/// Follows one room.
#[derive(Debug, Clone)]
pub struct Guest {
    pass: Pass,
    state: Option<State>,
    phase: Phase,
    failures: u32,
    heard: Millis,
    /// `None` when there is something to say at once.
    spoke: Option<Millis>,
    wish: Option<Command>,
    /// An event was missed, so the state is wanted.
    gap: bool,
    errands: Vec<Errand>,
    updates: Vec<Update>,
}

impl Guest {
    /// With the last state that it knew, if any.
    pub fn new(pass: Pass, state: Option<State>) -> Self {
        let (errands, updates) = (Vec::new(), Vec::new());
        Self {
            pass,
            state,
            phase: Phase::Waiting(0),
            failures: 0,
            heard: 0,
            spoke: None,
            wish: None,
            gap: false,
            errands,
            updates,
        }
    }

    /// It changes once a seat is taken.
    pub fn pass(&self) -> &Pass {
        &self.pass
    }

    /// The latest that the host has said.
    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    /// How the link stands.
    pub fn link(&self) -> LinkState {
        match self.phase {
            Phase::Seated => LinkState::Connected,
            Phase::Stopped(state) => state,
            _ => LinkState::Connecting(self.failures),
        }
    }

    /// Whether a wish has had no answer yet.
    pub fn is_waiting(&self) -> bool {
        self.wish.is_some()
    }

    /// Asks to play a move in the latest state.
    pub fn play(&mut self, chosen: Move) {
        self.ask(|after| Command::Play { after, chosen });
    }

    /// Asks to start a game.
    pub fn start(&mut self) {
        self.ask(|after| Command::Start { after });
    }

    /// Asks for the seat back from its bot.
    pub fn resume(&mut self) {
        self.ask(|_| Command::Resume);
    }

    /// Gives the seat up, if the link is there to say so, and stops.
    pub fn leave(&mut self) {
        self.errands.extend((self.phase == Phase::Seated).then(|| Errand::Send(encode(&Command::Leave))));
        self.stop(LinkState::Left);
    }

    /// Stops, and gives a guest that takes up from here, wish and all, whenever it is first ticked.
    pub fn suspend(&mut self) -> Self {
        let next = Self {
            wish: self.wish.take(),
            updates: self.take_updates(),
            ..Self::new(self.pass.clone(), self.state.clone())
        };
        self.stop(LinkState::Left);
        next
    }

    /// The dial succeeded.
    pub fn opened(&mut self, now: Millis) {
        if self.phase == Phase::Dialling {
            (self.phase, self.heard, self.spoke) = (Phase::Greeting, now, None);
        }
    }

    /// The dial failed, or the connection ended.
    pub fn closed(&mut self, now: Millis) {
        if matches!(self.phase, Phase::Dialling | Phase::Greeting | Phase::Seated) {
            // The secret spreads out the phones that one restart has dropped together.
            let wait = (FIRST_BACK_OFF << self.failures.min(8)).min(LONGEST_BACK_OFF);
            self.phase = Phase::Waiting(now + wait / 2 + (self.pass.secret.0 as u64 ^ now) % wait);
            self.failures = self.failures.saturating_add(1);
        }
    }

    /// The host has sent this.
    pub fn hear(&mut self, text: &str, now: Millis) {
        if !matches!(self.phase, Phase::Greeting | Phase::Seated) {
            return;
        }
        self.heard = now;
        // A host that restarted may have lost its last events, so a new link's first state holds whatever its number.
        let known = self.state.as_ref().filter(|_| self.phase == Phase::Seated).map(|state| state.snapshot.seq);
        match decode(text) {
            Ok(Message::State(state)) if Some(state.snapshot.seq) >= known => {
                (self.phase, self.failures, self.gap, self.pass.intent) = (Phase::Seated, 0, false, Intent::Return);
                self.spoke = self.spoke.filter(|_| known.is_some() || self.wish.is_none());
                self.adopt(state, None);
            }
            Ok(Message::Event { what, snapshot }) if known.is_some_and(|known| snapshot.seq > known) => {
                self.follow(what, snapshot)
            }
            Ok(Message::Refused { why, .. }) if why.is_final() => self.stop(LinkState::Refused(why)),
            // The cause must fit the wish too: a start's late refusal can name the same moment as a move.
            Ok(Message::Refused { why, after: Some(refused), .. }) => self.settle_wish(|wish| {
                matches!((why, wish), (Refusal::Illegal, &Command::Play { after, .. }) | (Refusal::OutOfTurn, &Command::Start { after }) if after == refused)
            }),
            Err(Refusal::Newer) => self.stop(LinkState::Refused(Refusal::Older)),
            Err(Refusal::Older) => self.stop(LinkState::Refused(Refusal::Newer)),
            _ => {}
        }
    }

    /// What to do with the connection now.
    pub fn tick(&mut self, now: Millis) -> Vec<Errand> {
        match self.phase {
            _ if self.due().is_none_or(|due| due > now) => {}
            Phase::Waiting(_) => {
                (self.phase, self.heard) = (Phase::Dialling, now);
                self.errands.push(Errand::Dial);
            }
            _ if now >= self.heard + SILENCE => {
                self.errands.push(Errand::HangUp);
                self.closed(now);
            }
            _ => {
                let sync =
                    Command::Sync { seq: self.state.as_ref().filter(|_| !self.gap).map(|state| state.snapshot.seq) };
                let Pass { secret, name, intent } = self.pass.clone();
                let command = if self.phase == Phase::Greeting {
                    Command::Hello { secret, name, intent }
                } else {
                    self.wish.clone().unwrap_or(sync)
                };
                self.errands.push(Errand::Send(encode(&command)));
                self.spoke = Some(now);
            }
        }
        std::mem::take(&mut self.errands)
    }

    /// When [`tick`](Self::tick) is next needed, besides after each other call; `None` once it has stopped.
    pub fn due(&self) -> Option<Millis> {
        let urgent = self.phase == Phase::Greeting || self.gap || self.wish.is_some();
        let speak = self.spoke.map_or(0, |spoke| spoke + if urgent { REPEAT } else { HEARTBEAT });
        match self.phase {
            Phase::Stopped(_) => None,
            Phase::Waiting(until) => Some(until),
            Phase::Dialling => Some(self.heard + SILENCE),
            Phase::Greeting | Phase::Seated => Some(speak.min(self.heard + SILENCE)),
        }
    }

    /// What there is to show since the last call.
    pub fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    fn ask(&mut self, wish: impl FnOnce(u64) -> Command) {
        if let Some(state) = self.state.as_ref().filter(|_| self.wish.is_none()) {
            (self.wish, self.spoke) = (Some(wish(state.snapshot.moves)), None);
        }
    }

    fn stop(&mut self, state: LinkState) {
        self.errands.push(Errand::HangUp);
        self.phase = Phase::Stopped(state);
    }

    /// Every event brings the board up to date, but after a gap the roster may still be old.
    fn follow(&mut self, what: Happening, snapshot: Snapshot) {
        let Some(State { seat, roster, snapshot: before }) = self.state.clone() else { return };
        if snapshot.seq - before.seq > 1 && !self.gap {
            (self.gap, self.spoke) = (true, None);
        }
        match what {
            Happening::Seated(roster) => self.adopt(State { seat, roster, snapshot }, None),
            Happening::Played(events) => {
                // Only a move that the rules here agree with is animated.
                let events = Some(events).filter(|events| before.game.after(events).as_ref() == Some(&snapshot.game));
                self.adopt(State { seat, roster, snapshot }, events);
            }
        }
    }

    fn adopt(&mut self, state: State, events: Option<Events>) {
        if self.state.as_ref().is_none_or(|known| known.snapshot.game != state.snapshot.game) {
            // Nobody is looking, or the host floods us: the latest board is all that matters.
            if self.updates.len() >= 64 {
                self.updates.retain(|update| *update == Update::TakenBack);
                self.updates.dedup();
            }
            self.updates.push(Update::Game(state.snapshot.game.clone().into(), events));
        }
        let (moves, here) = (state.snapshot.moves, state.roster.presence(state.seat) == Some(Presence::Here));
        self.state = Some(state);
        self.settle_wish(|wish| match *wish {
            Command::Play { after, .. } | Command::Start { after } => after != moves,
            _ => here,
        });
    }

    fn settle_wish(&mut self, is_answered: impl FnOnce(&Command) -> bool) {
        if let Some(Command::Play { after, chosen: Move::Roll | Move::Token(_) }) =
            self.wish.take_if(|wish| is_answered(wish))
            && self.state.as_ref().is_none_or(|state| state.snapshot.acted[state.seat.index()] != after.wrapping_add(1))
        {
            self.updates.push(Update::TakenBack);
        }
    }
}
