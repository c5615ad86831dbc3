//! The early moves of a long game, sealed in chunks and saved apart, so that a move's save stays small.

use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};

use super::history::History;
use super::log::Log;
use crate::game::Rules;
use crate::storage::{DocumentKind, StorageIssue, Store};

/// The moves in a chunk: more than any game that is analysed or searched backwards, and whole strides of a history.
const CHUNK: usize = 512;
/// With fewer moves than this left to undo, the chunk before them is opened.
const MARGIN: usize = 64;

/// Sealed moves.
struct Chunk<G: Rules> {
    log: Log<G>,
    /// The moves replayed through the rules, once that is needed; `None` inside if the rules refuse them.
    history: OnceLock<Option<History<G>>>,
}

impl<G: Rules> Chunk<G> {
    fn history(&self) -> Option<&History<G>> {
        self.history.get_or_init(|| History::replay(self.log.clone()).ok()).as_ref()
    }
}

/// The archive's document. Its chunks are shared, so that handing it to the writer copies no moves.
#[derive(Clone)]
struct Chunks<G: Rules>(Vec<Arc<Chunk<G>>>);

impl<G: Rules> Serialize for Chunks<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|chunk| &chunk.log))
    }
}

/// The chunks that come before a session's history. `game` is always the name of that session's own document.
pub(super) struct Archive<G: Rules> {
    /// How many chunks there are. The file may hold more, since opening one does not rewrite it.
    count: usize,
    /// The chunks, once they have been read.
    chunks: Option<Chunks<G>>,
    is_unsaved: bool,
}

impl<G: Rules> Archive<G> {
    pub fn new(count: usize) -> Self {
        Self { count, chunks: None, is_unsaved: false }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn moves(&self) -> usize {
        self.count.saturating_mul(CHUNK)
    }

    /// Reads and replays every chunk, so that nothing later waits for that.
    pub fn preload(&mut self, store: &mut Store, game: &str) {
        for chunk in self.read(store, game) {
            chunk.history();
        }
    }

    /// Writes any new chunks. It must come before the game's own document, which counts on them.
    pub fn save(&mut self, store: &Store, game: &str) {
        let Some(chunks) = &self.chunks else { return };
        if self.is_unsaved && self.count > 0 {
            store.write(&document(game), chunks.clone());
            store.hold(game, &document(game));
        }
        self.is_unsaved = false;
    }

    /// Opens or seals chunks, so that the history has enough moves to undo and few enough to save.
    pub fn balance(&mut self, history: &mut History<G>, store: &mut Store, game: &str) {
        if history.played() < MARGIN {
            self.open(1, history, store, game);
        }
        let excess = excess_chunks(history);
        if excess == 0 {
            return;
        }
        let chunks = self.read(store, game);
        for part in history.split_off_first(excess, CHUNK) {
            chunks.push(Arc::new(Chunk { log: part.log().clone(), history: OnceLock::from(Some(part)) }));
        }
        self.count = chunks.len();
        self.is_unsaved = true;
    }

    /// Moves every chunk back into the history.
    pub fn open_all(&mut self, history: &mut History<G>, store: &mut Store, game: &str) {
        self.open(usize::MAX, history, store, game);
    }

    /// The history with every chunk in front of it, or alone if they turn out to be damaged.
    pub fn whole(&mut self, history: &History<G>, store: &mut Store, game: &str) -> History<G> {
        self.join(usize::MAX, history, store, game).unwrap_or_else(|| history.clone())
    }

    /// Moves the last `wanted` chunks back into the history.
    fn open(&mut self, wanted: usize, history: &mut History<G>, store: &mut Store, game: &str) {
        if self.count == 0 {
            return;
        }
        if let Some(joined) = self.join(wanted, history, store, game) {
            *history = joined;
            self.truncate(self.count.saturating_sub(wanted));
        }
    }

    /// The history with the last `wanted` chunks in front. If they do not lead to it, all chunks are given up.
    fn join(&mut self, wanted: usize, history: &History<G>, store: &mut Store, game: &str) -> Option<History<G>> {
        let chunks = self.read(store, game);
        let last = &chunks[chunks.len().saturating_sub(wanted)..];
        let earlier: Option<Vec<&History<G>>> = last.iter().map(|chunk| chunk.history()).collect();
        let joined = earlier.and_then(|earlier| history.joined_after(&earlier));
        if joined.is_none() {
            store.report(StorageIssue::Shortened);
            self.truncate(0);
        }
        joined
    }

    fn truncate(&mut self, count: usize) {
        self.count = count;
        if let Some(chunks) = &mut self.chunks {
            chunks.0.truncate(count);
        }
    }

    fn read(&mut self, store: &mut Store, game: &str) -> &mut Vec<Arc<Chunk<G>>> {
        let chunks = match self.chunks.take() {
            Some(chunks) => chunks,
            None => self.read_file(store, game),
        };
        &mut self.chunks.insert(chunks).0
    }

    fn read_file(&mut self, store: &mut Store, game: &str) -> Chunks<G> {
        if self.count == 0 {
            return Chunks(Vec::new());
        }
        let logs: Vec<Log<G>> = store.read(DocumentKind::Archive, &document(game)).unwrap_or_default();
        if logs.len() < self.count {
            store.report(StorageIssue::Shortened);
            self.count = 0;
        }
        let chunks = logs.into_iter().take(self.count).map(|log| Arc::new(Chunk { log, history: OnceLock::new() }));
        Chunks(chunks.collect())
    }
}

/// The name of the archive of the session whose document is `game`.
pub(crate) fn document(game: &str) -> String {
    format!("past-{game}")
}

/// How many chunks of the history's first moves are due to be sealed.
pub(super) fn excess_chunks<G: Rules>(history: &History<G>) -> usize {
    (history.played() / CHUNK).saturating_sub(1)
}
