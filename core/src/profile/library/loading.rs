//! Reading the library's index and its games, on any thread.

use std::collections::BTreeMap;

use super::kept_game::FOLDER;
use super::{GameKey, KeptGame, Summary};
use crate::storage::{DocumentKind, Read, Reader};

/// The name of the index's document.
pub(super) const INDEX: &str = "library-index";

/// What a screen needs of the library, and does not yet have.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Wanted {
    pub index: bool,
    pub games: Vec<GameKey>,
}

impl Wanted {
    pub fn is_empty(&self) -> bool {
        !self.index && self.games.is_empty()
    }

    pub fn load(self, reader: &Reader) -> Loaded {
        let games = self.games.into_iter().map(|key| (key, KeptGame::read(reader, key))).collect();
        Loaded { index: self.index.then(|| Index::read(reader)), games }
    }
}

/// The answer to a [`Wanted`].
pub(crate) struct Loaded {
    pub(super) index: Option<Index>,
    pub(super) games: Vec<(GameKey, Read<KeptGame>)>,
}

/// A summary of every game in the library.
pub(crate) struct Index {
    pub summaries: BTreeMap<GameKey, Summary>,
    /// The games that the index's document lacked, and that had to be read.
    pub(super) unlisted: Vec<(GameKey, Read<()>)>,
}

impl Index {
    /// The folder alone says which games there are. The document only saves reading them, so it can never lose one.
    pub fn read(reader: &Reader) -> Self {
        let listed: Vec<(GameKey, Summary)> = reader.read(DocumentKind::Index, INDEX).data.unwrap_or_default();
        let mut listed = BTreeMap::from_iter(listed);
        let mut summaries = Vec::new();
        let mut unlisted = Vec::new();
        for key in keys(reader) {
            if let Some(summary) = listed.remove(&key) {
                summaries.push((key, summary));
                continue;
            }
            let read = KeptGame::read(reader, key);
            summaries.extend(read.data.as_ref().map(|game| (key, game.summary())));
            unlisted.push((key, read.map(drop)));
        }
        Self { summaries: BTreeMap::from_iter(summaries), unlisted }
    }
}

/// The key of every game in the library's folder.
pub(crate) fn keys(reader: &Reader) -> impl Iterator<Item = GameKey> {
    reader.list(FOLDER).into_iter().filter_map(|name| name.parse().ok())
}
