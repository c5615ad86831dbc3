//! One scripted game of each kind. The Kotlin and Swift tests play the same scripts, and must end in the same saves.
//!
//! A script's moves count through what the board's spots offer. `FIVEFOLD_BLESS=1` writes the saves anew.

use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::phone::{GAMES, Phone};

#[derive(Deserialize)]
struct Script {
    game: String,
    seed: u32,
    moves: Vec<usize>,
    save: String,
}

#[test]
fn each_scripted_game_ends_in_the_shared_save() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripted");
    let scripts: Vec<Script> = serde_json::from_slice(&fs::read(folder.join("scripts.json")).unwrap()).unwrap();
    assert!(scripts.iter().map(|script| &script.game).eq(GAMES));
    for script in scripts {
        let mut phone = Phone::playing(&script.game, script.seed);
        for chosen in script.moves {
            let action = phone.offered().swap_remove(chosen).action;
            phone.perform(&action, "");
        }
        let save = fs::read_to_string(phone.folder().join(&script.save)).unwrap();
        if std::env::var_os("FIVEFOLD_BLESS").is_some() {
            fs::write(folder.join(&script.save), &save).unwrap();
        }
        assert_eq!(save, fs::read_to_string(folder.join(&script.save)).unwrap());
    }
}
