//! Making a backup, in two steps so that the slow one holds nothing up.

use std::collections::BTreeMap;

use super::{Contents, KIND};
use crate::catalog::{GameId, Slot};
use crate::profile::{Generation, SaveManager, Settings};
use crate::session::Export;
use crate::storage::SAVES;

/// A copy of all that goes into a backup, which has yet to be written out as JSON.
pub struct BackupDraft {
    contents: Contents,
    games: Vec<(Slot, Generation, Export)>,
}

impl BackupDraft {
    pub(crate) fn of(saves: &mut SaveManager) -> Self {
        // Merging leaves out what is about this phone alone, such as its open board.
        let mut settings = Settings::default();
        settings.merge(saves.settings().clone());
        let with_records = GameId::all().filter(|&game| !saves.records(game).is_empty());
        let contents = Contents {
            fivefold: KIND.into(),
            format: SAVES.version(),
            settings,
            records: with_records.map(|game| (game, saves.records(game).clone())).collect(),
            games: BTreeMap::new(),
            replaced: BTreeMap::new(),
        };
        Self { contents, games: saves.export_games() }
    }

    /// The bytes of the file. That is slow for a long game, and needs nothing else of the app.
    pub fn into_bytes(mut self) -> Vec<u8> {
        for (slot, generation, export) in self.games {
            let games = match generation {
                Generation::Current => &mut self.contents.games,
                Generation::Replaced => &mut self.contents.replaced,
            };
            games.insert(slot, export());
        }
        serde_json::to_vec(&self.contents).unwrap_or_default()
    }
}
