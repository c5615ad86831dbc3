//! Moving to another phone: export, and an import that takes nothing away.

use super::{Arcade, GameId, Generation, Slot};
use crate::i18n::say;
use crate::profile::{Backup, BadBackup, Contents, Settings};
use crate::session::Session;

impl Arcade {
    /// The bytes of a backup: settings, records and every saved game, but not the seat in a room.
    pub fn export(&mut self) -> Vec<u8> {
        let mut contents = Contents::new(Settings::default());
        contents.settings.take_in(self.memory.settings().clone());
        for game in GameId::all() {
            contents
                .records
                .extend(Some((game, self.memory.records(game).clone())).filter(|(_, records)| !records.is_empty()));
            for slot in Slot::all(game) {
                contents.games.extend(self.memory.export(slot, Generation::Current).map(|save| (slot, save)));
                contents.replaced.extend(self.memory.export(slot, Generation::Replaced).map(|save| (slot, save)));
            }
        }
        serde_json::to_vec(&contents).unwrap_or_default()
    }

    /// Merges a backup in, or else changes nothing. Either way, a notice says what came of it.
    pub fn import(&mut self, bytes: &[u8]) {
        let told = match Backup::read(bytes) {
            Ok(_) if !self.memory.is_all_writable() => say!(self.text, "import-blocked"),
            Ok(backup) => self.merge(backup),
            Err(bad) => say!(self.text, "import-refused", cause = self.cause(bad)),
        };
        self.tell(told);
    }

    fn merge(&mut self, Backup { settings, records, games }: Backup) -> String {
        self.memory.change_settings(|own| own.take_in(settings));
        let (mut results, mut taken, mut left) = (0, 0, 0);
        for (game, records) in records {
            let own = self.memory.records(game);
            let before = own.results();
            own.take_in(records, game.about().ranking);
            results += own.results() - before;
            self.memory.save_records(game);
        }
        for (slot, held, session) in games {
            match self.room_for(slot, held, session.as_ref()) {
                Ok(Some(held)) => {
                    self.memory.put(slot, held, session);
                    taken += 1;
                }
                Ok(None) => {}
                Err(NoRoom) => left += 1,
            }
        }
        say!(self.text, "import-done", results = results, games = taken, left = left)
    }

    /// Where an imported game goes without costing an unfinished one; `None` if it brings nothing new.
    fn room_for(&mut self, slot: Slot, held: Generation, imported: &dyn Session) -> Result<Option<Generation>, NoRoom> {
        let places = [Generation::Current, Generation::Replaced].map(|place| {
            let own = self.memory.session(slot, place).as_deref();
            (place, own.map(|own| ((own.deal().run, own.deal().seed), own.moves(), own.is_unfinished())))
        });
        let same = |&(place, own): &(Generation, Option<(_, usize, bool)>)| {
            own.filter(|own| own.0 == (imported.deal().run, imported.deal().seed)).map(|(_, moves, _)| (place, moves))
        };
        if let Some((place, moves)) = places.iter().find_map(same) {
            return Ok((imported.moves() > moves).then_some(place));
        }
        let is_free = |&(place, own): &(Generation, Option<(_, _, bool)>)| match own {
            _ if place < held => false,
            None => place == held || imported.is_unfinished(),
            Some((.., unfinished)) => !unfinished && imported.is_unfinished(),
        };
        let free = places.into_iter().find(is_free).map(|(place, _)| place);
        if free.is_none() && imported.is_unfinished() { Err(NoRoom) } else { Ok(free) }
    }

    fn cause(&self, bad: BadBackup) -> String {
        let text = &self.text;
        match bad {
            BadBackup::TooLarge => say!(text, "import-too-large", limit = Backup::LARGEST >> 20),
            BadBackup::TooDeep => say!(text, "import-too-deep", limit = Backup::DEEPEST),
            BadBackup::Empty => say!(text, "import-empty"),
            BadBackup::NotText | BadBackup::NotBackup => say!(text, "import-not-backup"),
            BadBackup::Newer => say!(text, "import-newer"),
            // The detail can quote the file, at any length.
            BadBackup::NotJson(detail) | BadBackup::Damaged(detail) => {
                say!(text, "import-damaged", detail = String::from_iter(detail.chars().take(120)))
            }
        }
    }
}

/// Both of the slot's places hold unfinished games.
struct NoRoom;
