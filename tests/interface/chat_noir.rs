//! The released items of `fivefold::games::chat_noir`.

use fivefold::games::chat_noir::{Advice, Cat, ChatNoir, Events, Field, Options, Refusal, Size};

use crate::{Debug, DeserializeOwned, Display, Hash, Serialize, is};

fn use_advice(value: Advice) {
    implements!(Advice: Send + Sync + Debug + Clone + Copy + PartialEq + Eq);
    match value {
        Advice::Wall(first) => is::<fivefold::Cell>(first),
        Advice::Unknown => {}
        Advice::Lost => {}
    }
}

fn use_cat(value: Cat) {
    implements!(Cat: Send + Sync + Debug + Clone + Copy + Default + PartialEq + Eq + Hash + Serialize + DeserializeOwned);
    match value {
        Cat::Classic => {}
        Cat::Clever => {}
        Cat::Master => {}
        _ => {}
    }
    let _: [Cat; 3] = Cat::ALL;
    let _: fn(Cat, &Field) -> Option<fivefold::Cell> = Cat::step;
}

fn use_field() {
    implements!(Field: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + Hash + Serialize + DeserializeOwned + TryFrom<Vec<String>, Error = fivefold::Impossible>);
    let _: fn(&Field) -> bool = Field::is_escaped;
    let _: fn(&Field) -> bool = Field::is_trapped;
    let _: fn(&mut Field, fivefold::Cell) -> Result<(), Refusal> = Field::build;
    implements!(Vec<String>: From<Field>);
}

fn use_chat_noir() {
    implements!(ChatNoir: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + fivefold::Rules<Options = Options, Move = fivefold::Cell, Events = Events, Refusal = Refusal>);
    let _: fn(&ChatNoir, &fivefold::Budget) -> Advice = ChatNoir::advise;
    let _: fn(Field, Cat) -> ChatNoir = ChatNoir::from_field;
    let _: fn(&Options, fivefold::Seed, &fivefold::Budget) -> Option<ChatNoir> = ChatNoir::deal_within;
    let _: fn(&ChatNoir) -> &Field = ChatNoir::field;
    let _: fn(&ChatNoir) -> Cat = ChatNoir::cat;
    let _: fn(&ChatNoir) -> &[fivefold::Cell] = ChatNoir::line;
    let _: fn(&ChatNoir) -> Option<u8> = ChatNoir::par;
    let _: fn(&ChatNoir) -> Option<u16> = ChatNoir::level;
    let _: fn(&ChatNoir) -> bool = ChatNoir::is_proved;
    let _: fn(&ChatNoir) -> u8 = ChatNoir::stars;
}

fn use_events(value: Events) {
    implements!(Events: Send + Sync + Debug + Clone + Copy + PartialEq + Eq);
    let Events { wall, step } = value;
    is::<(fivefold::Cell, Option<fivefold::Cell>)>((wall, step));
}

fn use_refusal(value: Refusal) {
    implements!(Refusal: Send + Sync + Debug + Clone + Copy + PartialEq + Eq + std::error::Error + Display);
    match value {
        Refusal::OffBoard(first) => is::<fivefold::Cell>(first),
        Refusal::Taken(first) => is::<fivefold::Cell>(first),
        Refusal::Over => {}
    }
}

fn use_options(value: Options) {
    implements!(Options: Send + Sync + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + Default);
    let Options { size, cat, level, .. } = value;
    is::<(Size, Cat, Option<u16>)>((size, cat, level));
}

fn use_functions_and_constants() {
    let _: fn(Size) -> fivefold::Side<9, 11, 2> = |same| same;
}
