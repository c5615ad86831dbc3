//! Learns the PopStar solver's weights. See docs/popstar.md.

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use fivefold::Seed;
use fivefold::games::popstar::training;

/// Learns the PopStar solver's weights from nothing, by self-play on random boards.
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights.
    output: PathBuf,
    /// How many boards to play.
    #[arg(long, default_value_t = 2500)]
    boards: u32,
    /// What the boards and the first weights are drawn from.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> io::Result<()> {
    let Arguments { output, boards, seed } = Arguments::parse();
    fs::write(output, training::learn(boards, Seed(seed)))
}
