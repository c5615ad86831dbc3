//! Making a backup, in two steps so that the slow one holds nothing up.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::value::to_raw_value;

use super::{Backup, BadBackup, Contents, KIND, Role};
use crate::catalog::{GameId, Slot};
use crate::profile::library::{Bookmarks, KeptDocument, KeptGame, keys};
use crate::profile::{GameRef, Records, SaveManager, Settings};
use crate::session::{Document, Layout};
use crate::storage::{Reader, SAVES};

/// A copy of all that goes into a backup but the library, which has yet to be read and written out as JSON.
pub struct BackupDraft {
    settings: Settings,
    records: Vec<(GameId, Records)>,
    in_hand: Vec<(Slot, Document)>,
    bookmarks: Bookmarks,
    reader: Reader,
}

impl BackupDraft {
    pub(crate) fn of(saves: &mut SaveManager) -> Self {
        // Merging leaves out what is about this phone alone, such as its open board.
        let mut settings = Settings::default();
        settings.merge(saves.settings().clone());
        let mut in_hand = Vec::new();
        for slot in GameId::all().flat_map(Slot::all) {
            if let Some(session) = saves.whole(GameRef::InHand(slot)) {
                in_hand.push((slot, session.document(Layout::PlainBackup)));
            }
        }
        let with_records = GameId::all().filter(|&game| !saves.records(game).is_empty());
        Self {
            settings,
            records: with_records.map(|game| (game, saves.records(game).clone())).collect(),
            in_hand,
            bookmarks: saves.bookmarks().clone(),
            reader: saves.store().reader().clone(),
        }
    }

    /// The bytes of the file. That is slow for a large library, and needs nothing else of the app.
    ///
    /// # Errors
    /// If the file would be too large to import.
    pub fn into_bytes(self) -> Result<Vec<u8>, BadBackup> {
        let bytes = self.contents().and_then(|contents| serde_json::to_vec(&contents));
        let bytes = bytes.map_err(|error| BadBackup::Damaged(error.to_string()))?;
        if bytes.len() > Backup::LARGEST {
            return Err(BadBackup::TooLarge);
        }
        Ok(bytes)
    }

    fn contents(self) -> serde_json::Result<Contents<Document>> {
        let mut contents = Contents {
            fivefold: KIND.into(),
            format: SAVES.version(),
            settings: self.settings,
            records: BTreeMap::new(),
            games: BTreeMap::new(),
            replaced: BTreeMap::new(),
            library: Vec::new(),
            dates: BTreeMap::new(),
            starred: BTreeSet::new(),
        };
        for (game, records) in self.records {
            contents.records.insert(game.to_string(), to_raw_value(&records)?);
        }
        let bookmarks = self.bookmarks;
        for (slot, save) in self.in_hand {
            let place = Role::InHand.place(&slot);
            contents.games.insert(slot.to_string(), save);
            contents.dates.extend(bookmarks.last_played.get(&slot).map(|&date| (place.clone(), date)));
            if bookmarks.starred.contains(&GameRef::InHand(slot)) {
                contents.starred.insert(place);
            }
        }
        // Each game is replayed, so that a damaged one cannot make the whole backup unreadable.
        for key in keys(&self.reader) {
            let Some(game) = KeptGame::read(&self.reader, key).data else { continue };
            let KeptDocument { slot, date, order, save } = game.document(Layout::PackedBackup);
            let save = save.encoded()?;
            let place = if bookmarks.replaced.get(&slot) == Some(&key) {
                let place = Role::Replaced.place(&slot);
                contents.replaced.insert(slot.to_string(), save);
                contents.dates.extend(date.map(|date| (place.clone(), date)));
                place
            } else {
                contents.library.push(KeptDocument { slot: slot.to_string(), date, order, save });
                Role::Kept.place(&(contents.library.len() - 1))
            };
            if bookmarks.starred.contains(&GameRef::Kept(key)) {
                contents.starred.insert(place);
            }
        }
        Ok(contents)
    }
}
