//! Learns the expert Ludo bot's weights from nothing. The same command makes the same file.
//!
//! `cargo run --release --example ludo-learn -- core/src/games/ludo/expert/weights.bin`

use std::path::PathBuf;

use clap::Parser;
use fivefold::Seed;
use fivefold::games::ludo::training;

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights.
    output: PathBuf,
    /// How many games to learn from.
    #[arg(long, default_value_t = 200_000)]
    games: u32,
}

fn main() -> std::io::Result<()> {
    let arguments = Arguments::parse();
    std::fs::write(arguments.output, training::learn(arguments.games, Seed(1)))
}
