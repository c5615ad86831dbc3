//! Reading, writing, damage and migrations, on a document that is just a number.

use std::fs;
use std::sync::mpsc;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::format::Migration;
use super::*;

const FIRST: Format = Format { migrations: &[] };
/// Version 2 doubled the number, and version 3 added one to it.
const THIRD: Format = Format {
    migrations: &[
        Migration { kinds: &[DocumentKind::Records], rewrite: double },
        Migration { kinds: &[DocumentKind::Records], rewrite: add_one },
    ],
};

fn double(_: DocumentKind, document: &mut Value) -> Result<(), String> {
    *document = (2 * document.as_u64().ok_or("no number")?).into();
    Ok(())
}

fn add_one(_: DocumentKind, document: &mut Value) -> Result<(), String> {
    *document = (1 + document.as_u64().ok_or("no number")?).into();
    Ok(())
}

fn folder_with(file: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("score.json"), file).unwrap();
    folder
}

fn read(store: &mut Store) -> Option<u32> {
    store.read(DocumentKind::Records, "score")
}

fn on_disk(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

#[test]
fn a_write_is_read_back_from_a_versioned_envelope() {
    let folder = tempdir().unwrap();
    Store::open(folder.path().into(), FIRST).write("score", 2);
    assert_eq!(on_disk(&folder, "score.json"), r#"{"format":1,"data":2}"#);
    assert_eq!(read(&mut Store::open(folder.path().into(), FIRST)), Some(2));
}

#[test]
fn a_file_of_each_older_version_goes_through_the_migrations_since_and_is_not_called_damaged() {
    for (version, expected) in [(1, 21), (2, 11), (3, 10)] {
        let folder = folder_with(&format!(r#"{{"format":{version},"data":10}}"#));
        let mut store = Store::open(folder.path().into(), THIRD);
        assert_eq!(read(&mut store), Some(expected));
        assert_eq!(store.take_issues(), [].into());

        store.write("score", expected);
        store.flush().wait();
        assert_eq!(on_disk(&folder, "score.json"), format!(r#"{{"format":3,"data":{expected}}}"#));
    }
}

#[test]
fn a_file_that_no_version_could_have_written_is_damaged() {
    for file in [r#"{"format":1,"data":"ten"}"#, r#"{"format":0,"data":10}"#] {
        let folder = folder_with(file);
        let mut store = Store::open(folder.path().into(), THIRD);
        assert_eq!(read(&mut store), None);
        assert_eq!(store.take_issues(), [StorageIssue::Lost].into());
        assert_eq!(on_disk(&folder, "score.json.damaged-1"), file);
    }
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_copy_before_it_is_used() {
    let folder = folder_with(r#"{"format":1,"data":1}"#);
    Store::open(folder.path().into(), FIRST).write("score", 2);
    fs::write(folder.path().join("score.json"), "{\"form").unwrap();

    let mut store = Store::open(folder.path().into(), FIRST);
    assert_eq!(read(&mut store), Some(1));
    assert_eq!(store.take_issues(), [StorageIssue::Restored].into());
    assert_eq!(on_disk(&folder, "score.json.damaged-1"), "{\"form");
}

#[test]
fn a_file_from_a_newer_version_is_left_whole() {
    let newer = r#"{"format":2,"data":"?"}"#;
    let folder = folder_with(newer);
    let mut store = Store::open(folder.path().into(), FIRST);
    assert_eq!(read(&mut store), None);
    store.write("score", 3);
    store.flush().wait();
    assert_eq!(store.take_issues(), [StorageIssue::Newer].into());
    assert_eq!(on_disk(&folder, "score.json"), newer);
}

#[test]
fn a_failed_write_is_told_once_and_made_up_later() {
    let outer = tempdir().unwrap();
    let folder = outer.path().join("saves");
    fs::write(&folder, "a file in the folder's place").unwrap();
    let mut store = Store::open(folder.clone(), FIRST);
    store.write("score", 3);
    store.flush().wait();
    assert_eq!(store.take_issues(), [StorageIssue::Unwritable].into());
    assert_eq!(store.take_issues(), [].into());

    fs::remove_file(&folder).unwrap();
    store.flush().wait();
    assert_eq!(read(&mut store), Some(3));
}

#[test]
fn moves_that_never_wait_go_on_past_a_stalled_disk_and_the_last_is_written() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path().into(), FIRST);
    store.never_wait();
    let (release, stall) = mpsc::channel::<()>();
    store.run_later(move || stall.recv().unwrap_or_default());
    for score in 1..=3 {
        store.write_move(|store| store.write("score", score));
        assert!(matches!(store.pacing, Pacing::GoAhead), "the next move would wait");
    }
    assert!(!folder.path().join("score.json").exists());

    drop(release);
    store.flush().wait();
    assert_eq!(read(&mut store), Some(3));
}

#[test]
fn a_held_document_stays_as_it_is_until_the_other_is_written_and_readers_see_both_changes() {
    let folder = folder_with(r#"{"format":1,"data":1}"#);
    let obstacle = folder.path().join("copy.json.new");
    fs::create_dir(&obstacle).unwrap();
    let mut store = Store::open(folder.path().into(), FIRST);
    store.write("copy", 1);
    store.hold("score", "copy");
    store.remove("score");
    store.flush().wait();
    assert!(folder.path().join("score.json").exists());
    assert_eq!(read(&mut store), None);
    assert_eq!(store.read(DocumentKind::Records, "copy"), Some(1));

    fs::remove_dir(obstacle).unwrap();
    store.flush().wait();
    assert!(!folder.path().join("score.json").exists());
    assert_eq!(on_disk(&folder, "copy.json"), r#"{"format":1,"data":1}"#);
}
