//! The early moves of a long game, sealed in chapters and saved apart, so that a move's save stays small.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Playable;
use super::history::Log;
use super::sitting::GameSession;
use crate::storage::{StorageIssue, Store};

/// Longer than any game that is studied or searched backwards, and a multiple of the history's stride.
pub(super) const CHAPTER: usize = 512;
/// With fewer moves than this left to undo, the chapter before them is opened.
const MARGIN: usize = 64;

pub(super) struct Past<G: Playable> {
    pub count: usize,
    /// `None` until they are needed.
    chapters: Option<Chapters<G>>,
    unsaved: bool,
    /// The player has asked for the very start.
    pub rewound: bool,
}

#[derive(Clone)]
struct Chapters<G: Playable>(Vec<Arc<Log<G>>>);

impl<G: Playable> Serialize for Chapters<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Arc::as_ref))
    }
}

impl<G: Playable> Past<G> {
    pub fn new(count: usize) -> Self {
        Self { count, chapters: None, unsaved: false, rewound: false }
    }

    /// Before the game's own document, which counts on them.
    pub fn save(&mut self, store: &Store, game: &str) {
        if let Some(chapters) = self.chapters.as_ref().filter(|_| std::mem::take(&mut self.unsaved) && self.count > 0) {
            store.write(&document(game), chapters.clone());
        }
    }

    /// Reads the chapters in, to be saved again under whatever name the game has next.
    pub fn take_along(&mut self, store: &mut Store, game: &str) {
        self.read(store, game);
        self.unsaved = true;
    }

    /// The file may hold more chapters than count: opening one does not rewrite it.
    fn read(&mut self, store: &mut Store, game: &str) -> &mut Vec<Arc<Log<G>>> {
        let chapters = self.chapters.get_or_insert_with(|| {
            let mut saved: Vec<Log<G>> =
                (self.count > 0).then(|| store.read(&document(game))).flatten().unwrap_or_default();
            if saved.len() < self.count {
                store.report(StorageIssue::Shortened);
                self.count = 0;
            }
            saved.truncate(self.count);
            Chapters(saved.into_iter().map(Arc::new).collect())
        });
        &mut chapters.0
    }
}

impl<G: Playable> GameSession<G> {
    /// Seals or opens chapters, so that the moves in hand are enough to undo and few enough to save.
    pub fn turn_pages(&mut self, store: &mut Store, name: &str) {
        if std::mem::take(&mut self.past.rewound) {
            self.open_chapters(usize::MAX, store, name);
            self.history.seek(0);
        } else if self.history.played() < MARGIN {
            self.open_chapters(1, store, name);
        }
        while self.history.played() >= 2 * CHAPTER {
            self.past.read(store, name).push(Arc::new(self.history.split_off_first(CHAPTER)));
            (self.past.count, self.past.unsaved, self.unsaved) = (self.past.count + 1, true, true);
        }
    }

    /// Puts the last chapters back before the moves in hand, if they do lead there.
    pub fn open_chapters(&mut self, count: usize, store: &mut Store, name: &str) {
        if self.past.count == 0 {
            return;
        }
        let chapters = self.past.read(store, name);
        let opened = chapters.split_off(chapters.len().saturating_sub(count));
        if !self.history.prepend(opened.iter().map(Arc::as_ref)) {
            store.report(StorageIssue::Shortened);
            chapters.clear();
        }
        (self.past.count, self.unsaved) = (chapters.len(), true);
    }
}

fn document(game: &str) -> String {
    format!("past-{game}")
}
