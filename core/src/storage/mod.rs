//! Named, versioned JSON documents in the app's private folder. See docs/saves.md.

mod files;
mod format;
mod queue;
mod reader;
pub(crate) mod secrets;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub(crate) use format::{DocumentKind, Format, FormatError, JOURNAL, SAVES};
use queue::{Change, Encoder, SharedQueue};
pub(crate) use reader::{Read, Reader};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use writer::Flush;
use writer::{WriteRequest, Writer};

/// The longest that a move waits for the one before it to be written. After that, none waits until that one is.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// How long one file may take before the player is told that the disk has stalled.
const STALL: Duration = Duration::from_secs(2);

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
    /// The disk has stopped answering.
    Stalled,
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
            Self::Stalled => "save-stalled",
        }
    }
}

/// What a move does when the one before it is not yet on disk.
enum Pacing {
    /// It waits for this flush, so that a kill can cost only the last move however fast a program plays.
    Wait(Option<Flush>),
    /// It goes ahead until this flush is done, because the disk has been too slow to wait for.
    Stalled(Flush),
    /// It goes ahead, because the caller's thread must never wait.
    GoAhead,
}

/// A folder of documents, read on the caller's thread and written on one of its own.
pub(crate) struct Store {
    reader: Reader,
    writer: Writer,
    pacing: Pacing,
    /// The documents that could not be read, and so must not be written over, each with the reason.
    protected: BTreeMap<String, StorageIssue>,
    issues: BTreeSet<StorageIssue>,
    /// What was wrong with the disk when issues were last taken.
    last_disk_issue: Option<StorageIssue>,
}

impl Store {
    pub fn open(folder: PathBuf, format: Format) -> Self {
        let queue = SharedQueue::default();
        let mut store = Self {
            writer: Writer::start(folder.clone(), queue.clone()),
            reader: Reader { folder, format, queue },
            pacing: Pacing::Wait(None),
            protected: BTreeMap::new(),
            issues: BTreeSet::new(),
            last_disk_issue: None,
        };
        if secrets::gather(store.folder()).is_err() {
            store.accept::<()>(secrets::SEAT, Read { data: None, issue: Some(StorageIssue::Unreadable) });
        }
        store
    }

    pub fn folder(&self) -> &Path {
        &self.reader.folder
    }

    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// The newest whole copy of a document.
    pub fn read<T: DeserializeOwned>(&mut self, kind: DocumentKind, name: &str) -> Option<T> {
        self.accept(name, self.reader.read(kind, name))
    }

    /// Takes what a [`Reader`] made of the document: notes any issue, and protects a file that it could not read.
    pub fn accept<T>(&mut self, name: &str, read: Read<T>) -> Option<T> {
        if let Some(issue) = read.issue {
            self.report(issue);
            if matches!(issue, StorageIssue::Newer | StorageIssue::Unreadable) {
                self.protected.insert(name.to_owned(), issue);
            }
        }
        read.data
    }

    /// Hands a document to the writer's thread, and returns at once.
    pub fn write(&self, name: &str, data: impl Serialize + Send + Sync + 'static) {
        self.change(name, Change::Write { encode: self.encoder(data), is_synced: true });
    }

    /// A far quicker [`write`](Self::write), for a document that can be had again if a power cut takes it.
    pub fn write_unsynced(&self, name: &str, data: impl Serialize + Send + Sync + 'static) {
        self.change(name, Change::Write { encode: self.encoder(data), is_synced: false });
    }

    /// Has the writer remove a document and the copy before it.
    pub fn remove(&self, name: &str) {
        self.change(name, Change::Remove);
    }

    /// Keeps `name` as it is on disk until `first`, which has just been written, has got there.
    ///
    /// That is how a game moves from one document to another, whenever the app is killed and whatever the disk refuses.
    pub fn hold(&self, name: &str, first: &str) {
        self.reader.queue.lock().hold(name, first);
    }

    /// Has `write` save a move, after waiting for the move before it unless [`never_wait`](Self::never_wait) was called.
    pub fn write_move(&mut self, write: impl FnOnce(&Self)) {
        let (last_move, patience) = match std::mem::replace(&mut self.pacing, Pacing::GoAhead) {
            Pacing::GoAhead => return write(self),
            Pacing::Wait(last_move) => (last_move, LONGEST_WAIT),
            Pacing::Stalled(last_move) => (Some(last_move), Duration::ZERO),
        };
        let unfinished = last_move.filter(|flush| !flush.is_done_within(patience));
        write(self);
        self.pacing = match unfinished {
            Some(flush) => Pacing::Stalled(flush),
            None => Pacing::Wait(Some(self.flush())),
        };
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

    /// Whether the document is being left alone, because it could not be read.
    pub fn is_protected(&self, name: &str) -> bool {
        self.protected.contains_key(name)
    }

    /// Why each such document is being left alone.
    pub fn protections(&self) -> BTreeSet<StorageIssue> {
        self.protected.values().copied().collect()
    }

    pub fn report(&mut self, issue: StorageIssue) {
        self.issues.insert(issue);
    }

    /// What has gone wrong since the last call.
    pub fn take_issues(&mut self) -> BTreeSet<StorageIssue> {
        let disk_issue = self.disk_issue();
        if disk_issue != self.last_disk_issue {
            self.issues.extend(disk_issue);
        }
        self.last_disk_issue = disk_issue;
        std::mem::take(&mut self.issues)
    }

    fn disk_issue(&self) -> Option<StorageIssue> {
        let queue = self.reader.queue.lock();
        if queue.busy_for() >= STALL {
            return Some(StorageIssue::Stalled);
        }
        queue.is_failing.then_some(StorageIssue::Unwritable)
    }

    fn encoder(&self, data: impl Serialize + Send + Sync + 'static) -> Encoder {
        let format = self.reader.format;
        Arc::new(move || files::encode(format, &data))
    }

    fn change(&self, name: &str, change: Change) {
        if !self.is_protected(name) {
            self.reader.queue.lock().push(name, change);
            self.writer.send(WriteRequest::Wake);
        }
    }
}
