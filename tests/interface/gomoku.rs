//! The released items of `fivefold::games::gomoku`.

use fivefold::games::gomoku::{
    Board, Engine, Gomoku, Level, Opponent, Options, Refusal, Rule, Setup, Size, Stone, Thought, Weights,
};

use crate::{Debug, DeserializeOwned, Display, Serialize, is};

fn use_board() {
    implements!(Board: Send + Sync + Debug + Clone + PartialEq + Eq + DeserializeOwned + TryFrom<Vec<String>, Error = fivefold::Impossible>);
    let _: fn(Size) -> Board = Board::empty;
    let _: fn(&Board) -> u8 = Board::size;
    let _: fn(&Board, fivefold::Cell) -> Result<(), Refusal> = Board::check_free;
    let _: fn(&Board, fivefold::Cell) -> bool = Board::is_forbidden;
}

fn call_board_with_stones(
    size: Size,
    stones: impl IntoIterator<Item = (fivefold::Cell, Stone)>,
) -> Result<Board, Refusal> {
    Board::with_stones(size, stones)
}

fn use_rule(value: Rule) {
    implements!(Rule: Send + Sync + Debug + Clone + Copy + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Rule::Freestyle => {}
        Rule::Standard => {}
        Rule::Renju => {}
        _ => {}
    }
}

fn use_stone(value: Stone) {
    implements!(Stone: Send + Sync + Debug + Clone + Copy + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Stone::Black => {}
        Stone::White => {}
    }
    let _: fn(Stone) -> Stone = Stone::rival;
}

fn use_engine() {
    let _: fn(Rule, &'static Weights, u64) -> Engine<'static> = Engine::<'static>::new;
    let _: fn(&mut Engine<'static>, &Board, Stone, &fivefold::Budget) -> Option<Thought> = Engine::<'static>::think;
    let _: fn(&Board, Rule, Stone, u8, &Weights, &fivefold::Budget) -> Option<fivefold::Cell> =
        Engine::<'static>::forced_win;
    let _: fn(&Engine<'static>, &Board, Stone) -> Vec<(fivefold::Cell, f32)> = Engine::<'static>::instincts;
    implements!(Engine<'static>: Send);
    implements!(Engine<'static>: Sync);
}

fn use_thought(value: Thought) {
    implements!(Thought: Send + Sync + Debug + Clone + Copy + PartialEq + Eq);
    let Thought { best, score, nodes } = value;
    is::<(fivefold::Cell, i32, u64)>((best, score, nodes));
    let _: fn(&Thought) -> bool = Thought::is_won;
    let _: fn(&Thought) -> bool = Thought::is_lost;
}

fn use_weights() {
    implements!(Weights: Send + Sync + Clone);
    let _: fn() -> &'static Weights = Weights::learned;
    let _: fn(&[u8]) -> Weights = Weights::from_bytes;
}

fn use_level(value: Level) {
    implements!(Level: Send + Sync + Debug + Clone + Copy + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Level::Beginner => {}
        Level::Casual => {}
        Level::Keen => {}
        Level::Strong => {}
        Level::Expert => {}
        Level::Master => {}
    }
    let _: [Level; 6] = Level::ALL;
    let _: fn(Level, &Gomoku, &mut fivefold::Chance, &fivefold::Budget) -> Option<fivefold::Cell> = Level::choose;
}

fn use_gomoku() {
    implements!(Gomoku: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + TryFrom<Setup, Error = Refusal> + fivefold::Rules<Options = Options, Move = fivefold::Cell, Events = fivefold::Cell, Refusal = Refusal>);
    let _: fn(Size, Rule, Vec<fivefold::Cell>) -> Result<Gomoku, Refusal> = Gomoku::from_moves;
    let _: fn(&Gomoku) -> Option<Stone> = Gomoku::winner;
    let _: fn(&Gomoku) -> Stone = Gomoku::to_move;
    let _: fn(&Gomoku) -> &[fivefold::Cell] = Gomoku::played;
    let _: fn(&Gomoku) -> &Board = Gomoku::board;
    implements!(Setup: From<Gomoku>);
}

fn use_refusal(value: Refusal) {
    implements!(Refusal: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + std::error::Error + Display);
    match value {
        Refusal::OffBoard(first) => is::<fivefold::Cell>(first),
        Refusal::Taken(first) => is::<fivefold::Cell>(first),
        Refusal::Forbidden(first) => is::<fivefold::Cell>(first),
        Refusal::RenjuSize => {}
        Refusal::Over => {}
        _ => {}
    }
}

fn use_setup() {
    implements!(Setup: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + From<Gomoku>);
    implements!(Gomoku: TryFrom<Setup, Error = Refusal>);
}

fn use_opponent(value: Opponent) {
    implements!(Opponent: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Opponent::Bot => {}
        Opponent::Friend => {}
    }
}

fn use_options(value: Options) {
    implements!(Options: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + Default);
    let Options { size, rule, opponent, level, colour, preview, .. } = value;
    is::<(Size, Rule, Opponent, Level, Stone, bool)>((size, rule, opponent, level, colour, preview));
}

fn use_functions_and_constants() {
    let _: fn(Size) -> fivefold::Side<15, 19, 4> = |same| same;
}
