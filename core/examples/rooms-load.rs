//! Starts a `fivefold-server` on loopback, fills rooms of four with players at a human pace, and times their moves.
//!
//! `cargo build --release && cargo run --release --example rooms-load -- target/release/fivefold-server`

use std::cell::RefCell;
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command as Process, Stdio};
use std::time::Duration;

use clap::Parser;
use fivefold::games::ludo::{Ludo, Move};
use fivefold::rooms::{Command, Intent, Message, Name, RoomCode, Secret, Snapshot, decode, encode};
use fivefold::{Chance, Rules, Seed};
use futures_util::stream::FuturesUnordered;
use futures_util::{SinkExt, StreamExt, TryStreamExt};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    /// The server's program.
    server: PathBuf,
    /// One run for each number of rooms; the small one is the baseline.
    #[arg(long, value_delimiter = ',', default_value = "25,2500")]
    rooms: Vec<u32>,
    /// How long each run is measured for, once every room is playing.
    #[arg(long, default_value_t = 60)]
    seconds: u64,
}

/// What the players of one run share.
struct Run {
    url: String,
    measured: std::ops::Range<Instant>,
    delays: RefCell<Vec<Duration>>,
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    for rooms in arguments.rooms {
        let data = tempfile::tempdir()?;
        let flags =
            ["--listen", "127.0.0.1:0", "--connections-per-address", "12000", "--rooms-per-address", "3000", "--data"];
        let mut server = Process::new(&arguments.server).args(flags).arg(data.path()).stdout(Stdio::piped()).spawn()?;
        let greeting = server
            .stdout
            .take()
            .and_then(|output| BufReader::new(output).lines().next())
            .ok_or("the server did not start")??;
        let from = Instant::now() + arrival(rooms) + Duration::from_secs(5);
        let url = greeting.rsplit(' ').next().unwrap_or_default().into();
        let run =
            Run { url, measured: from..from + Duration::from_secs(arguments.seconds), delays: RefCell::default() };
        let players: FuturesUnordered<_> = (0..4 * rooms).map(|player| play(&run, player)).collect();
        let played =
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(players.try_collect::<()>());
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
        server.kill()?;
        played?;

        let mut delays = run.delays.take();
        delays.sort_unstable();
        let at = |part: usize| delays.get(delays.len().saturating_sub(1) * part / 1000).copied().unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
        let rate = delays.len() as u64 / arguments.seconds;
        println!(
            "{rooms} rooms, {rate} moves a second: median {:.1?}, p99 {:.1?}, worst {:.1?}; server's peak {peak}",
            at(500),
            at(990),
            at(1000)
        );
    }
    Ok(())
}

/// When a room's founder connects. Rooms fill at 250 a second.
fn arrival(room: u32) -> Duration {
    Duration::from_millis(4) * room
}

/// Plays one seat until the run ends. Any refusal or lost connection fails the run.
async fn play(run: &Run, player: u32) -> Outcome<()> {
    let room = player / 4;
    let founder = player.is_multiple_of(4);
    let mut chance = Chance::new(Seed(player));
    tokio::time::sleep(arrival(room) + Duration::from_secs((!founder).into())).await;
    let url = format!("{}/rooms/{}", run.url, RoomCode::new(room));
    let framing = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(url, Some(framing), true).await?;
    let intent =
        if founder { Intent::Open(serde_json::from_str(r#"{"players": 4, "rules": {}}"#)?) } else { Intent::Join };
    let hello = Command::Hello { secret: Secret(player.into()), name: Name::default(), intent };
    // The next command, and when to send it.
    let mut plan = Some((Instant::now(), hello));
    let mut spoke = Instant::now();
    // When the move that waits for its answer was sent.
    let mut asked = None;
    let mut seat = None;
    let mut seq = None;
    while Instant::now() < run.measured.end {
        let heartbeat = spoke + Duration::from_secs(4);
        tokio::select! {
            () = sleep_until(plan.as_ref().map_or(heartbeat, |(at, _)| heartbeat.min(*at))) => {
                spoke = Instant::now();
                let due = plan.take_if(|(at, _)| *at <= spoke);
                let command = due.map_or(Command::Sync { seq }, |(_, command)| command);
                if matches!(command, Command::Play { .. }) {
                    asked = Some(spoke);
                }
                socket.send(encode(&command).into()).await?;
            }
            message = socket.next() => {
                let message = message.ok_or("the server hung up")??;
                let Snapshot { seq: latest, moves, game, .. } = match decode(message.to_text()?)? {
                    Message::State(state) => {
                        seat = Some(state.seat);
                        state.snapshot
                    }
                    Message::Event { snapshot, .. } => snapshot,
                    Message::Current => continue,
                    Message::Refused { why, .. } => return Err(why.into()),
                };
                seq = Some(latest);
                if let Some(asked) = asked && run.measured.contains(&asked) {
                    run.delays.borrow_mut().push(asked.elapsed());
                }
                asked = None;
                let chosen = chance.pick(&game.moves());
                let command = if moves == 0 {
                    (founder && latest == 4).then_some(Command::Start { after: 0 })
                } else if seat == Some(game.seat()) && needs_player(&game) {
                    chosen.map(|chosen| Command::Play { after: moves, chosen })
                } else {
                    None
                };
                plan = command.map(|command| (Instant::now() + thinking_time(&mut chance), command));
            }
        }
    }
    Ok(())
}

/// Whether the host waits for the player. It moves a token by itself if all that can move are on one step.
fn needs_player(game: &Ludo) -> bool {
    let step = |chosen: Move| match chosen {
        Move::Token(token) => Some(game.board().step(game.seat(), token)),
        Move::Roll | Move::Onward => None,
    };
    let moves = game.moves();
    moves.iter().any(|&chosen| step(chosen).is_none() || step(chosen) != step(moves[0]))
}

fn thinking_time(chance: &mut Chance) -> Duration {
    Duration::from_millis(700 + chance.below(1600) as u64)
}
