//! A host's rooms, and the links that lead to their seats.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

use rand::Rng;

use super::doorman::{RateLimiter, TokenBucket};
use super::room::Moment;
use super::{Command, Intent, Limits, Message, Millis, Name, Refusal, Room, RoomCode, Secret, Timing, decode, encode};
use crate::games::ludo::Seat;

/// One connection. A later one has a greater number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

/// What the hub wants done, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Output {
    /// Send this text.
    Send(LinkId, String),
    /// Hang up. The hub has forgotten the link.
    Close(LinkId),
}

struct Link {
    peer: IpAddr,
    code: RoomCode,
    seat: Option<Seat>,
    allowance: TokenBucket,
}

struct RoomEntry {
    room: Room,
    links: [Option<LinkId>; 4],
    due: Millis,
    /// Unknown after a restart.
    founder: Option<IpAddr>,
}

/// The same on a phone that hosts one room and on a server that hosts thousands.
pub struct Hub {
    bookings: BTreeMap<RoomCode, RoomEntry>,
    links: HashMap<LinkId, Link>,
    alarms: BTreeSet<(Millis, RoomCode)>,
    doorman: RateLimiter,
    timing: Timing,
    dice: Box<dyn Rng + Send>,
    outputs: Vec<Output>,
    unsaved: BTreeSet<RoomCode>,
}

impl Hub {
    /// Players see every roll, so outside tests `dice` must be a cryptographic generator.
    pub fn new(limits: Limits, timing: Timing, dice: impl Rng + Send + 'static) -> Self {
        Self {
            bookings: BTreeMap::new(),
            links: HashMap::new(),
            alarms: BTreeSet::new(),
            doorman: RateLimiter::new(limits),
            timing,
            dice: Box::new(dice),
            outputs: Vec::new(),
            unsaved: BTreeSet::new(),
        }
    }

    /// Takes up a room from before a restart, with every link down.
    pub fn restore(&mut self, code: RoomCode, mut room: Room, now: Millis) {
        Seat::all().for_each(|seat| room.drop_link(seat, now));
        self.bookings.insert(code, RoomEntry { room, links: [None; 4], due: 0, founder: None });
        self.settle(code, now);
    }

    /// A phone has connected to a room's URL.
    pub fn connect(&mut self, id: LinkId, peer: IpAddr, code: RoomCode, now: Millis) {
        match self.doorman.admit(peer, self.links.len(), now) {
            Ok(()) => drop(self.links.insert(id, Link { peer, code, seat: None, allowance: TokenBucket::default() })),
            Err(why) => self.outputs.extend([Output::Send(id, why.message(None)), Output::Close(id)]),
        }
    }

    /// A phone has sent this.
    pub fn hear(&mut self, id: LinkId, text: &str, now: Millis) {
        let (Some(link), limits) = (self.links.get_mut(&id), self.doorman.limits) else { return };
        let command = match text.len() {
            _ if !link.allowance.spend(3 * limits.messages_per_second, 3000, now) => Err(Refusal::TooFast),
            length if length > limits.message_bytes => Err(Refusal::TooLong),
            _ => decode(text),
        };
        let after =
            if let Ok(Command::Start { after } | Command::Play { after, .. }) = command { Some(after) } else { None };
        let code = link.code;
        if let Err(why) = command.and_then(|command| self.obey(id, command, now)) {
            self.refuse(id, why, after, now);
        }
        self.settle(code, now);
    }

    /// A connection has ended.
    pub fn disconnect(&mut self, id: LinkId, now: Millis) {
        if let Some(code) = self.close(id, now) {
            self.settle(code, now);
        }
    }

    /// Plays the bots' moves, and ends the turns, graces and rooms whose time is up.
    pub fn tick(&mut self, now: Millis) {
        let due: Vec<RoomCode> =
            self.alarms.iter().take_while(|&&(due, _)| due <= now).map(|&(_, code)| code).collect();
        for code in due {
            if let Some(booking) = self.bookings.get_mut(&code) {
                booking.room.tick(&mut Moment { now, timing: self.timing, dice: &mut *self.dice });
            }
            self.settle(code, now);
        }
    }

    /// When [`tick`](Self::tick) is next needed.
    pub fn due(&self) -> Option<Millis> {
        self.alarms.first().map(|&(due, _)| due)
    }

    /// The rooms that have changed or gone since the last call. Save them before the outputs are sent.
    pub fn take_unsaved(&mut self) -> BTreeSet<RoomCode> {
        std::mem::take(&mut self.unsaved)
    }

    /// What there is to send since the last call.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// One room.
    pub fn room(&self, code: RoomCode) -> Option<&Room> {
        self.bookings.get(&code).map(|booking| &booking.room)
    }

    /// Every room's code.
    pub fn codes(&self) -> impl Iterator<Item = RoomCode> {
        self.bookings.keys().copied()
    }

