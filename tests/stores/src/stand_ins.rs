//! Tests of android/stand-ins/cargo on machines unlike this one, which fake programs stand for.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output};

/// Runs the script with a Rust whose sysroot is `$HOME`, and with no way to install another.
fn run(has_android_target: bool) -> Output {
    let home = tempfile::tempdir().unwrap();
    let bin = home.path().join("bin");
    fs::create_dir(&bin).unwrap();
    fs::create_dir(home.path().join("host")).unwrap();
    if has_android_target {
        fs::create_dir(home.path().join("android")).unwrap();
    }
    let rustc = r#"case $* in
        *sysroot) echo "$HOME" ;;
        *libdir) echo "$HOME/host" ;;
        *libdir*) echo "$HOME/android" ;;
        *) cat >/dev/null ;;
    esac"#;
    let lld = r#"test "$DYLD_FALLBACK_LIBRARY_PATH" = "$HOME/lib""#;
    for (name, script) in
        [("cargo", "echo cargo 1.999.0"), ("rustc", rustc), ("rust-lld", lld), ("micromamba", "exit 1")]
    {
        fs::write(bin.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(bin.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let mut script = Command::new(crate::root().join("android/stand-ins/cargo"));
    script.env_clear().env("HOME", home.path()).env("PATH", path).arg("rustc").output().unwrap()
}

#[test]
fn a_missing_target_names_the_command_that_adds_it() {
    let output = run(false);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("rustup target add aarch64-linux-android"));
}

#[test]
fn the_linker_is_told_where_macos_finds_llvm() {
    let output = run(true);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
