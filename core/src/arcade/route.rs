//! The names of games, boards and screens. Shells only carry them around.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::Error;
use crate::game::{About, Choices, Game, Kind};
use crate::games::GAMES;
use crate::games::ludo::Ludo;
use crate::session::Listing;

/// One of [`GAMES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(usize);

impl GameId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..GAMES.len()).map(Self)
    }

    pub fn listing(self) -> &'static dyn Listing {
        GAMES[self.0]
    }

    pub fn about(self) -> About {
        self.listing().about()
    }

    /// The id of one of this game's messages.
    pub fn message(self, name: &str) -> String {
        format!("{self}-{name}")
    }

    /// The board sizes on offer; none if there is no choice.
    pub fn sizes(self) -> Vec<u8> {
        match self.listing().settings(&Choices::default()).into_iter().find(|setting| setting.id == "size") {
            Some(crate::game::Setting { kind: Kind::Choice(sizes), .. }) => sizes.iter().map(size).collect(),
            _ => Vec::new(),
        }
    }
}

/// The value of the option `size`; 0 in a game that has none.
pub(crate) fn size(value: &Value) -> u8 {
    value.as_u64().and_then(|size| size.try_into().ok()).unwrap_or(0)
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.about().id)
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::all().find(|game| game.about().id == id).ok_or_else(|| Error::Route(id.into()))
    }
}

/// A place where one game in progress is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot {
    pub game: GameId,
    pub shelf: Shelf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shelf {
    Main,
    Size(u8),
    Daily,
    Campaign,
    /// The game of the room that this phone sits in.
    Room,
}

impl Slot {
    /// Where a game with these options is kept.
    pub fn of(game: GameId, choices: &Choices) -> Self {
        let shelf = if game.about().saves_each_size { Shelf::Size(size(choices.get("size"))) } else { Shelf::Main };
        Self { game, shelf }
    }

    pub fn room() -> Self {
        let ludo = GameId::all().find(|game| game.about().id == Ludo::ABOUT.id);
        Self { game: ludo.unwrap_or(GameId(0)), shelf: Shelf::Room }
    }

    /// Every slot in which the game is saved.
    pub fn all(game: GameId) -> Vec<Self> {
        let shelves = if game.about().saves_each_size {
            game.sizes().into_iter().map(Shelf::Size).collect()
        } else {
            vec![Shelf::Main]
        };
        shelves
            .into_iter()
            .chain(game.about().deals.and(Some(Shelf::Daily)))
            .chain(game.about().campaign.and(Some(Shelf::Campaign)))
            .map(|shelf| Self { game, shelf })
            .collect()
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shelf {
            Shelf::Main => write!(formatter, "{}", self.game),
            Shelf::Daily => write!(formatter, "{}.daily", self.game),
            Shelf::Campaign => write!(formatter, "{}.campaign", self.game),
            Shelf::Room => write!(formatter, "{}.room", self.game),
            Shelf::Size(size) => write!(formatter, "{}.{size}", self.game),
        }
    }
}

impl FromStr for Slot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let game = name.split_once('.').map_or(name, |(game, _)| game).parse()?;
        Self::all(game)
            .into_iter()
            .chain([Self::room()])
            .find(|slot| slot.to_string() == name)
            .ok_or_else(|| Error::Route(name.into()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    Settings,
    Daily,
    Code,
    /// Where rooms are found and made.
    Meet,
    /// Who is in this phone's room.
    Room,
    Board(Slot),
    /// More about the game on a board.
    Details(Slot),
    NewGame(GameId),
    Records(GameId),
    Guide(GameId),
    Map(GameId),
    /// The version and the privacy statement.
    About,
    /// The list of the licences of everything that ships.
    Licences,
    /// One licence, by its place in that list.
    Licence(usize),
}

impl Route {
    /// The slot of a board's route.
    pub fn slot(route: &str) -> Result<Slot, Error> {
        match route.parse()? {
            Self::Board(slot) => Ok(slot),
            _ => Err(Error::Input(format!("'{route}' is not a board"))),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => write!(formatter, "home"),
            Self::Settings => write!(formatter, "settings"),
            Self::Daily => write!(formatter, "daily"),
            Self::Code => write!(formatter, "code"),
            Self::Meet => write!(formatter, "meet"),
            Self::Room => write!(formatter, "room"),
            Self::Details(slot) => write!(formatter, "details:{slot}"),
            Self::Board(slot) => write!(formatter, "board:{slot}"),
            Self::NewGame(game) => write!(formatter, "new:{game}"),
            Self::Records(game) => write!(formatter, "records:{game}"),
            Self::Map(game) => write!(formatter, "map:{game}"),
            Self::Guide(game) => write!(formatter, "guide:{game}"),
            Self::About => write!(formatter, "about"),
            Self::Licences => write!(formatter, "licences"),
            Self::Licence(index) => write!(formatter, "licence:{index}"),
        }
    }
}

impl FromStr for Route {
    type Err = Error;

    fn from_str(route: &str) -> Result<Self, Error> {
        match route.split_once(':').unwrap_or((route, "")) {
            ("home", "") => Ok(Self::Home),
            ("settings", "") => Ok(Self::Settings),
            ("daily", "") => Ok(Self::Daily),
            ("code", "") => Ok(Self::Code),
            ("meet", "") => Ok(Self::Meet),
            ("room", "") => Ok(Self::Room),
            ("details", slot) => slot.parse().map(Self::Details),
            ("board", slot) => slot.parse().map(Self::Board),
            ("new", game) => game.parse().map(Self::NewGame),
            ("records", game) => game.parse().map(Self::Records),
            ("map", game) => game.parse().map(Self::Map),
            ("guide", game) => game.parse().map(Self::Guide),
            ("about", "") => Ok(Self::About),
            ("licences", "") => Ok(Self::Licences),
            ("licence", index) => index.parse().map(Self::Licence).map_err(|_| Error::Route(route.into())),
            _ => Err(Error::Route(route.into())),
        }
    }
}

/// In JSON, each of these is its name.
macro_rules! serde_by_name {
    ($($named:ty),*) => {$(
        impl Serialize for $named {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $named {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

serde_by_name!(GameId, Slot, Route);
