//! The released items of `fivefold::games::twenty48`.

use fivefold::games::twenty48::{Board, Events, Learner, Move, Options, Refusal, Size, Slide, Tile, Twenty48, hint};

use crate::{Debug, DeserializeOwned, Display, Serialize, is};

fn use_board() {
    implements!(Board: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned + TryFrom<Vec<Vec<u64>>, Error = fivefold::Impossible>);
    let _: fn(&Board) -> u8 = Board::size;
    let _: fn(&Board, fivefold::Direction) -> Option<(Board, Slide)> = Board::slide;
    implements!(Vec<Vec<u64>>: From<Board>);
}

fn use_slide(value: Slide) {
    implements!(Slide: Send + Sync + Debug + Clone + Default + PartialEq + Eq);
    let Slide { gained, .. } = value;
    is::<u64>(gained);
}

fn use_tile() {
    implements!(Tile: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord);
    let _: fn(Tile) -> u64 = Tile::value;
}

fn use_events() {
    implements!(Events: Send + Sync + Debug + Clone + Default + PartialEq + Eq);
}

fn use_move(value: Move) {
    implements!(Move: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Serialize + DeserializeOwned);
    match value {
        Move::Onward => {}
        Move::Swipe(first) => is::<fivefold::Direction>(first),
    }
}

fn use_refusal(value: Refusal) {
    implements!(Refusal: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + std::error::Error + Display);
    match value {
        Refusal::NothingMoves => {}
        Refusal::Won => {}
        Refusal::NotWon => {}
    }
}

fn use_twenty48() {
    implements!(Twenty48: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + fivefold::Rules<Options = Options, Move = Move, Events = Events, Refusal = Refusal>);
    let _: fn(Board, fivefold::Seed) -> Twenty48 = Twenty48::from_board;
    let _: fn(&Twenty48) -> &Board = Twenty48::board;
}

fn use_learner() {
    implements!(Learner: Send + Sync);
    let _: fn(fivefold::Seed) -> Learner = Learner::new;
    let _: fn(&mut Learner, usize, f32) -> usize = Learner::practise;
    let _: fn(&Learner, usize) -> Vec<u8> = Learner::pack;
}

fn use_options(value: Options) {
    implements!(Options: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + Default);
    let Options { size, .. } = value;
    is::<Size>(size);
}

fn use_functions_and_constants() {
    let _: fn(&Board, &fivefold::Budget) -> Option<fivefold::Direction> = hint;
    let _: fn(Size) -> fivefold::Side<3, 6, 1> = |same| same;
}
