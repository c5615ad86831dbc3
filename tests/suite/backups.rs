//! Export and import.

use std::fs;
use std::process::Command;

use fivefold::{Backup, Effect};
use serde_json::{Value, json};

use crate::phone::{GAMES, Phone};
use crate::saves::far_in;

/// Has finished some games of 2048, and is partway through one of each game.
fn veteran(seed: u32, finished: usize) -> Phone {
    let mut phone = Phone::playing("2048", seed);
    for _ in 0..finished {
        phone.start(&["3×3"]);
        phone.play(1000);
    }
    phone.start(&[]);
    for game in GAMES {
        phone.back();
        phone.press(game);
        phone.play(2);
    }
    phone.back();
    phone
}

fn summary(phone: &mut Phone) -> Value {
    Backup::read(&phone.arcade.export()).unwrap().summary()
}

fn import(phone: &mut Phone, bytes: &[u8]) -> String {
    phone.told();
    phone.arcade.import(bytes);
    phone.told()
}

#[test]
fn records_progress_and_games_move_to_a_new_phone() {
    let (mut old, mut new) = (veteran(1, 2), Phone::new(2));
    old.press("Settings");
    old.press("Sounds");
    assert_eq!(old.press("Export"), Some(Effect::Export { name: "fivefold-2026-12-31.json".into() }));
    assert_eq!(old.press("Import"), Some(Effect::Import));
    old.back();
    let backup = old.arcade.export();
    assert_eq!(import(&mut new, &backup), "Imported. New results: 2. New games: 7.");
    new = new.restart();
    assert_eq!((new.page(), new.arcade.export()), (old.page(), backup));
}

#[test]
fn a_long_game_moves_with_all_its_undo() {
    let (mut old, mut new) = (far_in(3000), Phone::new(2));
    import(&mut new, &old.arcade.export());
    new.press("2048");
    new = new.restart();
    assert_eq!(new.labels(), old.labels());
    new.press("Retry this board");
    assert_eq!((new.board().figures[0].value.as_str(), new.told()), ("0", String::new()));
}

#[test]
fn importing_merges_records_once_however_often_and_whichever_way() {
    let (mut one, mut other) = (veteran(1, 2), veteran(2, 3));
    import(&mut one, &other.arcade.export());
    import(&mut other, &one.arcade.export());
    let merged = one.arcade.export();
    assert_eq!(import(&mut one, &other.arcade.export()), "Imported. New results: 0. New games: 0.");
    assert_eq!(one.arcade.export(), merged);
    let tables = [&mut one, &mut other].map(|phone| summary(phone)["records"][1]["tables"][0].take());
    assert_eq!(
        (&tables[0], &tables[0]["played"], tables[0]["top"].as_array().unwrap().len()),
        (&tables[1], &json!(5), 5)
    );
}

#[test]
fn an_import_never_costs_an_unfinished_game() {
    let (mut own, mut other) = (Phone::playing("Gomoku", 1), Phone::playing("Gomoku", 2));
    own.play(1);
    other.play(2);
    let (earlier, board) = (own.arcade.export(), own.labels());
    import(&mut own, &other.arcade.export());
    assert_eq!(own.labels(), board);
    import(&mut own, &veteran(3, 0).arcade.export());
    own.press("Back to the last game");
    assert_eq!(own.labels(), other.labels());

    // Of two copies of one game, the longer stays.
    own.press("Back to the last game");
    own.play(1);
    let board = own.labels();
    import(&mut own, &earlier);
    assert_eq!(own.labels(), board);
}

#[test]
fn how_an_editor_saved_the_file_changes_nothing() {
    let mut phone = veteran(1, 1);
    phone.arcade.perform(r#"{"Meet":"Name"}"#, "小明 [{\\\"🎲").unwrap();
    let backup = phone.arcade.export();
    // A `Value` writes its keys sorted, which the export does not.
    let sorted = format!("{:#}\n", serde_json::from_slice::<Value>(&backup).unwrap()).replace('\n', "\r\n");
    let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| {
        format!("{mark}{sorted}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let wide =
        ["", "\u{FEFF}"].into_iter().flat_map(|mark| [utf16(mark, u16::to_le_bytes), utf16(mark, u16::to_be_bytes)]);
    for variant in wide.chain([sorted.clone().into_bytes(), format!("\u{FEFF}{sorted}").into_bytes()]) {
        let mut new = Phone::new(2);
        import(&mut new, &variant);
        assert_eq!(new.arcade.export(), backup);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (backup, mut phone) = (String::from_utf8(veteran(1, 1).arcade.export()).unwrap(), veteran(2, 1));
    let with = |pointer: &str, value: Value| {
        let mut changed: Value = serde_json::from_str(&backup).unwrap();
        *changed.pointer_mut(pointer).unwrap() = value;
        changed.to_string().into_bytes()
    };
    let before = phone.arcade.export();
    let cases = [
        (Vec::new(), "is empty"),
        (backup.as_bytes()[..backup.len() / 2].to_vec(), "EOF while parsing"),
        (vec![0x89, b'P', b'N', b'G'], "not a Fivefold backup"),
        (br#"{"format": 1, "data": {}}"#.to_vec(), "not a Fivefold backup"),
        (br#"{"fivefold": "backup", "format": 99}"#.to_vec(), "newer Fivefold"),
        (format!("{backup}{}", " ".repeat(Backup::LARGEST)).into_bytes(), "larger than 48 MB"),
        ("[".repeat(33).into_bytes(), "more than 32 deep"),
        (with("/format", json!("1")), "its format is not a whole number"),
        (with("/games/ludo/history/moves/0", json!("Roll")), "is no move of this game"),
        (with("/games/ludo/history/moves/0", json!(3)), "ludo: impossible position: the die has not been rolled"),
        (with("/records/twenty48/tables/3/top/0/date", json!("2026-02-30")), "damaged"),
    ];
    for (bytes, cause) in cases {
        let told = import(&mut phone, &bytes);
        assert!(told.starts_with("Nothing was imported") && told.contains(cause), "{told}");
        assert_eq!(phone.arcade.export(), before);
    }
}

#[test]
fn the_engine_prints_what_an_import_would_bring_or_why_not() {
    let mut phone = veteran(1, 1);
    let file = phone.folder().join("backup");
    let run = || Command::new(crate::program("fivefold-engine")).arg("import").arg(&file).output().unwrap();
    assert!(!run().status.success() && String::from_utf8(run().stderr).unwrap().contains("cannot read"));
    fs::write(&file, phone.arcade.export()).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&run().stdout).unwrap(), summary(&mut phone));
    fs::write(&file, "{").unwrap();
    assert!(!run().status.success() && String::from_utf8(run().stderr).unwrap().contains("cut short"));
}
