//! Format versions, and the migrations that bring an older document up to the current one.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::base::json;

/// The format of saves and backups. To raise its version, add a migration at the end; docs/saves.md has the steps.
pub(crate) const SAVES: Format = Format { migrations: &[] };

/// The format of a host's journal of rooms.
pub(crate) const JOURNAL: Format = Format { migrations: &[] };

/// What a document holds, which tells a migration the shape to expect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DocumentKind {
    Settings,
    /// One game's records.
    Records,
    /// A game in progress.
    Game,
    /// The early moves of a long game.
    Archive,
    /// This phone's seat in a room.
    Seat,
    /// A whole backup file.
    Backup,
    /// One room in a host's journal.
    Room,
}

/// Rewrites a document of one version as the next, or says why it is not a document of that version.
pub(crate) type Migration = fn(DocumentKind, &mut Value) -> Result<(), String>;

/// A series of versions, numbered from 1.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Format {
    /// The first leads from version 1 to 2, the second from 2 to 3, and so on.
    pub migrations: &'static [Migration],
}

/// Why a document of another version cannot be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum FormatError {
    /// A later version of the app wrote it.
    Newer,
    /// It is not what its version says, for this reason.
    Damaged(String),
}

impl Format {
    /// The version that this build writes.
    pub const fn version(self) -> u64 {
        self.migrations.len() as u64 + 1
    }

    /// Reads a document that was written in `version`, through every migration since.
    pub fn upgrade<T: DeserializeOwned>(
        self,
        kind: DocumentKind,
        version: u64,
        mut document: Value,
    ) -> Result<T, FormatError> {
        if version > self.version() {
            return Err(FormatError::Newer);
        }
        let Some(already_applied) = version.checked_sub(1) else {
            return Err(FormatError::Damaged("there is no format 0".into()));
        };
        for migrate in &self.migrations[already_applied as usize..] {
            migrate(kind, &mut document).map_err(FormatError::Damaged)?;
        }
        json::typed(&document).map_err(|error| FormatError::Damaged(error.to_string()))
    }
}
