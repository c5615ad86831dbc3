//! Never losing a game: kills, damage, a failing disk, and very long games.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use fivefold::games::twenty48::Move;
use fivefold::{Arcade, Chance, Seed};
use serde_json::{Value, json};

use crate::long_game::long_game;
use crate::phone::{GAMES, Phone, device, from_json};

const SLOT: &str = "twenty48.6";

/// On the board of the long game, so many moves in, after a restart.
pub fn far_in(moves: usize) -> Phone {
    let (start, line) = long_game(moves);
    let mut phone = Phone::after(SLOT, &start, &line);
    phone.arcade.visit(&phone.route()).unwrap();
    phone.restart()
}

fn swipe(arcade: &mut Arcade, chosen: Move) {
    arcade.perform(&json!({"Play": [SLOT, chosen]}).to_string(), "").unwrap();
}

fn history(arcade: &mut Arcade) -> Value {
    serde_json::from_slice::<Value>(&arcade.export()).unwrap()["games"][SLOT]["history"].take()
}

/// The process that is killed. It plays as fast as it can, and says each move's number once the move is on show.
#[test]
#[ignore = "another test starts it"]
fn victim() {
    let Ok(orders) = std::env::var("FIVEFOLD_VICTIM") else { return };
    let (folder, played, moves): (String, usize, Vec<Move>) = serde_json::from_str(&orders).unwrap();
    let mut arcade = Arcade::open(folder.into(), device(), None).unwrap();
    for (number, chosen) in (played + 1..).zip(moves) {
        swipe(&mut arcade, chosen);
        println!("\n{number}");
    }
}

