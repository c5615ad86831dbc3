//! Looks in a release APK for what must not be published. Its libraries are stored uncompressed, so their bytes are
//! searched where they lie.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// How the standard library's sources are named on every machine. Finding it shows that the library can be read.
const STANDARD_LIBRARY: &str = "/library/core/src/";

/// How an APK's signing block starts Google's list of dependencies: the high half of a length, and the id 0x504b4453.
const DEPENDENCY_BLOCK: &[u8] = b"\0\0\0\0SDKP";

/// Parts of the paths of downloaded crates, and of a toolchain's sources, whichever machine built the APK.
const TOOL_FOLDERS: [&str; 3] = ["/registry/src/", "/git/checkouts/", "/.rustup/"];

pub fn check(path: &Path) -> Result<()> {
    let apk = fs::read(path).with_context(|| format!("could not read {}", path.display()))?;
    let own_folders: Vec<_> = std::env::home_dir().into_iter().chain([crate::root()]).collect();
    let faults = faults(&apk, &own_folders);
    ensure!(faults.is_empty(), "{} is not fit to publish:\n{}", path.display(), faults.join("\n"));
    Ok(())
}

fn faults(apk: &[u8], own_folders: &[impl AsRef<Path>]) -> Vec<String> {
    let mut faults = Vec::new();
    if apk.windows(DEPENDENCY_BLOCK.len()).any(|bytes| bytes == DEPENDENCY_BLOCK) {
        faults.push("it has Google's dependency block, which F-Droid refuses".into());
    }
    let text = String::from_utf8_lossy(apk).replace('\\', "/");
    if !text.contains(STANDARD_LIBRARY) {
        faults.push("it has no uncompressed Rust library".into());
    }
    for folder in TOOL_FOLDERS {
        if text.contains(folder) {
            faults.push(format!("it has a path in {folder}"));
        }
    }
    for folder in own_folders {
        let folder = format!("{}/", folder.as_ref().display()).replace('\\', "/");
        // A checkout in /src must not be mistaken for the middle of core/src/lib.rs.
        let starts_a_path =
            |(index, _): (usize, &str)| !text[..index].ends_with(|before: char| before.is_ascii_alphanumeric());
        if text.match_indices(&folder).any(starts_a_path) {
            faults.push(format!("it has a path in {folder}"));
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_with(more: &str) -> Vec<String> {
        let apk = format!("/rustc/01f6/library/core/src/fmt/mod.rs\0crates/tokio-1.0.0/src/lib.rs\0{more}");
        faults(apk.as_bytes(), &["/home/builder", "/src"])
    }

    #[test]
    fn each_fault_is_named() {
        assert!(faults_with("core/src/lib.rs").is_empty());
        assert_eq!(faults_with("/home/builder/out/private.rs"), ["it has a path in /home/builder/"]);
        assert_eq!(faults_with(r"D:\cargo\registry\src\host\lib.rs"), ["it has a path in /registry/src/"]);
        assert_eq!(faults_with("\0\0\0\0SDKP"), ["it has Google's dependency block, which F-Droid refuses"]);
        assert_eq!(faults(b"", &["/home/builder"]), ["it has no uncompressed Rust library"]);
    }
}
