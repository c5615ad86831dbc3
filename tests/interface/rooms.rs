//! The released items of `fivefold::rooms`.

use fivefold::rooms::{
    Command, Errand, Guest, Happening, Hub, Intent, Limits, LinkId, LinkState, Message, Millis, Name, NearbyCode,
    Output, Pass, Person, Presence, Refusal, Room, RoomCode, Roster, Secret, Snapshot, State, Timing, Update, VERSION,
    decode, encode,
};

use crate::{Debug, DeserializeOwned, Display, Hash, Serialize, is};

fn use_nearby_code() {
    implements!(NearbyCode: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned + TryFrom<std::net::SocketAddrV4, Error = fivefold::Error> + Display + std::str::FromStr<Err = fivefold::Error>);
    let _: fn(NearbyCode) -> std::net::SocketAddrV4 = NearbyCode::address;
    implements!(std::net::SocketAddrV4: From<NearbyCode>);
}

fn use_room_code() {
    implements!(RoomCode: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + Display + std::str::FromStr<Err = fivefold::Error> + TryFrom<String, Error = fivefold::Error>);
    let _: RoomCode = RoomCode::NEARBY;
    let _: fn(u32) -> RoomCode = RoomCode::new;
    let _: fn(RoomCode) -> String = RoomCode::spaced;
    implements!(String: From<RoomCode>);
}

fn use_limits(value: Limits) {
    implements!(Limits: Send + Sync + Debug + Clone + Copy + Default);
    let Limits {
        message_bytes,
        messages_per_second,
        connections,
        connections_per_address,
        rooms,
        rooms_per_address,
        wrong_codes_per_minute,
    } = value;
    is::<(usize, u64, usize, usize, usize, usize, u64)>((
        message_bytes,
        messages_per_second,
        connections,
        connections_per_address,
        rooms,
        rooms_per_address,
        wrong_codes_per_minute,
    ));
}

fn use_errand(value: Errand) {
    implements!(Errand: Send + Sync + Debug + Clone + PartialEq + Eq);
    match value {
        Errand::Dial => {}
        Errand::Send(first) => is::<String>(first),
        Errand::HangUp => {}
    }
}

fn use_guest() {
    implements!(Guest: Send + Sync + Debug + Clone);
    let _: fn(Pass, Option<State>) -> Guest = Guest::new;
    let _: fn(&Guest) -> &Pass = Guest::pass;
    let _: fn(&Guest) -> Option<&State> = Guest::state;
    let _: fn(&Guest) -> LinkState = Guest::link;
    let _: fn(&Guest) -> bool = Guest::is_waiting;
    let _: fn(&mut Guest, fivefold::games::ludo::Move) = Guest::play;
    let _: fn(&mut Guest) = Guest::start;
    let _: fn(&mut Guest) = Guest::resume;
    let _: fn(&mut Guest) = Guest::leave;
    let _: fn(&mut Guest) -> Guest = Guest::suspend;
    let _: fn(&mut Guest, Millis) = Guest::opened;
    let _: fn(&mut Guest, Millis) = Guest::closed;
    let _: fn(&mut Guest, &str, Millis) = Guest::hear;
    let _: fn(&mut Guest, Millis) -> Vec<Errand> = Guest::tick;
    let _: fn(&Guest) -> Option<Millis> = Guest::due;
    let _: fn(&mut Guest) -> Vec<Update> = Guest::take_updates;
}

fn use_link_state(value: LinkState) {
    implements!(LinkState: Send + Sync + Debug + Clone + Copy + PartialEq + Eq);
    match value {
        LinkState::Connecting(first) => is::<u32>(first),
        LinkState::Connected => {}
        LinkState::Refused(first) => is::<Refusal>(first),
        LinkState::Left => {}
    }
}

fn use_pass(value: Pass) {
    implements!(Pass: Send + Sync + Debug + Clone + PartialEq + Serialize + DeserializeOwned);
    let Pass { secret, name, intent } = value;
    is::<(Secret, Name, Intent)>((secret, name, intent));
}

fn use_update(value: Update) {
    implements!(Update: Send + Sync + Debug + Clone + PartialEq);
    match value {
        Update::Game(first, second) => {
            is::<(Box<fivefold::games::ludo::Ludo>, Option<fivefold::games::ludo::Events>)>((first, second))
        }
        Update::TakenBack => {}
    }
}

fn use_hub() {
    implements!(Hub: Send);
    let _: fn(&mut Hub, RoomCode, Room, Millis) = Hub::restore;
    let _: fn(&mut Hub, LinkId, std::net::IpAddr, RoomCode, Millis) = Hub::connect;
    let _: fn(&mut Hub, LinkId, &str, Millis) = Hub::hear;
    let _: fn(&mut Hub, LinkId, Millis) = Hub::disconnect;
    let _: fn(&mut Hub, Millis) = Hub::tick;
    let _: fn(&Hub) -> Option<Millis> = Hub::due;
    let _: fn(&mut Hub) -> std::collections::BTreeSet<RoomCode> = Hub::take_unsaved;
    let _: fn(&mut Hub) -> Vec<Output> = Hub::take_outputs;
    let _: fn(&Hub, RoomCode) -> Option<&Room> = Hub::room;
}

fn call_hub_new(limits: Limits, timing: Timing, dice: impl rand::Rng + Send + 'static) -> Hub {
    Hub::new(limits, timing, dice)
}

fn call_hub_codes(this: &Hub) -> impl Iterator<Item = RoomCode> {
    Hub::codes(this)
}