#[test]
fn a_thousand_kills_each_lose_at_most_the_last_move() {
    let (line, mut chance) = (long_game(1400).1, Chance::new(Seed(1)));
    let (mut phone, mut played, mut mid_save, mut lost) = (far_in(900), 900, 0, 0);
    for _ in 0..1000 {
        // Starting again keeps the test short, and has it seal chunks again and again.
        if played > 1100 {
            (phone, played) = (far_in(900), 900);
        }
        let folder = phone.folder().to_owned();
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "saves::victim", "--ignored", "--nocapture"])
            .env("FIVEFOLD_VICTIM", json!([folder, played, line[played..played + 200]]).to_string())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut shown = BufReader::new(victim.stdout.take().unwrap())
            .lines()
            .filter_map(|line| line.unwrap().parse::<usize>().ok());
        let first = shown.next().unwrap();
        std::thread::sleep(Duration::from_micros(chance.below(10_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let shown = shown.last().unwrap_or(first);
        for draft in fs::read_dir(&folder)
            .unwrap()
            .map(|file| file.unwrap().path())
            .filter(|file| file.extension().unwrap() == "new")
        {
            mid_save += 1;
            fs::remove_file(draft).unwrap();
        }

        let mut reopened = Arcade::open(folder, device(), None).unwrap();
        let kept: Vec<Move> = from_json(history(&mut reopened)["moves"].take());
        (played, lost) = (kept.len(), lost + usize::from(kept.len() < shown));
        assert!(played + 1 >= shown && kept == line[..played], "{played} moves were kept of {shown}");
        assert_eq!(reopened.notices(), []);
    }
    println!("{mid_save} kills came in the middle of a file, and {lost} cost the last move");
    assert!(mid_save > 0);
}

#[test]
fn a_damaged_save_falls_back_is_kept_aside_and_touches_no_other_game() {
    type Damage = fn(&[u8]) -> Vec<u8>;
    let cut = |bytes: &[u8]| bytes[..bytes.len() / 2].to_vec();
    let illegal =
        |bytes: &[u8]| String::from_utf8_lossy(bytes).replace(r#""moves":["#, r#""moves":["onward","#).into_bytes();
    let damages: [Damage; 4] = [cut, |_| Vec::new(), |bytes| bytes.iter().map(|byte| !byte).collect(), illegal];
    for damage in damages {
        let (mut phone, mut boards) = (Phone::new(1), Vec::new());
        for game in GAMES {
            phone.press(game);
            phone.play(2);
            boards.push(phone.labels());
            phone.back();
        }
        phone.press("2048");
        phone.play(1);
        phone.back();
        let file = phone.folder().join("game-twenty48.4.json");
        let damaged = damage(&fs::read(&file).unwrap());
        fs::write(&file, &damaged).unwrap();

        phone = phone.restart();
        for (game, board) in GAMES.into_iter().zip(boards) {
            phone.press(game);
            assert_eq!(phone.labels(), board, "{game}");
            phone.play(1);
            phone.back();
        }
        assert_eq!(phone.told(), "A save was damaged, so the copy before it was opened.");
        assert_eq!(fs::read(phone.folder().join("game-twenty48.4.json.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_whole_and_the_player_is_told() {
    let (phone, newer) = (Phone::new(1), r#"{"format":99,"data":"?"}"#);
    let file = phone.folder().join("game-gomoku.json");
    fs::write(&file, newer).unwrap();
    let mut phone = phone.restart();
    phone.press("Gomoku");
    phone.play(2);
    phone.start(&[]);
    assert!(phone.told().contains("from a newer Fivefold"));
    drop(phone.arcade);
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn play_goes_on_while_the_disk_fails_and_saving_resumes() {
    let full = |draft: &Path| std::os::unix::fs::symlink("/dev/full", draft).unwrap();
    let unwritable = |draft: &Path| fs::create_dir(draft).unwrap();
    for spoil in [&unwritable as &dyn Fn(&Path)].into_iter().chain(cfg!(target_os = "linux").then_some(&full as _)) {
        let mut phone = Phone::playing("2048", 1);
        let draft = phone.folder().join("game-twenty48.4.json.new");
        spoil(&draft);
        phone.play(5);
        phone.folder();
        assert!(phone.told().starts_with("Saving is failing"));
        phone.play(5);
        assert_eq!(phone.told(), "");

        fs::remove_file(&draft).or_else(|_| fs::remove_dir(&draft)).unwrap();
        let board = phone.labels();
        assert_eq!(phone.restart().labels(), board);
    }
}

#[test]
fn a_game_of_120_000_moves_opens_and_saves_without_its_early_moves() {
    let mut phone = far_in(120_000);
    let (file, past) =
        (phone.folder().join(format!("game-{SLOT}.json")), phone.folder().join(format!("past-game-{SLOT}.json")));
    let (sealed, score) = (fs::read(&past).unwrap(), phone.board().figures.remove(0).value);
    fs::remove_file(&past).unwrap();
    phone = phone.restart();
    phone.play(3);
    (0..3).for_each(|_| drop(phone.press("Undo")));
    assert_eq!((phone.told(), phone.board().figures.remove(0).value), (String::new(), score));
    phone.folder();
    assert!(fs::metadata(file).unwrap().len() < 10_000 && !past.exists());

    fs::write(&past, sealed).unwrap();
    phone.press("Retry this board");
    assert_eq!((phone.board().figures[0].value.as_str(), phone.count("Empty"), phone.offers("Redo")), ("0", 34, true));
}

#[test]
fn undo_and_redo_cross_chunks_through_restarts_and_a_new_game() {
    let (mut phone, line) = (far_in(1600), long_game(1600).1);
    let rewind = |phone: &mut Phone, way: &str, count: usize| {
        (0..count).for_each(|_| drop(phone.arcade.perform(&json!({"Rewind": [SLOT, way]}).to_string(), "").unwrap()));
    };
    rewind(&mut phone, "Undo", 700);
    phone = phone.restart();
    rewind(&mut phone, "Redo", 700);
    let board = phone.labels();
    phone.start(&["6×6"]);
    phone = phone.restart();
    phone.press("Back to the last game");
    phone = phone.restart();
    assert_eq!((phone.labels(), history(&mut phone.arcade)["moves"].take()), (board, json!(line)));
    assert_eq!(phone.told(), "");
}

#[test]
fn damage_to_the_early_moves_costs_only_the_undo_that_needs_them() {
    for (whole, damaged) in [("[", "?"), (r#""left""#, r#""up""#)] {
        let mut phone = far_in(1600);
        let (board, past) = (phone.labels(), phone.folder().join(format!("past-game-{SLOT}.json")));
        fs::write(&past, fs::read_to_string(&past).unwrap().replace(whole, damaged)).unwrap();
        assert_eq!(history(&mut phone.arcade)["played"], 1600 - 1024);
        assert!(phone.told().contains("undo cannot reach") && phone.labels() == board);
    }
}

#[test]
fn nothing_is_asked_of_the_phone_while_a_board_is_still_or_in_the_background() {
    for game in GAMES {
        let mut phone = Phone::playing(game, 1);
        phone.play(2);
        let written = |phone: &Phone| {
            Vec::from_iter(
                fs::read_dir(phone.folder()).unwrap().map(|file| file.unwrap().metadata().unwrap().modified().unwrap()),
            )
        };
        let before = written(&phone);
        for _ in 0..100 {
            assert!(!phone.step() && phone.arcade.needs() == Default::default(), "{game}");
        }
        phone.arcade.rest();
        assert_eq!((written(&phone), phone.arcade.needs()), (before, Default::default()));
    }
}
