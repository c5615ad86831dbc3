//! One document on disk: `NAME.json`, and the copy before it as `NAME.json.bak`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{DocumentKind, Format, FormatError};
use crate::base::json;

/// What every file holds: a document, and the version of the format that it is in.
#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u64,
    data: T,
}

/// What a file turned out to hold.
pub(super) enum Contents<T> {
    Whole(T),
    Missing,
    Damaged,
    /// A later version of the app wrote it.
    Newer,
    /// The system would not give it to us; it may be fine.
    Unreadable,
}

pub(super) fn current(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.json"))
}

pub(super) fn previous(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.json.bak"))
}

/// The document that a file of this name is a copy of, if it is one.
pub(super) fn document_of(file: &str) -> Option<&str> {
    file.strip_suffix(".json").or_else(|| file.strip_suffix(".json.bak"))
}

pub(super) fn encode(format: Format, data: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Envelope { format: format.version(), data })?)
}

pub(super) fn read<T: DeserializeOwned>(path: &Path, format: Format, kind: DocumentKind) -> Contents<T> {
    match fs::read(path) {
        Ok(bytes) => decode(&bytes, format, kind),
        Err(error) if is_missing(&error) => Contents::Missing,
        Err(_) => Contents::Unreadable,
    }
}

/// Whether the error only means that a file, or the folder that would hold it, is not there.
pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8], format: Format, kind: DocumentKind) -> Contents<T> {
    // Nearly every file needs no migration, and is read in one pass.
    if let Ok(envelope) = json::read::<Envelope<T>>(bytes)
        && format.reads_as_is(kind, envelope.format)
    {
        return Contents::Whole(envelope.data);
    }
    let Ok(envelope) = json::read::<Envelope<Option<Value>>>(bytes) else { return Contents::Damaged };
    match format.upgrade(kind, envelope.format, envelope.data.unwrap_or_default()) {
        Ok(data) => Contents::Whole(data),
        Err(FormatError::Newer) => Contents::Newer,
        Err(FormatError::Damaged(_)) => Contents::Damaged,
    }
}

/// Replaces the document. Whenever this is cut short, the current file or, failing that, the previous one is whole.
pub(super) fn write(folder: &Path, name: &str, bytes: &[u8], is_synced: bool) -> io::Result<()> {
    let draft = folder.join(format!("{name}.json.new"));
    fs::create_dir_all(draft.parent().unwrap_or(folder))?;
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    if is_synced {
        file.sync_data()?;
    }
    if let Err(error) = fs::rename(current(folder, name), previous(folder, name))
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error);
    }
    fs::rename(draft, current(folder, name))
}

/// Removes the document. The older copy goes first, so that it never stands in for the newer.
pub(super) fn remove(folder: &Path, name: &str) -> io::Result<()> {
    for path in [previous(folder, name), current(folder, name)] {
        match fs::remove_file(path) {
            Err(error) if !is_missing(&error) => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Moves a damaged file to a name that nothing will write to.
pub(super) fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..=u32::MAX).map(|count| path.with_added_extension(format!("damaged-{count}")));
    let free = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, free)
}
