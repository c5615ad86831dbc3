//! Tries a backup without a phone.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use fivefold::Backup;

/// Prints what importing the file would bring.
pub fn describe(file: &Path, mut output: impl Write) -> io::Result<()> {
    let bytes =
        read_capped(file).map_err(|error| io::Error::other(format!("cannot read {}: {error}", file.display())))?;
    let backup = Backup::read(&bytes).map_err(io::Error::other)?;
    writeln!(output, "{:#}", backup.summary())
}

/// The file, cut off one byte past the largest backup, which is enough to have it refused.
fn read_capped(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(Backup::LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
