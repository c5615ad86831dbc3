//! Everything that a player has, as one JSON file. See docs/saves.md.

mod draft;
mod merge;
mod refusal;
mod text;

use std::collections::BTreeMap;

pub use draft::BackupDraft;
pub use refusal::BadBackup;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Generation, Records, Settings};
use crate::base::json;
use crate::catalog::{GameId, Slot};
use crate::session::Session;
use crate::storage::{DocumentKind, FormatError, SAVES};

/// The value of the field `fivefold`, by which a backup is known.
const KIND: &str = "backup";

/// The file. Its parts are those of the saves, with each game's moves in one list.
#[derive(Serialize, Deserialize)]
struct Contents {
    fivefold: String,
    format: u64,
    settings: Settings,
    records: BTreeMap<GameId, Records>,
    games: BTreeMap<Slot, Value>,
    replaced: BTreeMap<Slot, Value>,
}

/// The fields that are read first, so that a file of another version is never called damaged.
#[derive(Deserialize)]
struct Header {
    fivefold: String,
    #[serde(default)]
    format: Value,
}

/// A backup that has been read whole, with every game replayed through its rules.
pub struct Backup {
    settings: Settings,
    records: BTreeMap<GameId, Records>,
    games: Vec<(Slot, Generation, Box<dyn Session>)>,
}

impl Backup {
    /// The most bytes in a backup. To refuse a longer file, it is enough to read one more than this.
    pub const LARGEST: usize = 16 << 20;
    /// How many arrays and objects may lie within each other.
    pub const DEEPEST: usize = 32;

    /// Reads a file in UTF-8 or UTF-16. That can be slow, and needs nothing else of the app.
    ///
    /// # Errors
    /// If any part of it is not whole.
    pub fn read(bytes: &[u8]) -> Result<Self, BadBackup> {
        let contents = read_contents(text::decode(bytes)?.as_bytes())?;
        let mut games = Vec::new();
        for (generation, saves) in [(Generation::Current, contents.games), (Generation::Replaced, contents.replaced)] {
            for (slot, save) in saves {
                games.push((slot, generation, replay(slot, &save)?));
            }
        }
        Ok(Self { settings: contents.settings, records: contents.records, games })
    }

    /// What it would bring to a new phone.
    pub fn summary(&self) -> Value {
        let mut games = Vec::new();
        for (slot, generation, session) in &self.games {
            games.push(json!({
                "slot": slot,
                "replaced": *generation == Generation::Replaced,
                "moves": session.move_count(),
                "standing": session.standing(),
            }));
        }
        let records: Vec<Value> = self.records.iter().map(|(&game, records)| summarise(game, records)).collect();
        json!({"games": games, "records": records, "settings": self.settings})
    }
}

/// Parses the file, through the migrations if it is of an older format.
fn read_contents(file: &[u8]) -> Result<Contents, BadBackup> {
    let header = match json::read::<Header>(file) {
        Ok(header) if header.fivefold == KIND => header,
        Err(error) if !error.is_data() => return Err(BadBackup::NotJson(error.to_string())),
        _ => return Err(BadBackup::NotBackup),
    };
    let damaged = |error: serde_json::Error| BadBackup::Damaged(error.to_string());
    match header.format.as_u64() {
        None | Some(0) => Err(BadBackup::Damaged("its format is not a whole number from 1".into())),
        Some(version) if version == SAVES.version() => json::read(file).map_err(damaged),
        Some(version) if version > SAVES.version() => Err(BadBackup::Newer),
        Some(older) => match SAVES.upgrade(DocumentKind::Backup, older, json::read(file).map_err(damaged)?) {
            Ok(contents) => Ok(contents),
            Err(FormatError::Newer) => Err(BadBackup::Newer),
            Err(FormatError::Damaged(cause)) => Err(BadBackup::Damaged(cause)),
        },
    }
}

fn replay(slot: Slot, save: &Value) -> Result<Box<dyn Session>, BadBackup> {
    if slot.is_room() {
        return Err(BadBackup::Damaged(format!("{slot} is no saved game")));
    }
    slot.game.factory().import(save).map_err(|error| BadBackup::Damaged(format!("{slot}: {error}")))
}

fn summarise(game: GameId, records: &Records) -> Value {
    let mut tables = Vec::new();
    for (size, scoreboard) in &records.scoreboards {
        let top: Vec<u64> = scoreboard.top.iter().map(|result| result.standing.score).collect();
        tables.push(json!({
            "size": size,
            "played": scoreboard.played.len(),
            "won": scoreboard.won.len(),
            "top": top,
            "reached": scoreboard.reached,
        }));
    }
    json!({"game": game, "tables": tables, "days": records.days.0.len(), "stars": records.stars.total()})
}