    fn obey(&mut self, id: LinkId, command: Command, now: Millis) -> Result<(), Refusal> {
        let &Link { code, seat, .. } = self.links.get(&id).ok_or(Refusal::Unseated)?;
        let seated = seat.zip(self.bookings.get_mut(&code).map(|booking| &mut booking.room));
        let answer = match (command, seated) {
            (Command::Hello { secret, name, intent }, None) => return self.greet(id, secret, name, intent, now),
            (_, None) => return Err(Refusal::Unseated),
            (Command::Sync { seq }, Some((_, room))) if seq == Some(room.snapshot().seq) => Message::Current,
            (Command::Sync { .. } | Command::Hello { .. }, Some((seat, room))) => room.state(seat),
            (Command::Start { after }, Some((seat, room))) => return room.start(seat, after, now),
            (Command::Play { after, chosen }, Some((seat, room))) => {
                return room.play(seat, after, chosen, &mut Moment { now, timing: self.timing, dice: &mut *self.dice });
            }
            (Command::Resume, Some((seat, room))) => {
                room.attend(seat, now);
                self.settle(code, now);
                self.room(code).ok_or(Refusal::NoRoom)?.state(seat)
            }
            (Command::Leave, Some((seat, room))) => {
                room.leave(seat);
                self.close(id, now);
                return Ok(());
            }
        };
        self.outputs.push(Output::Send(id, encode(&answer)));
        Ok(())
    }

    fn greet(&mut self, id: LinkId, secret: Secret, name: Name, intent: Intent, now: Millis) -> Result<(), Refusal> {
        let &Link { code, peer, .. } = self.links.get(&id).ok_or(Refusal::Unseated)?;
        let owned = self.room(code).and_then(|room| room.seat_of(secret));
        let seat = owned.map_or_else(|| self.find_room(code, peer, intent, now)?.join(secret, name), Ok)?;
        let booking = self.bookings.get_mut(&code).ok_or(Refusal::NoRoom)?;
        // The hello of a connection that the phone has since given up can still arrive.
        if booking.links[seat.index()] > Some(id) {
            return Err(Refusal::Replaced);
        }
        let replaced = booking.links[seat.index()].take();
        booking.room.attend(seat, now);
        let state = encode(&booking.room.state(seat));
        replaced.into_iter().for_each(|old| self.refuse(old, Refusal::Replaced, None, now));
        self.settle(code, now);
        self.bookings.entry(code).and_modify(|booking| booking.links[seat.index()] = Some(id));
        self.links.entry(id).and_modify(|link| link.seat = Some(seat));
        self.outputs.push(Output::Send(id, state));
        Ok(())
    }

    /// The room in which a newcomer may look for a seat.
    fn find_room(&mut self, code: RoomCode, peer: IpAddr, intent: Intent, now: Millis) -> Result<&mut Room, Refusal> {
        let found = match (intent, self.bookings.contains_key(&code)) {
            (Intent::Open(_), true) => Err(Refusal::Taken),
            (Intent::Open(_), false) | (Intent::Join, true) => Ok(()),
            (Intent::Join | Intent::Return, _) => Err(Refusal::NoRoom),
        };
        self.doorman.judge_guess(peer, found.is_err(), now).and(found)?;
        if let Intent::Open(table) = intent {
            self.doorman.book(peer, self.bookings.len())?;
            self.bookings
                .insert(code, RoomEntry { room: Room::new(table, now), links: [None; 4], due: 0, founder: Some(peer) });
        }
        self.bookings.get_mut(&code).map(|booking| &mut booking.room).ok_or(Refusal::NoRoom)
    }

    /// A phone that stays is also shown where it went wrong.
    fn refuse(&mut self, id: LinkId, why: Refusal, after: Option<u64>, now: Millis) {
        self.outputs.push(Output::Send(id, why.message(after)));
        if why.ends_link() {
            self.close(id, now);
        } else if let Some(state) = self.links.get(&id).and_then(|link| Some(self.room(link.code)?.state(link.seat?))) {
            self.outputs.push(Output::Send(id, encode(&state)));
        }
    }

    fn close(&mut self, id: LinkId, now: Millis) -> Option<RoomCode> {
        let Link { peer, code, seat, .. } = self.links.remove(&id)?;
        self.doorman.disconnect(peer);
        self.outputs.push(Output::Close(id));
        if let Some((seat, booking)) = seat.zip(self.bookings.get_mut(&code))
            && booking.links[seat.index()].take_if(|link| *link == id).is_some()
        {
            booking.room.drop_link(seat, now);
        }
        Some(code)
    }

    /// After anything that may have changed a room: sends its events, and sets its alarm or ends it.
    fn settle(&mut self, code: RoomCode, now: Millis) {
        let Some(booking) = self.bookings.get_mut(&code) else { return };
        for event in std::mem::take(&mut booking.room.events) {
            let text = encode(&event);
            self.outputs.extend(booking.links.iter().flatten().map(|&link| Output::Send(link, text.clone())));
            self.unsaved.insert(code);
        }
        self.alarms.remove(&(booking.due, code));
        if booking.room.expiry(self.timing) > now {
            booking.due = booking.room.due(self.timing);
            self.alarms.insert((booking.due, code));
        } else if let Some(RoomEntry { links, founder, .. }) = self.bookings.remove(&code) {
            founder.into_iter().for_each(|founder| self.doorman.release(founder));
            links.into_iter().flatten().for_each(|link| self.refuse(link, Refusal::NoRoom, None, now));
            self.unsaved.insert(code);
        }
    }
}
