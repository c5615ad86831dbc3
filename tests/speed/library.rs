//! Times each game's review, and a library of 10,000 games.

use std::fs;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};

use crate::Outcome;
use crate::player::Player;
use crate::process::in_fresh_process;

const GAMES: usize = 10_000;

/// Plays each game to its result and times its review. Gives a backup with the five as its games in hand.
pub fn time_reviews() -> Outcome<Value> {
    let folder = tempfile::tempdir()?;
    let mut player = Player::open(folder.path())?;
    let mut reviews = Vec::new();
    for index in 0..5 {
        let (name, route) = player.open_game(index)?;
        player.play(&route, usize::MAX)?;
        let button = player.result_button(&route, "Review")?;
        reviews.push((name, route.replace("board:", ""), player.follow(&button)?));
    }
    let backup: Value = serde_json::from_slice(&player.arcade.export())?;
    drop(player);

    for (name, slot, route) in reviews {
        let moves = &backup["games"][slot]["history"]["played"];
        let figures = in_fresh_process(&route, folder.path())?;
        let [first, whole, memory] = [figures[0] / 1000, figures[1] / 1000, figures[2]];
        println!("{name}, review of {moves} moves: first findings in {first} ms, all in {whole} ms, {memory} KB");
    }
    Ok(backup)
}

/// Imports 10,000 copies of the backup's games, each as a game of its own, and times that and their export.
pub fn fill(folder: &Path, mut backup: Value) -> Outcome<()> {
    let games = backup["games"].as_object().ok_or("the backup has no games")?.clone();
    let mut library = Vec::new();
    for (number, (slot, save)) in (1..=GAMES).zip(games.iter().cycle()) {
        let mut save = save.clone();
        save["deal"]["run"] = number.into();
        let date = format!("2026-{:02}-{:02}", 1 + number % 11, 1 + number % 28);
        library.push(json!({"slot": slot, "date": date, "order": number, "save": save}));
    }
    backup["games"] = json!({});

    // In parts, since these copies are not packed as the app's own are.
    let mut arcade = Player::open(folder)?.arcade;
    for part in library.chunks(GAMES / 5) {
        backup["library"] = part.into();
        arcade.import(backup.to_string().as_bytes());
    }
    arcade.flush().wait();

    let started = Instant::now();
    let exported = arcade.export();
    println!("Export of {GAMES} games: {:.1?}, {} KB", started.elapsed(), exported.len() / 1000);
    let kept = serde_json::from_slice::<Value>(&exported)?["library"].as_array().map_or(0, Vec::len);
    if kept < GAMES {
        return Err(format!("the library has only {kept} games").into());
    }
    time_reading("Reading that backup", &exported)?;

    let junk = format!("[{}0]", r#"{"":0},"#.repeat((16 << 20) / 7));
    backup["library"] = json!([library[0]]);
    backup["library"][0]["save"]["history"]["moves"] = "JUNK".into();
    time_reading("16 MB of empty objects for moves", backup.to_string().replace(r#""JUNK""#, &junk).as_bytes())
}

fn time_reading(what: &str, backup: &[u8]) -> Outcome<()> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, backup)?;
    let figures = in_fresh_process("backup", file.path())?;
    let verdict = if figures[2] == 1 { "read" } else { "refused" };
    println!("{what}: {verdict} in {} ms, with {} KB beyond the file", figures[0] / 1000, figures[1]);
    Ok(())
}
