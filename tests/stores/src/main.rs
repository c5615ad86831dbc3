//! The tools of a release. Its tests check the store listing, the version and the licence notices.

mod apk;
mod licences;
#[cfg(test)]
mod listing;
#[cfg(test)]
#[cfg(target_os = "linux")]
mod stand_ins;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

const USAGE: &str = "give one of these commands:
  licences        writes core/licences.json from the lock files
  check-apk APK   fails if the APK holds a path of this machine, or Google's dependency block";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["licences"] => Ok(fs::write(root().join(licences::FILE), licences::generate()?)?),
        ["check-apk", path] => apk::check(Path::new(path)),
        _ => bail!(USAGE),
    }
}

/// The top of the repository.
fn root() -> PathBuf {
    let mut folder = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    folder.pop();
    folder.pop();
    folder
}

/// The text of a file, by its path from the top of the repository.
fn read(path: &str) -> Result<String> {
    fs::read_to_string(root().join(path)).with_context(|| format!("could not read {path}"))
}
