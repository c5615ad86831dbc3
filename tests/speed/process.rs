//! Measurements that need a fresh process, so that nothing is in memory beforehand.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use fivefold::{Backup, Screen};

use crate::Outcome;
use crate::player::Player;

/// Runs [`measure`] in a new process, and gives its figures.
pub fn in_fresh_process(what: &str, path: &Path) -> Outcome<Vec<u128>> {
    let output = Command::new(std::env::current_exe()?).arg(what).arg(path).output()?;
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr)?.into());
    }
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// The median and the worst of the first figure of 41 fresh processes, in words.
pub fn median_and_worst(what: &str, folder: &Path) -> Outcome<String> {
    let mut times = (0..41).map(|_| Ok(in_fresh_process(what, folder)?[0])).collect::<Outcome<Vec<u128>>>()?;
    times.sort_unstable();
    Ok(format!("median {} µs, worst {} µs of 41", times[20], times[40]))
}

/// Takes one measurement. Times are in microseconds, and memory is in KB.
pub fn measure(what: &str, path: &Path) -> Outcome<Vec<u128>> {
    match what {
        "home" => open_home(path),
        "history" => open_history(path),
        "backup" => read_backup(path),
        route => review(path, route),
    }
}

/// The time to the home screen's data.
fn open_home(folder: &Path) -> Outcome<Vec<u128>> {
    let started = Instant::now();
    let mut player = Player::open(folder)?;
    player.arcade.screen("home")?;
    Ok(vec![started.elapsed().as_micros()])
}

/// The time from a visit to history's first page, with its miniatures.
fn open_history(folder: &Path) -> Outcome<Vec<u128>> {
    let mut arcade = Player::open(folder)?.arcade;
    arcade.preload();
    let started = Instant::now();
    arcade.visit("history:all")?;
    while let Some(job) = arcade.loading_job() {
        job.run();
        arcade.poll();
    }
    let screen = arcade.view("history:all")?;
    let time = started.elapsed().as_micros();
    match screen {
        Screen::Listing { page } if page.blocks.iter().map(|block| block.items.len()).sum::<usize>() > 20 => {
            Ok(vec![time])
        }
        _ => Err("history has no full page".into()),
    }
}

/// The time to read or refuse a backup, and the memory that this takes beyond the file's.
fn read_backup(file: &Path) -> Outcome<Vec<u128>> {
    let bytes = fs::read(file)?;
    let memory = peak_memory()?;
    let started = Instant::now();
    let is_read = Backup::read(&bytes).is_ok();
    Ok(vec![started.elapsed().as_micros(), peak_memory()? - memory, is_read.into()])
}

/// The time to a review's first findings, the time to its end, and the memory that it takes.
fn review(folder: &Path, route: &str) -> Outcome<Vec<u128>> {
    let mut player = Player::open(folder)?;
    let memory = peak_memory()?;
    let started = Instant::now();
    player.arcade.visit(route)?;
    player.step(route)?;
    player.arcade.view(route)?;
    let first = started.elapsed().as_micros();
    player.settle(route)?;
    Ok(vec![first, started.elapsed().as_micros(), peak_memory()? - memory])
}

/// The most that this process has had resident, as Linux counts it.
fn peak_memory() -> Outcome<u128> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("the system tells no peak")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}
