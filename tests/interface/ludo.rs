//! The released items of `fivefold::games::ludo`.

use fivefold::games::ludo::{
    Advance, Board, Bot, Die, Events, HouseRules, Ludo, Move, Options, Player, Refusal, Roll, Seat, Sight, Square,
    Step, Table, Token,
};

use crate::{Debug, DeserializeOwned, Display, Hash, Serialize, is};

fn use_table(value: Table) {
    implements!(Table: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    let Table { players, rules } = value;
    is::<(fivefold::Side<2, 4, 1>, HouseRules)>((players, rules));
}

fn use_advance(value: Advance) {
    implements!(Advance: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned);
    let Advance { seat, token, from, to, captured, again } = value;
    is::<(Seat, Token, Step, Step, Vec<(Seat, Token)>, bool)>((seat, token, from, to, captured, again));
}

fn use_board() {
    implements!(Board: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    let _: fn(&Board, Seat, Token) -> Step = Board::step;
    let _: fn(&Board, HouseRules) -> Result<(), fivefold::Impossible> = Board::validate;
    let _: fn(&Board, Seat, Die, HouseRules) -> Vec<Token> = Board::movable;
    let _: fn(&mut Board, Seat, Token, Die, HouseRules) -> Result<Advance, Refusal> = Board::advance;
}

fn use_house_rules(value: HouseRules) {
    implements!(HouseRules: Send + Sync + Debug + Clone + Copy + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let HouseRules { pairs, ones, quick } = value;
    is::<(bool, bool, bool)>((pairs, ones, quick));
}

fn use_bot(value: Bot) {
    implements!(Bot: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Bot::Easy => {}
        Bot::Classic => {}
        Bot::Expert => {}
        _ => {}
    }
    let _: [Bot; 3] = Bot::ALL;
    let _: fn(Bot, &Sight, &mut fivefold::Chance) -> Option<Token> = Bot::choose;
}

fn use_sight(value: Sight) {
    implements!(Sight: Send + Sync + Debug + Clone + Copy + PartialEq + Eq);
    let Sight { board, seat, die, rules, racing } = value;
    is::<(Board, Seat, Die, HouseRules, [bool; 4])>((board, seat, die, rules, racing));
}

fn use_die() {
    implements!(Die: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + TryFrom<u8, Error = fivefold::Impossible>);
    let _: fn(Die) -> usize = Die::index;
}

fn call_die_all() -> impl Iterator<Item = Die> + Clone {
    Die::all()
}

fn use_seat() {
    implements!(Seat: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + TryFrom<u8, Error = fivefold::Impossible>);
    let _: fn(Seat) -> usize = Seat::index;
}

fn call_seat_all() -> impl Iterator<Item = Seat> + Clone {
    Seat::all()
}

fn use_square() {
    implements!(Square: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + TryFrom<u8, Error = fivefold::Impossible>);
    let _: fn(Square) -> usize = Square::index;
    let _: fn(Square) -> bool = Square::is_safe;
}

fn call_square_all() -> impl Iterator<Item = Square> + Clone {
    Square::all()
}

fn use_step() {
    implements!(Step: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + TryFrom<u8, Error = fivefold::Impossible>);
    let _: fn(Step) -> usize = Step::index;
    let _: fn(Step, Seat) -> Option<Square> = Step::square;
}

fn call_step_all() -> impl Iterator<Item = Step> + Clone {
    Step::all()
}

fn use_token() {
    implements!(Token: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + TryFrom<u8, Error = fivefold::Impossible>);
    let _: fn(Token) -> usize = Token::index;
}

fn call_token_all() -> impl Iterator<Item = Token> + Clone {
    Token::all()
}

fn use_events(value: Events) {
    implements!(Events: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Events::Rolled(first, second, third) => is::<(Seat, Die, Roll)>((first, second, third)),
        Events::Advanced(first) => is::<Advance>(first),
        Events::Resumed => {}
    }
}

fn use_ludo() {
    implements!(Ludo: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + fivefold::Rules<Options = Options, Move = Move, Events = Events, Refusal = Refusal>);
    let _ = Ludo::serialize::<serde_json::value::Serializer>;
    let _ = Ludo::deserialize::<serde_json::Value>;
    let _: fn(Board, &Options, fivefold::Seed) -> Result<Ludo, fivefold::Impossible> = Ludo::from_board;
    let _: fn(&Ludo) -> &Board = Ludo::board;
    let _: fn(&Ludo) -> Seat = Ludo::seat;
    let _: fn(&Ludo) -> Option<Seat> = Ludo::winner;
    let _: fn(&Ludo) -> Option<Sight> = Ludo::sight;
}

fn call_ludo_seats(this: &Ludo) -> impl Iterator<Item = Seat> + Clone {
    Ludo::seats(this)
}

fn use_move(value: Move) {
    implements!(Move: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Move::Roll => {}
        Move::Onward => {}
        Move::Token(first) => is::<Token>(first),
    }
}

fn use_player(value: Player) {
    implements!(Player: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Player::Person => {}
        Player::Remote => {}
        Player::Bot(first) => is::<Bot>(first),
    }
}

fn use_refusal(value: Refusal) {
    implements!(Refusal: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + std::error::Error + Display);
    match value {
        Refusal::InBase => {}
        Refusal::Overshoots => {}
        Refusal::NotRolled => {}
        Refusal::Rolled => {}
        Refusal::Won => {}
        Refusal::NoPlaces => {}
    }
}

fn use_roll(value: Roll) {
    implements!(Roll: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Roll::Playable => {}
        Roll::Lost => {}
        Roll::ThirdSix => {}
    }
}

fn use_options() {
    implements!(Options: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + Default);
}
