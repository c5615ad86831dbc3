//! Times opening the core in a fresh process, and a move with its save early and late in a very long game.
//!
//! `tests/run bench` runs it.
#![expect(clippy::unwrap_used, reason = "the long game is shared with the tests")]

mod long_game;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use fivefold::{Arcade, Device, Effect, Screen, Seed, Viewport};
use serde_json::{Value, json};

type Outcome<T> = Result<T, Box<dyn Error>>;

const VIEWPORT: Viewport = Viewport { width: 400.0, height: 560.0 };
/// Two whole chapters, so that sealing them is paid for.
const TIMED: usize = 1024;

fn main() -> Outcome<()> {
    if let Some(folder) = std::env::args().nth(1) {
        let started = Instant::now();
        open(folder.as_ref())?.screen("home")?;
        println!("{}", started.elapsed().as_micros());
        return Ok(());
    }
    let (start, moves) = long_game::long_game(120_000 + TIMED);
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?, tempfile::tempdir()?];
    let mut arcades = Vec::new();
    for (folder, played) in folders.iter().zip([1000, 120_000]) {
        let history = json!({"start": start, "moves": moves[..played], "played": played});
        let save = json!({"deal": {"run": 1, "seed": 1, "options": {"size": 6}}, "help": {"undo": false, "hints": false}, "history": history});
        fs::write(folder.path().join("game-twenty48.6.json"), json!({"format": 1, "data": save}).to_string())?;
        let mut arcade = open(folder.path())?;
        arcade.visit("board:twenty48.6")?;
        play_every_game(&mut arcade)?;
        drop(arcade);
        arcades.push((open(folder.path())?, played, Duration::ZERO));
    }
    for (folder, what) in
        folders.iter().zip(["every game saved, 2048 at move 1,000", "the same at move 120,000", "nothing saved"])
    {
        let run = |_| {
            Ok(String::from_utf8(Command::new(std::env::current_exe()?).arg(folder.path()).output()?.stdout)?
                .trim()
                .parse()?)
        };
        let mut times = (0..41).map(run).collect::<Outcome<Vec<u32>>>()?;
        times.sort_unstable();
        println!("Open to the home screen, {what}: median {} µs, worst {} µs of 41", times[20], times[40]);
    }

    // The two games take turns, so that both meet the same disk.
    let mut plain = Duration::ZERO;
    for turn in 0..TIMED {
        for (arcade, played, spent) in &mut arcades {
            let (action, started) =
                (json!({"Play": ["twenty48.6", moves[*played + turn]]}).to_string(), Instant::now());
            arcade.perform(&action, "")?;
            arcade.flush().wait();
            *spent += started.elapsed();
        }
        let (started, mut file) = (Instant::now(), File::create(folders[2].path().join("plain"))?);
        file.write_all(&[b' '; 5000]).and_then(|()| file.sync_data())?;
        plain += started.elapsed();
    }
    let [early, late, plain] = [arcades[0].2, arcades[1].2, plain].map(|spent| spent / TIMED as u32);
    let ratio = late.as_secs_f64() / early.as_secs_f64();
    println!("A move and its save: {early:.0?} from move 1,000 and {late:.0?} from move 120,000, or {ratio:.2} times");
    println!("A plain synced write of 5 KB: {plain:.0?}");
    Ok(())
}

fn open(folder: &Path) -> Outcome<Arcade> {
    let device =
        Device { languages: vec!["en".into()], today: "2026-12-31".into(), dark: false, reduced_motion: false };
    Ok(Arcade::open(folder.into(), device, Some(Seed(1)))?)
}

/// Leaves each of the other games some way in, short of its result.
fn play_every_game(arcade: &mut Arcade) -> Outcome<()> {
    let Screen::Listing { page } = arcade.screen("home")? else { return Err("home is no page".into()) };
    let mut now = 0.0;
    for (card, moves) in page.cards.iter().zip([20, 0, 4, 2, 80]) {
        let Some(Effect::Open { route }) = arcade.perform(&card.action, "")? else {
            return Err("a card opens no board".into());
        };
        for left in (0..=moves).rev() {
            loop {
                now += 5000.0;
                let frame = arcade.frame(&route, VIEWPORT, now)?;
                arcade.search(&route)?.into_iter().for_each(|search| search.run());
                if !frame.again && !frame.think {
                    break;
                }
            }
            if let Some(tap) =
                arcade.spots(&route, VIEWPORT)?.into_iter().find_map(|spot| spot.tap).filter(|_| left > 0)
            {
                arcade.perform(&tap.action, "")?;
            }
        }
    }
    let saved: Value = serde_json::from_slice(&arcade.export())?;
    if saved["games"].as_object().is_some_and(|games| games.len() == 5) {
        Ok(())
    } else {
        Err("a game is not saved".into())
    }
}
