//! Reading documents, on any thread.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde::de::DeserializeOwned;

use super::files::{self, Contents};
use super::queue::{Change, SharedQueue};
use super::{DocumentKind, Format, StorageIssue};

/// A way to read a store without holding on to the rest of the app. It sees writes that are not yet on disk.
#[derive(Clone)]
pub(crate) struct Reader {
    pub(super) folder: PathBuf,
    pub(super) format: Format,
    pub(super) queue: SharedQueue,
}

/// The outcome of reading a document.
pub(crate) struct Read<T> {
    /// The newest whole copy, if there is one.
    pub data: Option<T>,
    pub issue: Option<StorageIssue>,
}

impl<T> Read<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Read<U> {
        Read { data: self.data.map(convert), issue: self.issue }
    }

    fn nothing(issue: Option<StorageIssue>) -> Self {
        Self { data: None, issue }
    }
}

impl Reader {
    /// Reads a document, or the copy before it if it is damaged. A damaged file is set aside.
    pub fn read<T: DeserializeOwned>(&self, kind: DocumentKind, name: &str) -> Read<T> {
        let pending = self.queue.lock().change_of(name);
        match pending {
            None => self.read_files(kind, name),
            Some(Change::Remove) => Read::nothing(None),
            Some(Change::Write { encode, .. }) => {
                match encode().map(|bytes| files::decode(&bytes, self.format, kind)) {
                    Ok(Contents::Whole(data)) => Read { data: Some(data), issue: None },
                    _ => Read::nothing(Some(StorageIssue::Lost)),
                }
            }
        }
    }

    /// The names of the documents in a subfolder, without its own. Some may turn out to have been removed.
    pub fn list(&self, subfolder: &str) -> BTreeSet<String> {
        // The queue is read first, so that a document that is written meanwhile is seen in one place or the other.
        let pending = self.queue.lock().names();
        let prefix = format!("{subfolder}/");
        let mut names: BTreeSet<String> =
            pending.iter().filter_map(|name| Some(name.strip_prefix(&prefix)?.into())).collect();
        for entry in fs::read_dir(self.folder.join(subfolder)).into_iter().flatten().flatten() {
            if let Some(name) = entry.file_name().to_str().and_then(files::document_of) {
                names.insert(name.to_owned());
            }
        }
        names
    }

    fn read_files<T: DeserializeOwned>(&self, kind: DocumentKind, name: &str) -> Read<T> {
        let mut found_damage = false;
        for path in [files::current(&self.folder, name), files::previous(&self.folder, name)] {
            match files::read(&path, self.format, kind) {
                Contents::Whole(data) => {
                    return Read { data: Some(data), issue: found_damage.then_some(StorageIssue::Restored) };
                }
                Contents::Missing => {}
                Contents::Damaged => {
                    if files::set_aside(&path).is_err() {
                        return Read::nothing(Some(StorageIssue::Unreadable));
                    }
                    found_damage = true;
                }
                Contents::Unreadable => return Read::nothing(Some(StorageIssue::Unreadable)),
                Contents::Newer => return Read::nothing(Some(StorageIssue::Newer)),
            }
        }
        Read::nothing(found_damage.then_some(StorageIssue::Lost))
    }
}
