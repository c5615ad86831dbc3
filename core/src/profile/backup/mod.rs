//! Everything that a player has, as one JSON file. See docs/saves.md.

mod text;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::base::json;
use crate::catalog::{GameId, Slot};
use crate::profile::{Generation, Records, Settings};
use crate::session::Session;
use crate::storage::FORMAT;

const KIND: &str = "backup";

/// The file. Its parts are those of the saves, with each game's moves in one list.
#[derive(Serialize, Deserialize)]
pub(crate) struct Contents {
    fivefold: String,
    format: u32,
    pub settings: Settings,
    pub records: BTreeMap<GameId, Records>,
    pub games: BTreeMap<Slot, Value>,
    pub replaced: BTreeMap<Slot, Value>,
}

impl Contents {
    pub fn new(settings: Settings) -> Self {
        Self {
            fivefold: KIND.into(),
            format: FORMAT,
            settings,
            records: BTreeMap::new(),
            games: BTreeMap::new(),
            replaced: BTreeMap::new(),
        }
    }
}

/// What is read first, so that a newer file is never called damaged.
#[derive(Deserialize)]
struct Label {
    fivefold: String,
    #[serde(default)]
    format: Value,
}

/// Why a file is not imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadBackup {
    #[error("the file is larger than {} MB", Backup::LARGEST >> 20)]
    TooLarge,
    #[error("the file is nested more than {} deep", Backup::DEEPEST)]
    TooDeep,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("the file is cut short, or is not JSON: {0}")]
    NotJson(String),
    #[error("the file is not a Fivefold backup")]
    NotBackup,
    #[error("the backup is from a newer Fivefold: update this one")]
    Newer,
    #[error("the backup is damaged: {0}")]
    Damaged(String),
}

/// A backup that has been read whole, with every game replayed through its rules.
pub struct Backup {
    pub(crate) settings: Settings,
    pub(crate) records: BTreeMap<GameId, Records>,
    pub(crate) games: Vec<(Slot, Generation, Box<dyn Session>)>,
}

impl Backup {
    /// In bytes. To refuse a longer file, it is enough to read one more than this.
    pub const LARGEST: usize = 16 << 20;
    /// How many arrays and objects may lie within each other.
    pub const DEEPEST: usize = 32;

    /// Reads a file in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// If any part of it is not whole.
    pub fn read(bytes: &[u8]) -> Result<Self, BadBackup> {
        let text = text::decode(bytes)?;
        match json::read::<Label>(text.as_bytes()) {
            Err(error) if !error.is_data() => return Err(BadBackup::NotJson(error.to_string())),
            Ok(Label { fivefold, format }) if fivefold == KIND => match format.as_u64() {
                Some(format) if format > FORMAT.into() => return Err(BadBackup::Newer),
                Some(1..) => {}
                _ => return Err(BadBackup::Damaged("its format is not a whole number from 1".into())),
            },
            _ => return Err(BadBackup::NotBackup),
        }
        let Contents { settings, records, games, replaced, .. } =
            json::read(text.as_bytes()).map_err(|error| BadBackup::Damaged(error.to_string()))?;
        let saves = [(Generation::Current, games), (Generation::Replaced, replaced)].into_iter();
        let saves = saves.flat_map(|(held, saves)| saves.into_iter().map(move |(slot, save)| (slot, held, save)));
        let replay = |(slot, held, save): (Slot, Generation, Value)| match slot.game.listing().import(&save) {
            _ if slot == Slot::room() => Err(BadBackup::Damaged(format!("{slot} is no saved game"))),
            Ok(session) => Ok((slot, held, session)),
            Err(error) => Err(BadBackup::Damaged(format!("{slot}: {error}"))),
        };
        Ok(Self { settings, records, games: saves.map(replay).collect::<Result<_, _>>()? })
    }

    /// What it would bring to a new phone.
    pub fn summary(&self) -> Value {
        let games = self.games.iter().map(|(slot, held, session)| {
            json!({"slot": slot, "replaced": *held == Generation::Replaced, "moves": session.moves(), "standing": session.standing()})
        });
        let records = self.records.iter().map(|(game, records)| {
            let tables = records.tables.iter().map(|(size, table)| {
                let top: Vec<u64> = table.top.iter().map(|entry| entry.standing.score).collect();
                json!({"size": size, "played": table.played.len(), "won": table.won.len(), "top": top, "reached": table.reached})
            });
            json!({"game": game, "tables": Vec::from_iter(tables), "days": records.days.0.len(), "stars": records.stars.total()})
        });
        json!({"games": Vec::from_iter(games), "records": Vec::from_iter(records), "settings": self.settings})
    }
}
