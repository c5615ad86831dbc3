//! A host's rooms on disk: a line of JSON for each change, of which a room's last whole one counts.
//!
//! One append covers every room that changed together, which a file for each room could not keep up with.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::json;
use crate::multiplayer::protocol::{Hub, Room, RoomCode};

const FORMAT: u32 = 1;
/// How far the file may outgrow its rooms before it is written anew.
const SLACK: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Line<R> {
    format: u32,
    code: RoomCode,
    /// `None` once the room has ended.
    room: Option<R>,
}

#[derive(Deserialize)]
struct Format {
    format: u32,
}

pub(super) struct Journal {
    path: PathBuf,
    /// `None` after a failed write, which may have left half a line.
    file: Option<File>,
    /// How many more bytes may be appended.
    room_left: usize,
}

impl Journal {
    pub fn open(path: PathBuf) -> io::Result<(Self, BTreeMap<RoomCode, Room>)> {
        let bytes = fs::read(&path)
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(Vec::new()) } else { Err(error) })?;
        let mut rooms = BTreeMap::new();
        for line in bytes.split(|&byte| byte == b'\n') {
            match json::read(line) {
                Ok(Line { format: FORMAT, code, room: Some(room) }) => drop(rooms.insert(code, room)),
                Ok(Line { format: FORMAT, code, room: None }) => drop(rooms.remove(&code)),
                _ if json::read(line).is_ok_and(|Format { format }| format > FORMAT) => {
                    return Err(io::Error::other("the rooms were saved by a newer Fivefold: update this one"));
                }
                _ => {}
            }
        }
        Ok((Self { path, file: None, room_left: 0 }, rooms))
    }

    /// Once this returns, the changes outlive the process, though not yet a power cut.
    pub fn record(&mut self, hub: &Hub, changed: BTreeSet<RoomCode>) -> io::Result<()> {
        let lines = lines(hub, changed)?;
        match self.file.take().zip(self.room_left.checked_sub(lines.len())) {
            Some((mut file, left)) => file.write_all(&lines).map(|()| (self.file, self.room_left) = (Some(file), left)),
            None => self.rewrite(hub),
        }
    }

    pub fn rewrite(&mut self, hub: &Hub) -> io::Result<()> {
        let (lines, draft) = (lines(hub, hub.codes())?, self.path.with_added_extension("new"));
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = File::options();
        // It holds the seats' secrets.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
        file.write_all(&lines)?;
        file.sync_data()?;
        fs::rename(draft, &self.path)?;
        (self.file, self.room_left) = (Some(file), SLACK + 16 * lines.len());
        Ok(())
    }
}

fn lines(hub: &Hub, codes: impl IntoIterator<Item = RoomCode>) -> io::Result<Vec<u8>> {
    let mut lines = Vec::new();
    for code in codes {
        serde_json::to_writer(&mut lines, &Line { format: FORMAT, code, room: hub.room(code) })?;
        lines.push(b'\n');
    }
    Ok(lines)
}
