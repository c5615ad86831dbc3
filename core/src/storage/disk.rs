//! One document on disk: `NAME.json`, and the copy before it as `NAME.json.bak`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::json;

/// The version of the save format that this build writes.
pub(crate) const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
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

pub(super) fn encode(data: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Envelope { format: FORMAT, data })?)
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Contents<T> {
    match json::read::<Envelope<T>>(bytes) {
        Ok(Envelope { format: FORMAT, data }) => Contents::Whole(data),
        _ => match json::read::<Envelope<Option<serde::de::IgnoredAny>>>(bytes) {
            Ok(Envelope { format, .. }) if format > FORMAT => Contents::Newer,
            _ => Contents::Damaged,
        },
    }
}

pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Contents<T> {
    match fs::read(path) {
        Ok(bytes) => decode(&bytes),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Contents::Missing
        }
        Err(_) => Contents::Unreadable,
    }
}

/// Whenever this is cut short, the current file or, failing that, the previous one is whole.
pub(super) fn write(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let draft = folder.join(format!("{name}.json.new"));
    fs::create_dir_all(draft.parent().unwrap_or(folder))?;
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    file.sync_data()?;
    match fs::rename(current(folder, name), previous(folder, name)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => fs::rename(draft, current(folder, name)),
    }
}

/// Moves a damaged file to a name that nothing will write to.
pub(super) fn set_aside(path: &Path) -> io::Result<()> {
    let free =
        (1..=u32::MAX).map(|count| path.with_added_extension(format!("damaged-{count}"))).find(|to| !to.exists());
    fs::rename(path, free.ok_or(io::ErrorKind::AlreadyExists)?)
}
