//! Measures the PopStar solver beside its baselines. See docs/popstar.md.

use std::time::{Duration, Instant};

use clap::Parser;
use fivefold::games::popstar::{Board, Line, known_line, solve, training};
use fivefold::{Budget, Chance, Seed};

/// Plays the same random boards with the solver, its beam with no evaluation, and the search behind the deals.
#[derive(Parser)]
struct Arguments {
    /// The time for each board, in milliseconds.
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// How many boards to play.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
    boards: u32,
    /// What the boards are drawn from. The weights were learned on seed 1.
    #[arg(long, default_value_t = 2)]
    seed: u32,
}

fn main() {
    let Arguments { ms, boards, seed } = Arguments::parse();
    let mut chance = Chance::new(Seed(seed));
    let boards: Vec<Board> = (0..boards).map(|_| Board::random(&mut chance)).collect();
    let budget = || Budget::default().within(Duration::from_millis(ms));
    report("solve", &boards, |board| solve(board, &budget()));
    report("no evaluation", &boards, |board| training::solve_by_score_alone(board, &budget()));
    report("known line", &boards, known_line);
}

fn report(name: &str, boards: &[Board], solver: impl Fn(&Board) -> Line) {
    let timed = |board| {
        let start = Instant::now();
        let line = solver(board);
        (f64::from(line.score), start.elapsed())
    };
    let (scores, times): (Vec<f64>, Vec<Duration>) = boards.iter().map(timed).unzip();
    let number = boards.len() as f64;
    let mean = scores.iter().sum::<f64>() / number;
    let error = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (number - 1.0) / number).sqrt();
    let high = scores.iter().filter(|&&score| score >= 4000.0).count();
    let usual = times.iter().sum::<Duration>().div_f64(number);
    let longest = times.into_iter().max().unwrap_or_default();
    println!("{name}: mean {mean:.0} ± {error:.0}, {high} reach 4000, {usual:.1?} a board, {longest:.1?} at most");
}
