//! The folder for files that hold a seat's secret, which the shells keep out of the system's backups.
//!
//! It is a folder because neither system can leave out a pattern of names, and a file has drafts and damaged copies.

use std::fs;
use std::io;
use std::path::Path;

use super::files::is_missing;

/// The folder's name, inside the folder of saves. Android's backup rules repeat it.
pub(crate) const FOLDER: &str = "secrets";
/// The document that holds this phone's seat in a room.
pub(crate) const SEAT: &str = "secrets/room";
/// The journal of the room that this phone hosts.
pub(crate) const JOURNAL: &str = "secrets/hosted.jsonl";

/// How the names begin of the files that version 1.0 kept among the other saves.
const STRAYS: [&str; 2] = ["room.json", "hosted.jsonl"];

/// Moves any such files into the folder. If this is cut short, the next call moves the rest.
pub(super) fn gather(saves: &Path) -> io::Result<()> {
    let entries = match fs::read_dir(saves) {
        Err(error) if is_missing(&error) => return Ok(()),
        entries => entries?,
    };
    let folder = saves.join(FOLDER);
    for entry in entries {
        let name = entry?.file_name();
        if STRAYS.iter().any(|stray| name.to_string_lossy().starts_with(stray)) {
            fs::create_dir_all(&folder)?;
            fs::rename(saves.join(&name), folder.join(&name))?;
        }
    }
    Ok(())
}