fn use_link_id(value: LinkId) {
    implements!(LinkId: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash);
    let LinkId(first) = value;
    is::<u64>(first);
}

fn use_output(value: Output) {
    implements!(Output: Send + Sync + Debug + Clone + PartialEq + Eq);
    match value {
        Output::Send(first, second) => is::<(LinkId, String)>((first, second)),
        Output::Close(first) => is::<LinkId>(first),
    }
}

fn use_command(value: Command) {
    implements!(Command: Send + Sync + Debug + Clone + PartialEq + Serialize + DeserializeOwned);
    match value {
        Command::Hello { secret, name, intent } => is::<(Secret, Name, Intent)>((secret, name, intent)),
        Command::Sync { seq } => is::<Option<u64>>(seq),
        Command::Start { after } => is::<u64>(after),
        Command::Play { after, chosen } => is::<(u64, fivefold::games::ludo::Move)>((after, chosen)),
        Command::Resume => {}
        Command::Leave => {}
    }
}

fn use_happening(value: Happening) {
    implements!(Happening: Send + Sync + Debug + Clone + PartialEq + Serialize + DeserializeOwned);
    match value {
        Happening::Played(first) => is::<fivefold::games::ludo::Events>(first),
        Happening::Seated(first) => is::<Roster>(first),
    }
}

fn use_intent(value: Intent) {
    implements!(Intent: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Intent::Open(first) => is::<fivefold::games::ludo::Table>(first),
        Intent::Join => {}
        Intent::Return => {}
    }
}

fn use_message(value: Message) {
    implements!(Message: Send + Sync + Debug + Clone + PartialEq + Serialize + DeserializeOwned);
    match value {
        Message::State(first) => is::<State>(first),
        Message::Event { what, snapshot } => is::<(Happening, Snapshot)>((what, snapshot)),
        Message::Current => {}
        Message::Refused { why, text, after } => is::<(Refusal, String, Option<u64>)>((why, text, after)),
    }
}

fn use_refusal(value: Refusal) {
    implements!(Refusal: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned + std::error::Error + Display);
    match value {
        Refusal::Older => {}
        Refusal::Newer => {}
        Refusal::NoRoom => {}
        Refusal::Taken => {}
        Refusal::Full => {}
        Refusal::Started => {}
        Refusal::Replaced => {}
        Refusal::TooManyTries => {}
        Refusal::TooManyRooms => {}
        Refusal::Busy => {}
        Refusal::TooFast => {}
        Refusal::TooLong => {}
        Refusal::Garbled => {}
        Refusal::Unseated => {}
        Refusal::Stale => {}
        Refusal::OutOfTurn => {}
        Refusal::Illegal => {}
    }
    let _: fn(Refusal) -> bool = Refusal::ends_link;
    let _: fn(Refusal) -> bool = Refusal::is_final;
    let _: fn(Refusal, Option<u64>) -> String = Refusal::message;
}

fn use_secret(value: Secret) {
    implements!(Secret: Send + Sync + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned + TryFrom<String, Error = std::num::ParseIntError> + Debug);
    let Secret(first) = value;
    is::<u128>(first);
    implements!(String: From<Secret>);
}

fn use_snapshot(value: Snapshot) {
    implements!(Snapshot: Send + Sync + Debug + Clone + PartialEq + Serialize + DeserializeOwned);
    let Snapshot { seq, moves, acted, game } = value;
    is::<(u64, u64, [u64; 4], fivefold::games::ludo::Ludo)>((seq, moves, acted, game));
}

fn use_state(value: State) {
    implements!(State: Send + Sync + Debug + Clone + PartialEq + Serialize + DeserializeOwned);
    let State { seat, roster, snapshot } = value;
    is::<(fivefold::games::ludo::Seat, Roster, Snapshot)>((seat, roster, snapshot));
}

fn call_decode<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    decode(text)
}

fn call_encode(body: &impl Serialize) -> String {
    encode(body)
}

fn use_room() {
    implements!(Room: Send + Sync + Debug + Clone + Serialize + DeserializeOwned);
    let _: fn(&Room) -> &Snapshot = Room::snapshot;
}

fn use_timing(value: Timing) {
    implements!(Timing: Send + Sync + Debug + Clone + Copy + Default);
    let Timing { turn, grace, pace, idle, idle_between_games } = value;
    is::<(Millis, Millis, u64, Millis, Millis)>((turn, grace, pace, idle, idle_between_games));
}

fn use_name() {
    implements!(Name: Send + Sync + Debug + Clone + Default + PartialEq + Eq + Serialize + DeserializeOwned + From<String>);
    let _: fn(&Name) -> &str = Name::as_str;
}

fn use_person(value: Person) {
    implements!(Person: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned);
    let Person { name, presence } = value;
    is::<(Name, Presence)>((name, presence));
}

fn use_presence(value: Presence) {
    implements!(Presence: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Presence::Here => {}
        Presence::Away => {}
        Presence::Idle => {}
    }
}

fn use_roster(value: Roster) {
    implements!(Roster: Send + Sync + Debug + Clone + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let Roster { started, people } = value;
    is::<(bool, [Option<Person>; 4])>((started, people));
    let _: fn(&Roster, fivefold::games::ludo::Seat) -> Option<Presence> = Roster::presence;
    let _: fn(&Roster) -> Option<fivefold::games::ludo::Seat> = Roster::leader;
}

fn use_functions_and_constants() {
    let _: u32 = VERSION;
    let _: fn(Millis) -> u64 = |same| same;
}
