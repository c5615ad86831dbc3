//! The released items of `fivefold::games::popstar`.

use fivefold::games::popstar::{Board, Events, Level, Line, Move, Options, Pop, PopStar, Refusal, known_line, solve};

use crate::{Debug, DeserializeOwned, Display, Serialize, is};

fn use_board() {
    implements!(Board: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned + TryFrom<Vec<String>, Error = fivefold::Impossible>);
    let _: fn(&mut fivefold::Chance) -> Board = Board::random;
    let _: fn(&Board) -> bool = Board::is_finished;
    let _: fn(&mut Board, fivefold::Cell) -> Result<Pop, Refusal> = Board::pop;
    implements!(Vec<String>: From<Board>);
}

fn use_pop(value: Pop) {
    implements!(Pop: Send + Sync + Debug + Clone + PartialEq + Eq);
    let Pop { gained, bonus, .. } = value;
    is::<(u32, Option<u32>)>((gained, bonus));
}

fn use_events(value: Events) {
    implements!(Events: Send + Sync + Debug + Clone + PartialEq + Eq);
    match value {
        Events::Popped(first) => is::<Pop>(first),
        Events::Dealt => {}
    }
}

fn use_level() {
    implements!(Level: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    let _: Level = Level::FIRST;
    let _: fn(Level) -> u16 = Level::number;
    let _: fn(Level) -> Level = Level::next;
    let _: fn(Level) -> u64 = Level::target;
}

fn use_move(value: Move) {
    implements!(Move: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Move::Onward => {}
        Move::Tap(first) => is::<fivefold::Cell>(first),
    }
}

fn use_pop_star() {
    implements!(PopStar: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + fivefold::Rules<Options = Options, Move = Move, Events = Events, Refusal = Refusal>);
    let _: fn(Board, Level, u64, fivefold::Seed) -> PopStar = PopStar::from_board;
    let _: fn(&PopStar) -> &Board = PopStar::board;
}

fn use_refusal(value: Refusal) {
    implements!(Refusal: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + std::error::Error + Display);
    match value {
        Refusal::NoStar(first) => is::<fivefold::Cell>(first),
        Refusal::Alone(first) => is::<fivefold::Cell>(first),
        Refusal::NotPassed => {}
    }
}

fn use_line(value: Line) {
    implements!(Line: Send + Sync + Debug + Clone + PartialEq + Eq);
    let Line { taps, score } = value;
    is::<(Vec<fivefold::Cell>, u32)>((taps, score));
}

fn use_options(value: Options) {
    implements!(Options: Send + Sync + Debug + Clone + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let Options { confirm, .. } = value;
    is::<bool>(confirm);
}

fn use_functions_and_constants() {
    let _: fn(&Board) -> Line = known_line;
    let _: fn(&Board, &fivefold::Budget) -> Line = solve;
}
