//! Measures the 2048 hint over whole games. See docs/2048.md.

use std::error::Error;
use std::time::{Duration, Instant};

use clap::Parser;
use fivefold::games::twenty48::{Move, Options, Twenty48, hint};
use fivefold::{Budget, Chance, Rules, Seed};

/// Plays games of 2048 by the hint, and prints how far they got.
#[derive(Parser)]
struct Arguments {
    /// The board's side.
    #[arg(long, default_value_t = 4)]
    size: u8,
    /// How many games, dealt from the seeds 0, 1, 2 and so on.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The budget for a swipe; with 0 the hint does not look ahead.
    #[arg(long, default_value_t = 1000)]
    microseconds: u64,
    /// Ends a game at this tile, as the large boards go on for hours.
    #[arg(long)]
    until: Option<u64>,
    /// Swipes at random instead, as a baseline.
    #[arg(long)]
    random: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut options = Options::default();
    options.size = arguments.size.try_into()?;
    let start = Instant::now();
    let time = Duration::from_micros(arguments.microseconds);
    let mut swipes = 0;
    let mut points = 0;
    let mut largest = Vec::new();
    for seed in (0..arguments.games).map(Seed) {
        let mut game = Twenty48::deal(&options, seed);
        let mut chance = Chance::new(seed).fork(1);
        while arguments.until.is_none_or(|tile| game.standing().reached < Some(tile)) {
            let chosen = if arguments.random {
                chance.pick(&game.moves())
            } else {
                hint(game.board(), &Budget::default().within(time)).map(Move::Swipe)
            };
            let Some(chosen) = chosen else { break };
            game.play(chosen)?;
            swipes += 1;
            if game.check(Move::Onward).is_ok() {
                game.play(Move::Onward)?;
            }
        }
        points += game.standing().score;
        largest.extend(game.standing().reached);
    }

    let mean_time = start.elapsed() / swipes.max(1);
    println!("mean score {}, {mean_time:.1?} a swipe", points / u64::from(arguments.games));
    largest.sort_unstable();
    let mut reached = largest.len();
    for same in largest.chunk_by(u64::eq) {
        println!("{:>7} in {reached} of {} games", same[0], arguments.games);
        reached -= same.len();
    }
    Ok(())
}
