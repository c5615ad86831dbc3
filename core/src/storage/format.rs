//! Format versions, and the migrations that bring an older document up to the current one.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::base::json;

/// The format of saves and backups. To raise its version, add a migration at the end; docs/saves.md has the steps.
pub(crate) const SAVES: Format = Format {
    // Version 2 adds the library and some optional fields. The profile moves the put-away games of version 1 into it.
    migrations: &[Migration { kinds: &[], rewrite: |_, _| Ok(()) }],
};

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
    /// A game in the library.
    KeptGame,
    /// The library's stars and other marks.
    Bookmarks,
    /// The library's index.
    Index,
    /// This phone's seat in a room.
    Seat,
    /// A whole backup file.
    Backup,
    /// One room in a host's journal.
    Room,
}

/// The step from one version to the next.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Migration {
    /// The kinds of document that change. The others are read as they are.
    pub kinds: &'static [DocumentKind],
    /// Rewrites such a document, or says why it is not one of the older version.
    pub rewrite: fn(DocumentKind, &mut Value) -> Result<(), String>,
}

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

    /// Whether a document that was written in `version` needs no rewriting.
    pub fn reads_as_is(self, kind: DocumentKind, version: u64) -> bool {
        let mut since = self.migrations.iter().skip(version.saturating_sub(1) as usize);
        (1..=self.version()).contains(&version) && since.all(|migration| !migration.kinds.contains(&kind))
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
        for migration in &self.migrations[already_applied as usize..] {
            if migration.kinds.contains(&kind) {
                (migration.rewrite)(kind, &mut document).map_err(FormatError::Damaged)?;
            }
        }
        json::typed(&document).map_err(|error| FormatError::Damaged(error.to_string()))
    }
}
