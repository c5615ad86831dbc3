//! Tries a backup without a phone.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use fivefold::Backup;

pub fn describe(file: &Path, mut output: impl Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|open| open.take(Backup::LARGEST as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| io::Error::other(format!("cannot read {}: {error}", file.display())))?;
    writeln!(output, "{:#}", Backup::read(&bytes).map_err(io::Error::other)?.summary())
}
