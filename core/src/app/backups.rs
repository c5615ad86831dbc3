//! Moving to another phone. Export and import each have a slow half that needs no `Arcade`, and so no lock on it.

use super::Arcade;
use crate::i18n::say;
use crate::profile::{Backup, BackupDraft, BadBackup};

impl Arcade {
    /// The bytes of a backup: settings, records and every saved game, but not the seat in a room.
    pub fn export(&mut self) -> Vec<u8> {
        self.draft_backup().into_bytes()
    }

    /// The quick half of [`export`](Self::export).
    pub fn draft_backup(&mut self) -> BackupDraft {
        BackupDraft::of(&mut self.saves)
    }

    /// Merges a backup in, or else changes nothing. Either way, a notice says what came of it.
    pub fn import(&mut self, bytes: &[u8]) {
        self.merge_backup(Backup::read(bytes));
    }

    /// The quick half of [`import`](Self::import), which takes the answer of [`Backup::read`].
    pub fn merge_backup(&mut self, backup: Result<Backup, BadBackup>) {
        let outcome = match backup {
            Err(bad) => say!(self.text, "import-refused", cause = bad.words(&self.text)),
            Ok(_) if !self.saves.store().is_all_writable() => say!(self.text, "import-blocked"),
            Ok(backup) => {
                let got = backup.merge_into(&mut self.saves);
                say!(self.text, "import-done", results = got.results, games = got.games, left = got.left_out)
            }
        };
        self.tell(outcome);
    }
}
