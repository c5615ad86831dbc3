//! Options as data, so that a shell can build a form for any game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::base::{Error, Name};

/// The description of one field of a game's `Options`.
///
/// Its label is the message `{game}-option-{id}`, and a word among its values is `{game}-value-{word}`.
#[derive(Debug, Clone)]
pub(crate) struct Setting {
    pub id: &'static str,
    pub kind: Kind,
    /// It changes how a game is shown or touched, not what is dealt, so it applies at once.
    pub live: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Kind {
    Choice(Vec<Value>),
    Switch,
    /// A player's name.
    Name,
}

impl Setting {
    pub fn choice<T: Serialize>(id: &'static str, values: impl IntoIterator<Item = T>) -> Self {
        let values = values.into_iter().filter_map(|value| serde_json::to_value(value).ok()).collect();
        Self { id, kind: Kind::Choice(values), live: false }
    }

    pub fn switch(id: &'static str) -> Self {
        Self { id, kind: Kind::Switch, live: false }
    }

    pub fn name(id: &'static str) -> Self {
        Self { id, kind: Kind::Name, live: true }
    }

    pub fn live(self) -> Self {
        Self { live: true, ..self }
    }

    /// The value as it is kept, if this setting can take it.
    pub fn accept(&self, value: Value) -> Result<Value, Error> {
        match (&self.kind, &value) {
            (Kind::Choice(values), _) if values.contains(&value) => Ok(value),
            (Kind::Switch, Value::Bool(_)) => Ok(value),
            (Kind::Name, Value::String(name)) => Ok(Name::from(name.clone()).as_str().into()),
            _ => Err(Error::Option(format!("{} cannot be {value}", self.id))),
        }
    }
}

/// A game's `Options` with the type taken off.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choices(Map<String, Value>);

impl Choices {
    pub fn of(options: &impl Serialize) -> Self {
        match serde_json::to_value(options) {
            Ok(Value::Object(fields)) => Self(fields),
            _ => Self::default(),
        }
    }

    /// The typed options; the defaults if these make no sense to the game.
    pub fn typed<T: DeserializeOwned + Default>(&self) -> T {
        T::deserialize(&self.0).unwrap_or_default()
    }

    pub fn get(&self, id: &str) -> &Value {
        self.0.get(id).unwrap_or(&Value::Null)
    }

    pub fn set(&mut self, id: &str, value: Value) {
        self.0.insert(id.to_owned(), value);
    }
}

/// The side of a board, from `LEAST` to `MOST` in steps of `STEP`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Side<const LEAST: u8, const MOST: u8, const STEP: usize>(pub(crate) u8);

impl<const LEAST: u8, const MOST: u8, const STEP: usize> Side<LEAST, MOST, STEP> {
    /// Every side on offer, the smallest first.
    pub fn all() -> Vec<u8> {
        (LEAST..=MOST).step_by(STEP).collect()
    }
}

impl<const LEAST: u8, const MOST: u8, const STEP: usize> TryFrom<u8> for Side<LEAST, MOST, STEP> {
    type Error = Error;

    fn try_from(side: u8) -> Result<Self, Error> {
        let all = Self::all();
        if all.contains(&side) { Ok(Self(side)) } else { Err(Error::Option(format!("size {side} is not in {all:?}"))) }
    }
}

impl<const LEAST: u8, const MOST: u8, const STEP: usize> From<Side<LEAST, MOST, STEP>> for u8 {
    fn from(side: Side<LEAST, MOST, STEP>) -> Self {
        side.0
    }
}
