//! Memory: named, versioned JSON documents in the app's private folder. See docs/saves.md.

mod disk;
pub(crate) mod secrets;
mod writer;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use disk::Contents;
pub(crate) use disk::FORMAT;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use writer::Flush;
use writer::Writer;

/// Something about the saves that the player should be told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StorageIssue {
    /// A file was damaged, and the copy before it was used.
    Restored,
    /// A file was damaged, and there was no good copy.
    Lost,
    /// The early moves of a long game are gone.
    Shortened,
    Newer,
    Unreadable,
    Unwritable,
}

pub(crate) struct Store {
    folder: PathBuf,
    writer: Writer,
    /// Documents that we could not read and must not write over.
    untouchable: BTreeSet<String>,
    troubles: BTreeSet<StorageIssue>,
    was_failing: bool,
    last_move: Option<Flush>,
}

impl Store {
    pub fn open(folder: PathBuf) -> Self {
        let writer = Writer::start(folder.clone());
        let mut store = Self {
            folder,
            writer,
            untouchable: BTreeSet::new(),
            troubles: BTreeSet::new(),
            was_failing: false,
            last_move: None,
        };
        if secrets::gather(&store.folder).is_err() {
            store.leave_alone::<()>(secrets::SEAT, StorageIssue::Unreadable);
        }
        store
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The newest whole copy on disk. It does not see unfinished writes, so read a document once and keep it.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let mut damaged = false;
        for path in [disk::current(&self.folder, name), disk::previous(&self.folder, name)] {
            match disk::read(&path) {
                Contents::Whole(data) => {
                    self.troubles.extend(damaged.then_some(StorageIssue::Restored));
                    return Some(data);
                }
                Contents::Missing => {}
                Contents::Damaged if disk::set_aside(&path).is_ok() => damaged = true,
                Contents::Damaged | Contents::Unreadable => return self.leave_alone(name, StorageIssue::Unreadable),
                Contents::Newer => return self.leave_alone(name, StorageIssue::Newer),
            }
        }
        self.troubles.extend(damaged.then_some(StorageIssue::Lost));
        None
    }

    /// Returns at once; the writer's thread does the rest.
    pub fn write(&self, name: &str, data: impl Serialize + Send + 'static) {
        if !self.untouchable.contains(name) {
            self.writer.write(name.to_owned(), Box::new(move || disk::encode(&data)));
        }
    }

    /// Saves a move once the one before is on disk, so that a kill can cost only the last.
    ///
    /// People and bots move far more slowly than a disk, so this seldom waits, and a disk that hangs is given up on.
    pub fn keep_pace(&mut self, save: impl FnOnce(&Self)) {
        self.last_move.take().into_iter().for_each(|last| last.wait_at_most(Duration::from_secs(2)));
        save(self);
        self.last_move = Some(self.flush());
    }

    pub fn is_all_writable(&self) -> bool {
        self.untouchable.is_empty()
    }

    pub fn report(&mut self, trouble: StorageIssue) {
        self.troubles.insert(trouble);
    }

    pub fn flush(&self) -> Flush {
        self.writer.flush()
    }

    /// What has gone wrong since the last call.
    pub fn take_troubles(&mut self) -> BTreeSet<StorageIssue> {
        let failing = self.writer.is_failing();
        self.troubles.extend((failing && !self.was_failing).then_some(StorageIssue::Unwritable));
        self.was_failing = failing;
        std::mem::take(&mut self.troubles)
    }

    fn leave_alone<T>(&mut self, name: &str, trouble: StorageIssue) -> Option<T> {
        self.untouchable.insert(name.to_owned());
        self.troubles.insert(trouble);
        None
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::{TempDir, tempdir};

    use super::*;

    fn saved(values: &[u32]) -> TempDir {
        let folder = tempdir().unwrap();
        values.iter().for_each(|&value| Store::open(folder.path().into()).write("score", value));
        folder
    }

    #[test]
    fn the_last_write_is_read_back_in_a_versioned_envelope() {
        let folder = saved(&[1, 2]);
        assert_eq!(fs::read_to_string(folder.path().join("score.json")).unwrap(), r#"{"format":1,"data":2}"#);
        assert_eq!(Store::open(folder.path().into()).read("score"), Some(2));
    }

    #[test]
    fn a_damaged_file_is_kept_aside_and_the_copy_before_it_is_used() {
        let folder = saved(&[1, 2]);
        fs::write(folder.path().join("score.json"), "{\"form").unwrap();
        let mut store = Store::open(folder.path().into());
        assert_eq!(store.read("score"), Some(1));
        assert_eq!(store.take_troubles(), [StorageIssue::Restored].into());
        assert_eq!(fs::read(folder.path().join("score.json.damaged-1")).unwrap(), b"{\"form");
    }

    #[test]
    fn a_file_from_a_newer_version_is_left_whole() {
        let (folder, newer) = (saved(&[]), r#"{"format":2,"data":"?"}"#);
        fs::write(folder.path().join("score.json"), newer).unwrap();
        let mut store = Store::open(folder.path().into());
        assert_eq!(store.read::<u32>("score"), None);
        store.write("score", 3);
        store.flush().wait();
        assert_eq!(store.take_troubles(), [StorageIssue::Newer].into());
        assert_eq!(fs::read_to_string(folder.path().join("score.json")).unwrap(), newer);
    }

    #[test]
    fn a_failed_write_is_told_once_and_made_up_later() {
        let outer = saved(&[]);
        let folder = outer.path().join("saves");
        fs::write(&folder, "a file in the folder's place").unwrap();
        let mut store = Store::open(folder.clone());
        store.write("score", 3);
        store.flush().wait();
        assert_eq!(store.take_troubles(), [StorageIssue::Unwritable].into());
        assert!(store.take_troubles().is_empty());
        fs::remove_file(&folder).unwrap();
        store.flush().wait();
        assert_eq!(store.read("score"), Some(3));
    }
}
