//! Plays each Gomoku level against the one below, and times the top level's answers and its cancellation.
//!
//! `cargo run --release --example gomoku-measure`

use std::time::{Duration, Instant};

use clap::Parser;
use fivefold::games::gomoku::{Gomoku, Level, Options, Stone};
use fivefold::{Budget, Chance, Rules, Seed};

#[derive(Parser)]
struct Arguments {
    /// Games for each pair of levels, from the empty board, with colours alternating.
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// Holds the top level to so many milliseconds a move, which shortens the run and can only weaken it.
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    /// Only the pairs whose better level is one of these, counted from 1.
    #[arg(long, value_delimiter = ',', default_value = "2,3,4,5,6")]
    levels: Vec<usize>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Arguments::parse();
    let pairs = Level::ALL.windows(2).zip(2..).filter(|(_, number)| arguments.levels.contains(number));
    for (pair, _) in pairs {
        let mut points = 0.0;
        let mut slowest = Duration::ZERO;
        for number in 0..arguments.games {
            let mut game = Gomoku::deal(&Options::default(), Seed(number));
            let mut chance = Chance::new(Seed(number));
            let better = if number % 2 == 0 { Stone::Black } else { Stone::White };
            while game.standing().verdict.is_none() {
                let level = pair[usize::from(game.to_move() == better)];
                let started = Instant::now();
                let budget = Budget::default().within(Duration::from_millis(arguments.ms));
                let chosen = level.choose(&game, &mut chance, &budget).ok_or("the bot has no move")?;
                slowest = slowest.max(started.elapsed());
                game.play(chosen)?;
            }
            points += game.winner().map_or(0.5, |winner| f64::from(winner == better));
        }
        let share = 100.0 * points / f64::from(arguments.games);
        println!("{:?} takes {share:.1}% from {:?}; the slowest move took {slowest:.0?}", pair[1], pair[0]);
    }
    let mut slowest_answer = Duration::ZERO;
    let mut slowest_stop = Duration::ZERO;
    for number in 0..20 {
        let (answer, stop) = time_the_top(number)?;
        slowest_answer = slowest_answer.max(answer);
        slowest_stop = slowest_stop.max(stop);
    }
    println!("Master, at worst of 20: answers in {slowest_answer:.0?}, and stops {slowest_stop:.1?} after a cancel");
    Ok(())
}

/// How long a full answer takes in an early position, and how long a cancelled search goes on.
fn time_the_top(number: u32) -> Result<(Duration, Duration), Box<dyn std::error::Error>> {
    let mut game = Gomoku::deal(&Options::default(), Seed(number));
    let mut chance = Chance::new(Seed(number));
    for _ in 0..5 {
        let chosen = Level::Casual.choose(&game, &mut chance, &Budget::default()).ok_or("the bot has no move")?;
        game.play(chosen)?;
    }
    let budget = Budget::default();
    let started = Instant::now();
    Level::Master.choose(&game, &mut chance, &budget);
    let answer = started.elapsed();
    let cancelled = std::thread::scope(|scope| {
        scope.spawn(|| Level::Master.choose(&game, &mut chance, &budget));
        std::thread::sleep(Duration::from_millis(u64::from(number) * 5));
        budget.cancel();
        Instant::now()
    });
    Ok((answer, cancelled.elapsed()))
}
