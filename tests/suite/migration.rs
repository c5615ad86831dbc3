//! From format 1 to the library, whenever the app is killed.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use fivefold::{Arcade, Chance, Seed};
use serde_json::Value;
use tempfile::TempDir;

use crate::phone::{Phone, device};
use crate::released::{copy, kept};

/// The released saves of format 1, with the long game put away too, so that an archive has to move.
fn first_format() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy(&kept(1).join("saves"), folder.path());
    for (from, to) in [("game-", "replaced-"), ("past-game-", "past-replaced-")] {
        let file = |start: &str| folder.path().join(format!("{start}twenty48.6.json"));
        fs::rename(file(from), file(to)).unwrap();
    }
    folder
}

fn left_to_move(folder: &TempDir) -> usize {
    fs::read_dir(folder.path())
        .unwrap()
        .filter(|file| file.as_ref().unwrap().file_name().to_string_lossy().contains("replaced-"))
        .count()
}

/// Opens the folder, and gives a backup of it and whatever the player was told.
fn opened(folder: TempDir) -> (Value, String) {
    let mut phone = Phone::open(folder, 1);
    (serde_json::from_slice(&phone.arcade.export()).unwrap(), phone.told())
}

/// The process that is killed. It says when it is about to open the saves.
#[test]
#[ignore = "another test starts it"]
fn victim() {
    let Ok(folder) = std::env::var("FIVEFOLD_VICTIM") else { return };
    println!("\nopening");
    drop(Arcade::open(folder.into(), device(), None).unwrap());
}

#[test]
fn a_migration_that_is_killed_at_any_point_ends_as_one_that_was_not() {
    let whole = opened(first_format());
    assert!(whole.0["replaced"]["twenty48.6"]["history"]["played"].as_u64().unwrap() > 1024);
    let all = left_to_move(&first_format());
    let mut chance = Chance::new(Seed(1));
    let mut cut_short = 0;
    for attempt in 0.. {
        if attempt >= 100 && cut_short >= 5 {
            return;
        }
        let folder = first_format();
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "migration::victim", "--ignored", "--nocapture"])
            .env("FIVEFOLD_VICTIM", folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(victim.stdout.take().unwrap()).lines();
        while said.next().unwrap().unwrap() != "opening" {}
        // The kill comes at a random time after the library's folder appears, however fast the machine is.
        while !folder.path().join("library").exists() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros(chance.below(12_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        cut_short += usize::from((1..all).contains(&left_to_move(&folder)));
        assert_eq!(opened(folder), whole);
    }
}

#[test]
fn a_migration_that_the_disk_refuses_leaves_the_old_files_for_the_next_launch() {
    let whole = opened(first_format());
    for obstacle in ["library", "bookmarks.json.new"] {
        let folder = first_format();
        let all = left_to_move(&folder);
        let obstacle = folder.path().join(obstacle);
        std::os::unix::fs::symlink("nowhere/at/all", &obstacle).unwrap();
        drop(Arcade::open(folder.path().into(), device(), None).unwrap());
        assert!(left_to_move(&folder) >= all - 1);
        fs::remove_file(obstacle).unwrap();
        assert_eq!(opened(folder), whole);
    }
}
