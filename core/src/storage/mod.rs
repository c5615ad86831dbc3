//! Named, versioned JSON documents in the app's private folder. See docs/saves.md.

mod files;
mod format;
pub(crate) mod secrets;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use files::Contents;
pub(crate) use format::{DocumentKind, Format, FormatError, JOURNAL, SAVES};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use writer::Flush;
use writer::{WriteRequest, Writer};

/// How long a move waits for the one before it to be written, before the disk is taken to have hung.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Something about the saves that the player should be told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StorageIssue {
    /// A file was damaged, and the copy before it was used.
    Restored,
    /// A file was damaged, and there was no good copy.
    Lost,
    /// The early moves of a long game are gone.
    Shortened,
    /// A file is from a later version of the app, and is left alone.
    Newer,
    /// The system would not give a file, and it is left alone.
    Unreadable,
    /// The disk has begun to refuse writes.
    Unwritable,
}

impl StorageIssue {
    /// The id of the message that tells of it.
    pub fn message(self) -> &'static str {
        match self {
            Self::Restored => "save-restored",
            Self::Lost => "save-lost",
            Self::Shortened => "save-shortened",
            Self::Newer => "save-newer",
            Self::Unreadable => "save-unreadable",
            Self::Unwritable => "save-unwritable",
        }
    }
}

/// What a move does when the one before it is not yet on disk.
enum Pacing {
    /// It waits for this flush, so that a kill can cost only the last move however fast a program plays.
    Wait(Option<Flush>),
    /// It goes ahead, because the caller's thread must never wait.
    GoAhead,
}

/// A folder of documents, read on the caller's thread and written on one of its own.
pub(crate) struct Store {
    folder: PathBuf,
    format: Format,
    writer: Writer,
    pacing: Pacing,
    /// The documents that could not be read, and so must not be written over.
    protected: BTreeSet<String>,
    issues: BTreeSet<StorageIssue>,
    was_failing: bool,
}

impl Store {
    pub fn open(folder: PathBuf, format: Format) -> Self {
        let mut store = Self {
            writer: Writer::start(folder.clone()),
            folder,
            format,
            pacing: Pacing::Wait(None),
            protected: BTreeSet::new(),
            issues: BTreeSet::new(),
            was_failing: false,
        };
        if secrets::gather(&store.folder).is_err() {
            store.protect(secrets::SEAT, StorageIssue::Unreadable);
        }
        store
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The newest whole copy on disk. It does not see unfinished writes, so read a document once and keep it.
    pub fn read<T: DeserializeOwned>(&mut self, kind: DocumentKind, name: &str) -> Option<T> {
        let mut found_damage = false;
        for path in [files::current(&self.folder, name), files::previous(&self.folder, name)] {
            match files::read(&path, self.format, kind) {
                Contents::Whole(data) => {
                    if found_damage {
                        self.report(StorageIssue::Restored);
                    }
                    return Some(data);
                }
                Contents::Missing => {}
                Contents::Damaged => {
                    if files::set_aside(&path).is_err() {
                        self.protect(name, StorageIssue::Unreadable);
                        return None;
                    }
                    found_damage = true;
                }
                Contents::Unreadable => {
                    self.protect(name, StorageIssue::Unreadable);
                    return None;
                }
                Contents::Newer => {
                    self.protect(name, StorageIssue::Newer);
                    return None;
                }
            }
        }
        if found_damage {
            self.report(StorageIssue::Lost);
        }
        None
    }

    /// Hands a document to the writer's thread, and returns at once.
    pub fn write(&self, name: &str, data: impl Serialize + Send + 'static) {
        if self.protected.contains(name) {
            return;
        }
        let format = self.format;
        self.writer.send(WriteRequest::Write(name.to_owned(), Box::new(move || files::encode(format, &data))));
    }

    /// Has `write` save a move, after waiting for the move before it unless [`never_wait`](Self::never_wait) was called.
    pub fn write_move(&mut self, write: impl FnOnce(&Self)) {
        let Pacing::Wait(last_move) = &mut self.pacing else { return write(self) };
        if let Some(last_move) = last_move.take() {
            last_move.wait_at_most(LONGEST_WAIT);
        }
        write(self);
        self.pacing = Pacing::Wait(Some(self.flush()));
    }

    /// From now on no move waits for the disk.
    pub fn never_wait(&mut self) {
        self.pacing = Pacing::GoAhead;
    }

    /// Runs a task that may wait on the writer's thread, after all earlier tasks. A flush covers it.
    pub fn run_later(&self, task: impl FnOnce() + Send + 'static) {
        self.writer.send(WriteRequest::Run(Box::new(task)));
    }

    pub fn flush(&self) -> Flush {
        self.writer.flush()
    }

    /// Whether no document is being left alone because it could not be read.
    pub fn is_all_writable(&self) -> bool {
        self.protected.is_empty()
    }

    pub fn report(&mut self, issue: StorageIssue) {
        self.issues.insert(issue);
    }

    /// What has gone wrong since the last call.
    pub fn take_issues(&mut self) -> BTreeSet<StorageIssue> {
        let is_failing = self.writer.is_failing();
        if is_failing && !self.was_failing {
            self.report(StorageIssue::Unwritable);
        }
        self.was_failing = is_failing;
        std::mem::take(&mut self.issues)
    }

    fn protect(&mut self, name: &str, issue: StorageIssue) {
        self.protected.insert(name.to_owned());
        self.report(issue);
    }
}
